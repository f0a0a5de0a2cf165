//! The packed board against the rules.

use mancala_engine::board::{Board, Packed};
use proptest::prelude::*;

use crate::support::{positions, runs};

proptest! {
    #![proptest_config(runs(3000))]

    #[test]
    fn packed_moves_are_the_rules(position in positions(Just(6), 127)) {
        let board = Packed::new(&position).unwrap();
        prop_assert_eq!(board.stones(), i32::from(position.in_play()));
        let legal: Vec<usize> = position.legal_pits().map(|pit| pit.index()).collect();
        prop_assert!(board.moves().eq(legal.into_iter().rev()));
        for (pit, next) in position.successors() {
            let child = board.play(position.rules(), pit.index());
            prop_assert_eq!(Some(child.board), Packed::new(&next));
            prop_assert_eq!(child.stones, i32::from(next.in_play()));
            prop_assert_eq!(child.gain, i32::from(next.store(pit.side()) - position.store(pit.side())));
            prop_assert_eq!(child.again, next.turn() == position.turn());
        }
    }
}
