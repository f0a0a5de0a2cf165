use std::{mem, sync::Mutex};

use mancala_rooms::{News, RoomId, Sight, message::Refusal};
use tokio::sync::Notify;

/// Where the referee leaves a visitor's news. It never waits for them, and since new news replaces
/// old, one who is slow to collect costs no memory.
#[derive(Default)]
pub struct Mailbox {
    mail: Mutex<Mail>,
    bell: Notify,
}

#[derive(Default)]
pub struct Mail {
    pub sight: Option<Sight>,
    /// A socket has only one act under way.
    pub verdict: Option<(u32, Result<(), Refusal>)>,
    pub made: Option<Result<RoomId, Refusal>>,
    pub closed: Option<Refusal>,
}

impl Mailbox {
    pub fn post(&self, news: News) {
        let mut mail = self.mail.lock().expect("posting does not panic");
        match news {
            News::Sight(sight) => mail.sight = Some(sight),
            News::Verdict(after, verdict) => mail.verdict = Some((after, verdict)),
            News::Made(made) => mail.made = Some(made),
            News::Closed(why) => mail.closed = Some(why),
        }
        drop(mail);
        self.bell.notify_one();
    }

    /// Waits for the bell. The mail may be empty, if it was taken along with the last.
    pub async fn collect(&self) -> Mail {
        self.bell.notified().await;
        mem::take(&mut self.mail.lock().expect("posting does not panic"))
    }
}
