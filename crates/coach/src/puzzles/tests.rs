use std::collections::HashSet;

use mancala_rules::Side;

use super::*;
use crate::exercise::testing::prove;

#[test]
fn there_are_a_thousand_spread_over_themes_and_difficulties() {
    let count =
        |wanted: &dyn Fn(&Puzzle) -> bool| Puzzle::all().iter().filter(|p| wanted(p)).count();
    assert!(Puzzle::all().len() >= 1000);
    for theme in Theme::ALL {
        assert!(count(&|puzzle| puzzle.theme == theme) >= 50, "{theme:?}");
    }
    for difficulty in Puzzle::DIFFICULTIES {
        assert!(count(&|puzzle| puzzle.difficulty() == difficulty) >= 150, "{difficulty}");
    }
}

#[test]
fn each_is_short_has_its_theme_and_is_like_no_other() {
    let (mut ids, mut asked) = (HashSet::new(), HashSet::new());
    for puzzle in Puzzle::all() {
        let exercise = &puzzle.exercise;
        assert!(ids.insert(puzzle.id()), "{puzzle}");
        assert_eq!(Theme::of(exercise).unwrap().0, puzzle.theme, "{puzzle}");
        assert_eq!((exercise.start.turn(), exercise.start.total()), (Some(Side::South), 48));
        assert_eq!(exercise.solution.last().unwrap().side(), Side::South);
        assert!(exercise.solution.len() <= 9 && exercise.questions().count() <= 6, "{puzzle}");
        for question in exercise.questions() {
            assert!(
                asked.insert(Side::BOTH.map(|s| question.position.row(s).to_vec())),
                "{puzzle}"
            );
        }
    }
}

#[test]
fn in_a_sample_every_step_alone_keeps_the_result() {
    for puzzle in Puzzle::all().iter().step_by(8) {
        let (runners_up, value) = prove(&puzzle.exercise);
        assert_eq!(value, puzzle.value, "{puzzle}");
        assert!(value >= 0 && runners_up.iter().all(|v| v.signum() < value.signum()), "{puzzle}");
    }
}

#[test]
fn an_id_never_changes() {
    let puzzle = Puzzle::read("0,0,0,3,2,1/0,2,0,1,2,1 19-17 s\tFEF\textra-turns\t2\t800").unwrap();
    assert_eq!(puzzle.id(), "395fd0bc");
    let first = &Puzzle::all()[0];
    assert_eq!(Puzzle::with_id(&first.id().to_uppercase()), Some(first));
}

#[test]
fn the_daily_puzzle_does_not_repeat_within_a_year() {
    let year: HashSet<_> = (-100..266).map(|day| Puzzle::daily(day).id()).collect();
    assert_eq!(year.len(), 366);
}

fn attempt(puzzle: &Puzzle, day: i32, solved: bool) -> Attempt {
    Attempt { puzzle: puzzle.id(), rating: puzzle.rating, day, solved }
}

#[test]
fn only_a_first_attempt_moves_the_rating() {
    let even = |solved| Attempt { rating: 800, ..attempt(&Puzzle::all()[0], 0, solved) };
    assert_eq!(Standing::of(&[]).rating(), 800);
    assert_eq!(Standing::of(&[even(true), even(true)]).rating(), 860);
    assert_eq!(Standing::of(&[even(false), even(true)]).rating(), 740);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let days = [(3, true), (4, false), (5, true), (6, true), (6, true)];
    let history = days.map(|(day, solved)| attempt(&Puzzle::all()[0], day, solved));
    let standing = Standing::of(&history);
    assert_eq!([5, 6, 7, 8].map(|today| standing.streak(today)), [1, 2, 2, 0]);
}

#[test]
fn the_next_puzzles_find_a_players_level_and_do_not_repeat() {
    let mut history = Vec::new();
    for seed in 0..60 {
        let puzzle = Standing::of(&history).next(None, seed);
        assert!(history.iter().all(|earlier| earlier.puzzle != puzzle.id()));
        history.push(attempt(puzzle, 0, puzzle.rating < 1500));
    }
    assert!((1400..1600).contains(&Standing::of(&history).rating()));

    let all: Vec<_> = Puzzle::all().iter().map(|puzzle| attempt(puzzle, 0, true)).collect();
    assert_eq!(Standing::of(&all).next(Some(Theme::Lap), 7).theme, Theme::Lap);
}
