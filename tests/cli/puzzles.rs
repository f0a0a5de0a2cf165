use serde_json::Value;

use crate::{assert_refused, prints};

#[test]
fn the_puzzles_are_listed_with_solutions_that_can_be_played() {
    let lines = prints(&["puzzles", "--json"]);
    let puzzles: Vec<Value> = lines.lines().map(|line| line.parse().unwrap()).collect();
    assert!(puzzles.len() >= 1000);
    assert_eq!(prints(&["puzzles"]).lines().count(), puzzles.len());

    let hardest = puzzles.last().unwrap();
    let mut apply = vec!["apply", "--position", hardest["position"].as_str().unwrap()];
    apply.extend(hardest["solution"].as_array().unwrap().iter().map(|mv| mv.as_str().unwrap()));
    assert_ne!(prints(&apply).trim(), apply[2]);
}

#[test]
fn a_theme_narrows_the_list() {
    let listed = prints(&["puzzles", "--theme", "Defence"]);
    assert!(listed.lines().count() > 50 && listed.lines().all(|line| line.contains(" defence ")));
    assert_refused(&["puzzles", "--theme", "forks"], "extra-turns");
}
