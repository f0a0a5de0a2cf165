use crate::{Pit, Position, Side};

impl Position {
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
    pub fn draw(&self) -> String {
        let width = self.width();
        let fullest = Side::BOTH.iter().flat_map(|&side| self.row(side)).max().unwrap_or(&0);
        let digits = fullest.to_string().len().max(2);
        let row = |side, cell: &dyn Fn(Pit) -> String| {
            let pit = |column| {
                Pit::new(side, if side == Side::South { column } else { width - 1 - column })
            };
            let cells: Vec<_> = (0..width).map(|i| format!("{:>digits$}", cell(pit(i)))).collect();
            cells.join(" ")
        };
        let letters = |side| row(side, &|pit| pit.to_string());
        let counts = |side| row(side, &|pit| self.stones(pit).to_string());

        let north_store = format!("North {} ", self.store(Side::North));
        let indent = " ".repeat(north_store.len());
        let gap = " ".repeat(width * (digits + 1) + 2);
        let status = match (self.turn(), self.lead(Side::South)) {
            (Some(side), _) => format!("{side} to move"),
            (None, 0) => "Game over: a draw".to_owned(),
            (None, lead @ 1..) => format!("Game over: South wins by {lead}"),
            (None, lead) => format!("Game over: North wins by {}", -lead),
        };
        [
            format!("{indent} {}", letters(Side::North)),
            format!("{indent}[{} ]", counts(Side::North)),
            format!("{north_store}{gap} {} South", self.store(Side::South)),
            format!("{indent}[{} ]", counts(Side::South)),
            format!("{indent} {}", letters(Side::South)),
            status,
        ]
        .join("\n")
    }
}
