use std::{
    io::{BufRead, BufReader},
    net::TcpListener,
    process::{Child, Stdio},
};

use crowd::restarts;

use crate::{assert_refused, mancala, prints};

/// A server that stops when the test ends, however it ends.
struct Running(Child);

impl Running {
    fn url(&mut self) -> String {
        BufReader::new(self.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[test]
fn a_second_launch_finds_the_first() {
    let mut command = mancala(&["serve", "--port", "0", "--no-open"]);
    let mut first = Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let url = first.url();
    let port = url.strip_prefix("http://localhost:").unwrap();

    assert_eq!(prints(&["--port", port, "--no-open"]), format!("{url}\n"));
    // The first was not told of this address, so it cannot stand in.
    let args = ["serve", "--port", port, "--no-open", "--public-url", "https://games.example"];
    assert_refused(&args, "already running");
}

#[test]
fn no_acknowledged_move_is_lost_or_doubled_by_a_kill() {
    let args = restarts::Args { games: 40, kills: 5 };
    let report = restarts::run(env!("CARGO_BIN_EXE_mancala").as_ref(), args).unwrap();
    assert!(report.kills == 5 && report.acts > 400, "{report}");
}

#[cfg(unix)]
#[test]
fn it_logs_in_json_without_secrets_and_stops_tidily() {
    use rustix::process::{Pid, Signal, kill_process};
    use serde_json::{Value, json};
    use std::{
        io::{self, Write},
        net::TcpStream,
    };

    let home = tempfile::tempdir().unwrap();
    let mut command = mancala(&["serve", "--port", "0", "--no-open"]);
    command.env("MANCALA_HOME", home.path()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut server = Running(command.spawn().unwrap());
    let secret = "5ec2e700".repeat(4);
    let body =
        json!({"type": "create", "secret": secret, "name": "Ada", "plays": "first", "start": {}});
    let mut stream = TcpStream::connect(server.url().strip_prefix("http://").unwrap()).unwrap();
    let length = body.to_string().len();
    write!(
        stream,
        "POST /online HTTP/1.0\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\n{body}"
    )
    .unwrap();
    let answer: Value =
        serde_json::from_str(io::read_to_string(stream).unwrap().lines().last().unwrap()).unwrap();

    kill_process(Pid::from_child(&server.0), Signal::TERM).unwrap();
    let log = io::read_to_string(server.0.stderr.take().unwrap()).unwrap();
    assert!(server.0.wait().unwrap().success());
    let events =
        log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["message"].take());
    assert_eq!(Vec::from_iter(events), ["serving", "game made", "stopped"]);
    for private in [&secret, answer["room"].as_str().unwrap(), "Ada"] {
        assert!(!log.contains(private), "{log}");
    }
}

#[test]
fn a_busy_port_or_a_bad_address_names_its_cause() {
    let stranger = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = stranger.local_addr().unwrap().port().to_string();
    assert_refused(&["serve", "--no-open", "--port", &port], &format!("port {port} is in use"));
    assert_refused(&["serve", "--port", "0", "--public-url", "games.example"], "starts with http");
}
