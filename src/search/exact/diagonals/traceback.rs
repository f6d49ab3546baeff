//! Recovers the diagonals themselves from the tables, which hold only their number.

use super::sweep::Slants;
use crate::rules::{Mark, Square};
use crate::search::Rng;

/// Returns diagonals that reach the last table's entry for the set `points`, and chooses at random
/// among equally good ones. `tables` has the table above each of the `rows`, and one below the last.
pub(super) fn trace_back(
    tables: &[Vec<u8>],
    rows: &[Vec<Slants>],
    mut points: usize,
    rng: &mut Rng,
) -> Vec<(Square, Mark)> {
    let mut drawn = Vec::new();
    for (row, slants) in rows.iter().enumerate().rev() {
        let above = &tables[row];
        let below = &tables[row + 1];
        let lower_ends = needed_points(below, points, slants.len(), rng);

        let all_points = above.len() - 1;
        let mut candidates = vec![PartialRow { free_above: all_points, diagonals: Vec::new() }];
        for &point in &lower_ends {
            candidates = candidates.iter().flat_map(|it| it.extensions(point, slants)).collect();
        }
        let needed_above = usize::from(below[points]) - lower_ends.len();
        candidates.retain(|candidate| usize::from(above[candidate.free_above]) == needed_above);

        let chosen = candidates.swap_remove(rng.below(candidates.len()));
        points = chosen.free_above;
        for (col, mark) in chosen.diagonals {
            drawn.push((Square::new(row, col), mark));
        }
    }
    drawn
}

/// Drops from `points`, in random order, each point that `table` can do without, and returns the
/// rest from left to right. Each of those must be the lower end of a diagonal.
fn needed_points(table: &[u8], mut points: usize, width: usize, rng: &mut Rng) -> Vec<usize> {
    let diagonals = table[points];
    let mut order: Vec<usize> = (0..=width).filter(|&point| has_point(points, point)).collect();
    rng.shuffle(&mut order);
    let mut needed = Vec::new();
    for point in order {
        let without_point = points ^ (1 << point);
        if table[without_point] < diagonals {
            needed.push(point);
        } else {
            points = without_point;
        }
    }
    needed.sort_unstable();
    needed
}

fn has_point(points: usize, point: usize) -> bool {
    (points >> point) & 1 == 1
}

/// Some diagonals in one row, drawn from left to right.
struct PartialRow {
    /// The points on the line above the row that these diagonals leave free.
    free_above: usize,
    /// The column and the mark of each diagonal.
    diagonals: Vec<(usize, Mark)>,
}

impl PartialRow {
    /// Returns the ways to add a diagonal whose lower end is `point`.
    fn extensions(&self, point: usize, row: &[Slants]) -> Vec<Self> {
        let mut extensions = Vec::new();
        if point > 0 && row[point - 1].falling && self.has_room(point - 1, point - 1) {
            extensions.push(self.with(point - 1, point - 1, Mark::Falling));
        }
        if point < row.len() && row[point].rising && self.has_room(point, point + 1) {
            extensions.push(self.with(point, point + 1, Mark::Rising));
        }
        extensions
    }

    fn has_room(&self, col: usize, upper_end: usize) -> bool {
        let is_cell_taken = self.diagonals.last().is_some_and(|&(last_col, _)| last_col == col);
        !is_cell_taken && has_point(self.free_above, upper_end)
    }

    fn with(&self, col: usize, upper_end: usize, mark: Mark) -> Self {
        let diagonals = [self.diagonals.as_slice(), &[(col, mark)]].concat();
        Self { free_above: self.free_above ^ (1 << upper_end), diagonals }
    }
}
