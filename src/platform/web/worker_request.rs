//! What passes between the page and its workers, as JSON.
//!
//! A board and a square have forms of their own here, so that no serde trait becomes a promise of
//! the public library.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::app::{Figure, Film};
use crate::render::ImageFormat;
use crate::rules::{Board, Mark, Problem, Square};
use crate::search::hint::Hint;
use crate::search::walk::{Tally, Walk};
use crate::search::watch::{Cost, Search, State, StepRange, Stepper, Strategy, Until, removal};
use crate::search::{Outcome, SeriesEnd, Task};
use crate::student::{Call, Report, Submission};
use crate::view::Shape;

#[derive(Serialize, Deserialize)]
pub(super) enum WorkerRequest {
    Search(SentTask),
    /// Its worker posts the file's bytes, in place of news.
    Paint {
        size: [u32; 2],
        scale: f32,
        shapes: Vec<Shape>,
        format: ImageFormat,
    },
    Film(SentFilm),
    /// The code comes along when the worker does not have it yet.
    Ask(Option<Submission>, SentBoard),
    Record(Submission, SentBoard),
    Examine(Submission),
}

#[derive(Serialize, Deserialize)]
pub(super) enum WorkerResponse {
    Progress(f32),
    Found(SentOutcome),
    Called(Box<Call>),
    Examined(Report),
}

type SentSquare = (usize, usize);

#[derive(Serialize, Deserialize)]
pub(super) struct SentBoard(usize, Vec<(SentSquare, char)>);

#[derive(Serialize, Deserialize)]
pub(super) struct SentSearch(Strategy, SentBoard, State);

#[derive(Serialize, Deserialize)]
pub(super) struct SentFilm(SentStepper, RangeInclusive<u64>, Figure, u32);

#[derive(Serialize, Deserialize)]
enum SentStepper {
    Search(SentSearch),
    /// A game is short, and so is played again from its start.
    Removal(Walk, u64),
}

#[derive(Serialize, Deserialize)]
pub(super) enum SentTask {
    Hint(Problem, SentBoard, Vec<SentSquare>, u64),
    AnotherSolution(Problem, SentBoard, Vec<SentBoard>, u64),
    SolutionsLeft(SentBoard),
    Games(Walk, SeriesEnd, u64),
    FastForward(SentSearch, Until),
    Count(SentSearch, u64),
}

#[derive(Serialize, Deserialize)]
pub(super) enum SentOutcome {
    Solution(SentBoard),
    BestSoFar(SentBoard),
    TakeBack(Vec<SentSquare>),
    Unsolvable,
    Undecided,
    NoOtherSolution,
    SolutionsLeft(Vec<u64>),
    Games(Tally, Duration),
    Reached(State),
    Cost(Cost),
}

fn sent(squares: &[Square]) -> Vec<SentSquare> {
    squares.iter().map(|square| (square.row, square.col)).collect()
}

fn received(squares: Vec<SentSquare>) -> Vec<Square> {
    squares.into_iter().map(|(row, col)| Square::new(row, col)).collect()
}

impl SentBoard {
    pub fn of(board: &Board) -> Self {
        Self(
            board.n(),
            board.pieces().map(|(at, mark)| ((at.row, at.col), mark.symbol())).collect(),
        )
    }

    pub fn live(self) -> Board {
        let piece =
            |((row, col), symbol)| Some((Square::new(row, col), Mark::from_symbol(symbol)?));
        Board::with_pieces(self.0, self.1.into_iter().filter_map(piece))
    }
}

impl SentSearch {
    fn of(Search { plan, state }: Search) -> Self {
        Self(plan.strategy, SentBoard::of(&plan.given), state)
    }

    fn live(self) -> Search {
        Search { state: self.2, ..Search::new(self.0, self.1.live()) }
    }
}

impl SentFilm {
    pub fn of(Film { reel, figure, speed }: Film) -> Self {
        let from = match reel.from {
            Stepper::Search(search) => SentStepper::Search(SentSearch::of(search)),
            Stepper::Removal(game) => SentStepper::Removal(game.walk, game.number),
        };
        Self(from, reel.steps, figure, speed)
    }

    pub fn live(self) -> Film {
        let Self(from, steps, figure, speed) = self;
        let from = match from {
            SentStepper::Search(search) => Stepper::Search(search.live()),
            SentStepper::Removal(walk, number) => {
                Stepper::Removal(removal::Game::new(walk, number))
            }
        };
        Film { reel: StepRange { from, steps }, figure, speed }
    }
}

impl SentTask {
    pub fn of(task: Task) -> Self {
        match task {
            Task::Hint { problem, board, recent, seed } => {
                Self::Hint(problem, SentBoard::of(&board), sent(&recent), seed)
            }
            Task::AnotherSolution { problem, board, seen, seed } => {
                let seen = seen.iter().map(SentBoard::of).collect();
                Self::AnotherSolution(problem, SentBoard::of(&board), seen, seed)
            }
            Task::SolutionsLeft(board) => Self::SolutionsLeft(SentBoard::of(&board)),
            Task::Games(walk, aim, first) => Self::Games(walk, aim, first),
            Task::FastForward(search, until) => Self::FastForward(SentSearch::of(search), until),
            Task::Count(search, budget) => Self::Count(SentSearch::of(search), budget),
        }
    }

    pub fn live(self) -> Task {
        match self {
            Self::Hint(problem, board, recent, seed) => {
                Task::Hint { problem, board: board.live().into(), recent: received(recent), seed }
            }
            Self::AnotherSolution(problem, board, seen, seed) => {
                let seen = seen.into_iter().map(SentBoard::live).collect();
                Task::AnotherSolution { problem, board: board.live().into(), seen, seed }
            }
            Self::SolutionsLeft(board) => Task::SolutionsLeft(board.live().into()),
            Self::Games(walk, aim, first) => Task::Games(walk, aim, first),
            Self::FastForward(search, until) => Task::FastForward(search.live(), until),
            Self::Count(search, budget) => Task::Count(search.live(), budget),
        }
    }
}

impl SentOutcome {
    pub fn of(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Hint(Hint::Solution(board)) => Self::Solution(SentBoard::of(&board)),
            Outcome::Hint(Hint::BestSoFar(board)) => Self::BestSoFar(SentBoard::of(&board)),
            Outcome::Hint(Hint::TakeBack(squares)) => Self::TakeBack(sent(&squares)),
            Outcome::Hint(Hint::Unsolvable) => Self::Unsolvable,
            Outcome::Hint(Hint::Undecided) => Self::Undecided,
            Outcome::NoOtherSolution => Self::NoOtherSolution,
            Outcome::SolutionsLeft(counts) => Self::SolutionsLeft(counts),
            Outcome::Games(tally, elapsed) => Self::Games(tally, elapsed),
            Outcome::Reached(state) => Self::Reached(state),
            Outcome::Cost(cost) => Self::Cost(cost),
        }
    }

    pub fn live(self) -> Outcome {
        match self {
            Self::Solution(board) => Outcome::Hint(Hint::Solution(board.live())),
            Self::BestSoFar(board) => Outcome::Hint(Hint::BestSoFar(board.live())),
            Self::TakeBack(squares) => Outcome::Hint(Hint::TakeBack(received(squares))),
            Self::Unsolvable => Outcome::Hint(Hint::Unsolvable),
            Self::Undecided => Outcome::Hint(Hint::Undecided),
            Self::NoOtherSolution => Outcome::NoOtherSolution,
            Self::SolutionsLeft(counts) => Outcome::SolutionsLeft(counts),
            Self::Games(tally, elapsed) => Outcome::Games(tally, elapsed),
            Self::Reached(state) => Outcome::Reached(state),
            Self::Cost(cost) => Outcome::Cost(cost),
        }
    }
}
