//! Values that were found by others.

use mancala_engine::{Scope, Value};
use mancala_rules::Rules;

use crate::support::{STRONG, solve, start, values, vectors};

fn check(name: &str, stones: std::ops::RangeInclusive<u16>) {
    let mut cases = vectors(name);
    cases.retain(|(position, _)| stones.contains(&position.in_play()));
    assert!(!cases.is_empty());
    for (position, expected) in cases {
        assert_eq!(values(&STRONG, position), expected, "{position}");
    }
}

fn check_start(rules: Rules, stones: u16, value: i32) {
    assert_eq!(
        solve(&STRONG, start(rules, 6, stones, false), Scope::Best).value,
        Value::Exact(value)
    );
}

#[test]
fn endgames_and_middle_games() {
    check("endgames", 0..=48);
    check("middlegames", 0..=48);
}

#[test]
fn openings() {
    check("openings", 0..=48);
}

#[test]
fn other_rules() {
    check("empty-capture", 0..=48);
    check("avalanche", 0..=48);
}

#[test]
fn starts() {
    check("starts", 0..=48);
    check_start(Rules::EmptyCapture, 3, 2);
    check_start(Rules::EmptyCapture, 4, 10);
}

#[test]
#[ignore = "takes minutes"]
fn five_stones() {
    check("five-stones", 0..=60);
    check("starts", 49..=60);
    check_start(Rules::EmptyCapture, 5, 12);
}
