//! Reads the piece placement of Forsyth–Edwards Notation, at any size.

use crate::notation::candidate::{BoardCandidate, CandidateResult};
use crate::notation::cell::TextCell;
use crate::notation::error::ReadError;
use crate::rules::{MAX_N, Mark, Square};

/// Reads a placement such as `1q2/3q/q3/2q1`, which stands on `line`.
pub(crate) fn read(placement: &str, line: usize) -> CandidateResult {
    let n = placement.split('/').count();
    if n > MAX_N {
        return Err(ReadError::too_large(line));
    }
    let mut candidate = BoardCandidate::new(line, n, "FEN");
    for (row, rank) in placement.split('/').enumerate() {
        read_rank(&mut candidate, row, rank)?;
    }
    // `2/2` is more often a count than an empty board.
    candidate.is_low_confidence = n == 2 && candidate.pieces.is_empty();
    Ok(candidate)
}

/// Adds the pieces of one row. The arithmetic saturates, because a number may have any length.
fn read_rank(candidate: &mut BoardCandidate, row: usize, rank: &str) -> Result<(), ReadError> {
    let BoardCandidate { line, n, .. } = *candidate;
    let mut col: usize = 0;
    let mut empty_squares: usize = 0;
    for symbol in rank.chars() {
        if let Some(digit) = symbol.to_digit(10) {
            empty_squares = empty_squares.saturating_mul(10).saturating_add(digit as usize);
            continue;
        }
        col = col.saturating_add(empty_squares);
        empty_squares = 0;
        let mark = mark_of(symbol, line)?;
        if mark.is_piece() && col < n {
            candidate.pieces.push((Square::new(row, col), Some(mark)));
        }
        col = col.saturating_add(1);
    }
    let width = col.saturating_add(empty_squares);
    if width != n {
        let message = format!("row {row} of the FEN has {width} squares, but there are {n} rows");
        return Err(ReadError::at(line, message));
    }
    Ok(())
}

fn mark_of(symbol: char, line: usize) -> Result<Mark, ReadError> {
    Mark::from_symbol(symbol.to_ascii_uppercase()).ok_or_else(|| {
        let cell = TextCell::Symbol(symbol);
        ReadError::at(line, format!("unknown symbol in FEN: {cell} is not a queen or a knight"))
    })
}
