//! One line without brackets: a row of cells, a rule, or just words.

use super::prose::{self, is_prose};
use crate::notation::cell::{
    MAX_CELLS, Meaning, RowStyle, TextCell, TextRow, is_permutation, unpack,
};
use crate::notation::fen;

pub(crate) enum ParsedLine<'a> {
    /// A blank line, a rule, or letters that label columns.
    Gap,
    /// A title or a total. No board goes on across one.
    Text,
    Row(TextRow),
    /// A whole board's rows, or its coordinate pairs.
    Board(Vec<TextRow>),
    Fen(&'a str),
}

pub(crate) fn classify(whole: &str, number: usize) -> ParsedLine<'_> {
    let whole = whole.trim_start_matches([' ', '>']).trim_end_matches(' ');
    if whole.is_empty() || is_rule(whole) {
        return ParsedLine::Gap;
    }
    if prose::is_caption(whole) {
        return ParsedLine::Text;
    }
    if let Some(pair) = prose::row_and_column(whole) {
        let pair = TextRow::new(number, pair.map(TextCell::Number).into(), RowStyle::Named);
        return ParsedLine::Row(TextRow { is_doubtful: true, ..pair });
    }
    let (label, text) = prose::label_and_data(whole);
    let mut row = match cells_of(text, number) {
        ParsedLine::Row(row) => row,
        other => return other,
    };
    let is_labelled = label.contains(char::is_alphabetic) && label.len() > 2;
    let is_row = label.trim_start_matches('[').starts_with("row")
        || (label.starts_with("queen ") && label.contains(char::is_numeric));
    let is_remark = if text.bytes().all(|byte| byte.is_ascii_digit()) {
        !is_permutation(&row.cells) && !is_row
    } else {
        row.len() < 3 && !row.is_pair() && !row.cells.iter().all(|cell| cell.is_place())
    };
    if is_labelled && is_remark {
        return ParsedLine::Text;
    }
    row.is_doubtful |= is_labelled
        && !is_row
        && row.len() == 3
        && row.cells.iter().all(|cell| !cell.is_place() && cell.number() < Some(2));
    row.has_label = !label.is_empty();
    row.label = label.rsplit(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok());
    row.is_indexed = prose::is_index(label);
    ParsedLine::Row(row)
}

/// What is left of a line without its label and remarks.
pub(crate) fn cells_of(text: &str, number: usize) -> ParsedLine<'_> {
    if let Some(placement) = fen::placement(text) {
        return ParsedLine::Fen(placement);
    }
    if let Some(rows) = several_rows(text, number) {
        return ParsedLine::Board(rows);
    }
    let mut row = tokenise(text, number);
    // Whether `NaN,1` is a damaged pair or a caption, only its neighbours can tell.
    let is_half_a_pair = row.form == RowStyle::Separated
        && row.len() == 2
        && row.cells.iter().any(|cell| cell.number().is_some());
    if row.len() == 0 || (is_prose(&row.cells) && !is_half_a_pair) {
        return ParsedLine::Text;
    }
    if is_alphabet(&row) {
        return ParsedLine::Gap;
    }
    let is_figure = text.starts_with(|c: char| c.is_ascii_digit()) && text.parse::<f64>().is_ok();
    let are_places = row.cells.iter().all(|cell| cell.is_place());
    let is_framed = matches!(row.form, RowStyle::Framed(_));
    row.is_doubtful = (row.len() < 3 && !is_framed && !(are_places && row.len() == 2))
        || (is_figure && !is_permutation(&row.cells))
        || row.cells.iter().all(|&cell| cell == TextCell::Symbol('.'));
    row.as_number = text.parse().ok();
    ParsedLine::Row(row)
}

/// `+---+---+` or `--- ---`. Dashes alone may be empty squares, which only their neighbours can tell.
fn is_rule(line: &str) -> bool {
    let is_drawing = line.bytes().all(|byte| b"+-=|_: ".contains(&byte));
    let has_stroke = ["--", "+-", "==", ":-"].iter().any(|stroke| line.contains(stroke))
        || (line.contains("__") && !line.contains('|'));
    is_drawing && has_stroke && line.contains(['+', '=', '|', ' '])
}

/// Several rows on one line: `0 1; 1 0`, `.Q\nQ.` or the pairs `0,1 1,3`.
fn several_rows(text: &str, number: usize) -> Option<Vec<TextRow>> {
    let is_pair = |token: &str| {
        token.split_once(',').is_some_and(|(a, b)| [a, b].iter().all(|x| x.parse::<i32>().is_ok()))
    };
    let separator = match [r"\n", ";", "|", "\t", ","].into_iter().find(|s| text.contains(s))? {
        "," if text.split(' ').all(is_pair) => " ",
        separator => separator,
    };
    let parts =
        text.trim_matches(['"', '\'', ',']).split(separator).filter(|part| !part.trim().is_empty());
    let as_row = |part: &str| {
        let row = tokenise(part.trim(), number);
        let is_row = row.len() > 1
            && (TextCell::parse(part).number().is_none()
                || (separator == "|" && part.len() > 2 && !text.contains(' ')))
            && !is_prose(&row.cells);
        (is_row && !is_padded(part)).then_some(TextRow { form: RowStyle::Nested, ..row })
    };
    let rows: Vec<TextRow> = parts.take(MAX_CELLS).map(as_row).collect::<Option<_>>()?;
    // Bars and tabs may as well part boards side by side, which only the next lines can tell.
    let may_be_abreast =
        separator == "\t" || (separator == "|" && (text.contains(' ') || text.starts_with('|')));
    let are_rows = !may_be_abreast && rows.iter().any(|row| row.len() == rows.len());

    (rows.len() > 1 && (are_rows || rows.iter().all(TextRow::is_pair))).then_some(rows)
}

/// `_Q_`, where underscores draw the floor of one framed cell.
fn is_padded(part: &str) -> bool {
    part.len() == 3 && part.starts_with('_') && part.ends_with('_')
}

fn tokenise(text: &str, number: usize) -> TextRow {
    let Some(separator) = ['|', '\t', ';', ','].into_iter().find(|&c| text.contains(c)) else {
        if text.bytes().all(|byte| byte.is_ascii_digit()) {
            let digits = text.chars().take(MAX_CELLS + 1).map(TextCell::from_char);
            return TextRow::new(number, digits.collect(), RowStyle::Plain);
        }
        return spaced_row(text, number);
    };
    let parts = || text.split(separator).take(MAX_CELLS + 3);
    let one_cell = |part: &str| TextCell::parse(if is_padded(part) { &part[1..2] } else { part });
    let mut cells: Vec<TextCell> = parts().map(one_cell).collect();
    let holds_row = |(part, cell): (&str, &TextCell)| {
        (cell.is_word() || (is_packed_digits(part.trim()) && "|\t".contains(separator)))
            && !is_prose(&tokenise(part.trim(), number).cells)
    };
    if parts().zip(&cells).any(holds_row) {
        // The separators only set off a label, a margin, a frame or another board.
        let mut row = TextRow::new(number, Vec::new(), RowStyle::Plain);
        let part_of = |(part, cell): (&str, TextCell)| match cell {
            TextCell::Number(_) if part.trim().len() < 3 => {
                TextRow::new(number, vec![cell], RowStyle::Plain)
            }
            _ => tokenise(part.trim(), number),
        };
        for part in parts().zip(cells).map(part_of) {
            let start = row.len();
            row.breaks.extend((start > 0 && part.len() > 0).then_some(start));
            row.breaks.extend(part.breaks.iter().map(|at| start + at));
            row.cells.extend(part.cells.into_iter().take(MAX_CELLS + 1 - start));
        }
        return row;
    }
    if separator == '|' {
        let last = cells.pop_if(|cell| *cell == TextCell::Blank).is_some();
        let first = cells.first() == Some(&TextCell::Blank);
        cells.drain(..usize::from(first));
        return TextRow::new(number, cells, RowStyle::Framed([first, last]));
    }
    trim_margins(&mut cells, separator);
    TextRow::new(number, cells, RowStyle::Separated)
}

/// `0100`, which is a row and not a number.
fn is_packed_digits(token: &str) -> bool {
    token.len() > 3 && token.bytes().all(|byte| b"01".contains(&byte))
}

fn spaced_row(text: &str, number: usize) -> TextRow {
    let is_alone = !text.contains(' ');
    let are_packed_digits = text.split_whitespace().all(is_packed_digits);
    // Each token's first cell, with the spaces before it.
    let (mut cells, mut starts, mut spaces) = (Vec::new(), Vec::new(), 0);
    for token in text.split(' ') {
        spaces += 1;
        if token.is_empty() || cells.len() > MAX_CELLS {
            continue;
        }
        let (cell, start) = (TextCell::parse(token), cells.len());
        let may_be_packed =
            cell.is_word() || ((is_alone || are_packed_digits) && cell.number().is_some());
        match may_be_packed.then(|| unpack(token)).flatten() {
            Some(packed) => cells.extend(packed),
            None => cells.push(cell),
        }
        starts.extend((start > 0).then_some((start, spaces)));
        spaces = 0;
    }
    let is_packed = starts.len() + 1 < cells.len();
    let usual = starts.iter().map(|&(_, spaces)| spaces).min().filter(|_| !is_packed).unwrap_or(0);
    let breaks = starts.into_iter().filter(|&(_, spaces)| spaces > usual).map(|(start, _)| start);
    TextRow { breaks: breaks.collect(), ..TextRow::new(number, cells, RowStyle::Plain) }
}

/// Where empty squares are written out, blank cells at either end are a spreadsheet's margin.
fn trim_margins(cells: &mut Vec<TextCell>, separator: char) {
    let Some(first) = cells.iter().position(|&cell| cell != TextCell::Blank) else { return };
    let last = cells.iter().rposition(|&cell| cell != TextCell::Blank).unwrap_or(first);
    let is_written_out = |cell: &TextCell| {
        *cell != TextCell::Blank
            && (matches!(cell.meaning(), Some(Meaning::Nothing) | None)
                && *cell != TextCell::Number(2))
    };
    if cells[first + 1..=last.max(first)].iter().any(is_written_out) {
        cells.truncate(last + 1);
        // Before positions, a blank may be a row with no piece. Only other lines can tell.
        let are_positions = cells[first..].iter().all(|cell| cell.number().is_some())
            && cells.iter().any(|cell| cell.number() > Some(1));
        cells.drain(..if are_positions && separator != '\t' { 0 } else { first });
    }
}

/// `a b c d`, once for each board that it stands above.
fn is_alphabet(row: &TextRow) -> bool {
    let is_one = |row: &TextRow| {
        let letters = row.cells.iter().filter(|&&cell| cell != TextCell::Blank);
        letters.clone().count() > 1
            && letters.zip('a'..).all(|(&cell, letter)| cell == TextCell::Symbol(letter))
    };
    is_one(row)
        || (row.cells[0] == TextCell::Symbol('a')
            && row.equal_parts().is_some_and(|parts| parts.iter().all(is_one)))
}
