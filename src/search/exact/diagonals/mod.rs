//! The most diagonals, by dynamic programming over the grid points on a scan line.
//!
//! A table says, for each set of points on the line, how many diagonals fit above the line using
//! only those of its points. Within a row the line has a step at the current cell, so it has
//! N + 2 points: bit `col` is that cell's lower left corner, and the next two are its upper ones.

use crate::rules::diagonals::{fits, touches};
use crate::rules::{Board, Mark, Square};
use crate::search::progress::count_work;
use crate::search::{Progress, Rng, SearchError, Stopped};

/// Solving keeps one table of 2^(N + 1) bytes for each row.
pub(in crate::search) const MAX_SOLVED: usize = 23;
/// Counting needs 2^(N + 2) entries of 32 bytes, and from 22×22 the count overflows them.
const MAX_COUNTED: usize = 21;
/// Cells that only mix entries within this many bytes are swept together, while it is in the cache.
const BLOCK_BYTES: usize = 1 << 17;

/// For each cell of a row, whether `\` and whether `/` may be drawn.
type RowChoices = Vec<[bool; 2]>;

/// What a table holds: a number of diagonals, or that and the ways to reach it.
trait Score: Copy {
    const NOTHING_DRAWN: Self;
    /// The better of `self` and of `base` with one more diagonal.
    fn or_one_more_than(self, base: Self) -> Self;
}

impl Score for u8 {
    const NOTHING_DRAWN: Self = 0;

    #[inline]
    fn or_one_more_than(self, base: Self) -> Self {
        self.max(base.wrapping_add(1))
    }
}

#[derive(Clone, Copy)]
struct Counted {
    diagonals: u16,
    ways: u128,
}

impl Score for Counted {
    const NOTHING_DRAWN: Self = Self { diagonals: 0, ways: 1 };

    #[inline]
    fn or_one_more_than(self, base: Self) -> Self {
        let diagonals = self.diagonals.max(base.diagonals + 1);
        let own = if self.diagonals == diagonals { self.ways } else { 0 };
        let added = if base.diagonals + 1 == diagonals { base.ways } else { 0 };
        Self { diagonals, ways: own.saturating_add(added) }
    }
}

/// The number of best boards that keep the diagonals of `start`.
pub(in crate::search) fn count(start: &Board, progress: Progress) -> Result<u128, SearchError> {
    let n = start.n();
    if n > MAX_COUNTED {
        return Err(SearchError::Refused(format!(
            "diagonals are counted up to N = {MAX_COUNTED}: the memory needed doubles with each \
             size, and N = {n} would take 2^{} bytes",
            n + 7
        )));
    }
    if touches(start).next().is_some() {
        return Ok(0);
    }
    let mut table = vec![Counted::NOTHING_DRAWN; 4 << n];
    for (row, choices) in
        choices(start, CellRect::square(Square::default(), n), &|_, _| true).iter().enumerate()
    {
        sweep_row(&mut table, choices, &|| progress.report(row as f64 / n as f64))?;
    }
    match table[table.len() - 1].ways {
        // Given diagonals can lower the optimum, and far more boards reach a lower one.
        u128::MAX => Err(SearchError::Refused("the count is beyond the limit of 2^128".into())),
        ways => Ok(ways),
    }
}

/// A rectangle of cells.
#[derive(Clone, Copy)]
pub(in crate::search) struct CellRect {
    pub corner: Square,
    pub height: usize,
    pub width: usize,
}

impl CellRect {
    pub fn square(corner: Square, side: usize) -> Self {
        Self { corner, height: side, width: side }
    }

    pub fn cells(self) -> impl Iterator<Item = Square> {
        let Self { corner, height, width } = self;
        (0..height * width)
            .map(move |at| Square::new(corner.row + at / width, corner.col + at % width))
    }
}

/// Adds as many diagonals as possible to `area`. The time and memory double with each column.
pub(in crate::search) fn fill(
    board: &mut Board,
    area: CellRect,
    rng: &mut Rng,
    progress: Progress,
) -> Result<(), Stopped> {
    fill_where(board, area, &|_, _| true, rng, progress)
}

/// The same, with only the diagonals that are `allowed`.
pub(super) fn fill_where(
    board: &mut Board,
    area: CellRect,
    allowed: &dyn Fn(Square, Mark) -> bool,
    rng: &mut Rng,
    progress: Progress,
) -> Result<(), Stopped> {
    let CellRect { corner, height, width } = area;
    // The lower half is the upper half of the board turned upside down, where `\` becomes `/`.
    // Meeting in the middle keeps each score within a byte, and a symmetric board needs one half.
    let mut upper = choices(board, area, allowed);
    let flip = |row: &RowChoices| row.iter().map(|&[falling, rising]| [rising, falling]).collect();
    let lower: Vec<RowChoices> =
        upper.split_off(height.div_ceil(2)).iter().rev().map(flip).collect();
    let is_symmetric = upper.starts_with(&lower);
    let rows = if is_symmetric { upper.len() } else { height } as f64;
    let above = tables(width, &upper, &|row| progress.report(row as f64 / rows))?;
    let own_below = (!is_symmetric)
        .then(|| tables(width, &lower, &|row| progress.report((upper.len() + row) as f64 / rows)))
        .transpose()?;
    let below = own_below.as_ref().unwrap_or(&above);

    let all_points = (2 << width) - 1;
    let (top, bottom) = (&above[upper.len()], &below[lower.len()]);
    let total = |points: usize| u16::from(top[points]) + u16::from(bottom[all_points ^ points]);
    let salt = rng.below(all_points + 1);
    let split = (0..=all_points).map(|points| points ^ salt).max_by_key(|&points| total(points));
    let split = split.unwrap_or_default();

    let mut draw = |row, col, mark| board[Square::new(corner.row + row, corner.col + col)] = mark;
    for (cell, slant) in read_back(&above, &upper, split, rng) {
        draw(cell.row, cell.col, Mark::DIAGONALS[slant]);
    }
    for (cell, slant) in read_back(below, &lower, all_points ^ split, rng) {
        draw(height - 1 - cell.row, cell.col, Mark::DIAGONALS[1 - slant]);
    }
    Ok(())
}

fn choices(
    board: &Board,
    area: CellRect,
    allowed: &dyn Fn(Square, Mark) -> bool,
) -> Vec<RowChoices> {
    let in_cell = |cell| Mark::DIAGONALS.map(|mark| fits(board, cell, mark) && allowed(cell, mark));
    Vec::from_iter(area.cells().map(in_cell)).chunks(area.width).map(Vec::from).collect()
}

/// The table on the line above each row, and on the line below the last.
fn tables(
    size: usize,
    rows: &[RowChoices],
    report: &dyn Fn(usize) -> Result<(), Stopped>,
) -> Result<Vec<Vec<u8>>, Stopped> {
    let mut table = vec![0; 4 << size];
    let mut tables = vec![vec![0; 2 << size]];
    for (row, choices) in rows.iter().enumerate() {
        sweep_row(&mut table, choices, &|| report(row))?;
        tables.push(table[table.len() / 2..].to_vec());
    }
    Ok(tables)
}

/// Moves the line down one row. Between rows, the upper half of `table` is the straight line's.
fn sweep_row<S: Score>(
    table: &mut [S],
    choices: &RowChoices,
    report: &dyn Fn() -> Result<(), Stopped>,
) -> Result<(), Stopped> {
    // The new lower left corner enters as bit 0, and nothing drawn so far depends on it.
    let half = table.len() / 2;
    let block = (BLOCK_BYTES / size_of::<S>()).min(table.len());
    let near = block.ilog2() as usize - 2;
    let mut line = Vec::new();
    for start in (0..table.len()).step_by(block) {
        report()?;
        count_work(block);
        table[half + start / 2..][..block / 2].clone_into(&mut line);
        let entries = &mut table[start..][..block];
        for (pair, &score) in entries.as_chunks_mut::<2>().0.iter_mut().zip(&line) {
            *pair = [score; 2];
        }
        for (col, &choice) in choices.iter().enumerate().take(near) {
            match col {
                // With its stride known, the compiler vectorises a short run too.
                0 => sweep_cell(entries, 1, choice),
                1 => sweep_cell(entries, 2, choice),
                2 => sweep_cell(entries, 4, choice),
                3 => sweep_cell(entries, 8, choice),
                4 => sweep_cell(entries, 16, choice),
                _ => sweep_cell(entries, 1 << col, choice),
            }
        }
    }
    for (col, &choice) in choices.iter().enumerate().skip(near) {
        report()?;
        count_work(size_of_val(table) / 16);
        sweep_cell(table, 1 << col, choice);
    }
    report()
}

/// Moves the step past one cell: the bit of its upper left corner becomes its lower right one.
#[inline(always)]
fn sweep_cell<S: Score>(table: &mut [S], stride: usize, [falling, rising]: [bool; 2]) {
    for group in table.chunks_exact_mut(8 * stride) {
        let (without_upper_right, with_upper_right) = group.split_at_mut(4 * stride);
        let [e0, e1, e2, e3] = quarters(without_upper_right, stride);
        let [e4, e5, e6, e7] = quarters(with_upper_right, stride);
        for i in 0..stride {
            let only_upper_left = e2[i];
            let with_rising = |s: S| if rising { s.or_one_more_than(only_upper_left) } else { s };
            // An empty cell leaves its upper left corner to the cells before; `\` takes it.
            let advance = |corner_out: &mut S, corner_in: &mut S| {
                let (taken, spare) = (*corner_out, *corner_in);
                *corner_out = spare;
                *corner_in = if falling { spare.or_one_more_than(taken) } else { spare };
            };
            advance(&mut e0[i], &mut e2[i]);
            advance(&mut e1[i], &mut e3[i]);
            advance(&mut e4[i], &mut e6[i]);
            advance(&mut e5[i], &mut e7[i]);
            (e5[i], e7[i]) = (with_rising(e5[i]), with_rising(e7[i]));
        }
    }
}

#[inline(always)]
fn quarters<S>(entries: &mut [S], len: usize) -> [&mut [S]; 4] {
    let (first, rest) = entries.split_at_mut(len);
    let (second, rest) = rest.split_at_mut(len);
    let (third, rest) = rest.split_at_mut(len);
    [first, second, third, &mut rest[..len]]
}

/// Recovers, from the last row up, diagonals that reach the table's score for `points`.
/// A slant is an index into [`Mark::DIAGONALS`].
fn read_back(
    tables: &[Vec<u8>],
    rows: &[RowChoices],
    mut points: usize,
    rng: &mut Rng,
) -> Vec<(Square, usize)> {
    let mut drawn = Vec::new();
    for (row, choices) in rows.iter().enumerate().rev() {
        let (above, below) = (&tables[row], &tables[row + 1]);
        let score = below[points];
        // Give up every point that can be spared. Each one left is then the foot of a diagonal.
        let mut feet: Vec<usize> = (0..=choices.len()).filter(|p| points >> p & 1 == 1).collect();
        rng.shuffle(&mut feet);
        feet.retain(|foot| {
            let is_needed = below[points ^ 1 << foot] < score;
            points ^= usize::from(!is_needed) << foot;
            is_needed
        });
        feet.sort_unstable();
        let mut ways = vec![(above.len() - 1, Vec::new())];
        for &foot in &feet {
            ways = ways.iter().flat_map(|way| stand_on(foot, choices, way)).collect();
        }
        ways.retain(|&(spare, _)| usize::from(above[spare]) + feet.len() == usize::from(score));
        let (spare, diagonals) = ways.swap_remove(rng.below(ways.len()));
        points = spare;
        drawn.extend(diagonals.into_iter().map(|(col, slant)| (Square::new(row, col), slant)));
    }
    drawn
}

/// The points above a row that are still spare, and the row's diagonals as column and slant.
type PartRow = (usize, Vec<(usize, usize)>);

/// The ways to add a diagonal whose lower end is the point `foot`.
fn stand_on(foot: usize, choices: &RowChoices, (spare, drawn): &PartRow) -> Vec<PartRow> {
    let options = [(foot.wrapping_sub(1), foot.wrapping_sub(1), 0), (foot, foot + 1, 1)];
    let possible = options.into_iter().filter(|&(col, head, slant)| {
        choices.get(col).is_some_and(|choice| choice[slant])
            && spare >> head & 1 == 1
            && drawn.last().is_none_or(|&(last, _)| last != col)
    });
    possible
        .map(|(col, head, slant)| (spare ^ 1 << head, [drawn, &[(col, slant)][..]].concat()))
        .collect()
}
