//! The library's way from text to a [`Board`].

use std::str::FromStr;

use super::{Hints, ReadError, read_first};
use crate::rules::{Board, Mark};

/// A text is not a board. The message gives the cause, and the line where there is one.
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
        if let Some(board) = as_displayed(text) {
            return Ok(board);
        }
        let reading = read_first(text.as_bytes(), Hints::default()).map_err(ParseBoardError)?;
        Ok(reading.board())
    }
}

/// The reader refuses what no puzzle has, such as knights among queens, but a `Board` may hold it.
fn as_displayed(text: &str) -> Option<Board> {
    let n = text.lines().count();
    if n == 0 || text.lines().any(|row| row.len() != n) {
        return None;
    }
    let marks: Vec<Mark> =
        text.lines().flat_map(str::chars).map(Mark::from_symbol).collect::<Option<_>>()?;
    Some(Board::with_pieces(n, Board::new(n).squares().zip(marks)))
}
