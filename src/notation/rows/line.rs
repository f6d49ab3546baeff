//! Reads one whole line that holds no list: a row of cells, a ruled line, or just words.

use super::parsed_line::ParsedLine;
use super::{bare_line, prose, remarks};
use crate::notation::cell::{MAX_CELLS, TextCell, is_permutation};
use crate::notation::row::{RowLabel, RowStyle, TextRow};

pub(crate) fn parse(text: &str, line: usize) -> ParsedLine<'_> {
    // A `>` begins a quotation or a prompt.
    let text = text.trim_start_matches([' ', '>']).trim_end_matches(' ');
    if text.is_empty() || is_ruled_line(text) {
        return ParsedLine::Gap;
    }
    if prose::is_caption(text) {
        return ParsedLine::Words;
    }
    let labelled = remarks::split_label(text);
    if let Some(cells) = parse_named_pair(text)
        && !remarks::is_row_of_squares(labelled.data)
    {
        let mut pair = TextRow::new(line, cells, RowStyle::Named);
        pair.may_be_caption = true;
        return ParsedLine::Row(pair);
    }

    let parsed = bare_line::parse(labelled.data, line);
    let ParsedLine::Row(mut row) = parsed else { return parsed };
    if is_in_words(labelled.label) {
        if is_labelled_figure(labelled, &row) {
            return ParsedLine::Words;
        }
        if !names_a_row(labelled.label) && row.len() == 3 && row.is_squares() {
            row.may_be_caption = true;
        }
    }
    if let Some((before, after)) = text.split_once(labelled.data) {
        row.confidence = prose::confidence_of(&row, before, after);
    }
    row.label = parse_label(labelled.label);
    ParsedLine::Row(row)
}

/// Reads a row that is drawn as `[q][ ][ ][ ]`, whose brackets are boxes and not lists.
pub(crate) fn parse_boxed_row(text: &str, line: usize) -> Option<TextRow> {
    let boxes = text.trim().strip_suffix(']')?.split(']');
    let mut cells = Vec::new();
    for opened_box in boxes.take(MAX_CELLS + 1) {
        let content = opened_box.trim_start().strip_prefix('[')?;
        if content.trim().chars().count() > 1 {
            return None;
        }
        cells.push(TextCell::parse(content));
    }
    (cells.len() > 1).then(|| TextRow::new(line, cells, RowStyle::Plain))
}

/// Recognises `+---+---+` and `--- ---`. Dashes alone may be empty squares, which only the
/// neighbouring rows can tell.
fn is_ruled_line(text: &str) -> bool {
    let is_drawing = text.bytes().all(|byte| b"+-=|_: ".contains(&byte));
    if !is_drawing {
        return false;
    }
    let has_stroke = ["--", "+-", "==", ":-"].iter().any(|stroke| text.contains(stroke));
    // Between bars, underscores are the floors of empty cells.
    let has_underline = text.contains("__") && !text.contains('|');
    (has_stroke || has_underline) && text.contains(['+', '=', '|', ' '])
}

/// Reads the two numbers of `row 0, column 4`, `c=4 r=0` or `0 -> 4`, with the row first.
fn parse_named_pair(text: &str) -> Option<Vec<TextCell>> {
    let (row, column) = match text.split_once("->") {
        Some((row, column)) => (row.trim().parse().ok()?, column.trim().parse().ok()?),
        None => {
            let row = number_after(text, &["row", "r=", "r:", "r ="])?;
            let column = number_after(text, &["column", "col", "c=", "c:", "c ="])?;
            (row, column)
        }
    };
    Some(vec![TextCell::Number(row), TextCell::Number(column)])
}

/// Returns the number that follows the first word that begins with one of `names`.
fn number_after(text: &str, names: &[&str]) -> Option<i32> {
    names.iter().find_map(|name| {
        let begins_word =
            |&(start, _): &(usize, &str)| !text[..start].ends_with(char::is_alphabetic);
        let (start, _) = text.match_indices(name).find(begins_word)?;
        let value = text[start + name.len()..].trim_start_matches([' ', ':', '=']);
        let digits = value.split(|c: char| !c.is_ascii_digit()).next()?;
        digits.parse().ok()
    })
}

/// Returns whether a label has letters, and is longer than the `a:` of a lettered row.
fn is_in_words(label: &str) -> bool {
    label.len() > 2 && label.contains(char::is_alphabetic)
}

/// Recognises the labels `row 3:` and `queen 3:`.
fn names_a_row(label: &str) -> bool {
    label.trim_start_matches('[').starts_with("row")
        || (label.starts_with("queen ") && label.contains(char::is_numeric))
}

/// Returns whether a line such as `solutions: 92` gives a figure, and not a part of a board.
fn is_labelled_figure(labelled: remarks::LabelledText, row: &TextRow) -> bool {
    let is_one_number = labelled.data.bytes().all(|byte| byte.is_ascii_digit());
    if is_one_number {
        !is_permutation(&row.cells) && !names_a_row(labelled.label)
    } else {
        row.len() < 3 && !row.is_pair() && !row.all(TextCell::is_chess_square)
    }
}

fn parse_label(label: &str) -> Option<RowLabel> {
    if label.is_empty() {
        return None;
    }
    let mut digit_runs = label.rsplit(|c: char| !c.is_ascii_digit());
    let number = digit_runs.find_map(|digits| digits.parse().ok());
    Some(RowLabel { number, is_r_index: remarks::is_r_index(label) })
}
