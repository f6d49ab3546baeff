//! Tells a packed row, such as `..q.`, in which each character is a cell, from a word or a figure.

use std::collections::BTreeSet;

use crate::notation::cell::{TextCell, is_square_symbol};

/// Returns a cell for each character of a token, if the token is a packed row.
pub(super) fn unpack(token: &str) -> Option<Vec<TextCell>> {
    let token = token.trim_matches(['"', '\'', '`']);
    if is_figure(token) || is_variable(token) || is_range(token) || !looks_like_squares(token) {
        return None;
    }
    Some(TextCell::from_chars(token))
}

/// Returns whether a token is like `0100`, which is a row and not a number.
pub(super) fn is_binary_row(token: &str) -> bool {
    token.len() > 3 && token.bytes().all(|byte| b"01".contains(&byte))
}

/// Recognises `0.001`, `10/10`, `100%` and `1s`.
fn is_figure(token: &str) -> bool {
    // No row writes its empty squares in two ways.
    let has_two_kinds_of_empty = token.contains('0') && token.contains(['.', '/', '-', ':']);
    let has_unit = token.ends_with(['%', 's']);
    token.starts_with(char::is_numeric) && (has_two_kinds_of_empty || has_unit)
}

/// Recognises a solver's variable, such as `q_0_1`.
fn is_variable(token: &str) -> bool {
    token.trim_start_matches(['[', '(', '{']).starts_with(char::is_alphabetic)
        && token.ends_with(char::is_numeric)
        && token.contains('_')
}

/// Recognises a range, such as `1..8`. An end of 0, 1 or 11 could be squares, so it does not count.
fn is_range(token: &str) -> bool {
    let Some((_, end)) = token.split_once("..") else { return false };
    matches!(end.parse::<u8>(), Ok(2..=10 | 12..=99))
}

fn looks_like_squares(token: &str) -> bool {
    let count = |test: fn(char) -> bool| token.chars().filter(|&c| test(c)).count();
    let len = token.chars().count();
    if len < 2 {
        return false;
    }
    // Words are made of letters, so symbols such as `.` and `0` are the evidence for a row.
    let signs = count(|c| is_square_symbol(c) && !c.is_alphabetic());
    let is_mostly_signs = 2 * signs >= len;
    if !token.chars().all(is_square_symbol) {
        // A damaged row has a few unknown characters, but a number has more digits above 1.
        let high_digits = count(|c| ('2'..='9').contains(&c));
        return is_mostly_signs && 2 * high_digits < signs;
    }
    let letters: BTreeSet<char> = token.chars().filter(|c| c.is_alphabetic()).collect();
    match letters.len() {
        0 | 1 => true,
        // Two letters alone make a row such as `oxoo`.
        2 => is_mostly_signs || (signs == 0 && len > 2),
        _ => is_mostly_signs,
    }
}
