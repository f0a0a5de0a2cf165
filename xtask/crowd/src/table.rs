//! Two players, who keep their own record of the game and hold the server to it.

use std::net::Ipv4Addr;

use anyhow::{Context, ensure};
use mancala_rules::{Game, Player};
use rand::{Rng, SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use tokio::time::Instant;

use crate::wire::{Route, Socket, State};

/// How many games share an address: a class of 40.
const CLASS: usize = 20;

pub struct Table {
    pub random: ChaCha8Rng,
    from: Ipv4Addr,
    secrets: [String; 2],
    room: Value,
    sockets: Vec<Socket>,
    /// With the act under way, if there is one.
    game: Game,
    /// What the server has acknowledged.
    agreed: State,
    is_offered: bool,
    pending: Option<Pending>,
}

/// An act that is not acknowledged yet.
struct Pending {
    by: usize,
    message: Value,
    leads_to: State,
    /// Whether anybody has been shown its effect.
    is_known: bool,
}

impl Table {
    pub fn new(number: usize) -> Table {
        let mut random = ChaCha8Rng::seed_from_u64(number as u64);
        Table {
            from: Ipv4Addr::from_bits((10 << 24) + (number / CLASS) as u32),
            secrets: [(); 2].map(|()| format!("{:032x}", random.random::<u128>())),
            random,
            room: Value::Null,
            sockets: Vec::new(),
            game: Game::default(),
            agreed: State { round: 1, ..State::default() },
            is_offered: false,
            pending: None,
        }
    }

    /// Connects both players, and checks that nothing is lost or doubled.
    pub async fn connect(&mut self, port: u16) -> anyhow::Result<()> {
        let route = Route { port, from: self.from };
        if self.room.is_null() {
            let create = json!({
                "type": "create", "secret": self.secrets[0], "name": "Host", "plays": "first",
                "start": {}, "clock": {"seconds": 900, "increment": 5},
            });
            let answer = route.query(&create).await?;
            self.room = answer.get("room").with_context(|| format!("no room: {answer}"))?.clone();
        }
        self.sockets.clear();
        for secret in &self.secrets {
            let mut socket = route.open().await?;
            socket.say(&json!({"type": "hello", "room": self.room, "secret": secret})).await?;
            let found = socket.room().await?;
            let expected = match &mut self.pending {
                Some(pending) if pending.is_known || found != self.agreed => {
                    pending.is_known = true;
                    &pending.leads_to
                }
                _ => &self.agreed,
            };
            ensure!(found == *expected, "the server has {found:?}, not {expected:?}");
            self.sockets.push(socket);
        }
        Ok(())
    }

    /// Whether an act is under way, and if so whether it is known to have taken effect.
    pub fn pending(&self) -> Option<bool> {
        self.pending.as_ref().map(|pending| pending.is_known)
    }

    /// Whether the next act is a move, rather than sitting down or arranging a rematch.
    pub fn is_playing(&self) -> bool {
        self.agreed.version > 0 && self.game.result().is_none()
    }

    /// Plays the next act, or sends again the one that was cut short. Returns when the opponent
    /// had it.
    pub async fn act(&mut self) -> anyhow::Result<Instant> {
        if self.pending.is_none() {
            self.pending = Some(self.choose());
        }
        let Pending { by, message, leads_to, is_known } = self.pending.as_mut().expect("chosen");
        let is_repeat = *is_known;
        self.sockets[*by].say(message).await?;
        if !is_repeat {
            let mut shown = self.sockets[1 - *by].room().await?;
            // A clock that resumes shows the same version again.
            while shown == self.agreed {
                shown = self.sockets[1 - *by].room().await?;
            }
            ensure!(shown == *leads_to, "the opponent saw {shown:?}, not {leads_to:?}");
            *is_known = true;
        }
        let arrived = Instant::now();
        let refusal = self.sockets[*by].hear(&["done", "refused"]).await?.refusal;
        let code = refusal.as_ref().and_then(|refusal| refusal["code"].as_str());
        ensure!(code == is_repeat.then_some("stale"), "{message} got {refusal:?}");
        self.agreed = self.pending.take().expect("chosen").leads_to;
        Ok(arrived)
    }

    /// As pages do, to learn whether they are still connected.
    pub async fn ping(&mut self) -> anyhow::Result<()> {
        for socket in &mut self.sockets {
            socket.say(&json!({"type": "ping"})).await?;
        }
        Ok(())
    }

    fn choose(&mut self) -> Pending {
        let mut next = State { version: self.agreed.version + 1, ..self.agreed.clone() };
        let (by, act) = if self.agreed.version == 0 {
            (1, json!({"type": "sit", "name": "Guest"}))
        } else if let Some(side) = self.game.turn() {
            let is_host = (self.game.player(side) == Player::First) == (next.round % 2 == 1);
            let mv = self.game.legal_moves().choose(&mut self.random).expect("the game is on");
            self.game.play(mv).expect("it is legal");
            next.game.moves.push(mv.to_string());
            (usize::from(!is_host), json!({"type": "move", "move": mv.to_string()}))
        } else if !self.is_offered {
            self.is_offered = true;
            (0, json!({"type": "offer", "kind": "rematch"}))
        } else {
            (self.game, self.is_offered) = (Game::default(), false);
            next.round += 1;
            next.game.moves.clear();
            (1, json!({"type": "accept"}))
        };
        let message = json!({"type": "act", "after": self.agreed.version, "act": act});
        Pending { by, message, leads_to: next, is_known: false }
    }
}
