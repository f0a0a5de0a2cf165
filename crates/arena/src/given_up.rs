use mancala_coach::{Grade, Review};

use crate::Played;

/// How much of the final lead a contestant's moves gave up against perfect play. Moves that were
/// forced, or given by the opening, do not count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GivenUp {
    /// The moves judged.
    pub moves: u64,
    /// Those whose cost is proved. That of the others is an estimate.
    pub proved_moves: u64,
    /// The cost of all of them.
    pub lead: i64,
    /// The cost of the proved ones, and so the least that all can have cost.
    pub proved_lead: i64,
    /// Those that turned a win into less, or a draw into a loss.
    pub mistakes: u64,
}

impl GivenUp {
    /// Adds a contestant's moves in a game, of which `review` is the review.
    pub fn add(&mut self, played: &Played, review: &Review, contestant: usize) {
        for (player, judged) in &review.moves[played.opening..] {
            if *player == played.player(contestant) && !judged.forced {
                self.moves += 1;
                self.proved_moves += u64::from(judged.exact);
                self.lead += i64::from(judged.lost());
                self.proved_lead += if judged.exact { judged.lost().into() } else { 0 };
                self.mistakes += u64::from(judged.grade() == Grade::Mistake);
            }
        }
    }

    /// Whether all of it is proved.
    pub fn is_exact(&self) -> bool {
        self.proved_moves == self.moves
    }
}
