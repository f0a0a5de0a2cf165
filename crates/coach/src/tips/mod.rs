//! Common advice, made exact enough to be checked against perfect play. `cargo xtask tips` does the
//! checking, and writes the files in this folder.

mod figures;
#[cfg(test)]
mod tests;

use mancala_rules::{Pit, Position, Setup, Side};

use crate::exercise::Effect;
pub use figures::{Figures, Score, first_moves};

/// The fewest stones that count as a pile.
const PILE: u16 = 4;
/// The most stones in a row that is running out.
const THIN: u16 = 6;

/// A rule of thumb.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each has its wording below")]
pub enum Tip {
    ExtraTurn,
    Capture,
    Threat,
    Ending,
    Pile,
}

impl Tip {
    /// Every tip. The advice to set up captures has two halves, which are measured apart.
    pub const ALL: [Tip; 5] = [Tip::ExtraTurn, Tip::Capture, Tip::Threat, Tip::Ending, Tip::Pile];

    fn words(self) -> [&'static str; 2] {
        match self {
            Tip::ExtraTurn => {
                ["extra-turn", "When you can earn an extra turn, take the one nearest your store."]
            }
            Tip::Capture => ["capture", "When you can capture, take the most stones."],
            Tip::Threat => [
                "threat",
                "With no extra turn or capture on offer, make the move that threatens the biggest capture.",
            ],
            Tip::Ending => [
                "ending",
                "When the other row is down to six stones or fewer, sow as few into it as you can.",
            ],
            Tip::Pile => [
                "pile",
                "When one of your last two pits holds four stones or more, leave it and sow another.",
            ],
        }
    }

    /// The name in files.
    pub fn name(self) -> &'static str {
        self.words()[0]
    }

    /// Just what is measured, in a sentence.
    pub fn wording(self) -> &'static str {
        self.words()[1]
    }

    /// The moves that follow the tip. There are none where it does not apply, or where it would
    /// allow every move and so says nothing.
    pub fn advice(self, position: &Position) -> Vec<Pit> {
        let effect = |pit| Effect::of(position, pit);
        let is_quiet = |pit| !effect(pit).extra_turn && effect(pit).captured == 0;
        let merit = |pit: Pit| match self {
            Tip::ExtraTurn if effect(pit).extra_turn => pit.index() as i32 + 1,
            Tip::Capture => effect(pit).captured.into(),
            Tip::Threat if position.legal_pits().all(is_quiet) => threat(position, pit).into(),
            Tip::Ending if position.row(!pit.side()).iter().sum::<u16>() <= THIN => {
                -i32::from(effect(pit).given)
            }
            Tip::Pile if pit.index() + 2 >= position.width() && position.stones(pit) >= PILE => -1,
            _ => 0,
        };
        let merits = || position.legal_pits().map(merit);
        let most = merits().max().filter(|&most| Some(most) != merits().min());
        position.legal_pits().filter(|&pit| Some(merit(pit)) == most).collect()
    }
}

/// The most that the mover could capture after sowing `pit`, if it were their move again.
fn threat(position: &Position, pit: Pit) -> u16 {
    let again = position.play(pit).ok().and_then(|after| {
        let rows = Side::BOTH.map(|side| after.row(side).to_vec());
        let setup = Setup { rules: after.rules(), rows, stores: [0, 0], turn: Some(pit.side()) };
        Position::try_from(setup).ok()
    });
    let captures = |again: Position| again.legal_pits().map(move |pit| Effect::of(&again, pit));
    again.into_iter().flat_map(captures).map(|effect| effect.captured).max().unwrap_or(0)
}
