//! What servers have on disk must open in every later release. Add to these; never change them.

use mancala_api::Player;
use mancala_rooms::{Key, Room, message::OfferKind};

const VERSION_1: &str = r#"{
    "version": 5, "began": 1, "moved": 4, "offered": 5, "round": 1, "stage": "playing",
    "seats": {
        "first": {"key": [4517599999261404022, 2997397781699813529], "name": "Ada", "wins": 0, "acted": 5, "asked": true},
        "second": {"key": [1, 2], "name": "", "wins": 0, "acted": 3, "asked": false}
    },
    "game": {"start": {"rules": "kalah", "pits": 6, "stones": 4, "pie": false}, "moves": ["A", "a", "F"]},
    "clock": {
        "control": {"seconds": 60, "increment": 2},
        "left": {"first": 58000, "second": 60000},
        "motion": {"running": {"player": "second", "since": 7000}}
    },
    "offer": {"kind": "takeback", "by": "first"}
}"#;

#[test]
fn a_room_of_the_first_version_opens_to_its_secret() {
    let room: Room = serde_json::from_str(VERSION_1).unwrap();
    let state = room.state(Key::of("0123456789ABCDEF0123456789abcdef").ok(), 8000);
    assert_eq!((state.you, state.clocks.unwrap().left.second), (Some(Player::First), 59_000));
    assert_eq!((state.game.moves.len(), state.offer.unwrap().kind), (3, OfferKind::Takeback));
}
