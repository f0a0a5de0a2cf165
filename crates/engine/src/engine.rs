use std::sync::Arc;

use mancala_rules::{Position, Rules};

use crate::{
    Endgames, Fact, OutOfMemory,
    board::Packed,
    book::{Book, SHIPPED_BOOK},
    net::Nets,
    proof::{Prover, Table},
};

/// What an [`Engine`] may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Config {
    /// The threads of one proof. With one, the engine starts none.
    pub threads: usize,
    /// The most memory for proved bounds. It is rounded down to a power of two, of 64 KiB at least.
    pub table_bytes: u64,
    /// Whether to look openings up in the book.
    pub book: bool,
}

impl Default for Config {
    fn default() -> Config {
        Config { threads: 1, table_bytes: 16 << 20, book: true }
    }
}

/// Solves and plays under all rule sets. Any number of threads may use one engine at once, and all
/// gain from what each has proved.
pub struct Engine {
    config: Config,
    table: Table,
    endgames: Arc<[Endgames; Rules::ALL.len()]>,
    nets: Option<Arc<Nets>>,
    book: Book<'static>,
}

impl Engine {
    /// An engine with empty endgame tables. It is exact without them, only slower.
    pub fn new(config: Config) -> Result<Engine, OutOfMemory> {
        Ok(Engine::bare(config)?.with_nets(Nets::shipped()).with_book(SHIPPED_BOOK))
    }

    /// An engine without nets or book. A program that makes no other does not contain them, and
    /// can fetch them when it needs them.
    pub fn bare(config: Config) -> Result<Engine, OutOfMemory> {
        Ok(Engine {
            config,
            table: Table::new(config.table_bytes)?,
            endgames: Rules::ALL.map(Endgames::new).into(),
            nets: None,
            book: Book::default(),
        })
    }

    /// An engine that shares this one's endgame tables and nets, but has proved nothing yet.
    pub fn fresh(&self) -> Result<Engine, OutOfMemory> {
        Ok(Engine {
            endgames: self.endgames.clone(),
            nets: self.nets.clone(),
            book: self.book,
            ..Engine::bare(self.config)?
        })
    }

    /// The same engine with other nets.
    #[doc(hidden)]
    pub fn with_nets(self, nets: Nets) -> Engine {
        Engine { nets: Some(nets.into()), ..self }
    }

    /// The same engine with another book, which it takes on trust.
    pub fn with_book(self, book: &'static [u8]) -> Engine {
        Engine { book: Book::new(book), ..self }
    }

    /// Changes [`Config::threads`].
    pub fn set_threads(&mut self, threads: usize) {
        self.config.threads = threads;
    }

    /// The endgame table of a rule set, for the host to build or load.
    pub fn endgames(&self, rules: Rules) -> &Endgames {
        &self.endgames[rules as usize]
    }

    /// The memory for proved bounds.
    pub fn table_bytes(&self) -> u64 {
        self.table.bytes()
    }

    /// Moves the proved bounds into a table of another size.
    pub fn resize_table(&mut self, bytes: u64) -> Result<(), OutOfMemory> {
        let table = Table::new(bytes)?;
        self.facts(1).for_each(|fact| table.learn(fact));
        self.table = table;
        Ok(())
    }

    /// What took at least about `nodes` to prove: the progress of a long solve, to be saved.
    pub fn facts(&self, nodes: u64) -> impl Iterator<Item = Fact> {
        self.table.facts(nodes)
    }

    /// Takes back, on trust, facts that an engine with the same [`Fact::VERSION`] gave out.
    pub fn learn(&self, facts: &[Fact]) {
        facts.iter().for_each(|&fact| self.table.learn(fact));
    }

    pub(crate) fn prover(&self, position: &Position) -> Prover<'_> {
        let rules = position.rules();
        let standard = position.width() == Packed::WIDTH;
        Prover {
            rules,
            table: &self.table,
            layers: self.endgames(rules),
            endgames: if standard { self.endgames(rules).stones() as i32 } else { 0 },
            nets: self.nets.as_deref().filter(|_| Nets::suit(position)),
            book: if self.config.book { self.book } else { Book::default() },
            threads: self.config.threads,
        }
    }
}
