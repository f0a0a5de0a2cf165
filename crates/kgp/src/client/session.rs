//! The thread that talks to the server. It never searches, so it can always answer at once.

use std::{
    thread,
    time::{Duration, Instant},
};

use super::{
    Client, Error, Event, Mode, address::PATIENCE, clock::Clock, desk::Desk, request::Request,
    verify,
};
use crate::{Line, Link, LinkError, printable, quote, read_board};

/// How long a line from the server may lie unread while boards are open.
const POLL: Duration = Duration::from_millis(2);

struct Session<'a> {
    client: &'a Client<'a>,
    link: Link,
    mode: Mode,
    tell: &'a mut dyn FnMut(Event),
    clock: Clock,
    /// The id of the `mode` command.
    asked: u64,
    /// What the last line complained of, which explains a goodbye.
    complaint: Option<String>,
    /// The solutions that the server has accepted, and those that it has rejected.
    verdicts: [u64; 2],
}

pub(super) fn run<'a>(
    client: &'a Client,
    mut link: Link,
    mode: Mode,
    tell: &'a mut dyn FnMut(Event),
) -> Result<(), Error> {
    let asked = join(client, &mut link, mode)?;
    tell(Event::Joined);
    let (clock, complaint, verdicts) = Default::default();
    let session = Session { client, link, mode, tell, clock, asked, complaint, verdicts };
    thread::scope(|scope| session.converse(Desk::new(client, mode, scope)))
}

/// Awaits the greeting and asks for the mode. Returns the id of that request.
fn join(client: &Client, link: &mut Link, mode: Mode) -> Result<u64, Error> {
    let (began, mut greeting) = (Instant::now(), None);
    while greeting.is_none() && began.elapsed() < PATIENCE {
        greeting = link.receive(PATIENCE)?;
    }
    let greeting = greeting.and_then(|text| text.parse::<Line>().ok());
    greeting.filter(|line| line.name == "kgp" && line.arg(0) == "1").ok_or(Error::NotKgp)?;
    // The token goes first: until it comes, the tournament server takes the name for one.
    if let Some(token) = &client.token {
        link.send(None, format_args!("set auth:token {}", quote(token)))?;
    }
    link.send(None, format_args!("set info:name {}", quote(&client.name)))?;
    let request = match mode {
        Mode::Freeplay => "mode freeplay",
        Mode::Eval => "mode eval",
        Mode::Verify(_) => "mode verify",
    };
    Ok(link.send(None, request)?)
}

impl Session<'_> {
    fn converse(mut self, mut desk: Desk) -> Result<(), Error> {
        while self.mode != Mode::Verify(self.verdicts.iter().sum()) {
            let text = self.link.receive(if desk.is_idle() { PATIENCE } else { Duration::ZERO })?;
            match text.as_deref().filter(|text| !text.is_empty()).map(str::parse::<Line>) {
                Some(Ok(line)) if line.name == "goodbye" => return self.outcome(),
                Some(Ok(line)) => self.obey(&line, &mut desk)?,
                Some(Err(cause)) => self.trouble(&format!("from the server: {cause}")),
                None => {}
            }
            let wait = if text.is_some() { Duration::ZERO } else { POLL };
            desk.relay(&mut self.link, wait)?.into_iter().for_each(&mut *self.tell);
        }
        self.link.send(None, "goodbye")?;
        self.outcome()
    }

    fn outcome(&mut self) -> Result<(), Error> {
        let (wrong, all) = (self.verdicts[1], self.verdicts.iter().sum());
        match (self.complaint.take(), self.mode) {
            _ if wrong > 0 => Err(Error::Disagreed { wrong, all }),
            (Some(complaint), _) => Err(Error::Refused(complaint)),
            (None, Mode::Verify(wanted)) if all < wanted => Err(LinkError::Closed.into()),
            (None, _) => Ok(()),
        }
    }

    fn obey(&mut self, line: &Line, desk: &mut Desk) -> Result<(), Error> {
        let (board, words) = (read_board(line.arg(0), self.client.rules), line.args.join(" "));
        self.complaint = (line.name == "error").then(|| self.harmless(&words));
        let is_verdict = matches!(self.mode, Mode::Verify(_)) && line.reference > Some(self.asked);
        match (line.name.as_str(), board) {
            ("ping", _) => _ = self.link.send(line.id, "pong")?,
            ("set", _) => self.clock.set(line.arg(0), line.arg(1)),
            ("state", Ok(position)) => {
                let time = self.clock.allowance(self.client.time);
                desk.begin(&mut self.link, Request::new(line.id, position, time))?;
            }
            ("state", Err(cause)) => {
                self.trouble(&format!("cannot play on the server's board: {cause}"));
                self.link.send(line.id, format_args!("error {}", quote(&cause.to_string())))?;
                self.link.send(line.id, "yield")?;
            }
            ("stop", _) => desk.stop(line.reference).into_iter().for_each(&mut *self.tell),
            ("problem", board) => {
                let solution = board.ok().and_then(|board| verify::solution(&board, line.arg(1)));
                let solution = solution.ok_or_else(|| Error::Problem(self.harmless(&words)))?;
                self.link.send(line.id, solution)?;
            }
            ("ok", _) => self.verdicts[0] += u64::from(is_verdict),
            ("error", _) if line.reference == Some(self.asked) => return self.outcome(),
            ("error", _) if !line.reference.is_some_and(|id| desk.will_repeat(id)) => {
                self.verdicts[1] += u64::from(is_verdict);
                self.trouble(&format!("the server says: {words}"));
            }
            // Later versions may add commands.
            _ => {}
        }
        Ok(())
    }

    fn trouble(&mut self, text: &str) {
        let text = self.harmless(text);
        (self.tell)(Event::Trouble(text));
    }

    /// A server's text, fit for a log even if it quotes the token.
    fn harmless(&self, text: &str) -> String {
        let token = self.client.token.as_deref();
        printable(&token.map_or(text.to_owned(), |token| text.replace(token, "[token]")), 300)
    }
}
