use crate::Position;

impl Position {
    /// The number of sequences of exactly `depth` sowings. A game that ends sooner counts nothing.
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.legal_pits().count() as u64,
            _ => self.successors().map(|(_, next)| next.perft(depth - 1)).sum(),
        }
    }
}
