//! The solver as its users call it.

use std::{ops::ControlFlow, sync::mpsc};

use mancala_solver::{
    Error, Level, Limits, Scope, Settings, Solution, Solver, Status,
    rules::{Game, Position, Rules},
};

fn settings() -> Settings {
    Settings { threads: 3, book: false, home: None, ..Settings::default() }
}

fn start(rules: Rules, pits: usize, stones: u16) -> Game {
    Position::start(rules, pits, stones).unwrap().into()
}

/// Every position of a game between weak players, the last one included.
fn positions_of(mut game: Game, seed: u64) -> Vec<Game> {
    let (mut solver, mut games) = (Solver::new(settings()).unwrap(), vec![game.clone()]);
    while let Some(choice) = solver.choose(&game, Level::Easy, seed, Limits::NONE).unwrap() {
        game.play(choice.mv).unwrap();
        games.push(game.clone());
    }
    games
}

#[test]
fn a_batch_gives_what_a_loop_gives() {
    let starts = Rules::ALL.into_iter().flat_map(|rules| [start(rules, 6, 3), start(rules, 4, 3)]);
    let games: Vec<Game> =
        starts.zip(0..).flat_map(|(game, seed)| positions_of(game, seed)).collect();
    let [mut batch, mut single] = [(); 2].map(|()| Solver::new(settings()).unwrap());
    let solutions = batch.solve_all(&games, Scope::AllMoves, Limits::NONE).unwrap();
    assert_eq!(solutions.len(), games.len());
    for (game, solution) in games.iter().zip(solutions) {
        let Solution { value, moves, .. } =
            single.solve(game, Scope::AllMoves, Limits::NONE).unwrap();
        assert!(solution.is_exact());
        assert_eq!((solution.value, solution.moves), (value, moves), "{:?}", game.position());
    }
    assert_eq!(batch.solve_all(&[], Scope::Best, Limits::NONE).unwrap(), []);
}

#[test]
fn a_hard_game_in_a_batch_is_finished_within_its_limit() {
    let games = [start(Rules::Kalah, 6, 1), start(Rules::Kalah, 6, 8), start(Rules::Kalah, 6, 2)];
    let limits = Limits { nodes: Some(2_500_000), time: None };
    let mut solver = Solver::new(Settings { endgames: Some(10), ..settings() }).unwrap();
    let solutions = solver.solve_all(&games, Scope::Best, limits).unwrap();
    assert_eq!(solutions.iter().map(Solution::is_exact).collect::<Vec<_>>(), [true, false, true]);
    assert!((2_000_000..2_600_000).contains(&solutions[1].nodes), "{}", solutions[1].nodes);
}

#[test]
fn a_stopped_batch_leaves_the_solver_fit_for_use() {
    let (tell, told) = mpsc::channel();
    let observer = move |status: &Status| {
        if status.solved == 1 && tell.send(()).is_ok() {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    };
    let mut solver = Solver::new(settings()).unwrap().with_observer(observer);
    let games = [start(Rules::Kalah, 6, 3), start(Rules::Kalah, 6, 9)];
    assert!(matches!(solver.solve_all(&games, Scope::Best, Limits::NONE), Err(Error::Stopped)));
    assert_eq!(told.try_iter().count(), 1);
    let solution = solver.solve(&games[0], Scope::Best, Limits::NONE).unwrap();
    assert_eq!(solution.value.exact(), Some(2));
}

#[test]
fn tables_grow_only_for_the_rules_in_use() {
    let mut solver = Solver::new(settings()).unwrap();
    for game in [start(Rules::Kalah, 6, 4), start(Rules::Avalanche, 6, 2)] {
        solver.solve(&game, Scope::Best, Limits::NONE).unwrap();
    }
    let [kalah, empty_capture, avalanche] =
        Rules::ALL.map(|r| solver.engine().endgames(r).stones());
    assert!(kalah > 12);
    assert_eq!((empty_capture, avalanche), (0, 12));
}

#[test]
fn settings_that_cannot_be_met_are_refused() {
    let refusal = |stones| Solver::new(Settings { endgames: Some(stones), ..settings() }).err();
    assert!(matches!(refusal(49), Some(Error::TooManyStones(49))));
    assert!(matches!(refusal(48), Some(Error::NoRoom { stones: 48, .. })));
}
