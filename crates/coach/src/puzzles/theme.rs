use mancala_rules::{Pit, Side};

use crate::{
    Motif,
    exercise::{Effect, Exercise},
    motifs,
};

/// The fewest stones that make a pile, or a capture worth a puzzle.
const PILE: u16 = 4;

/// The idea behind a puzzle. The first four are the tips.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Theme {
    /// One turn of three sowings or more.
    ExtraTurns,
    /// The solution ends in a capture of a pile.
    Captures,
    /// The line runs to the end of the game.
    Ending,
    /// A pile in one of the last two pits is never sown, and is swept home.
    Piles,
    /// One turn takes a pile out of danger.
    Defence,
    /// The solution ends in a capture by a sowing that goes right round.
    Lap,
}

impl Theme {
    /// Every theme.
    pub const ALL: [Theme; 6] = [
        Theme::ExtraTurns,
        Theme::Captures,
        Theme::Ending,
        Theme::Piles,
        Theme::Defence,
        Theme::Lap,
    ];

    fn words(self) -> [&'static str; 2] {
        match self {
            Theme::ExtraTurns => ["extra-turns", "Extra turns"],
            Theme::Captures => ["captures", "Captures"],
            Theme::Ending => ["ending", "The ending"],
            Theme::Piles => ["piles", "Keep your pile"],
            Theme::Defence => ["defence", "Defence"],
            Theme::Lap => ["lap", "Right round"],
        }
    }

    /// The name in links, requests and files.
    pub fn name(self) -> &'static str {
        self.words()[0]
    }

    /// The name to show.
    pub fn title(self) -> &'static str {
        self.words()[1]
    }

    /// The theme of that name.
    pub fn named(name: &str) -> Option<Theme> {
        Theme::ALL.into_iter().find(|theme| theme.name() == name)
    }

    /// The theme of a line that South begins, and its point in a sentence. A line with no point
    /// that a player could see has none.
    pub fn of(exercise: &Exercise) -> Option<(Theme, String)> {
        let (positions, line) = (exercise.positions(), exercise.line());
        let found = motifs(&exercise.start, &line);
        let one_turn = line.iter().all(|pit| pit.side() == Side::South);
        let last = exercise.solution.len().checked_sub(1)?;
        let blow = Effect::of(&positions[last], line[last]);

        let chain = found.iter().find_map(|motif| match *motif {
            Motif::Chain { extra_turns: turns @ 2.., stones } if one_turn && last >= 2 => Some((
                Theme::ExtraTurns,
                format!("{turns} extra turns in a row, and {stones} stones banked."),
            )),
            _ => None,
        });
        let capture = (blow.captured >= PILE && exercise.sequel.is_empty()).then(|| {
            let stones = blow.captured;
            match blow.given {
                0 => (Theme::Captures, format!("You captured {stones} stones.")),
                _ => (Theme::Lap, format!("You went right round and captured {stones} stones.")),
            }
        });
        let is_kept = |pit: &Pit| {
            let mut before_sweep = positions.iter().filter(|position| position.turn().is_some());
            !line.contains(pit) && before_sweep.all(|position| position.stones(*pit) >= PILE)
        };
        let pile = [5, 4].map(|index| Pit::new(Side::South, index)).into_iter().find(is_kept);
        let rest = found.iter().rev().find_map(|motif| match (*motif, pile) {
            (Motif::Starve { stones, .. }, Some(pit)) => Some((
                Theme::Piles,
                format!("You kept the pile in {pit}, and swept {stones} stones home."),
            )),
            (Motif::Starve { stones: stones @ 2.., .. }, None) => Some((
                Theme::Ending,
                format!("Your opponent ran out, and you swept {stones} stones home."),
            )),
            (Motif::Avoid { pit, stones: stones @ PILE.. }, _) if one_turn => {
                Some((Theme::Defence, format!("You saved the {stones} stones in {pit}.")))
            }
            _ => None,
        });
        chain.or(capture).or(rest)
    }
}
