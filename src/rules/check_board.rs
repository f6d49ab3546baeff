//! The function that the assignment asks for.

use super::find_queens::queens_on;

/// The rows given to [`check_board`] do not make a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("row {row} has {len} squares, but the board has {n} rows")]
#[non_exhaustive]
pub struct NotSquare {
    /// The first row of the wrong length, counted from 0.
    pub row: usize,
    /// That row's length.
    pub len: usize,
    /// The number of rows.
    pub n: usize,
}

/// Returns `true` when no two queens attack each other.
///
/// `board` is N rows of N booleans, top row first, and `true` is a queen. Two queens attack when
/// they share a row, a column or a diagonal, so an empty or partly filled board can pass.
/// It reads each square once.
///
/// # Errors
///
/// [`NotSquare`] when a row's length differs from the number of rows.
///
/// # Examples
///
/// ```
/// use checkboard::check_board;
///
/// let mut board = [[false; 4]; 4];
/// board[0][1] = true;
/// board[2][0] = true;
/// assert_eq!(check_board(&board), Ok(true));
///
/// board[1][2] = true; // on a diagonal with (0, 1)
/// assert_eq!(check_board(&board), Ok(false));
///
/// assert!(check_board(&[vec![true, false]]).is_err());
/// ```
pub fn check_board<Row: AsRef<[bool]>>(board: &[Row]) -> Result<bool, NotSquare> {
    let n = side_of(board)?;
    let [mut rows, mut columns, mut falling, mut rising] = std::array::from_fn(|_| Taken::new(n));
    for (r, c) in queens_on(board) {
        let same_row = rows.again(r); // r1 == r2
        let same_column = columns.again(c); // c1 == c2
        let same_falling_diagonal = falling.again(r - c); // r1 - c1 == r2 - c2
        let same_rising_diagonal = rising.again(r + c); // r1 + c1 == r2 + c2
        if same_row || same_column || same_falling_diagonal || same_rising_diagonal {
            return Ok(false);
        }
    }
    Ok(true)
}

fn side_of<Row: AsRef<[bool]>>(board: &[Row]) -> Result<usize, NotSquare> {
    let n = board.len();
    match board.iter().map(|row| row.as_ref().len()).enumerate().find(|&(_, len)| len != n) {
        Some((row, len)) => Err(NotSquare { row, len, n }),
        None => Ok(n),
    }
}

/// The numbers that earlier queens had, so that no queen needs comparing with each of them.
struct Taken {
    /// For the numbers from −N up to 2N.
    flags: Vec<bool>,
    n: isize,
}

impl Taken {
    fn new(n: usize) -> Self {
        Self { flags: vec![false; 3 * n], n: n as isize }
    }

    /// Takes `number`, and returns whether an earlier queen had it too.
    #[inline]
    fn again(&mut self, number: isize) -> bool {
        std::mem::replace(&mut self.flags[(number + self.n) as usize], true)
    }
}
