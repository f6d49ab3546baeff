//! What the square's eight symmetries save when counting.

use std::iter::successors;

use rayon::prelude::*;

use crate::rules::Square;
use crate::rules::queens::{Line, LineCounts};
use crate::search::progress::{TreeProgress, TreeSpan};
use crate::search::{Progress, Stopped};

/// Some queens, and how many placements like it they stand for.
pub(super) struct WeightedStart {
    pub queens: Vec<Square>,
    pub weight: u128,
}

fn quarter_turn(square: Square, n: usize) -> Square {
    Square::new(square.col, n - 1 - square.row)
}

/// Every solution has one queen on each border. These are the ways to place them, up to symmetry.
pub(super) fn border_cases(n: usize) -> Vec<WeightedStart> {
    let mirrored = |[top, bottom, left, right]: [usize; 4]| [left, right, top, bottom];
    let turned =
        |[top, bottom, left, right]: [usize; 4]| [n - 1 - left, n - 1 - right, bottom, top];
    // Of the eight images, the search is measurably smallest on the one whose side queens stand
    // lowest: it works downwards, and their rows are the ones it skips.
    let rank = |place: [usize; 4]| (place[2] + place[3], place);
    let case = |number: usize| {
        let place = [number / n.pow(3), number / n.pow(2) % n, number / n % n, number % n];
        let turns = successors(Some(place), |&place| Some(turned(place))).take(4);
        let images = turns.flat_map(|place| [place, mirrored(place)]);
        if images.clone().any(|image| rank(image) > rank(place)) {
            return None;
        }
        let weight = 8 / images.filter(|&image| image == place).count() as u128;
        Some(WeightedStart { queens: border_queens(n, place)?, weight })
    };
    (0..n.pow(4)).into_par_iter().filter_map(case).collect()
}

/// The queens at the given places along the four borders, unless they attack. A queen in a corner
/// serves two borders.
fn border_queens(n: usize, [top, bottom, left, right]: [usize; 4]) -> Option<Vec<Square>> {
    let mut queens: Vec<Square> = [(0, top), (n - 1, bottom), (left, 0), (right, n - 1)]
        .map(|(row, col)| Square::new(row, col))
        .into();
    queens.sort_unstable();
    queens.dedup();
    (LineCounts::of(n, queens.iter().copied()).pairs() == 0).then_some(queens)
}

/// The solutions that look the same after `quarters` quarter turns.
pub(super) fn count_turned(n: usize, quarters: usize, progress: Progress) -> Result<u128, Stopped> {
    extend(n, quarters, &LineCounts::new(n), 0, &mut TreeProgress::new(progress))
}

fn extend(
    n: usize,
    quarters: usize,
    lines: &LineCounts,
    from_row: usize,
    meter: &mut TreeProgress,
) -> Result<u128, Stopped> {
    meter.visit(TreeSpan::WHOLE)?;
    let is_open = |&row: &usize| lines.on(Line::Row, Square::new(row, 0)) == 0;
    let Some(row) = (from_row..n).find(is_open) else { return Ok(1) };
    let mut found = 0;
    for first in (0..n).map(|col| Square::new(row, col)).filter(|&s| lines.through(s) == 0) {
        let (mut with_orbit, mut queen) = (lines.clone(), first);
        while with_orbit.through(queen) == 0 {
            with_orbit.add(queen);
            queen = (0..quarters).fold(queen, |square, _| quarter_turn(square, n));
        }
        if queen == first {
            found += extend(n, quarters, &with_orbit, row + 1, meter)?;
        }
    }
    Ok(found)
}
