//! Judges the moves of a game with a solver, whose tables grow as the game demands.

use mancala_coach::{Review, Survey};
use mancala_engine::{Limits, Scope};
use mancala_rules::Game;
use mancala_solver::{Error, Solver};

/// Solves what is still open, but for the first `skipped` moves. The `limits` are for each position.
pub fn review(
    solver: &mut Solver,
    mut survey: Survey,
    skipped: usize,
    limits: Limits,
) -> Result<Review, Error> {
    for place in survey.open().into_iter().filter(|&place| place >= skipped) {
        survey.learn(place, &solver.solve(survey.position(place), Scope::Best, limits)?);
    }
    Ok(survey.review())
}

/// Proves games with a position on each core. The emptiest go first, since they help with the rest.
pub fn prove_together(solver: &mut Solver, mut surveys: Vec<&mut Survey>) -> Result<(), Error> {
    let places = |game: usize| surveys[game].open().into_iter().map(move |place| (game, place));
    let mut open: Vec<_> = (0..surveys.len()).flat_map(places).collect();
    let at = |&(game, place): &(usize, usize)| surveys[game].position(place);
    open.sort_by_key(|stop| at(stop).position().in_play());
    let positions: Vec<Game> = open.iter().map(at).cloned().collect();
    let solutions = solver.solve_all(&positions, Scope::Best, Limits::NONE)?;
    for ((game, place), solution) in open.into_iter().zip(solutions) {
        surveys[game].learn(place, &solution);
    }
    Ok(())
}
