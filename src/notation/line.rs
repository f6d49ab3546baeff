//! One line without brackets: a row of cells, a rule, or just words.

use super::cell::{Cell, Form, MAX_CELLS, Meaning, Row, unpack};
use super::fen;

pub(super) enum Line<'a> {
    /// A blank line, a rule, or letters that label columns.
    Gap,
    /// A title or a total. No board goes on across one.
    Text,
    Row(Row),
    /// A whole board's rows, or its coordinate pairs.
    Board(Vec<Row>),
    Fen(&'a str),
}

const TOTALS: [&str; 5] = ["total", "sum", "count", "mean", "average"];

pub(super) fn classify(whole: &str, number: usize) -> Line<'_> {
    let whole = whole.trim_start_matches([' ', '>']).trim_end_matches(' ');
    if whole.is_empty() || is_rule(whole) {
        return Line::Gap;
    }
    if is_caption(whole) {
        return Line::Text;
    }
    let (label, text) = split_label(without_comment(whole));
    if let Some(placement) = fen::placement(text) {
        return Line::Fen(placement);
    }
    if let Some(rows) = several_rows(text, number) {
        return Line::Board(rows);
    }
    let is_labelled = label.contains(char::is_alphabetic) && label.len() > 2;
    let mut row = tokenise(text, number);
    let is_bare_number = text.bytes().all(|byte| byte.is_ascii_digit());
    let is_remark = if is_bare_number {
        !is_permutation(&row.cells) && !label.starts_with("row")
    } else {
        row.len() < 3 && !row.is_pair() && !row.cells.iter().all(|cell| cell.is_place())
    };
    // Whether `NaN,1` is a damaged pair or a caption, only its neighbours can tell.
    let is_half_a_pair = row.form == Form::Separated
        && row.len() == 2
        && row.cells.iter().any(|cell| cell.number().is_some());
    if row.len() == 0 || (is_labelled && is_remark) || (is_prose(&row.cells) && !is_half_a_pair) {
        return Line::Text;
    }
    if is_alphabet(&row.cells) {
        return Line::Gap;
    }
    let is_decimal = text.starts_with(|c: char| c.is_ascii_digit()) && text.parse::<f64>().is_ok();
    let are_places = row.cells.iter().all(|cell| cell.is_place());
    let is_framed = matches!(row.form, Form::Framed(_));
    row.is_doubtful = (row.len() < 3 && !is_framed && !(are_places && row.len() == 2))
        || (is_decimal && !is_permutation(&row.cells));
    row.as_number = text.parse().ok();
    Line::Row(row)
}

/// `+---+---+` or `--- ---`. Dashes alone may be empty squares, which only their neighbours can tell.
fn is_rule(line: &str) -> bool {
    let is_drawing = line.bytes().all(|byte| b"+-=|_: ".contains(&byte));
    let has_stroke = ["--", "+-", "==", ":-"].iter().any(|stroke| line.contains(stroke))
        || (line.contains("__") && !line.contains('|'));
    is_drawing && has_stroke && line.contains(['+', '=', '|', ' '])
}

fn is_caption(line: &str) -> bool {
    let squeezed: String = line.chars().filter(|&c| c != ' ').take(12).collect();
    let is_size = squeezed.split_once(['x', '×']).is_some_and(|(rows, cols)| {
        rows == cols && rows.parse::<u32>().is_ok() && !rows.starts_with('0')
    });
    let is_decorated = ["== ", "-- ", "** ", "## "].iter().any(|start| {
        line.starts_with(&start[..2])
            && line.contains(start)
            && line.contains(|c: char| c.is_ascii_digit())
    });
    let first_word = line.trim_start_matches(['"', '|', ' ']);
    is_size
        || is_decorated
        || ["```", "~~~", "sep="].iter().any(|start| line.starts_with(start))
        || TOTALS.iter().any(|total| first_word.starts_with(total))
}

fn without_comment(line: &str) -> &str {
    let is_comment = |&(at, marker): &(usize, &str)| {
        let words = line[at + marker.len()..].trim_start().as_bytes();
        words.len() > 2 && words[..3].iter().all(u8::is_ascii_alphabetic)
    };
    let comment = [" #", " //", " <-"]
        .iter()
        .filter_map(|marker| line.match_indices(marker).find(is_comment));
    comment.map(|(at, _)| &line[..at]).min_by_key(|kept| kept.len()).unwrap_or(line)
}

/// Splits off `Solution 3:`, `q =` or the `3.` of a numbered list.
fn split_label(line: &str) -> (&str, &str) {
    let after_digits = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = after_digits.len() < line.len()
        && (after_digits.starts_with(") ")
            // In `1. 0. 0.` the numbers are numpy's floats.
            || after_digits.strip_prefix(". ").is_some_and(|rest| {
                !rest.split(' ').all(|token| token.len() == 2 && token.ends_with('.'))
            }));
    let end = match line.rfind([':', '=']) {
        Some(at) => at + 1,
        None if is_numbered => line.len() - after_digits.len() + 1,
        None => 0,
    };
    (&line[..end], line[end..].trim_matches(' '))
}

/// Several rows on one line: `0 1; 1 0`, `.Q|Q.` or the pairs `0,1 1,3`.
fn several_rows(text: &str, number: usize) -> Option<Vec<Row>> {
    let is_pair = |token: &str| {
        token.split_once(',').is_some_and(|(a, b)| [a, b].iter().all(|x| x.parse::<i32>().is_ok()))
    };
    let separator = match [';', '|', '\t', ','].into_iter().find(|&c| text.contains(c))? {
        ',' if text.split(' ').all(is_pair) => ' ',
        separator => separator,
    };
    let parts = text.split(separator).filter(|part| !part.trim().is_empty());
    let as_row = |part: &str| {
        let row = tokenise(part.trim(), number);
        let is_number = separator != '|' && Cell::parse(part).number().is_some();
        let is_row = row.len() > 1 && !is_number && !is_prose(&row.cells) && !is_padded(part);
        is_row.then_some(Row { form: Form::Nested, ..row })
    };
    let rows: Vec<Row> = parts.take(MAX_CELLS).map(as_row).collect::<Option<_>>()?;
    let is_board = rows.iter().all(Row::is_pair) || rows.iter().any(|row| row.len() == rows.len());
    (rows.len() > 1
        && is_board
        && !rows
            .iter()
            .any(|row| separator == '|' && row.cells.iter().any(|c| c.meaning().is_none())))
    .then_some(rows)
}

/// `_Q_`, where underscores draw the floor of one framed cell.
fn is_padded(part: &str) -> bool {
    part.len() == 3 && part.starts_with('_') && part.ends_with('_')
}

/// `| Q  |`, where each space inside the frame is a square.
fn framed_spaces(text: &str) -> Option<Vec<Cell>> {
    let inside = text.strip_prefix('|')?.strip_suffix('|')?;
    let is_row = inside.len() > 3 && inside.chars().all(|c| " qn♛♕♞♘".contains(c));
    is_row.then(|| inside.chars().take(MAX_CELLS + 1).map(Cell::from_char).collect())
}

fn tokenise(text: &str, number: usize) -> Row {
    if let Some(cells) = framed_spaces(text) {
        return Row::new(number, cells, Form::Framed([true; 2]));
    }
    let Some(separator) = ['|', '\t', ';', ','].into_iter().find(|&c| text.contains(c)) else {
        let cells = if text.bytes().all(|byte| byte.is_ascii_digit()) {
            text.chars().take(MAX_CELLS + 1).map(Cell::from_char).collect()
        } else {
            spaced_cells(text)
        };
        let wide_spaces = text.split("   ").filter(|part| !part.trim().is_empty()).count();
        return Row {
            wide_spaces: wide_spaces.saturating_sub(1),
            ..Row::new(number, cells, Form::Plain)
        };
    };
    let parts = || text.split(separator).take(MAX_CELLS + 3);
    let one_cell = |part: &str| Cell::parse(if is_padded(part) { &part[1..2] } else { part });
    let mut cells: Vec<Cell> = parts().map(one_cell).collect();
    let holds_row = |(part, cell): (&str, &Cell)| {
        cell.is_word() && !is_prose(&tokenise(part.trim(), number).cells)
    };
    if parts().zip(&cells).any(holds_row) {
        // The separators only set off a label, a margin or a frame.
        let cells = parts().flat_map(|part| tokenise(part.trim(), number).cells);
        return Row::new(number, cells.take(MAX_CELLS + 1).collect(), Form::Plain);
    }
    if separator == '|' {
        let last = cells.pop_if(|cell| *cell == Cell::Blank).is_some();
        let first = cells.first() == Some(&Cell::Blank);
        cells.drain(..usize::from(first));
        return Row::new(number, cells, Form::Framed([first, last]));
    }
    trim_margins(&mut cells);
    Row::new(number, cells, Form::Separated)
}

fn spaced_cells(text: &str) -> Vec<Cell> {
    let is_alone = !text.contains(' ');
    let mut cells = Vec::new();
    for token in text.split(' ').filter(|token| !token.is_empty()) {
        let cell = Cell::parse(token);
        let may_be_packed = cell.is_word() || (is_alone && cell.number().is_some());
        match may_be_packed.then(|| unpack(token)).flatten() {
            Some(packed) => cells.extend(packed),
            None => cells.push(cell),
        }
        if cells.len() > MAX_CELLS {
            break;
        }
    }
    cells
}

/// Where empty squares are written out, blank cells at either end are a spreadsheet's margin.
fn trim_margins(cells: &mut Vec<Cell>) {
    let Some(first) = cells.iter().position(|&cell| cell != Cell::Blank) else { return };
    let last = cells.iter().rposition(|&cell| cell != Cell::Blank).unwrap_or(first);
    let is_written_out = |cell: &Cell| {
        *cell != Cell::Blank
            && (matches!(cell.meaning(), Some(Meaning::Nothing) | None) && *cell != Cell::Number(2))
    };
    if cells[first + 1..=last.max(first)].iter().any(is_written_out) {
        cells.truncate(last + 1);
        cells.drain(..first);
    }
}

/// Words with a number or two, as opposed to a row with one damaged cell.
pub(super) fn is_prose(cells: &[Cell]) -> bool {
    let count = |test: fn(&Cell) -> bool| cells.iter().filter(|cell| test(cell)).count();
    let words = count(|cell| cell.is_word());
    let numbers = count(|cell| cell.number().is_some());
    let others = count(|cell| *cell != Cell::Blank) - words - numbers;
    let is_lone_sign = matches!(cells, [cell @ Cell::Symbol(_)] if cell.meaning().is_none());
    is_lone_sign || (words > 0 && (numbers.max(others) < 3 * words || numbers.min(others) > 0))
}

fn is_alphabet(cells: &[Cell]) -> bool {
    let letters = cells.iter().filter(|&&cell| cell != Cell::Blank);
    letters.clone().count() > 1
        && letters.zip('a'..).all(|(&cell, letter)| cell == Cell::Symbol(letter))
}

/// Four or more digits that count from 0 or 1, in any order.
fn is_permutation(cells: &[Cell]) -> bool {
    let has = |value: usize| cells.contains(&Cell::Number(value as i32));
    (4..=10).contains(&cells.len()) && (1..cells.len()).all(has) && (has(0) || has(cells.len()))
}
