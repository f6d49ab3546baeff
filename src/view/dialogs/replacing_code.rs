//! The two questions that are asked before code is lost.

use crate::app::{Action, App, FileAction, FileChange, KeepingStatus, StudentFile};
use crate::view::blocks::{button_row, prose};
use crate::view::layout::{Block, column};
use crate::view::panel::writing::download_control;
use crate::view::text::paragraph;
use crate::view::theme::{BODY, GAP};
use crate::view::widgets::{Control, control};

const WIDTH: f32 = 540.0;

pub(super) fn unsaved_edits(app: &App) -> Block<'static> {
    let (change, go_on) = match &app.files.pending_change {
        Some(FileChange::Open(_, code)) => (format!("Opening {}", code.name()), "Replace it"),
        Some(FileChange::StartNew(_)) => ("Starting a new file".into(), "Replace it"),
        Some(FileChange::Close) | None => ("Closing the file".into(), "Close it"),
    };
    let discard = control("Discard edits", Action::File(FileAction::DiscardEdits));
    if !app.own_file().is_some_and(StudentFile::has_unsaved_edits) {
        let words = format!(
            "Check that you have {} as a file. {change} makes this browser forget it.",
            file_name(app)
        );
        let go_on = discard.labelled("I have it, so go on").primary(true);
        return question(words, [download_control().labelled("Download it"), go_on]);
    }
    let words = format!(
        "{} has edits that you have not downloaded. {change} makes this browser forget those edits.",
        file_name(app)
    );
    let discard = discard.labelled(format!("{go_on}, and lose my edits"));
    question(words, [download_control().labelled("Download it first").primary(true), discard])
}

pub(super) fn other_tab(app: &App) -> Block<'static> {
    let name = file_name(app);
    let keep = control("Keep this tab’s", Action::File(FileAction::KeepThisTab));
    let take = control("Use the other tab’s", Action::File(FileAction::UseOtherTab));
    if app.code_keeper.status == KeepingStatus::Conflict(None) {
        let words = format!(
            "The browser no longer keeps {name}: another tab has closed it, or the storage was \
             cleared. This tab still has edits that you have not downloaded."
        );
        let close = take.labelled("Close it here too");
        return question(words, [download_control(), keep.labelled("Keep it again"), close]);
    }
    let words = format!(
        "You have changed {name} here, and another tab has other code. The browser keeps only one \
         of the two, and both tabs will then show that. “Download” saves this tab’s code as a file."
    );
    question(words, [download_control(), keep, take])
}

fn file_name(app: &App) -> String {
    app.own_file().map(|file| file.latest_code().name()).unwrap_or_default()
}

fn question(words: String, answers: impl IntoIterator<Item = Control>) -> Block<'static> {
    column(GAP, [prose(vec![paragraph(words, BODY)], 4), button_row(answers)]).with_width(WIDTH)
}
