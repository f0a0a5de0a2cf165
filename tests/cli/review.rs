use std::{fs, path::Path};

use serde_json::{Value, json};

use crate::{assert_refused, prints};

/// South can capture with A, and throws the game away with F.
const THROWN: &str = "[South \"Ana\"]\n[Position \"1,0,0,0,0,2/0,0,0,0,5,0 0-6 s\"]\n\n1. F *\n";

fn file(name: &str, text: &str) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, text).unwrap();
    path.to_str().unwrap().to_owned()
}

fn reviews(args: &[&str]) -> Vec<Value> {
    let output = prints(&[&["review", "--json"], args].concat());
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_mistake_is_named_with_the_better_move() {
    let path = file("thrown.txt", THROWN);
    let report = prints(&["review", &path]);
    for words in ["Ana v North", "turned a win into a loss", "Best was A.", "Turning point: 1. F"] {
        assert!(report.contains(words), "{report}");
    }
    assert!(!report.to_lowercase().contains("estimate"), "{report}");
    let judged = &reviews(&[&path])[0]["moves"][0];
    assert_eq!(
        [&judged["move"], &judged["best"], &judged["exact"]],
        [&json!("F"), &json!("A"), &json!(true)]
    );
}

#[test]
fn each_game_gets_a_line_and_a_swap_is_no_sowing() {
    let swapped = "[Stones \"1\"]\n[Pie \"yes\"]\n\n1. A swap 2. a *\n";
    let [_, review] = &reviews(&[&file("two.txt", &format!("{THROWN}\n{swapped}"))])[..] else {
        panic!("not two")
    };
    let moves: Vec<_> = review["moves"].as_array().unwrap().iter().map(|mv| &mv["move"]).collect();
    assert_eq!((moves, &review["swap"]["move"]), (vec![&json!("A"), &json!("a")], &json!("swap")));
}

#[test]
fn what_is_not_proved_is_marked() {
    let path = file("large.txt", "[Stones \"9\"]\n\n1. B c 2. D *\n");
    let report = prints(&["review", &path, "--nodes", "2000"]);
    assert_eq!(report.matches("Estimate: ").count(), 3, "{report}");
    assert!(report.contains('~') && report.contains("(an estimate)"), "{report}");
    assert_eq!(reviews(&[&path, "--nodes", "2000"])[0]["moves"][0]["exact"], false);
}

#[test]
fn a_damaged_record_is_refused_by_line_and_move() {
    assert_refused(&["review", &file("damaged.txt", "1. CF ba\n2. C")], "line 2");
    assert_refused(&["review", "no-such-record.txt"], "cannot read no-such-record.txt");
}
