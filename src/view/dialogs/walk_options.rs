//! The dialog that sets the rules and the seed of the random walk.

use crate::app::{Action, App, NumberField, WatchAction, WatchSettings};
use crate::search::walk::StoppingRule;
use crate::view::blocks::{button_row, caption, label, radio_group};
use crate::view::controls::{checked_control, number_control};
use crate::view::layout::{Block, column};
use crate::view::panel::cover::cover_choice;
use crate::view::theme::{GAP, NOTE};
use crate::view::widgets::control;

const WIDTH: f32 = 480.0;

pub(super) fn body(app: &App) -> Block<'static> {
    let scene = app.scene();
    let rows = [
        stop_choice(scene.watch.settings),
        cover_choice(scene.shown().problem.cover),
        numbers(app).padded(0.0, GAP),
        published_row_checkbox(app),
        label("It is for queens that cover the empty squares of 8 × 8.", NOTE),
    ];
    column(0.0, rows).with_width(WIDTH)
}

fn stop_choice(settings: WatchSettings) -> Block<'static> {
    let choice = |name, stop: StoppingRule| {
        let is_after_picks = stop != StoppingRule::Minimal;
        control(name, Action::Watch(WatchAction::StopAfterPicks(is_after_picks)))
            .labelled(stop.in_words())
            .selected(settings.stops_after_picks == is_after_picks)
    };
    let choices = [
        choice("Until minimal", StoppingRule::Minimal),
        choice("After picks", StoppingRule::Picks(settings.picks)),
    ];
    column(0.0, [caption("WHEN A GAME ENDS"), radio_group("When a game ends", choices)])
}

fn numbers(app: &App) -> Block<'static> {
    let number = |field: NumberField| number_control(app, field, &format!("{}:", field.name()));
    let games_and_picks = button_row([number(NumberField::Games), number(NumberField::Picks)]);
    column(GAP, [games_and_picks, number(NumberField::Seed).button()])
}

fn published_row_checkbox(app: &App) -> Block<'static> {
    let toggle = Action::Watch(WatchAction::TogglePublishedRow);
    let is_shown = app.check(toggle).is_ok() && app.scene().watch.settings.shows_published_row;
    checked_control(app, "Published row", toggle)
        .labelled("Show the published row in the graph")
        .selected(is_shown)
        .checkbox()
}
