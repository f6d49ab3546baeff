//! The cards and the settings of a search for queens or diagonals.

use super::narration;
use super::panes::{TabbedPane, pane};
use crate::app::{Action, App, NumberField, PaneKind, Playback, Watch, WatchAction};
use crate::search::watch::{Method, Order, Search, SearchEvent, Strategy, Until};
use crate::view::blocks::{aligned_label, button_row, card};
use crate::view::controls::checked_control;
use crate::view::layout::{Block, column, row, space};
use crate::view::picture::Align;
use crate::view::theme::{BUTTON_GAP, GAP, NOTE, SMALL_BUTTON_HEIGHT};
use crate::view::widgets::{Control, control};

pub(in crate::view) fn cards<'a>(
    app: &'a App,
    watch: &'a Watch,
    search: &Search,
) -> [Block<'a>; 2] {
    let tabbed = TabbedPane::new(app, watch);
    let progress = aligned_label(narration::progress(search), NOTE.sized(16.0), Align::Right);
    let progress = progress.with_width_share(1.0).with_scrolling_minimum([280.0, 0.0]);
    let top = row(GAP, [tabbed.tabs, progress]);
    [
        card([pane(app, watch, PaneKind::Method)]),
        card([top, space().with_height(2.0), tabbed.pane]).growing(),
    ]
}

/// Returns the jumps and the settings, which stand under the board.
pub(super) fn settings(app: &App, watch: &Watch, search: &Search) -> Block<'static> {
    let jumps = jumps(app, search).with_height(SMALL_BUTTON_HEIGHT);
    let strategy = strategy_row(app, search.plan.strategy).with_height(SMALL_BUTTON_HEIGHT);
    let pause = switch(app, "Pause at solutions", WatchAction::TogglePauseAtSolutions)
        .selected(watch.settings.pauses_at_solutions);
    let start = switch(app, "Start from Play", WatchAction::ToggleStartFromPlay)
        .selected(watch.starts_from_play);
    let switches =
        row(GAP, [pause.checkbox().with_width_share(1.0), start.checkbox().with_width_share(1.0)]);
    column(4.0, [column(BUTTON_GAP, [jumps, strategy]), switches])
}

fn switch(app: &App, name: &str, toggle: WatchAction) -> Control {
    checked_control(app, name, Action::Watch(toggle))
}

fn jumps(app: &App, search: &Search) -> Block<'static> {
    let has_steps_left = search.state.event != SearchEvent::Exhausted;
    let jump = |name, until| {
        checked_control(app, name, Action::Playback(Playback::Jump(until))).enabled(has_steps_left)
    };
    button_row([
        jump("Next rejection", Until::Rejection),
        jump("Next back-up", Until::BackUp),
        jump("Next solution", Until::Solution),
    ])
}

fn strategy_row(app: &App, strategy: Strategy) -> Block<'static> {
    match strategy {
        Strategy::Queens(chosen) => button_row(Method::ALL.map(|method| {
            control(method.title(), Action::Watch(WatchAction::SetMethod(method)))
                .selected(method == chosen)
        })),
        Strategy::Diagonals { target, prunes, order } => {
            let pruning = switch(app, "Pruning", WatchAction::TogglePruning).selected(prunes);
            let empty_first = switch(app, "Empty first", WatchAction::ToggleEmptyFirst)
                .selected(order == Order::EmptyFirst);
            let parts = [
                target_spin_box(app, target),
                pruning.checkbox().with_width_share(0.8),
                empty_first.checkbox().with_width_share(1.0),
            ];
            row(GAP, parts)
        }
    }
}

fn target_spin_box(app: &App, target: usize) -> Block<'static> {
    let range = NumberField::Target.range(&app.workspace);
    let nudge = |name, label, by: i64| {
        let is_allowed = range.contains(&(target as u64).saturating_add_signed(by));
        let nudge = control(name, Action::Nudge(NumberField::Target, by));
        nudge.with_symbol(label).enabled(is_allowed).button().with_width(30.0)
    };
    let value = control("Target", Action::ask_for(NumberField::Target))
        .labelled(format!("Target {target}"))
        .button()
        .with_width(92.0);
    row(3.0, [nudge("Lower target", "−", -1), value, nudge("Raise target", "+", 1)])
}
