//! A local search for queens: fill every open row and column, and swap columns until none attack.

use super::open_lines::OpenLines;
use crate::rules::Square;
use crate::rules::queens::LineCounts;
use crate::search::progress::{TreeProgress, TreeSpan};
use crate::search::{Progress, Rng, Stopped};

/// A queen whom nobody attacks is counted once on each of her four lines.
const COUNT_WHEN_SAFE: u32 = 4;
/// The search turns to another attacked queen after about this many swaps.
const SWAPS_PER_QUEEN: usize = 8;

/// Returns queens that complete the board, or `None` if `max_swaps` were not enough.
pub(super) fn swap_until_safe(
    open: &OpenLines,
    max_swaps: u64,
    rng: &mut Rng,
    progress: Progress,
) -> Result<Option<Vec<Square>>, Stopped> {
    let mut cols = open.cols.clone();
    rng.shuffle(&mut cols);
    let mut queens: Vec<Square> =
        open.rows.iter().zip(cols).map(|(&row, col)| Square::new(row, col)).collect();
    let mut lines = open.taken.clone();
    for &queen in &queens {
        lines.add(queen);
    }

    let mut progress = TreeProgress::new(progress);
    let mut attacking_pairs = lines.pairs() as i64;
    let mut attacked = 0;
    for _ in 0..max_swaps {
        if attacking_pairs == 0 {
            return Ok(Some(queens));
        }
        progress.visit(TreeSpan::WHOLE)?;
        while lines.through(queens[attacked]) == COUNT_WHEN_SAFE {
            attacked = (attacked + 1) % queens.len();
        }
        let other = rng.below(queens.len());
        let change = swap_columns(&mut lines, &mut queens, attacked, other);
        let is_accepted = match change {
            ..=0 => true,
            // An occasional swap that adds one attack leads out of a dead end.
            1 => rng.below(SWAPS_PER_QUEEN * queens.len()) == 0,
            2.. => false,
        };
        if is_accepted {
            attacking_pairs += change;
        } else {
            swap_columns(&mut lines, &mut queens, attacked, other);
        }
        if rng.below(SWAPS_PER_QUEEN) == 0 {
            attacked = (attacked + 1) % queens.len();
        }
    }
    Ok(None)
}

/// Exchanges the columns of queens `a` and `b`, and returns the change in attacking pairs.
fn swap_columns(lines: &mut LineCounts, queens: &mut [Square], a: usize, b: usize) -> i64 {
    let col_of_a = queens[a].col;
    let col_of_b = queens[b].col;
    let change_by_a = move_to_column(lines, &mut queens[a], col_of_b);
    let change_by_b = move_to_column(lines, &mut queens[b], col_of_a);
    change_by_a + change_by_b
}

/// Moves a queen along her row, and returns the change in attacking pairs.
#[inline(always)]
fn move_to_column(lines: &mut LineCounts, queen: &mut Square, col: usize) -> i64 {
    lines.remove(*queen);
    let attackers_before = lines.through(*queen);
    queen.col = col;
    let attackers_after = lines.through(*queen);
    lines.add(*queen);
    i64::from(attackers_after) - i64::from(attackers_before)
}
