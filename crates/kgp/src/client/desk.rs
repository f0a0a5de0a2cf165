//! The requests that are open, and what has been said of each.

use std::{
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    thread::Scope,
    time::Duration,
};

use mancala_engine::Control;
use mancala_rules::Move;

use super::{
    Client, Event, Mode,
    request::{Answer, Request},
};
use crate::{Link, LinkError};

/// The boards that are thought about at once. Any more get an answer at a glance.
const MAX_OPEN: usize = 32;
/// The tournament server loses an answer that comes before it has filed its own request. So the
/// answer is sent again after this long, and once more with the `yield`, which is never sooner.
const SETTLING: Duration = Duration::from_millis(20);

struct Open {
    request: Arc<Request>,
    answer: Answer,
    /// The ids of the answers that may have come too early, until they have been made good.
    early: Option<Vec<u64>>,
    is_final: bool,
}

/// From a request's thread: a better answer, or none when it has finished.
type Progress = (Arc<Request>, Option<Answer>);

pub(super) struct Desk<'s, 'a> {
    client: &'a Client<'a>,
    mode: Mode,
    scope: &'s Scope<'s, 'a>,
    open: Vec<Open>,
    progress: (Sender<Progress>, Receiver<Progress>),
}

impl<'s, 'a> Desk<'s, 'a> {
    pub(super) fn new(client: &'a Client, mode: Mode, scope: &'s Scope<'s, 'a>) -> Self {
        Desk { client, mode, scope, open: Vec::new(), progress: mpsc::channel() }
    }

    pub(super) fn is_idle(&self) -> bool {
        self.open.is_empty()
    }

    /// Whether the command with this id was an answer that is still to be sent again.
    pub(super) fn will_repeat(&self, id: u64) -> bool {
        self.open.iter().filter_map(|open| open.early.as_ref()).any(|ids| ids.contains(&id))
    }

    /// Answers at a glance, and starts a thread to do better.
    pub(super) fn begin(&mut self, link: &mut Link, request: Request) -> Result<(), LinkError> {
        let (client, mode, request) = (self.client, self.mode, Arc::new(request));
        let Some(answer) = request.glance(client, mode) else {
            return link.send(request.id, "yield").map(drop);
        };
        let early = Some(vec![link.send(request.id, command(answer))?]);
        let is_final = self.open.len() >= MAX_OPEN;
        self.open.push(Open { request: request.clone(), answer, early, is_final });
        if !is_final {
            let sender = self.progress.0.clone();
            self.scope.spawn(move || {
                let report = |answer| drop(sender.send((request.clone(), answer)));
                request.think(client, mode, |answer| report(Some(answer)));
                report(None);
            });
        }
        Ok(())
    }

    /// Passes on what the threads find within `wait`. Returns the moves that have become final.
    pub(super) fn relay(
        &mut self,
        link: &mut Link,
        wait: Duration,
    ) -> Result<Vec<Event>, LinkError> {
        let news = &self.progress.1;
        for (request, answer) in news.recv_timeout(wait).into_iter().chain(news.try_iter()) {
            let open = self.open.iter_mut().find(|open| Arc::ptr_eq(&open.request, &request));
            let Some(open) = open else { continue };
            let Some(answer) = answer else {
                open.is_final = true;
                continue;
            };
            if command(answer) != command(open.answer) {
                let id = link.send(request.id, command(answer))?;
                open.early.iter_mut().for_each(|ids| ids.push(id));
            }
            open.answer = answer;
        }
        for open in self.open.iter_mut().filter(|open| open.request.elapsed() >= SETTLING) {
            if open.early.take().is_some() || open.is_final {
                link.send(open.request.id, command(open.answer))?;
            }
            if open.is_final {
                link.send(open.request.id, "yield")?;
            }
        }
        Ok(self.close(|open| open.is_final && open.early.is_none()))
    }

    /// Stops the request with this id, or all of them. Returns the moves that stand.
    pub(super) fn stop(&mut self, id: Option<u64>) -> Vec<Event> {
        self.close(|open| id.is_none() || open.request.id == id)
    }

    fn close(&mut self, is_meant: impl Fn(&Open) -> bool) -> Vec<Event> {
        let played = |Open { request, answer, .. }| {
            request.stop();
            match answer {
                Answer::Move(choice) => Some(Event::Played(request.position, choice)),
                Answer::Value(_) => None,
            }
        };
        self.open.extract_if(.., |open| is_meant(open)).filter_map(played).collect()
    }
}

impl Drop for Desk<'_, '_> {
    fn drop(&mut self) {
        self.stop(None);
    }
}

fn command(answer: Answer) -> String {
    match answer {
        Answer::Move(choice) => match choice.mv {
            Move::Sow(pit) => format!("move {}", pit.index() + 1),
            Move::Swap => unreachable!("a board alone has no pie rule"),
        },
        Answer::Value(lead) => format!("eval {lead:.2}"),
    }
}
