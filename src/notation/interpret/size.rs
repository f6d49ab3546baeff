//! Chooses the size of a board whose text only lists its pieces.

use crate::notation::candidate::{BoardCandidate, CandidateResult};
use crate::notation::cell::TextCell;
use crate::notation::diagnostic::Diagnostic;
use crate::notation::error::ReadError;
use crate::notation::options::ReadOptions;
use crate::notation::remedy::Remedy;
use crate::notation::row::TextRow;
use crate::rules::{MAX_N, Mark};

/// The size that is assumed where nothing shows another.
pub(super) const CHESSBOARD_N: usize = 8;

/// Makes the empty board for a list of pieces that begins with `first_row`. `extent` is the size
/// of the smallest board that has all of them.
pub(super) fn empty_board(
    first_row: &TextRow,
    piece_count: usize,
    extent: usize,
    read_as: &str,
    options: ReadOptions,
) -> CandidateResult {
    let has_queen_for_each_row = piece_count == extent && extent > 3 && !options.expects_cover();
    let (n, note) = if let Some(n) = options.n {
        (n, None)
    } else if has_queen_for_each_row {
        (extent, None)
    } else if let Some(n) = options.stated_n.filter(|&stated| stated >= extent) {
        (n, Some(stated_size_note(n)))
    } else {
        let n = extent.max(CHESSBOARD_N);
        let cause = format!("the text does not give the size, so {n} × {n} was assumed");
        (n, Some(Diagnostic::new(cause, Remedy::ReplaceAssumedSize)))
    };
    if n > MAX_N {
        let may_be_statistics = first_row.is_pair() && !first_row.style.is_bracketed();
        return Err(ReadError::too_large(first_row.line).with_low_confidence(may_be_statistics));
    }
    // Two queens or more for each row are more likely several boards.
    let is_knight = |cell| matches!(cell, TextCell::ChessSquare { mark: Some(Mark::Knight), .. });
    let are_queens = !options.expects_cover() && !first_row.any(is_knight);
    if are_queens && options.n.is_none() && extent > 3 && piece_count >= 2 * extent {
        let cause = format!("{piece_count} queens on {extent} rows are too many for one board");
        return Err(ReadError::at(first_row.line, cause).with_remedy(Remedy::SeparateBoards));
    }

    let mut candidate = BoardCandidate::new(first_row.line, n, read_as);
    if let Some(note) = note {
        candidate.add_note(note);
    }
    Ok(candidate)
}

pub(super) fn stated_size_note(n: usize) -> Diagnostic {
    let cause = format!("the size {n} × {n} was taken from the words above");
    Diagnostic::new(cause, Remedy::ReplaceStatedSize)
}
