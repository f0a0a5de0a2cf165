//! Outside bots, which speak the Kalah Game Protocol over TCP on this computer.

mod dialogue;
mod process;

use std::{
    io,
    net::{Ipv4Addr, SocketAddr, TcpListener},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

use dialogue::Dialogue;
use mancala_kgp::write_board;
use mancala_rules::{Game, Move};
use process::Process;

use crate::{Contestant, Fault, Table};

/// How often a wait looks whether the match has been stopped.
const POLL: Duration = Duration::from_millis(10);
/// The time for a program to end by itself after a goodbye.
const FAREWELL: Duration = Duration::from_secs(1);

/// A bot with a loopback port of its own. After a fault it is launched anew if need be, or may
/// connect again.
pub struct Bot {
    /// For each move.
    pub time: Duration,
    /// How long it may take to start and connect.
    pub startup: Duration,
    /// How long it may take to answer a ping.
    pub patience: Duration,
    listener: TcpListener,
    command: Option<String>,
    dialogue: Option<Dialogue>,
    process: Option<Process>,
    /// Whether it has been waited for in vain, so that later games need not wait too.
    is_missing: bool,
}

impl Bot {
    /// A bot that somebody else starts, and that connects to this port: any free one for 0.
    pub fn listening(port: u16, time: Duration) -> io::Result<Bot> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        Ok(Bot {
            time,
            startup: Duration::from_secs(30),
            patience: time.max(Duration::from_secs(5)),
            listener,
            command: None,
            dialogue: None,
            process: None,
            is_missing: false,
        })
    }

    /// A bot that a shell command starts. `KGP_HOST` and `KGP_PORT` tell it where to connect.
    pub fn launched(command: &str, time: Duration) -> io::Result<Bot> {
        let mut bot = Bot::listening(0, time)?;
        bot.command = Some(command.to_owned());
        Ok(bot)
    }

    /// Where it is to connect.
    pub fn address(&self) -> SocketAddr {
        self.listener.local_addr().expect("it is bound")
    }

    /// The name that it has given, while it is connected.
    pub fn name(&self) -> Option<&str> {
        self.dialogue.as_ref()?.name.as_deref()
    }

    /// Launches it if it has a command, and waits up to `wait` for it to ask for games.
    pub fn join(&mut self, wait: Duration, stop: &AtomicBool) -> Result<(), Fault> {
        let absent = |cause: io::Error| Fault::Absent(cause.to_string());
        let launch = |command| Process::start(command, self.address()).map_err(absent);
        let mut process = self.command.as_deref().map(launch).transpose()?;
        let (began, mut fault) = (Instant::now(), Fault::Absent("it did not connect".into()));
        while !stop.load(Relaxed) {
            if let Ok((socket, _)) = self.listener.accept() {
                match Dialogue::open(socket, self.time, self.patience, stop) {
                    Ok(dialogue) => {
                        (self.dialogue, self.process) = (Some(dialogue), process);
                        return Ok(());
                    }
                    Err(cause) => fault = cause,
                }
            } else if let Some(status) = process.as_mut().and_then(|p| p.ended(Duration::ZERO)) {
                return Err(Fault::Absent(format!("its program ended with {status}")));
            }
            if began.elapsed() >= wait {
                break;
            }
            thread::sleep(POLL);
        }
        Err(fault)
    }
}

impl Contestant for Bot {
    fn choose(&mut self, game: &Game, table: &mut Table) -> Result<Move, Fault> {
        // Tournaments make forced moves for a bot too.
        if let [only] = game.legal_moves().collect::<Vec<_>>()[..] {
            return Ok(only);
        }
        if self.dialogue.is_none() {
            let may_wait = self.command.is_some() || !self.is_missing;
            let joined =
                self.join(if may_wait { self.startup } else { Duration::ZERO }, table.stop);
            self.is_missing = joined.is_err();
            joined?;
        }
        let (dialogue, side) = self.dialogue.as_mut().zip(game.turn()).ok_or(Fault::NoMove)?;
        let board = write_board(game.position(), side);
        let began = Instant::now();
        // The usual Java library now and then yields without its user's move. So a bot that names
        // none is asked again for as long as its time lasts.
        let answer = loop {
            let left = self.time.saturating_sub(began.elapsed());
            match dialogue.ask(&board, left, self.patience, table.stop) {
                Ok(None) if began.elapsed() < self.time => thread::sleep(POLL),
                answer => break answer,
            }
        };
        if answer.is_err() && !table.stop.load(Relaxed) {
            (self.dialogue, self.process) = (None, None);
        }
        let number = answer?.ok_or(Fault::NoMove)?;
        let pit = game.position().legal_pits().find(|pit| number.parse() == Ok(pit.index() + 1));
        let illegal = || format!("\"move {number}\" on {board}, where pits count from 1");
        pit.map(Move::Sow).ok_or_else(|| Fault::Illegal(illegal()))
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.dialogue = None;
        if let Some(process) = &mut self.process {
            process.ended(FAREWELL);
        }
    }
}
