//! A bare HTTP client, which sends just the headers that it is given.

use std::{
    io::{self, Read, Write},
    net::TcpStream,
    path::Path,
    thread::{self, JoinHandle},
    time::Duration,
};

use mancala_api::Api;
use mancala_engine::Engine;
use mancala_server::{Config, Server};
use tempfile::TempDir;
use tokio::sync::oneshot;

/// Only there so that a broken server fails a test instead of hanging it.
pub const PATIENCE: Duration = Duration::from_secs(45);

pub const VIEW: &str = r#"{"type":"game","game":{"moves":["C"]}}"#;

pub struct Client {
    pub address: &'static str,
    pub port: u16,
    stop: Option<(oneshot::Sender<()>, JoinHandle<io::Result<()>>)>,
    _folder: Option<TempDir>,
}

#[derive(Debug)]
pub struct Response {
    pub status: u16,
    head: String,
    pub body: String,
}

/// Starts a server with no games, which stops when the client is dropped.
pub fn start(config: Config) -> Client {
    let folder = TempDir::new().unwrap();
    let mut client = start_in(folder.path(), config);
    client._folder = Some(folder);
    client
}

pub fn start_in(folder: &Path, config: Config) -> Client {
    let server = Server::bind(Config { port: 0, ..config }).unwrap();
    let port = server.url().rsplit(':').next().unwrap().parse().unwrap();
    let api = Api::new(Engine::new(Default::default()).unwrap().into());
    let (folder, (stop, stopped)) = (folder.to_owned(), oneshot::channel());
    let stopped = async { stopped.await.map_err(io::Error::other) };
    let thread = thread::spawn(move || server.run_until(api, &folder, stopped));
    Client { address: "127.0.0.1", port, stop: Some((stop, thread)), _folder: None }
}

impl Drop for Client {
    fn drop(&mut self) {
        let (stop, thread) = self.stop.take().unwrap();
        stop.send(()).unwrap();
        thread.join().unwrap().unwrap();
    }
}

impl Client {
    /// Sends a request. `Host` is `localhost` unless `headers` has one.
    pub fn send(&self, line: &str, headers: &[&str], body: &str) -> TcpStream {
        let mut head = format!("{line} HTTP/1.0\r\nContent-Length: {}\r\n", body.len());
        if !headers.iter().any(|header| header.starts_with("Host:")) {
            head += &format!("Host: localhost:{}\r\n", self.port);
        }
        head.extend(headers.iter().flat_map(|&header| [header, "\r\n"]));
        let mut stream = TcpStream::connect((self.address, self.port)).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.write_all(format!("{head}\r\n{body}").as_bytes()).unwrap();
        stream
    }

    pub fn get(&self, path: &str, headers: &[&str]) -> Response {
        Response::read(self.send(&format!("GET {path}"), headers, ""))
    }

    pub fn post(&self, headers: &[&str], body: &str) -> Response {
        Response::read(self.send("POST /api", headers, body))
    }
}

impl Response {
    pub fn read(mut stream: TcpStream) -> Response {
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Response { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    pub fn header(&self, name: &str) -> &str {
        let value = self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "));
        value.unwrap_or_else(|| panic!("no {name} in {}", self.head))
    }
}
