//! Finishes a partial board of any size, or proves that it cannot be done.
//!
//! Swapping queens out of conflict finds a solution quickly when there is room, but proves nothing.
//! Backtracking proves, but gets lost on large boards. They take turns, with growing budgets.

use super::backtrack::Backtracker;
use super::open_lines::OpenLines;
use super::swaps::swap_until_safe;
use crate::rules::{Board, Mark, Square};
use crate::search::{Progress, Rng, Stopped};

/// The first turn of backtracking may look at this many squares for each queen that is missing.
const FIRST_BUDGET_PER_QUEEN: u64 = 2000;
/// One swap is charged as much as looking at this many squares.
const SWAP_COST: u64 = 8;

/// Returns a solution that keeps the queens of `start`, or `None` if there is none.
pub(in crate::search) fn complete(
    start: &Board,
    rng: &mut Rng,
    progress: Progress,
) -> Result<Option<Board>, Stopped> {
    let Some(open) = OpenLines::of(start) else { return Ok(None) };
    let start_with =
        |added: Vec<Square>| Board::with(start.n(), Mark::Queen, start.occupied().chain(added));
    let missing = open.rows.len();
    let mut budget = FIRST_BUDGET_PER_QUEEN * missing.max(1) as u64;
    loop {
        if let Some(added) = swap_until_safe(&open, budget / SWAP_COST, rng, progress)? {
            return Ok(Some(start_with(added)));
        }
        let mut squares = open.free_squares();
        rng.shuffle(&mut squares);
        let mut search = Backtracker::for_one_solution(start.n(), budget, progress);
        search.run(&mut squares, missing)?;
        if search.solutions > 0 {
            return Ok(Some(start_with(search.placed)));
        }
        let has_tried_everything = search.budget > 0;
        if has_tried_everything {
            return Ok(None);
        }
        budget = budget.saturating_mul(2);
    }
}

/// Counts the completions of a board that is too wide for bit masks.
pub(super) fn count_one_by_one(start: &Board, progress: Progress) -> Result<u128, Stopped> {
    let Some(open) = OpenLines::of(start) else { return Ok(0) };
    let mut search = Backtracker::for_all_solutions(start.n(), progress);
    search.run(&mut open.free_squares(), open.rows.len())?;
    Ok(search.solutions)
}
