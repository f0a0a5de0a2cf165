//! `perfect` against the peer at six stones, where neither can see to the end.

use std::time::Duration;

use anyhow::{Context, bail};
use mancala_arena::{Computer, Contestant, Fault, Match, Played, Score, Table, openings};
use mancala_engine::{Config, Engine, Level, Limits};
use mancala_rules::{Game, Move, Position, Rules};
use rayon::prelude::*;

use super::{Bench, Peer, peer::Player, row};

const STONES: u16 = 6;
const TIME: Duration = Duration::from_millis(100);
const OPENINGS: usize = 100;
const OPENING_MOVES: usize = 3;

impl Contestant for Player {
    fn choose(&mut self, game: &Game, _: &mut Table) -> Result<Move, Fault> {
        let pit = Player::choose(self, game.position());
        pit.map(Move::Sow).map_err(|cause| Fault::Gone(format!("{cause:#}")))
    }
}

pub fn run(bench: &Bench) -> anyhow::Result<()> {
    let Some(peer) = &bench.peer else { return Ok(()) };
    let start = Game::from(Position::start(Rules::Kalah, 6, STONES)?);
    let openings: Vec<Game> = openings(&start, OPENING_MOVES, bench.seed).take(OPENINGS).collect();

    // Each side's games run on one core, with an engine and a peer of their own.
    let players = [peer.player(STONES, TIME)?, peer.player(STONES, TIME)?];
    let series = |(side, mut player): (u64, Player)| -> anyhow::Result<Vec<Played>> {
        let engine = Engine::new(Config { threads: 1, table_bytes: 64 << 20, book: false })?;
        rayon::ThreadPoolBuilder::new()
            .num_threads(1)
            .build()?
            .install(|| engine.endgames(Rules::Kalah).build(Peer::WARM_STONES))?;
        let limits = Limits { time: Some(TIME), nodes: None };
        let mut perfect = Computer { engine: &engine, level: Level::Perfect, limits };
        let play = |opening| Match::new(0).play(side, opening, [&mut perfect, &mut player]);
        let games: Vec<Played> = openings.iter().map(play).collect();
        // A peer that fails has not been beaten.
        if let Some(lapse) = games.iter().find_map(|played| played.lapse.as_ref()) {
            bail!("the peer {}", lapse.fault);
        }
        player.finish().map(|()| games)
    };
    let sides = [0, 1].into_par_iter().zip(players).map(series).collect::<Result<Vec<_>, _>>()?;

    let mut score = Score::default();
    sides[0].iter().zip(&sides[1]).for_each(|pair| score.add(pair.into()));
    let (share, [lost, drawn, won]) = (100.0 * score.share().context("no games")?, score.games);
    let [ours, theirs]: [Duration; 2] =
        [0, 1].map(|who| sides.iter().flatten().map(|played| played.thinking[who]).sum());
    row(
        &format!("{} games against the peer, {STONES} stones, {TIME:?} a move", score.count()),
        format!(
            "{share:.1}%: {won} won, {drawn} drawn, {lost} lost; thinking {ours:.0?} against {theirs:.0?}"
        ),
    );
    Ok(())
}
