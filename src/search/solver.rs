//! The public interface to the engines, which solves or counts any puzzle.

use super::exact::{cover, diagonals, queens};
use super::{Answer, Progress, Rng, SearchError, Stopped, local_search};
use crate::rules::{Board, Cover, Goal, MAX_N, Problem, Puzzle, Verdict};

const DEFAULT_MEMORY_BYTES: u64 = 512 << 20;

/// Judges a board of a puzzle, solves the puzzle, or counts its solutions.
///
/// Each search starts from a board, whose pieces it keeps, and takes a callback that receives the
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
    /// Returns a solver for `puzzle` under its default rules.
    pub fn new(puzzle: Puzzle) -> Self {
        Self::of(puzzle.into())
    }

    pub(crate) fn of(problem: Problem) -> Self {
        Self {
            problem,
            seed: 1,
            kernel: queens::Kernel::fastest(),
            enough: None,
            memory: DEFAULT_MEMORY_BYTES,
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

    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
    pub(crate) fn kernel(self, kernel: queens::Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// Lets a search end, unproved, once it has a board of a size known to be the optimum.
    pub(crate) fn enough(self, enough: Option<usize>) -> Self {
        Self { enough, ..self }
    }

    /// Sets the bytes that a proof for diagonals beyond 23×23 may take. With too few, no proof is
    /// begun.
    pub(crate) fn memory(self, memory: u64) -> Self {
        Self { memory, ..self }
    }

    /// Returns what the puzzle's rules say about `board`. This takes no search.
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
    /// Fails in the same cases as [`solve`](Self::solve).
    pub fn judge(&self, board: &Board) -> Result<Verdict, SearchError> {
        self.check_start(board)?;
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
        self.check_start(start)?;
        let rng = &mut Rng::new(self.seed);
        let progress = Progress(&keep_going);
        Ok(match self.problem.puzzle {
            Puzzle::Queens => match queens::complete(start, rng, progress) {
                Ok(board) => Answer::certain(board),
                Err(Stopped) => Answer::best_so_far(None),
            },
            Puzzle::Diagonals => {
                local_search::solve_diagonals(start, self.enough, self.memory, rng, progress)
            }
            Puzzle::Knights | Puzzle::QueenCover => {
                local_search::solve_cover(self.problem, start, self.enough, rng, progress)
            }
        })
    }

    /// Counts the solutions (for queens) or the best boards (for the others) that keep the pieces
    /// of `start`.
    ///
    /// # Errors
    ///
    /// Fails in the same cases as [`solve`](Self::solve), and also when the board is too large to
    /// count or the count is stopped.
    pub fn count(
        &self,
        start: &Board,
        keep_going: impl Fn(f64) -> bool + Sync,
    ) -> Result<u128, SearchError> {
        self.check_start(start)?;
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
    /// Fails in the same cases as [`count`](Self::count), and also for any puzzle but
    /// [`Puzzle::Queens`].
    pub fn count_unique(
        &self,
        n: usize,
        keep_going: impl Fn(f64) -> bool + Sync,
    ) -> Result<u128, SearchError> {
        match self.problem.puzzle {
            Puzzle::Queens => {
                check_size(n)?;
                queens::count_unique(n, self.kernel, Progress(&keep_going))
            }
            Puzzle::Diagonals | Puzzle::Knights | Puzzle::QueenCover => {
                Err(SearchError::Refused("only queens are counted up to symmetry".into()))
            }
        }
    }

    fn check_start(&self, start: &Board) -> Result<(), SearchError> {
        check_size(start.n())?;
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

fn check_size(n: usize) -> Result<(), SearchError> {
    if (1..=MAX_N).contains(&n) {
        return Ok(());
    }
    Err(SearchError::Refused(format!("N must be from 1 to {MAX_N}, not {n}")))
}
