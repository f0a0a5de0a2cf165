//! The thread that owns the hall and its database. It takes all that has arrived, and commits it
//! in one transaction, so the more there is to do, the more moves share each wait for the disk.

use std::{
    collections::HashMap,
    path::PathBuf,
    sync::{Arc, mpsc},
    time::{Duration, Instant},
};

use mancala_rooms::{Hall, News, Visitor, message::Refusal};

use super::{
    mailbox::Mailbox,
    referee::{Errand, Event, stopping},
    store::Database,
};

/// The longest that the thread rests, and how often it tries a database that would not open.
const BEAT: Duration = Duration::from_secs(1);
/// A longer gap means that the machine or its disk stood still, which is not the players' time.
const LONGEST_STEP: Duration = Duration::from_millis(1500);
/// Few enough to be handled in some tens of milliseconds.
const MAX_BATCH: usize = 1024;

/// What the thread has before it.
pub struct Desk {
    folder: PathBuf,
    max_games: usize,
    hall: Result<Hall<Database>, Refusal>,
    /// Up to when the hall's time has passed, or when it last failed to open.
    time: Instant,
    mailboxes: HashMap<Visitor, Arc<Mailbox>>,
}

impl Desk {
    pub fn open(folder: PathBuf, max_games: usize) -> Desk {
        let hall = Database::open(&folder, max_games).and_then(Hall::open);
        if let Err(Refusal { message: cause, .. }) = &hall {
            tracing::warn!(cause, folder = %folder.display(), "online play is off for now");
        }
        Desk { folder, max_games, hall, time: Instant::now(), mailboxes: HashMap::new() }
    }

    pub fn run(mut self, queue: &mpsc::Receiver<(Instant, Event)>) {
        let mut goes_on = true;
        while goes_on {
            self.reopen();
            let patience =
                self.hall.as_ref().map_or(BEAT, |hall| Duration::from_millis(hall.patience()));
            let first = match queue.recv_timeout(patience.min(BEAT)) {
                Err(mpsc::RecvTimeoutError::Disconnected) => return,
                first => first.ok(),
            };
            if first.is_none() {
                self.pass_until(Instant::now());
            }
            for (arrived, event) in first.into_iter().chain(queue.try_iter()).take(MAX_BATCH) {
                self.pass_until(arrived);
                goes_on &= !matches!(event, Event::Stop);
                self.handle(event);
            }
            self.commit();
        }
        self.mailboxes.values().for_each(|mailbox| mailbox.post(News::Closed(stopping())));
    }

    fn reopen(&mut self) {
        if self.hall.is_err() && self.time.elapsed() >= BEAT {
            self.hall = Database::open(&self.folder, self.max_games).and_then(Hall::open);
            self.time = Instant::now();
            if self.hall.is_ok() {
                tracing::info!("online play is on");
            }
        }
    }

    fn pass_until(&mut self, now: Instant) {
        if let Ok(hall) = &mut self.hall {
            let gap = Duration::from_millis(now.duration_since(self.time).as_millis() as u64);
            self.time += gap;
            hall.pass(gap.min(LONGEST_STEP).as_millis() as u64);
        }
    }

    fn handle(&mut self, event: Event) {
        match (event, &mut self.hall) {
            (Event::Arrive(visitor, mailbox, errand), Ok(hall)) => {
                self.mailboxes.insert(visitor, mailbox);
                match errand {
                    Errand::Create(key, room) => hall.create(visitor, key, *room),
                    Errand::Enter(id, key) => hall.enter(visitor, id, key),
                }
            }
            (Event::Act(visitor, after, act), Ok(hall)) => hall.act(visitor, after, &act),
            (Event::Leave(visitor), Ok(hall)) => {
                self.mailboxes.remove(&visitor);
                hall.leave(visitor);
            }
            (Event::Count(asker), Ok(hall)) => {
                drop(asker.send(hall.fault().cloned().map_or(Ok(hall.store().games()), Err)));
            }
            (Event::Arrive(_, mailbox, _), Err(fault)) => mailbox.post(News::Closed(fault.clone())),
            (Event::Count(asker), Err(fault)) => drop(asker.send(Err(fault.clone()))),
            (Event::Act(..) | Event::Leave(_), Err(_)) | (Event::Stop, _) => {}
        }
    }

    fn commit(&mut self) {
        let Ok(hall) = &mut self.hall else { return };
        let was_failing = hall.fault().is_some();
        for (visitor, news) in hall.commit() {
            if let Some(mailbox) = self.mailboxes.get(&visitor) {
                mailbox.post(news);
            }
        }
        match (was_failing, hall.fault()) {
            (false, Some(fault)) => tracing::error!(cause = fault.message, "games cannot be saved"),
            (true, None) => tracing::info!("games are saved again"),
            _ => {}
        }
        hall.store().sweep();
    }
}
