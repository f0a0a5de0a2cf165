//! Pictures of positions and moves. They are made from a move's trace, so they cannot show
//! anything but what the rules do.

mod geometry;
mod sheet;
mod svg;
mod text;

use std::cmp::Ordering;

use crate::{Hole, IllegalMove, Pit, Position, Side, Step};

/// One picture: a board, and what is about to happen on it.
#[derive(Clone, Debug)]
pub struct Diagram {
    /// Within a move this is no legal position, so it stays private.
    board: Position,
    event: Event,
}

#[derive(Clone, Debug)]
enum Event {
    Rest { extra_turn: bool },
    Sow { mover: Side, from: Pit, drops: Vec<Hole>, relay: bool },
    Capture { pit: Pit, across: Pit },
    Sweep(Side),
}

impl Diagram {
    /// A picture of each sowing, capture and sweep as `pits` are played from `position`, and
    /// then one of the position reached.
    pub fn series(position: &Position, pits: &[Pit]) -> Result<Vec<Diagram>, IllegalMove> {
        let mut series: Vec<Diagram> = Vec::new();
        let (mut board, mut extra_turn) = (*position, false);
        for &pit in pits {
            let (before, mover, first) = (board, pit.side(), series.len());
            extra_turn = false;
            board = before.play_traced(pit, |step| {
                let event = match step {
                    Step::Lift { pit: from, .. } => {
                        Some(Event::Sow { mover, from, drops: vec![], relay: series.len() > first })
                    }
                    Step::Capture { pit, across, .. } => Some(Event::Capture { pit, across }),
                    Step::Sweep { side, .. } => Some(Event::Sweep(side)),
                    Step::Drop(hole) => {
                        if let Some(Event::Sow { drops, .. }) =
                            series.last_mut().map(|d| &mut d.event)
                        {
                            drops.push(hole);
                        }
                        None
                    }
                    Step::ExtraTurn => {
                        extra_turn = true;
                        None
                    }
                };
                series.extend(event.map(|event| Diagram { board, event }));
                replay(&mut board, step);
            })?;
        }
        series.push(Diagram { board, event: Event::Rest { extra_turn } });
        Ok(series)
    }

    /// What the picture shows, in a sentence.
    pub fn caption(&self) -> String {
        let board = &self.board;
        match &self.event {
            Event::Sow { mover, from, drops, relay } => {
                let verb = if *relay { "sows on from" } else { "sows" };
                let last = match drops[drops.len() - 1] {
                    Hole::Pit(pit) => pit.to_string(),
                    Hole::Store(_) => "the store".to_owned(),
                };
                format!("{mover} {verb} {from}: {}, ending in {last}.", stones(drops.len() as u16))
            }
            Event::Capture { pit, across } => match board.stones(*across) {
                0 => format!("{} banks the last stone.", pit.side()),
                pile => {
                    format!("{} captures the {pile} in {across}, and the last stone.", pit.side())
                }
            },
            Event::Sweep(side) => {
                format!("{side} banks the {} left over.", stones(board.row(*side).iter().sum()))
            }
            Event::Rest { extra_turn } => {
                let [south, north] = board.stores;
                match (board.turn, south.cmp(&north)) {
                    (Some(side), _) if *extra_turn => format!("{side} goes again."),
                    (Some(side), _) => format!("{side} to move."),
                    (None, Ordering::Greater) => format!("South wins, {south} to {north}."),
                    (None, Ordering::Less) => format!("North wins, {north} to {south}."),
                    (None, Ordering::Equal) => format!("A draw, {south} each."),
                }
            }
        }
    }

    /// Where the stones lie, in words, for those who cannot see the picture.
    fn description(&self) -> String {
        let describe = |side| {
            let row: Vec<_> = self.board.row(side).iter().map(u16::to_string).collect();
            let [first, last] = [0, row.len() - 1].map(|index| Pit::new(side, index));
            let store = self.board.store(side);
            format!(
                "{side} has {} in pits {first} to {last}, and {store} in store.",
                row.join(", ")
            )
        };
        Side::BOTH.map(describe).join(" ")
    }
}

/// Moves the stones as `step` says.
fn replay(board: &mut Position, step: Step) {
    match step {
        Step::Lift { pit, .. } => *board.hole_mut(Hole::Pit(pit)) = 0,
        Step::Drop(hole) => *board.hole_mut(hole) += 1,
        Step::Capture { pit, across, stones } => {
            *board.hole_mut(Hole::Pit(pit)) = 0;
            *board.hole_mut(Hole::Pit(across)) = 0;
            *board.hole_mut(Hole::Store(pit.side())) += stones + 1;
        }
        // No picture is made between these and the end of the move.
        Step::ExtraTurn | Step::Sweep { .. } => {}
    }
}

fn stones(count: u16) -> String {
    format!("{count} stone{}", if count == 1 { "" } else { "s" })
}
