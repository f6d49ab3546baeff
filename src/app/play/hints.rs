//! Hint, Solve and the count of solutions left. All are about one board, and are forgotten when it
//! changes.

use std::sync::Arc;

use super::editor::BoardEditor;
use crate::app::job::{Job, JobSlot};
use crate::app::position::Position;
use crate::rules::{Board, Mark, Square};
use crate::search::Task;
use crate::search::hint::Hint;

/// The largest board on which the solutions left are counted.
pub(crate) const MAX_COUNTED_N: usize = 14;
/// Solve avoids repeating this many of its latest solutions.
const MAX_REMEMBERED: usize = 24;

/// What Hint or Solve found.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Suggestion {
    Place {
        square: Square,
        mark: Mark,
        is_proved: bool,
    },
    /// No solution keeps all the pieces. One exists without these, if any are named.
    TakeBack(Vec<Square>),
    /// The board is now, or was already, the best that keeps the user's pieces.
    Complete {
        is_proved: bool,
    },
    /// There is no other solution, or none that keeps the user's pieces.
    NoOther {
        keeps_pieces: bool,
    },
    /// This size has no solution.
    Unsolvable,
    /// The time ran out with nothing to show.
    Undecided,
}

impl Suggestion {
    /// The square that the suggestion is about.
    pub(super) fn square(&self) -> Option<Square> {
        match self {
            Self::Place { square, .. } => Some(*square),
            Self::TakeBack(pieces) => pieces.first().copied(),
            Self::Complete { .. } | Self::NoOther { .. } | Self::Unsolvable | Self::Undecided => {
                None
            }
        }
    }
}

/// The button that started the latest search.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Purpose {
    #[default]
    Hint,
    Solve,
}

enum SearchResult {
    Found(Hint),
    NoOtherSolution,
}

/// What Solve needs to find a different solution each time that it is pressed.
#[derive(Clone)]
struct Solutions {
    /// The pieces that every solution keeps.
    kept: Arc<Board>,
    /// The solutions that have been on the board, latest last.
    seen: Vec<Board>,
}

#[derive(Default)]
pub(crate) struct Hints {
    /// The board that everything else here is about.
    board: Option<Arc<Board>>,
    pub suggestion: Option<Suggestion>,
    purpose: Purpose,
    search: Option<Job>,
    /// What the search found, until it can be shown.
    result: Option<SearchResult>,
    solutions: Option<Solutions>,
    /// The solutions left through each square, row by row.
    pub solutions_left: Option<Vec<u64>>,
    counting: Option<Job>,
    /// The number of searches so far, which gives each its own seed.
    searches_made: u64,
}

impl Hints {
    /// How far Hint or Solve has come, while it is searching.
    pub fn progress(&self) -> Option<f32> {
        self.search.as_ref().map(|job| job.fraction_done)
    }

    pub fn counting_progress(&self) -> Option<f32> {
        self.counting.as_ref().map(|job| job.fraction_done)
    }

    /// Whether Solve has found that the user's pieces allow no solution.
    pub fn offers_fresh_start(&self) -> bool {
        self.purpose == Purpose::Solve && matches!(self.suggestion, Some(Suggestion::TakeBack(_)))
    }

    pub fn job_slots(&mut self) -> Vec<JobSlot<'_>> {
        vec![&mut self.search, &mut self.counting]
    }

    pub fn cancel(&mut self) {
        self.search = None;
        self.result = None;
        self.suggestion = None;
    }

    pub fn record_hint(&mut self, hint: Hint) {
        self.result = Some(SearchResult::Found(hint));
    }

    pub fn record_no_other_solution(&mut self) {
        self.result = Some(SearchResult::NoOtherSolution);
    }

    pub fn record_solutions_left(&mut self, counts: Vec<u64>) {
        self.counting = None;
        self.solutions_left = Some(counts);
    }

    /// Starts or ends the count of solutions left.
    pub fn set_counting(&mut self, is_wanted: bool) {
        match &self.board {
            Some(board) if is_wanted && board.n() <= MAX_COUNTED_N => {
                if self.solutions_left.is_none() && self.counting.is_none() {
                    self.counting = Some(Job::search(Task::SolutionsLeft(board.clone())));
                }
            }
            _ => {
                self.counting = None;
                self.solutions_left = None;
            }
        }
    }

    /// Drops all that was about another board.
    pub(super) fn sync_with(&mut self, position: &Position) {
        if !self.board.as_ref().is_some_and(|board| position.is_of(board)) {
            let board = Some(position.board.clone());
            *self = Self { board, searches_made: self.searches_made, ..Self::default() };
        }
    }

    /// Looks for a hint. Asked again, it makes the move that it suggested.
    pub(super) fn hint(&mut self, editor: &mut BoardEditor) {
        match (self.purpose, &self.suggestion) {
            (Purpose::Hint, Some(Suggestion::Place { square, mark, .. })) => {
                editor.put(*square, *mark);
            }
            (Purpose::Hint, Some(Suggestion::TakeBack(pieces))) if !pieces.is_empty() => {
                editor.put(pieces[0], Mark::Empty);
            }
            _ => self.start_search(editor, Purpose::Hint),
        }
    }

    /// Looks for a solution that keeps the user's pieces. Where those allow none, or are a solution
    /// already, it looks for one without them.
    pub(super) fn solve(&mut self, editor: &BoardEditor) {
        let is_complete = editor.position.verdict.solved
            || matches!(self.suggestion, Some(Suggestion::Complete { .. }));
        if self.offers_fresh_start() {
            self.solutions =
                Some(Solutions { kept: editor.blank_board().into(), seen: Vec::new() });
        } else if is_complete && self.solutions.is_none() {
            let seen = vec![(*editor.position.board).clone()];
            self.solutions = Some(Solutions { kept: editor.blank_board().into(), seen });
        }
        self.start_search(editor, Purpose::Solve);
    }

    fn start_search(&mut self, editor: &BoardEditor, purpose: Purpose) {
        self.searches_made += 1;
        self.purpose = purpose;
        self.suggestion = None;
        let problem = editor.position.problem;
        let seed = self.searches_made;
        let task = match self.solutions.clone() {
            Some(Solutions { kept, seen }) if purpose == Purpose::Solve => {
                Task::AnotherSolution { problem, board: kept, seen, seed }
            }
            _ => {
                let board = editor.position.board.clone();
                Task::Hint { problem, board, recent: editor.history.recent_squares(), seed }
            }
        };
        self.search = Some(Job::search(task));
    }

    /// Turns the result of a finished search into a suggestion, and returns that. Solve puts its
    /// solution on the board.
    pub(super) fn show_result(&mut self, editor: &mut BoardEditor) -> Option<&Suggestion> {
        let result = self.result.take()?;
        self.search = None;
        let suggestion = match result {
            SearchResult::Found(Hint::Solution(board)) => self.use_solution(editor, board, true),
            SearchResult::Found(Hint::BestSoFar(board)) => self.use_solution(editor, board, false),
            SearchResult::Found(Hint::TakeBack(pieces)) => take_back(editor, pieces),
            SearchResult::Found(Hint::Unsolvable) => Suggestion::Unsolvable,
            SearchResult::Found(Hint::Undecided) => Suggestion::Undecided,
            SearchResult::NoOtherSolution => {
                let kept =
                    self.solutions.as_ref().map_or(0, |solutions| solutions.kept.piece_count());
                Suggestion::NoOther { keeps_pieces: kept > 0 }
            }
        };
        Some(self.suggestion.insert(suggestion))
    }

    fn use_solution(
        &mut self,
        editor: &mut BoardEditor,
        solution: Board,
        is_proved: bool,
    ) -> Suggestion {
        let board = editor.position.board.clone();
        let missing = solution.pieces().find(|&(square, mark)| board[square] != mark);
        match (self.purpose, missing) {
            (Purpose::Hint, Some((square, mark))) => Suggestion::Place { square, mark, is_proved },
            (Purpose::Hint, None) => Suggestion::Complete { is_proved },
            (Purpose::Solve, _) => {
                if solution != *board {
                    self.put_solution(editor, solution);
                }
                Suggestion::Complete { is_proved }
            }
        }
    }

    fn put_solution(&mut self, editor: &mut BoardEditor, solution: Board) {
        let first = Solutions { kept: editor.position.board.clone(), seen: Vec::new() };
        let mut solutions = self.solutions.take().unwrap_or(first);
        solutions.seen.retain(|earlier| *earlier != solution);
        let too_old = solutions.seen.len().saturating_sub(MAX_REMEMBERED);
        solutions.seen.drain(..too_old);
        solutions.seen.push(solution.clone());

        editor.replace_board(solution);
        // The new board makes everything be forgotten, except what the next Solve needs.
        self.sync_with(&editor.position);
        self.purpose = Purpose::Solve;
        self.solutions = Some(solutions);
    }
}

/// A locked piece cannot be taken back, so where one is to blame, all the user's own are named.
fn take_back(editor: &BoardEditor, pieces: Vec<Square>) -> Suggestion {
    if !pieces.iter().any(|&piece| editor.is_locked(piece)) {
        return Suggestion::TakeBack(pieces);
    }
    let own = editor.position.board.occupied().filter(|&piece| !editor.is_locked(piece));
    Suggestion::TakeBack(own.collect())
}
