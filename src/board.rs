//! Positions and leads in text, for people.

use mancala_rules::{Pit, Position, Side};

/// The board as South sees it, each row's letters on its outside, and whose turn it is.
///
/// ```text
///           f  e  d  c  b  a
///         [ 4  4  4  4  4  4 ]
/// North 0                      1 South
///         [ 4  4  0  5  5  5 ]
///           A  B  C  D  E  F
/// South to move
/// ```
pub fn draw(position: &Position) -> String {
    let width = position.width();
    let fullest = Side::BOTH.iter().flat_map(|&side| position.row(side)).max().unwrap_or(&0);
    let digits = fullest.to_string().len().max(2);
    let row = |side, cell: &dyn Fn(Pit) -> String| {
        let pit =
            |column| Pit::new(side, if side == Side::South { column } else { width - 1 - column });
        let cells: Vec<_> = (0..width).map(|i| format!("{:>digits$}", cell(pit(i)))).collect();
        cells.join(" ")
    };
    let letters = |side| row(side, &|pit| pit.to_string());
    let counts = |side| row(side, &|pit| position.stones(pit).to_string());

    let north_store = format!("North {} ", position.store(Side::North));
    let indent = " ".repeat(north_store.len());
    let gap = " ".repeat(width * (digits + 1) + 2);
    let status = match (position.turn(), position.lead(Side::South)) {
        (Some(side), _) => format!("{side} to move"),
        (None, 0) => "Game over: a draw".to_owned(),
        (None, lead @ 1..) => format!("Game over: South wins by {lead}"),
        (None, lead) => format!("Game over: North wins by {}", -lead),
    };
    [
        format!("{indent} {}", letters(Side::North)),
        format!("{indent}[{} ]", counts(Side::North)),
        format!("{north_store}{gap} {} South", position.store(Side::South)),
        format!("{indent}[{} ]", counts(Side::South)),
        format!("{indent} {}", letters(Side::South)),
        status,
    ]
    .join("\n")
}

/// A lead with its sign: `+8`, `-2` or `0`.
pub fn signed(lead: i32) -> String {
    if lead == 0 { "0".to_owned() } else { format!("{lead:+}") }
}
