use mancala_server::Config;
use serde_json::json;

use crate::{
    client::start,
    page::{ADA, BOB},
};

#[test]
fn two_play_while_a_third_watches() {
    let client = start(Config::default());
    let (room, [mut ada, mut bob]) = client.game(&["C"]);
    let mut watcher = client.enter(&room, Some(&"c".repeat(32)));
    let presence =
        json!({"type": "presence", "players": {"first": true, "second": true}, "spectators": 1});
    assert_eq!(watcher.next("presence"), presence);
    assert_eq!(watcher.act(2, json!({"type": "sit", "name": ""}))["type"], "refused");
    assert_eq!(watcher.play("F")["refusal"]["code"], "not-allowed");

    // After the extra turn F is legal as a second move, and as a repeat of it A would be too.
    assert_eq!(ada.act(1, json!({"type": "move", "move": "A"}))["refusal"]["code"], "stale");
    assert_eq!(ada.play("F")["type"], "done");
    for page in [&mut bob, &mut watcher] {
        let update = page.next("room");
        assert_eq!(update["room"]["game"]["moves"], json!(["C", "F"]));
        assert_eq!(update["view"]["board"]["text"], "4,4,0,5,5,0/5,5,5,5,4,4 2-0 n");
    }
    drop(ada);
    while watcher.next("presence")["players"]["first"] == true {}
    watcher.send(json!({"type": "ping"}));
    watcher.next("pong");
}

#[test]
fn a_list_shows_whose_turn_it_is() {
    let client = start(Config::default());
    let (room, _) = client.game(&["A"]);
    assert_eq!(client.create(&[], ADA)["room"], room, "a repeat makes no second room");
    let shouted = room.as_str().unwrap().to_uppercase();
    let tickets =
        json!([{"room": shouted, "secret": BOB}, {"room": "gone"}, {"room": room, "secret": "?"}]);
    let rooms = &client.query(&[], json!({"type": "list", "rooms": tickets}))["rooms"];
    assert_eq!([&rooms[0]["toMove"], &rooms[0]["room"]["you"]], ["second"; 2]);
    assert!(rooms[1].is_null() && rooms[2]["room"]["you"].is_null(), "{rooms}");
    assert_eq!(client.health()["games"], 1);
}

#[test]
fn bad_messages_are_told_their_fault() {
    let client = start(Config::default());
    let (room, [mut ada, mut bob]) = client.game(&[]);
    assert_eq!(client.hello(&json!("nowhere"), None).next("closed")["code"], "no-room");
    assert_eq!(client.hello(&room, Some("1234")).next("closed")["code"], "bad-request");
    assert_eq!(client.query(&[], json!({"type": "dance"}))["code"], "bad-request");
    assert!(client.connect(&[("Origin", "https://other.example")]).is_none());

    ada.send(json!({"type": "act"}));
    assert_eq!(ada.next("closed")["code"], "bad-request");
    bob.send(
        json!({"type": "act", "after": 1, "act": {"type": "rename", "name": " ".repeat(1024)}}),
    );
    assert!(bob.next("closed")["message"].as_str().unwrap().contains("too long"));
}

#[test]
fn a_link_says_how_far_it_reaches() {
    let share = json!({"type": "share", "path": "online.html#abc"});
    let client = start(Config::default());
    let answer = client.query(&[], share.clone());
    assert_eq!(answer["link"], format!("http://localhost:{}/online.html#abc", client.port));
    assert_eq!(answer["reach"], "computer");
    assert!(answer["qr"]["path"].as_str().unwrap().starts_with("M4 4h1v1h-1zM5 4"));

    for (url, reach) in [
        ("https://games.example/mancala", "public"),
        ("http://192.168.1.5:6464", "network"),
        ("http://laptop.local", "network"),
    ] {
        let public_url = Some(format!("{url}/").parse().unwrap());
        let answer = start(Config { public_url, ..Config::default() }).query(&[], share.clone());
        assert_eq!([&answer["link"], &answer["reach"]], [&format!("{url}/online.html#abc"), reach]);
    }
}
