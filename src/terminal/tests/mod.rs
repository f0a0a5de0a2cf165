//! Games played by keys and clicks, and read off ratatui's test backend.

use std::{sync::Arc, thread};

use mancala_engine::{Config, Engine, Level};
use mancala_rules::{Game, Hole, Layout, Player, Position, Record, Rules, Side, Start};
use ratatui::{
    Terminal,
    backend::TestBackend,
    buffer::Buffer,
    crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind},
    style::Color,
};

use super::{input::Targets, sowing::holes, *};

const FRIENDS: Seating = Seating { level: None, you: Player::First };
const ENDGAME: &str = "0,0,0,1,0,1/1,0,3,0,0,0 21-21 s";

fn against(level: Level, you: Player) -> Seating {
    Seating { level: Some(level), you }
}

fn dealt(rules: Rules, pits: usize, stones: u16) -> Start {
    Start { rules, layout: Layout::Dealt { pits, stones, random: None }, pie: false }
}

fn given(position: &str) -> Start {
    Position::parse(position, Rules::Kalah).unwrap().into()
}

/// Somebody at a terminal, with a clock that moves only when they wait.
struct User {
    app: App,
    now: Instant,
    size: (u16, u16),
    theme: Theme,
}

impl User {
    fn new(start: Start, seating: Seating) -> User {
        User::at(Table::new(Game::new(start).unwrap(), seating))
    }

    fn at(table: Table) -> User {
        let app = App::new(table, Arc::new(Engine::new(Config::default()).unwrap()), 1, true);
        User { app, now: Instant::now(), size: (80, 24), theme: Theme::Plain }
    }

    fn frame(&self) -> (Buffer, Targets) {
        let mut terminal = Terminal::new(TestBackend::new(self.size.0, self.size.1)).unwrap();
        let mut targets = Vec::new();
        let frame = terminal.draw(|frame| targets = view::draw(frame, &self.app, self.theme));
        (frame.unwrap().buffer.clone(), targets)
    }

    fn screen(&self) -> String {
        let buffer = self.frame().0;
        let row = |row: ratatui::layout::Rect| {
            let text: String = row.positions().map(|at| buffer[at].symbol()).collect();
            format!("{}\n", text.trim_end())
        };
        buffer.area.rows().map(row).collect()
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut User {
        assert!(self.screen().contains(text), "no {text:?} in\n{}", self.screen());
        self
    }

    fn send(&mut self, event: Event) -> &mut User {
        if let Some(action) = input::action(&event, &self.app, &self.frame().1) {
            self.app.act(action, self.now);
        }
        self
    }

    fn press(&mut self, key: KeyCode) -> &mut User {
        self.send(Event::Key(key.into()))
    }

    fn types(&mut self, keys: &str) -> &mut User {
        keys.chars().fold(self, |user, key| user.press(KeyCode::Char(key)))
    }

    /// Clicks where `text` is last shown.
    fn clicks(&mut self, text: &str) -> &mut User {
        let screen = self.screen();
        let before = &screen[..screen.rfind(text).unwrap()];
        let row = before.matches('\n').count() as u16;
        let column = before.rsplit('\n').next().unwrap().chars().count() as u16;
        let kind = MouseEventKind::Down(MouseButton::Left);
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    fn waits(&mut self, millis: u64) -> &mut User {
        self.now += Duration::from_millis(millis);
        self.app.advance(self.now);
        self
    }

    fn waits_until(&mut self, done: impl Fn(&App) -> bool) -> &mut User {
        while !done(&self.app) {
            self.waits(100);
            thread::yield_now();
        }
        self
    }

    fn settles(&mut self) -> &mut User {
        self.waits_until(|app| !app.is_busy())
    }

    fn moves(&self) -> String {
        self.app.table.game().move_list()
    }
}

#[test]
fn the_board_shows_the_position_and_what_happened() {
    let mut user = User::new(Start::default(), FRIENDS);
    user.types("cf").settles().press(KeyCode::Left);
    assert_eq!(user.screen(), include_str!("board.txt"));
}

#[test]
fn stones_fall_one_by_one_and_a_key_skips() {
    let mut user = User::new(Start::default(), FRIENDS);
    user.types("c").waits(500).sees("4        4        0        5        4        4        0");
    user.waits(200).sees("4        4        0        5        5        4        0");
    assert_eq!(user.screen().matches('●').count(), 48, "the hand holds the rest");
    user.press(KeyCode::Enter).sees("4        4        0        5        5        5        1");
    assert!(!user.app.is_busy() && user.moves() == "1. C");
}

#[test]
fn a_key_that_skips_the_computer_plays_nothing() {
    let mut user = User::new(Start::default(), against(Level::Beginner, Player::Second));
    user.waits_until(|app| app.table.person_to_move().is_some()).sees("Beginner’s turn");
    let moves = user.moves();
    assert_eq!(user.types("a").sees("Your turn").moves(), moves);
}

#[test]
fn whole_games_show_every_stone_where_the_rules_put_it() {
    for (rules, pits) in Rules::ALL.into_iter().zip([6, 16, 3]) {
        let mut user = User::new(dealt(rules, pits, 3), against(Level::Easy, Player::Second));
        while user.settles().app.table.game().turn().is_some() {
            user.press(KeyCode::Left).press(KeyCode::Enter).settles();
            let (stones, position) = (&user.app.stones, user.app.table.game().position());
            assert!(holes(pits).all(|hole| match hole {
                Hole::Pit(pit) => stones.pile(hole).len() == usize::from(position.stones(pit)),
                Hole::Store(side) => stones.pile(hole).len() == usize::from(position.store(side)),
            }));
            assert_eq!(*stones, sowing::Stones::of(user.app.table.game()));
        }
        let [record] = &user.app.into_records()[..] else { panic!("one game was played") };
        assert_eq!([record.tag("South"), record.tag("North")], [Some("Easy"), Some("You")]);
        assert!(record.game.result().is_some());
    }
}

#[test]
fn a_hint_comes_in_steps_and_leads_to_the_result() {
    let mut user = User::new(given(ENDGAME), against(Level::Perfect, Player::First));
    user.types("h").sees("Finding a hint").settles().sees("Press H again for the move");
    user.types("h").sees("Hint: Sow pit F.").types("h").sees("go again");
    user.press(KeyCode::Enter).settles().types("d").settles().types("e").settles();
    user.sees("win").sees("A row is empty");
    assert_eq!(user.app.table.record().tag("Help"), Some("yes"));
}

#[test]
fn undo_stops_the_thinking_and_loses_no_move() {
    let mut user = User::new(dealt(Rules::Kalah, 6, 6), against(Level::Perfect, Player::First));
    user.types("b ").sees("Perfect is thinking").types("u").sees("Your turn");
    assert!(!user.app.is_busy() && user.moves().is_empty());
    assert_eq!(user.app.table.record().game.move_list(), "1. B");
    user.types("r").sees("Perfect is thinking").types("ua");
    assert_eq!(user.app.table.record().tag("Takebacks"), Some("1"));
}

#[test]
fn undo_goes_back_over_the_computers_reply() {
    let mut user = User::new(Start::default(), against(Level::Club, Player::Second));
    let opening = user.settles().moves();
    assert_eq!(user.types("u").moves(), opening);
    let later = user.types("f").settles().moves();
    assert_eq!(user.types("u").moves(), opening);
    assert_eq!(user.types("r").moves(), later);
}

#[test]
fn finished_and_abandoned_games_are_all_kept() {
    let mut user = User::new(given("0,0,0,0,1,1/1,0,0,0,0,0 0-0 s"), FRIENDS);
    user.types("fe").settles().sees("Player 1 wins, 3 to 0").types("uue");
    user.types("n").clicks("Expert").sees("Counts most piles").clicks("second").clicks("Enter");
    user.sees("Expert is thinking");
    let lists: Vec<_> = user.app.into_records().iter().map(|r| r.game.move_list()).collect();
    assert_eq!(lists, ["1. FE", "1. E"]);
}

#[test]
fn after_a_swap_your_row_is_still_the_nearer() {
    let start = Start { pie: true, ..Start::default() };
    let mut user = User::new(start, against(Level::Beginner, Player::Second));
    assert_eq!(user.app.table.near(), Side::North);
    user.settles().sees("press S to swap").clicks("S swap").settles().sees("You swapped sides");
    assert_eq!(user.app.table.near(), Side::South);
}

#[test]
fn the_mouse_sows_and_a_wrong_move_is_explained() {
    let mut user = User::new(Start::default(), FRIENDS);
    user.clicks("b  ").sees("Pit b is your opponent’s. Sow from the bottom row.");
    user.clicks("C  ").settles().types("3").sees("Pit C is empty.");
    user.types("s").sees("without the pie rule").clicks("help").sees("How to play").types("a");
    assert_eq!(user.moves(), "1. C");
}

#[test]
fn on_a_wide_board_letters_are_pits_first() {
    let mut user = User::new(dealt(Rules::Kalah, 16, 4), FRIENDS);
    user.sees("T hint").sees("W new game").types("hn");
    assert_eq!(user.moves(), "1. H n");
}

#[test]
fn a_pit_too_full_to_show_is_marked() {
    let user = User::new(given("1,1,1,1,1,90/1,1,1,1,1,1 0-0 s"), FRIENDS);
    assert_eq!(user.screen().matches('+').count(), 1);
}

#[test]
fn a_record_is_resumed_against_its_level() {
    let text = "[South \"Club\"]\n[North \"A\u{1b}[2Jb\"]\n1. CF";
    let mut user = User::at(Table::resume(Record::read_all(text).unwrap().remove(0)));
    user.sees("A [2Jb’s turn").types("f ").sees("Club is thinking");
}

#[test]
fn only_the_board_and_labels_have_colours() {
    let mut user = User::new(Start::default(), FRIENDS);
    let is_plain =
        |cell: &ratatui::buffer::Cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset);
    assert!(user.types("c").waits(500).frame().0.content.iter().all(is_plain));
    user.theme = Theme::Indexed;
    for cell in user.frame().0.content.iter().filter(|c| c.symbol().contains(char::is_alphanumeric))
    {
        assert_eq!(cell.fg == Color::Reset, cell.bg == Color::Reset, "{cell:?}");
    }
}

#[test]
fn any_size_can_be_drawn_and_the_way_out_shows_in_nearly_all() {
    let sizes =
        |list: &'static [u16]| list.iter().flat_map(|&w| [0, 1, 5, 6, 9, 17, 24].map(|h| (w, h)));
    for (pits, stones, keys) in
        [(1, 500, "a"), (6, 4, "f"), (16, 31, "p"), (6, 4, "?"), (6, 4, "n")]
    {
        let mut user = User::new(dealt(Rules::Kalah, pits, stones), FRIENDS);
        user.types(keys).waits(900);
        for (index, size) in sizes(&[0, 1, 7, 15, 24, 37, 54, 76, 133]).enumerate() {
            (user.size, user.theme) = (size, [Theme::Plain, Theme::True][index % 2]);
            let screen = user.screen();
            let has_room = user.app.dialog.is_none() && size.0 >= 54 && size.1 >= 6;
            assert!(!has_room || screen.contains("Q quit"), "{screen}");
        }
    }
    let mut user = User::new(Start::default(), FRIENDS);
    user.size = (20, 5);
    user.types("c ").sees("4,4,0,5,5,5/").sees("Enlarge");
}
