use std::{
    io::{BufRead, BufReader},
    net::TcpListener,
    process::{Child, Stdio},
};

use crate::{assert_refused, mancala, prints};

/// A server that stops when the test ends, however it ends.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[test]
fn a_second_launch_finds_the_first() {
    let mut command = mancala(&["serve", "--port", "0", "--no-open"]);
    let mut first = Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let url = BufReader::new(first.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let port = url.strip_prefix("http://localhost:").unwrap();

    assert_eq!(prints(&["--port", port, "--no-open"]), format!("{url}\n"));
    // The first was not told of this address, so it cannot stand in.
    let args = ["serve", "--port", port, "--no-open", "--public-url", "https://games.example"];
    assert_refused(&args, "already running");
}

#[test]
fn a_busy_port_or_a_bad_address_names_its_cause() {
    let stranger = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = stranger.local_addr().unwrap().port().to_string();
    assert_refused(&["serve", "--no-open", "--port", &port], &format!("port {port} is in use"));
    assert_refused(&["serve", "--port", "0", "--public-url", "games.example"], "starts with http");
}
