use std::{collections::HashSet, time::Instant};

use mancala_engine::{Engine, Level, Limits};
use mancala_rules::{Game, Move, Rules};

use crate::support::{PLAIN, STRONG, engine, start, vectors};

fn choose(engine: &Engine, game: &Game, level: Level, seed: u64) -> Option<Move> {
    engine.choose(game, level, seed, Limits::NONE, &Instant::now()).map(|choice| choice.mv)
}

fn play(engine: &Engine, mut game: Game, level: Level, seed: u64) -> Vec<Move> {
    while let Some(mv) = choose(engine, &game, level, seed) {
        game.play(mv).unwrap();
    }
    game.moves().to_vec()
}

#[test]
fn a_seed_repeats_a_game_whatever_the_tables() {
    let small = engine(PLAIN, 9);
    for level in Level::ALL {
        for rules in Rules::ALL {
            let game = start(rules, 6, if rules.relays() { 2 } else { 3 }, rules != Rules::Kalah);
            assert_eq!(
                play(&small, game.clone(), level, 7),
                play(&STRONG, game, level, 7),
                "{level} {rules}"
            );
        }
    }
}

#[test]
fn games_vary() {
    for level in Level::ALL {
        let games: HashSet<_> = (0..10)
            .map(|seed| play(&STRONG, start(Rules::Kalah, 6, 4, false), level, seed))
            .collect();
        assert!(games.len() >= 6, "{level} has {} games", games.len());
    }
}

#[test]
fn perfect_plays_proved_best_moves() {
    for (seed, (position, values)) in
        (0..).zip(["middlegames", "empty-capture", "avalanche"].into_iter().flat_map(vectors))
    {
        let game = Game::from(position);
        let choice =
            STRONG.choose(&game, Level::Perfect, seed, Limits::NONE, &Instant::now()).unwrap();
        let chosen = game.legal_moves().position(|mv| mv == choice.mv).unwrap();
        assert!(choice.exact);
        assert_eq!(Some(&values[chosen]), values.iter().max(), "{position}");
    }
}

#[test]
fn strong_levels_swap_after_a_greedy_opening() {
    let game = start(Rules::Kalah, 6, 4, true).with_moves("C F").unwrap();
    for level in [Level::Master, Level::Perfect] {
        assert_eq!(choose(&STRONG, &game, level, 1), Some(Move::Swap), "{level}");
    }
}

#[test]
fn levels_are_read_by_name() {
    for level in Level::ALL {
        assert_eq!(format!(" {} ", level.title()).parse(), Ok(level));
    }
    assert!("hard".parse::<Level>().unwrap_err().to_string().contains("beginner, "));
}
