//! The WebAssembly host. Each of a page's workers holds one [`Host`], which answers the same
//! requests as the server. `crates/web/app/api` has the JavaScript around it.

#![allow(missing_docs, reason = "wasm-bindgen adds undocumented items to enums")]

mod benchmark;
mod job;
mod need;
mod tables;

use std::sync::Arc;

use mancala_api::{Api, Effort, Reply, Request};
use mancala_coach::puzzles::Puzzle;
use mancala_engine::{Config, Engine, net::Nets};
use mancala_rules::Rules;
use wasm_bindgen::prelude::*;

use job::Job;
use need::Need;
use tables::Growth;

/// What a worker is for.
#[wasm_bindgen]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Answers what needs no search, and so never keeps anybody waiting.
    Clerk = "clerk",
    /// Searches, and keeps the large tables.
    Thinker = "thinker",
    /// Searches while the thinker is busy, with small tables.
    Spare = "spare",
}

/// Answers requests. It begins with none of the data, and asks for what it needs.
#[wasm_bindgen]
pub struct Host {
    role: Role,
    engine: Arc<Engine>,
    has_puzzles: bool,
    has_nets: bool,
    /// The rules of the latest proof, which the next will probably share.
    proving: Option<Rules>,
}

#[wasm_bindgen]
impl Host {
    /// A host that takes next to no memory until it is given the engine's data.
    #[wasm_bindgen(constructor)]
    pub fn new(role: Role) -> Result<Host, JsError> {
        let engine = Arc::new(Engine::bare(Config { table_bytes: 0, ..Config::default() })?);
        Ok(Host { role, engine, has_puzzles: false, has_nets: false, proving: None })
    }

    /// Meets a need with the bytes of its file.
    pub fn supply(&mut self, need: Need, bytes: Vec<u8>) -> Result<(), JsError> {
        if need == Need::Puzzles {
            Puzzle::supply(str::from_utf8(&bytes)?);
            self.has_puzzles = true;
        } else if !self.has_nets {
            let table_bytes = if self.role == Role::Spare { 4 << 20 } else { 16 << 20 };
            self.engine = Arc::new(engine(Config { table_bytes, ..Config::default() }, &bytes)?);
            self.has_nets = true;
        }
        Ok(())
    }

    /// Answers a request in JSON through the worker's current job, or else says what it lacks.
    pub fn answer(&mut self, json: &str) -> Option<Need> {
        let (job, send) = (Job::begin(), |reply: Reply| job::reply(&reply.to_line()));
        let request = Request::from_json(json.as_bytes());
        let request = request.map_err(|error| send(Reply::Error(error))).ok()?;
        if let Some(need) = Need::of(&request).find(|&need| !self.has(need)) {
            return Some(need);
        }
        let rules = tables::wanted_by(&request);
        self.proving = rules.or(self.proving);
        let table = rules.map(|rules| self.engine.endgames(rules));
        table.inspect(|table| tables::begin(table));
        let grows = self.role == Role::Thinker && request.effort() == Effort::Study;
        let mut growth = table.filter(|_| grows).map(Growth::new);
        Api::new(self.engine.clone()).handle(request, &job, &mut |reply| {
            let goes_on = !reply.is_last();
            send(reply);
            if let Some(growth) = growth.as_mut().filter(|_| goes_on) {
                growth.keep_pace(&job);
            }
        });
        None
    }

    /// Grows the endgame table of the latest proof until it is whole, or the job is cancelled.
    pub fn prepare(&self) {
        if let Some(rules) = self.proving {
            tables::complete(self.engine.endgames(rules), &Job::begin());
        }
    }

    fn has(&self, need: Need) -> bool {
        match need {
            Need::Puzzles => self.has_puzzles,
            Need::Engine => self.has_nets,
            _ => self.role != Role::Clerk,
        }
    }
}

/// An engine with `data`, which is the nets and then the book.
fn engine(config: Config, data: &[u8]) -> Result<Engine, JsError> {
    let (nets, book) = Nets::read(data).ok_or_else(|| JsError::new("the nets are cut short"))?;
    Ok(Engine::bare(config)?.with_nets(nets).with_book(book.to_vec().leak()))
}
