use super::Room;
use crate::{
    Key, Moment,
    message::{ByPlayer, Listing, RoomState, SeatState},
};

impl Room {
    /// The room as the holder of `key` sees it.
    pub fn state(&self, key: Option<Key>, now: Moment) -> RoomState {
        let you = self.player(key);
        RoomState {
            version: self.version,
            round: self.round,
            you,
            seats: ByPlayer::new(|player| {
                let seat = self.seats[player].as_ref()?;
                Some(SeatState { name: seat.name.clone(), wins: seat.wins })
            }),
            stage: self.stage,
            game: (&self.game).into(),
            clocks: self.clock.map(|clock| clock.read(now)),
            offer: self.offer,
            may_offer: you.and_then(|player| self.may_offer(player)),
        }
    }

    /// The room in a list of the games that the holder of `key` has.
    pub fn listing(&self, key: Option<Key>, now: Moment) -> Listing {
        Listing {
            room: self.state(key, now),
            board: self.game.position().into(),
            to_move: self.to_move(),
            result: self.game.result().map(Into::into),
        }
    }
}
