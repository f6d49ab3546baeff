//! What Hint and Solve say: can this board still reach the optimum, and how?

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Progress, Rng, Solver, Stopped, proxy};
use crate::rules::targets::{self, Target};
use crate::rules::{Board, Mark, Problem, Puzzle, Square, Verdict};

/// How many pieces are tried one at a time as the one to take back.
const MAX_SUSPECTS: usize = 32;

/// Whether a board can be finished.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Hint {
    /// A solution that keeps every piece. Proved.
    Solution(#[serde(with = "proxy")] Board),
    /// The best board that turned up in time. Not proved.
    BestSoFar(#[serde(with = "proxy")] Board),
    /// Proved impossible. Without these pieces a solution exists, if any are named.
    TakeBack(#[serde(with = "proxy")] Vec<Square>),
    /// This size has no solution at all. Proved.
    Unsolvable,
    /// Time ran out with nothing to show.
    Undecided,
}

pub(crate) struct HintSearch<'a> {
    pub problem: Problem,
    pub seed: u64,
    /// How long one search may take before its best board has to do.
    pub time_limit: Duration,
    pub clock: &'a (dyn Fn() -> Duration + Sync),
    pub progress: Progress<'a>,
}

impl HintSearch<'_> {
    /// `recent` lists squares by how lately they were played, latest first.
    pub fn hint(&self, board: &Board, recent: &[Square]) -> Result<Hint, Stopped> {
        let optimum = match targets::optimum(self.problem, board.n()) {
            Target::Impossible => return Ok(Hint::Unsolvable),
            Target::Pieces(pieces) => Some(pieces),
            Target::Unknown => {
                let free = self.finish(&Board::new(board.n()), None, self.seed)?;
                match free {
                    Hint::Solution(best) => Some(best.count()),
                    Hint::BestSoFar(ref best) if best.contains(board) => return Ok(free),
                    _ => None,
                }
            }
        };
        match self.finish(board, optimum, self.seed)? {
            Hint::TakeBack(_) => Ok(Hint::TakeBack(self.blame(board, recent, optimum)?)),
            hint => Ok(hint),
        }
    }

    /// A solution that keeps `board` and is none of `seen`, or failing that is not the last of them.
    /// `None` when there is certainly no other.
    pub fn another(&self, board: &Board, seen: &[Board]) -> Result<Option<Hint>, Stopped> {
        let Some(last) = seen.last() else { return self.hint(board, &[]).map(Some) };
        let optimum = targets::optimum(self.problem, board.n()).pieces();
        let mut rng = Rng::new(self.seed);
        let started = (self.clock)();
        let mut repeat = None;
        for _ in 0..64 {
            match self.finish(board, optimum, rng.word())? {
                Hint::Solution(found) if found == *last => {}
                Hint::Solution(found) if seen.contains(&found) => repeat = Some(found),
                hint => return Ok(Some(hint)),
            }
            if self.time_since(started) > self.time_limit / 10 {
                break;
            }
        }
        if let Some(found) = repeat {
            return Ok(Some(Hint::Solution(found)));
        }
        // Any other solution is as large, so it has a piece that the last one lacks.
        let mut conclusion = None;
        for square in board.squares().filter(|&square| !board[square].is_piece()) {
            for &mark in self.problem.puzzle.marks()[1..].iter().filter(|&&m| m != last[square]) {
                match self.finish(&board.changed(square, mark), Some(last.count()), self.seed)? {
                    found @ Hint::Solution(_) => return Ok(Some(found)),
                    Hint::TakeBack(_) => {}
                    _ => conclusion = Some(Hint::Undecided),
                }
            }
        }
        Ok(conclusion)
    }

    fn time_since(&self, started: Duration) -> Duration {
        (self.clock)().saturating_sub(started)
    }

    /// One search. A board counts as a solution when it has `optimum` pieces, or is proved the
    /// best with nothing fixed.
    fn finish(&self, board: &Board, optimum: Option<usize>, seed: u64) -> Result<Hint, Stopped> {
        if self.problem.wants_fewest() && optimum.is_some_and(|fewest| board.count() > fewest) {
            return Ok(Hint::TakeBack(Vec::new()));
        }
        let started = (self.clock)();
        let keep_going = |done: f64| {
            let time_used = self.time_since(started).div_duration_f64(self.time_limit);
            self.progress.0(done.max(time_used).min(1.0)) && time_used < 1.0
        };
        let solver = Solver::of(self.problem).seed(seed).enough(optimum).memory(0);
        let answer = solver.solve(board, keep_going);
        self.progress.report(1.0)?;
        let Ok(answer) = answer else { return Ok(Hint::Undecided) };
        Ok(match (answer.board, answer.proved) {
            (Some(found), _) if Some(found.count()) == optimum => Hint::Solution(found),
            (Some(found), true) if board.count() == 0 => Hint::Solution(found),
            (Some(_), true) if optimum.is_some() => Hint::TakeBack(Vec::new()),
            (Some(found), _) => Hint::BestSoFar(found),
            (None, true) => Hint::TakeBack(Vec::new()),
            (None, false) => Hint::Undecided,
        })
    }

    /// Pieces to take back, latest first: one, if one is found that is enough.
    fn blame(
        &self,
        board: &Board,
        recent: &[Square],
        optimum: Option<usize>,
    ) -> Result<Vec<Square>, Stopped> {
        let mut pieces: Vec<Square> = board.occupied().collect();
        pieces.sort_by_cached_key(|piece| {
            recent.iter().position(|s| s == piece).unwrap_or(usize::MAX)
        });
        let rescue = |without: &[Square]| {
            let mut fewer = board.clone();
            without.iter().for_each(|&square| fewer[square] = Mark::Empty);
            Ok(match self.finish(&fewer, optimum, self.seed)? {
                Hint::Solution(found) => Some(found),
                Hint::BestSoFar(found) if optimum.is_none() => Some(found),
                _ => None,
            })
        };
        let started = (self.clock)();
        let conflicts = Verdict::of(self.problem, board).findings.in_conflict();
        let may_be_enough = |piece: &&Square| conflicts.is_empty() || conflicts.contains(piece);
        for &suspect in pieces.iter().filter(may_be_enough).take(MAX_SUSPECTS) {
            if self.time_since(started) > self.time_limit {
                break;
            }
            if rescue(&[suspect])?.is_some() {
                return Ok(vec![suspect]);
            }
        }
        let mut taken = 0;
        while taken < pieces.len() {
            taken = (taken + 1 + taken / 2).min(pieces.len());
            if let Some(solution) = rescue(&pieces[..taken])? {
                pieces.retain(|&piece| solution[piece] != board[piece]);
                return Ok(pieces);
            }
        }
        Ok(Vec::new())
    }
}

/// For each square of a queens board, row by row, the solutions that keep the board and use it.
pub(crate) fn solutions_through(board: &Board, progress: Progress) -> Result<Vec<u64>, Stopped> {
    let solver = Solver::new(Puzzle::Queens);
    let n = board.n();
    let through = |square: Square| {
        let done = square.index(n) as f64 / (n * n) as f64;
        let count = solver.count(&board.changed(square, Mark::Queen), |_| progress.0(done));
        count.map(|count| count as u64).map_err(|_| Stopped)
    };
    board.squares().map(through).collect()
}
