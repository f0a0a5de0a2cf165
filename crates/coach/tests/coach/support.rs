use std::{sync::LazyLock, time::Duration};

use mancala_coach::Coach;
use mancala_engine::{Config, Control, Engine};
use mancala_rules::{Game, Layout, Move, Player, Position, Rules, Setup, Side, Start};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

/// A clock that stands still, so that no time limit cuts a proof short.
struct Patient;

impl Control for Patient {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }
}

pub fn coach() -> Coach<'static> {
    static ENGINE: LazyLock<Engine> = LazyLock::new(|| Engine::new(Config::default()).unwrap());
    Coach { engine: &ENGINE, control: &Patient }
}

/// A host that has no time for a proof.
struct Gone;

impl Control for Gone {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }

    fn cancelled(&self) -> bool {
        true
    }
}

pub fn cancelled_coach() -> Coach<'static> {
    Coach { control: &Gone, ..coach() }
}

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(4);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub fn at(position: &str) -> Game {
    Position::parse(position, Rules::Kalah).unwrap().into()
}

pub fn dealt(stones: u16) -> Game {
    Position::start(Rules::Kalah, 6, stones).unwrap().into()
}

/// Games under any rules, with or without the pie rule, that start with `stones` strewn over the
/// pits and go on for up to `moves` random moves.
pub fn games(stones: usize, moves: usize) -> impl Strategy<Value = Game> {
    let strewn = vec((0..2usize, 0..6usize), stones / 2..=stones);
    let start = (select(&Rules::ALL[..]), [0..4u16, 0..4], select(&Side::BOTH[..]), any::<bool>());
    (strewn, start, vec(any::<Index>(), 0..=moves)).prop_map(
        |(strewn, (rules, stores, side, pie), picks)| {
            let mut rows = [vec![0; 6], vec![0; 6]];
            strewn.into_iter().for_each(|(row, pit)| rows[row][pit] += 1);
            let position = Setup { rules, rows, stores, turn: Some(side) }.try_into().unwrap();
            let mut game =
                Game::new(Start { rules, layout: Layout::Given(position), pie }).unwrap();
            for pick in picks {
                let legal: Vec<Move> = game.legal_moves().collect();
                if !legal.is_empty() {
                    game.play(*pick.get(&legal)).unwrap();
                }
            }
            game
        },
    )
}

pub fn after(game: &Game, mv: Move) -> Game {
    let mut next = game.clone();
    next.play(mv).unwrap();
    next
}

pub fn mover(game: &Game) -> Player {
    game.player(game.turn().unwrap())
}

/// A player's final lead with perfect play, by plain alpha-beta.
pub fn true_lead(game: &Game, player: Player) -> i32 {
    search(game, player, -1000, 1000)
}

fn search(game: &Game, player: Player, mut alpha: i32, mut beta: i32) -> i32 {
    if game.turn().is_none() {
        return game.position().lead(game.side(player));
    }
    let is_own = mover(game) == player;
    for mv in game.legal_moves() {
        let lead = search(&after(game, mv), player, alpha, beta);
        (alpha, beta) = if is_own { (alpha.max(lead), beta) } else { (alpha, beta.min(lead)) };
        if alpha >= beta {
            break;
        }
    }
    if is_own { alpha } else { beta }
}
