//! What players may do, and what comes of it.

use std::mem;

use mancala_api::Player;
use mancala_rules::{self as rules, Game, Move, Outcome};

use super::Room;
use crate::{
    Key, Moment,
    message::{
        Act, Offer, OfferKind, Refusal,
        RefusalCode::{BadRequest, NotAllowed, Stale},
        Stage,
    },
    seat::{Seat, read_name},
};

impl Room {
    /// The room after an act by the holder of `key`, who had seen version `after`.
    pub(crate) fn act(
        &self,
        key: Option<Key>,
        after: u32,
        act: &Act,
        now: Moment,
    ) -> Result<Room, Refusal> {
        let mut next = Room { version: self.version + 1, ..self.clone() };
        let player = match (self.player(key), act) {
            (None, Act::Sit { name }) => next.sit(key, name)?,
            (None, _) => return Err(NotAllowed.because("spectators only watch")),
            (Some(player), _) if self.is_stale(player, after, act) => {
                return Err(Stale.because("the game has moved on"));
            }
            (Some(player), _) => next.apply(player, act, now).map(|()| player)?,
        };
        let player = if next.round == self.round { player } else { other(player) };
        next.seat(player).acted = next.version;
        Ok(next)
    }

    /// An act may cross with the opponent's, unless that changed what it concerns.
    fn is_stale(&self, player: Player, after: u32, act: &Act) -> bool {
        let concerns = match act {
            Act::Sit { .. } => return true,
            Act::Rename { .. } => 0,
            Act::Move { .. } | Act::Offer { kind: OfferKind::Rematch } => self.moved,
            Act::Resign | Act::Offer { .. } if self.stage == Stage::Playing => self.began,
            Act::Resign | Act::Offer { .. } => self.moved,
            Act::Accept | Act::Decline if self.offer.is_some() => self.offered,
            Act::Accept | Act::Decline => self.version,
        };
        let acted = self.seats[player].as_ref().map_or(0, |seat| seat.acted);
        !(concerns.max(acted)..=self.version).contains(&after)
    }

    fn sit(&mut self, key: Option<Key>, name: &str) -> Result<Player, Refusal> {
        let key = key.ok_or_else(|| BadRequest.because("a seat needs a secret"))?;
        match self.stage {
            Stage::Waiting => {}
            Stage::Cancelled => return Err(NotAllowed.because("the game was cancelled")),
            _ => return Err(NotAllowed.because("somebody else has taken the seat")),
        }
        let free = if self.seats.first.is_none() { Player::First } else { Player::Second };
        self.seats[free] = Some(Seat::new(key, name)?);
        self.begin();
        Ok(free)
    }

    fn apply(&mut self, player: Player, act: &Act, now: Moment) -> Result<(), Refusal> {
        let asked = self.offer.filter(|offer| offer.by != player).map(|offer| offer.kind);
        match (act, asked) {
            (Act::Rename { name }, _) => self.seat(player).name = read_name(name)?,
            (Act::Move { mv }, _) => self.play(player, mv, now)?,
            (Act::Resign, _) if self.stage == Stage::Waiting => self.end(Stage::Cancelled, now),
            (Act::Resign, _) if self.stage == Stage::Playing => {
                self.forfeit(player, Stage::Resigned, now);
            }
            (Act::Accept, Some(OfferKind::Takeback)) => self.take_back(other(player), now),
            (Act::Accept | Act::Offer { kind: OfferKind::Rematch }, Some(OfferKind::Rematch)) => {
                self.rematch();
            }
            (&Act::Offer { kind }, _) if self.may_offer(player) == Some(kind) => {
                (self.offer, self.offered) = (Some(Offer { kind, by: player }), self.version);
                self.seat(player).asked = true;
            }
            (Act::Decline, _) if self.offer.is_some() => self.offer = None,
            (Act::Accept | Act::Decline, _) => {
                return Err(NotAllowed.because("nothing is on offer"));
            }
            (Act::Offer { .. }, _) => return Err(NotAllowed.because("you cannot ask for that now")),
            (Act::Resign | Act::Sit { .. }, _) => {
                return Err(NotAllowed.because("the game is over"));
            }
        }
        Ok(())
    }

    pub(super) fn may_offer(&self, player: Player) -> Option<OfferKind> {
        match self.stage {
            Stage::Waiting | Stage::Cancelled => None,
            Stage::Playing => {
                let asked = self.offer.is_some() || self.seats[player].as_ref()?.asked;
                let has_moved = self.game.turns().iter().any(|turn| turn.player == player.into());
                (!asked && has_moved).then_some(OfferKind::Takeback)
            }
            _ => self.offer.is_none_or(|offer| offer.by != player).then_some(OfferKind::Rematch),
        }
    }

    fn play(&mut self, player: Player, mv: &str, now: Moment) -> Result<(), Refusal> {
        if self.to_move() != Some(player) {
            return Err(NotAllowed.because(match self.stage {
                Stage::Waiting => "nobody has joined yet",
                Stage::Playing => "it is not your turn",
                _ => "the game is over",
            }));
        }
        let mv = mv.parse::<Move>().map_err(|cause| BadRequest.because(cause))?;
        self.game.play(mv).map_err(|cause| NotAllowed.because(cause))?;
        if self.game.result().is_some() {
            self.end(Stage::PlayedOut, now);
        } else {
            self.press_clock(now);
            self.note_move();
        }
        Ok(())
    }

    fn take_back(&mut self, asker: Player, now: Moment) {
        while self.game.undo().is_some() && self.to_move() != Some(asker) {}
        self.run_clock(now);
        self.note_move();
    }

    fn rematch(&mut self) {
        mem::swap(&mut self.seats.first, &mut self.seats.second);
        self.round += 1;
        self.game = Game::new(*self.game.start()).expect("the last game began so");
        if let Some(clock) = &mut self.clock {
            clock.reset();
        }
        self.begin();
    }

    fn begin(&mut self) {
        (self.stage, self.began) = (Stage::Playing, self.version);
        self.note_move();
    }

    pub(super) fn forfeit(&mut self, loser: Player, stage: Stage, now: Moment) {
        self.game.declare(Outcome::Win(other(loser).into())).expect("the game was on");
        self.end(stage, now);
    }

    fn end(&mut self, stage: Stage, now: Moment) {
        self.stage = stage;
        if let Some(Outcome::Win(winner)) = self.game.result() {
            self.seat(winner.into()).wins += 1;
        }
        self.run_clock(now);
        self.note_move();
    }

    /// Whatever was asked or sent about the old position lapses.
    fn note_move(&mut self) {
        (self.moved, self.offer) = (self.version, None);
        for seat in self.seats.first.iter_mut().chain(&mut self.seats.second) {
            seat.asked = false;
        }
    }

    fn seat(&mut self, player: Player) -> &mut Seat {
        self.seats[player].as_mut().expect("a player has a seat")
    }
}

fn other(player: Player) -> Player {
    (!rules::Player::from(player)).into()
}
