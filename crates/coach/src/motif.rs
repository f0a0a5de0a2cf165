//! What happens in a line, in the terms that players think in.

use mancala_rules::{Pit, Position, Setup, Side, Step};

/// Something that a line does for the side that begins it. Each is a fact about that line, and no
/// judgement of it. `at` is the place in the line of the sowing that does it, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Motif {
    /// The first turn ends the game, and the final count leaves the mover with `lead`.
    Finish { at: usize, lead: i32 },
    /// The first turn captures the pit `across`. `stones` counts the capturing stone too.
    Capture { at: usize, across: Pit, stones: u16 },
    /// The first turn earns this many `extra_turns`, and banks `stones` in all.
    Chain { extra_turns: usize, stones: u16 },
    /// The first sowing is an avalanche of several `lifts`, which banks `stones`.
    Avalanche { lifts: usize, stones: u16 },
    /// The opponent's next sowing could have captured the `stones` in `pit`. After the first turn,
    /// none captures that pit, nor as many stones elsewhere.
    Avoid { pit: Pit, stones: u16 },
    /// The mover's second turn captures the pit `across`, as in [`Motif::Capture`].
    SetUp { at: usize, across: Pit, stones: u16 },
    /// The game ends with the opponent's row empty, and the mover banks the `stones` left.
    Starve { at: usize, stones: u16 },
}

/// What `line`, both sides' sowings from `start`, does for the side to move, in the order of
/// [`Motif`]'s variants. The line counts as far as it is legal.
pub fn motifs(start: &Position, line: &[Pit]) -> Vec<Motif> {
    let sowings = replay(start, line);
    let mut turns = sowings.chunk_by(|a, b| a.side == b.side);
    let (Some(turn), Some(last)) = (turns.next(), sowings.last()) else { return Vec::new() };
    let (first, end) = (&turn[0], &turn[turn.len() - 1]);
    let mover = first.side;
    let banked = |upto: &Sowing| upto.after.store(mover) - start.store(mover) - upto.swept(mover);
    let capture = |turn: &[Sowing]| turn.last().and_then(|s| Some((s.at, s.capture()?)));
    let extra_turns = turn.iter().filter(|s| s.steps.contains(&Step::ExtraTurn)).count();
    let lifts = first.steps.iter().filter(|step| matches!(step, Step::Lift { .. })).count();
    let is_over = end.after.turn().is_none();

    let found = [
        is_over.then(|| Motif::Finish { at: end.at, lead: end.after.lead(mover) }),
        capture(turn).map(|(at, (across, stones))| Motif::Capture { at, across, stones }),
        (extra_turns > 0).then(|| Motif::Chain { extra_turns, stones: banked(end) }),
        (lifts > 1 && banked(first) > 0).then(|| Motif::Avalanche { lifts, stones: banked(first) }),
        avoided(start, &end.after, mover),
        turns.nth(1).and_then(capture).map(|(at, (across, stones))| Motif::SetUp {
            at,
            across,
            stones,
        }),
        (last.swept(mover) > 0).then(|| Motif::Starve { at: last.at, stones: last.swept(mover) }),
    ];
    found.into_iter().flatten().collect()
}

/// One move of a line, played out.
struct Sowing {
    at: usize,
    side: Side,
    steps: Vec<Step>,
    after: Position,
}

impl Sowing {
    fn new(at: usize, before: &Position, pit: Pit) -> Option<Sowing> {
        let mut steps = Vec::new();
        let after = before.play_traced(pit, |step| steps.push(step)).ok()?;
        Some(Sowing { at, side: pit.side(), steps, after })
    }

    /// The pit captured, and the stones banked by it. Banking one's own stone alone, as the
    /// empty-capture rule allows, is not what players mean by the word.
    fn capture(&self) -> Option<(Pit, u16)> {
        self.steps.iter().find_map(|step| match *step {
            Step::Capture { across, stones, .. } if stones > 0 => Some((across, stones + 1)),
            _ => None,
        })
    }

    fn swept(&self, by: Side) -> u16 {
        match self.steps.last() {
            Some(&Step::Sweep { side, stones }) if side == by => stones,
            _ => 0,
        }
    }
}

fn replay(start: &Position, line: &[Pit]) -> Vec<Sowing> {
    let mut position = *start;
    let play = |(at, &pit)| Sowing::new(at, &position, pit).inspect(|s| position = s.after);
    line.iter().enumerate().map_while(play).collect()
}

/// The captures that the side to move has at once: each pit, with the stones that it holds now.
fn threats(position: Position) -> impl Iterator<Item = (Pit, u16)> {
    let captured = move |pit| Sowing::new(0, &position, pit)?.capture();
    position.legal_pits().filter_map(captured).map(move |(pit, _)| (pit, position.stones(pit)))
}

fn avoided(before: &Position, after: &Position, mover: Side) -> Option<Motif> {
    let passed = Setup {
        rules: before.rules(),
        rows: Side::BOTH.map(|side| before.row(side).to_vec()),
        stores: Side::BOTH.map(|side| before.store(side)),
        turn: Some(!mover),
    };
    let (pit, stones) = threats(passed.try_into().ok()?).max_by_key(|&(_, stones)| stones)?;
    let is_safe = threats(*after).all(|(other, fewer)| other != pit && fewer < stones);
    (stones > 0 && after.turn() == Some(!mover) && is_safe).then_some(Motif::Avoid { pit, stones })
}
