use mancala_api::{Outcome, Player, Start};
use mancala_rooms::{
    MAX_SPECTATORS, MAX_TABS, Room, RoomId,
    message::{Act, RefusalCode::*, Stage, TimeControl},
};

use crate::support::*;

#[test]
fn only_sitting_takes_the_seat_and_only_once() {
    let mut scene = Scene::waiting(Start::default(), None);
    assert_eq!((scene.room(GUEST).you, scene.room(GUEST).stage), (None, Stage::Waiting));
    assert_eq!(scene.act(HOST, mv("A")), Err(NotAllowed));
    assert_eq!(scene.act(HOST, sit()), Err(Stale));

    scene.enter(2);
    [GUEST, 2, GUEST].iter().for_each(|&visitor| scene.hall.act(visitor, 0, &sit()));
    assert_eq!(scene.commit(), [Ok(()), Err(NotAllowed), Err(Stale)]);
    assert_eq!([scene.room(GUEST).you, scene.room(2).you], [Some(Player::Second), None]);
    assert_eq!(scene.act(2, Act::Resign), Err(NotAllowed));
}

#[test]
fn a_game_is_cancelled_only_while_nobody_has_come() {
    let mut scene = Scene::waiting(Start::default(), None);
    scene.act(HOST, Act::Resign).unwrap();
    assert_eq!(
        (scene.room(GUEST).stage, scene.act(GUEST, sit())),
        (Stage::Cancelled, Err(NotAllowed))
    );
    assert_eq!(Scene::playing(None, "").act_after(HOST, 0, Act::Resign), Err(Stale));
}

#[test]
fn the_rules_are_kept() {
    let mut scene = Scene::playing(None, "C");
    for (visitor, text, code) in [
        (GUEST, "a", NotAllowed),
        (HOST, "a", NotAllowed),
        (HOST, "C", NotAllowed),
        (HOST, "swap", NotAllowed),
        (HOST, "?", BadRequest),
    ] {
        assert_eq!(scene.act(visitor, mv(text)), Err(code), "{text}");
    }
    assert_eq!(scene.room(HOST).game.moves, ["C"]);
}

#[test]
fn a_repeated_move_is_stale_even_where_it_is_legal() {
    let position = Some("0,0,0,1,2,1/1,1,1,1,1,1 0-0 s".into());
    let mut scene = Scene::waiting(Start { position, ..Start::default() }, None);
    scene.act(GUEST, sit()).unwrap();
    scene.play("FE");
    assert_eq!(scene.act_after(HOST, 1, mv("F")), Err(Stale));
    assert_eq!(scene.act(HOST, mv("F")), Ok(()));
}

#[test]
fn after_a_swap_the_players_keep_their_seats() {
    let mut scene = Scene::waiting(Start { pie: Some(true), ..Start::default() }, None);
    for (visitor, act) in [(GUEST, sit()), (HOST, mv("A")), (GUEST, mv("swap")), (HOST, mv("a"))] {
        scene.act(visitor, act).unwrap();
    }
    scene.act(GUEST, Act::Resign).unwrap();
    assert_eq!(scene.room(HOST).game.declared, Some(Outcome::First));
}

#[test]
fn a_takeback_needs_consent_and_goes_back_to_the_askers_move() {
    let mut scene = Scene::playing(None, "CF");
    assert_eq!(scene.act(GUEST, TAKEBACK), Err(NotAllowed), "the guest has not moved");
    scene.act(HOST, TAKEBACK).unwrap();
    assert_eq!(scene.act(HOST, Act::Accept), Err(NotAllowed));
    scene.act(GUEST, Act::Decline).unwrap();
    assert_eq!(scene.act(HOST, TAKEBACK), Err(NotAllowed), "once in a position");

    scene.play("b");
    scene.act(HOST, TAKEBACK).unwrap();
    scene.play("a");
    assert_eq!(scene.room(HOST).offer, None);
    scene.act(HOST, TAKEBACK).unwrap();
    scene.act(GUEST, Act::Accept).unwrap();
    assert_eq!(scene.room(HOST).game.moves, ["C"]);
    assert_eq!(scene.act_after(HOST, 2, mv("F")), Err(Stale), "the move is not played by its echo");
}

#[test]
fn a_move_may_cross_with_an_offer_and_a_resignation_with_a_move() {
    let mut scene = Scene::playing(None, "A");
    scene.act(HOST, TAKEBACK).unwrap();
    assert_eq!(scene.act_after(GUEST, 2, mv("a")), Ok(()));
    assert_eq!(scene.act_after(HOST, 3, Act::Resign), Ok(()));
}

#[test]
fn a_rematch_swaps_the_sides_and_keeps_the_score() {
    let mut scene = Scene::playing(None, "A");
    assert_eq!(scene.act(HOST, REMATCH), Err(NotAllowed));
    scene.act(GUEST, Act::Resign).unwrap();
    assert_eq!([HOST, GUEST].map(|visitor| scene.act_after(visitor, 3, REMATCH)), [Ok(()); 2]);

    let room = scene.room(HOST);
    assert_eq!((room.round, room.you, room.game.moves.len()), (2, Some(Player::Second), 0));
    assert_eq!(room.seats.second.as_ref().map(|seat| (&*seat.name, seat.wins)), Some(("Ada", 1)));
    assert_eq!(scene.act_after(GUEST, 2, Act::Resign), Err(Stale));
    assert_eq!(scene.act(GUEST, mv("A")), Ok(()));
}

#[test]
fn presence_counts_seats_and_spectators_up_to_their_limits() {
    let mut scene = Scene::playing(None, "");
    scene.hall.leave(GUEST);
    (0..=MAX_SPECTATORS as u64)
        .for_each(|number| scene.hall.enter(100 + number, scene.id.clone(), None));
    scene.commit();
    let presence = scene.seen[&HOST].1;
    assert!(presence.players.first && !presence.players.second);
    assert_eq!(presence.spectators, MAX_SPECTATORS);

    (0..MAX_TABS as u64)
        .for_each(|tab| scene.hall.enter(10 + tab, scene.id.clone(), Some(key(HOST))));
    scene.hall.enter(2, RoomId::from("nowhere"), None);
    scene.enter(GUEST);
    assert_eq!(scene.closed, [(100 + MAX_SPECTATORS as u64, Busy), (HOST, Busy), (2, NoRoom)]);
    assert!(scene.seen[&GUEST].1.players.second);
}

#[test]
fn a_name_is_one_line_of_text() {
    let mut scene = Scene::playing(None, "");
    for (typed, kept) in
        [(" <b>Zoë</b>\r\n 李\0", "<b>Zoë</b> 李"), ("\u{202e}abc", "abc"), ("👩‍🚀", "👩‍🚀")]
    {
        scene.act(GUEST, Act::Rename { name: typed.into() }).unwrap();
        assert_eq!(scene.room(HOST).seats.second.as_ref().unwrap().name, kept);
    }
    let mut rename = |length| scene.act(GUEST, Act::Rename { name: "é".repeat(length) });
    assert_eq!([rename(30), rename(31)], [Ok(()), Err(BadRequest)]);
}

#[test]
fn an_impossible_room_names_its_fault() {
    let clock = |seconds, increment| Some(TimeControl { seconds, increment });
    for (start, clock, cause) in [
        (r#"{"stones": 0}"#, None, "stone"),
        (r#"{"stones": 34}"#, None, "at most 400"),
        (r#"{"position": "0,0/1,1 0-0 s"}"#, None, "over"),
        ("{}", clock(0, 5), "a clock has"),
        ("{}", clock(u32::MAX, 0), "a clock has"),
        ("{}", clock(60, 181), "a clock has"),
    ] {
        let room =
            Room::new(key(0), "", Player::First, serde_json::from_str(start).unwrap(), clock);
        assert!(room.unwrap_err().message.contains(cause), "{start} {clock:?}");
    }
}
