//! A bar chart of what each way of searching costs, to the first solution and to the end.

use super::canvas::Canvas;
use super::geometry::{Point, Rect};
use super::layout::{Block, Needs};
use super::picture::Align;
use super::theme::{BODY, CAPTION, GAP, STRONG};
use crate::search::watch::{Cost, Plan, Strategy};
use crate::text::{counted, grouped};

const SIZE: Point = [450.0, 230.0];
const MAX_ROW_HEIGHT: f32 = 66.0;
const MAX_TITLE_HEIGHT: f32 = 40.0;
/// In a row that is at least this high, the words are larger and stand above their bar.
const TALL_ROW_HEIGHT: f32 = 48.0;
/// The height of the words in a tall row.
const WORDS_HEIGHT: f32 = 30.0;
/// The width of a strategy's name in a low row.
const NAME_WIDTH: f32 = 134.0;
/// In the scrolling layout, a row has three lines: the name, the count and the bar.
const SCROLLING_ROW_HEIGHT: f32 = 56.0;
const MIN_BAR_LENGTH: f32 = 2.0;

/// Returns the chart for `plan` and the strategies that it is compared with. `cost_of` returns
/// `None` for a strategy that is still being counted.
pub(super) fn block(plan: &Plan, cost_of: impl Fn(Strategy) -> Option<Cost>) -> Block<'static> {
    let mut to_first = CostGroup { title: "TO THE FIRST SOLUTION", bars: Vec::new() };
    let mut in_all = CostGroup { title: "THE WHOLE SEARCH", bars: Vec::new() };
    for strategy in plan.strategy.alternatives() {
        let cost = cost_of(strategy);
        let is_watched = strategy == plan.strategy;
        let own_plan = Plan::new(strategy, plan.given.clone());
        to_first.bars.push(CostBar { strategy, is_watched, tries: Tries::to_first(cost) });
        in_all.bars.push(CostBar { strategy, is_watched, tries: Tries::in_all(cost, &own_plan) });
    }

    let groups = [to_first, in_all];
    // Each group has a row for its title.
    let rows: usize = groups.iter().map(|group| 1 + group.bars.len()).sum();
    let needs = Needs::new(SIZE[0], move |_| rows as f32 * SCROLLING_ROW_HEIGHT);
    Block::with_needs(SIZE, needs, move |canvas, mut rect| {
        let row_height = ((rect.h - GAP) / rows as f32).min(MAX_ROW_HEIGHT);
        for group in &groups {
            let place = Rect { h: row_height * (1 + group.bars.len()) as f32, ..rect };
            let bars = || group.bars.iter().map(CostBar::in_words).collect();
            canvas.draw_as_list(place, group.title, bars, |canvas| {
                group.draw(canvas, &mut rect, row_height);
            });
            rect.cut_top(GAP);
        }
    })
}

/// A title, and a bar for each strategy.
struct CostGroup {
    title: &'static str,
    bars: Vec<CostBar>,
}

impl CostGroup {
    /// Draws the group at the top of `rect`, and cuts the room that it took off that.
    fn draw(&self, canvas: &mut Canvas, rect: &mut Rect, row_height: f32) {
        let is_scrolling = canvas.layout.is_scrolling();
        let is_tall = row_height >= TALL_ROW_HEIGHT && !is_scrolling;
        let text_size = if is_tall { 22.0 } else { 17.0 };
        let title_row = rect.cut_top(row_height.min(MAX_TITLE_HEIGHT));
        canvas.label(title_row, self.title, CAPTION.sized(text_size - 1.0), Align::Left);

        let count_widths =
            self.bars.iter().map(|bar| STRONG.sized(text_size).width(&bar.count_text()));
        let count_width = count_widths.fold(0.0, f32::max);
        let longest = self.bars.iter().map(|bar| bar.tries.length()).fold(1.0, f32::max);
        // The bars' lengths mean nothing until all are known.
        let is_counting = self.bars.iter().any(|bar| matches!(bar.tries, Tries::Counting));
        for bar in &self.bars {
            let row = rect.cut_top(row_height);
            let fraction = if is_counting { 0.0 } else { bar.tries.length() / longest };
            let places = if is_scrolling {
                RowPlaces::in_three_lines(row, fraction)
            } else if is_tall {
                RowPlaces::words_above_bar(row, fraction)
            } else {
                RowPlaces::side_by_side(row, fraction, count_width)
            };
            if !is_counting {
                bar.draw(canvas, places.bar);
            }
            let style =
                if bar.is_watched { STRONG.sized(text_size) } else { BODY.sized(text_size) };
            canvas.label(places.name, bar.strategy.title(), style, Align::Left);
            canvas.label(places.count, &bar.count_text(), style, places.count_align);
        }
    }
}

/// Where the parts of one strategy's row go.
struct RowPlaces {
    name: Rect,
    bar: Rect,
    count: Rect,
    count_align: Align,
}

impl RowPlaces {
    fn words_above_bar(mut row: Rect, fraction: f32) -> Self {
        let below = row.cut_bottom(row.h - WORDS_HEIGHT);
        let bar = Rect { w: (below.w * fraction).max(MIN_BAR_LENGTH), h: below.h - 6.0, ..below };
        Self { name: row, bar, count: row, count_align: Align::Right }
    }

    fn in_three_lines(mut row: Rect, fraction: f32) -> Self {
        let name = row.cut_top(20.0);
        let count = row.cut_top(20.0);
        let bar = Rect { w: (row.w * fraction).max(MIN_BAR_LENGTH), h: 8.0, ..row };
        Self { name, bar, count, count_align: Align::Left }
    }

    fn side_by_side(mut row: Rect, fraction: f32, count_width: f32) -> Self {
        let name = row.cut_left(NAME_WIDTH);
        let length = (row.w - count_width - GAP) * fraction;
        let bar = row.cut_left(length.max(MIN_BAR_LENGTH)).inset(0.0, 3.0);
        row.cut_left(6.0);
        Self { name, bar, count: row, count_align: Align::Left }
    }
}

struct CostBar {
    strategy: Strategy,
    /// Whether this is the strategy of the search on the board.
    is_watched: bool,
    tries: Tries,
}

impl CostBar {
    fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        let colour = if self.is_watched { canvas.theme.accent } else { canvas.theme.line };
        match self.tries {
            Tries::Exactly(_) => canvas.fill(rect, 2.0, colour),
            Tries::Over(_) => canvas.outline(rect, 2.0, 1.5, colour),
            Tries::Counting | Tries::NoSolution => {}
        }
    }

    fn in_words(&self) -> String {
        format!("{}: {}", self.strategy.title(), self.count_text())
    }

    fn count_text(&self) -> String {
        let noun = self.strategy.noun_for_a_try();
        match self.tries {
            Tries::Counting => "counting".into(),
            Tries::NoSolution => "there is none".into(),
            Tries::Exactly(tries) => counted(tries, noun),
            Tries::Over(tries) => format!("over {} {noun}s", grouped(keep_first_digit(tries))),
        }
    }
}

/// Rounds down to one significant digit.
fn keep_first_digit(number: u64) -> u64 {
    let power_of_ten = 10_u64.pow(number.max(1).ilog10());
    number / power_of_ten * power_of_ten
}

/// The number of squares or boards that a search tries.
#[derive(Clone, Copy)]
enum Tries {
    Counting,
    Exactly(u64),
    /// The count was given up at this number.
    Over(u64),
    NoSolution,
}

impl Tries {
    fn to_first(cost: Option<Cost>) -> Self {
        let Some(cost) = cost else { return Self::Counting };
        match cost.counts.tries_to_first {
            Some(tries) => Self::Exactly(tries),
            None if cost.is_complete => Self::NoSolution,
            None => Self::Over(cost.counts.tries),
        }
    }

    fn in_all(cost: Option<Cost>, plan: &Plan) -> Self {
        if let Some(boards) = plan.boards() {
            return Self::Exactly(boards);
        }
        match cost {
            None => Self::Counting,
            Some(cost) if cost.is_complete => Self::Exactly(cost.counts.tries),
            Some(cost) => Self::Over(cost.counts.tries),
        }
    }

    fn length(self) -> f32 {
        match self {
            Self::Exactly(tries) | Self::Over(tries) => tries as f32,
            Self::Counting | Self::NoSolution => 0.0,
        }
    }
}
