//! How requests and sockets reach the thread that referees the games.

use std::{
    io,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
        mpsc,
    },
    thread,
    time::Instant,
};

use mancala_rooms::{
    Key, News, Room, RoomId, Visitor,
    message::{Act, Refusal, RefusalCode},
};
use tokio::sync::{oneshot, watch};

use super::{desk::Desk, mailbox::Mailbox};

pub enum Errand {
    Create(Key, Box<Room>),
    Enter(RoomId, Option<Key>),
}

pub enum Event {
    Arrive(Visitor, Arc<Mailbox>, Errand),
    Act(Visitor, u32, Act),
    Leave(Visitor),
    Count(oneshot::Sender<Result<usize, Refusal>>),
    Stop,
}

/// The way to the thread. Its queue is short, since each connection waits for its answer.
pub struct Referee {
    events: mpsc::Sender<(Instant, Event)>,
    visitors: AtomicU64,
    /// Closed when the thread ends, however it ends.
    alive: watch::Sender<()>,
}

/// Somebody's dealings with the referee, which end when this is dropped.
pub struct Visit<'a> {
    referee: &'a Referee,
    visitor: Visitor,
    pub mailbox: Arc<Mailbox>,
}

impl Referee {
    pub fn start(folder: PathBuf, max_games: usize) -> io::Result<Referee> {
        let (events, queue) = mpsc::channel();
        let (alive, living) = watch::channel(());
        let desk = Desk::open(folder, max_games);
        thread::Builder::new()
            .name("referee".into())
            .spawn(move || (desk.run(&queue), drop(living)))?;
        Ok(Referee { events, visitors: AtomicU64::new(0), alive })
    }

    pub fn visit(&self, errand: Errand) -> Visit<'_> {
        let visitor = self.visitors.fetch_add(1, Ordering::Relaxed);
        let mailbox = Arc::<Mailbox>::default();
        if !self.send(Event::Arrive(visitor, mailbox.clone(), errand)) {
            mailbox.post(News::Closed(stopping()));
        }
        Visit { referee: self, visitor, mailbox }
    }

    /// How many games are kept, unless none can be saved.
    pub async fn games(&self) -> Result<usize, Refusal> {
        let (sender, count) = oneshot::channel();
        self.send(Event::Count(sender));
        count.await.unwrap_or_else(|_| Err(stopping()))
    }

    /// Answers what has been asked, sends everybody away, and closes the database.
    pub async fn stop(&self) {
        self.send(Event::Stop);
        self.ended().await;
    }

    pub async fn ended(&self) {
        self.alive.closed().await;
    }

    /// An event counts from now, so that nobody's clock runs while their move is in the queue.
    fn send(&self, event: Event) -> bool {
        self.events.send((Instant::now(), event)).is_ok()
    }
}

impl Visit<'_> {
    pub fn act(&self, after: u32, act: Act) {
        self.referee.send(Event::Act(self.visitor, after, act));
    }
}

impl Drop for Visit<'_> {
    fn drop(&mut self) {
        self.referee.send(Event::Leave(self.visitor));
    }
}

pub fn stopping() -> Refusal {
    RefusalCode::Busy.because("the server is stopping")
}
