//! A pane of code or output. Long lines wrap, and it scrolls with the wheel or with its scroll bar.

use super::canvas::Canvas;
use super::describe::ListItem;
use super::geometry::Rect;
use super::layout::{Block, Needs};
use super::picture::{Align, Slider, SliderKind};
use super::scroll_area::ScrollArea;
use super::text::wrap;
use super::theme::{CODE, NOTE, Style, TextColour};
use crate::app::{App, TextPane};
use crate::text::printable;

const TEXT_ROW_HEIGHT: f32 = 22.0;
/// The room that is kept for the scroll bar, and the width of the bar in it.
const SCROLL_BAR_ROOM: f32 = 14.0;
const SCROLL_BAR_WIDTH: f32 = 8.0;
const MIN_THUMB_LENGTH: f32 = 20.0;
/// The rest of a wrapped line of code is indented by so many more columns than its start.
const HANGING_INDENT: usize = 2;
const MIN_COLUMNS: usize = 8;
const MAX_LINE_CHARS: usize = 2000;
const MAX_GUTTER_CHARS: usize = 12;
/// The least room that a pane has in the scrolling layout.
const MIN_SCROLLING_WIDTH: f32 = 240.0;
const SCROLLING_ROWS: f32 = 6.0;

/// One line of a listing, before it is wrapped.
#[derive(Clone)]
pub(super) struct ListingLine {
    /// What stands to the left of the line, such as its number.
    pub gutter: String,
    pub text: String,
    pub style: Style,
    pub is_marked: bool,
    pub kind: LineKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineKind {
    /// The student's code or output, which keeps its columns and has a gutter.
    Code,
    /// Checkboard's own words, which wrap as prose.
    Remark,
}

impl ListingLine {
    pub fn code(text: &str) -> Self {
        let text = printable(&text.replace('\t', "    "), MAX_LINE_CHARS);
        Self { gutter: String::new(), text, style: CODE, is_marked: false, kind: LineKind::Code }
    }

    pub fn remark(text: &str) -> Self {
        Self { style: NOTE.sized(CODE.size), kind: LineKind::Remark, ..Self::code(text) }
    }

    pub fn with_gutter(self, gutter: &str) -> Self {
        Self { gutter: printable(gutter, MAX_GUTTER_CHARS), ..self }
    }

    /// Highlights the line, if `is_marked`.
    pub fn marked(self, is_marked: bool) -> Self {
        Self { is_marked, ..self }
    }

    fn list_item(&self) -> ListItem {
        let text = match self.gutter.trim() {
            "" => self.text.clone(),
            gutter => format!("{gutter} {}", self.text),
        };
        ListItem { text, is_current: self.is_marked }
    }

    fn wrap(&self, width: f32) -> Vec<String> {
        match self.kind {
            LineKind::Code => {
                let columns = (width / self.style.width(" ")) as usize;
                wrap_code(&self.text, columns)
            }
            LineKind::Remark => {
                wrap(&self.text, self.style, width).into_iter().map(String::from).collect()
            }
        }
    }
}

/// Breaks a line of code into rows of up to `columns` characters, which keep its indentation.
pub(super) fn wrap_code(text: &str, columns: usize) -> Vec<String> {
    let columns = columns.max(MIN_COLUMNS);
    let chars: Vec<char> = text.trim_end().chars().collect();
    let hanging_indent = (leading_spaces(&chars) + HANGING_INDENT).min(columns / 2);
    let mut rows = Vec::new();
    let mut rest = chars.as_slice();
    loop {
        let indent = if rows.is_empty() { 0 } else { hanging_indent };
        let (taken, left) = rest.split_at(row_length(rest, columns - indent));
        let mut row = " ".repeat(indent);
        row.extend(taken);
        rows.push(row);
        rest = &left[leading_spaces(left)..];
        if rest.is_empty() {
            return rows;
        }
    }
}

fn leading_spaces(chars: &[char]) -> usize {
    chars.iter().take_while(|&&c| c == ' ').count()
}

/// Returns how many of `chars` go in a row. It breaks at a space if there is one in its second half.
fn row_length(chars: &[char], columns: usize) -> usize {
    if chars.len() <= columns {
        return chars.len();
    }
    match chars[..=columns].iter().rposition(|&c| c == ' ') {
        Some(space) if space > columns / 2 => space,
        _ => columns,
    }
}

/// What a pane shows until the user scrolls it.
#[derive(Clone, Copy)]
pub(super) enum DefaultScroll {
    Top,
    Bottom,
    /// The marked line. The view starts at the line with this index if both fit, and otherwise
    /// moves on by half a pane at a time, so that the text seldom moves.
    MarkedLine(usize),
}

impl DefaultScroll {
    /// Returns the first of `rows` to show, when there is room for `shown` of them.
    fn first_row(self, rows: &[ListingRow], shown: usize) -> usize {
        match self {
            Self::Top => 0,
            Self::Bottom => rows.len().saturating_sub(shown),
            Self::MarkedLine(start_line) => {
                let start = rows.iter().position(|row| row.line_index >= start_line).unwrap_or(0);
                let first_marked = rows.iter().position(|row| row.line.is_marked).unwrap_or(start);
                let last_marked = rows.iter().rposition(|row| row.line.is_marked).unwrap_or(start);
                let out_of_view = (last_marked + 1).saturating_sub(start + shown);
                (start + out_of_view.next_multiple_of(shown.div_ceil(2))).min(first_marked)
            }
        }
    }
}

/// Returns a pane that asks for room for `min_rows` rows, and takes any more that there is.
pub(super) fn listing(
    app: &App,
    pane: TextPane,
    lines: Vec<ListingLine>,
    default_scroll: DefaultScroll,
    min_rows: usize,
) -> Block<'static> {
    let scrolled_to = app.scrolls.first_row(pane);
    let draw = move |canvas: &mut Canvas, rect: Rect| {
        let rows = wrap_lines(&lines, rect.w);
        // The small addition keeps a rounding error from costing a row.
        let shown = (((rect.h + 0.01) / TEXT_ROW_HEIGHT) as usize).max(1);
        let hidden = rows.len().saturating_sub(shown);
        let first =
            scrolled_to.unwrap_or_else(|| default_scroll.first_row(&rows, shown)).min(hidden);

        let mut room = Rect { w: rect.w - SCROLL_BAR_ROOM, ..rect };
        canvas.with_text_muted(|canvas| {
            for row in rows.iter().skip(first).take(shown) {
                row.draw(canvas, room.cut_top(TEXT_ROW_HEIGHT));
            }
        });
        let scroll_area = (hidden > 0).then_some(ScrollArea { rect, pane, first, shown, hidden });
        if let Some(area) = scroll_area {
            draw_scroll_bar(canvas, area);
        }
        if canvas.wants_elements() {
            let items = lines.iter().map(ListingLine::list_item).collect();
            canvas.add_list(rect, name_of(pane), scroll_area, items);
        }
    };
    let needs = Needs::new(MIN_SCROLLING_WIDTH, |_| SCROLLING_ROWS * TEXT_ROW_HEIGHT);
    Block::with_needs([0.0, min_rows as f32 * TEXT_ROW_HEIGHT], needs, draw).growing()
}

fn name_of(pane: TextPane) -> &'static str {
    match pane {
        TextPane::Code => "Code",
        TextPane::Variables => "Variables",
        TextPane::Output => "Output",
        TextPane::Calls => "Open calls",
    }
}

/// The part of a line that is shown in one row.
struct ListingRow<'a> {
    line: &'a ListingLine,
    line_index: usize,
    text: String,
    gutter_width: f32,
    starts_the_line: bool,
}

impl ListingRow<'_> {
    fn draw(&self, canvas: &mut Canvas, mut rect: Rect) {
        if self.line.is_marked {
            canvas.fill(rect.inset(-6.0, 0.0), 0.0, canvas.theme.highlight);
        }
        let gutter = rect.cut_left(self.gutter_width);
        if self.starts_the_line {
            canvas.label(gutter, &self.line.gutter, CODE.coloured(TextColour::Muted), Align::Left);
        }
        canvas.label(rect, &self.text, self.line.style, Align::Left);
    }
}

fn wrap_lines(lines: &[ListingLine], width: f32) -> Vec<ListingRow<'_>> {
    let code_gutter_width = match lines.iter().map(|line| line.gutter.chars().count()).max() {
        None | Some(0) => 0.0,
        Some(chars) => (chars + 1) as f32 * CODE.width(" ") + 3.0,
    };
    let mut rows = Vec::new();
    for (line_index, line) in lines.iter().enumerate() {
        let gutter_width = match line.kind {
            LineKind::Code => code_gutter_width,
            LineKind::Remark => 0.0,
        };
        for (index, text) in
            line.wrap(width - gutter_width - SCROLL_BAR_ROOM).into_iter().enumerate()
        {
            rows.push(ListingRow {
                line,
                line_index,
                text,
                gutter_width,
                starts_the_line: index == 0,
            });
        }
    }
    rows
}

fn draw_scroll_bar(canvas: &mut Canvas, area: ScrollArea) {
    let ScrollArea { mut rect, pane, first, shown, hidden } = area;
    let bar = rect.cut_right(SCROLL_BAR_WIDTH);
    let length = (bar.h * shown as f32 / (shown + hidden) as f32).max(MIN_THUMB_LENGTH);
    let y = bar.y + (bar.h - length) * first as f32 / hidden as f32;
    canvas.fill(bar, SCROLL_BAR_WIDTH / 2.0, canvas.theme.page);
    canvas.fill(Rect { y, h: length, ..bar }, SCROLL_BAR_WIDTH / 2.0, canvas.theme.line);

    // The bar can be taken hold of a little to either side.
    let slider =
        Slider { rect: bar.inset(-5.0, 0.0), kind: SliderKind::PaneScrollBar { pane, hidden } };
    canvas.picture.sliders.push(slider);
    canvas.picture.scroll_areas.push(area);
}
