//! The endgame tables of a page. They last only as long as it does, so none is made until a proof
//! is wanted, and then mostly while the worker has nothing else to do.
//!
//! Short of memory, the engine plays on with what it has.

use std::time::Duration;

use mancala_api::Request;
use mancala_engine::{Control, Endgames, Level};
use mancala_rules::Rules;

/// The stones of the table that a first proof waits for, and of a whole one. All three whole
/// tables take 30 MB.
fn sizes(rules: Rules) -> [usize; 2] {
    match rules {
        Rules::Kalah => [12, 15],
        Rules::EmptyCapture => [12, 14],
        Rules::Avalanche => [9, 12],
    }
}

/// The rules of the proofs that a request calls for, if any.
pub fn wanted_by(request: &Request) -> Option<Rules> {
    let game = match request {
        Request::Best { game, level, .. } if level.parse() == Ok(Level::Perfect) => game,
        Request::Hint { game }
        | Request::Judge { game, .. }
        | Request::Review { game }
        | Request::Analysis { game } => game,
        Request::Answer { .. } => return Some(Rules::Kalah),
        _ => return None,
    };
    Some(game.start.rules.map(|rules| rules.0).unwrap_or_default())
}

/// Makes the small table, which costs less than a proof would lose without it.
pub fn begin(table: &Endgames) {
    table.build(sizes(table.rules())[0]).ok();
}

/// Adds layers until the table is whole or `control` cancels.
pub fn complete(table: &Endgames, control: &dyn Control) {
    while grow(table, control) {}
}

/// Adds a layer, and says whether it did.
fn grow(table: &Endgames, control: &dyn Control) -> bool {
    table.stones() < sizes(table.rules())[1]
        && table.build_unless(table.stones() + 1, &|| control.cancelled()) == Ok(true)
}

/// The growing of a table between the replies of a study, which leaves the worker no idle time.
pub struct Growth<'a> {
    table: &'a Endgames,
    spent: Duration,
}

impl Growth<'_> {
    pub fn new(table: &Endgames) -> Growth<'_> {
        Growth { table, spent: Duration::ZERO }
    }

    /// Grows the table, so long as that has taken under a third of the study's time.
    pub fn keep_pace(&mut self, control: &dyn Control) {
        let mut now = control.elapsed();
        while self.spent * 3 < now && grow(self.table, control) {
            let began = std::mem::replace(&mut now, control.elapsed());
            self.spent += now - began;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A clock that stands at `start`, plus a second for each layer of the table.
    struct Builder<'a> {
        table: &'a Endgames,
        start: u64,
        cancels_at: usize,
    }

    impl Control for Builder<'_> {
        fn elapsed(&self) -> Duration {
            Duration::from_secs(self.start + self.table.stones() as u64)
        }

        fn cancelled(&self) -> bool {
            self.table.stones() >= self.cancels_at
        }
    }

    #[test]
    fn idle_growth_ends_at_a_cancel_or_at_the_whole_table() {
        let table = &Endgames::new(Rules::EmptyCapture);
        for (cancels_at, stones) in [(7, 7), (99, 14)] {
            complete(table, &Builder { table, start: 0, cancels_at });
            assert_eq!(table.stones(), stones);
        }
    }

    #[test]
    fn a_study_gives_a_third_of_its_time() {
        let table = &Endgames::new(Rules::Kalah);
        let mut growth = Growth::new(table);
        for (start, stones) in [(0, 0), (6, 3), (6, 3), (10, 5)] {
            growth.keep_pace(&Builder { table, start, cancels_at: 99 });
            assert_eq!(table.stones(), stones);
        }
    }
}
