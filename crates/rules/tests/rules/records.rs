use mancala_rules::{MAX_RECORDS, Outcome, Player, Record, TagError};

use crate::standard;

/// Format 1, as users have saved it. It must read the same in every release.
const SAVED: &str = r#"[South "You"]
[North "Perfect"]
[Rules "kalah"]
[Stones "4"]
[Result "*"]
[Format "1"]

1. CF ba 2. A *
"#;

fn only(text: &str) -> Record {
    let mut records = Record::read_all(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(records.len(), 1, "{text}");
    records.remove(0)
}

#[test]
fn a_record_reads_and_writes() {
    let record = only(SAVED);
    assert_eq!((record.tag("south"), record.tags().len()), (Some("You"), 2));
    assert_eq!(record.game, standard().with_moves("CFbaA").unwrap());
    assert_eq!(record.to_string(), SAVED);
}

#[test]
fn a_record_reads_as_people_save_it() {
    for text in [
        SAVED.replace('\n', "\r\n"),
        SAVED.replace('\n', "\r"),
        SAVED.replace('\n', "  \n\n\t"),
        SAVED.replace('\n', " "),
        SAVED.replace(" \"", " “").replace("\"]", "”]"),
        SAVED.replace('"', ""),
        SAVED.replace("South", "SOUTH").replace("Rules \"kalah", "rules \"Kalah"),
        SAVED.replace("Rules", "Variant"),
        SAVED.replace(" *\n", ""),
        format!("\u{feff}{SAVED}"),
        format!("My best game, 2 May\n==========\n\n{SAVED}\nSent from my phone"),
        format!("A good day\n{SAVED}"),
        format!("# saved\n{SAVED}"),
    ] {
        assert_eq!(only(&text), only(SAVED), "{text:?}");
    }
}

#[test]
fn a_bare_list_of_moves_is_a_record() {
    for text in ["C F b a A", "Game 1\n3\n6\n\n2\n1\n1\n"] {
        assert_eq!(only(text), Record::new(only(SAVED).game));
    }
}

#[test]
fn a_game_ends_at_its_result_or_at_the_next_tags() {
    let text = "C F *\nA 1-0\n[Stones \"3\"]\nD\n[Pie \"yes\"]\nB swap 1/2-1/2";
    let games: Vec<_> = Record::read_all(text).unwrap().into_iter().map(|r| r.game).collect();
    let told: Vec<_> =
        games.iter().map(|g| (g.moves().len(), g.position().total(), g.result())).collect();
    let won = Some(Outcome::Win(Player::First));
    assert_eq!(told, [(2, 48, None), (1, 48, won), (1, 36, None), (2, 48, Some(Outcome::Draw))]);
}

#[test]
fn a_result_tag_alone_records_a_resignation() {
    assert_eq!(only("[Result \"0-1\"]\nC").game.declared(), Some(Outcome::Win(Player::Second)));
}

#[test]
fn a_faulty_record_names_the_line_and_the_fault() {
    for (text, line, told) in [
        (" \n", 1, "no game"),
        ("\nhello world", 2, "\"hello world\" is not a move"),
        ("[Stones \"4\"]\nnonsense", 2, "\"nonsense\" is not a move"),
        ("1. CF ba\n2. C", 2, "move 5 (C) is not legal: pit C is empty"),
        ("Moves: C F\nb a", 1, "\"Moves: C F\" is not a move"),
        ("Avalanche game\nC F", 1, "\"Avalanche game\" is not a move"),
        ("C F *\nand then A b", 2, "\"and then A b\" is not a move"),
        ("C F x\nb a", 1, "\"x\" is not a move"),
        ("C F\nand so on\nb a", 2, "\"so\" is not a move"),
        ("C\n{ oh\nF", 2, "never closed"),
        ("[South \"You]\nC", 1, "a tag is written"),
        ("[Rules \"oware\"]", 1, "\"oware\" is not a rule set"),
        ("[Stones \"four\"]", 1, "takes a whole number"),
        ("\n[Stones \"400\"]\n[South \"Me\"]", 2, "at most 1000 stones"),
        ("[Stones \"4\"]\n[Stones \"5\"]", 2, "appears twice"),
        ("[Position \"4,4/4 0-0 s\"]", 1, "equally long"),
        ("[Format \"2\"]", 1, "newer version"),
        ("[Result \"0-1\"]\nC 1-0", 1, "given as 0-1"),
        ("[Position \"1/1 5-0 s\"]\nA 0-1", 2, "given as 0-1, but by the moves it is 1-0"),
        ("[Stones \"5\"]\n[Position \"4,4/4,4 0-0 s\"]\nC", 3, "no pit C"),
    ] {
        let error = Record::read_all(text).unwrap_err();
        assert!(error.line == line && error.to_string().contains(told), "{text:?}: {error}");
    }
}

#[test]
fn the_number_of_games_is_limited() {
    assert_eq!(Record::read_all(&"*\n".repeat(MAX_RECORDS + 5)).unwrap_err().line, MAX_RECORDS + 1);
}

#[test]
fn an_endless_game_is_refused_before_it_fills_the_memory() {
    for text in ["a".repeat(1_000_001), "abcdef\n".repeat(170_000)] {
        assert!(Record::read_all(&text).unwrap_err().to_string().contains("no game has over"));
        assert!(standard().with_moves(&text).unwrap_err().to_string().contains("no game has over"));
    }
}

#[test]
fn a_tag_cannot_contradict_the_game_or_break_the_format() {
    let mut record = Record::new(standard());
    assert_eq!(record.set_tag("stones", "5"), Err(TagError::Derived("Stones".into())));
    assert_eq!(record.set_tag("a b", ""), Err(TagError::Name("a b".into())));
    record.set_tag("South", "\"]\n[Stones \"5\"] {# \\").unwrap();
    assert_eq!(only(&record.to_string()), record);
}
