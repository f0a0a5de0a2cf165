use std::{fs, path::Path};

use mancala_server::Config;
use rusqlite::Connection;
use serde_json::json;
use tempfile::TempDir;

use crate::{
    client::{VIEW, start_in},
    page::{ADA, BOB, eventually},
};

fn database(folder: &Path) -> Connection {
    Connection::open(folder.join("online.sqlite")).unwrap()
}

#[test]
fn a_game_goes_on_after_a_restart_with_its_clock_waiting() {
    let folder = TempDir::new().unwrap();
    let client = start_in(folder.path(), Config::default());
    let (room, [mut ada, _]) = client.game(&["A", "a"]);
    assert_eq!(ada.room["clocks"]["running"], "first");
    drop(client);
    assert_eq!(ada.next("closed")["message"], "the server is stopping");
    let stored = fs::read(folder.path().join("online.sqlite")).unwrap();
    assert!(!String::from_utf8_lossy(&stored).contains(ADA), "only a hash of the secret is kept");

    let client = start_in(folder.path(), Config::default());
    let held = client.enter(&room, Some(BOB)).room["clocks"].take();
    let mut ada = client.enter(&room, Some(ADA));
    assert_eq!(ada.room["game"]["moves"], json!(["A", "a"]));
    assert!(held["running"].is_null() && ada.room["clocks"]["running"] == "first");
    assert_eq!(ada.play("B")["type"], "done");
}

#[test]
fn a_move_that_cannot_be_saved_is_refused_until_it_can() {
    let folder = TempDir::new().unwrap();
    let client = start_in(folder.path(), Config::default());
    let (_, [mut ada, mut bob]) = client.game(&["A", "a"]);
    let other_program = database(folder.path());
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_eq!(ada.play("B")["refusal"]["code"], "storage");
    assert_eq!(client.create(&[], BOB)["code"], "storage");
    assert_eq!(client.health()["status"], "failing");
    let room = &bob.next("room")["room"];
    assert!(room["game"]["moves"] == json!(["A", "a"]) && room["clocks"]["running"].is_null());

    drop(other_program);
    eventually(|| client.health()["status"] == "ok");
    assert_eq!(ada.play("B")["type"], "done");
}

#[test]
fn a_second_server_in_the_folder_serves_all_else_and_then_takes_over() {
    let folder = TempDir::new().unwrap();
    let first = start_in(folder.path(), Config::default());
    let (room, _) = first.game(&["A"]);
    let second = start_in(folder.path(), Config::default());
    assert_eq!(second.post(&[], VIEW).status, 200);
    let refusal = second.hello(&room, Some(BOB)).next("closed");
    assert!(refusal["message"].as_str().unwrap().contains("another Mancala server"), "{refusal}");

    drop(first);
    eventually(|| second.health()["status"] == "ok");
    assert_eq!(second.enter(&room, Some(BOB)).play("a")["type"], "done");
}

#[test]
fn a_game_is_deleted_after_its_last_day() {
    let folder = TempDir::new().unwrap();
    let client = start_in(folder.path(), Config::default());
    let (playing, _) = client.game(&[]);
    let waiting = client.create(&[], BOB)["room"].take();
    database(folder.path()).execute("UPDATE rooms SET expires = expires - 16", []).unwrap();
    eventually(|| client.health()["games"] == 1);
    assert_eq!(client.hello(&waiting, None).next("closed")["code"], "no-room");
    assert_eq!(client.enter(&playing, None).room["stage"], "playing");
}

#[test]
fn a_file_that_is_not_understood_is_left_as_it_is() {
    let folder = TempDir::new().unwrap();
    let (path, cause) = (folder.path().join("online.sqlite"), || {
        start_in(folder.path(), Config::default()).health()["cause"].to_string()
    });
    database(folder.path()).execute_batch("PRAGMA user_version = 1000").unwrap();
    assert!(cause().contains("later version"));
    fs::write(&path, "a shopping list").unwrap();
    assert!(cause().contains("not a database"), "{}", cause());
    assert_eq!(fs::read_to_string(path).unwrap(), "a shopping list");
}
