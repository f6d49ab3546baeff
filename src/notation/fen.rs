//! The piece placement of Forsyth–Edwards Notation, at any size.

use super::cell::{Meaning, TextCell};
use super::{Candidate, ReadError};
use crate::rules::{Board, MAX_N, Mark, Square};

/// The first field of a line, if that is a FEN placement.
pub(super) fn placement(line: &str) -> Option<&str> {
    let field = line
        .trim_start_matches('[')
        .trim_start_matches("fen ")
        .split(' ')
        .next()?
        .trim_matches(['"', '\'', '`', ',', ';', ']']);
    let ranks = field.split('/');
    let count = ranks.clone().count();
    let is_plain = |rank: &str| {
        !rank.is_empty() && rank.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'.')
    };
    // Paths, dates and rows of diagonals have slashes too, but no piece beside a number or a dot.
    let has_piece = |rank: &str| {
        rank.contains(['q', 'n']) && rank.bytes().all(|b| b.is_ascii_digit() || b"qn.".contains(&b))
    };
    let is_fen = count > 1
        && ranks.clone().all(is_plain)
        && (ranks.clone().filter(|rank| has_piece(rank)).count()
            > usize::from(count == 2 && field.len() < 4)
            || ranks.clone().all(|rank| rank.parse() == Ok(count)));
    is_fen.then_some(field)
}

pub(super) fn read(placement: &str, line: usize) -> Result<Candidate, ReadError> {
    let n = placement.split('/').count();
    if n > MAX_N {
        return Err(ReadError::too_large(line));
    }
    let mut pieces = Vec::new();
    for (row, rank) in placement.split('/').enumerate() {
        let (mut col, mut skip) = (0_usize, 0_usize);
        for cell in rank.chars().map(TextCell::from_char) {
            if let TextCell::Number(digit) = cell {
                skip = skip.saturating_mul(10).saturating_add(digit as usize);
                continue;
            }
            col = col.saturating_add(std::mem::take(&mut skip));
            match (cell, cell.meaning()) {
                (TextCell::Symbol('q' | 'n'), Some(Meaning::Piece(mark))) => {
                    pieces.extend((col < n).then_some((Square::new(row, col), mark)));
                }
                (TextCell::Symbol('.'), _) => {}
                _ => {
                    return Err(ReadError::at(
                        line,
                        format!("unknown symbol in FEN: {cell} is not a queen or a knight"),
                    ));
                }
            }
            col = col.saturating_add(1);
        }
        let width = col.saturating_add(skip);
        if width != n {
            return Err(ReadError::at(
                line,
                format!("row {row} of the FEN has {width} squares, but there are {n} rows"),
            ));
        }
    }
    // `2/2` is more often a count.
    Ok(Candidate {
        is_low_confidence: pieces.is_empty() && n == 2,
        ..Candidate::new(line, n, pieces, "FEN".into())
    })
}

pub(super) fn write(board: &Board) -> String {
    let run = |marks: &[Mark]| match marks[0] {
        Mark::Empty => marks.len().to_string(),
        mark => mark.symbol().to_string().repeat(marks.len()),
    };
    let ranks: Vec<String> =
        board.lines().map(|row| row.chunk_by(Mark::eq).map(run).collect()).collect();
    ranks.join("/")
}
