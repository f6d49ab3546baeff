//! The output of this stage: what one line of a text turned out to be.

use crate::notation::error::ReadError;
use crate::notation::row::TextRow;

pub(crate) enum ParsedLine<'a> {
    /// A blank line, a ruled line, or letters that label columns. A board may go on across it.
    Gap,
    /// A title, a total or other words. No board goes on across them.
    Words,
    Row(TextRow),
    /// All the rows of a board, or all its coordinate pairs.
    Board(Vec<TextRow>),
    /// A board in Forsyth–Edwards Notation, such as `1q2/3q/q3/2q1`.
    Fen {
        line: usize,
        placement: &'a str,
    },
}

/// The receiver of parsed lines. A nested list sends each of its rows as soon as that is read, so
/// that a list of a million boards is never held in memory.
pub(crate) trait LineSink {
    fn add_line(&mut self, line: ParsedLine);

    /// Reports the board whose list is never closed, in place of the rows that were sent for it.
    fn report_unclosed_list(&mut self, error: ReadError);
}
