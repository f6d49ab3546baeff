//! Lets users of the library parse a [`Board`] from text.

use std::str::FromStr;

use super::error::ReadError;
use super::options::ReadOptions;
use super::read::read_first;
use crate::rules::{Board, Mark};

/// The error for a text that is not a board. Its message gives the cause, and the line if there is
/// one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ParseBoardError(ReadError);

/// Reads what [`Display`](std::fmt::Display) writes, and every other form that the program reads:
/// lists of lists, grids, positions and FEN. Of several boards it takes the first.
///
/// ```
/// use checkboard::Board;
///
/// let board: Board = "[1, 3, 0, 2]".parse()?;
/// assert_eq!(board.to_string(), ".Q..\n...Q\nQ...\n..Q.");
/// assert_eq!(board.to_string().parse(), Ok(board));
///
/// let error = ".Q..\n...Q\nQ..\n..Q.".parse::<Board>().unwrap_err();
/// assert!(error.to_string().starts_with("line 3"));
/// # Ok::<(), checkboard::ParseBoardError>(())
/// ```
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        if let Some(board) = parse_displayed(text) {
            return Ok(board);
        }
        let reading =
            read_first(text.as_bytes(), ReadOptions::default()).map_err(ParseBoardError)?;
        Ok(reading.board())
    }
}

/// Reads exactly what `Display` writes. A `Board` may hold what no puzzle has, such as knights among
/// queens, which the general reader would refuse.
fn parse_displayed(text: &str) -> Option<Board> {
    let n = text.lines().count();
    if n == 0 || text.lines().any(|row| row.len() != n) {
        return None;
    }
    let mut board = Board::new(n);
    let symbols = text.lines().flat_map(str::chars);
    for (square, symbol) in board.squares().zip(symbols) {
        board[square] = Mark::from_symbol(symbol)?;
    }
    Some(board)
}
