//! The board, its squares, and the marks that they hold.

use std::fmt;
use std::ops::{Index, IndexMut};

/// The largest board that is read, shown or solved.
pub(crate) const MAX_N: usize = 1000;

/// A square, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub col: usize,
}

impl Square {
    /// Returns the square in row `row` and column `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// Returns the square that comes at `index` in the reading order of an `n`×`n` board.
    pub(crate) fn from_index(index: usize, n: usize) -> Self {
        Self::new(index / n, index % n)
    }

    /// Returns the square's place in the reading order of an `n`×`n` board.
    pub(crate) fn index(self, n: usize) -> usize {
        self.row * n + self.col
    }

    /// Returns whether an `n`×`n` board has this square.
    pub(crate) fn is_within(self, n: usize) -> bool {
        self.row < n && self.col < n
    }

    /// Returns the square `down` rows and `right` columns away, if an `n`×`n` board has it.
    pub(crate) fn offset(self, down: isize, right: isize, n: usize) -> Option<Self> {
        let row = self.row.checked_add_signed(down)?;
        let col = self.col.checked_add_signed(right)?;
        let square = Self { row, col };
        square.is_within(n).then_some(square)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // The no-break space keeps a square on one line when the window wraps text.
        let space = if f.alternate() { '\u{a0}' } else { ' ' };
        write!(f, "({},{space}{})", self.row, self.col)
    }
}

/// What a square holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// Nothing, written `.`.
    #[default]
    Empty,
    /// A queen, written `Q`.
    Queen,
    /// A knight, written `N`.
    Knight,
    /// The diagonal `\`.
    Falling,
    /// The diagonal `/`.
    Rising,
}

impl Mark {
    pub(crate) const DIAGONALS: [Self; 2] = [Self::Falling, Self::Rising];

    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Queen => 'Q',
            Self::Knight => 'N',
            Self::Falling => '\\',
            Self::Rising => '/',
        }
    }

    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        [Self::Empty, Self::Queen, Self::Knight, Self::Falling, Self::Rising]
            .into_iter()
            .find(|mark| mark.symbol() == symbol)
    }

    /// Returns the mark's number in the lecture's array. A chess piece is 1.
    pub(crate) fn digit(self) -> i8 {
        match self {
            Self::Empty => 0,
            Self::Queen | Self::Knight | Self::Falling => 1,
            Self::Rising => 2,
        }
    }

    pub(crate) fn is_piece(self) -> bool {
        self != Self::Empty
    }
}

/// An N×N grid of [`Mark`]s, indexed by [`Square`]. Like a slice, it panics on an index off the board.
///
/// ```
/// use checkboard::{Board, Mark, Square};
///
/// let mut board = Board::new(2);
/// board[Square::new(0, 1)] = Mark::Queen;
/// assert_eq!(board.rows(), [".Q", ".."]);
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    n: usize,
    /// The marks are kept in reading order.
    cells: Vec<Mark>,
}

impl Board {
    /// Makes an empty `n`×`n` board.
    pub fn new(n: usize) -> Self {
        Self::filled(n, Mark::Empty)
    }

    pub(crate) fn filled(n: usize, mark: Mark) -> Self {
        Self { n, cells: vec![mark; n * n] }
    }

    pub(crate) fn with_pieces(n: usize, pieces: impl IntoIterator<Item = (Square, Mark)>) -> Self {
        let mut board = Self::new(n);
        for (square, mark) in pieces {
            board[square] = mark;
        }
        board
    }

    /// Makes a board that has the same mark on each of `squares`.
    pub(crate) fn with(n: usize, mark: Mark, squares: impl IntoIterator<Item = Square>) -> Self {
        Self::with_pieces(n, squares.into_iter().map(|square| (square, mark)))
    }

    /// Returns the length of a side.
    pub fn n(&self) -> usize {
        self.n
    }

    /// Returns the squares that are not empty, row by row, with their marks.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Mark)> + '_ {
        let occupied = self.cells.iter().enumerate().filter(|(_, mark)| mark.is_piece());
        occupied.map(|(index, &mark)| (Square::from_index(index, self.n), mark))
    }

    /// Returns the board as text, top row first, in `.QN/\`.
    pub fn rows(&self) -> Vec<String> {
        self.lines().map(|row| row.iter().map(|mark| mark.symbol()).collect()).collect()
    }

    /// Returns the board as [`check_board`](crate::check_board) takes it, with `true` for a piece.
    pub fn to_bools(&self) -> Vec<Vec<bool>> {
        self.lines().map(|row| row.iter().map(|mark| mark.is_piece()).collect()).collect()
    }

    /// Returns the marks of each row, top row first.
    pub(crate) fn lines(&self) -> impl Iterator<Item = &[Mark]> {
        // `chunks` refuses a length of 0, even for a board with no squares.
        self.cells.chunks(self.n.max(1))
    }

    /// Returns the squares that hold a piece, in reading order.
    pub(crate) fn occupied(&self) -> impl Iterator<Item = Square> + '_ {
        self.pieces().map(|(square, _)| square)
    }

    /// Counts the pieces.
    pub(crate) fn piece_count(&self) -> usize {
        self.cells.iter().filter(|mark| mark.is_piece()).count()
    }

    /// Returns every square, in reading order.
    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let n = self.n;
        (0..n).flat_map(move |row| (0..n).map(move |col| Square::new(row, col)))
    }

    /// Returns whether every piece of `part`, a board of the same size, stands here too.
    pub(crate) fn contains(&self, part: &Self) -> bool {
        part.pieces().all(|(square, mark)| self[square] == mark)
    }

    /// Returns a copy of the board with one square changed.
    pub(crate) fn changed(&self, square: Square, mark: Mark) -> Self {
        let mut board = self.clone();
        board[square] = mark;
        board
    }
}

impl Index<Square> for Board {
    type Output = Mark;

    fn index(&self, square: Square) -> &Mark {
        // Taking the row first makes a column off the board panic, and not wrap to the next row.
        let row = &self.cells[square.row * self.n..][..self.n];
        &row[square.col]
    }
}

impl IndexMut<Square> for Board {
    fn index_mut(&mut self, square: Square) -> &mut Mark {
        let row = &mut self.cells[square.row * self.n..][..self.n];
        &mut row[square.col]
    }
}

/// Writes the [`rows`](Board::rows), one to a line. [`str::parse`] reads them back.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.rows().join("\n"))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.rows().join("|"))
    }
}
