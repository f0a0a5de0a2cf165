use std::fmt;

use mancala_rules::Pit;

use super::Tip;
use crate::exercise::MoveValues;

/// How a way of choosing moves fares against perfect play, on average.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    /// How often its move is a best one, from 0 to 1.
    pub best: f64,
    /// How much of the final lead its move gives up.
    pub cost: f64,
}

/// What a tip is worth, over positions in which it applies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figures {
    /// How many positions.
    pub positions: usize,
    /// Choosing at random among the moves that follow the tip.
    pub followed: Score,
    /// Choosing at random among all moves.
    pub baseline: Score,
}

impl Score {
    fn of(values: &MoveValues, pits: &[Pit]) -> Score {
        let costs = pits.iter().filter_map(|&pit| Some(values.best().1 - values.of(pit)?));
        Score::mean(costs.map(|cost| Score { best: f64::from(cost == 0), cost: cost.into() }))
    }

    fn mean(scores: impl Iterator<Item = Score>) -> Score {
        let add = |(n, best, cost), score: Score| (n + 1.0, best + score.best, cost + score.cost);
        let (count, best, cost) = scores.fold((0.0, 0.0, 0.0), add);
        Score { best: best / count, cost: cost / count }
    }
}

impl Figures {
    /// The most stones in the pits of a measured position. The opening takes too long to solve.
    pub const STONES: u16 = 36;

    /// Measures `tip` on positions in which it applies.
    pub fn measure(tip: Tip, sample: &[&MoveValues]) -> Figures {
        let score = |choices: &dyn Fn(&MoveValues) -> Vec<Pit>| {
            Score::mean(sample.iter().map(|values| Score::of(values, &choices(values))))
        };
        Figures {
            positions: sample.len(),
            followed: score(&|values| tip.advice(values.position())),
            baseline: score(&|values| values.position().legal_pits().collect()),
        }
    }

    /// What `cargo xtask tips` found.
    pub fn of(tip: Tip) -> Figures {
        let row = rows(include_str!("figures.tsv")).find(|row| row[0] == tip.name());
        let row = row.expect("every tip has been measured");
        let number = |column: usize| row[column].parse::<f64>().expect("as `Display` writes it");
        let score = |column| Score { best: number(column), cost: number(column + 1) };
        Figures { positions: number(1) as usize, followed: score(2), baseline: score(4) }
    }
}

/// A row of `figures.tsv`, after the tip's name.
impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.positions)?;
        let scores = [self.followed, self.baseline];
        scores.iter().try_for_each(|Score { best, cost }| write!(f, "\t{best:.4}\t{cost:.3}"))
    }
}

/// Each first move of the standard game, with the first player's final lead after it.
pub fn first_moves() -> Vec<(Pit, i32)> {
    let read =
        |row: Vec<&str>| Some((Pit::from_letter(row[0].parse().ok()?)?, row[1].parse().ok()?));
    rows(include_str!("first-moves.tsv")).filter_map(read).collect()
}

pub(super) fn rows(file: &str) -> impl Iterator<Item = Vec<&str>> {
    file.lines().filter(|row| !row.starts_with('#')).map(|row| row.split('\t').collect())
}
