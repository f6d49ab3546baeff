//! The bar graph of a random walk. Every bar has its own size and its own count written on it.

use super::canvas::Canvas;
use super::theme::*;
use super::widgets::control;
use super::{Align, Colour, Rect};
use crate::app::{Action, Playback};
use crate::search::walk::{PUBLISHED, Tally};
use crate::text::abbreviated;

const LABEL_HEIGHT: f32 = 26.0;
const LARGEST_TEXT: f32 = 22.0;
const LEAST_ROW: f32 = 18.0;
/// For a size, a count, and a little bar between them.
const LEAST_COLUMN: f32 = 135.0;

pub(super) struct WalkChart<'a> {
    pub tally: &'a Tally,
    pub shows_published_row: bool,
    /// The bar of the game on the board.
    pub current: Option<usize>,
}

/// The games that left from `fewest` to `most` pieces, which is nearly always one number.
#[derive(Clone, Copy)]
struct Bar {
    fewest: usize,
    most: usize,
    games: u64,
    is_published: bool,
}

impl Bar {
    fn size(self) -> String {
        let Self { fewest, most, .. } = self;
        if fewest == most { most.to_string() } else { format!("{fewest}–{most}") }
    }

    fn count(self) -> String {
        abbreviated(self.games)
    }
}

impl WalkChart<'_> {
    /// The bars stand for as long as their words fit side by side, and otherwise lie in columns.
    pub fn draw(&self, canvas: &mut Canvas, mut rect: Rect) {
        if self.shows_published_row {
            legend(canvas, rect.cut_bottom(LABEL_HEIGHT));
        }
        let groups = self.groups(1);
        let bars = || groups.iter().flatten();
        let pitch = rect.w / (bars().count() as f32).max(6.0);
        let words = bars().flat_map(|bar| [bar.size(), bar.count()]);
        let widest = words.map(|word| STRONG.sized(1.0).width(&word)).fold(1.0, f32::max);
        let gap = if self.shows_published_row { 0.22 * pitch } else { 3.0 };
        let size = ((pitch - gap) / widest).min(LARGEST_TEXT);
        if size >= MIN_TEXT_SIZE {
            self.standing(canvas, rect, &groups, pitch, STRONG.sized(size));
        } else {
            self.lying(canvas, rect);
        }
    }

    /// For each `width` sizes in turn: the bar of these games, and perhaps the published one.
    fn groups(&self, width: usize) -> Vec<Vec<Bar>> {
        let published = if self.shows_published_row { &PUBLISHED[..] } else { &[] };
        // The published row is of 1,000 games, and is scaled to the number played.
        let played = Some(self.tally.games()).filter(|&games| games > 0).unwrap_or(1000);
        let group = |fewest: usize| {
            let most = fewest + width - 1;
            let games = (fewest..=most).map(|pieces| self.tally.games_with(pieces)).sum();
            let own = Bar { fewest, most, games, is_published: false };
            let theirs = published.iter().filter(|(pieces, _)| (fewest..=most).contains(pieces));
            let theirs = theirs.map(|&(_, games)| games).reduce(|a, b| a + b).map(|games| Bar {
                games: (games * played + 500) / 1000,
                is_published: true,
                ..own
            });
            [own].into_iter().chain(theirs).collect()
        };
        let span = self.tally.span_with(published);
        span.into_iter().flat_map(|span| span.step_by(width)).map(group).collect()
    }

    fn standing(
        &self,
        canvas: &mut Canvas,
        rect: Rect,
        groups: &[Vec<Bar>],
        pitch: f32,
        style: Style,
    ) {
        let bars = || groups.iter().flatten();
        let tallest = bars().map(|bar| bar.games).max().unwrap_or(0).max(1);
        let per_game = (rect.h - 2.0 * LABEL_HEIGHT) / tallest as f32;
        let mut room = Rect::around(rect.centre(), pitch * bars().count() as f32, rect.h);
        for group in groups {
            let mut place = room.cut_left(pitch * group.len() as f32);
            let colour = self.colour(canvas, place, group[0]);
            let foot = place.cut_bottom(LABEL_HEIGHT);
            self.size_label(canvas, foot, group[0], style, Align::Centre);
            // The two bars of one size stand closer than neighbours do.
            let inside = place.inset(pitch * 0.08, 0.0);
            for (&bar, mut column) in group.iter().zip(inside.columns(group.len(), 0.0)) {
                let shape = column.cut_bottom((bar.games as f32 * per_game).max(2.0));
                let above = column.cut_bottom(LABEL_HEIGHT).inset(-pitch * 0.1, 0.0);
                paint(canvas, bar, shape, colour);
                canvas.label(above, &bar.count(), style.coloured(ink(bar)), Align::Centre);
            }
        }
    }

    fn lying(&self, canvas: &mut Canvas, rect: Rect) {
        let most_rows = ((rect.h / LEAST_ROW) as usize).max(1);
        let most_columns = ((rect.w / LEAST_COLUMN) as usize).max(1);
        // Only when there are more sizes than rows do neighbouring sizes share a bar.
        let bars_of = |width| {
            Vec::from_iter(self.groups(width).into_iter().flatten().filter(|bar| bar.games > 0))
        };
        let fits = |bars: &Vec<Bar>| bars.len() <= (most_rows * most_columns).max(2);
        let bars = (1..).map(bars_of).find(fits).unwrap_or_default();
        let columns = bars.len().div_ceil(most_rows).max(1);
        let rows = bars.len().div_ceil(columns).max(1);
        let pitch = (rect.h / rows as f32).min(30.0);
        let size = if columns > 2 {
            MIN_TEXT_SIZE
        } else {
            (pitch * 0.8).clamp(MIN_TEXT_SIZE, LARGEST_TEXT)
        };
        let style = STRONG.sized(size);
        let widest = |word: fn(Bar) -> String| {
            bars.iter().map(|&bar| style.width(&word(bar))).fold(0.0, f32::max) + 6.0
        };
        let (size_width, count_width) = (widest(Bar::size), widest(Bar::count));
        let longest = bars.iter().map(|bar| bar.games).max().unwrap_or(1);
        for (some, mut column) in bars.chunks(rows).zip(rect.columns(columns, GAP)) {
            for &bar in some {
                let mut row = column.cut_top(pitch);
                let colour = self.colour(canvas, row, bar);
                let gutter = row.cut_left(size_width).cut_left(size_width - 5.0);
                self.size_label(canvas, gutter, bar, style, Align::Right);
                let length = (row.w - count_width) * bar.games as f32 / longest as f32;
                paint(canvas, bar, row.cut_left(length.max(2.0)).inset(0.0, 2.0), colour);
                row.cut_left(4.0);
                canvas.label(row, &bar.count(), style.coloured(ink(bar)), Align::Left);
            }
        }
    }

    fn is_current(&self, bar: Bar) -> bool {
        !bar.is_published && self.current.is_some_and(|now| (bar.fewest..=bar.most).contains(&now))
    }

    /// Also makes `place` the button that replays the bar's first game.
    fn colour(&self, canvas: &mut Canvas, place: Rect, bar: Bar) -> Colour {
        let pieces = (bar.fewest..=bar.most).find(|&pieces| self.tally.games_with(pieces) > 0);
        let pieces = pieces.unwrap_or(bar.fewest);
        let replay = control(format!("Bar {pieces}"), Action::Playback(Playback::Replay(pieces)));
        let is_hovered = !bar.is_published
            && canvas.click_area(place, &replay.enabled(bar.games > 0)).is_hovered;
        match (self.is_current(bar), is_hovered) {
            (true, _) => canvas.theme.text,
            (false, true) => canvas.theme.soft_accent,
            (false, false) => canvas.theme.accent,
        }
    }

    /// That of the game on the board is marked as a current line is.
    fn size_label(&self, canvas: &mut Canvas, rect: Rect, bar: Bar, style: Style, align: Align) {
        if self.is_current(bar) {
            canvas.fill(rect.inset(-2.0, 1.0), 4.0, canvas.theme.highlight);
        }
        canvas.label(rect, &bar.size(), style, align);
    }
}

fn ink(bar: Bar) -> TextColour {
    if bar.is_published { TextColour::Warning } else { TextColour::Accent }
}

fn paint(canvas: &mut Canvas, bar: Bar, rect: Rect, colour: Colour) {
    if bar.is_published {
        published_mark(canvas, rect);
    } else if bar.games > 0 {
        canvas.fill(rect, 2.0, colour);
    }
}

fn published_mark(canvas: &mut Canvas, rect: Rect) {
    canvas.fill(rect, 2.0, canvas.theme.soft_warning);
    canvas.outline(rect, 2.0, 1.5, canvas.theme.warning);
}

fn legend(canvas: &mut Canvas, rect: Rect) {
    let text = "The published row, scaled to these games";
    let mut row = Rect::around(rect.centre(), NOTE.width(text) + 24.0, rect.h);
    published_mark(canvas, row.cut_left(16.0).inset(0.0, 5.0));
    canvas.label(row, text, NOTE, Align::Right);
}
