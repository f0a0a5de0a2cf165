use super::{DASHES, QUOTES, excerpt, is_blank};
use crate::{Game, IllegalMove, MAX_PITS, Move, Outcome, Pit, Player, Side};

/// More than any game has. Each sowing banks a stone or brings some nearer to their store, and for
/// each stone banked the others can be set back by only so much.
pub(super) const MAX_MOVES: usize = 1_000_000;

/// Why a list of moves cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveListError {
    /// A word is no move, move number or result.
    #[error("\"{0}\" is not a move: write a pit's letter, its number in the row, or swap")]
    Unreadable(String),
    /// A comment never ends.
    #[error("a comment opens with {{ and is never closed with }}")]
    OpenComment,
    /// A move is not legal where it stands.
    #[error("move {number} ({mv}) is not legal: {cause}")]
    Illegal {
        /// Its place in the game, from 1. Every sowing counts.
        number: usize,
        /// The move.
        mv: Move,
        /// What is wrong with it.
        cause: IllegalMove,
    },
    /// The stated result or score is not that of the board.
    #[error("the result is given as {stated}, but by the moves it is {actual}")]
    WrongResult {
        /// What the text says.
        stated: String,
        /// What the board says.
        actual: String,
    },
    /// Something follows the result.
    #[error("the list goes on after its result")]
    AfterResult,
    /// The list is far longer than any game.
    #[error("no game has over {MAX_MOVES} moves")]
    TooLong,
}

/// A piece of a move list that means something; numbering and comments are dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// A letter, whose case may name the side.
    Letter(Pit),
    /// The index of a pit of whoever is to move.
    Index(usize),
    Swap,
    /// `None` is `*`: the game goes on.
    Result(Option<Outcome>),
    /// The stores, South's first.
    Score([u16; 2]),
}

impl Token {
    pub(super) fn ends_game(self) -> bool {
        matches!(self, Token::Result(_) | Token::Score(_))
    }
}

/// Drops comments from successive lines: `{…}`, which may span lines, and `#` to the line's end.
#[derive(Default)]
pub(super) struct Comments {
    pub(super) open: bool,
}

impl Comments {
    pub(super) fn strip(&mut self, line: &str) -> String {
        let mut kept = String::new();
        for c in line.chars() {
            match (self.open, c) {
                (false, '#') => break,
                (false, '{') | (true, '}') => {
                    self.open = !self.open;
                    kept.push(' ');
                }
                (false, _) => kept.push(c),
                (true, _) => {}
            }
        }
        kept
    }
}

/// The words of a line that has no comments left in it.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    let separates = |c| is_blank(c) || ",;|=`".contains(c) || QUOTES.contains(&c);
    line.split(separates).filter(|word| !word.is_empty())
}

/// The tokens of a word such as `1.CF`, `36` or `1-0`, on a board of `width` pits.
pub(super) fn tokens(word: &str, width: usize) -> Result<Vec<Token>, MoveListError> {
    if let Some(ending) = ending(word) {
        return Ok(vec![ending]);
    }
    if word.len() > MAX_MOVES {
        return Err(MoveListError::TooLong);
    }
    let unreadable = || MoveListError::Unreadable(excerpt(word));
    let mut tokens = Vec::new();
    let mut rest = word;
    while let Some(first) = rest.chars().next() {
        let digits = rest.len() - rest.trim_start_matches(|c: char| c.is_ascii_digit()).len();
        let mut length = digits.max(first.len_utf8());
        if digits > 0 && rest[digits..].starts_with(['.', ')', '…']) {
            // A move number.
        } else if digits > 0 {
            // From ten pits on, `12` is one pit rather than two.
            for number in rest.as_bytes()[..digits].chunks(if width < 10 { 1 } else { digits }) {
                let number = str::from_utf8(number).ok().and_then(|n| n.parse::<usize>().ok());
                let number = number.filter(|n| (1..=MAX_PITS).contains(n));
                tokens.push(Token::Index(number.ok_or_else(unreadable)? - 1));
            }
        } else if rest.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("swap")) {
            tokens.push(Token::Swap);
            length = 4;
        } else if let Some(pit) = Pit::from_letter(first) {
            tokens.push(Token::Letter(pit));
        } else if !matches!(first, '.' | ')' | '…' | '!' | '?') && !DASHES.contains(&first) {
            return Err(unreadable());
        }
        rest = &rest[length..];
    }
    Ok(tokens)
}

/// The result or score that `word` states, if it states one.
pub(super) fn ending(word: &str) -> Option<Token> {
    if word == "*" {
        return Some(Token::Result(None));
    }
    Some(match word.split_once(DASHES)? {
        ("1", "0") => Token::Result(Some(Outcome::Win(Player::First))),
        ("0", "1") => Token::Result(Some(Outcome::Win(Player::Second))),
        ("1/2", "1/2") | ("½", "½") | ("0.5", "0.5") => Token::Result(Some(Outcome::Draw)),
        (south, north) => Token::Score([south.parse().ok()?, north.parse().ok()?]),
    })
}

/// Whether letters of both cases occur, so that each one's case names its side.
pub(super) fn case_binds(tokens: impl Iterator<Item = Token> + Clone) -> bool {
    let has = |side| tokens.clone().any(|t| matches!(t, Token::Letter(pit) if pit.side() == side));
    Side::BOTH.into_iter().all(has)
}

impl Game {
    /// The game after a list of moves as people write it: `C F a`, `1. CF a`, `cfa` or `3 6 1`.
    pub fn with_moves(mut self, text: &str) -> Result<Game, MoveListError> {
        let mut comments = Comments::default();
        let mut list = Vec::new();
        for line in text.lines() {
            for word in words(&comments.strip(line)) {
                list.extend(tokens(word, self.position().width())?);
                if list.len() > MAX_MOVES {
                    return Err(MoveListError::TooLong);
                }
            }
        }
        if comments.open {
            return Err(MoveListError::OpenComment);
        }
        if list.iter().rev().skip(1).any(|token| token.ends_game()) {
            return Err(MoveListError::AfterResult);
        }
        let case_binds = case_binds(list.iter().copied());
        list.into_iter().try_for_each(|token| self.take(token, case_binds))?;
        Ok(self)
    }

    /// Plays a token's move, or takes note of its result.
    pub(super) fn take(&mut self, token: Token, case_binds: bool) -> Result<(), MoveListError> {
        let mover = self.position().turn().unwrap_or(Side::South);
        let mv = match token {
            Token::Letter(pit) if case_binds || self.result().is_some() => Move::Sow(pit),
            Token::Letter(pit) => Move::Sow(Pit::new(mover, pit.index())),
            Token::Index(index) => Move::Sow(Pit::new(mover, index)),
            Token::Swap => Move::Swap,
            Token::Result(stated) => return stated.map_or(Ok(()), |s| self.take_result(s)),
            Token::Score(stated) => return self.check_score(stated),
        };
        self.play_numbered(mv)
    }

    /// As [`Game::play`], with an error that says which move of the game was at fault.
    pub fn play_numbered(&mut self, mv: Move) -> Result<(), MoveListError> {
        let number = self.moves().len() + 1;
        self.play(mv).map_err(|cause| MoveListError::Illegal { number, mv, cause })
    }

    /// Ends the game with the stated result, or checks it if the game is already over.
    pub fn take_result(&mut self, stated: Outcome) -> Result<(), MoveListError> {
        match self.declare(stated) {
            Err(actual) if actual != stated => Err(MoveListError::WrongResult {
                stated: stated.to_string(),
                actual: actual.to_string(),
            }),
            _ => Ok(()),
        }
    }

    fn check_score(&self, stated: [u16; 2]) -> Result<(), MoveListError> {
        let actual = Side::BOTH.map(|side| self.position().store(side));
        if stated == actual {
            return Ok(());
        }
        let [stated, actual] = [stated, actual].map(|[south, north]| format!("{south}-{north}"));
        Err(MoveListError::WrongResult { stated, actual })
    }

    /// The moves as a record lists them, without the result: `1. CF ba 2. A`.
    pub fn move_list(&self) -> String {
        let mut words = Vec::new();
        for turn in self.turns() {
            match turn.player {
                Player::First => words.push(format!("{}.", turn.number)),
                Player::Second if words.is_empty() => words.push(format!("{}...", turn.number)),
                Player::Second => {}
            }
            words.push(turn.moves.iter().map(|(_, mv)| mv.to_string()).collect());
        }
        words.join(" ")
    }
}
