use std::cmp::Ordering;

use crate::{IllegalMove, Layout, Move, Outcome, Player, Position, SetupError, Side, Start};

/// Where a game stands with the pie rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pie {
    /// The first turn is not over, and the other player will then be offered a swap.
    FirstTurn,
    /// The player to move may swap instead.
    MaySwap,
    /// No swap is to come: the moment has passed, or the rule is off.
    Settled,
}

/// A start and the legal moves played from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Start,
    initial: Position,
    moves: Vec<Move>,
    position: Position,
    pie: Pie,
    swapped: bool,
    declared: Option<Outcome>,
}

/// What one player did before the other came to move: a run of sowings, or a swap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The move number in a record, which the first player's turn shares with the reply.
    pub number: usize,
    /// Whose turn it was.
    pub player: Player,
    /// The side that they held when it began.
    pub side: Side,
    /// Each move, with the position before it.
    pub moves: Vec<(Position, Move)>,
}

impl Default for Game {
    /// The standard game, with no moves yet.
    fn default() -> Game {
        Game::at(Start::default(), Position::default())
    }
}

impl From<Position> for Game {
    fn from(position: Position) -> Game {
        Game::at(position.into(), position)
    }
}

impl Game {
    /// A game with no moves yet.
    pub fn new(start: Start) -> Result<Game, SetupError> {
        Ok(Game::at(start, start.position()?))
    }

    fn at(mut start: Start, position: Position) -> Game {
        if let Layout::Given(given) = &mut start.layout {
            *given = position;
        }
        Game {
            start,
            initial: position,
            moves: Vec::new(),
            position,
            pie: if start.pie && position.turn().is_some() { Pie::FirstTurn } else { Pie::Settled },
            swapped: false,
            declared: None,
        }
    }

    /// How the game began.
    pub fn start(&self) -> &Start {
        &self.start
    }

    /// The position before the first move.
    pub fn initial(&self) -> &Position {
        &self.initial
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Where the game stands with the pie rule.
    pub fn pie(&self) -> Pie {
        self.pie
    }

    /// Who holds `side` now.
    pub fn player(&self, side: Side) -> Player {
        if (side == Side::South) != self.swapped { Player::First } else { Player::Second }
    }

    /// The side that `player` holds now.
    pub fn side(&self, player: Player) -> Side {
        if self.player(Side::South) == player { Side::South } else { Side::North }
    }

    /// The side to move, or `None` if the game is over, whether played out or not.
    pub fn turn(&self) -> Option<Side> {
        self.position.turn().filter(|_| self.declared.is_none())
    }

    /// The moves that may be played: the pits in order, then the swap if it is on offer.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + use<> {
        let swap = (self.pie == Pie::MaySwap).then_some(Move::Swap);
        let goes_on = self.declared.is_none();
        self.position.legal_pits().map(Move::Sow).chain(swap).filter(move |_| goes_on)
    }

    /// Plays a move. An illegal one changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let mover = self.turn().ok_or(IllegalMove::GameOver)?;
        match mv {
            Move::Sow(pit) => self.position = self.position.play(pit)?,
            Move::Swap if self.pie == Pie::MaySwap => self.swapped = true,
            Move::Swap if self.start.pie => return Err(IllegalMove::SwapNotNow),
            Move::Swap => return Err(IllegalMove::NoPieRule),
        }
        self.pie = match (self.pie, self.position.turn()) {
            (Pie::FirstTurn, Some(next)) if next == mover => Pie::FirstTurn,
            (Pie::FirstTurn, Some(_)) => Pie::MaySwap,
            _ => Pie::Settled,
        };
        self.moves.push(mv);
        Ok(())
    }

    /// Takes back the last move and returns it. A result that was declared after it goes too.
    pub fn undo(&mut self) -> Option<Move> {
        let (&last, earlier) = self.moves.split_last()?;
        let mut game = Game::at(self.start, self.initial);
        earlier
            .iter()
            .for_each(|&mv| game.play(mv).expect("the move was legal when it was played"));
        *self = game;
        Some(last)
    }

    /// Ends the game before it is played out: by resignation, or in an agreed draw. If it is
    /// already over, nothing changes and the error is its result.
    pub fn declare(&mut self, outcome: Outcome) -> Result<(), Outcome> {
        if let Some(result) = self.result() {
            return Err(result);
        }
        self.declared = Some(outcome);
        self.pie = Pie::Settled;
        Ok(())
    }

    /// The result, if the game was ended before it was played out.
    pub fn declared(&self) -> Option<Outcome> {
        self.declared
    }

    /// The result, or `None` while the game goes on.
    pub fn result(&self) -> Option<Outcome> {
        if self.position.turn().is_some() {
            return self.declared;
        }
        Some(match self.position.lead(Side::South).cmp(&0) {
            Ordering::Greater => Outcome::Win(self.player(Side::South)),
            Ordering::Less => Outcome::Win(self.player(Side::North)),
            Ordering::Equal => Outcome::Draw,
        })
    }

    /// The moves so far, grouped into turns. The players alternate, whatever their sides.
    pub fn turns(&self) -> Vec<Turn> {
        let mut replay = Game::at(self.start, self.initial);
        let mut turns: Vec<Turn> = Vec::new();
        for &mv in &self.moves {
            let side = replay.turn().expect("a move was played here");
            let (player, played) = (replay.player(side), (replay.position, mv));
            match turns.last_mut() {
                Some(turn) if turn.player == player => turn.moves.push(played),
                last => {
                    let number =
                        last.map_or(1, |t| t.number + usize::from(player == Player::First));
                    turns.push(Turn { number, player, side, moves: vec![played] });
                }
            }
            replay.play(mv).expect("the move was legal when it was played");
        }
        turns
    }
}
