use std::{
    io::{Read, Write},
    net::TcpStream,
};

use mancala_server::{Capacity, Config, Limits, Rate};
use serde_json::json;

use crate::{
    client::{Client, Response, VIEW, start},
    page::{ADA, BOB, eventually},
};

const ONCE: Rate = Rate { burst: 1, per_minute: 1 };

fn behind(proxy: &str, limits: Limits) -> Client {
    start(Config { trusted_proxies: vec![proxy.parse().unwrap()], limits, ..Config::default() })
}

#[test]
fn a_classroom_behind_one_address_meets_no_limit() {
    let client = behind("10.0.0.1", Limits::default());
    let idle =
        Vec::from_iter((0..40 * 6).map(|_| TcpStream::connect((client.address, client.port))));
    let tabs = Vec::from_iter((0..40 * 5).map(|game| {
        let secret = format!("{game:032}");
        client.enter(&client.create(&[], &secret)["room"], Some(&secret))
    }));
    assert_eq!(client.health(), json!({"status": "ok", "games": 200, "sockets": 200}));
    drop((idle, tabs));
}

#[test]
fn a_forwarded_address_counts_only_from_a_trusted_proxy() {
    let status = |client: &Client, hops: &str| {
        client.post(&[&format!("X-Forwarded-For: {hops}")], VIEW).status
    };
    let limits = Limits { requests: ONCE, ..Limits::default() };

    let client = behind("10.0.0.1", limits);
    assert_eq!(["192.0.2.1", "192.0.2.2"].map(|hops| status(&client, hops)), [200, 429]);

    let client = behind("127.0.0.0/8", limits);
    for (hops, expected) in [
        ("192.0.2.1", 200),
        ("192.0.2.2:5000", 200),
        ("192.0.2.3, 192.0.2.1", 429),
        ("192.0.2.2, 127.0.0.9", 429),
        ("2001:db8::1", 200),
        ("2001:db8::2", 429),
    ] {
        assert_eq!(status(&client, hops), expected, "{hops}");
    }
}

#[test]
fn games_are_limited_for_each_address_and_in_all() {
    let client = behind("127.0.0.1", Limits { new_games: ONCE, games: 2, ..Limits::default() });
    let create = |address: u8, game: u8| {
        client.create(&[&format!("X-Forwarded-For: 192.0.2.{address}")], &format!("{game:032}"))
    };
    assert_eq!([&create(1, 1)["type"], &create(2, 2)["type"]], ["create"; 2]);
    assert!(create(1, 3)["message"].as_str().unwrap().contains("from your address"));
    assert!(create(3, 3)["message"].as_str().unwrap().contains("as many games as it may"));
}

#[test]
fn sockets_are_limited_for_each_address_and_in_all() {
    let sockets = Capacity { total: 2, each: 1 };
    let client = behind("127.0.0.1", Limits { sockets, ..Limits::default() });
    let room = client.create(&[], ADA)["room"].take();
    let open = |address| {
        let mut page = client.connect(&[("X-Forwarded-For", address)]).unwrap();
        page.send(json!({"type": "hello", "room": room}));
        (page.next("room closed")["type"] == "room").then_some(page)
    };
    let pages = ["192.0.2.1", "192.0.2.1", "192.0.2.2", "192.0.2.3"].map(open);
    assert_eq!(pages.each_ref().map(Option::is_some), [true, false, true, false]);
    drop(pages);
    eventually(|| open("192.0.2.1").is_some());
}

#[test]
fn connections_are_limited() {
    let connections = Capacity { total: 9, each: 1 };
    let client =
        start(Config { limits: Limits { connections, ..Limits::default() }, ..Config::default() });
    let [_first, mut second] =
        [(); 2].map(|()| TcpStream::connect((client.address, client.port)).unwrap());
    drop(second.write_all(b"GET / HTTP/1.0\r\n\r\n"));
    assert_eq!(second.read(&mut [0]).unwrap_or(0), 0);
}

#[test]
fn a_socket_that_floods_is_closed_and_its_seat_kept() {
    let messages = Rate { burst: 5, per_minute: 1 };
    let client =
        start(Config { limits: Limits { messages, ..Limits::default() }, ..Config::default() });
    let (room, [_ada, mut bob]) = client.game(&[]);
    (0..10).for_each(|_| bob.send(json!({"type": "ping"})));
    assert_eq!(bob.next("closed")["code"], "busy");
    assert_eq!(client.enter(&room, Some(BOB)).room["you"], "second");
}

#[test]
fn large_requests_wait_unread_and_hold_up_nothing_else() {
    let client =
        start(Config { limits: Limits { waiting: 0, ..Limits::default() }, ..Config::default() });
    let begun = format!(
        "POST /api HTTP/1.0\r\nHost: localhost\r\nContent-Length: 1000000\r\n\r\n{:32769}",
        ""
    );
    let uploads = [(); 2].map(|()| {
        let mut stream = TcpStream::connect((client.address, client.port)).unwrap();
        stream.write_all(begun.as_bytes()).and_then(|()| stream.set_nonblocking(true)).unwrap();
        stream
    });
    let answered = || uploads.iter().find(|stream| stream.peek(&mut [0]).is_ok());
    eventually(|| answered().is_some());
    let refused = answered().unwrap().try_clone().unwrap();
    refused.set_nonblocking(false).unwrap();
    assert_eq!(Response::read(refused).status, 503);
    assert_eq!(client.post(&[], VIEW).status, 200);
    client.game(&["C", "F"]);
}
