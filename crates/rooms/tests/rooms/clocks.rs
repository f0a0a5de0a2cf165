use mancala_api::{Outcome, Player};
use mancala_rooms::{
    GRACE,
    message::{Act, RefusalCode, Stage, TimeControl},
};

use crate::support::*;

const MINUTE: Option<TimeControl> = Some(TimeControl { seconds: 60, increment: 2 });

fn clocks(scene: &Scene, visitor: u64) -> (u32, u32, Option<Player>) {
    let clocks = scene.room(visitor).clocks.unwrap();
    (clocks.left.first, clocks.left.second, clocks.running)
}

#[test]
fn first_turns_are_free_and_a_whole_turn_earns_one_increment() {
    let mut scene = Scene::playing(MINUTE, "");
    for pit in ["A", "c", "f"] {
        scene.wait(100_000);
        scene.play(pit);
    }
    assert_eq!(clocks(&scene, HOST), (60_000, 60_000, Some(Player::First)));

    let mut scene = Scene::playing(MINUTE, "Fe");
    scene.wait(5000);
    scene.play("B");
    assert_eq!(clocks(&scene, HOST), (55_000, 60_000, Some(Player::First)));
    scene.wait(1000);
    scene.play("A");
    assert_eq!(clocks(&scene, HOST), (56_000, 60_000, Some(Player::Second)));
}

#[test]
fn time_runs_out_to_the_millisecond_even_in_an_empty_room() {
    let mut scene = Scene::playing(MINUTE, "Aa");
    scene.wait(59_999);
    scene.play("F");
    scene.hall.leave(HOST);
    scene.hall.leave(GUEST);
    scene.wait(60_000);
    scene.crash();
    scene.enter(GUEST);
    let room = scene.room(GUEST);
    assert_eq!((room.stage, room.game.declared), (Stage::TimedOut, Some(Outcome::First)));
    assert_eq!(clocks(&scene, GUEST), (2001, 0, None));

    scene.enter(HOST);
    scene.act(GUEST, REMATCH).and(scene.act(HOST, Act::Accept)).unwrap();
    assert_eq!(clocks(&scene, GUEST), (60_000, 60_000, None));
}

#[test]
fn a_takeback_hands_over_the_clock() {
    let mut scene = Scene::playing(MINUTE, "AaF");
    scene.act(HOST, TAKEBACK).unwrap();
    scene.wait(3000);
    scene.act(GUEST, Act::Accept).unwrap();
    assert_eq!(clocks(&scene, HOST), (62_000, 57_000, Some(Player::First)));
}

#[test]
fn crashes_cost_no_time_and_give_back_under_a_second() {
    let mut scene = Scene::playing(MINUTE, "Aa");
    scene.wait(10_900);
    for _ in 0..3 {
        scene.crash();
        scene.enter(GUEST);
        scene.wait(GRACE - 1);
        assert_eq!(clocks(&scene, GUEST), (50_000, 60_000, None));
    }
    scene.enter(HOST);
    assert_eq!(clocks(&scene, GUEST), (50_000, 60_000, Some(Player::First)));
}

#[test]
fn a_player_who_stays_away_after_a_crash_still_loses() {
    let mut scene = Scene::playing(MINUTE, "Aa");
    scene.crash();
    scene.enter(GUEST);
    scene.wait(GRACE);
    assert_eq!(clocks(&scene, GUEST), (60_000, 60_000, Some(Player::First)));
    scene.wait(60_000);
    assert_eq!(scene.room(GUEST).stage, Stage::TimedOut);
}

#[test]
fn a_full_disk_refuses_the_move_and_stops_the_clock() {
    let mut scene = Scene::playing(MINUTE, "Aa");
    scene.wait(10_000);
    scene.disk.0.borrow_mut().is_full = true;
    assert_eq!(scene.act(HOST, mv("F")), Err(RefusalCode::Storage));
    scene.wait(10 * GRACE);
    assert_eq!(scene.room(GUEST).game.moves, ["A", "a"]);
    assert_eq!(clocks(&scene, GUEST), (50_000, 60_000, None));

    scene.disk.0.borrow_mut().is_full = false;
    scene.wait(1001);
    assert_eq!(clocks(&scene, GUEST), (50_000, 60_000, Some(Player::First)));
    scene.play("F");
}
