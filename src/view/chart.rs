//! The bar graph of a random walk.

use super::canvas::Canvas;
use super::theme::*;
use super::widgets::control;
use super::{Align, Rect};
use crate::app::{Action, Playback};
use crate::rules::words::abbreviated;
use crate::search::walk::{PUBLISHED, Tally};

const LABEL_HEIGHT: f32 = 21.0;
const COUNT: Style = NOTE.sized(MIN_TEXT);

pub(super) struct Chart<'a> {
    pub tally: &'a Tally,
    pub shows_published_row: bool,
    /// The bar of the game on the board.
    pub current: Option<usize>,
}

impl Chart<'_> {
    pub fn draw(&self, canvas: &mut Canvas, mut rect: Rect) {
        if self.shows_published_row {
            legend(canvas, rect.cut_bottom(LABEL_HEIGHT));
        }
        let published = if self.shows_published_row { &PUBLISHED[..] } else { &[] };
        let Some(span) = self.tally.span_with(published) else { return };
        let (fewest, most) = span.into_inner();
        let sizes = || fewest..=most;
        let games = |pieces| self.tally.games_with(pieces);
        // The published row is of 1,000 games, and is scaled to the number played.
        let played = Some(self.tally.games()).filter(|&games| games > 0).unwrap_or(1000);
        let expected = |pieces| {
            let row = published.iter().find(|&&(size, _)| size == pieces);
            row.map(|&(_, games)| games as f32 * played as f32 / 1000.0)
        };
        let top = |pieces| (games(pieces) as f32).max(expected(pieces).unwrap_or(0.0));
        let per_game = (rect.h - 2.0 * LABEL_HEIGHT) / sizes().map(top).fold(1.0, f32::max);

        let bars = most - fewest + 1;
        let pitch = (rect.w / bars as f32).min(rect.w / 6.0);
        let every = |widest: f32| ((widest + 3.0) / pitch).ceil() as usize;
        let size_every = every(STRONG.sized(16.0).width(&"0".repeat(most.to_string().len())));
        let count_width = |pieces| COUNT.width(&abbreviated(games(pieces)));
        let count_every = every(sizes().map(count_width).fold(0.0, f32::max));
        let tallest = sizes().max_by_key(|&pieces| games(pieces)).unwrap_or(fewest);

        let columns = Rect::around(rect.centre(), pitch * bars as f32, rect.h).columns(bars, 0.0);
        for (pieces, mut column) in (fewest..).zip(columns) {
            let replay =
                control(format!("Bar {pieces}"), Action::Playback(Playback::Replay(pieces)));
            let is_hovered = canvas.hotspot(column, &replay.enabled(games(pieces) > 0));
            let foot = column.cut_bottom(LABEL_HEIGHT);
            let is_current = self.current == Some(pieces);
            if (pieces - fewest) % size_every == 0 {
                let style = STRONG.sized(16.0).tinted(if is_current { GREEN } else { INK });
                canvas.label(foot.inset(-20.0, 0.0), &pieces.to_string(), style, Align::Centre);
            }
            let bar = |games: f32| {
                column.inset(pitch * 0.08, 0.0).cut_bottom((games * per_game).max(2.0))
            };
            if games(pieces) > 0 {
                let colour = if is_current {
                    GREEN
                } else if is_hovered {
                    LIGHT_BLUE
                } else {
                    BLUE
                };
                canvas.fill(bar(games(pieces) as f32), 2.0, colour);
            }
            if games(pieces) > 0 && pieces.abs_diff(tallest) % count_every == 0 {
                let above =
                    Rect::around([foot.centre()[0], bar(top(pieces)).y - 11.0], 80.0, LABEL_HEIGHT);
                // Blue, because it may stand over the published bar.
                canvas.label(above, &abbreviated(games(pieces)), COUNT.tinted(BLUE), Align::Centre);
            }
            if let Some(games) = expected(pieces) {
                published_mark(canvas, bar(games).inset(pitch * 0.27, 0.0));
            }
        }
    }
}

fn published_mark(canvas: &mut Canvas, rect: Rect) {
    canvas.fill(rect, 2.0, UNCOVERED[1]);
    canvas.outline(rect, 2.0, 1.5, AMBER);
}

fn legend(canvas: &mut Canvas, rect: Rect) {
    let text = "The published row, scaled to these games";
    let mut row = Rect::around(rect.centre(), COUNT.width(text) + 24.0, rect.h);
    published_mark(canvas, row.cut_left(16.0).inset(0.0, 4.0));
    canvas.label(row, text, COUNT, Align::Right);
}
