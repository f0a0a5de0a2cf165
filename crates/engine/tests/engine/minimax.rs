//! The solver and its tables against a minimax that uses nothing but the rules.

use std::{collections::HashMap, sync::LazyLock};

use mancala_engine::{Engine, Scope, Value};
use mancala_rules::{Game, Layout, Pie, Player, Position, Rules, Side, Start};
use proptest::prelude::*;

use crate::support::{PLAIN, STRONG, engine, positions, runs, solve, start, values};

static BARE: LazyLock<Engine> = LazyLock::new(|| engine(PLAIN, 0));

#[derive(Default)]
struct Minimax(HashMap<Position, i32>);

impl Minimax {
    /// South's final lead.
    fn south(&mut self, position: Position) -> i32 {
        if let Some(&lead) = self.0.get(&position) {
            return lead;
        }
        let leads = position.successors().map(|(_, next)| self.south(next));
        let best = if position.turn() == Some(Side::South) { leads.max() } else { leads.min() };
        let lead = best.unwrap_or(position.lead(Side::South));
        self.0.insert(position, lead);
        lead
    }

    fn lead(&mut self, game: &Game, player: Player) -> i32 {
        if game.pie() == Pie::Settled {
            let south = self.south(*game.position());
            return if game.side(player) == Side::South { south } else { -south };
        }
        let best = self.moves(game).into_iter().max().unwrap();
        if game.turn() == Some(game.side(player)) { best } else { -best }
    }

    fn moves(&mut self, game: &Game) -> Vec<i32> {
        let after = |mv| {
            let mut next = game.clone();
            next.play(mv).unwrap();
            self.lead(&next, game.player(game.turn().unwrap()))
        };
        game.legal_moves().map(after).collect()
    }
}

fn check(engine: &Engine, game: &Game) {
    let expected = Minimax::default().moves(game);
    let solution = solve(engine, game.clone(), Scope::Best);
    let value = expected.iter().copied().max().unwrap_or(game.position().lead(Side::South));
    assert_eq!(solution.value, Value::Exact(value));
    let best = game.legal_moves().position(|mv| solution.best.is_some_and(|best| best.mv == mv));
    assert_eq!(best.map(|index| expected[index]), game.turn().map(|_| value));
    assert_eq!(values(engine, game.clone()), expected);
}

proptest! {
    #![proptest_config(runs(150))]

    #[test]
    fn the_search_agrees(position in positions(Just(6), 9)) {
        check(&BARE, &position.into());
    }

    #[test]
    fn the_tables_agree(position in positions(Just(6), 9)) {
        check(&STRONG, &position.into());
    }

    #[test]
    fn other_widths_agree(position in positions(1..=16_usize, 5)) {
        check(&STRONG, &position.into());
    }

    #[test]
    fn huge_piles_agree(position in positions(1..=2_usize, 40)) {
        check(&BARE, &position.into());
    }

    #[test]
    fn the_pie_rule_agrees(position in positions(3..=6_usize, 8), picks in prop::collection::vec(0..7_usize, 0..3)) {
        let start = Start { rules: position.rules(), layout: Layout::Given(position), pie: true };
        let mut game = Game::new(start).unwrap();
        for pick in picks {
            if let Some(mv) = game.legal_moves().take(pick + 1).last() {
                game.play(mv).unwrap();
            }
        }
        check(&BARE, &Game::new(start).unwrap());
        if game.turn().is_some() {
            check(&BARE, &game);
        }
    }

    /// Too many stones for minimax, and enough for a table of many tiles.
    #[test]
    fn large_tables_agree_with_the_search(position in positions(Just(6), 21)) {
        prop_assert_eq!(values(&STRONG, position), values(&BARE, position));
    }
}

#[test]
fn boards_with_too_many_stones_for_a_key_agree() {
    for rules in Rules::ALL {
        check(&BARE, &start(rules, 1, 200, false));
    }
}
