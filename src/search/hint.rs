//! The searches behind Hint and Solve: can this board still reach the optimum, and how?

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Answer, Progress, Rng, Solver, Stopped, proxy};
use crate::rules::targets::{self, Target};
use crate::rules::{Board, Mark, Problem, Puzzle, Square, Verdict};

/// The most pieces that are tried singly as the one piece to take back.
const MAX_SINGLE_REMOVALS: usize = 32;
/// The most seeds that are tried in the hope of a solution that has not been seen.
const MAX_SEEDS: usize = 64;

/// Whether a board can be finished.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Hint {
    /// This board keeps every piece, and is proved to be a solution.
    Solution(#[serde(with = "proxy")] Board),
    /// This is the best board that was found in time. It is not proved to be the best.
    BestSoFar(#[serde(with = "proxy")] Board),
    /// The board is proved impossible to finish. If any pieces are listed, a solution exists
    /// without them.
    TakeBack(#[serde(with = "proxy")] Vec<Square>),
    /// This size is proved to have no solution at all.
    Unsolvable,
    /// Time ran out before any board was found.
    Undecided,
}

pub(crate) struct HintSearch<'a> {
    pub problem: Problem,
    pub seed: u64,
    /// The time after which one run of the solver gives the best board that it has.
    pub time_limit: Duration,
    pub clock: &'a (dyn Fn() -> Duration + Sync),
    pub progress: Progress<'a>,
}

impl HintSearch<'_> {
    /// Finds out whether `board` can be finished. `recent` lists the squares that were last played
    /// on, latest first.
    pub fn hint(&self, board: &Board, recent: &[Square]) -> Result<Hint, Stopped> {
        let optimum = match targets::optimum(self.problem, board.n()) {
            Target::Impossible => return Ok(Hint::Unsolvable),
            Target::Pieces(pieces) => Some(pieces),
            Target::Unknown => match self.solve(&Board::new(board.n()), None, self.seed)? {
                Hint::Solution(best) => Some(best.piece_count()),
                Hint::BestSoFar(best) if best.contains(board) => return Ok(Hint::BestSoFar(best)),
                Hint::BestSoFar(_) | Hint::TakeBack(_) | Hint::Unsolvable | Hint::Undecided => None,
            },
        };
        let hint = self.solve(board, optimum, self.seed)?;
        if let Hint::TakeBack(_) = hint {
            return Ok(Hint::TakeBack(self.pieces_to_take_back(board, recent, optimum)?));
        }
        Ok(hint)
    }

    /// Looks for a solution that keeps `board` and is none of `seen`, or failing that is not the
    /// last of them. Returns `None` when there is certainly no other.
    pub fn another(&self, board: &Board, seen: &[Board]) -> Result<Option<Hint>, Stopped> {
        let Some(last) = seen.last() else { return self.hint(board, &[]).map(Some) };
        let optimum = targets::optimum(self.problem, board.n()).pieces();
        let mut seeds = Rng::new(self.seed);
        let started = (self.clock)();
        let mut seen_earlier = None;
        for _ in 0..MAX_SEEDS {
            match self.solve(board, optimum, seeds.next_u64())? {
                Hint::Solution(found) if found == *last => {}
                Hint::Solution(found) if seen.contains(&found) => seen_earlier = Some(found),
                hint => return Ok(Some(hint)),
            }
            if self.time_since(started) > self.time_limit / 10 {
                break;
            }
        }
        match seen_earlier {
            Some(found) => Ok(Some(Hint::Solution(found))),
            None => self.any_solution_but(last, board),
        }
    }

    /// Searches exhaustively for a solution that keeps `board` and is not `excluded`. Such a
    /// solution has as many pieces as `excluded`, so it has one that `excluded` lacks. Each piece
    /// that it could be is tried in turn.
    fn any_solution_but(&self, excluded: &Board, board: &Board) -> Result<Option<Hint>, Stopped> {
        let mut is_undecided = false;
        for square in board.squares().filter(|&square| !board[square].is_piece()) {
            for &mark in self.problem.puzzle.marks() {
                if !mark.is_piece() || mark == excluded[square] {
                    continue;
                }
                match self.solve(
                    &board.changed(square, mark),
                    Some(excluded.piece_count()),
                    self.seed,
                )? {
                    found @ Hint::Solution(_) => return Ok(Some(found)),
                    Hint::TakeBack(_) => {}
                    Hint::BestSoFar(_) | Hint::Unsolvable | Hint::Undecided => is_undecided = true,
                }
            }
        }
        Ok(is_undecided.then_some(Hint::Undecided))
    }

    /// Runs the solver once. Its board counts as a solution if it has `optimum` pieces, or if it
    /// is proved the best and `board` is empty. A [`Hint::TakeBack`] from here lists no pieces.
    fn solve(&self, board: &Board, optimum: Option<usize>, seed: u64) -> Result<Hint, Stopped> {
        let impossible = Hint::TakeBack(Vec::new());
        if self.problem.wants_fewest() && optimum.is_some_and(|fewest| board.piece_count() > fewest)
        {
            return Ok(impossible);
        }
        let started = (self.clock)();
        let keep_going = |done: f64| {
            let time_used = self.time_since(started).div_duration_f64(self.time_limit);
            self.progress.keep_going(done.max(time_used)) && time_used < 1.0
        };
        let solver = Solver::of(self.problem).seed(seed).enough(optimum).memory(0);
        let answer = solver.solve(board, keep_going);
        // The answer does not say whether the user stopped the solver or its time ran out.
        self.progress.report(1.0)?;
        let Ok(Answer { board: found, proved }) = answer else { return Ok(Hint::Undecided) };
        Ok(match found {
            Some(found) if Some(found.piece_count()) == optimum => Hint::Solution(found),
            Some(found) if proved && board.piece_count() == 0 => Hint::Solution(found),
            Some(_) if proved && optimum.is_some() => impossible,
            Some(found) => Hint::BestSoFar(found),
            None if proved => impossible,
            None => Hint::Undecided,
        })
    }

    /// Returns pieces without which `board` can be finished, latest first. If a single piece is
    /// found to be enough, only that one is returned.
    fn pieces_to_take_back(
        &self,
        board: &Board,
        recent: &[Square],
        optimum: Option<usize>,
    ) -> Result<Vec<Square>, Stopped> {
        let mut pieces: Vec<Square> = board.occupied().collect();
        pieces.sort_by_cached_key(|piece| {
            recent.iter().position(|played| played == piece).unwrap_or(usize::MAX)
        });
        if let Some(piece) = self.single_piece_to_take_back(board, &pieces, optimum)? {
            return Ok(vec![piece]);
        }
        // Each attempt removes half as many pieces again, so that a large board needs few attempts.
        let mut removed = 0;
        while removed < pieces.len() {
            removed = (removed + 1 + removed / 2).min(pieces.len());
            if let Some(solution) = self.solve_without(board, &pieces[..removed], optimum)? {
                pieces.retain(|&piece| solution[piece] != board[piece]);
                return Ok(pieces);
            }
        }
        Ok(Vec::new())
    }

    fn single_piece_to_take_back(
        &self,
        board: &Board,
        pieces: &[Square],
        optimum: Option<usize>,
    ) -> Result<Option<Square>, Stopped> {
        let started = (self.clock)();
        let conflicts = Verdict::of(self.problem, board).findings.in_conflict();
        let may_be_enough = |piece: &&Square| conflicts.is_empty() || conflicts.contains(piece);
        for &piece in pieces.iter().filter(may_be_enough).take(MAX_SINGLE_REMOVALS) {
            if self.time_since(started) > self.time_limit {
                break;
            }
            if self.solve_without(board, &[piece], optimum)?.is_some() {
                return Ok(Some(piece));
            }
        }
        Ok(None)
    }

    /// Returns a solution that keeps all of `board` but the `removed` pieces. Where the optimum is
    /// unknown, any valid board will do.
    fn solve_without(
        &self,
        board: &Board,
        removed: &[Square],
        optimum: Option<usize>,
    ) -> Result<Option<Board>, Stopped> {
        let mut rest = board.clone();
        for &square in removed {
            rest[square] = Mark::Empty;
        }
        Ok(match self.solve(&rest, optimum, self.seed)? {
            Hint::Solution(found) => Some(found),
            Hint::BestSoFar(found) if optimum.is_none() => Some(found),
            Hint::BestSoFar(_) | Hint::TakeBack(_) | Hint::Unsolvable | Hint::Undecided => None,
        })
    }

    fn time_since(&self, started: Duration) -> Duration {
        (self.clock)().saturating_sub(started)
    }
}

/// Counts, for each square of a queens board, the solutions that keep the board and use that
/// square. The counts are listed row by row.
pub(crate) fn solutions_through(board: &Board, progress: Progress) -> Result<Vec<u64>, Stopped> {
    let solver = Solver::new(Puzzle::Queens);
    let n = board.n();
    let mut counts = Vec::new();
    for square in board.squares() {
        let done = square.index(n) as f64 / (n * n) as f64;
        let with_queen = board.changed(square, Mark::Queen);
        let count =
            solver.count(&with_queen, |_| progress.keep_going(done)).map_err(|_| Stopped)?;
        counts.push(count as u64);
    }
    Ok(counts)
}
