//! What the pages say of each example, checked against the rules and against plain minimax.

use std::collections::HashMap;

use mancala_rules::Side::{North, South};

use super::*;

fn story(name: &str) -> String {
    diagrams(name).iter().map(Diagram::caption).collect::<Vec<_>>().join(" ")
}

fn after(name: &str, moves: &str) -> Position {
    *Game::from(*game(name).initial()).with_moves(moves).unwrap().position()
}

/// South's final lead if both sides play perfectly after `moves`.
fn final_lead(name: &str, moves: &str) -> i32 {
    fn minimax(position: Position, known: &mut HashMap<Position, i32>) -> i32 {
        if let Some(&lead) = known.get(&position) {
            return lead;
        }
        let leads = position.successors().map(|(_, next)| minimax(next, known));
        let best = if position.turn() == Some(South) { leads.max() } else { leads.min() };
        let lead = best.unwrap_or(position.lead(South));
        known.insert(position, lead);
        lead
    }
    minimax(after(name, moves), &mut HashMap::new())
}

#[test]
fn every_example_has_the_stones_of_a_standard_game() {
    for (name, ..) in ALL {
        assert_eq!(game(name).position().total(), 48, "{name}");
    }
}

#[test]
fn the_rules_page_tells_what_happens() {
    for (name, told) in [
        ("sowing", "South sows E: 4 stones, ending in b. North to move."),
        ("lap", "South sows F: 9 stones, ending in B. North to move."),
        ("extra-turn", "South sows C: 4 stones, ending in the store. South goes again."),
        ("capture", "ending in D. South captures the 6 in c, and the last stone. North to move."),
        ("nothing-across", "ending in D. North to move."),
        ("far-side", "ending in a. North to move."),
        ("full-circle", "13 stones, ending in B. South captures the 1 in e,"),
        ("sweep", "ending in the store. North banks the 6 stones left over. North wins, 26 to 22."),
        ("empty-capture", "ending in D. South banks the last stone. North to move."),
        (
            "avalanche",
            "in C. South sows on from C: 4 stones, ending in the store. South goes again.",
        ),
    ] {
        assert!(story(name).contains(told), "{name}: {}", story(name));
    }
    assert_eq!(after("lap", "F").store(North), game("lap").initial().store(North));
    assert_eq!(after("capture", "B").store(South), 11 + 7);
    assert_eq!(after("nothing-across", "B").row(South)[3], 1);
    assert_eq!(after("far-side", "E").row(North)[0], 1);
}

#[test]
fn extra_turns_chain_from_the_store_outwards() {
    let chained = after("chain", "FEF");
    assert_eq!((chained.store(South), chained.turn()), (19 + 3, Some(South)));
    assert_eq!(after("chain", "EF").turn(), Some(North));
}

#[test]
fn an_extra_turn_can_spoil_a_capture() {
    assert_eq!(after("spoilt-capture", "D").turn(), Some(South));
    assert_eq!(after("spoilt-capture", "E").store(South), 18 + 8);
    assert_eq!(["D", "E"].map(|mv| final_lead("spoilt-capture", mv)), [-4, 10]);
}

#[test]
fn a_trap_wins_and_greed_loses() {
    assert_eq!(after("trap", "B").store(South), 18 + 7);
    assert_eq!(final_lead("trap", "B"), 10);
    let greedy = after("greed", "Aa");
    assert_eq!((greedy.store(South), greedy.store(North)), (19 + 2, 17 + 8));
    assert_eq!(["A", "F"].map(|mv| final_lead("greed", mv)), [-4, 2]);
}

#[test]
fn waiting_keeps_the_row() {
    assert!(story("waiting").ends_with("the 7 stones left over. South wins, 27 to 21."));
    assert_eq!(["B", "F"].map(|mv| final_lead("waiting", mv)), [6, -6]);
}

#[test]
fn a_pile_is_worth_keeping_unless_it_is_exposed() {
    assert_eq!(after("spilt-pile", "F").row(North).iter().sum::<u16>(), 2 + 6);
    assert_eq!(["A", "C", "F"].map(|mv| final_lead("spilt-pile", mv)), [6, 10, -6]);
    assert!(story("exposed-pile").contains("North captures the 7 in E"));
}

#[test]
fn the_first_turn_of_avalanche_can_bank_43() {
    fn most(position: Position) -> u16 {
        match position.turn() {
            Some(South) => position.successors().map(|(_, next)| most(next)).max().unwrap(),
            _ => position.store(South),
        }
    }
    assert_eq!(most(Position::parse(START, Avalanche).unwrap()), 43);
}
