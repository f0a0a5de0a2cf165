//! A game's review, as JSON and in words.

use mancala_coach::{Grade, Judgement, Lead, Review};
use mancala_rules::{Game, Move, Player, Record};
use serde_json::json;

use crate::words::signed;

pub fn as_json(review: &Review) -> String {
    let entry = |(player, judged): &(Player, Judgement)| {
        json!({
            "move": judged.mv.to_string(),
            "best": judged.best.to_string(),
            "lost": judged.lost(),
            "exact": judged.exact,
            "player": if *player == Player::First { "first" } else { "second" },
            "grade": judged.grade().name(),
        })
    };
    let (swaps, sowings): (Vec<_>, Vec<_>) =
        review.moves.iter().partition(|(_, judged)| judged.mv == Move::Swap);
    let mut object = json!({
        "moves": sowings.into_iter().map(entry).collect::<Vec<_>>(),
        "accuracy": Player::BOTH.map(|player| review.accuracy(player)),
        "exact": review.is_exact(),
    });
    if let Some(swap) = swaps.first() {
        object["swap"] = entry(swap);
    }
    object.to_string()
}

pub fn as_report(record: &Record, review: &Review) -> String {
    // A tag may hold anything, and a terminal obeys control characters.
    let [first, second] = ["South", "North"].map(|side| {
        let name = record.tag(side).filter(|name| !name.is_empty()).unwrap_or(side);
        name.replace(char::is_control, " ")
    });
    let labels = labels(&record.game);
    let mut lines = vec![
        format!("{first} v {second}. Lead is {first}'s final lead with perfect play."),
        format!("\n{:<12}{:>5}", "Move", "Lead"),
        format!("{:<12}{:>5}", "start", lead(review.leads[0])),
    ];
    for ((label, (_, judged)), &after) in labels.iter().zip(&review.moves).zip(&review.leads[1..]) {
        let better = match (judged.best == judged.mv, judged.exact) {
            (true, _) => String::new(),
            (false, true) => format!(" Best was {}.", judged.best),
            (false, false) => format!(" {} looks better.", judged.best),
        };
        lines.push(format!("{label:<12}{:>5}  {}{better}", lead(after), judged.comment()));
    }

    let caveat = if review.is_exact() { "" } else { " (an estimate)" };
    lines.push(String::new());
    for (player, name) in Player::BOTH.into_iter().zip([first, second]) {
        let count = |grade| review.moves_of(player).filter(|mv| mv.grade() == grade).count();
        let [best, slips, mistakes] = [Grade::Best, Grade::Slip, Grade::Mistake].map(count);
        lines.push(match review.accuracy(player) {
            None => format!("{name}: no move to choose"),
            Some(accuracy) => format!(
                "{name}: accuracy {accuracy}%; {best} best, {slips} cost some lead, {mistakes} changed the result{caveat}"
            ),
        });
    }
    let turning = review.turning_point().map_or("none", |place| &labels[place]);
    lines.push(format!("Turning point: {turning}{caveat}"));
    if !review.is_exact() {
        lines.push("A lead marked ~ is an estimate. More --time proves more.".to_owned());
    }
    lines.join("\n")
}

/// Each move with its number in the record: `2. C` for the first player, `2... f` for the second.
fn labels(game: &Game) -> Vec<String> {
    let of_turn = |turn: mancala_rules::Turn| {
        let dots = if turn.player == Player::First { "." } else { "..." };
        turn.moves.into_iter().map(move |(_, mv)| format!("{}{dots} {mv}", turn.number))
    };
    game.turns().into_iter().flat_map(of_turn).collect()
}

fn lead(lead: Lead) -> String {
    format!("{}{}", if lead.is_exact() { "" } else { "~" }, signed(lead.stones))
}
