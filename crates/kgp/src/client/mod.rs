//! A client that plays on a tournament server.

mod address;
mod clock;
mod desk;
mod request;
mod session;
mod verify;
mod websocket;

use std::{io, time::Duration};

pub use address::{Address, ParseAddressError};
use mancala_engine::{Choice, Engine, Level};
use mancala_rules::{Position, Rules};

use crate::LinkError;

/// What to ask a server for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Games, until the server says goodbye.
    Freeplay,
    /// Boards, to be given values.
    Eval,
    /// This many sowings to work out, which the server checks against its own rules.
    Verify(u64),
}

/// A player, and how it presents itself. It has no `Debug`, which would print the token.
pub struct Client<'a> {
    /// It is shared by all requests.
    pub engine: &'a Engine,
    /// Who plays.
    pub level: Level,
    /// It decides the misjudgements of the lower levels.
    pub seed: u64,
    /// The server's rule set, of which the protocol says nothing.
    pub rules: Rules,
    /// The longest to think about a board. A server may allow less.
    pub time: Option<Duration>,
    /// The name on the server's lists.
    pub name: String,
    /// The secret by which the server knows the player again.
    pub token: Option<String>,
    /// Whether the token may cross a network unencrypted.
    pub token_in_clear: bool,
}

/// What a client has to tell while it runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The server has greeted, and has been asked for the mode.
    Joined,
    /// The last move that was sent for a board.
    Played(Position, Choice),
    /// The server has reported an error, or has sent something that is of no use.
    Trouble(String),
}

/// Why a client has stopped early.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// There is no server at the address.
    #[error("cannot connect to {0}: {1}")]
    Connect(String, io::Error),
    /// The connection would not keep the token secret.
    #[error("the token would cross the network unencrypted")]
    TokenInClear,
    /// What answers at the address is something else.
    #[error("the server does not speak version 1 of KGP; a web port needs ws:// or wss://")]
    NotKgp,
    /// The server ended the session with an error.
    #[error("the server refused: {0}")]
    Refused(String),
    /// The server has set a sowing that cannot be made.
    #[error("the server asks for an impossible sowing: {0}")]
    Problem(String),
    /// The server's rules are not the client's.
    #[error("the server's rules differ on {wrong} of {all} sowings")]
    Disagreed {
        /// The sowings that it rejected.
        wrong: u64,
        /// All that it checked.
        all: u64,
    },
    /// The connection broke off without a goodbye.
    #[error(transparent)]
    Link(#[from] LinkError),
}

impl Client<'_> {
    /// Connects, and takes part until the mode is done. No event or error holds the token.
    pub fn run(
        &self,
        address: &Address,
        mode: Mode,
        mut tell: impl FnMut(Event),
    ) -> Result<(), Error> {
        let link = address.connect(self.token.is_some() && !self.token_in_clear)?;
        session::run(self, link, mode, &mut tell)
    }
}
