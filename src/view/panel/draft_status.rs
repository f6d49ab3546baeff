//! The calm words for a function that is not finished yet.

use super::status::Status;
use crate::app::App;
use crate::student::Call;
use crate::view::theme::TextColour;

/// Returns `None` unless the file is a draft that cannot give an answer yet.
pub(super) fn of(app: &App, call: &Call) -> Option<Status> {
    if app.draft()?.code.main_source().trim_ascii().is_empty() {
        let advice = "Begin it with the line “def check_board(board):”.";
        return Some(Status::new("The file is empty", TextColour::Normal, advice));
    }
    if app.is_unwritten() {
        let advice =
            "Make it return True when no two queens attack each other, and otherwise False.";
        return Some(Status::new("Write check_board", TextColour::Normal, advice));
    }
    if call.syntax_error.is_empty() {
        return None;
    }
    let headline = format!("Python cannot read {} yet", call.chain.last()?.label);
    Some(Status::new(headline, TextColour::Normal, &call.syntax_error))
}
