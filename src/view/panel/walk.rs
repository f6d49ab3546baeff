//! The cards of the random walk: its graph, and the buttons that play many games.

use crate::app::{Action, Dialog, Games, Playback, Scene, Watch};
use crate::rules::Goal;
use crate::rules::words::{abbreviated, counted, grouped};
use crate::search::Aim;
use crate::search::walk::{Walk, has_published_row};
use crate::search::watch::removal::Game;
use crate::view::Align;
use crate::view::blocks::{aligned, buttons, caption, card, label, prose};
use crate::view::chart::Chart;
use crate::view::layout::{Block, row};
use crate::view::theme::*;
use crate::view::widgets::{Control, control};

pub(super) fn options() -> Control {
    control("Options", Action::Open(Dialog::WalkOptions)).labelled("Rules and seed")
}

pub(super) fn panes<'a>(scene: &Scene, watch: &'a Watch, game: &Game) -> Vec<Block<'a>> {
    let series = |name: &str, label: String, playback, aim: Option<Aim>| {
        let is_playing = watch
            .games
            .as_ref()
            .zip(aim)
            .is_some_and(|(games, aim)| games.is_playing() && games.aim.is_like(aim));
        let button =
            control(name, Action::Playback(playback)).enabled(aim.is_some()).on(is_playing);
        button.labelled(if is_playing { "Stop".into() } else { label })
    };
    let games = scene.settings.games;
    let label = if games < 100_000 {
        counted(games, "game")
    } else {
        format!("{} games", abbreviated(games))
    };
    let mut controls = vec![
        control("New game", Action::Playback(Playback::NewGame)),
        series("Play games", label, Playback::PlayGames, Some(Aim::Games(games))),
    ];
    controls.extend(Goal::ALL.map(|goal| {
        let (name, aim) = (format!("Until {}", goal.name()), watch.aim_for(goal));
        let label = if let Some(Aim::Until { pieces, .. }) = aim {
            format!("Until {pieces}")
        } else {
            name.clone()
        };
        series(&name, label, Playback::PlayUntil(goal), aim)
    }));
    vec![graph(scene, watch, game).high(190.0).growing(), buttons(controls)]
}

fn graph<'a>(scene: &Scene, watch: &'a Watch, game: &Game) -> Block<'a> {
    let noun = scene.puzzle().noun();
    let title = caption(format!("{noun}s left").to_uppercase()).high(LINE);
    let shows_published_row =
        scene.settings.shows_published_row && has_published_row(game.walk.problem, game.walk.n);
    let current = game.is_over().then(|| game.board.count());
    let chart = Block::new([0.0; 2], move |canvas, rect| {
        let no_games = Default::default();
        let tally = watch.games.as_ref().map_or(&no_games, |games| &games.tally);
        Chart { tally, shows_published_row, current }.draw(canvas, rect);
    });
    match &watch.games {
        Some(games) => {
            let tip = aligned("Click a bar to replay a game", NOTE.sized(16.0), Align::Right);
            let clear =
                control("Clear games", Action::Playback(Playback::ClearGames)).labelled("Clear");
            let (summary, colour) = summary(games, game.walk);
            let news =
                record(games, game.walk).map(|news| label(news, STRONG.tinted(GREEN)).high(LINE));
            card([
                Some(row(GAP, [title, tip.spanning(1.0), clear.button()]).high(ROW)),
                Some(label(summary, STRONG.tinted(colour)).high(LINE)),
                news,
                Some(chart.growing()),
            ])
        }
        None if shows_published_row => card([title, chart.growing()]),
        None => {
            let text = format!(
                "Run plays one game on the board. The buttons below play many, and this graph counts the {noun}s that each leaves."
            );
            card([title, prose(vec![(text, NOTE)], 3).padded(0.0, 6.0)])
        }
    }
}

fn summary(games: &Games, walk: Walk) -> (String, Colour) {
    let (played, seconds) = (games.in_latest_series(), games.elapsed.as_secs_f64());
    let all = counted(games.tally.games(), "game");
    let time = if seconds < 1.0 {
        format!("{:.1} ms", seconds * 1000.0)
    } else {
        format!("{seconds:.1} s")
    };
    let earlier = games.tally.games() - played;
    let series = counted(played, if earlier > 0 { "more game" } else { "game" });
    match games.aim {
        Aim::Games(total) if games.is_playing() => {
            (format!("{} of {}", grouped(earlier + played), counted(earlier + total, "game")), INK)
        }
        Aim::Games(_) => (all, INK),
        Aim::Until { pieces, goal } if games.tally.goal_game.is_some() => {
            let pieces = counted(pieces, walk.problem.puzzle.noun());
            let or_more = if goal == Goal::Most { " or more" } else { "" };
            (format!("Reached {pieces}{or_more} after {series}, in {time}"), GREEN)
        }
        Aim::Until { pieces, .. } => (format!("No {pieces} yet in {series}, {time}"), INK),
    }
}

fn record(games: &Games, walk: Walk) -> Option<String> {
    let (pieces, game, classic) = games.record(walk)?;
    Some(format!("Game {} left {pieces}, which beats the record of {classic}.", grouped(game + 1)))
}
