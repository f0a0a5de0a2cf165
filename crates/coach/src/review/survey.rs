use mancala_engine::{Bounds, Choice, Solution};
use mancala_rules::{Game, Move, Pie, Player};

use super::{Judgement, Review};
use crate::{Lead, coach::viewpoint};

/// The positions of a game, and what has been found out about each. Whoever holds it does the
/// solving, best from the last position back, since each proof then helps with the one before.
pub struct Survey {
    stops: Vec<Stop>,
    moves: Vec<Move>,
}

/// One position.
struct Stop {
    game: Game,
    viewpoint: Player,
    lead: Lead,
    best: Option<Choice>,
}

impl Stop {
    fn new(game: &Game) -> Stop {
        let total = i32::from(game.position().total());
        Stop {
            // Once no swap is to come, the moves so far are only weight to copy.
            game: if game.pie() == Pie::Settled { (*game.position()).into() } else { game.clone() },
            viewpoint: viewpoint(game),
            lead: Lead { stones: total % 2, bounds: Bounds { lower: -total, upper: total } },
            best: None,
        }
    }
}

impl Survey {
    /// A survey of a whole game, with nothing known yet.
    pub fn new(game: &Game) -> Survey {
        let start = Game::new(*game.start()).expect("the game began so");
        Survey::onward(start, game.moves())
    }

    /// A survey of legal `moves` that go on from `game`.
    pub(super) fn onward(mut game: Game, moves: &[Move]) -> Survey {
        let mut stops = vec![Stop::new(&game)];
        for &mv in moves {
            game.play(mv).expect("the moves are legal");
            stops.push(Stop::new(&game));
        }
        Survey { stops, moves: moves.to_vec() }
    }

    /// The places of the positions that are not proved yet, the last first.
    pub fn open(&self) -> Vec<usize> {
        (0..self.stops.len()).rev().filter(|&place| !self.is_proved(place)).collect()
    }

    /// The position at a place, to be solved.
    pub fn position(&self, place: usize) -> &Game {
        &self.stops[place].game
    }

    /// Takes note of a solution of the position at a place.
    pub fn learn(&mut self, place: usize, solution: &Solution) {
        let stop = &mut self.stops[place];
        stop.lead = Lead::from(solution.value).within(stop.lead.bounds);
        stop.best = solution.best;
    }

    fn is_proved(&self, place: usize) -> bool {
        let Stop { lead, best, .. } = self.stops[place];
        lead.is_exact() && best.is_none_or(|best| best.exact)
    }

    /// The review, by what is known so far.
    pub fn review(&self) -> Review {
        let last = self.stops.last().expect("a game has a start");
        let mut leads = vec![last.lead.seen(last.viewpoint == Player::First)];
        let mut moves = Vec::new();
        for (stop, &mv) in self.stops.iter().zip(&self.moves).rev() {
            let is_first = stop.viewpoint == Player::First;
            let judged = stop.judge(mv, leads[leads.len() - 1].seen(is_first));
            leads.push(judged.before.seen(is_first));
            moves.push((stop.viewpoint, judged));
        }
        leads.reverse();
        moves.reverse();
        Review { leads, moves }
    }
}

impl Stop {
    /// Judges a move from here that leaves the mover with `after`.
    fn judge(&self, mv: Move, after: Lead) -> Judgement {
        let forced = self.game.legal_moves().count() == 1;
        let best = self.best.unwrap_or(Choice { mv, exact: forced });
        let after = after.within(Bounds { upper: self.lead.bounds.upper, ..after.bounds });
        let mut before = self.lead.within(Bounds { lower: after.bounds.lower, ..self.lead.bounds });
        let is_proved_best = best.mv == mv && best.exact;
        if is_proved_best {
            before = before.within(after.bounds);
        }
        // The later estimate has seen further. Trusting it keeps the engine's own choice from being
        // blamed, and any move from seeming better than the best.
        if best.mv == mv || after.stones > before.stones {
            before = Lead { stones: after.stones, ..before }.within(before.bounds);
        }
        let after = match (is_proved_best, best.mv == mv) {
            (true, _) => before,
            (_, true) => Lead { stones: before.stones, ..after }.within(after.bounds),
            _ => after,
        };
        let is_best = before.stones == after.stones;
        Judgement {
            mv,
            best: if is_best { mv } else { best.mv },
            before,
            after,
            forced,
            exact: is_proved_best
                || (before.is_exact() && after.is_exact() && (is_best || best.exact)),
        }
    }
}
