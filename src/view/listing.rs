//! A pane of code or output: wrapped, bounded, and scrolled with the wheel or its bar.

use super::canvas::Canvas;
use super::layout::Block;
use super::picture::{ScrollArea, SliderKind};
use super::text::wrap;
use super::theme::*;
use super::{Align, Rect, Slider, Style};
use crate::app::{App, TextPane};
use crate::text::printable;

const TEXT_ROW_HEIGHT: f32 = 22.0;
const BAR: f32 = 14.0;
/// How much further the rest of a wrapped line is indented.
const HANG: usize = 2;

#[derive(Clone)]
pub(super) struct ListingLine {
    /// A line's number, or a variable's name.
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
        let text = printable(&text.replace('\t', "    "), 2000);
        Self { gutter: String::new(), text, style: CODE, is_marked: false, kind: LineKind::Code }
    }

    /// Checkboard's own words, among the student's.
    pub fn remark(text: &str) -> Self {
        Self { style: NOTE.sized(CODE.size), kind: LineKind::Remark, ..Self::code(text) }
    }

    pub fn with_gutter(self, gutter: &str) -> Self {
        Self { gutter: printable(gutter, 12), ..self }
    }

    pub fn marked(self, is_marked: bool) -> Self {
        Self { is_marked, ..self }
    }

    /// Code keeps its indentation, and breaks at a space if there is one late enough.
    fn rows(&self, width: f32) -> Vec<String> {
        if self.kind == LineKind::Remark {
            return wrap(&self.text, self.style, width).into_iter().map(String::from).collect();
        }
        let columns = ((width / self.style.width(" ")) as usize).max(8);
        let chars: Vec<char> = self.text.trim_end().chars().collect();
        let hang = (chars.iter().take_while(|&&c| c == ' ').count() + HANG).min(columns / 2);
        let (mut rows, mut rest, mut indent) = (Vec::new(), &chars[..], 0);
        loop {
            let room = columns - indent;
            let late_space =
                || rest[..=room].iter().rposition(|&c| c == ' ').filter(|&at| at > room / 2);
            let end = if rest.len() <= room { rest.len() } else { late_space().unwrap_or(room) };
            rows.push(" ".repeat(indent) + &String::from_iter(&rest[..end]));
            rest = &rest[end..];
            rest = &rest[rest.iter().take_while(|&&c| c == ' ').count()..];
            if rest.is_empty() {
                return rows;
            }
            indent = hang;
        }
    }
}

/// What a pane shows until the user scrolls it.
#[derive(Clone, Copy)]
pub(super) enum DefaultScroll {
    Top,
    Bottom,
    /// The marked line, and from this line on if there is room. So the text seldom moves.
    MarkedLine(usize),
}

/// It asks for room for so many `rows`, and takes any more that there is.
pub(super) fn listing(
    app: &App,
    pane: TextPane,
    lines: Vec<ListingLine>,
    shows: DefaultScroll,
    rows: usize,
) -> Block<'static> {
    let scrolled = app.scrolls.first_row(pane);
    let draw = move |canvas: &mut Canvas, rect: Rect| {
        let gutter = lines.iter().map(|line| line.gutter.chars().count()).max().unwrap_or(0);
        let gutter = if gutter > 0 { (gutter + 1) as f32 * CODE.width(" ") + 3.0 } else { 0.0 };
        let wrapped = lines.iter().enumerate().flat_map(|(index, line)| {
            // A remark has no number, and so needs no gutter.
            let indent = if line.kind == LineKind::Code { gutter } else { 0.0 };
            let rows = line.rows(rect.w - indent - BAR).into_iter().enumerate();
            rows.map(move |(part, text)| Row { index, line, text, indent, is_first: part == 0 })
        });
        let rows: Vec<Row> = wrapped.collect();
        let shown = (((rect.h + 0.01) / TEXT_ROW_HEIGHT) as usize).max(1);
        let hidden = rows.len().saturating_sub(shown);
        let first = scrolled.unwrap_or_else(|| first_row(&rows, shows, shown)).min(hidden);
        let mut room = Rect { w: rect.w - BAR, ..rect };
        for row in rows.iter().skip(first).take(shown) {
            row.draw(canvas, room.cut_top(TEXT_ROW_HEIGHT));
        }
        if hidden > 0 {
            scroll_bar(canvas, ScrollArea { rect, pane, first, shown, hidden });
        }
    };
    Block::new([0.0, rows as f32 * TEXT_ROW_HEIGHT], draw).growing()
}

struct Row<'a> {
    index: usize,
    line: &'a ListingLine,
    text: String,
    indent: f32,
    is_first: bool,
}

impl Row<'_> {
    fn draw(&self, canvas: &mut Canvas, mut rect: Rect) {
        if self.line.is_marked {
            canvas.fill(rect.inset(-6.0, 0.0), 0.0, canvas.theme.highlight);
        }
        let gutter = rect.cut_left(self.indent);
        if self.is_first {
            canvas.label(gutter, &self.line.gutter, CODE.coloured(TextColour::Muted), Align::Left);
        }
        canvas.label(rect, &self.text, self.line.style, Align::Left);
    }
}

fn first_row(rows: &[Row], shows: DefaultScroll, shown: usize) -> usize {
    match shows {
        DefaultScroll::Top => 0,
        DefaultScroll::Bottom => rows.len(),
        DefaultScroll::MarkedLine(line) => {
            let from = rows.iter().position(|row| row.index >= line).unwrap_or(0);
            let top = rows.iter().position(|row| row.line.is_marked).unwrap_or(from);
            let end = rows.iter().rposition(|row| row.line.is_marked).unwrap_or(from) + 1;
            let half = shown.div_ceil(2);
            (from + end.saturating_sub(from + shown).div_ceil(half) * half).min(top)
        }
    }
}

fn scroll_bar(canvas: &mut Canvas, scroll_area: ScrollArea) {
    let ScrollArea { mut rect, pane, first, shown, hidden } = scroll_area;
    let bar = rect.cut_right(BAR - 6.0);
    let length = (bar.h * shown as f32 / (shown + hidden) as f32).max(20.0);
    let y = bar.y + (bar.h - length) * first as f32 / hidden as f32;
    canvas.fill(bar, 4.0, canvas.theme.page);
    canvas.fill(Rect { y, h: length, ..bar }, 4.0, canvas.theme.line);
    canvas.picture.sliders.push(Slider {
        rect: bar.inset(-5.0, 0.0),
        kind: SliderKind::PaneScrollBar { pane, hidden },
    });
    canvas.picture.scroll_areas.push(scroll_area);
}
