//! Fits text into rectangles: wrapped, then shrunk, and only then cut short.

use super::canvas::Canvas;
use super::theme::MIN_TEXT_SIZE;
use super::{Align, Font, Rect, Shape, Style, Text};

const LINE_HEIGHT: f32 = 1.28;
const PARAGRAPH_GAP: f32 = 4.0;

#[derive(Clone)]
pub(super) struct Paragraph {
    pub text: String,
    pub style: Style,
}

pub(super) fn paragraph(text: impl Into<String>, style: Style) -> Paragraph {
    Paragraph { text: text.into(), style }
}

impl Style {
    pub fn width(self, text: &str) -> f32 {
        self.font.width(text, self.size)
    }

    pub fn line_height(self) -> f32 {
        self.size * LINE_HEIGHT
    }

    fn shrunk(self, factor: f32) -> Self {
        self.sized((self.size * factor).clamp(MIN_TEXT_SIZE.min(self.size), self.size))
    }
}

impl Canvas {
    /// One line, in the middle of the height of `rect`.
    pub fn label(&mut self, rect: Rect, text: &str, style: Style, align: Align) {
        if text.is_empty() {
            return;
        }
        let style = style.shrunk(rect.w / style.width(text).max(1.0));
        let fits = style.width(text) <= rect.w + 0.01;
        let text = if fits { text.into() } else { cut_short(text, style, rect.w) };
        let baseline = rect.centre()[1] + style.size * Font::CAP_HEIGHT / 2.0;
        let anchor = [rect.x + rect.w * align.fraction(), baseline];
        let colour = self.theme.text_colour(style.colour);
        self.push(Shape::Text(Text {
            text,
            anchor,
            align,
            font: style.font,
            size: style.size,
            colour,
        }));
    }

    /// Paragraphs from the top of `rect` down.
    pub fn paragraphs(&mut self, mut rect: Rect, paragraphs: &[Paragraph]) {
        let set = |factor| set_lines(paragraphs, factor, rect.w);
        let fits = |lines: &Vec<Line>| lines.iter().map(Line::height).sum::<f32>() <= rect.h;
        let mut attempts = [1.0, 0.94, 0.88, 0.82, 0.76].into_iter().map(set);
        let lines = attempts.find(fits).unwrap_or_else(|| set(0.0));
        for (index, line) in lines.iter().enumerate() {
            let mut row = rect.cut_top(line.height());
            row.cut_top(line.space_above);
            if lines.get(index + 1).is_some_and(|next| next.height() > rect.h + 0.01) {
                return self.label(
                    row,
                    &cut_short(&line.text, line.style, row.w),
                    line.style,
                    Align::Left,
                );
            }
            self.label(row, &line.text, line.style, Align::Left);
        }
    }
}

struct Line {
    text: String,
    style: Style,
    space_above: f32,
}

impl Line {
    fn height(&self) -> f32 {
        self.space_above + self.style.line_height()
    }
}

fn set_lines(paragraphs: &[Paragraph], factor: f32, width: f32) -> Vec<Line> {
    let mut lines = Vec::new();
    for Paragraph { text, style } in paragraphs {
        let style = style.shrunk(factor);
        let mut gap = if lines.is_empty() { 0.0 } else { PARAGRAPH_GAP };
        for text in wrap(text, style, width) {
            lines.push(Line { text: text.into(), style, space_above: std::mem::take(&mut gap) });
        }
    }
    lines
}

/// `text` with spaces at which no line breaks.
pub(super) fn non_breaking(text: &str) -> String {
    text.replace(' ', "\u{a0}")
}

/// Breaks at spaces, or inside a word such as a path that is longer than a line.
pub(super) fn wrap(mut text: &str, style: Style, width: f32) -> Vec<&str> {
    let mut lines = Vec::new();
    while let Some(first) = text.chars().next() {
        let end = fitting_len(text, style, width).max(first.len_utf8());
        let is_at_break = end == text.len() || text[end..].starts_with(' ');
        let end = if is_at_break { end } else { text[..end].rfind(' ').unwrap_or(end) };
        lines.push(&text[..end]);
        text = text[end..].trim_start_matches(' ');
    }
    lines
}

fn fitting_len(text: &str, style: Style, width: f32) -> usize {
    let mut glyphs = text.char_indices().zip(style.font.glyphs(text, style.size));
    glyphs.find(|&(_, (_, _, end))| end > width).map_or(text.len(), |((at, _), _)| at)
}

fn cut_short(text: &str, style: Style, width: f32) -> String {
    format!("{}…", &text[..fitting_len(text, style, width - style.width("…"))])
}
