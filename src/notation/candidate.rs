//! Stage 5 of reading: applies the options to a board that was found, and chooses its puzzle.

use super::diagnostic::Diagnostic;
use super::error::ReadError;
use super::options::ReadOptions;
use super::reading::{ReadResult, Reading};
use super::remedy::Remedy;
use crate::rules::{Board, Cover, MAX_N, Mark, Problem, Puzzle, Square, Verdict};

/// The largest cover that is judged again, under another rule or another guess.
const MAX_N_JUDGED_AGAIN: usize = 100;

/// A board that was found, or what is wrong with it.
pub(crate) type CandidateResult = Result<BoardCandidate, ReadError>;

/// The callback that is given each board as soon as it is found.
pub(crate) type OnCandidate<'a> = &'a mut dyn FnMut(CandidateResult);

/// A board as its text shows it, before the options are applied.
pub(crate) struct BoardCandidate {
    pub line: usize,
    pub n: usize,
    /// The pieces. One that the text shows without its kind, such as `1` or `True`, has no mark.
    pub pieces: Vec<(Square, Option<Mark>)>,
    /// The puzzle, if the notation shows it even on an empty board.
    pub puzzle: Option<Puzzle>,
    /// The number that the text gives to the first row and column.
    pub base: i32,
    /// Whether the text is more likely statistics than a board.
    pub is_low_confidence: bool,
    /// Whether both the size and the base are guesses.
    pub has_guessed_size_and_base: bool,
    pub read_as: String,
    pub notes: Vec<Diagnostic>,
}

impl BoardCandidate {
    /// Makes an empty board of size `n`, whose text begins on `line`.
    pub fn new(line: usize, n: usize, read_as: impl Into<String>) -> Self {
        Self {
            line,
            n,
            pieces: Vec::new(),
            puzzle: None,
            base: 0,
            is_low_confidence: false,
            has_guessed_size_and_base: false,
            read_as: read_as.into(),
            notes: Vec::new(),
        }
    }

    pub fn add_note(&mut self, note: impl Into<Diagnostic>) {
        self.notes.push(note.into());
    }

    pub fn with_note(mut self, note: impl Into<Diagnostic>) -> Self {
        self.add_note(note);
        self
    }

    /// Applies the options, or says how the board contradicts them.
    pub fn into_reading(self, options: ReadOptions) -> ReadResult {
        self.check_size(options)?;
        let puzzle = self.choose_puzzle(options)?;
        let with_mark =
            |(square, mark): (Square, Option<Mark>)| (square, mark.unwrap_or(puzzle.piece()));
        let mut reading = Reading {
            line: self.line,
            problem: Problem::new(puzzle, options.cover, options.goal),
            n: self.n,
            pieces: self.pieces.into_iter().map(with_mark).collect(),
            base: self.base as usize,
            read_as: self.read_as,
            notes: self.notes,
        };
        if self.has_guessed_size_and_base {
            check_other_guesses(&reading)?;
        }
        if options.transpose {
            transpose(&mut reading);
        }
        if options.cover.is_none() && covers_only_empty_squares(&reading) {
            let cause = "it is valid if only the empty squares must be attacked";
            reading.notes.push(Diagnostic::new(cause, Remedy::CoverEmptySquares));
        }
        Ok(reading)
    }

    fn check_size(&self, options: ReadOptions) -> Result<(), ReadError> {
        let n = self.n;
        if n > MAX_N {
            return Err(ReadError::too_large(self.line));
        }
        if let Some(asked) = options.n
            && asked != n
        {
            let cause = format!("the board is {n} × {n}");
            return Err(ReadError::at(self.line, cause).with_remedy(Remedy::CorrectSize(asked)));
        }
        Ok(())
    }

    /// Chooses the first puzzle that the pieces suit, trying those that the options name first.
    fn choose_puzzle(&self, options: ReadOptions) -> Result<Puzzle, ReadError> {
        let has_cover_rules = options.cover.is_some() || options.goal.is_some();
        let implied_by_rules = has_cover_rules.then_some(Puzzle::QueenCover);
        let hinted =
            [options.puzzle, options.likely_puzzle, implied_by_rules].into_iter().flatten();
        let Some(found) = hinted.chain(Puzzle::ALL).find(|&puzzle| self.suits(puzzle)) else {
            let message = "this board mixes the pieces of different puzzles";
            return Err(ReadError::at(self.line, message));
        };
        if let Some(asked) = options.puzzle
            && asked != found
        {
            let cause = format!("this is a board of {}s, not of {}s", found.noun(), asked.noun());
            return Err(ReadError::at(self.line, cause).with_remedy(Remedy::ChoosePuzzle(found)));
        }
        Ok(found)
    }

    fn suits(&self, puzzle: Puzzle) -> bool {
        let is_allowed = |mark: Option<Mark>| match mark {
            Some(mark) => puzzle.marks().contains(&mark),
            None => puzzle.has_chess_pieces(),
        };
        self.puzzle.is_none_or(|shown| shown == puzzle)
            && self.pieces.iter().all(|&(_, mark)| is_allowed(mark))
    }
}

/// Refuses a cover that is invalid as it was guessed, and valid with another size or base.
fn check_other_guesses(reading: &Reading) -> Result<(), ReadError> {
    let Reading { problem, n, .. } = *reading;
    let is_valid = |board: &Board| Verdict::of(problem, board).is_valid();
    if !problem.puzzle.is_cover() || n > MAX_N_JUDGED_AGAIN || is_valid(&reading.board()) {
        return Ok(());
    }
    for (base, size) in (1..=n + 1).rev().flat_map(|size| [(1, size), (0, size)]) {
        let shift = reading.base as isize - base;
        let moved =
            |&(square, mark): &(Square, Mark)| Some((square.offset(shift, shift, size)?, mark));
        let pieces: Option<Vec<(Square, Mark)>> = reading.pieces.iter().map(moved).collect();
        if pieces.is_some_and(|pieces| is_valid(&Board::with_pieces(size, pieces))) {
            let cause = format!(
                "the text gives neither the size nor the base, and the board is valid as {size} × {size} counted from {base}"
            );
            return Err(ReadError::at(reading.line, cause).with_remedy(Remedy::SettleSizeAndBase));
        }
    }
    Ok(())
}

fn transpose(reading: &mut Reading) {
    for (square, _) in &mut reading.pieces {
        *square = Square::new(square.col, square.row);
    }
    reading.read_as += ", with rows and columns swapped";
}

/// Returns whether a board that must cover every square covers just the empty ones.
fn covers_only_empty_squares(reading: &Reading) -> bool {
    let problem = reading.problem;
    let must_cover_all = problem.puzzle.is_cover() && problem.cover == Cover::All;
    if !must_cover_all || reading.n > MAX_N_JUDGED_AGAIN {
        return false;
    }
    let board = reading.board();
    let is_valid_under = |cover| Verdict::of(Problem { cover, ..problem }, &board).is_valid();
    is_valid_under(Cover::Empty) && !is_valid_under(Cover::All)
}
