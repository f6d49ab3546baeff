//! Marks on a square grid.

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
    /// The square in row `row` and column `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    pub(crate) fn from_index(index: usize, n: usize) -> Self {
        Self::new(index / n, index % n)
    }

    pub(crate) fn index(self, n: usize) -> usize {
        self.row * n + self.col
    }

    /// Whether an `n`×`n` board has this square.
    pub(crate) fn is_within(self, n: usize) -> bool {
        self.row < n && self.col < n
    }

    /// The square `down` rows and `right` columns away, if an `n`×`n` board has it.
    pub(crate) fn offset(self, down: isize, right: isize, n: usize) -> Option<Self> {
        let row = self.row.checked_add_signed(down)?;
        let col = self.col.checked_add_signed(right)?;
        (row < n && col < n).then_some(Self { row, col })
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

    /// The mark's number in the lecture's array; a chess piece is 1.
    pub(crate) fn digit(self) -> i8 {
        match self {
            Self::Empty => 0,
            Self::Rising => 2,
            _ => 1,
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
    cells: Vec<Mark>,
}

impl Board {
    /// An empty `n`×`n` board.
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

    pub(crate) fn with(n: usize, mark: Mark, squares: impl IntoIterator<Item = Square>) -> Self {
        Self::with_pieces(n, squares.into_iter().map(|square| (square, mark)))
    }

    /// The length of a side.
    pub fn n(&self) -> usize {
        self.n
    }

    /// The squares that are not empty, row by row, with their marks.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Mark)> + '_ {
        let occupied = self.cells.iter().enumerate().filter(|(_, mark)| mark.is_piece());
        occupied.map(|(index, &mark)| (Square::from_index(index, self.n), mark))
    }

    /// The board as text, top row first, in `.QN/\`.
    pub fn rows(&self) -> Vec<String> {
        self.lines().map(|row| row.iter().map(|mark| mark.symbol()).collect()).collect()
    }

    /// The board as [`check_board`](crate::check_board) takes it: `true` where there is a piece.
    pub fn to_bools(&self) -> Vec<Vec<bool>> {
        self.lines().map(|row| row.iter().map(|mark| mark.is_piece()).collect()).collect()
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = &[Mark]> {
        self.cells.chunks(self.n.max(1))
    }

    pub(crate) fn occupied(&self) -> impl Iterator<Item = Square> + '_ {
        self.pieces().map(|(square, _)| square)
    }

    pub(crate) fn count(&self) -> usize {
        self.cells.iter().filter(|mark| mark.is_piece()).count()
    }

    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let n = self.n;
        (0..n).flat_map(move |row| (0..n).map(move |col| Square::new(row, col)))
    }

    /// Whether every piece of `part`, a board of the same size, stands here too.
    pub(crate) fn contains(&self, part: &Self) -> bool {
        part.pieces().all(|(square, mark)| self[square] == mark)
    }

    pub(crate) fn changed(&self, square: Square, mark: Mark) -> Self {
        let mut board = self.clone();
        board[square] = mark;
        board
    }
}

impl Index<Square> for Board {
    type Output = Mark;

    fn index(&self, square: Square) -> &Mark {
        &self.cells[square.row * self.n..][..self.n][square.col]
    }
}

impl IndexMut<Square> for Board {
    fn index_mut(&mut self, square: Square) -> &mut Mark {
        &mut self.cells[square.row * self.n..][..self.n][square.col]
    }
}

/// The [`rows`](Board::rows), one to a line. [`str::parse`] reads them back.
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
