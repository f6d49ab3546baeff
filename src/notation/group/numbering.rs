//! Uses the numbers that count lines or rows, which show where one board ends and the next begins.

use crate::notation::cell::{TextCell, fits_as_positions, is_permutation};
use crate::notation::row::{RowStyle, TextRow, paragraphs};

/// The fewest rows of a board that is recognised by its numbering.
const MIN_ROWS: usize = 4;

/// Splits rows into boards where their count starts again, as in 0, 1, 2, 3, 0, 1, 2, 3.
///
/// It returns `None` unless the numbers that `number_of` gives are nothing but such counts.
pub(super) fn split_at_restarts(
    rows: &[TextRow],
    number_of: impl Fn(&TextRow) -> Option<i32>,
) -> Option<Vec<&[TextRow]>> {
    let split_by_step = |step: i32| {
        let next_number = |row: &TextRow| number_of(row)?.checked_add(step);
        let goes_on = |above: &TextRow, below: &TextRow| {
            next_number(above).is_some_and(|next| Some(next) == number_of(below))
        };
        let boards: Vec<&[TextRow]> = rows.chunk_by(goes_on).collect();
        let lowest = |board: &[TextRow]| board.iter().map(&number_of).min();
        let first_lowest = lowest(boards.first()?);
        let is_whole =
            |board: &&[TextRow]| board.len() >= MIN_ROWS && lowest(board) == first_lowest;
        (boards.len() > 1 && boards.iter().all(is_whole)).then_some(boards)
    };
    split_by_step(1).or_else(|| split_by_step(-1))
}

/// Joins lines of one number each into lists of positions.
pub(super) fn join_vertical_lists(rows: &mut Vec<TextRow>) {
    if !has_enough_single_cells(rows) {
        return;
    }
    let are_in_one_column = |above: &TextRow, below: &TextRow| {
        above.as_number.is_some()
            && below.as_number.is_some()
            && above.has_label() == below.has_label()
    };
    let mut joined = Vec::new();
    for column in rows.chunk_by(are_in_one_column) {
        match read_column(column) {
            Some(lists) => joined.extend(lists),
            None => joined.extend_from_slice(column),
        }
    }
    *rows = joined;
}

fn has_enough_single_cells(rows: &[TextRow]) -> bool {
    rows.iter().filter(|row| row.len() == 1).count() >= MIN_ROWS
}

/// Makes a list of positions for each board in a column of numbers, or else a pair of each line.
fn read_column(column: &[TextRow]) -> Option<Vec<TextRow>> {
    if !has_enough_single_cells(column) {
        return None;
    }
    let boards = match split_at_restarts(column, TextRow::label_number) {
        Some(boards) => boards,
        None if paragraphs(column).all(|lines| lines.len() >= MIN_ROWS) => {
            paragraphs(column).collect()
        }
        None => vec![column],
    };
    let lists: Option<Vec<TextRow>> = boards.into_iter().map(join_into_list).collect();
    // Labels that leave a row out, or name it twice, make the lines pairs.
    lists.or_else(|| column.iter().map(pair_of_label_and_number).collect())
}

/// Joins the lines of one board, in the order of their labels if they have any.
fn join_into_list(lines: &[TextRow]) -> Option<TextRow> {
    let mut sorted: Vec<&TextRow> = lines.iter().collect();
    sorted.sort_by_key(|line| line.label_number());
    let next_label = |line: &TextRow| line.label_number().map(|number| number.saturating_add(1));
    let are_consecutive = sorted.windows(2).all(|two| next_label(two[0]) == two[1].label_number());

    let cells: Vec<TextCell> =
        sorted.iter().filter_map(|line| line.as_number).map(TextCell::Number).collect();
    // A column of 0 and 1 is part of a grid.
    let are_squares = cells.iter().all(|cell| cell.has_meaning());
    let is_list = are_consecutive && fits_as_positions(&cells) && !are_squares;
    is_list.then(|| TextRow::new(lines[0].line, cells, RowStyle::List))
}

fn pair_of_label_and_number(line: &TextRow) -> Option<TextRow> {
    let cells = vec![TextCell::Number(line.label_number()?), TextCell::Number(line.as_number?)];
    let mut pair = TextRow::new(line.line, cells, RowStyle::Tuple);
    pair.gap_above = line.gap_above;
    Some(pair)
}

/// How many numbers at each end of a row are not positions.
#[derive(Clone, Copy, PartialEq, Eq)]
struct ExtraNumbers {
    leading: usize,
    trailing: usize,
}

impl ExtraNumbers {
    const NONE: Self = Self { leading: 0, trailing: 0 };

    fn with_counter(self) -> Self {
        Self { leading: 1, ..self }
    }

    fn with_figure(self) -> Self {
        Self { trailing: 1, ..self }
    }

    fn removed_from(self, row: &TextRow) -> TextRow {
        let mut list = row.slice(self.leading..row.len() - self.trailing);
        list.gap_above = row.gap_above;
        list
    }
}

/// Takes a running number from the start of each list of positions, and a figure from its end,
/// where the lists make better sense without. Returns a note if that cannot be told.
///
/// The evidence is whether the first numbers rise, whether a wider space sets a number off, and
/// how many of the lists are permutations with and without it.
pub(super) fn strip_counter_and_figure(rows: &mut [TextRow]) -> Option<&'static str> {
    let may_have_extra =
        |row: &TextRow| row.len() > MIN_ROWS && !row.style.is_bracketed() && row.is_numeric();
    if !rows.iter().all(may_have_extra) {
        return None;
    }
    let are_several = rows.len() > 1;
    let first_rises =
        are_several && rows.is_sorted_by(|a, b| a.cells[0].number() < b.cells[0].number());
    let is_first_set_off = rows.iter().all(|row| has_rare_break_before(row, 1));
    let is_last_set_off = rows.iter().all(|row| has_rare_break_before(row, row.len() - 1));
    if are_several && !first_rises && !is_first_set_off && !is_last_set_off {
        return None;
    }

    let permutations = |extra| count_permutations(rows, extra);
    let mut extra = ExtraNumbers::NONE;
    let as_written = permutations(extra);
    if is_last_set_off {
        let gains = permutations(extra.with_figure()) > as_written
            || permutations(extra.with_figure().with_counter()) > as_written;
        if gains || (as_written == 0 && are_several) {
            extra = extra.with_figure();
        }
    }

    let without_counter = permutations(extra.with_counter());
    let may_be_counter = first_rises || is_first_set_off;
    let looks_like_counter = first_rises && is_first_set_off;
    let is_counter =
        (may_be_counter && without_counter > as_written) || (looks_like_counter && as_written == 0);
    let is_unclear =
        !is_counter && permutations(extra) == 0 && (first_rises || without_counter > 0);
    if is_counter {
        extra = extra.with_counter();
    }

    if extra != ExtraNumbers::NONE {
        for row in rows {
            *row = extra.removed_from(row);
        }
    }
    is_unclear.then_some(
        "the first number was read as a position; if it counts the lines, put a colon after it",
    )
}

/// Returns whether a row has a break before the cell at `index`, and not before most others too.
fn has_rare_break_before(row: &TextRow, index: usize) -> bool {
    row.breaks.contains(&index) && 2 * row.breaks.len() < row.len()
}

/// Counts the rows that are permutations once the extra numbers are left out.
fn count_permutations(rows: &[TextRow], extra: ExtraNumbers) -> usize {
    rows.iter().filter(|row| is_permutation(&extra.removed_from(row).cells)).count()
}
