//! API requests: each is answered, an error comes last, and a cancelled search soon stops.

use std::{
    sync::{
        Arc, LazyLock,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use mancala_api::{Api, Reply, Request};
use mancala_engine::{Config, Control, Engine};

use crate::taken;

/// The nodes after which a search is cancelled, and by which it must have stopped.
const CANCEL_AT: u64 = 200;
const STOPPED_BY: u64 = 200_000;

static API: LazyLock<Api> =
    LazyLock::new(|| Api::new(Arc::new(Engine::new(Config::default()).unwrap())));

#[derive(Default)]
struct Impatient(AtomicU64);

impl Control for Impatient {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }

    fn cancelled(&self) -> bool {
        self.0.load(Relaxed) >= CANCEL_AT
    }

    fn searched(&self, nodes: u64) {
        assert!(self.0.fetch_add(nodes, Relaxed) < STOPPED_BY, "the search goes on");
    }
}

pub fn check(input: &[u8]) -> bool {
    let Some(request) = taken(Request::from_json(input).map_err(|error| error.message)) else {
        return false;
    };
    match ask(request.clone()) {
        Reply::Error(error) => return taken(Err::<(), _>(error.message)).is_some(),
        Reply::Read { game, .. } => assert!(matches!(ask(Request::Game { game }), Reply::Game(_))),
        Reply::Export { text } if !text.is_empty() => {
            let Reply::Import { records } = ask(Request::Import { text: text.clone() }) else {
                panic!("what was exported cannot be imported:\n{text}");
            };
            let records = records.into_iter().map(|imported| imported.record).collect();
            assert_eq!(ask(Request::Export { records }), Reply::Export { text });
        }
        _ => {}
    }
    true
}

/// The last reply.
fn ask(request: Request) -> Reply {
    let mut last = None;
    API.handle(request, &Impatient::default(), &mut |reply| {
        assert_eq!(reply.to_line().lines().count(), 1);
        assert!(!matches!(last.replace(reply), Some(Reply::Error(_))), "a reply after an error");
    });
    last.expect("every request is answered")
}
