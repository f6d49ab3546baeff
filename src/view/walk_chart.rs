//! The bar graph of a random walk: how many games left each number of pieces.
//!
//! Every bar has both numbers written on it. The bars are vertical for as long as their numbers fit
//! side by side, and otherwise horizontal, in one or more columns.

use std::ops::RangeInclusive;

use super::canvas::Canvas;
use super::colour::Colour;
use super::geometry::Rect;
use super::picture::Align;
use super::theme::{GAP, MIN_TEXT_SIZE, NOTE, STRONG, Style, TOUCH_TARGET, TextColour};
use super::widgets::control;
use crate::app::{Action, WatchAction};
use crate::search::walk::{ESSAY_PICKS, Histogram, PUBLISHED, StoppingRule};
use crate::text::{abbreviated, counted};

const LABEL_HEIGHT: f32 = 26.0;
const MAX_TEXT_SIZE: f32 = 22.0;
const MIN_BAR_LENGTH: f32 = 2.0;
const BAR_RADIUS: f32 = 2.0;
/// Fewer vertical bars than this are no wider than this many would be.
const MIN_VERTICAL_BARS: usize = 6;
const MIN_ROW_HEIGHT: f32 = 18.0;
const MAX_ROW_HEIGHT: f32 = 30.0;
const MAX_SCROLLING_ROWS: usize = 16;
/// A column of horizontal bars needs this width for two numbers and a short bar between them.
const MIN_COLUMN_WIDTH: f32 = 135.0;
/// The number of games that the published row counts.
const PUBLISHED_GAMES: u64 = 1000;

#[derive(Clone, Copy)]
pub(super) struct WalkChart<'a> {
    pub histogram: &'a Histogram,
    /// The rule by which the games in `histogram` ended.
    pub stop: StoppingRule,
    pub shows_published_row: bool,
    /// The number of pieces that the game on the board has left, if it is over.
    pub current: Option<usize>,
}

/// The games that left from `fewest` to `most` pieces, which is nearly always one number.
#[derive(Clone, Copy)]
struct GamesBar {
    fewest: usize,
    most: usize,
    games: u64,
    is_published: bool,
}

impl GamesBar {
    fn pieces(self) -> RangeInclusive<usize> {
        self.fewest..=self.most
    }

    fn pieces_text(self) -> String {
        let Self { fewest, most, .. } = self;
        if fewest == most { most.to_string() } else { format!("{fewest}–{most}") }
    }

    fn in_words(self) -> String {
        format!("{} left: {}", self.pieces_text(), counted(self.games, "game"))
    }

    fn games_text(self) -> String {
        abbreviated(self.games)
    }

    fn draw(self, canvas: &mut Canvas, rect: Rect, colour: Colour) {
        if self.is_published {
            draw_published_bar(canvas, rect);
        } else if self.games > 0 {
            canvas.fill(rect, BAR_RADIUS, colour);
        }
    }

    fn draw_games_label(self, canvas: &mut Canvas, rect: Rect, style: Style, align: Align) {
        let colour = if self.is_published { TextColour::Warning } else { TextColour::Accent };
        canvas.label(rect, &self.games_text(), style.coloured(colour), align);
    }
}

impl WalkChart<'_> {
    /// Returns the height that gives each bar room for a finger, as the scrolling layout does.
    pub fn scrolling_height(&self, width: f32) -> f32 {
        let bars = self.bars_within(MAX_SCROLLING_ROWS * max_columns(width));
        let mut rows = bars.len().div_ceil(max_columns(width));
        if self.shows_published_row {
            rows += 1 + usize::from(self.remark().is_some());
        }
        // The extra unit keeps a rounding error from costing a row.
        rows as f32 * TOUCH_TARGET + 1.0
    }

    /// Warns that the published row cannot be compared with these games, if that is so.
    fn remark(&self) -> Option<String> {
        let is_comparable = self.stop == StoppingRule::Picks(ESSAY_PICKS);
        (!is_comparable)
            .then(|| format!("The published row fits games that stop after {ESSAY_PICKS} picks."))
    }

    /// Each bar is a button that says its numbers, so only the published row needs a list.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        let published = || self.published_row_in_words();
        let name = "The published row, scaled to these games";
        canvas.draw_as_list(rect, name, published, |canvas| self.draw_chart(canvas, rect));
    }

    fn published_row_in_words(&self) -> Vec<String> {
        if !self.shows_published_row {
            return Vec::new();
        }
        let bars = self.groups(1).into_iter().flatten().filter(|bar| bar.is_published);
        bars.map(GamesBar::in_words).chain(self.remark()).collect()
    }

    fn draw_chart(&self, canvas: &mut Canvas, mut rect: Rect) {
        let is_scrolling = canvas.layout.is_scrolling();
        let line_height = |fitted| if is_scrolling { TOUCH_TARGET } else { fitted };
        if self.shows_published_row {
            if let Some(remark) = self.remark() {
                let style = NOTE.coloured(TextColour::Warning);
                let line = rect.cut_bottom(line_height(style.line_height()));
                canvas.label(line, &remark, style, Align::Centre);
            }
            draw_legend(canvas, rect.cut_bottom(line_height(LABEL_HEIGHT)));
        }
        if is_scrolling {
            self.draw_horizontal(canvas, rect, TOUCH_TARGET..=TOUCH_TARGET);
            return;
        }
        let groups = self.groups(1);
        let bars = groups.concat();
        let bar_width = rect.w / bars.len().max(MIN_VERTICAL_BARS) as f32;
        let gap = if self.shows_published_row { 0.22 * bar_width } else { 3.0 };
        let texts = bars.iter().flat_map(|bar| [bar.pieces_text(), bar.games_text()]);
        let widest_in_ems = widest(texts, STRONG.sized(1.0)).max(1.0);
        let text_size = ((bar_width - gap) / widest_in_ems).min(MAX_TEXT_SIZE);
        if text_size >= MIN_TEXT_SIZE {
            self.draw_vertical(canvas, rect, &groups, bar_width, STRONG.sized(text_size));
        } else {
            self.draw_horizontal(canvas, rect, MIN_ROW_HEIGHT..=MAX_ROW_HEIGHT);
        }
    }

    /// Returns a group for every `bin_size` numbers of pieces. It holds the bar of the games that
    /// were played, and then the published bar if there is one.
    fn groups(&self, bin_size: usize) -> Vec<Vec<GamesBar>> {
        let published = if self.shows_published_row { PUBLISHED.as_slice() } else { &[] };
        let Some(span) = self.histogram.span_with(published) else { return Vec::new() };
        let mut groups = Vec::new();
        for fewest in span.step_by(bin_size) {
            let most = fewest + bin_size - 1;
            let games = (fewest..=most).map(|pieces| self.histogram.games_with(pieces)).sum();
            let played = GamesBar { fewest, most, games, is_published: false };
            let mut group = vec![played];

            let in_bin = published.iter().filter(|(pieces, _)| played.pieces().contains(pieces));
            let published_games: Vec<u64> = in_bin.map(|&(_, games)| games).collect();
            if !published_games.is_empty() {
                let games = self.scale_published(published_games.iter().sum());
                group.push(GamesBar { games, is_published: true, ..played });
            }
            groups.push(group);
        }
        groups
    }

    /// Scales a published count to the number of games played, if any have been.
    fn scale_published(&self, games: u64) -> u64 {
        match self.histogram.games() {
            0 => games,
            played => (games * played + PUBLISHED_GAMES / 2) / PUBLISHED_GAMES,
        }
    }

    fn draw_vertical(
        &self,
        canvas: &mut Canvas,
        rect: Rect,
        groups: &[Vec<GamesBar>],
        bar_width: f32,
        style: Style,
    ) {
        let bars = groups.concat();
        let most_games = bars.iter().map(|bar| bar.games).max().unwrap_or(0).max(1);
        let height_per_game = (rect.h - 2.0 * LABEL_HEIGHT) / most_games as f32;
        let mut room = Rect::around(rect.centre(), bar_width * bars.len() as f32, rect.h);
        for group in groups {
            let mut place = room.cut_left(bar_width * group.len() as f32);
            let colour = self.add_replay_button(canvas, place, group[0]);
            self.draw_pieces_label(
                canvas,
                place.cut_bottom(LABEL_HEIGHT),
                group[0],
                style,
                Align::Centre,
            );

            // The two bars of one group stand closer together than neighbouring groups do.
            let columns = place.inset(bar_width * 0.08, 0.0).columns(group.len(), 0.0);
            for (bar, mut column) in group.iter().zip(columns) {
                let height = (bar.games as f32 * height_per_game).max(MIN_BAR_LENGTH);
                bar.draw(canvas, column.cut_bottom(height), colour);
                let above = column.cut_bottom(LABEL_HEIGHT).inset(-bar_width * 0.1, 0.0);
                bar.draw_games_label(canvas, above, style, Align::Centre);
            }
        }
    }

    fn draw_horizontal(&self, canvas: &mut Canvas, rect: Rect, row_heights: RangeInclusive<f32>) {
        let max_rows = ((rect.h / row_heights.start()) as usize).max(1);
        let bars = self.bars_within(max_rows * max_columns(rect.w));
        let columns = bars.len().div_ceil(max_rows).max(1);
        let rows = bars.len().div_ceil(columns).max(1);
        let row_height = (rect.h / rows as f32).min(*row_heights.end());
        let text_size = if columns > 2 || canvas.layout.is_scrolling() {
            MIN_TEXT_SIZE
        } else {
            (row_height * 0.8).clamp(MIN_TEXT_SIZE, MAX_TEXT_SIZE)
        };
        let style = STRONG.sized(text_size);
        let pieces_width = widest(bars.iter().map(|bar| bar.pieces_text()), style) + 6.0;
        let games_width = widest(bars.iter().map(|bar| bar.games_text()), style) + 6.0;
        let most_games = bars.iter().map(|bar| bar.games).max().unwrap_or(1);

        for (bars, mut column) in bars.chunks(rows).zip(rect.columns(columns, GAP)) {
            for &bar in bars {
                let mut row = column.cut_top(row_height);
                let colour = self.add_replay_button(canvas, row, bar);
                row = Rect::around(row.centre(), row.w, row.h.min(MAX_ROW_HEIGHT));
                let mut gutter = row.cut_left(pieces_width);
                gutter.cut_right(5.0);
                self.draw_pieces_label(canvas, gutter, bar, style, Align::Right);
                let length = (row.w - games_width) * bar.games as f32 / most_games as f32;
                bar.draw(canvas, row.cut_left(length.max(MIN_BAR_LENGTH)).inset(0.0, 2.0), colour);
                row.cut_left(4.0);
                bar.draw_games_label(canvas, row, style, Align::Left);
            }
        }
    }

    /// Returns the bars that have any games. Neighbouring numbers of pieces share a bar only when
    /// there would otherwise be more than `max_bars`.
    fn bars_within(&self, max_bars: usize) -> Vec<GamesBar> {
        // Even a single group may have two bars.
        let max_bars = max_bars.max(2);
        let mut bin_size = 1;
        loop {
            let mut bars = self.groups(bin_size).concat();
            bars.retain(|bar| bar.games > 0);
            if bars.len() <= max_bars {
                return bars;
            }
            bin_size += 1;
        }
    }

    /// Returns whether `bar` counts the game on the board.
    fn is_current(&self, bar: GamesBar) -> bool {
        !bar.is_published && self.current.is_some_and(|pieces| bar.pieces().contains(&pieces))
    }

    /// Makes a click in `rect` replay the bar's first game, and returns the colour for the bar.
    fn add_replay_button(&self, canvas: &mut Canvas, rect: Rect, bar: GamesBar) -> Colour {
        if bar.is_published {
            return canvas.theme.accent;
        }
        let pieces = bar
            .pieces()
            .find(|&pieces| self.histogram.games_with(pieces) > 0)
            .unwrap_or(bar.fewest);
        let replay = control(format!("Bar {pieces}"), Action::Watch(WatchAction::Replay(pieces)));
        let replay = replay.labelled(bar.in_words()).described_as("Replays one of these games");
        let mouse = canvas.click_area(rect, &replay.enabled(bar.games > 0));
        if self.is_current(bar) {
            canvas.theme.text
        } else if mouse.is_hovered {
            canvas.theme.soft_accent
        } else {
            canvas.theme.accent
        }
    }

    /// Writes a bar's number of pieces. The number for the game on the board is highlighted.
    fn draw_pieces_label(
        &self,
        canvas: &mut Canvas,
        rect: Rect,
        bar: GamesBar,
        style: Style,
        align: Align,
    ) {
        if self.is_current(bar) {
            canvas.fill(rect.inset(-2.0, 1.0), 4.0, canvas.theme.highlight);
        }
        canvas.label(rect, &bar.pieces_text(), style, align);
    }
}

fn max_columns(width: f32) -> usize {
    ((width / MIN_COLUMN_WIDTH) as usize).max(1)
}

fn widest(texts: impl Iterator<Item = String>, style: Style) -> f32 {
    texts.map(|text| style.width(&text)).fold(0.0, f32::max)
}

fn draw_published_bar(canvas: &mut Canvas, rect: Rect) {
    canvas.fill(rect, BAR_RADIUS, canvas.theme.soft_warning);
    canvas.outline(rect, BAR_RADIUS, 1.5, canvas.theme.warning);
}

fn draw_legend(canvas: &mut Canvas, rect: Rect) {
    let text = "The published row, scaled to these games";
    let mut row = Rect::around(rect.centre(), rect.w.min(NOTE.width(text) + 25.0), rect.h);
    draw_published_bar(canvas, Rect::around(row.cut_left(16.0).centre(), 16.0, 16.0));
    row.cut_left(8.0);
    canvas.label(row, text, NOTE, Align::Left);
}
