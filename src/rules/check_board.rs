//! The function that the assignment asks for.

use super::find_queens::queens_on;

/// The error for rows that do not make a square, from [`check_board`].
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
    let mut rows = SeenNumbers::new(n);
    let mut columns = SeenNumbers::new(n);
    let mut differences = SeenNumbers::new(n);
    let mut sums = SeenNumbers::new(n);
    for (r, c) in queens_on(board) {
        let same_row = rows.contains(r); // r1 == r2
        let same_column = columns.contains(c); // c1 == c2
        let same_falling_diagonal = differences.contains(r - c); // r1 - c1 == r2 - c2
        let same_rising_diagonal = sums.contains(r + c); // r1 + c1 == r2 + c2
        if same_row || same_column || same_falling_diagonal || same_rising_diagonal {
            return Ok(false);
        }
        rows.insert(r);
        columns.insert(c);
        differences.insert(r - c);
        sums.insert(r + c);
    }
    Ok(true)
}

/// Returns N for a board of N rows of N squares.
fn side_of<Row: AsRef<[bool]>>(board: &[Row]) -> Result<usize, NotSquare> {
    let n = board.len();
    for (row, squares) in board.iter().enumerate() {
        let len = squares.as_ref().len();
        if len != n {
            return Err(NotSquare { row, len, n });
        }
    }
    Ok(n)
}

/// The set of numbers that earlier queens had, so that no queen needs comparing with each of them.
struct SeenNumbers {
    /// There is one flag for each number from −N up to 2N.
    flags: Vec<bool>,
    n: isize,
}

impl SeenNumbers {
    fn new(n: usize) -> Self {
        Self { flags: vec![false; 3 * n], n: n as isize }
    }

    #[inline]
    fn contains(&self, number: isize) -> bool {
        self.flags[(number + self.n) as usize]
    }

    #[inline]
    fn insert(&mut self, number: isize) {
        self.flags[(number + self.n) as usize] = true;
    }
}
