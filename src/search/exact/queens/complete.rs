//! Finishes a partial board of any size, or proves that it cannot be done.
//!
//! Swapping queens out of conflict finds a solution quickly when there is room, but proves nothing.
//! Backtracking proves, but gets lost on large boards. They take turns, with growing budgets.

use crate::rules::queens::{Line, LineCounts};
use crate::rules::{Board, Mark, Square};
use crate::search::progress::{TreeProgress, TreeSpan};
use crate::search::{Progress, Rng, Stopped};

pub(in crate::search) fn complete(
    start: &Board,
    rng: &mut Rng,
    progress: Progress,
) -> Result<Option<Board>, Stopped> {
    let Some(gaps) = Gaps::of(start) else { return Ok(None) };
    let with = |added: Vec<Square>| {
        Some(Board::with(start.n(), Mark::Queen, start.occupied().chain(added)))
    };
    let mut budget = 2000 * gaps.rows.len().max(1) as u64;
    loop {
        if let Some(added) = gaps.swap_until_safe(budget / 8, rng, progress)? {
            return Ok(with(added));
        }
        let mut squares = gaps.free_squares();
        rng.shuffle(&mut squares);
        let mut search = Backtrack::new(start.n(), budget, 1, progress);
        search.fill(&mut squares, gaps.rows.len(), TreeSpan::WHOLE)?;
        if search.found > 0 {
            return Ok(with(search.placed));
        }
        if search.budget > 0 {
            return Ok(None);
        }
        budget = budget.saturating_mul(2);
    }
}

/// Counts completions on boards too wide for bit masks.
pub(super) fn count_one_by_one(start: &Board, progress: Progress) -> Result<u128, Stopped> {
    let Some(gaps) = Gaps::of(start) else { return Ok(0) };
    let mut search = Backtrack::new(start.n(), u64::MAX, u128::MAX, progress);
    search.fill(&mut gaps.free_squares(), gaps.rows.len(), TreeSpan::WHOLE)?;
    Ok(search.found)
}

/// The rows and columns that still need a queen.
struct Gaps {
    lines: LineCounts,
    rows: Vec<usize>,
    cols: Vec<usize>,
}

impl Gaps {
    /// `None` when queens attack already.
    fn of(board: &Board) -> Option<Self> {
        let lines = LineCounts::of(board.n(), board.occupied());
        let open =
            |line| (0..board.n()).filter(|&i| lines.on(line, Square::new(i, i)) == 0).collect();
        let (rows, cols) = (open(Line::Row), open(Line::Column));
        (lines.pairs() == 0).then_some(Self { lines, rows, cols })
    }

    fn free_squares(&self) -> Vec<Square> {
        let in_row = |&row| self.cols.iter().map(move |&col| Square::new(row, col));
        self.rows
            .iter()
            .flat_map(in_row)
            .filter(|&square| self.lines.through(square) == 0)
            .collect()
    }

    fn swap_until_safe(
        &self,
        swaps: u64,
        rng: &mut Rng,
        progress: Progress,
    ) -> Result<Option<Vec<Square>>, Stopped> {
        let mut cols = self.cols.clone();
        rng.shuffle(&mut cols);
        let mut queens: Vec<Square> =
            self.rows.iter().zip(cols).map(|(&row, col)| Square::new(row, col)).collect();
        let mut lines = self.lines.clone();
        queens.iter().for_each(|&queen| lines.add(queen));
        let mut pairs = lines.pairs() as i64;
        let mut troubled = 0;
        let mut meter = TreeProgress::new(progress);
        for _ in 0..swaps {
            if pairs == 0 {
                return Ok(Some(queens));
            }
            meter.visit(TreeSpan::WHOLE)?;
            while lines.through(queens[troubled]) == 4 {
                troubled = (troubled + 1) % queens.len();
            }
            let other = rng.below(queens.len());
            let change = swap_columns(&mut lines, &mut queens, troubled, other);
            // An occasional step uphill gets out of a dead end.
            if change <= 0 || (change == 1 && rng.below(8 * queens.len()) == 0) {
                pairs += change;
            } else {
                swap_columns(&mut lines, &mut queens, troubled, other);
            }
            if rng.below(8) == 0 {
                troubled = (troubled + 1) % queens.len();
            }
        }
        Ok(None)
    }
}

/// Returns the change in attacking pairs.
fn swap_columns(lines: &mut LineCounts, queens: &mut [Square], a: usize, b: usize) -> i64 {
    let mut change = 0;
    for (index, col) in [(a, queens[b].col), (b, queens[a].col)] {
        lines.remove(queens[index]);
        change -= i64::from(lines.through(queens[index]));
        queens[index].col = col;
        change += i64::from(lines.through(queens[index]));
        lines.add(queens[index]);
    }
    change
}

/// Always fills the row or column with the fewest free squares next.
struct Backtrack<'a> {
    /// The free squares in each row, then in each column. All zero between uses.
    room: Vec<u32>,
    placed: Vec<Square>,
    found: u128,
    wanted: u128,
    /// How many more squares may be looked at.
    budget: u64,
    meter: TreeProgress<'a>,
}

impl<'a> Backtrack<'a> {
    fn new(n: usize, budget: u64, wanted: u128, progress: Progress<'a>) -> Self {
        let meter = TreeProgress::new(progress);
        Self { room: vec![0; 2 * n], placed: Vec::new(), found: 0, wanted, budget, meter }
    }

    fn fill(
        &mut self,
        free: &mut [Square],
        missing: usize,
        share: TreeSpan,
    ) -> Result<(), Stopped> {
        if missing == 0 {
            self.found += 1;
            return Ok(());
        }
        self.meter.visit(share)?;
        self.budget = self.budget.saturating_sub(free.len() as u64);
        let choices = self.tightest_line(free, missing);
        for (index, &queen) in choices.iter().enumerate() {
            if self.budget == 0 {
                break;
            }
            let mut still_free = 0;
            for next in 0..free.len() {
                if Line::between(queen, free[next]).is_none() {
                    free.swap(still_free, next);
                    still_free += 1;
                }
            }
            self.placed.push(queen);
            self.fill(&mut free[..still_free], missing - 1, share.branch(index, choices.len()))?;
            if self.found == self.wanted {
                break;
            }
            self.placed.pop();
        }
        Ok(())
    }

    /// The free squares of the fullest row or column: none, if one of them has no room at all.
    fn tightest_line(&mut self, free: &[Square], missing: usize) -> Vec<Square> {
        let n = self.room.len() / 2;
        let lines_of = |square: &Square| [square.row, n + square.col];
        let mut with_room = 0;
        for line in free.iter().flat_map(lines_of) {
            with_room += usize::from(self.room[line] == 0);
            self.room[line] += 1;
        }
        let tightest = free.iter().flat_map(lines_of).min_by_key(|&line| self.room[line]);
        free.iter().flat_map(lines_of).for_each(|line| self.room[line] = 0);
        match tightest {
            Some(line) if with_room == 2 * missing => {
                free.iter().filter(|square| lines_of(square).contains(&line)).copied().collect()
            }
            _ => Vec::new(),
        }
    }
}
