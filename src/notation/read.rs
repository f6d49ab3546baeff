//! The entry points of the reader.

use std::cell::LazyCell;
use std::ops::ControlFlow;

use super::error::ReadError;
use super::normalize::normalize;
use super::options::ReadOptions;
use super::reading::ReadResult;
use super::scan::scan;

/// Calls `on_result` with each board of a text, or with what is wrong with it, in order.
///
/// It is called at least once, and not again after it has returned [`ControlFlow::Break`].
pub(crate) fn read_each(
    bytes: &[u8],
    options: ReadOptions,
    on_result: &mut dyn FnMut(ReadResult) -> ControlFlow<()>,
) {
    let mut text = match normalize(bytes) {
        Ok(text) => text,
        Err(error) => {
            let _ = on_result(Err(error));
            return;
        }
    };
    text.make_ascii_lowercase();
    // An error quotes a line with its capitals. Few texts have such an error, so this is lazy.
    let as_written = LazyCell::new(|| normalize(bytes).unwrap_or_default());
    let lines: LazyCell<Vec<&str>, _> = LazyCell::new(|| as_written.lines().collect());
    let text_of_line = |line: usize| lines.get(line - 1).copied().unwrap_or_default();
    scan(&text, options, &mut |result| {
        on_result(result.map_err(|error| error.with_quotation(text_of_line)))
    });
}

/// Reads the first board of a text, with a note if it has more. A damaged board anywhere in the
/// text is an error.
pub(crate) fn read_first(bytes: &[u8], options: ReadOptions) -> ReadResult {
    let mut kept = Err(ReadError::no_board(None));
    let mut board_count = 0;
    read_each(bytes, options, &mut |result| {
        if result.is_err() {
            kept = result;
            return ControlFlow::Break(());
        }
        if board_count == 0 {
            kept = result;
        }
        board_count += 1;
        ControlFlow::Continue(())
    });
    let mut reading = kept?;
    if board_count > 1 {
        reading.notes.push(format!("this is the first of {board_count} boards").into());
    }
    Ok(reading)
}
