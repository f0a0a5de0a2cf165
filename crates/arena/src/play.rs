use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use mancala_kgp::majority;
use mancala_rules::{Game, Outcome, Player};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::{Contestant, Fault, Table};

/// What the games of a match have in common.
#[derive(Clone, Debug)]
pub struct Match {
    /// The seed of game 0. Each later game has the next.
    pub seed: u64,
    /// Setting it leaves the game in progress unfinished.
    pub stop: Arc<AtomicBool>,
}

/// A game of a match. The contestants are numbered 0 and 1, whichever sides they had.
#[derive(Clone, Debug)]
pub struct Played {
    /// Its place in the match, from 0.
    pub number: u64,
    /// It has no result only if the match was stopped.
    pub game: Game,
    /// How many of its moves were given.
    pub opening: usize,
    /// What cut it short.
    pub lapse: Option<Lapse>,
    /// The time that each contestant took.
    pub thinking: [Duration; 2],
}

/// A contestant's failure to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lapse {
    /// Who failed.
    pub contestant: usize,
    /// How.
    pub fault: Fault,
    /// Whether it decided the game. It does not once a store holds a majority: a bot that is made
    /// for tournaments has never been asked to play on from there.
    pub is_forfeit: bool,
}

impl Match {
    /// A match that nothing has stopped.
    pub fn new(seed: u64) -> Match {
        Match { seed, stop: Arc::default() }
    }

    /// Plays one game on from `opening`. Contestant 0 is the first player if `number` is even.
    pub fn play(
        &self,
        number: u64,
        opening: &Game,
        contestants: [&mut dyn Contestant; 2],
    ) -> Played {
        let seed = self.seed.wrapping_add(number);
        let mut table = Table { seed, stop: &self.stop, dice: ChaCha8Rng::seed_from_u64(seed) };
        let mut played = Played {
            number,
            game: opening.clone(),
            opening: opening.moves().len(),
            lapse: None,
            thinking: [Duration::ZERO; 2],
        };
        while let Some(side) = played.game.turn() {
            let (mover, began) = (played.contestant(played.game.player(side)), Instant::now());
            let choice = contestants[mover].choose(&played.game, &mut table);
            played.thinking[mover] += began.elapsed();
            if self.stop.load(Relaxed) {
                break;
            }
            let play = |mv| played.game.play(mv).map_err(|why| Fault::Illegal(why.to_string()));
            if let Err(fault) = choice.and_then(play) {
                played.cut_short(mover, fault);
            }
        }
        played
    }
}

impl Played {
    /// The player that a contestant was.
    pub fn player(&self, contestant: usize) -> Player {
        if self.number % 2 == contestant as u64 { Player::First } else { Player::Second }
    }

    /// The contestant that a player was.
    pub fn contestant(&self, player: Player) -> usize {
        usize::from(self.player(1) == player)
    }

    /// Contestant 0's result, if there is one: 2 for a win, 1 for a draw and 0 for a loss.
    pub fn half_points(&self) -> Option<usize> {
        self.game.result().map(|outcome| match outcome {
            Outcome::Win(winner) => 2 * usize::from(winner == self.player(0)),
            Outcome::Draw => 1,
        })
    }

    fn cut_short(&mut self, contestant: usize, fault: Fault) {
        let decided = majority(self.game.position()).map(|side| self.game.player(side));
        let winner = decided.unwrap_or(!self.player(contestant));
        self.game.declare(Outcome::Win(winner)).expect("somebody was to move");
        self.lapse = Some(Lapse { contestant, fault, is_forfeit: decided.is_none() });
    }
}
