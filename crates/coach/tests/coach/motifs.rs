use std::{collections::HashSet, mem::discriminant};

use mancala_coach::{Motif, motifs};
use mancala_rules::{Move, Pit, Position, Rules, Side, Step};
use proptest::test_runner::TestRunner;

use crate::support::{games, seeded};

/// Replays `line`, and checks from the stones themselves that it does what `motif` says.
pub fn assert_happens(motif: Motif, start: &Position, line: &[Pit]) {
    let me = start.turn().unwrap();
    let mut boards = vec![*start];
    line.iter().for_each(|&pit| boards.push(boards.last().unwrap().play(pit).unwrap()));
    let turn = line.iter().take_while(|pit| pit.side() == me).count();
    let gain = |from: usize, to: usize| boards[to].store(me) - boards[from].store(me);
    let steps = |at: usize| trace(&boards[at], line[at]);
    let captures = |at: usize, pit: Pit, banked: u16| {
        let is_it = |step: &Step| matches!(*step, Step::Capture { across, stones, .. } if across == pit && stones + 1 == banked);
        line[at].side() == me
            && boards[at + 1].stones(pit) == 0
            && gain(at, at + 1) >= banked
            && steps(at).iter().any(is_it)
    };
    // A sweep adds to what the sowings themselves banked.
    let banks = |upto: usize, stones| {
        gain(0, upto) == stones || (boards[upto].turn().is_none() && gain(0, upto) > stones)
    };
    let happens = match motif {
        Motif::Finish { at, lead } => {
            at < turn && boards[at + 1].turn().is_none() && boards[at + 1].lead(me) == lead
        }
        Motif::Capture { at, across, stones } => at < turn && captures(at, across, stones),
        Motif::Chain { extra_turns, stones } => {
            let again = boards[1..=turn].iter().filter(|board| board.turn() == Some(me));
            again.count() == extra_turns && banks(turn, stones)
        }
        Motif::Avalanche { lifts, stones } => {
            let lifted = steps(0).into_iter().filter(|step| matches!(step, Step::Lift { .. }));
            start.rules() == Rules::Avalanche && lifted.count() == lifts && banks(1, stones)
        }
        Motif::Avoid { pit, stones } => {
            start.stones(pit) == stones
                && can_capture(&passed(start), pit)
                && !can_capture(&boards[turn], pit)
        }
        Motif::SetUp { at, across, stones } => {
            line[..=at].chunk_by(|a, b| a.side() == b.side()).count() == 3
                && captures(at, across, stones)
        }
        Motif::Starve { at, stones } => steps(at).contains(&Step::Sweep { side: me, stones }),
    };
    assert!(happens, "{motif:?} in {line:?} from {start}");
}

fn trace(position: &Position, pit: Pit) -> Vec<Step> {
    let mut steps = Vec::new();
    position.play_traced(pit, |step| steps.push(step)).unwrap();
    steps
}

fn passed(position: &Position) -> Position {
    let other = if position.turn() == Some(Side::South) { "n" } else { "s" };
    Position::parse(&position.to_string().replace(['s', 'n'], other), position.rules()).unwrap()
}

fn can_capture(position: &Position, target: Pit) -> bool {
    let mut steps = position.legal_pits().flat_map(|pit| trace(position, pit));
    steps.any(|step| matches!(step, Step::Capture { across, stones: 1.., .. } if across == target))
}

#[test]
fn every_kind_of_motif_is_found_and_happens() {
    let kinds = std::cell::RefCell::new(HashSet::new());
    let check = |game: mancala_rules::Game| {
        let sowing = |&mv| if let Move::Sow(pit) = mv { Some(pit) } else { None };
        let line: Vec<Pit> = game.moves().iter().filter_map(sowing).collect();
        for motif in motifs(game.initial(), &line) {
            assert_happens(motif, game.initial(), &line);
            kinds.borrow_mut().insert(discriminant(&motif));
        }
        Ok(())
    };
    TestRunner::new(seeded(3000)).run(&games(20, 20), check).unwrap();
    assert_eq!(kinds.borrow().len(), 7);
}
