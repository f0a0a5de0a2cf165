//! The value of every move and the best line, sharpened from estimate to proof.

use std::{cmp::Ordering, time::Duration};

use mancala_engine::Scope;
use mancala_rules::{Game, Move, Player, Side};

use crate::{Coach, Lead, Line, coach::within};

/// The milliseconds of each round. A round resumes the proofs of the one before.
const ROUNDS: [u64; 7] = [20, 100, 400, 1_500, 4_000, 8_000, 16_000];

/// What is known of a position so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// The final lead of the player to move or, if the game is over, of South.
    pub lead: Lead,
    /// Each legal move in order, with the final lead of the one who makes it.
    pub moves: Vec<(Move, Lead)>,
    /// The best line: to the end of the game, if it is proved.
    pub line: Line,
}

impl Analysis {
    /// Whether all of it is proved.
    pub fn is_exact(&self) -> bool {
        self.lead.is_exact()
            && self.line.is_exact()
            && self.moves.iter().all(|(_, lead)| lead.is_exact())
    }

    /// Who stands better in `game`, the one analysed, in a few words.
    pub fn verdict(&self, game: &Game) -> String {
        let mover = game.position().turn().unwrap_or(Side::South);
        // Under the pie rule, a side does not tell who holds it.
        let names = [mover, !mover].map(|side| match (game.start().pie, game.player(side)) {
            (false, _) => side.to_string(),
            (true, Player::First) => "Player 1".to_owned(),
            (true, Player::Second) => "Player 2".to_owned(),
        });
        let (leader, by) = (&names[usize::from(self.lead.stones < 0)], self.lead.stones.abs());
        match (self.lead.result(), self.lead.is_exact()) {
            (Ordering::Equal, true) => "A draw".to_owned(),
            (Ordering::Equal, false) => "About even".to_owned(),
            (_, true) => format!("{leader} wins by {by}"),
            (_, false) => format!("{leader} leads by about {by}"),
        }
    }
}

impl Coach<'_> {
    /// Analyses a position in rounds, telling `report` of each but the last, which it returns.
    /// It stops at a proof, or after about half a minute.
    pub fn analyse(self, game: &Game, mut report: impl FnMut(&Analysis)) -> Analysis {
        // After a resignation there is still a position to study.
        let mut played = Game::new(*game.start()).expect("the game began so");
        game.moves().iter().for_each(|&mv| played.play(mv).expect("the move was legal"));
        let game = &played;
        let [first, later @ ..] = ROUNDS.map(Duration::from_millis);
        let mut analysis = self.analyse_for(game, first);
        for time in later {
            if analysis.is_exact() || self.control.cancelled() {
                break;
            }
            report(&analysis);
            analysis = self.analyse_for(game, time);
        }
        analysis
    }

    fn analyse_for(self, game: &Game, time: Duration) -> Analysis {
        let solution = self.solve(game, Scope::AllMoves, within(time));
        let line = solution.best.map(|best| self.line(game, best, usize::MAX, within(time / 2)));
        Analysis {
            lead: solution.value.into(),
            moves: solution.moves.iter().map(|&(mv, value)| (mv, value.into())).collect(),
            line: line.unwrap_or_default(),
        }
    }
}
