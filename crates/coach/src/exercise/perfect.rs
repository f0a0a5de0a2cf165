use mancala_engine::{Control, Engine, Limits, Scope};
use mancala_rules::{Game, Pit, Position};

/// The exact value of every move in a position, for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveValues {
    position: Position,
    values: Vec<(Pit, i32)>,
}

impl MoveValues {
    /// Proves them, unless the game is over or `control` cancels.
    pub fn prove(
        engine: &Engine,
        position: &Position,
        control: &dyn Control,
    ) -> Option<MoveValues> {
        position.turn()?;
        let solution = engine.solve(&Game::from(*position), Scope::AllMoves, Limits::NONE, control);
        let moves = position.legal_pits().zip(solution.moves);
        let values = moves.map(|(pit, (_, value))| Some((pit, value.exact()?)));
        Some(MoveValues { position: *position, values: values.collect::<Option<_>>()? })
    }

    /// The position.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Each legal pit in order, with its value.
    pub fn all(&self) -> &[(Pit, i32)] {
        &self.values
    }

    /// The value of one pit, if it is legal.
    pub fn of(&self, pit: Pit) -> Option<i32> {
        self.values.iter().find(|(other, _)| *other == pit).map(|&(_, value)| value)
    }

    /// A best move and its value. Of equals it is the one that banks most, then the one nearest
    /// the store, so that it looks natural and never depends on how the search went.
    pub fn best(&self) -> (Pit, i32) {
        let banked = |pit: Pit| self.position.play(pit).map_or(0, |after| after.store(pit.side()));
        let best = self.values.iter().max_by_key(|&&(pit, value)| (value, banked(pit)));
        *best.expect("a game that goes on has a move")
    }

    /// The move that alone wins or alone saves the game, if there is a choice and such a move.
    pub fn only_move(&self) -> Option<Pit> {
        let (best, value) = self.best();
        let rivals = self.values.iter().filter(|(_, other)| other.signum() == value.signum());
        (self.values.len() > 1 && rivals.count() == 1).then_some(best)
    }
}
