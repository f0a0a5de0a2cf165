//! The client, against servers that the tests play on loopback.

mod tcp;
mod websocket;

use std::time::Duration;

use mancala_engine::{Config, Engine, Level};
use mancala_kgp::client::{Client, Error, Event, Mode};
use mancala_rules::Rules;

const TOKEN: &str = "top \"secret\"";
/// No test waits for this to pass.
const AGES: Duration = Duration::from_secs(600);

/// Runs a client to its end, and returns what it told.
fn run(address: &str, mode: Mode) -> (Result<(), Error>, Vec<Event>) {
    let client = Client {
        engine: &Engine::new(Config::default()).unwrap(),
        level: Level::Perfect,
        seed: 1,
        rules: Rules::Kalah,
        time: Some(AGES),
        name: "Tester".into(),
        token: Some(TOKEN.into()),
        token_in_clear: false,
    };
    let mut events = Vec::new();
    (client.run(&address.parse().unwrap(), mode, |event| events.push(event)), events)
}
