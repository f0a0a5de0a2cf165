use std::{
    io::{BufRead, BufReader, Write},
    net::{TcpListener, TcpStream},
    thread,
    time::Duration,
};

use mancala_kgp::{
    Line,
    client::{Error, Event, Mode},
    quote, write_board,
};
use mancala_rules::{Position, Rules, Side};

use crate::{TOKEN, run};

struct Server(BufReader<TcpStream>);

impl Server {
    fn say(&mut self, text: &str) {
        self.0.get_mut().write_all(format!("{text}\r\n").as_bytes()).unwrap();
    }

    fn hear(&mut self) -> Line {
        let mut text = String::new();
        self.0.read_line(&mut text).unwrap();
        text.parse().unwrap()
    }

    /// The lines up to the first with this name, which is the last of them.
    fn until(&mut self, name: &str) -> Vec<Line> {
        let mut lines = vec![self.hear()];
        while lines.last().unwrap().name != name {
            lines.push(self.hear());
        }
        lines
    }

    fn greet(&mut self) -> Vec<Line> {
        self.say("2 kgp 1 0 1");
        self.until("mode")
    }
}

fn against(mode: Mode, script: impl FnOnce(&mut Server)) -> (Result<(), Error>, Vec<Event>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let client = thread::spawn(move || run(&address, mode));
    let socket = listener.accept().unwrap().0;
    socket.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    let mut server = Server(BufReader::new(socket));
    script(&mut server);
    server.0.get_ref().shutdown(std::net::Shutdown::Write).unwrap();
    client.join().unwrap()
}

fn start(pits: usize, stones: u16) -> String {
    write_board(&Position::start(Rules::Kalah, pits, stones).unwrap(), Side::South)
}

#[test]
fn it_introduces_itself_and_plays_a_proved_move() {
    let (outcome, events) = against(Mode::Freeplay, |server| {
        let said: Vec<_> = server.greet().into_iter().map(|line| line.args).collect();
        assert_eq!(said, [&["auth:token", TOKEN][..], &["info:name", "Tester"], &["freeplay"]]);
        server.say(&format!("4 state {}", start(6, 4)));
        let lines = server.until("yield");
        assert!(lines.iter().all(|line| line.reference == Some(4)));
        assert_eq!(lines[lines.len() - 2].args, ["3"]);
        server.say("goodbye");
    });
    outcome.unwrap();
    assert!(matches!(events[..], [Event::Joined, Event::Played(_, choice)] if choice.exact));
}

#[test]
fn it_moves_at_once_on_many_boards_and_heeds_the_server_while_it_thinks() {
    let (outcome, events) = against(Mode::Freeplay, |server| {
        server.greet();
        let ids = [4, 6, 8];
        for (id, size) in ids.into_iter().zip([8, 10, 12]) {
            server.say(&format!("{id} state {}", start(size, size as u16)));
        }
        server.say("10 ping");
        let lines = server.until("pong");
        for id in ids {
            assert!(lines.iter().any(|line| line.name == "move" && line.reference == Some(id)));
        }
        server.say("12@4 stop\r\n14@6 stop\r\n16@8 stop\r\n18 ping");
        assert!(server.until("pong").iter().all(|line| line.name != "yield"));
        server.say("20 ping");
        assert_eq!(server.hear().reference, Some(20));
        server.say(&format!("22 state {}\r\ngoodbye", start(12, 12)));
    });
    outcome.unwrap();
    assert_eq!(events.len(), 4);
}

#[test]
fn it_yields_by_the_servers_clock_and_to_more_boards_than_it_can_think_about() {
    let (outcome, _) = against(Mode::Freeplay, |server| {
        server.greet();
        server.say("set time:mode absolute\r\nset time:clock 1");
        (0..40).for_each(|i| server.say(&format!("{} state {}", 4 + 2 * i, start(8, 8))));
        let mut yields: Vec<_> =
            (0..40).map(|_| server.until("yield").pop().unwrap().reference).collect();
        yields.sort();
        assert!(yields.into_iter().eq((0..40).map(|i| Some(4 + 2 * i))));
        server.say("goodbye");
    });
    outcome.unwrap();
}

#[test]
fn it_repeats_a_move_that_the_server_was_not_ready_for() {
    let (outcome, _) = against(Mode::Freeplay, |server| {
        server.greet();
        server.say("4 state <2,0,0,0,5,1,1>");
        let names: Vec<_> = server.until("yield").into_iter().map(|line| line.name).collect();
        assert!(names.starts_with(&["move", "move"].map(String::from)), "{names:?}");
        server.say("goodbye");
    });
    outcome.unwrap();
}

#[test]
fn nonsense_is_passed_over_and_the_token_is_never_told() {
    let (outcome, events) = against(Mode::Freeplay, |server| {
        server.greet();
        server.say(&format!("\r\n\"\r\n4 news 1\r\n6 state {}", start(16, 1).replace("16", "17")));
        assert_eq!(server.until("yield")[0].name, "error");
        server.say("8 state <1,3,3,0,0>");
        assert_eq!(server.hear().name, "yield");
        server.say(&format!("error {} \u{1b}[2J\r\ngoodbye", quote(TOKEN)));
    });
    assert_eq!(outcome.unwrap_err().to_string(), "the server refused: [token]  [2J");
    assert_eq!(events.len(), 4);
    assert!(!format!("{events:?}").contains("secret"));
}

#[test]
fn a_server_that_is_of_no_use_is_an_error() {
    let error = |script: fn(&mut Server)| against(Mode::Eval, script).0.unwrap_err();
    assert!(matches!(error(|server| server.say("kgp 2 0 0")), Error::NotKgp));
    assert!(matches!(error(|server| drop(server.greet())), Error::Link(_)));
    assert!(matches!(error(|server| server.say(&"x".repeat(17_000))), Error::Link(_)));
    let refuse = |server: &mut Server| {
        let id = server.greet().pop().unwrap().id.unwrap();
        server.say(&format!("4@{id} error \"no such mode\""));
    };
    assert!(matches!(error(refuse), Error::Refused(why) if why == "no such mode"));
}

#[test]
fn it_gives_values() {
    let (outcome, _) = against(Mode::Eval, |server| {
        server.greet();
        server.say(&format!("4 state {}", start(6, 4)));
        let lines = server.until("yield");
        let Line { name, args, .. } = &lines[lines.len() - 2];
        assert_eq!((name.as_str(), args[0].as_str()), ("eval", "8.00"));
        server.say("goodbye");
    });
    outcome.unwrap();
}

#[test]
fn it_counts_the_sowings_that_the_server_rejects() {
    let (outcome, _) = against(Mode::Verify(3), |server| {
        server.greet();
        for verdict in ["ok", "error \"no\"", "ok"] {
            server.say("4 problem <3,0,0,3,3,3,3,3,3> 0");
            let solution = server.hear();
            assert_eq!(solution.args, ["<3,1,0,0,4,4,3,3,3>", "true"]);
            server.say(&format!("6@{} {verdict}", solution.id.unwrap()));
        }
        assert_eq!(server.hear().name, "goodbye");
    });
    assert!(matches!(outcome, Err(Error::Disagreed { wrong: 1, all: 3 })));
}
