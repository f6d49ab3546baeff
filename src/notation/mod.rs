//! Boards from and to text.
//!
//! Reading goes by structure, in stages. `normalize` cleans the bytes. `scan` finds rows of cells: in
//! plain lines (`line`, once `prose` has set the words aside), in brackets (`brackets`) or by their
//! places (`spaced`). `group` and `block` sort neighbouring rows into boards, with the evidence of
//! `labels` and `numbering`, and `grid`, `digits`, `lists` and `fen` say what their cells mean.
//!
//! What is more likely a figure than a board is **faint**, and counts only in a text with no other.

mod cell;
mod fen;
mod group;
mod interpret;
mod normalize;
mod parse;
mod rows;
mod scan;
mod write;

#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

pub(crate) use normalize::{MAX_BYTES, TOO_LONG};
pub use parse::ParseBoardError;
pub(crate) use write::{Format, write, write_file};

use crate::rules::{Board, Cover, Goal, MAX_N, Mark, Problem, Puzzle, Square, Verdict};

/// What the user has said about a text, to settle what it leaves open.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Hints {
    /// Pieces of any other puzzle are an error.
    pub puzzle: Option<Puzzle>,
    /// The puzzle to assume where the text does not show it; otherwise queens.
    pub likely_puzzle: Option<Puzzle>,
    pub cover: Option<Cover>,
    pub goal: Option<Goal>,
    pub n: Option<usize>,
    /// The size that the text's own words give. It is used where a list leaves the size open.
    pub stated_n: Option<usize>,
    /// The diagonal that the digit 1 stands for.
    pub one: Option<Mark>,
    /// The number of the first row and column.
    pub base: Option<i32>,
    pub transpose: bool,
    /// The symbol for a piece. Every other symbol is then an empty square.
    pub piece: Option<char>,
}

/// One board, and how it was read. It lists its pieces because `a1000` is a million squares.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    pub line: usize,
    pub problem: Problem,
    n: usize,
    pieces: Vec<(Square, Mark)>,
    /// The number that the text gives to the first row and column.
    pub base: usize,
    pub read_as: String,
    pub notes: Vec<String>,
}

impl Reading {
    /// How the text was read, with its notes, in whole sentences.
    pub fn account(&self) -> String {
        let notes: String = self.notes.iter().map(|note| format!(" Note: {note}.")).collect();
        format!("Read as {}.{notes}", self.read_as)
    }

    pub fn board(&self) -> Board {
        Board::with_pieces(self.n, self.pieces.iter().copied())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{message}", .line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub(crate) struct ReadError {
    pub line: Option<usize>,
    pub message: String,
    is_low_confidence: bool,
}

impl ReadError {
    fn new(line: Option<usize>, message: impl Into<String>) -> Self {
        Self { line, message: message.into(), is_low_confidence: false }
    }

    fn at(line: usize, message: impl Into<String>) -> Self {
        Self::new(Some(line), message)
    }

    fn faint_if(self, is_low_confidence: bool) -> Self {
        Self { is_low_confidence, ..self }
    }

    fn too_large(line: usize) -> Self {
        Self::at(line, format!("this board is larger than the limit of {MAX_N} × {MAX_N}"))
    }
}

pub(crate) type ReadResult = Result<Reading, ReadError>;

/// Hands `found` each board of a text, or what is wrong with it, in order and at least once.
pub(crate) fn read_each(
    bytes: &[u8],
    hints: Hints,
    found: &mut dyn FnMut(ReadResult) -> ControlFlow<()>,
) {
    match normalize::clean(bytes) {
        Ok(text) => scan::scan(&text, hints, found),
        Err(error) => _ = found(Err(error)),
    }
}

/// The first board of a text, with a note if it has more. A damaged board anywhere is an error.
pub(crate) fn read_first(bytes: &[u8], hints: Hints) -> ReadResult {
    let mut first: Option<ReadResult> = None;
    let mut boards = 0;
    read_each(bytes, hints, &mut |outcome| {
        boards += 1;
        if outcome.is_err() {
            first = Some(outcome);
            return ControlFlow::Break(());
        }
        first.get_or_insert(outcome);
        ControlFlow::Continue(())
    });
    let mut reading = first.unwrap_or_else(|| Err(scan::no_board(None)))?;
    if boards > 1 {
        reading.notes.push(format!("this is the first of {boards} boards"));
    }
    Ok(reading)
}

/// A board as one of the readers made it out, before the hints have had their say.
pub(crate) struct Candidate {
    line: usize,
    n: usize,
    /// A piece that is only "something here" has the mark `Empty`.
    pieces: Vec<(Square, Mark)>,
    /// Set when the way of writing shows the puzzle even on an empty board.
    puzzle: Option<Puzzle>,
    base: i32,
    is_low_confidence: bool,
    read_as: String,
    notes: Vec<String>,
}

impl Candidate {
    fn new(line: usize, n: usize, pieces: Vec<(Square, Mark)>, read_as: String) -> Self {
        Self {
            line,
            n,
            pieces,
            puzzle: None,
            base: 0,
            is_low_confidence: false,
            read_as,
            notes: Vec::new(),
        }
    }

    fn noting(mut self, note: &str) -> Self {
        self.notes.push(note.into());
        self
    }

    fn finish(mut self, hints: Hints) -> ReadResult {
        let (line, n) = (self.line, self.n);
        if n > MAX_N {
            return Err(ReadError::too_large(line));
        }
        if let Some(asked) = hints.n.filter(|&asked| asked != n) {
            return Err(ReadError::at(line, format!("the board is {n} × {n}, but -n is {asked}")));
        }
        let puzzle = self.settle_puzzle(hints)?;
        for (square, mark) in &mut self.pieces {
            *mark = if mark.is_piece() { *mark } else { puzzle.piece() };
            if hints.transpose {
                *square = Square::new(square.col, square.row);
            }
        }
        if hints.transpose {
            self.read_as += ", with rows and columns swapped";
        }
        let problem = Problem::new(puzzle, hints.cover, hints.goal);
        let covers = |cover| {
            Verdict::of(
                Problem { cover, ..problem },
                &Board::with_pieces(n, self.pieces.iter().copied()),
            )
            .valid
        };
        let is_open =
            puzzle.is_cover() && hints.cover.is_none() && problem.cover == Cover::All && n <= 100;
        if is_open && covers(Cover::Empty) && !covers(Cover::All) {
            self.notes.push("it is valid if only the empty squares must be attacked; pass --cover empty for that rule".into());
        }
        Ok(Reading {
            line,
            base: self.base as usize,
            problem,
            n,
            pieces: self.pieces,
            read_as: self.read_as,
            notes: self.notes,
        })
    }

    fn settle_puzzle(&self, hints: Hints) -> Result<Puzzle, ReadError> {
        let suits = |puzzle: &Puzzle| {
            self.puzzle.is_none_or(|shown| shown == *puzzle)
                && self.pieces.iter().all(|(_, mark)| match mark {
                    Mark::Empty => puzzle.has_chess_pieces(),
                    mark => puzzle.marks().contains(mark),
                })
        };
        let covering =
            (hints.cover.is_some() || hints.goal.is_some()).then_some(Puzzle::QueenCover);
        let mut candidates =
            [hints.puzzle, hints.likely_puzzle, covering].into_iter().flatten().chain(Puzzle::ALL);
        let message = match (candidates.find(suits), hints.puzzle) {
            (Some(found), Some(asked)) if found != asked => format!(
                "this is a board of {}s, not of {}s; pass --puzzle {}",
                found.noun(),
                asked.noun(),
                found.name()
            ),
            (Some(found), _) => return Ok(found),
            (None, _) => "this board mixes the pieces of different puzzles".into(),
        };
        Err(ReadError::at(self.line, message))
    }
}

impl Hints {
    fn expects_diagonals(self) -> bool {
        self.puzzle.or(self.likely_puzzle) == Some(Puzzle::Diagonals)
    }
}
