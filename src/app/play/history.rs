//! Undo and redo, as a list of differences between boards.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::rules::{Board, Mark, Problem, Square};

// Past either limit the oldest edits are forgotten, so that memory and the saved file stay bounded.
const MAX_EDITS: usize = 10_000;
const MAX_PIECES: usize = 2_000_000;

/// The number of squares that [`History::recent_squares`] returns at most.
const RECENT_SQUARES: usize = 64;

/// A board's size and rules, with some or all of its pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Patch {
    pub n: usize,
    pub problem: Problem,
    /// The row, the column and the mark of each piece, in a quarter of the room of a [`Square`].
    pub pieces: Vec<(u16, u16, Mark)>,
}

impl Patch {
    /// A patch with all the pieces of `board`.
    pub fn whole(problem: Problem, board: &Board) -> Self {
        Self::with_pieces(problem, board.n(), board.pieces())
    }

    /// A patch with the pieces of `board` that `other` lacks.
    fn difference(problem: Problem, board: &Board, other: &Board) -> Self {
        if board.n() != other.n() {
            return Self::whole(problem, board);
        }
        let own = board.pieces().filter(|&(square, mark)| other[square] != mark);
        Self::with_pieces(problem, board.n(), own)
    }

    fn with_pieces(
        problem: Problem,
        n: usize,
        pieces: impl Iterator<Item = (Square, Mark)>,
    ) -> Self {
        let pieces = pieces.map(|(square, mark)| (square.row as u16, square.col as u16, mark));
        Self { n, problem, pieces: pieces.collect() }
    }

    pub fn marks(&self) -> impl Iterator<Item = (Square, Mark)> + '_ {
        self.pieces.iter().map(|&(row, col, mark)| (Square::new(row.into(), col.into()), mark))
    }

    pub fn to_board(&self) -> Board {
        Board::with_pieces(self.n, self.marks())
    }
}

/// One change: the pieces that it took away, and those that it put down.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Edit {
    pub before: Patch,
    pub after: Patch,
}

impl Edit {
    /// Returns the change from one board under its rules to another, if they differ.
    pub fn between(old: (Problem, &Board), new: (Problem, &Board)) -> Option<Self> {
        if old == new {
            return None;
        }
        let (old_problem, old_board) = old;
        let (new_problem, new_board) = new;
        Some(Self {
            before: Patch::difference(old_problem, old_board, new_board),
            after: Patch::difference(new_problem, new_board, old_board),
        })
    }

    fn piece_count(&self) -> usize {
        self.before.pieces.len() + self.after.pieces.len()
    }
}

/// Both lists end with the edit that is nearest the present.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct History {
    pub undo: VecDeque<Arc<Edit>>,
    pub redo: VecDeque<Arc<Edit>>,
}

impl History {
    pub fn record(&mut self, edits: impl IntoIterator<Item = Arc<Edit>>) {
        self.redo.clear();
        self.undo.extend(edits);
        let mut pieces: usize = self.undo.iter().map(|edit| edit.piece_count()).sum();
        while self.undo.len() > MAX_EDITS || (pieces > MAX_PIECES && self.undo.len() > 1) {
            pieces -= self.undo[0].piece_count();
            self.undo.pop_front();
        }
    }

    /// Takes back the latest edit of `board`, and returns the rules and the board before it.
    pub fn undo(&mut self, board: &Board) -> Option<(Problem, Board)> {
        let edit = self.undo.pop_back()?;
        let earlier = replace_pieces(board, &edit.after, &edit.before);
        self.redo.push_back(edit);
        Some(earlier)
    }

    /// Makes the edit that was undone last, and returns the rules and the board after it.
    pub fn redo(&mut self, board: &Board) -> Option<(Problem, Board)> {
        let edit = self.redo.pop_back()?;
        let later = replace_pieces(board, &edit.before, &edit.after);
        self.undo.push_back(edit);
        Some(later)
    }

    /// Returns the board as it was when size `n` was last left, or else an empty one.
    pub fn last_board_of_size(&self, n: usize) -> Board {
        match self.undo.iter().rfind(|edit| edit.before.n == n && edit.after.n != n) {
            Some(edit) => edit.before.to_board(),
            None => Board::new(n),
        }
    }

    /// The squares that were last played on, latest first.
    pub fn recent_squares(&self) -> Vec<Square> {
        let placed = self.undo.iter().rev().flat_map(|edit| edit.after.marks());
        placed.map(|(square, _)| square).take(RECENT_SQUARES).collect()
    }
}

fn replace_pieces(board: &Board, removed: &Patch, added: &Patch) -> (Problem, Board) {
    if removed.n != added.n {
        return (added.problem, added.to_board());
    }
    let mut board = board.clone();
    for (square, _) in removed.marks() {
        board[square] = Mark::Empty;
    }
    for (square, mark) in added.marks() {
        board[square] = mark;
    }
    (added.problem, board)
}
