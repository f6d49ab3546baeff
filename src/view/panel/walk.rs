//! The cards of the random walk: its panes, and the buttons that play many games.

use super::panes::TabbedPane;
use crate::app::{Action, App, Dialog, Watch, WatchAction};
use crate::rules::Goal;
use crate::search::SeriesEnd;
use crate::search::walk::Walk;
use crate::text::{abbreviated, counted, grouped};
use crate::view::blocks::{button_row, card, prose};
use crate::view::layout::{Block, row, space};
use crate::view::text::paragraph;
use crate::view::theme::{BUTTON_GAP, GAP, NOTE, ROW_HEIGHT};
use crate::view::widgets::{Control, control};

/// A button has no room for all the digits of so many games.
const MIN_ABBREVIATED_GAMES: u64 = 100_000;

pub(in crate::view) fn cards<'a>(app: &'a App, watch: &'a Watch) -> [Block<'a>; 2] {
    let buttons = button_row([
        control("New game", Action::Watch(WatchAction::NewGame)),
        play_games_control(watch),
        play_until_control(watch, Goal::Fewest),
        play_until_control(watch, Goal::Most),
    ]);
    [pane_card(app, watch).growing(), buttons]
}

pub(super) fn rule_and_seed(walk: Walk) -> Block<'static> {
    let text = format!("{}. The seed is {}.", walk.problem.cover.in_words(), grouped(walk.seed));
    prose(vec![paragraph(text, NOTE)], 2).fixed()
}

fn pane_card<'a>(app: &'a App, watch: &'a Watch) -> Block<'a> {
    let tabbed = TabbedPane::new(app, watch);
    let mut top = vec![tabbed.tabs, space().growing()];
    if watch.graph().is_some() {
        let clear = control("Clear games", Action::Watch(WatchAction::ClearGames));
        top.push(clear.labelled("Clear").described_as("Clears the graph").button());
    }
    let options = control("Options", Action::Open(Dialog::WalkOptions));
    top.push(options.labelled("Rules and seed").button());
    card([row(BUTTON_GAP, top).with_height(ROW_HEIGHT), space().with_height(GAP), tabbed.pane])
}

fn play_games_control(watch: &Watch) -> Control {
    let games = watch.settings.games;
    let label = if games < MIN_ABBREVIATED_GAMES {
        counted(games, "game")
    } else {
        format!("{} games", abbreviated(games))
    };
    let play = control("Play games", Action::Watch(WatchAction::PlayGames)).labelled(label);
    stop_while_playing(play, watch, SeriesEnd::Games(games))
}

fn play_until_control(watch: &Watch, goal: Goal) -> Control {
    let name = format!("Until {}", goal.name());
    let play = control(name, Action::Watch(WatchAction::PlayUntil(goal)));
    match watch.series_end_for(goal) {
        Some(series_end @ SeriesEnd::Until { pieces, .. }) => {
            stop_while_playing(play.labelled(format!("Until {pieces}")), watch, series_end)
        }
        Some(SeriesEnd::Games(_)) | None => play.enabled(false),
    }
}

/// Turns the control that starts a series into Stop, for as long as that series is being played.
fn stop_while_playing(play: Control, watch: &Watch, series_end: SeriesEnd) -> Control {
    if watch.graph().is_some_and(|graph| graph.is_playing_like(series_end)) {
        play.labelled("Stop").primary(true)
    } else {
        play
    }
}
