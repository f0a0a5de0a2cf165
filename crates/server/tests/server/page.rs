//! What a page does in online play.

use std::{net::TcpStream, thread, time::Duration};

use serde_json::{Value, json};
use tungstenite::{ClientRequestBuilder, Message, WebSocket};

use crate::client::{Client, PATIENCE, Response};

pub const ADA: &str = "ada0ada0ada0ada0ada0ada0ada0ada0";
pub const BOB: &str = "b0b0b0b0b0b0b0b0b0b0b0b0b0b0b0b0";

pub struct Page {
    pub socket: WebSocket<TcpStream>,
    /// The latest that it was sent.
    pub room: Value,
}

impl Client {
    pub fn query(&self, headers: &[&str], query: Value) -> Value {
        let response = Response::read(self.send("POST /online", headers, &query.to_string()));
        serde_json::from_str(&response.body).unwrap()
    }

    pub fn create(&self, headers: &[&str], secret: &str) -> Value {
        let clock = json!({"seconds": 600, "increment": 0});
        let create = json!({
            "type": "create", "secret": secret, "name": "Ada", "plays": "first", "start": {}, "clock": clock
        });
        self.query(headers, create)
    }

    pub fn health(&self) -> Value {
        let response = self.get("/health", &[]);
        let health: Value = serde_json::from_str(&response.body).unwrap();
        assert_eq!(response.status, if health["status"] == "ok" { 200 } else { 503 });
        health
    }

    pub fn connect(&self, headers: &[(&str, &str)]) -> Option<Page> {
        let stream = TcpStream::connect((self.address, self.port)).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let url = format!("ws://localhost:{}/online/socket", self.port);
        let request = ClientRequestBuilder::new(url.parse().unwrap());
        let request =
            headers.iter().fold(request, |it, &(name, value)| it.with_header(name, value));
        Some(Page { socket: tungstenite::client(request, stream).ok()?.0, room: Value::Null })
    }

    pub fn hello(&self, room: &Value, secret: Option<&str>) -> Page {
        let mut page = self.connect(&[]).unwrap();
        page.send(json!({"type": "hello", "room": room, "secret": secret}));
        page
    }

    pub fn enter(&self, room: &Value, secret: Option<&str>) -> Page {
        let mut page = self.hello(room, secret);
        page.next("room");
        page
    }

    /// A room's id, and Ada and Bob in it after these moves.
    pub fn game(&self, moves: &[&str]) -> (Value, [Page; 2]) {
        let room = self.create(&[], ADA)["room"].take();
        let mut pages = [ADA, BOB].map(|secret| self.enter(&room, Some(secret)));
        pages[1].act(0, json!({"type": "sit", "name": "Bob"}));
        pages[0].next("room");
        for mv in moves {
            let mover = usize::from(mv.starts_with(char::is_lowercase));
            assert_eq!(pages[mover].play(mv)["type"], "done");
            pages[1 - mover].next("room");
        }
        (room, pages)
    }
}

impl Page {
    pub fn send(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    /// The next message whose type is among these words.
    pub fn next(&mut self, types: &str) -> Value {
        loop {
            let Message::Text(text) = self.socket.read().unwrap() else { continue };
            let message: Value = serde_json::from_str(&text).unwrap();
            if message["type"] == "room" {
                self.room = message["room"].clone();
            }
            if types.split(' ').any(|wanted| message["type"] == wanted) {
                return message;
            }
        }
    }

    pub fn act(&mut self, after: u64, act: Value) -> Value {
        self.send(json!({"type": "act", "after": after, "act": act}));
        self.next("done refused")
    }

    pub fn play(&mut self, mv: &str) -> Value {
        self.act(self.room["version"].as_u64().unwrap(), json!({"type": "move", "move": mv}))
    }
}

/// Waits for what the server does in its own time.
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let rest = || thread::sleep(Duration::from_millis(50));
    assert!((0..900).any(|_| holds() || (rest(), false).1), "it never came about");
}
