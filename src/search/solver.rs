//! The front door to the engines: solve or count any puzzle.

use super::exact::{cover, diagonals, queens};
use super::{Progress, Rng, Stopped, local_search};
use crate::rules::{Board, Cover, Goal, MAX_N, Problem, Puzzle, Verdict};

/// The result of [`Solver::solve`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The best board found, if any.
    pub board: Option<Board>,
    /// Whether `board` is certainly the best; or, without a board, that none exists.
    pub proved: bool,
}

impl Answer {
    pub(super) fn certain(board: Option<Board>) -> Self {
        Self { board, proved: true }
    }

    pub(super) fn best_so_far(board: Option<Board>) -> Self {
        Self { board, proved: false }
    }
}

/// Why a search gave no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The progress callback returned `false`.
    #[error("stopped before the end")]
    Stopped,
    /// The question is out of the engines' range. The text names the limit.
    #[error("{0}")]
    Refused(String),
}

impl From<Stopped> for SearchError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

/// Judges a board of a puzzle, solves the puzzle, or counts its solutions.
///
/// Each search starts from a board, whose pieces it keeps, and takes a callback that hears the
/// fraction done and returns `false` to stop. Counting queens and the larger proofs
/// for diagonals use the current rayon pool.
///
/// ```
/// use checkboard::{Board, Goal, Puzzle, Solver};
///
/// assert_eq!(Solver::new(Puzzle::Queens).count(&Board::new(8), |_| true)?, 92);
///
/// let knights = Solver::new(Puzzle::Knights).goal(Goal::Most).solve(&Board::new(8), |_| true)?;
/// assert!(knights.proved);
/// assert_eq!(knights.board.map(|board| board.pieces().count()), Some(32));
/// # Ok::<(), checkboard::SearchError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    problem: Problem,
    seed: u64,
    kernel: queens::Kernel,
    enough: Option<usize>,
    memory: u64,
}

impl Solver {
    /// A solver for `puzzle` under its default rules.
    pub fn new(puzzle: Puzzle) -> Self {
        Self::of(puzzle.into())
    }

    pub(crate) fn of(problem: Problem) -> Self {
        Self {
            problem,
            seed: 1,
            kernel: queens::Kernel::fastest(),
            enough: None,
            memory: 512 << 20,
        }
    }

    /// Sets the rule of a covering puzzle.
    #[must_use]
    pub fn cover(self, cover: Cover) -> Self {
        Self { problem: Problem { cover, ..self.problem }, ..self }
    }

    /// Sets the goal of a covering puzzle.
    #[must_use]
    pub fn goal(self, goal: Goal) -> Self {
        Self { problem: Problem { goal, ..self.problem }, ..self }
    }

    /// Chooses among equally good boards. Within one release, a seed always gives the same proved board.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    pub(crate) fn kernel(self, kernel: queens::Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// Lets a search end, unproved, once it has a board of a size known to be the optimum.
    pub(crate) fn enough(self, enough: Option<usize>) -> Self {
        Self { enough, ..self }
    }

    /// The bytes that a proof for diagonals beyond 23×23 may take. With too few, none is begun.
    pub(crate) fn memory(self, memory: u64) -> Self {
        Self { memory, ..self }
    }

    /// What the puzzle's rules say about `board`. This takes no search.
    ///
    /// ```
    /// use checkboard::{Puzzle, Solver};
    ///
    /// let verdict = Solver::new(Puzzle::QueenCover).judge(&"Q..\n...\n...".parse()?)?;
    /// assert_eq!((verdict.is_valid(), verdict.faults()), (false, 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`solve`](Self::solve).
    pub fn judge(&self, board: &Board) -> Result<Verdict, SearchError> {
        self.admit(board)?;
        Ok(Verdict::of(self.problem, board))
    }

    /// Finds the best board that keeps the pieces of `start`.
    ///
    /// Where a proof is out of reach this goes on improving its board until `keep_going` returns
    /// `false`, and then returns the best so far. So with `|_| true` it **does not return** above
    /// these sizes:
    ///
    /// | Puzzle | Largest N | Exception |
    /// | --- | --- | --- |
    /// | Diagonals | 23 | From an empty board, any even N returns, and odd N to 29 with up to 384 MiB |
    /// | Knights, queen cover | 16 | The most knights under [`Cover::Empty`] return from an empty board |
    ///
    /// A cover's proof can be very slow well below that limit, so give it a deadline too.
    /// Queens from an empty board return at every size.
    ///
    /// # Errors
    ///
    /// [`SearchError::Refused`] when `start` is not from 1×1 to 1000×1000, or holds another
    /// puzzle's pieces.
    pub fn solve(
        &self,
        start: &Board,
        keep_going: impl Fn(f64) -> bool + Sync,
    ) -> Result<Answer, SearchError> {
        self.admit(start)?;
        let (rng, progress) = (&mut Rng::new(self.seed), Progress(&keep_going));
        Ok(match self.problem.puzzle {
            Puzzle::Queens => queens::complete(start, rng, progress)
                .map_or(Answer::best_so_far(None), Answer::certain),
            Puzzle::Diagonals => {
                local_search::diagonals(start, self.enough, self.memory, rng, progress)
            }
            Puzzle::Knights | Puzzle::QueenCover => {
                local_search::cover(self.problem, start, self.enough, rng, progress)
            }
        })
    }

    /// Counts the solutions (for queens) or the best boards (for the others) that keep the pieces
    /// of `start`.
    ///
    /// # Errors
    ///
    /// As [`solve`](Self::solve), and also when the board is too large to count or the count is
    /// stopped.
    pub fn count(
        &self,
        start: &Board,
        keep_going: impl Fn(f64) -> bool + Sync,
    ) -> Result<u128, SearchError> {
        self.admit(start)?;
        let progress = Progress(&keep_going);
        match self.problem.puzzle {
            Puzzle::Queens => queens::count(start, self.kernel, progress),
            Puzzle::Diagonals => diagonals::count(start, progress),
            Puzzle::Knights | Puzzle::QueenCover => cover::count(self.problem, start, progress),
        }
    }

    /// Counts the solutions for `n` queens, taking rotations and reflections as one.
    ///
    /// # Errors
    ///
    /// As [`count`](Self::count), and also for any puzzle but [`Puzzle::Queens`].
    pub fn count_unique(
        &self,
        n: usize,
        keep_going: impl Fn(f64) -> bool + Sync,
    ) -> Result<u128, SearchError> {
        if self.problem.puzzle != Puzzle::Queens {
            return Err(SearchError::Refused("only queens are counted up to symmetry".into()));
        }
        admit_size(n)?;
        queens::count_unique(n, self.kernel, Progress(&keep_going))
    }

    fn admit(&self, start: &Board) -> Result<(), SearchError> {
        admit_size(start.n())?;
        let puzzle = self.problem.puzzle;
        match start.pieces().find(|(_, mark)| !puzzle.marks().contains(mark)) {
            Some((square, _)) => Err(SearchError::Refused(format!(
                "the piece on {square} is not a {}",
                puzzle.noun()
            ))),
            None => Ok(()),
        }
    }
}

fn admit_size(n: usize) -> Result<(), SearchError> {
    if (1..=MAX_N).contains(&n) {
        return Ok(());
    }
    Err(SearchError::Refused(format!("N must be from 1 to {MAX_N}, not {n}")))
}
