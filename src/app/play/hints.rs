//! Hint, Solve and the count of solutions left, all for one board and forgotten when it changes.

use std::sync::Arc;

use crate::app::{Job, Position, Scene};
use crate::rules::{Board, Mark, Square};
use crate::search::Task;
use crate::search::hint::Hint;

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
    TakeBack(Vec<Square>),
    /// The board is now, or was already, the best that keeps the user's pieces.
    Complete {
        is_proved: bool,
    },
    NoOther,
    Unsolvable,
    Undecided,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Purpose {
    #[default]
    Hint,
    Solve,
}

#[derive(Default)]
pub(crate) struct Hints {
    /// The board that everything else here is about.
    board: Option<Arc<Board>>,
    pub suggestion: Option<Suggestion>,
    purpose: Purpose,
    pub search: Option<Job>,
    /// What the search found, until it is shown. `Some(None)` proves that no other solution exists.
    pub found: Option<Option<Hint>>,
    /// When the board is one of Solve's: the user's own pieces, then the solutions shown so far.
    solved_from: Option<(Arc<Board>, Vec<Board>)>,
    /// For each square, row by row.
    pub solutions_left: Option<Vec<u64>>,
    pub counting: Option<Job>,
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

    pub fn cancel(&mut self) {
        (self.search, self.found, self.suggestion) = (None, None, None);
    }

    /// Drops all that was about another board.
    pub fn sync_with(&mut self, position: &Position) {
        if !self.board.as_ref().is_some_and(|board| position.is_of(board)) {
            *self = Self {
                board: Some(position.board.clone()),
                searches_made: self.searches_made,
                ..Self::default()
            };
        }
    }

    /// Looks for a hint. Asked again, it makes the move that it suggested.
    pub fn hint(&mut self, scene: &mut Scene) {
        let (square, mark) =
            match self.suggestion.as_ref().filter(|_| self.purpose == Purpose::Hint) {
                Some(&Suggestion::Place { square, mark, .. }) => (square, mark),
                Some(Suggestion::TakeBack(pieces)) if !pieces.is_empty() => {
                    (pieces[0], Mark::Empty)
                }
                _ => return self.start(scene, Purpose::Hint),
            };
        scene.commit(scene.play.problem, scene.play.board.changed(square, mark));
    }

    /// Whether Solve has found that the user's pieces allow no solution.
    pub fn offers_fresh_start(&self) -> bool {
        self.purpose == Purpose::Solve && matches!(self.suggestion, Some(Suggestion::TakeBack(_)))
    }

    /// Asked again after that, it starts from an empty board.
    pub fn solve(&mut self, scene: &Scene) {
        if self.offers_fresh_start() {
            self.solved_from =
                Some((scene.locked.clone().unwrap_or(Board::new(scene.n())).into(), Vec::new()));
        }
        self.start(scene, Purpose::Solve);
    }

    fn start(&mut self, scene: &Scene, purpose: Purpose) {
        self.searches_made += 1;
        let (problem, seed) = (scene.play.problem, self.searches_made);
        let (board, recent) = (scene.play.board.clone(), scene.history.recent());
        let earlier = self.solved_from.clone().filter(|_| purpose == Purpose::Solve);
        (self.purpose, self.suggestion) = (purpose, None);
        self.search = Some(Job::search(match earlier {
            Some((board, seen)) => Task::AnotherSolution { problem, board, seen, seed },
            None => Task::Hint { problem, board, recent, seed },
        }));
    }

    /// Shows what the search found, if it has finished.
    pub fn show_found(&mut self, scene: &mut Scene) {
        let Some(hint) = self.found.take() else { return };
        self.search = None;
        let suggestion = match hint {
            Some(Hint::Solution(board)) => self.follow(scene, board, true),
            Some(Hint::BestSoFar(board)) => self.follow(scene, board, false),
            Some(Hint::TakeBack(pieces)) if pieces.iter().any(|&piece| scene.is_locked(piece)) => {
                Suggestion::TakeBack(
                    scene.play.board.occupied().filter(|&piece| !scene.is_locked(piece)).collect(),
                )
            }
            Some(Hint::TakeBack(pieces)) => Suggestion::TakeBack(pieces),
            Some(Hint::Unsolvable) => Suggestion::Unsolvable,
            Some(Hint::Undecided) => Suggestion::Undecided,
            None => Suggestion::NoOther,
        };
        match &suggestion {
            &Suggestion::Place { square, .. } => scene.point_at(square),
            Suggestion::TakeBack(pieces) if !pieces.is_empty() => scene.point_at(pieces[0]),
            _ => {}
        }
        self.suggestion = Some(suggestion);
    }

    fn follow(&mut self, scene: &mut Scene, solution: Board, is_proved: bool) -> Suggestion {
        let board = scene.play.board.clone();
        if self.purpose == Purpose::Hint {
            let next = solution.pieces().find(|&(square, mark)| board[square] != mark);
            return next.map_or(Suggestion::Complete { is_proved }, |(square, mark)| {
                Suggestion::Place { square, mark, is_proved }
            });
        }
        let (own_pieces, mut seen) = self.solved_from.take().unwrap_or((board, Vec::new()));
        seen.retain(|earlier| *earlier != solution);
        seen.drain(..seen.len().saturating_sub(MAX_REMEMBERED));
        seen.push(solution.clone());
        scene.commit(scene.play.problem, solution);
        self.sync_with(&scene.play);
        (self.purpose, self.solved_from) = (Purpose::Solve, Some((own_pieces, seen)));
        Suggestion::Complete { is_proved }
    }

    pub fn count_solutions(&mut self, scene: &Scene, is_wanted: bool) {
        if !is_wanted || scene.n() > MAX_COUNTED_N {
            (self.counting, self.solutions_left) = (None, None);
        } else if self.solutions_left.is_none() && self.counting.is_none() {
            self.counting = Some(Job::search(Task::SolutionsLeft(scene.play.board.clone())));
        }
    }
}
