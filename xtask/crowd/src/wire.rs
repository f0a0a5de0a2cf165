//! A page's connections. Any failure of theirs is a [`Cut`].

use std::{fmt::Display, net::Ipv4Addr, time::Duration};

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::Value;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::timeout,
};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{ClientRequestBuilder, Message, protocol::WebSocketConfig},
};

/// Only there so that a server that hangs ends the trial.
const PATIENCE: Duration = Duration::from_secs(60);

/// A connection broke, as it should only when the server is killed.
#[derive(Debug)]
pub struct Cut(String);

impl Display for Cut {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "a connection broke: {}", self.0)
    }
}

fn cut(cause: impl Display) -> anyhow::Error {
    anyhow::Error::msg(Cut(cause.to_string()))
}

/// The server's port, and the address that a proxy would report.
#[derive(Clone, Copy)]
pub struct Route {
    pub port: u16,
    pub from: Ipv4Addr,
}

/// The parts of the server's messages that the crowd reads.
#[derive(Debug, Deserialize)]
pub struct Heard {
    #[serde(rename = "type")]
    pub kind: String,
    pub room: Option<State>,
    pub refusal: Option<Value>,
    pub message: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct State {
    pub version: u32,
    pub round: u32,
    pub game: Moves,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct Moves {
    pub moves: Vec<String>,
}

pub struct Socket(WebSocketStream<TcpStream>);

impl Route {
    async fn connect(self) -> anyhow::Result<TcpStream> {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).await.map_err(cut)?;
        stream.set_nodelay(true).map_err(cut)?;
        Ok(stream)
    }

    /// Sends a request, and leaves its response to be read.
    pub async fn send(self, path: &str, body: &str) -> anyhow::Result<TcpStream> {
        let (mut stream, from, length) = (self.connect().await?, self.from, body.len());
        let head = format!(
            "POST {path} HTTP/1.0\r\nHost: 127.0.0.1\r\nX-Forwarded-For: {from}\r\n\
             Content-Length: {length}\r\n\r\n"
        );
        stream.write_all(head.as_bytes()).await.map_err(cut)?;
        stream.write_all(body.as_bytes()).await.map_err(cut)?;
        Ok(stream)
    }

    pub async fn query(self, query: &Value) -> anyhow::Result<Value> {
        let (mut stream, mut response) =
            (self.send("/online", &query.to_string()).await?, String::new());
        timeout(PATIENCE, stream.read_to_string(&mut response)).await?.map_err(cut)?;
        let (_, body) = response.split_once("\r\n\r\n").ok_or_else(|| cut("no answer"))?;
        serde_json::from_str(body).map_err(cut)
    }

    pub async fn open(self) -> anyhow::Result<Socket> {
        let request = ClientRequestBuilder::new("ws://127.0.0.1/online/socket".parse()?)
            .with_header("X-Forwarded-For", self.from.to_string());
        let config = WebSocketConfig::default().read_buffer_size(8 << 10);
        let opening = client_async_with_config(request, self.connect().await?, Some(config));
        Ok(Socket(timeout(PATIENCE, opening).await?.map_err(cut)?.0))
    }
}

impl Socket {
    pub async fn say(&mut self, message: &Value) -> anyhow::Result<()> {
        self.0.send(Message::text(message.to_string())).await.map_err(cut)
    }

    /// The next message of one of these kinds.
    pub async fn hear(&mut self, kinds: &[&str]) -> anyhow::Result<Heard> {
        loop {
            let frame = timeout(PATIENCE, self.0.next()).await?.ok_or_else(|| cut("closed"))?;
            let Message::Text(text) = frame.map_err(cut)? else { continue };
            let heard: Heard = serde_json::from_str(&text)?;
            anyhow::ensure!(heard.kind != "closed", "sent away: {:?}", heard.message);
            if kinds.contains(&heard.kind.as_str()) {
                return Ok(heard);
            }
        }
    }

    pub async fn room(&mut self) -> anyhow::Result<State> {
        self.hear(&["room"])
            .await?
            .room
            .ok_or_else(|| anyhow::anyhow!("a room message has no room"))
    }
}
