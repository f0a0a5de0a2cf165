//! Bots that behave, and bots that do not, played by threads on loopback.

use std::{
    io::{self, BufRead, BufReader, Write},
    net::TcpStream,
    thread,
    time::Duration,
};

use mancala_arena::{Bot, Fault, Match, Played, Random, openings};
use mancala_kgp::{Line, read_board};
use mancala_rules::{Game, Position, Rules, Start};

/// What a bot does with the id of a `state`, instead of playing properly.
type Vice = fn(&mut TcpStream, u64) -> io::Result<()>;

/// A bot that gives in to `vice` on its first board, and connects again whenever it is cut off.
fn bot(vice: Vice) -> Bot {
    let bot = Bot::listening(0, Duration::from_secs(2)).unwrap();
    let (address, mut vice) = (bot.address(), Some(vice));
    let mut session = move || -> io::Result<()> {
        let mut socket = TcpStream::connect(address)?;
        socket.set_nodelay(true)?;
        for text in BufReader::new(socket.try_clone()?).lines() {
            let line: Line = text?.parse().unwrap();
            match (line.name.as_str(), line.id.unwrap()) {
                ("kgp", _) => socket.write_all(b"set info:name \"a\x1bb\"\nmode freeplay\n")?,
                ("ping", _) => socket.write_all(b"pong\n")?,
                ("state", id) if vice.is_some() => vice.take().unwrap()(&mut socket, id)?,
                ("state", id) => {
                    let board = read_board(line.arg(0), Rules::Kalah).unwrap();
                    assert!(board.legal_pits().count() > 1, "a forced move is not asked for");
                    let pit = board.legal_pits().last().unwrap().index() + 1;
                    socket.write_all(format!("@{id} move {pit}\n@{id} yield\n").as_bytes())?;
                }
                _ => {}
            }
        }
        Ok(())
    };
    // Two connections are all that a test needs, and a third could find the port in other hands.
    thread::spawn(move || (0..2).try_for_each(|_| session().err().map(drop)));
    bot
}

fn pair(bot: &mut Bot, start: &Game) -> [Played; 2] {
    [0, 1].map(|number| Match::new(1).play(number, start, [bot, &mut Random]))
}

fn standard() -> Game {
    Game::new(Start::default()).unwrap()
}

/// The fault that loses the first game, after which the second must be played out.
fn forfeit(vice: Vice) -> Fault {
    let mut bot = bot(vice);
    bot.patience = bot.time;
    let [first, second] = pair(&mut bot, &standard());
    assert_eq!((first.half_points(), &second.lapse), (Some(0), &None));
    assert_eq!(second.game.position().in_play(), 0);
    assert_eq!(bot.name(), Some("a b"));
    first.lapse.filter(|lapse| lapse.is_forfeit && lapse.contestant == 0).unwrap().fault
}

fn stall(socket: &mut TcpStream) -> io::Result<()> {
    io::copy(socket, &mut io::sink())?;
    Err(io::ErrorKind::Other.into())
}

#[test]
fn an_illegal_move_forfeits() {
    let vices: [Vice; 4] = [
        |socket, id| write!(socket, "@{id} move 0\n@{id} yield\n"),
        |socket, id| write!(socket, "@{id} move 1\n@{id} move 7\n@{id} yield\n"),
        |socket, id| write!(socket, "@{id} move C\n@{id} yield\n"),
        |socket, id| write!(socket, "@{id} move\n@{id} yield\n"),
    ];
    for vice in vices {
        assert!(matches!(forfeit(vice), Fault::Illegal(_)));
    }
}

#[test]
fn no_move_forfeits() {
    assert_eq!(forfeit(|socket, id| writeln!(socket, "@{} move 1", id + 2)), Fault::NoMove);
    assert_eq!(forfeit(|socket, _| stall(socket)), Fault::NoMove);
}

#[test]
fn hanging_after_a_move_forfeits() {
    let vice: Vice =
        |socket, id| write!(socket, "@{id} move 1\n@{id} yield\n").and_then(|()| stall(socket));
    assert_eq!(forfeit(vice), Fault::Hung);
}

#[test]
fn a_crash_forfeits() {
    assert!(matches!(forfeit(|_, _| Err(io::ErrorKind::Other.into())), Fault::Gone(_)));
}

#[test]
fn a_flood_forfeits() {
    fn flood(socket: &mut TcpStream, text: &str) -> io::Result<()> {
        loop {
            socket.write_all(text.repeat(10_000).as_bytes())?;
        }
    }
    assert_eq!(forfeit(|socket, _| flood(socket, "\n")), Fault::Flood);
    assert_eq!(forfeit(|socket, _| flood(socket, "x")), Fault::Flood);
}

#[test]
fn the_last_move_in_time_stands_without_a_yield() {
    let mut bot = bot(|socket, id| write!(socket, "@{id} move 9\n\"junk\n7@{id} MOVE 3\r\n"));
    let [first, _] = pair(&mut bot, &standard());
    assert_eq!((first.lapse, first.game.moves()[0].to_string()), (None, "C".to_owned()));
}

#[test]
fn a_bot_that_yields_without_a_move_is_asked_again() {
    let games = pair(&mut bot(|socket, id| writeln!(socket, "@{id} yield")), &standard());
    assert_eq!(games.map(|played| played.lapse), [None, None]);
}

#[test]
fn a_majority_outlasts_a_fault() {
    let won = Position::parse("1,1,0/1,1,0 9-0 s", Rules::Kalah).unwrap();
    let [first, _] =
        pair(&mut bot(|socket, id| write!(socket, "@{id} move 3\n@{id} yield\n")), &won.into());
    assert_eq!((first.half_points(), first.lapse.unwrap().is_forfeit), (Some(2), false));
}

#[test]
fn a_bot_that_never_comes_forfeits_every_game() {
    let mut bot = Bot::listening(0, Duration::from_secs(1)).unwrap();
    bot.startup = Duration::from_millis(20);
    for played in pair(&mut bot, &standard()) {
        assert_eq!(played.half_points(), Some(0));
        assert!(matches!(played.lapse.unwrap().fault, Fault::Absent(_)));
    }
}

#[test]
fn openings_repeat_by_seed_and_never_end_the_game() {
    let some = |moves, seed| openings(&standard(), moves, seed).take(20).collect::<Vec<_>>();
    assert_eq!(some(4, 1), some(4, 1));
    assert_ne!(some(4, 1), some(4, 2));
    assert!(some(4, 1).iter().all(|game| game.moves().len() == 4));
    assert!(some(255, 1).iter().all(|game| game.turn().is_some()));
}
