//! The row of buttons along the top of a slide.

use crate::app::{Action, App, LessonAction, LessonSession, PlayAction, Switch};
use crate::view::bars::top_bar;
use crate::view::controls::{checked_control, undo_control};
use crate::view::layout::{Block, row, space};
use crate::view::theme::MARGIN;
use crate::view::transport::Transport;
use crate::view::widgets::{Control, control};

const MIN_BUTTON_WIDTH: f32 = 68.0;

pub(super) fn toolbar(app: &App, transport: Option<&Transport>) -> Block<'static> {
    let mut groups = Vec::new();
    if let Some(lesson) = &app.lesson {
        groups.push(group(stop_controls(lesson)));
    }
    groups.push(group(scene_controls(app, transport)));
    groups.push(space().growing());
    groups.push(group(window_controls(app)));
    top_bar(row(MARGIN, groups), MARGIN)
}

pub(in crate::view) fn stop_controls(lesson: &LessonSession) -> [Control; 2] {
    let number = lesson.stop_number();
    let previous = control("Previous stop", Action::Lesson(LessonAction::Previous));
    let next = control("Next stop", Action::Lesson(LessonAction::Next));
    [
        previous.labelled("Previous").enabled(number > 1),
        next.labelled("Next").enabled(number < lesson.stop_count()).primary(true),
    ]
}

/// Returns the controls of the playback, or else those of Play.
pub(in crate::view) fn scene_controls(app: &App, transport: Option<&Transport>) -> [Control; 4] {
    match transport {
        Some(transport) => [
            transport.back_control(),
            transport.run_control(),
            transport.step_control(),
            checked_control(app, "Next pane", Action::NextPane),
        ],
        None => [
            undo_control(app),
            control("Restart", Action::Restart),
            checked_control(app, "Hint", Action::Play(PlayAction::Hint)),
            checked_control(app, "Solve", Action::Play(PlayAction::Solve)),
        ],
    }
}

pub(in crate::view) fn window_controls(app: &App) -> Vec<Control> {
    let other_theme = if app.appearance.is_dark { "Light" } else { "Dark" };
    let present = if app.is_presenting { "End Present" } else { "Present" };
    let mut controls = vec![
        control("Dark theme", Action::Toggle(Switch::DarkTheme))
            .labelled(other_theme)
            .described_as("Theme"),
        control("Present", Action::Present).labelled(present),
    ];
    if app.lesson.is_some() {
        controls.push(control("Leave lesson", Action::Lesson(LessonAction::Leave)));
    }
    controls
}

fn group(controls: impl IntoIterator<Item = Control>) -> Block<'static> {
    row(5.0, controls.into_iter().map(|control| control.button().with_min_width(MIN_BUTTON_WIDTH)))
}
