//! The dialogs that choose a lesson, and that add a stop to the user's own.

use super::text_box::TextField;
use crate::app::{
    Action, App, Dialog, FileAction, LessonAction, LessonSource, MAX_CAPTION, SHIPPED, Transfer,
};
use crate::text::counted;
use crate::view::blocks::{button_row, caption, label, prose};
use crate::view::controls::checked_control;
use crate::view::layout::{Block, column, row, space};
use crate::view::text::paragraph;
use crate::view::theme::{BUTTON_GAP, GAP, NOTE};
use crate::view::widgets::{Control, control};

const WIDTH: f32 = 560.0;
const HOW_TO_MAKE_ONE: &str = "Set a scene up, and add it as a stop. \
    A saved lesson is a text file, which you can edit and open again.";

pub(super) fn choice_body(app: &App) -> Block<'static> {
    let mut rows = Vec::new();
    for (index, lesson) in SHIPPED.iter().enumerate() {
        rows.push(shipped_row(app, lesson.title, LessonSource::Shipped(index)));
    }
    let open = control("Open a lesson", Action::File(FileAction::Choose));
    rows.push(open.labelled("Open a lesson from a file").button());
    rows.push(space().with_height(GAP));
    rows.push(own_lesson(app));
    column(BUTTON_GAP, rows).with_width(WIDTH)
}

fn shipped_row(app: &App, title: &str, source: LessonSource) -> Block<'static> {
    let begin = lesson_control(app, title, LessonAction::Begin(source)).primary(true);
    let save = save_control(app, &format!("Save {title}"), source)
        .labelled("Save a copy")
        .described_as(title);
    row(BUTTON_GAP, [begin.button().growing(), save.button()])
}

/// Every button is there from the start, and the words have a fixed height, so nothing moves as
/// stops come and go.
fn own_lesson(app: &App) -> Block<'static> {
    let stops = counted(app.lesson_editor.lesson().stops.len(), "stop");
    let give = lesson_control(app, "Give my lesson", LessonAction::Begin(LessonSource::Own));
    let rows = [
        caption(format!("YOUR OWN LESSON · {}", stops.to_uppercase())).with_height(20.0),
        prose(vec![paragraph(HOW_TO_MAKE_ONE, NOTE)], 2),
        button_row([
            control("Add as a stop", Action::Open(Dialog::Caption)),
            give.labelled("Give it"),
            save_control(app, "Save my lesson", LessonSource::Own).labelled("Save it"),
        ]),
        button_row([
            lesson_control(app, "Remove last stop", LessonAction::RemoveStop),
            lesson_control(app, "Put it back", LessonAction::RestoreStop),
        ]),
        prose(vec![paragraph(describe_removal(app), NOTE)], 2),
    ];
    column(BUTTON_GAP, rows)
}

/// Says which stop "Remove last stop" would remove.
fn describe_removal(app: &App) -> String {
    let editor = &app.lesson_editor;
    let Some(index) = editor.last_own_stop() else {
        return "There is no stop to remove.".into();
    };
    let number = index + 1;
    let words = match editor.lesson().stops[index].caption.as_str() {
        "" => format!("Stop {number} would be removed. It has no caption."),
        caption => format!("Stop {number} would be removed: “{caption}”"),
    };
    if number < editor.lesson().stops.len() {
        format!("The later stops are another window’s. {words}")
    } else {
        words
    }
}

pub(super) fn caption_body(app: &App) -> Block<'static> {
    let hint =
        format!("Up to {MAX_CAPTION} characters. A challenge locks the pieces on the board.");
    let buttons = button_row([
        lesson_control(app, "Add as a challenge", LessonAction::AddChallenge),
        lesson_control(app, "Add", LessonAction::AddStop).primary(true),
    ]);
    let text_field = TextField {
        name: "Caption".into(),
        is_for_a_number: false,
        typed: app.lesson_editor.caption().into(),
        placeholder: "Type the sentence to show under the board.".into(),
    };
    column(GAP, [text_field.block(), label(hint, NOTE), buttons]).with_width(WIDTH)
}

fn lesson_control(app: &App, name: &str, action: LessonAction) -> Control {
    checked_control(app, name, Action::Lesson(action))
}

fn save_control(app: &App, name: &str, source: LessonSource) -> Control {
    checked_control(app, name, Action::Transfer(Transfer::SaveLesson(source)))
}
