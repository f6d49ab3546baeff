//! The pane that graphs the games of a random walk, under a summary of them.

use std::sync::LazyLock;
use std::time::Duration;

use crate::app::{App, WalkGraph, Watch};
use crate::rules::Goal;
use crate::search::SeriesEnd;
use crate::search::walk::{Histogram, has_published_row};
use crate::search::watch::removal::RemovalGame;
use crate::text::{counted, grouped};
use crate::view::blocks::{aligned_label, label, prose};
use crate::view::layout::{Block, Needs, column};
use crate::view::picture::Align;
use crate::view::text::paragraph;
use crate::view::theme::{LINE_HEIGHT, NOTE, STRONG, TextColour};
use crate::view::walk_chart::WalkChart;

const WIDTH: f32 = 450.0;
const WIDTH_WITH_PUBLISHED_ROW: f32 = 600.0;

static NO_GAMES: LazyLock<Histogram> = LazyLock::new(Histogram::default);

pub(super) fn pane<'a>(app: &App, watch: &'a Watch, game: &RemovalGame) -> Block<'a> {
    let noun = game.walk.problem.puzzle.noun();
    let Some(graph) = watch.graph() else {
        return if shows_published_row(watch, game) {
            chart(watch, game)
        } else {
            invitation(noun, app.device.click_verb())
        };
    };
    let (text, colour) = summary(graph, noun);
    let mut rows = vec![summary_line(text, colour)];
    // A lesson brings the record up in its own time, at a stop whose goal is the most pieces.
    let may_announce_record = app.lesson.is_none() || game.walk.problem.goal == Goal::Most;
    if may_announce_record && let Some(record) = graph.record_breaking_game() {
        let news = format!(
            "Game {} left {}, which beats the record of {}.",
            grouped(record.number + 1),
            record.pieces,
            record.classic_record
        );
        rows.push(summary_line(news, TextColour::Success));
    }
    rows.push(chart(watch, game));
    column(0.0, rows)
}

fn shows_published_row(watch: &Watch, game: &RemovalGame) -> bool {
    watch.settings.shows_published_row && has_published_row(game.walk.problem, game.walk.n)
}

/// Returns the words that stand in for the graph until there are games to count.
fn invitation(noun: &str, click: &str) -> Block<'static> {
    let text = format!(
        "Play many games, and this graph counts the {noun}s that each leaves. \
         A {click} on a bar then replays one of its games."
    );
    prose(vec![paragraph(text, NOTE)], 3).with_width(WIDTH)
}

fn chart<'a>(watch: &'a Watch, game: &RemovalGame) -> Block<'a> {
    let walk = game.walk;
    let shows_published_row = shows_published_row(watch, game);
    let current = game.is_over().then(|| game.board.piece_count());
    let width = if shows_published_row { WIDTH_WITH_PUBLISHED_ROW } else { WIDTH };
    let histogram = watch.graph().map_or(&*NO_GAMES, |graph| &graph.histogram);
    let chart = WalkChart { histogram, stop: walk.stop, shows_published_row, current };
    let needs = Needs::new(width, move |width| chart.scrolling_height(width));
    let bars =
        Block::with_needs([width, 200.0], needs, move |canvas, rect| chart.draw(canvas, rect));
    let axis = format!("Games, by the number of {}s left", walk.problem.puzzle.noun());
    let axis = aligned_label(axis, NOTE.sized(16.0), Align::Centre);
    column(0.0, [bars.growing(), axis.with_height(20.0)]).growing()
}

/// Says how many games have been played, or how the series that plays for a goal is doing.
pub(in crate::view) fn summary(graph: &WalkGraph, noun: &str) -> (String, TextColour) {
    let all = graph.histogram.games();
    let latest = graph.games_in_latest_series();
    let earlier = all - latest;
    let series = counted(latest, if earlier > 0 { "more game" } else { "game" });
    let time = describe_time(graph.elapsed);
    match graph.series_end {
        SeriesEnd::Games(wanted) if graph.is_playing() => {
            let progress = format!("{} of {}", grouped(all), counted(earlier + wanted, "game"));
            (progress, TextColour::Normal)
        }
        SeriesEnd::Games(_) => (counted(all, "game"), TextColour::Normal),
        SeriesEnd::Until { pieces, goal } if graph.histogram.goal_game.is_some() => {
            let reached = match goal {
                Goal::Fewest => counted(pieces, noun),
                Goal::Most => format!("{} or more", counted(pieces, noun)),
            };
            let news = format!("Reached {reached} after {series}, in {time}");
            (news, TextColour::Success)
        }
        SeriesEnd::Until { pieces, .. } => {
            (format!("No {pieces} yet in {series}, {time}"), TextColour::Normal)
        }
    }
}

fn summary_line(text: String, colour: TextColour) -> Block<'static> {
    label(text, STRONG.coloured(colour)).with_height(LINE_HEIGHT)
}

fn describe_time(elapsed: Duration) -> String {
    let seconds = elapsed.as_secs_f64();
    if seconds < 1.0 { format!("{:.1} ms", seconds * 1000.0) } else { format!("{seconds:.1} s") }
}
