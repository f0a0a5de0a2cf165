//! What the screen says above the board.

use std::time::Duration;

use mancala_rules::{IllegalMove, Layout, Move, Outcome, Pie, Player, Rules, Start, Step, Turn};

use super::{Action, App, Table, app::Hinting, input::key_for, sowing::trace, table::YOU};

/// Whose turn it is, or the result.
pub fn headline(app: &App) -> String {
    let (table, game) = (&app.table, app.table.game());
    let turn = |side| match table.name(game.player(side)) {
        name if name == YOU => "Your turn".to_owned(),
        name => format!("{name}’s turn"),
    };
    if let Some(sowing) = &app.sowing {
        return turn(sowing.pit.side());
    }
    let score = |player| game.position().store(game.side(player));
    match (game.result(), &app.reply, &app.hint) {
        (Some(Outcome::Draw), ..) if game.declared().is_some() => "A draw, by agreement".to_owned(),
        (Some(Outcome::Draw), ..) => format!("A draw, with {} each", score(Player::First)),
        (Some(Outcome::Win(winner)), ..) if game.declared().is_some() => {
            format!("{} by resignation", wins(table, winner))
        }
        (Some(Outcome::Win(winner)), ..) => {
            format!("{}, {} to {}", wins(table, winner), score(winner), score(!winner))
        }
        (_, Some(reply), _) => {
            format!("{} is thinking {}", table.name(!table.seating.you), spinner(reply.elapsed()))
        }
        (.., Some(Hinting::Thinking(hint))) => {
            format!("Finding a hint {}", spinner(hint.elapsed()))
        }
        (.., Some(Hinting::Nudge(_))) => "Hint".to_owned(),
        (.., Some(Hinting::Move(hint) | Hinting::Reason(hint))) => {
            format!("Hint: {}{}", hint.advice(), if hint.exact { "" } else { " (an estimate)" })
        }
        (.., None) => game.turn().map(turn).unwrap_or_default(),
    }
}

/// The lines under the headline: a refusal, a hint, or what has just happened.
pub fn message(app: &App) -> Vec<String> {
    let (table, game) = (&app.table, app.table.game());
    let key = |action| key_for(action, game.position().width());
    let more = |what| format!("Press {} again for {what}.", key(Action::Hint));
    match (&app.refusal, &app.hint) {
        (Some(refusal), _) => return vec![refusal.clone()],
        (_, Some(Hinting::Nudge(hint))) => return vec![hint.nudge().to_owned(), more("the move")],
        (_, Some(Hinting::Move(_))) => return vec![more("the reason")],
        (_, Some(Hinting::Reason(hint))) => {
            return vec![format!("{} {}", hint.why(), hint.outlook())];
        }
        _ => {}
    }
    let turns = game.turns();
    let shown = if game.turn().is_some() { 2 } else { 1 };
    let recent = &turns[turns.len().saturating_sub(shown)..];
    let mut lines: Vec<String> = recent.iter().map(|turn| tell(table, turn)).collect();
    if let Some(last) = lines.last_mut().filter(|_| app.unproved) {
        last.push_str(" Not proved best.");
    }
    match turns.last() {
        None if table.person_to_move().is_some() => lines
            .push("Sow a pit: press its letter, or click it. The fuller store wins.".to_owned()),
        Some(_) if game.pie() == Pie::MaySwap && table.person_to_move().is_some() => lines
            .push(format!("Sow, or press {} to swap and take over that row.", key(Action::Swap))),
        last => lines.extend(last.and_then(|turn| sequel(table, turn))),
    }
    lines
}

/// Why a move cannot be played.
pub fn refusal(cause: IllegalMove, table: &Table) -> String {
    match cause {
        IllegalMove::WrongSide(pit) => {
            let row = if pit.side() == table.near() { "top" } else { "bottom" };
            format!("Pit {pit} is your opponent’s. Sow from the {row} row.")
        }
        _ => {
            let text = cause.to_string();
            format!("{}{}.", text[..1].to_uppercase(), &text[1..])
        }
    }
}

/// The kind of game, in a few words.
pub fn setting(start: &Start) -> String {
    let mut parts = vec![match start.rules {
        Rules::Kalah => "Standard rules".to_owned(),
        Rules::EmptyCapture => "Empty capture".to_owned(),
        Rules::Avalanche => "Avalanche".to_owned(),
    }];
    if let Layout::Dealt { stones: each, random, .. } = start.layout {
        parts.push(stones(each));
        parts.extend(random.map(|_| "random board".to_owned()));
    }
    parts.extend(start.pie.then(|| "pie rule".to_owned()));
    parts.join(", ")
}

/// A turn, in a sentence.
fn tell(table: &Table, turn: &Turn) -> String {
    let name = table.name(turn.player);
    if turn.moves[0].1 == Move::Swap {
        return format!("{name} swapped sides, and took over the row that moved first.");
    }
    let pits: Vec<String> = turn.moves.iter().map(|(_, mv)| mv.to_string()).collect();
    let capture = last_steps(turn).into_iter().find_map(|step| match step {
        Step::Capture { stones: 0, .. } => Some(", and banked the last stone".to_owned()),
        Step::Capture { across, stones: count, .. } => {
            Some(format!(", and captured the {} in {across}", stones(count)))
        }
        _ => None,
    });
    let pits = pits.join(if pits.len() > 3 { ", " } else { " then " });
    format!("{name} sowed {pits}{}.", capture.unwrap_or_default())
}

/// Why the latest turn goes on, or why it ended the game.
fn sequel(table: &Table, turn: &Turn) -> Option<String> {
    match last_steps(turn).pop()? {
        Step::ExtraTurn => {
            Some("The last stone fell in the store, which earns an extra turn.".to_owned())
        }
        Step::Sweep { side, stones: left } => Some(format!(
            "A row is empty, so the game is over. {} kept the {} left.",
            table.name(table.game().player(side)),
            stones(left)
        )),
        _ => {
            let is_swept = table.game().position().turn().is_none();
            is_swept.then(|| "Both rows are empty, so the game is over.".to_owned())
        }
    }
}

fn last_steps(turn: &Turn) -> Vec<Step> {
    match turn.moves.last() {
        Some((position, Move::Sow(pit))) => trace(position, *pit),
        _ => Vec::new(),
    }
}

fn wins(table: &Table, player: Player) -> String {
    let name = table.name(player);
    format!("{name} {}", if name == YOU { "win" } else { "wins" })
}

fn stones(count: u16) -> String {
    format!("{count} stone{}", if count == 1 { "" } else { "s" })
}

fn spinner(elapsed: Duration) -> &'static str {
    ["●··", "·●·", "··●", "·●·"][(elapsed.as_millis() / 200 % 4) as usize]
}
