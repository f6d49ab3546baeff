//! The panes and the settings of a search for queens or diagonals.

use super::narration;
use super::panes::{pane, tabs};
use crate::app::{Action, App, NumberField, PaneKind, Playback, Scene, WatchAction};
use crate::search::watch::{Event, Method, Order, Search, Strategy, Until};
use crate::view::Align;
use crate::view::blocks::{aligned_label, button_row, card};
use crate::view::layout::{Block, Region, column, row, space};
use crate::view::theme::*;
use crate::view::widgets::control;

pub(super) fn panes<'a>(scene: &'a Scene, search: &Search) -> Vec<Block<'a>> {
    let chosen = scene.watch.chosen_pane(PaneKind::tabs_for(scene.puzzle()));
    let standing = aligned_label(narration::standing(search), NOTE.sized(16.0), Align::Right);
    let top = row(
        GAP,
        [tabs(PaneKind::tabs_for(scene.puzzle()), chosen), standing.with_width_share(1.0)],
    );
    let lower = pane(scene, chosen).with_height(0.0).growing();
    vec![
        card([pane(scene, PaneKind::Method)]),
        card([top, space().with_height(2.0), lower]).with_region(Region::Notice).growing(),
    ]
}

/// They stand under the board.
pub(super) fn settings(app: &App, search: &Search) -> Block<'static> {
    let scene = app.scene();
    let offered = |name, action| control(name, action).enabled(app.check(action).is_ok());
    let jumps = [
        ("Next rejection", Until::Rejection),
        ("Next back-up", Until::BackUp),
        ("Next solution", Until::Solution),
    ];
    let jumps = jumps.map(|(name, until)| {
        let jump = offered(name, Action::Playback(Playback::Jump(until)));
        jump.enabled(search.state.event != Event::Exhausted)
    });
    let switch =
        |name, switch, is_on| offered(name, Action::Watch(switch)).selected(is_on).checkbox();
    let strategy = match search.plan.strategy {
        Strategy::Queens(chosen) => button_row(Method::ALL.map(|method| {
            control(method.title(), Action::Watch(WatchAction::SetMethod(method)))
                .selected(method == chosen)
        })),
        Strategy::Diagonals { target, prunes, order } => row(
            GAP,
            [
                target_stepper(scene, target),
                switch("Pruning", WatchAction::TogglePruning, prunes).with_width_share(0.8),
                switch("Empty first", WatchAction::ToggleEmptyFirst, order == Order::EmptyFirst)
                    .with_width_share(1.0),
            ],
        ),
    };
    let switches = [
        switch(
            "Pause at solutions",
            WatchAction::TogglePauseAtSolutions,
            scene.watch.settings.pauses_at_solutions,
        ),
        switch("Start from Play", WatchAction::ToggleStartFromPlay, scene.watch.starts_from_play),
    ];
    let rows = [button_row(jumps), strategy].map(|row| row.with_height(SMALL_BUTTON_HEIGHT));
    column(
        4.0,
        [column(BUTTON_GAP, rows), row(GAP, switches.map(|switch| switch.with_width_share(1.0)))],
    )
}

fn target_stepper(scene: &Scene, target: usize) -> Block<'static> {
    let range = NumberField::Target.range(scene);
    let nudge = |name, label, by: i64| {
        let is_allowed = range.contains(&(target as u64).saturating_add_signed(by));
        let nudge = control(name, Action::Nudge(NumberField::Target, by));
        nudge.labelled(label).enabled(is_allowed).button().with_width(30.0)
    };
    let ask = control("Target", Action::ask_for(NumberField::Target))
        .labelled(format!("Target {target}"));
    row(
        3.0,
        [
            nudge("Lower target", "−", -1),
            ask.button().with_width(92.0),
            nudge("Raise target", "+", 1),
        ],
    )
}
