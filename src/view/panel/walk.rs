//! The cards of the random walk: its graph, and the buttons that play many games.

use super::panes::{pane, tabs};
use crate::app::{Action, Dialog, PaneKind, Scene, WalkGraph, Watch, WatchAction};
use crate::rules::Goal;
use crate::search::SeriesEnd;
use crate::search::walk::{Walk, has_published_row};
use crate::search::watch::removal::Game;
use crate::text::{abbreviated, counted, grouped};
use crate::view::Align;
use crate::view::blocks::{aligned_label, button_row, card, label, prose};
use crate::view::layout::{Block, Region, column, row, space};
use crate::view::text::paragraph;
use crate::view::theme::*;
use crate::view::walk_chart::WalkChart;
use crate::view::widgets::control;

pub(super) fn panes<'a>(scene: &'a Scene, watch: &'a Watch) -> Vec<Block<'a>> {
    let series = |name: &str, label: String, playback, aim: Option<SeriesEnd>| {
        let is_playing =
            watch.graph().zip(aim).is_some_and(|(games, aim)| games.is_playing_like(aim));
        let button =
            control(name, Action::Watch(playback)).enabled(aim.is_some()).selected(is_playing);
        button.labelled(if is_playing { "Stop".into() } else { label })
    };
    let games = scene.watch.settings.games;
    let label = if games < 100_000 {
        counted(games, "game")
    } else {
        format!("{} games", abbreviated(games))
    };
    let mut controls = vec![
        control("New game", Action::Watch(WatchAction::NewGame)),
        series("Play games", label, WatchAction::PlayGames, Some(SeriesEnd::Games(games))),
    ];
    controls.extend(Goal::ALL.map(|goal| {
        let (name, aim) = (format!("Until {}", goal.name()), watch.series_end_for(goal));
        let label = if let Some(SeriesEnd::Until { pieces, .. }) = aim {
            format!("Until {pieces}")
        } else {
            name.clone()
        };
        series(&name, label, WatchAction::PlayUntil(goal), aim)
    }));
    let chosen = scene.watch.chosen_pane(PaneKind::tabs_for(scene.puzzle()));
    let options = control("Options", Action::Open(Dialog::WalkOptions)).labelled("Rules and seed");
    let clear = control("Clear games", Action::Watch(WatchAction::ClearGames)).labelled("Clear");
    let clear = watch.graph().map(|_| clear.button());
    let top = [
        Some(tabs(PaneKind::tabs_for(scene.puzzle()), chosen)),
        Some(space().growing()),
        clear,
        Some(options.button()),
    ];
    let pane = pane(scene, chosen).with_height(0.0).growing();
    let pane = card([row(BUTTON_GAP, top).with_height(ROW_HEIGHT), space().with_height(GAP), pane]);
    vec![pane.with_region(Region::Notice).growing(), button_row(controls)]
}

pub(super) fn graph<'a>(scene: &Scene, watch: &'a Watch, game: &Game) -> Block<'a> {
    let noun = scene.puzzle().noun();
    let shows_published_row = scene.watch.settings.shows_published_row
        && has_published_row(game.walk.problem, game.walk.n);
    let current = game.is_over().then(|| game.board.count());
    let chart = Block::new(
        [if shows_published_row { 600.0 } else { 450.0 }, 200.0],
        move |canvas, rect| {
            let no_games = Default::default();
            let tally = watch.graph().map_or(&no_games, |games| &games.tally);
            WalkChart { tally, shows_published_row, current }.draw(canvas, rect);
        },
    );
    let axis = aligned_label(
        format!("Games, by the number of {noun}s left"),
        NOTE.sized(16.0),
        Align::Centre,
    );
    let chart = column(0.0, [chart.growing(), axis.with_height(20.0)]).growing();
    match watch.graph() {
        Some(games) => {
            let (summary, colour) = summary(games, game.walk);
            let news = record(games).map(|news| {
                label(news, STRONG.coloured(TextColour::Success)).with_height(LINE_HEIGHT)
            });
            column(
                0.0,
                [
                    Some(label(summary, STRONG.coloured(colour)).with_height(LINE_HEIGHT)),
                    news,
                    Some(chart),
                ],
            )
        }
        None if shows_published_row => chart,
        None => {
            let text = format!(
                "Play many games, and this graph counts the {noun}s that each leaves. A click on a bar then replays one of its games."
            );
            prose(vec![paragraph(text, NOTE)], 3).with_width(450.0)
        }
    }
}

fn summary(games: &WalkGraph, walk: Walk) -> (String, TextColour) {
    let (played, seconds) = (games.games_in_latest_series(), games.elapsed.as_secs_f64());
    let all = counted(games.tally.games(), "game");
    let time = if seconds < 1.0 {
        format!("{:.1} ms", seconds * 1000.0)
    } else {
        format!("{seconds:.1} s")
    };
    let earlier = games.tally.games() - played;
    let series = counted(played, if earlier > 0 { "more game" } else { "game" });
    match games.series_end {
        SeriesEnd::Games(total) if games.is_playing() => (
            format!("{} of {}", grouped(earlier + played), counted(earlier + total, "game")),
            TextColour::Normal,
        ),
        SeriesEnd::Games(_) => (all, TextColour::Normal),
        SeriesEnd::Until { pieces, goal } if games.tally.goal_game.is_some() => {
            let pieces = counted(pieces, walk.problem.puzzle.noun());
            let or_more = if goal == Goal::Most { " or more" } else { "" };
            (format!("Reached {pieces}{or_more} after {series}, in {time}"), TextColour::Success)
        }
        SeriesEnd::Until { pieces, .. } => {
            (format!("No {pieces} yet in {series}, {time}"), TextColour::Normal)
        }
    }
}

fn record(graph: &WalkGraph) -> Option<String> {
    let game = graph.record_game()?;
    Some(format!(
        "Game {} left {}, which beats the record of {}.",
        grouped(game.number + 1),
        game.pieces,
        game.classic_record
    ))
}
