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
        groups.push(stop_buttons(lesson));
    }
    groups.push(match transport {
        Some(transport) => playback_buttons(app, transport),
        None => move_buttons(app),
    });
    groups.push(space().growing());
    groups.push(window_buttons(app));
    top_bar(row(MARGIN, groups))
}

fn stop_buttons(lesson: &LessonSession) -> Block<'static> {
    let number = lesson.stop_number();
    let previous = control("Previous stop", Action::Lesson(LessonAction::Previous));
    let next = control("Next stop", Action::Lesson(LessonAction::Next));
    group([
        previous.labelled("Previous").enabled(number > 1),
        next.labelled("Next").enabled(number < lesson.stop_count()).selected(true),
    ])
}

fn playback_buttons(app: &App, transport: &Transport) -> Block<'static> {
    group([
        transport.back_control(),
        transport.run_control(),
        transport.step_control(),
        checked_control(app, "Next pane", Action::NextPane),
    ])
}

fn move_buttons(app: &App) -> Block<'static> {
    group([
        undo_control(app),
        control("Restart", Action::Restart),
        checked_control(app, "Hint", Action::Play(PlayAction::Hint)),
        checked_control(app, "Solve", Action::Play(PlayAction::Solve)),
    ])
}

fn window_buttons(app: &App) -> Block<'static> {
    let other_theme = if app.appearance.is_dark { "Light" } else { "Dark" };
    let present = if app.is_presenting { "End Present" } else { "Present" };
    let mut controls = vec![
        control("Dark theme", Action::Toggle(Switch::DarkTheme)).labelled(other_theme),
        control("Present", Action::Present).labelled(present),
    ];
    if app.lesson.is_some() {
        controls.push(control("Leave lesson", Action::Lesson(LessonAction::Leave)));
    }
    group(controls)
}

fn group(controls: impl IntoIterator<Item = Control>) -> Block<'static> {
    row(5.0, controls.into_iter().map(|control| control.button().with_min_width(MIN_BUTTON_WIDTH)))
}
