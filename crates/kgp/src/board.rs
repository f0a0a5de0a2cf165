//! Boards as the protocol writes them: `<pits,store,store,row…,row…>`, each row in sowing order.

use mancala_rules::{Position, Rules, Setup, SetupError, Side};

/// Why a text is not a board to play on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    /// It is not the right list of numbers.
    #[error("a board is its width, two stores and two rows, such as <2,0,0,3,3,3,3>")]
    Malformed,
    /// It is too large.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

/// Reads a board. Whoever is sent one plays South, and is to move.
pub fn read_board(text: &str, rules: Rules) -> Result<Position, BoardError> {
    let inside = text.strip_prefix('<').and_then(|text| text.strip_suffix('>'));
    let numbers: Option<Vec<u16>> =
        inside.and_then(|list| list.split(',').map(|number| number.trim().parse().ok()).collect());
    match numbers.as_deref() {
        Some(&[width, south, north, ref pits @ ..]) if pits.len() == 2 * usize::from(width) => {
            let rows = <[_; 2]>::from(pits.split_at(width.into())).map(<[u16]>::to_vec);
            Ok(Setup { rules, rows, stores: [south, north], turn: Some(Side::South) }.try_into()?)
        }
        _ => Err(BoardError::Malformed),
    }
}

/// Writes a board for the player of `side`, who sees it as South.
pub fn write_board(position: &Position, side: Side) -> String {
    let head = [position.width() as u16, position.store(side), position.store(!side)];
    let numbers = head.iter().chain(position.row(side)).chain(position.row(!side));
    format!("<{}>", numbers.map(u16::to_string).collect::<Vec<_>>().join(","))
}

/// The side that has banked most of the stones, if one has. Tournaments stop a game there.
pub fn majority(position: &Position) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| position.store(side) > position.total() / 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_player_sees_the_board_as_south() {
        let position = read_board("<3,10,2,1,2,3,4,2,0>", Rules::Kalah).unwrap();
        assert_eq!(position.to_string(), "1,2,3/4,2,0 10-2 s");
        assert_eq!(write_board(&position, Side::South), "<3,10,2,1,2,3,4,2,0>");
        assert_eq!(write_board(&position, Side::North), "<3,2,10,4,2,0,1,2,3>");
    }

    #[test]
    fn bad_boards_are_refused() {
        for text in ["", "<>", "<2,0,0,1,1,1>", "1,0,0,1,1", "<1,0,0,-1,1>", "<1,0,0,1,70000>"] {
            assert_eq!(read_board(text, Rules::Kalah), Err(BoardError::Malformed), "{text}");
        }
        for text in ["<0,0,0>", "<1,0,0,600,600>"] {
            assert!(matches!(read_board(text, Rules::Kalah), Err(BoardError::Setup(_))), "{text}");
        }
    }
}
