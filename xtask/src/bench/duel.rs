//! `perfect` against the peer at six stones, where neither can see to the end.

use std::time::{Duration, Instant};

use mancala_engine::{Config, Engine, Level, Limits};
use mancala_rules::{Game, Move, Position, Rules, Side};
use rand::{SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use super::{Bench, Peer, peer::Player, row};

const STONES: u16 = 6;
const TIME: Duration = Duration::from_millis(100);
const OPENINGS: usize = 100;
const OPENING_MOVES: usize = 3;

/// One game, from our side.
struct Played {
    lead: i32,
    our_time: Duration,
    their_time: Duration,
}

pub fn run(bench: &Bench) -> anyhow::Result<()> {
    let Some(peer) = &bench.peer else { return Ok(()) };
    let mut rng = ChaCha8Rng::seed_from_u64(bench.seed);
    let start = Position::start(Rules::Kalah, 6, STONES)?;
    let mut opening = || {
        (0..OPENING_MOVES).fold(start, |p, _| p.successors().choose(&mut rng).expect("a move").1)
    };
    let openings: Vec<Position> = (0..OPENINGS).map(|_| opening()).collect();

    // Each side's games run on one core, with an engine and a peer of their own.
    let players = [peer.player(STONES, TIME)?, peer.player(STONES, TIME)?];
    let series = |(side, mut player): (Side, Player)| {
        let engine = Engine::new(Config { threads: 1, table_bytes: 64 << 20, book: false })?;
        rayon::ThreadPoolBuilder::new()
            .num_threads(1)
            .build()?
            .install(|| engine.endgames(Rules::Kalah).build(Peer::WARM_STONES))?;
        let results: anyhow::Result<Vec<_>> =
            openings.iter().map(|&opening| play(&engine, &mut player, opening, side)).collect();
        player.finish().and(results)
    };
    let results =
        Side::BOTH.into_par_iter().zip(players).map(series).collect::<anyhow::Result<Vec<_>>>()?;
    let results: Vec<Played> = results.into_iter().flatten().collect();

    let [won, drawn, lost] =
        [1, 0, -1].map(|sign| results.iter().filter(|game| game.lead.signum() == sign).count());
    let score = (2 * won + drawn) as f64 * 50.0 / results.len() as f64;
    let ours: Duration = results.iter().map(|game| game.our_time).sum();
    let theirs: Duration = results.iter().map(|game| game.their_time).sum();
    row(
        &format!("{} games against the peer, {STONES} stones, {TIME:?} a move", results.len()),
        format!(
            "{score:.1}%: {won} won, {drawn} drawn, {lost} lost; thinking {ours:.0?} against {theirs:.0?}"
        ),
    );
    Ok(())
}

fn play(engine: &Engine, peer: &mut Player, opening: Position, us: Side) -> anyhow::Result<Played> {
    let mut game = Game::from(opening);
    let (mut our_time, mut their_time) = (Duration::ZERO, Duration::ZERO);
    while let Some(side) = game.turn() {
        let began = Instant::now();
        let (mv, clock) = if side == us {
            let limits = Limits { time: Some(TIME), nodes: None };
            (
                engine.choose(&game, Level::Perfect, 0, limits, &began).expect("a move").mv,
                &mut our_time,
            )
        } else {
            (Move::Sow(peer.choose(game.position())?), &mut their_time)
        };
        *clock += began.elapsed();
        game.play(mv)?;
    }
    Ok(Played { lead: game.position().lead(us), our_time, their_time })
}
