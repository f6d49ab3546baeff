//! The dialog that warns about the hand-in's zip before it is saved.

use crate::app::{Action, App, FileAction, StudentFileAction, Transfer, ZipWarning};
use crate::view::blocks::{progress_bar, prose};
use crate::view::layout::{Block, column, row, space};
use crate::view::text::paragraph;
use crate::view::theme::{BODY, GAP, MARGIN};
use crate::view::widgets::control;

const WIDTH: f32 = 480.0;

pub(super) fn body(app: &App) -> Block<'static> {
    let Some(warning) = app.zip_warning() else { return space() };
    let words = prose(vec![paragraph(warning.in_words(), BODY)], 4);
    let save = control("Save zip", Action::Transfer(Transfer::SaveZip)).labelled("Save it anyway");
    let choices =
        [remedy(app, &warning).with_width_share(1.0), save.button().with_width_share(1.0)];
    column(GAP, [words, row(MARGIN, choices)]).with_width(WIDTH)
}

fn remedy(app: &App, warning: &ZipWarning) -> Block<'static> {
    match warning {
        ZipWarning::NoCode | ZipWarning::FileGone => {
            control("Open your Python file", Action::File(FileAction::Choose)).button()
        }
        ZipWarning::Untested => {
            control("Test my checker", Action::StudentFile(StudentFileAction::Test)).button()
        }
        ZipWarning::Testing(done) => progress_bar(*done),
        ZipWarning::Failed(_) if app.check(Action::ShowCounterexample).is_ok() => {
            control("Show the board", Action::ShowCounterexample).button()
        }
        ZipWarning::Failed(_) => space(),
    }
}
