//! The engine behind a game that somebody is waiting on, in the browser or the terminal.

use std::{sync::Arc, thread};

use mancala_engine::{Config, Engine};
use mancala_rules::Rules;
use mancala_solver::home::{Home, Origin, WriteError};

use crate::home;

/// The endgame tables for playing, in the order in which they are made: 109 MB in all.
const TABLES: [(Rules, usize); 4] =
    [(Rules::Kalah, 15), (Rules::EmptyCapture, 15), (Rules::Avalanche, 13), (Rules::Kalah, 18)];

/// An engine that can play at once, and grows faster as the tables of the `wanted` rules arrive.
pub fn engine(wanted: &[Rules], not_stored: fn(&WriteError)) -> anyhow::Result<Arc<Engine>> {
    let engine = Arc::new(Engine::new(Config::default())?);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build()?;
    let (shared, home) = (engine.clone(), Home::open(&home::cache()?));
    let tables: Vec<_> = TABLES.into_iter().filter(|(rules, _)| wanted.contains(rules)).collect();
    let fill = move || {
        for (rules, stones) in tables {
            let table = shared.endgames(rules);
            while table.stones() < stones {
                // Short of memory, the engine plays on with what it has.
                if home.add_layer(table)? == Origin::Built {
                    home.store_layer(table, table.stones()).unwrap_or_else(|e| not_stored(&e));
                }
            }
        }
        anyhow::Ok(())
    };
    thread::spawn(move || pool.install(fill));
    Ok(engine)
}
