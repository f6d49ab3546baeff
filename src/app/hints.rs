//! Hint, Solve and the count of solutions left, all for one board and forgotten when it changes.

use std::sync::Arc;
use std::time::Duration;

use super::{Position, Scene};
use crate::platform::native::job::Job;
use crate::rules::{Board, Mark, Square};
use crate::search::hint::{Hint, HintSearch, solutions_through};

pub(crate) const MAX_COUNTED_N: usize = 14;
const PATIENCE: Duration = Duration::from_secs(5);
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
    search: Option<Job<Option<Hint>>>,
    /// When the board is one of Solve's: the user's own pieces, then the solutions shown so far.
    solved_from: Option<(Arc<Board>, Vec<Board>)>,
    /// For each square, row by row.
    pub solutions_left: Option<Vec<u64>>,
    counting: Option<Job<Vec<u64>>>,
    searches_made: u64,
}

impl Hints {
    /// How far Hint or Solve has come, while it is searching.
    pub fn progress(&self) -> Option<f32> {
        self.search.as_ref().map(Job::fraction_done)
    }

    pub fn counting_progress(&self) -> Option<f32> {
        self.counting.as_ref().map(Job::fraction_done)
    }

    pub(super) fn cancel(&mut self) {
        (self.search, self.suggestion) = (None, None);
    }

    /// Drops all that was about another board.
    pub(super) fn attend_to(&mut self, position: &Position) {
        if !self.board.as_ref().is_some_and(|board| position.is_of(board)) {
            *self = Self {
                board: Some(position.board.clone()),
                searches_made: self.searches_made,
                ..Self::default()
            };
        }
    }

    /// Looks for a hint. Asked again, it makes the move that it suggested.
    pub(super) fn hint(&mut self, scene: &mut Scene) {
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

    pub(super) fn solve(&mut self, scene: &Scene) {
        self.start(scene, Purpose::Solve);
    }

    fn start(&mut self, scene: &Scene, purpose: Purpose) {
        self.searches_made += 1;
        let (problem, seed) = (scene.play.problem, self.searches_made);
        let (board, recent) = (scene.play.board.clone(), scene.history.recent());
        let earlier = self.solved_from.clone().filter(|_| purpose == Purpose::Solve);
        (self.purpose, self.suggestion) = (purpose, None);
        self.search = Some(Job::start(move |progress| {
            let hint_search = HintSearch { problem, seed, patience: PATIENCE, progress };
            match earlier {
                Some((own_pieces, seen)) => hint_search.another(&own_pieces, &seen).ok(),
                None => hint_search.hint(&board, &recent).map(Some).ok(),
            }
        }));
    }

    /// Takes in finished work. Returns whether that changed the board.
    pub(super) fn tick(&mut self, scene: &mut Scene, counts_solutions: bool) -> bool {
        self.attend_to(&scene.play);
        let before = scene.play.board.clone();
        if let Some(hint) = Job::poll(&mut self.search) {
            let suggestion = match hint {
                Some(Hint::Solution(board)) => self.follow(scene, board, true),
                Some(Hint::BestSoFar(board)) => self.follow(scene, board, false),
                Some(Hint::TakeBack(pieces)) => Suggestion::TakeBack(pieces),
                Some(Hint::Unsolvable) => Suggestion::Unsolvable,
                Some(Hint::Undecided) => Suggestion::Undecided,
                None => Suggestion::NoOther,
            };
            match &suggestion {
                &Suggestion::Place { square, .. } => scene.point_at(square),
                Suggestion::TakeBack(pieces) => {
                    pieces.iter().take(1).for_each(|&piece| scene.point_at(piece))
                }
                _ => {}
            }
            self.suggestion = Some(suggestion);
        }
        self.count_solutions(scene, counts_solutions);
        !scene.play.is_of(&before)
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
        self.attend_to(&scene.play);
        (self.purpose, self.solved_from) = (Purpose::Solve, Some((own_pieces, seen)));
        Suggestion::Complete { is_proved }
    }

    fn count_solutions(&mut self, scene: &Scene, is_wanted: bool) {
        if !is_wanted || scene.n() > MAX_COUNTED_N {
            (self.counting, self.solutions_left) = (None, None);
        } else if let Some(counts) = Job::poll(&mut self.counting) {
            self.solutions_left = Some(counts);
        } else if self.solutions_left.is_none() && self.counting.is_none() {
            let board = scene.play.board.clone();
            self.counting =
                Some(Job::start(move |progress| solutions_through(&board, progress).ok()));
        }
    }
}
