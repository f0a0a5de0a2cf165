use mancala_rules::{
    Game, IllegalMove, Layout, Move, Outcome, Pie, Player,
    Side::{North, South},
    Start,
};

use crate::{position, standard};

fn with_pie(start: Start) -> Game {
    Game::new(Start { pie: true, ..start }).unwrap()
}

#[test]
fn a_move_list_reads_as_people_type_it() {
    for typed in [
        "C F b a A",
        "1. CF ba 2. A *",
        "1.CF ba\r\n2.A",
        "1) c,f; b,a 2) a",
        "CFBAA",
        "3 6 2 1 1",
        "1. 36 21 2. 1",
        "C! F {the best\nstart} b-a A?? # so far",
    ] {
        assert_eq!(standard().with_moves(typed).unwrap().move_list(), "1. CF ba 2. A", "{typed}");
    }
}

#[test]
fn a_faulty_move_list_names_its_fault() {
    for (text, told) in [
        ("C a", "move 2 (a) is not legal: pit a is North's, but it is South's turn"),
        ("C C", "move 2 (C) is not legal: pit C is empty"),
        ("G", "this board has no pit G"),
        ("7", "this board has no pit G"),
        ("0", "\"0\" is not a move"),
        ("C z", "\"z\" is not a move"),
        ("A swap", "without the pie rule"),
        ("3-6", "the result is given as 3-6"),
        ("C * F", "after its result"),
        ("C {F", "never closed"),
    ] {
        let error = standard().with_moves(text).unwrap_err().to_string();
        assert!(error.contains(told), "{text}: {error}");
    }
}

#[test]
fn a_number_on_a_wide_board_is_one_pit() {
    let layout = Layout::Dealt { pits: 12, stones: 12, random: None };
    let game = Game::new(Start { layout, ..Start::default() }).unwrap();
    assert_eq!(game.with_moves("12 10").unwrap().move_list(), "1. L j");
}

#[test]
fn the_swap_is_offered_once_after_the_whole_first_turn() {
    let after = |moves| with_pie(Start::default()).with_moves(moves).unwrap();
    for (moves, pie) in [
        ("", Pie::FirstTurn),
        ("C", Pie::FirstTurn),
        ("CF", Pie::MaySwap),
        ("CF b", Pie::Settled),
        ("CF swap", Pie::Settled),
    ] {
        let mut game = after(moves);
        assert_eq!(game.pie(), pie, "{moves}");
        assert_eq!(game.legal_moves().any(|mv| mv == Move::Swap), pie == Pie::MaySwap);
        let expected = if pie == Pie::MaySwap { Ok(()) } else { Err(IllegalMove::SwapNotNow) };
        assert_eq!(game.play(Move::Swap), expected);
    }
    assert_eq!(standard().pie(), Pie::Settled);
}

#[test]
fn a_swap_changes_the_players_and_not_the_board() {
    let before = with_pie(Start::default()).with_moves("CF").unwrap();
    let game = before.clone().with_moves("SWAP").unwrap();
    assert_eq!((game.position(), game.turn()), (before.position(), Some(North)));
    assert_eq!((game.player(North), game.side(Player::Second)), (Player::First, South));
    assert_eq!(game.with_moves("ba A").unwrap().move_list(), "1. CF swap 2. ba A");
}

#[test]
fn the_result_follows_the_player_through_a_swap() {
    let game = with_pie(position("1,0,0/0,0,1 9-0 s").into());
    let won = |moves| game.clone().with_moves(moves).unwrap().result();
    assert_eq!(won("A c"), Some(Outcome::Win(Player::First)));
    assert_eq!(won("A swap c"), Some(Outcome::Win(Player::Second)));
}

#[test]
fn a_resignation_ends_the_game() {
    let mut game = standard().with_moves("C 0-1").unwrap();
    let lost = Outcome::Win(Player::Second);
    assert_eq!((game.result(), game.turn(), game.legal_moves().count()), (Some(lost), None, 0));
    assert_eq!(game.play("F".parse().unwrap()), Err(IllegalMove::GameOver));
    assert_eq!(game.declare(Outcome::Draw), Err(lost));
}

#[test]
fn north_may_move_first() {
    let game = Game::from(position("4,4,4,4,4,4/4,4,4,4,4,4 0-0 n"));
    assert_eq!(game.with_moves("3 6 1").unwrap().move_list(), "1... cf 2. A");
}

#[test]
fn undo_restores_the_game_as_it_was() {
    let mut game = with_pie(Start::default()).with_moves("CF swap 0-1").unwrap();
    assert_eq!(game.undo(), Some(Move::Swap));
    assert_eq!(game, with_pie(Start::default()).with_moves("CF").unwrap());
    assert_eq!(standard().undo(), None);
    assert_eq!(Game::new(Start::default()), Ok(standard()));
}
