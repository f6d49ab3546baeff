//! The entry points of the reader.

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
    match normalize(bytes) {
        Ok(text) => scan(&text, options, on_result),
        Err(error) => {
            let _ = on_result(Err(error));
        }
    }
}

/// Reads the first board of a text, with a note if it has more. A damaged board anywhere in the
/// text is an error.
pub(crate) fn read_first(bytes: &[u8], options: ReadOptions) -> ReadResult {
    let mut kept = Err(ReadError::no_board());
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
