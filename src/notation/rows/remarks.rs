//! Cuts the words from around a row: a label before it, and remarks or a comment after it.

use super::bare_line;
use super::packed::unpack;
use super::parsed_line::ParsedLine;
use crate::notation::cell::{TextCell, fits_as_positions, is_permutation, is_square_symbol};
use crate::notation::row::TextRow;

/// The most fields of one line that are tried as a board, counted from its end.
const MAX_FIELDS: usize = 9;
/// The most tokens of one field that are searched for a permutation.
const MAX_TOKENS: usize = 2000;

/// A line in two parts, without its remarks.
#[derive(Clone, Copy, Default)]
pub(super) struct LabelledText<'a> {
    /// Everything before the data, with its colon. It may be empty.
    pub label: &'a str,
    /// The part that may belong to a board.
    pub data: &'a str,
}

/// Splits a line into its label and its data.
///
/// A line may have several fields, as `answer: 2 4 1 3, steps: 9` does. The data is then a row of
/// squares, or else the last field that surely belongs to a board, or else the last field.
pub(super) fn split_label(line: &str) -> LabelledText<'_> {
    let fields = fields_from_the_end(without_comment(line));
    let Some((&last, earlier)) = fields.split_first() else { return LabelledText::default() };
    if let Some(&field) = earlier.iter().rfind(|field| is_row_of_squares(field.data)) {
        return field;
    }
    let is_board =
        |field: &&LabelledText| !is_one_number(field.data) && is_surely_board(field.data);
    match earlier.iter().find(is_board) {
        Some(&field) if !is_surely_board(last.data) => field,
        _ => last,
    }
}

/// Splits a line at each `:` and `=`, and after its number in a numbered list.
fn fields_from_the_end(line: &str) -> Vec<LabelledText<'_>> {
    let signs = line.rmatch_indices([':', '=']).map(|(index, _)| index);
    let after_signs = signs.filter(|&index| !is_in_clock_time(line, index)).map(|index| index + 1);
    let starts = after_signs.chain([list_number_len(line)]);

    let mut fields = Vec::new();
    let mut end = line.len();
    for start in starts.take(MAX_FIELDS) {
        let field = line.get(start..end).unwrap_or("").trim_matches(' ');
        let data = row_among_words(field).unwrap_or(field);
        fields.push(LabelledText { label: &line[..start], data });
        end = start.saturating_sub(1);
    }
    fields
}

/// Returns whether the colon at `index` is one of the two in a time such as `21:14:00`.
fn is_in_clock_time(line: &str, index: usize) -> bool {
    let has_minutes_at = |start: usize| {
        let Some(text) = line.get(start..start + ":14:".len()) else { return false };
        text.starts_with(':') && text.ends_with(':') && text[1..3].parse::<u8>().is_ok()
    };
    has_minutes_at(index) || index.checked_sub(":14".len()).is_some_and(has_minutes_at)
}

/// Returns the length of the `3.` or `3)` of a numbered list, or 0 if the line has none.
fn list_number_len(line: &str) -> usize {
    let after_digits = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let digit_count = line.len() - after_digits.len();
    // In `1. 0. 0.` the numbers are numpy's floats.
    let are_floats =
        |text: &str| text.split(' ').all(|token| token.len() == 2 && token.ends_with('.'));
    let has_bracket = after_digits.starts_with(") ");
    let has_full_stop = after_digits.strip_prefix(". ").is_some_and(|rest| !are_floats(rest));
    if digit_count > 0 && (has_bracket || has_full_stop) { digit_count + 1 } else { 0 }
}

/// Cuts off a comment. `#` and `/` are squares too, so a comment must begin with three letters.
fn without_comment(line: &str) -> &str {
    let begins_comment = |&(start, marker): &(usize, &str)| {
        let comment = line[start + marker.len()..].trim_start().as_bytes();
        comment.len() >= 3 && comment[..3].iter().all(u8::is_ascii_alphabetic)
    };
    let mut end = line.len();
    for marker in [" #", " //", " <-"] {
        if let Some((start, _)) = line.match_indices(marker).find(begins_comment) {
            end = end.min(start);
        }
    }
    &line[..end]
}

/// Returns the row in a field that also has words, if it has both.
fn row_among_words(field: &str) -> Option<&str> {
    // Most lines of a large file are only numbers, and need not be split into tokens.
    if field.bytes().all(|byte| b"0123456789 ,".contains(&byte)) {
        return None;
    }
    let word = first_word(field)?;
    if word.start > 0 {
        row_before_remark(&field[..word.start])
    } else if word.text.contains(char::is_alphabetic) {
        permutation_among_words(field)
    } else {
        row_after_time(field[word.end()..].trim_start_matches([' ', '\t', ',']))
    }
}

/// Returns the row in the text that follows a clock time or a timing, which is its label.
fn row_after_time(text: &str) -> Option<&str> {
    match first_word(text) {
        Some(word) => {
            row_before_remark(&text[..word.start]).or_else(|| permutation_among_words(text))
        }
        None => is_surely_board(text).then_some(text),
    }
}

/// Returns the row in `head`, which is the text before the first word of a remark.
///
/// The remark may have begun earlier, with a sign, a number or both, as in `1 3 0 2 - 90 steps`.
/// So four ends of the row are tried, and those that the writer has marked come first.
fn row_before_remark(head: &str) -> Option<&str> {
    let before_number =
        trim_separators(head).trim_end_matches(char::is_numeric).trim_end_matches(['(', '[']);
    let is_number_set_off = before_number.ends_with("  ")
        || (before_number.ends_with(", ") && head.matches(',').count() == 1)
        || head[before_number.len()..].starts_with(['(', '[']);
    let before_set_off_number = match without_trailing_sign(before_number) {
        None if is_number_set_off => Some(trim_separators(before_number)),
        before_sign => before_sign,
    };

    let marked_rows = [without_trailing_sign(head), before_set_off_number];
    if let Some(row) = marked_rows.into_iter().flatten().find(|row| is_surely_board(row)) {
        return Some(row);
    }
    let unmarked_rows = [trim_separators(head), trim_separators(before_number)];
    unmarked_rows.into_iter().find(|row| is_complete_row(row))
}

fn trim_separators(text: &str) -> &str {
    text.trim_end_matches([' ', '\t', ',', ';'])
}

/// Cuts off a last token, such as `-` or `<--`, that leads up to a remark and is not a square.
fn without_trailing_sign(text: &str) -> Option<&str> {
    let (row, sign) = trim_separators(text).rsplit_once([' ', '\t'])?;
    if sign.contains(char::is_alphanumeric) {
        return None;
    }
    let is_piece = sign.len() == 1 && TextCell::parse(sign).is_piece();
    let is_new_to_row = sign.contains(|c: char| !row.contains(c));
    (is_new_to_row && !is_piece).then(|| trim_separators(row))
}

/// Returns whether a text is a row as it stands, with no number of a remark at its end.
fn is_complete_row(text: &str) -> bool {
    let is_figure = is_one_number(text) && !text.starts_with('0');
    if is_figure || !is_surely_board(text) {
        return false;
    }
    let Some(row) = parse_row(text) else { return true };
    !row.is_numeric() || fits_as_positions(&row.cells)
}

/// Returns the numbers in `found 2 4 1 3 at last`. Nothing but the numbers themselves says that
/// they are a board, so they must be a permutation, and must not simply count up.
fn permutation_among_words(field: &str) -> Option<&str> {
    let tokens: Vec<LineToken> = tokens(field).take(MAX_TOKENS).collect();
    let may_be_damaged_cell = |token: &LineToken| {
        !token.is_integer() && (token.text.len() == 1 || ["nan", "inf"].contains(&token.text))
    };
    if tokens.iter().any(may_be_damaged_cell) {
        return None;
    }
    let is_board = |numbers: &&[LineToken]| {
        let cells: Vec<TextCell> =
            numbers.iter().map(|token| TextCell::parse(token.text)).collect();
        is_permutation(&cells) && !cells.is_sorted_by_key(|cell| cell.number())
    };
    let longest = tokens.split(|token| !token.is_integer()).max_by_key(|numbers| numbers.len())?;
    // The first number may count the solutions.
    let without_first = longest.get(1..)?;
    let numbers = [longest, without_first].into_iter().find(is_board)?;
    Some(&field[numbers.first()?.start..numbers.last()?.end()])
}

/// Rewrites a line whose brackets hold only a label or remarks, so that it reads as a plain line.
///
/// That is so when a row of squares, or more of a board, stands outside the brackets, as in
/// `[1] 2 4 1 3` and `. q . . (0, 1)`. For any other line it returns `None`.
pub(crate) fn rewrite_bracketed_remarks(line: &str) -> Option<String> {
    const OPENERS: [char; 3] = ['[', '(', '{'];
    let mut rewritten = String::new();
    let mut most_cells_inside = 0;
    let mut rest = line.trim_start();
    while let Some((before, opened)) = rest.split_once(OPENERS) {
        let (inside, after) = opened.split_once([']', ')', '}'])?;
        if inside.contains(OPENERS) {
            return None;
        }
        rewritten += before;
        let is_label = rewritten.is_empty();
        match TextCell::parse(inside.trim_end_matches(',')) {
            // Brackets around one square only highlight it.
            TextCell::Symbol(symbol) if is_square_symbol(symbol) => rewritten.push(symbol),
            TextCell::Number(number) if is_label => rewritten += &format!("[{number}]:"),
            _ if is_label => rewritten.push(':'),
            _ => rewritten += " remark ",
        }
        if first_word(inside).is_none() {
            most_cells_inside = most_cells_inside.max(tokens(inside).count());
        }
        rest = after;
    }
    rewritten += rest;
    if rewritten.len() < 4 {
        return None;
    }

    let LabelledText { label, data } = split_label(&rewritten);
    let row = parse_row(data)?;
    let is_r_vector = is_r_index(label) && !rewritten.contains("remark");
    let has_more_outside = row.len() > most_cells_inside && is_surely_board(data);
    (is_r_vector || has_more_outside || is_row_of_squares(data)).then_some(rewritten)
}

/// Returns whether a label is one that [`rewrite_bracketed_remarks`] has made of R's `[13]`.
pub(super) fn is_r_index(label: &str) -> bool {
    label.starts_with('[') && label.ends_with("]:")
}

/// Returns whether a text is a row or a whole board beyond doubt, with no word in it.
fn is_surely_board(text: &str) -> bool {
    match bare_line::parse(text, 0) {
        ParsedLine::Row(row) => is_surely_row(&row),
        ParsedLine::Board(_) | ParsedLine::Fen { .. } => true,
        ParsedLine::Gap | ParsedLine::Words => false,
    }
}

/// Returns whether a text is a row of a grid beyond doubt, which no remark after it can outrank.
pub(super) fn is_row_of_squares(text: &str) -> bool {
    // `....` and `0001` may only lead up to a board.
    let is_drawn = |row: &TextRow| (row.has_piece() && !is_one_number(text)) || text.contains(' ');
    parse_row(text).is_some_and(|row| row.is_squares() && is_drawn(&row) && is_surely_row(&row))
}

fn is_surely_row(row: &TextRow) -> bool {
    if row.any(TextCell::is_word) {
        return false;
    }
    match row.len() {
        0..=2 => false,
        3 => row.any(|cell| cell.is_symbol() && cell.is_piece()),
        _ => !is_decoration(row),
    }
}

/// Recognises `*****`: one cell again and again, which is not the usual way to write an empty row.
fn is_decoration(row: &TextRow) -> bool {
    let first = row.cells[0];
    let is_usual_square = matches!(
        first,
        TextCell::Symbol('.') | TextCell::Number(0) | TextCell::Bool(_) | TextCell::Blank
    );
    !is_usual_square && row.all(|cell| cell == first)
}

/// Reads a text on trial, so the row has no line number.
fn parse_row(text: &str) -> Option<TextRow> {
    if let ParsedLine::Row(row) = bare_line::parse(text, 0) { Some(row) } else { None }
}

fn is_one_number(text: &str) -> bool {
    text.parse::<f64>().is_ok()
}

/// The characters between two separators or spaces, with their offset in the line.
#[derive(Clone, Copy)]
struct LineToken<'a> {
    start: usize,
    text: &'a str,
}

impl LineToken<'_> {
    fn end(self) -> usize {
        self.start + self.text.len()
    }

    fn is_integer(self) -> bool {
        self.text.parse::<i32>().is_ok()
    }

    /// Returns whether this is a word, or a measure such as `0.5s` or `21:14:00`. Neither is ever a
    /// square.
    fn is_word(self) -> bool {
        let text = self.text;
        let letter_count = text.chars().filter(|c| c.is_alphabetic()).count();
        let is_measure = text.contains(char::is_numeric) && text.contains(['.', ':', '/', '%']);
        let is_damaged_number = ["nan", "inf", "undefined"].contains(&text);
        (letter_count > 1 || is_measure)
            && !is_damaged_number
            && TextCell::parse(text).is_word()
            && unpack(text).is_none()
    }
}

fn tokens(line: &str) -> impl Iterator<Item = LineToken<'_>> {
    let texts = line.split([' ', '\t', ',', ';', '|']).filter(|text| !text.is_empty());
    // Each token is a slice of the line, so its address gives its offset.
    texts.map(|text| LineToken { start: text.as_ptr().addr() - line.as_ptr().addr(), text })
}

fn first_word(line: &str) -> Option<LineToken<'_>> {
    tokens(line).find(|token| token.is_word())
}
