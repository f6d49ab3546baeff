//! The dialogs that choose a lesson, and that add a stop to the user's own.

use super::blocks::{button_row, caption, label, prose};
use super::layout::{Block, column, row, space};
use super::text::paragraph;
use super::theme::*;
use super::widgets::control;
use crate::app::{
    Action, App, Dialog, FileAction, LessonAction, LessonSource, MAX_CAPTION, SHIPPED, Transfer,
};
use crate::text::counted;

const WIDTH: f32 = 560.0;

pub(super) fn choice(app: &App) -> Block<'static> {
    let begin = |name: &str, source| control(name, Action::Lesson(LessonAction::Begin(source)));
    let save = |name: &str, source| control(name, Action::Transfer(Transfer::SaveLesson(source)));
    let shipped = SHIPPED.iter().enumerate().map(|(index, lesson)| {
        let title = lesson.title;
        let source = LessonSource::Shipped(index);
        let copy = save(&format!("Save {title}"), source).labelled("Save a copy");
        row(BUTTON_GAP, [begin(title, source).selected(true).button().growing(), copy.button()])
    });
    let stops = app.lesson_editor.lesson().stops.len();
    let own = [
        begin("Give my lesson", LessonSource::Own).labelled("Give it"),
        save("Save my lesson", LessonSource::Own).labelled("Save it"),
        control("Remove last stop", Action::Lesson(LessonAction::RemoveStop))
            .enabled(app.lesson_editor.last_own_stop().is_some()),
    ];
    let how = "Set a scene up, and add it as a stop. A saved lesson is a text file, which you can edit and open again.";
    let rows = [
        column(BUTTON_GAP, shipped),
        control("Open a lesson", Action::File(FileAction::Choose))
            .labelled("Open a lesson from a file")
            .button(),
        space().with_height(GAP),
        caption(format!("YOUR OWN LESSON · {}", counted(stops, "stop").to_uppercase()))
            .with_height(20.0),
        prose(vec![paragraph(how, NOTE)], 2),
        button_row([
            control("Add as a stop", Action::Open(Dialog::Caption)),
            control("Put it back", Action::Lesson(LessonAction::RestoreStop))
                .enabled(app.lesson_editor.can_restore()),
        ]),
        button_row(own.map(|control| control.enabled(stops > 0))),
    ];
    column(BUTTON_GAP, rows).with_width(WIDTH)
}

pub(super) fn new_stop(app: &App) -> Block<'static> {
    let typed = match app.lesson_editor.caption() {
        "" => paragraph(
            "Type the sentence to show under the board.",
            LARGE.coloured(TextColour::Muted),
        ),
        typed => paragraph(format!("{typed}|"), LARGE),
    };
    let entry =
        prose(vec![typed], 0).with_height(84.0).with_backdrop([MARGIN, GAP], |canvas, rect| {
            canvas.outline(rect, RADIUS, 2.0, canvas.theme.accent)
        });
    let add = |name, is_challenge| {
        let action = Action::Lesson(if is_challenge {
            LessonAction::AddChallenge
        } else {
            LessonAction::AddStop
        });
        control(name, action).enabled(app.check(action).is_ok()).selected(!is_challenge)
    };
    let hint =
        format!("Up to {MAX_CAPTION} characters. A challenge locks the pieces on the board.");
    column(
        GAP,
        [
            entry,
            label(hint, NOTE),
            button_row([add("Add as a challenge", true), add("Add", false)]),
        ],
    )
    .with_width(WIDTH)
}
