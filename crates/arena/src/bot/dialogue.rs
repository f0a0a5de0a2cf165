//! The server's half of the protocol.

use std::{
    net::TcpStream,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use mancala_kgp::{Line, Link, LinkError, Role, printable};

use super::POLL;
use crate::Fault;

/// The lines that a bot may send while one answer is awaited.
const MAX_LINES: usize = 100_000;
/// The characters that are kept of a bot's name or move.
const EXCERPT: usize = 40;

impl From<LinkError> for Fault {
    fn from(error: LinkError) -> Fault {
        match error {
            LinkError::LongLine => Fault::Flood,
            other => Fault::Gone(other.to_string()),
        }
    }
}

/// A connection to a bot that has asked to play.
pub(super) struct Dialogue {
    link: Link,
    pub(super) name: Option<String>,
}

impl Dialogue {
    /// Greets a bot, waits for it to ask for games, and tells it the time for a move.
    pub(super) fn open(
        socket: TcpStream,
        time: Duration,
        patience: Duration,
        stop: &AtomicBool,
    ) -> Result<Dialogue, Fault> {
        let link = Link::tcp(socket, Role::Server).map_err(LinkError::from)?;
        let (mut dialogue, mut asked) = (Dialogue { link, name: None }, None);
        dialogue.link.send(None, "kgp 1 0 1")?;
        dialogue.listen(patience, stop, |line| {
            asked = Some(line).filter(|line| line.name == "mode");
            asked.is_some()
        })?;
        let asked = asked.ok_or_else(|| Fault::Absent("it asked for no mode".into()))?;
        if asked.arg(0) != "freeplay" {
            dialogue.link.send(asked.id, r#"error "The arena has only freeplay""#)?;
            return Err(Fault::Absent("it asked for another mode than freeplay".into()));
        }
        dialogue.link.send(asked.id, "ok")?;
        // The protocol has only whole seconds. With less, `stop` alone tells the time.
        if time.as_secs() > 0 {
            dialogue.link.send(None, r#"set time:mode "relative""#)?;
            dialogue.link.send(None, format_args!("set time:clock {}", time.as_secs()))?;
        }
        Ok(dialogue)
    }

    /// Asks for a move, and returns the last that came before a `yield` or the end of the time.
    /// After an error the connection is of no more use.
    pub(super) fn ask(
        &mut self,
        board: &str,
        time: Duration,
        patience: Duration,
        stop: &AtomicBool,
    ) -> Result<Option<String>, Fault> {
        let id = self.link.send(None, format_args!("state {board}"))?;
        let mut last = None;
        let has_yielded = self.listen(time, stop, |line| {
            let is_answer = line.reference.is_none_or(|reference| reference == id);
            if is_answer && line.name == "move" {
                last = Some(printable(&line.args.join(" "), EXCERPT));
            }
            is_answer && line.name == "yield"
        })?;
        // The ping lets a slow bot catch up, so that one move's lateness does not cost it the next.
        // After a `yield` it goes first: the usual Python library kills its worker on `stop`, and
        // hangs if that was still sending.
        if !has_yielded {
            self.link.send(Some(id), "stop")?;
        }
        self.link.send(None, "ping")?;
        if !self.listen(patience, stop, |line| line.name == "pong")? {
            return Err(if last.is_some() { Fault::Hung } else { Fault::NoMove });
        }
        if has_yielded {
            self.link.send(Some(id), "stop")?;
        }
        Ok(last)
    }

    /// Gives each command to `is_last` until it says so, and returns whether that was in time.
    fn listen(
        &mut self,
        time: Duration,
        stop: &AtomicBool,
        mut is_last: impl FnMut(Line) -> bool,
    ) -> Result<bool, Fault> {
        let (began, mut lines) = (Instant::now(), 0);
        while !stop.load(Relaxed) {
            // What has come by the deadline is still read, should this thread have been held up.
            let left = time.saturating_sub(began.elapsed());
            let Some(text) = self.link.receive(left.min(POLL))? else {
                if left.is_zero() {
                    break;
                }
                continue;
            };
            lines += 1;
            if lines > MAX_LINES {
                return Err(Fault::Flood);
            }
            let Ok(line) = text.parse::<Line>() else { continue };
            if line.name == "goodbye" {
                return Err(Fault::Gone("it said goodbye".into()));
            } else if line.name == "set" && line.arg(0) == "info:name" {
                self.name = Some(printable(line.arg(1), EXCERPT)).filter(|name| !name.is_empty());
            } else if is_last(line) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        let _ = self.link.send(None, "goodbye");
    }
}
