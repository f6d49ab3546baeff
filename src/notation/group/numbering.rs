//! Numbers that count lines or rows, and what they show of where one board ends and the next begins.

use crate::notation::cell::{RowStyle, TextCell, TextRow, fits_as_positions, is_permutation};

/// Where a count of rows runs through at least four and then starts again, a new board begins.
/// Returns the boards' lengths, if `numbers` are nothing but such counts.
pub(crate) fn restarts(numbers: &[i32]) -> Option<Vec<usize>> {
    let lengths = |step: i64| {
        let counts = Vec::from_iter(numbers.chunk_by(|&a, &b| i64::from(b) - i64::from(a) == step));
        let is_whole =
            |count: &&[i32]| count.len() > 3 && count.iter().min() == counts[0].iter().min();
        (counts.len() > 1 && counts.iter().all(is_whole))
            .then(|| counts.iter().map(|count| count.len()).collect())
    };
    lengths(1).or_else(|| lengths(-1))
}

pub(crate) fn in_lengths<'a>(mut rows: &'a [TextRow], lengths: &[usize]) -> Vec<&'a [TextRow]> {
    lengths.iter().filter_map(|&length| rows.split_off(..length)).collect()
}

/// One number to a line is a list of positions, in the order of the lines' labels if they have any.
pub(crate) fn join_columns_of_positions(rows: &mut Vec<TextRow>) {
    let are_alike = |a: &TextRow, b: &TextRow| {
        a.as_number.and(b.as_number).is_some() && a.has_label == b.has_label
    };
    if rows.iter().filter(|row| row.len() == 1).count() > 3 {
        *rows = rows
            .chunk_by(are_alike)
            .flat_map(|rows| joined(rows).unwrap_or_else(|| rows.into()))
            .collect();
    }
}

fn joined(rows: &[TextRow]) -> Option<Vec<TextRow>> {
    if rows.iter().filter(|row| row.len() == 1).count() < 4 {
        return None;
    }
    let labels: Option<Vec<i32>> = rows.iter().map(|row| row.label).collect();
    let paragraphs = Vec::from_iter(rows.chunk_by(|_, next| next.gap == 0));
    let columns = match labels.as_deref().and_then(restarts) {
        Some(lengths) => in_lengths(rows, &lengths),
        None if paragraphs.iter().all(|rows| rows.len() > 3) => paragraphs,
        None => vec![rows],
    };
    let as_list = |column: &[TextRow]| {
        let mut lines = Vec::from_iter(column);
        lines.sort_by_key(|row| row.label);
        let follows =
            |pair: &[&TextRow]| pair[0].label.map(|label| label.saturating_add(1)) == pair[1].label;
        let cells =
            Vec::from_iter(lines.iter().filter_map(|row| row.as_number.map(TextCell::Number)));
        // A column of 0 and 1 is part of a grid.
        let is_list =
            fits_as_positions(&cells) && cells.iter().any(|cell| cell.meaning().is_none());
        (lines.windows(2).all(follows) && is_list)
            .then(|| TextRow::new(column[0].line, cells, RowStyle::List))
    };
    // Rows that are left out or named twice make them pairs.
    let as_pair = |row: &TextRow| {
        let cells = vec![TextCell::Number(row.label?), TextCell::Number(row.as_number?)];
        Some(TextRow { gap: row.gap, ..TextRow::new(row.line, cells, RowStyle::Tuple) })
    };
    columns
        .into_iter()
        .map(as_list)
        .collect::<Option<_>>()
        .or_else(|| rows.iter().map(as_pair).collect())
}

/// Takes a running number from the start of each list of positions, or a figure from its end, where
/// the lists make better sense without. Returns a note where that cannot be told.
pub(crate) fn strip_counter(rows: &mut [TextRow]) -> Option<&'static str> {
    if rows.iter().any(|row| row.len() < 5 || row.is_bracketed() || !row.is_numeric()) {
        return None;
    }
    let rises =
        rows.len() > 1 && rows.is_sorted_by(|a, b| a.cells[0].number() < b.cells[0].number());
    let permutations = |skipped: usize, dropped: usize| {
        rows.iter().filter(|row| is_permutation(&row.cells[skipped..row.len() - dropped])).count()
    };
    let is_set_off = |at: fn(&TextRow) -> usize| {
        rows.iter().all(|row| row.breaks.contains(&at(row)) && 2 * row.breaks.len() < row.len())
    };
    let (is_first_apart, is_last_apart) = (is_set_off(|_| 1), is_set_off(|row| row.len() - 1));
    if !(rises || is_first_apart || is_last_apart || rows.len() == 1) {
        return None;
    }
    let whole = permutations(0, 0);
    let is_better = |count: usize, is_plain: bool| count > whole || (whole == 0 && is_plain);
    let last = usize::from(
        is_last_apart && is_better(permutations(0, 1).max(permutations(1, 1)), rows.len() > 1),
    );
    let is_counter =
        (rises || is_first_apart) && is_better(permutations(1, last), rises && is_first_apart);
    let is_unclear =
        !is_counter && permutations(0, last) == 0 && (rises || permutations(1, last) > 0);
    for row in rows.iter_mut().filter(|_| is_counter || last == 1) {
        *row = TextRow { gap: row.gap, ..row.part(usize::from(is_counter)..row.len() - last) };
    }
    is_unclear.then_some(
        "the first number was read as a position; if it counts the lines, put a colon after it",
    )
}
