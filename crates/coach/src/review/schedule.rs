//! How the time is spent while somebody waits for a review, or for one move to be judged.

use std::time::Duration;

use mancala_engine::{Limits, Scope};
use mancala_rules::{Game, IllegalMove, Move};

use super::{Judgement, Review, Survey};
use crate::{
    Coach,
    coach::{GLANCE, within},
    is_provable,
};

/// A first opinion that a proof is about to replace, and so had better be quick than good.
const PEEK: Limits = Limits { time: None, nodes: Some(400) };
/// The time for a whole game that is too large to be sure of proving.
const WHOLE_GAME: Duration = Duration::from_secs(15);
/// The time for one of its positions while proofs still succeed, and after they have stopped.
const PROVING: Duration = Duration::from_secs(2);
const GUESSING: Duration = Duration::from_millis(400);
/// After this many failures, the positions still earlier are taken to be out of reach.
const FAILURES: usize = 2;
/// The least time between two reports.
const REPORT_EVERY: Duration = Duration::from_millis(100);

impl Coach<'_> {
    /// Reviews a game. `report` is told of a first opinion on every move, and then of the proofs
    /// as they replace it. A game that [`is_provable`] runs until all of it is proved.
    pub fn review(self, game: &Game, mut report: impl FnMut(Review)) -> Review {
        let mut survey = Survey::new(game);
        let first_look = if is_provable(game) { PEEK } else { GLANCE };
        for place in survey.open() {
            survey.learn(place, &self.solve(survey.position(place), Scope::Best, first_look));
        }
        let (mut failures, mut due) = (0, Duration::ZERO);
        for place in survey.open() {
            let now = self.control.elapsed();
            let left = WHOLE_GAME.saturating_sub(now);
            if self.control.cancelled() || (left.is_zero() && !is_provable(game)) {
                break;
            }
            if now >= due {
                report(survey.review());
                due = now + REPORT_EVERY;
            }
            let limits = match failures {
                _ if is_provable(game) => Limits::NONE,
                ..FAILURES => within(PROVING.min(left / 2)),
                _ => within(GUESSING.min(left / (place as u32 + 1))),
            };
            let solution = self.solve(survey.position(place), Scope::Best, limits);
            failures += usize::from(!solution.is_exact());
            survey.learn(place, &solution);
        }
        survey.review()
    }

    /// Judges a move that the player to move has in mind.
    pub fn judge(self, game: &Game, mv: Move) -> Result<Judgement, IllegalMove> {
        game.clone().play(mv)?;
        let limits = within(if is_provable(game) { PROVING * 2 } else { GUESSING });
        let mut survey = Survey::onward(game.clone(), &[mv]);
        for place in survey.open() {
            survey.learn(place, &self.solve(survey.position(place), Scope::Best, limits));
        }
        Ok(survey.review().moves[0].1)
    }
}
