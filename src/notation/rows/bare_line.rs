//! Says what a line is once its label and its remarks have been cut off.

use super::parsed_line::ParsedLine;
use super::prose::is_prose;
use super::tokenize::{is_underlined_cell, tokenize};
use crate::notation::cell::{MAX_CELLS, TextCell, is_permutation};
use crate::notation::row::{RowStyle, TextRow};

pub(super) fn parse(text: &str, line: usize) -> ParsedLine<'_> {
    if let Some(placement) = fen_placement(text) {
        return ParsedLine::Fen { line, placement };
    }
    if let Some(rows) = split_into_rows(text, line) {
        return ParsedLine::Board(rows);
    }
    let mut row = tokenize(text, line);
    if row.is_empty() || (is_prose(&row) && !may_be_damaged_pair(&row)) {
        return ParsedLine::Words;
    }
    if is_column_letters(&row) {
        return ParsedLine::Gap;
    }
    row.may_be_caption = may_be_caption(text, &row);
    row.as_number = text.parse().ok();
    ParsedLine::Row(row)
}

/// Recognises a row like `nan,1`. Only its neighbours can tell whether it is a pair or a caption.
fn may_be_damaged_pair(row: &TextRow) -> bool {
    row.style == RowStyle::Separated && row.len() == 2 && row.any(TextCell::is_number)
}

fn may_be_caption(text: &str, row: &TextRow) -> bool {
    let is_two_chess_squares = row.len() == 2 && row.all(TextCell::is_chess_square);
    let is_short = row.len() < 3 && !row.style.is_framed() && !is_two_chess_squares;
    let is_one_number =
        text.starts_with(|c: char| c.is_ascii_digit()) && text.parse::<f64>().is_ok();
    let is_figure = is_one_number && !is_permutation(&row.cells);
    let is_ellipsis = row.all(|cell| cell == TextCell::Symbol('.'));
    is_short || is_figure || is_ellipsis
}

/// Recognises `a b c d`, written once for each board that it stands above.
fn is_column_letters(row: &TextRow) -> bool {
    if is_alphabet(row) {
        return true;
    }
    row.cells[0] == TextCell::Symbol('a')
        && row.equal_parts().is_some_and(|parts| parts.iter().all(is_alphabet))
}

fn is_alphabet(row: &TextRow) -> bool {
    let written = || row.cells.iter().filter(|cell| !cell.is_blank());
    let is_in_order = written().zip('a'..).all(|(&cell, letter)| cell == TextCell::Symbol(letter));
    is_in_order && written().count() > 1
}

/// Returns the first field of a line, if that is the piece placement of a FEN.
fn fen_placement(text: &str) -> Option<&str> {
    // A game in PGN has it as `[fen "…"]`.
    let untagged = text.trim_start_matches('[').trim_start_matches("fen ");
    let field = untagged.split(' ').next()?.trim_matches(['"', '\'', '`', ',', ';', ']']);
    let ranks = || field.split('/');
    let rank_count = ranks().count();
    let may_be_rank = |rank: &str| {
        !rank.is_empty() && rank.chars().all(|c| c.is_ascii_alphanumeric() || c == '.')
    };
    if rank_count < 2 || !ranks().all(may_be_rank) {
        return None;
    }

    // Paths, dates and rows of diagonals have slashes too, but no piece beside a number or a dot.
    let has_piece = |rank: &&str| {
        rank.contains(['q', 'n']) && rank.chars().all(|c| c.is_ascii_digit() || "qn.".contains(c))
    };
    // One piece is too little evidence in a field as short as `n/a`.
    let ranks_needed = if rank_count == 2 && field.len() < 4 { 2 } else { 1 };
    let has_pieces = ranks().filter(has_piece).count() >= ranks_needed;
    let is_empty_board = ranks().all(|rank| rank.parse() == Ok(rank_count));
    (has_pieces || is_empty_board).then_some(field)
}

/// Splits a line that holds a whole board, such as `0 1; 1 0`, `.q\nq.` or the pairs `0,1 1,3`.
fn split_into_rows(text: &str, line: usize) -> Option<Vec<TextRow>> {
    let separator = row_separator(text)?;
    let has_spaces = text.contains(' ');
    let parts = text.trim_matches(['"', '\'', ',']).split(separator);
    let mut rows = Vec::new();
    for part in parts.filter(|part| !part.trim().is_empty()).take(MAX_CELLS) {
        let mut row = tokenize(part.trim(), line);
        // A number between separators is one cell, except in `0100|0001|…`.
        let may_be_packed_digits = separator == "|" && !has_spaces && part.len() > 2;
        let is_one_number = TextCell::parse(part).is_number() && !may_be_packed_digits;
        if row.len() < 2 || is_one_number || is_underlined_cell(part) || is_prose(&row) {
            return None;
        }
        row.style = RowStyle::Nested;
        rows.push(row);
    }

    // Bars and tabs may as well part boards side by side, which only the next lines can tell.
    let may_be_side_by_side =
        separator == "\t" || (separator == "|" && (has_spaces || text.starts_with('|')));
    let is_grid = !may_be_side_by_side && rows.iter().any(|row| row.len() == rows.len());
    let are_pairs = rows.iter().all(TextRow::is_pair);
    (rows.len() > 1 && (is_grid || are_pairs)).then_some(rows)
}

/// Returns what would part the rows, if a line held several.
fn row_separator(text: &str) -> Option<&'static str> {
    const SEPARATORS: [&str; 5] = [r"\n", ";", "|", "\t", ","];
    let separator = SEPARATORS.into_iter().find(|separator| text.contains(separator))?;
    let are_pairs = separator == "," && text.split(' ').all(is_pair_of_numbers);
    Some(if are_pairs { " " } else { separator })
}

fn is_pair_of_numbers(token: &str) -> bool {
    let Some((first, second)) = token.split_once(',') else { return false };
    first.parse::<i32>().is_ok() && second.parse::<i32>().is_ok()
}
