//! Fits text into rectangles. Text is wrapped, then shrunk, and only then cut short.

use super::canvas::Canvas;
use super::element::Role;
use super::font::Font;
use super::geometry::Rect;
use super::picture::{Align, Shape, Text};
use super::theme::{MIN_TEXT_SIZE, Style};

/// The height of a line, as a multiple of the font size.
const LINE_SPACING: f32 = 1.28;
const PARAGRAPH_GAP: f32 = 4.0;
/// The factors by which paragraphs are shrunk, in turn, until they fit.
const SHRINK_FACTORS: [f32; 5] = [1.0, 0.94, 0.88, 0.82, 0.76];
/// A headline shrinks to this size, and then wraps if there is room.
const MIN_HEADLINE_SIZE: f32 = 20.0;
/// The scrolling layout gives paragraphs the height for this fraction of their size.
const SCROLLING_SHRINK_FACTOR: f32 = 0.82;
/// Text that is too large by no more than this still fits. It allows for rounding errors.
const TOLERANCE: f32 = 0.01;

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
        self.size * LINE_SPACING
    }

    /// Returns the style to which a label shrinks before it wraps.
    pub fn before_wrapping(self) -> Self {
        if self.size > MIN_HEADLINE_SIZE { self.sized(MIN_HEADLINE_SIZE) } else { self.shrunk(0.0) }
    }

    /// Returns the height that a label needs in order to show all of `text` in this `width`.
    pub fn label_height(self, text: &str, width: f32) -> f32 {
        let style = self.before_wrapping();
        wrap(text, style, width + TOLERANCE).len() as f32 * style.line_height()
    }

    /// Multiplies the size by `factor`, but never enlarges it or takes it below the minimum.
    fn shrunk(self, factor: f32) -> Self {
        let min_size = MIN_TEXT_SIZE.min(self.size);
        self.sized((self.size * factor).clamp(min_size, self.size))
    }
}

impl Canvas {
    /// Draws text halfway down `rect`. It takes one line, unless it is too long and there is room
    /// for all of it in several.
    pub fn label(&mut self, rect: Rect, text: &str, style: Style, align: Align) {
        self.add_text_element(rect, text, Role::Text);
        self.control_label(rect, text, style, align);
    }

    /// Draws a label that adds no element, because its control says it.
    pub fn control_label(&mut self, rect: Rect, text: &str, style: Style, align: Align) {
        let wrapping = style.before_wrapping();
        let line_height = wrapping.line_height();
        if rect.h + TOLERANCE >= 2.0 * line_height {
            let lines = wrap(text, wrapping, rect.w + TOLERANCE);
            let height = lines.len() as f32 * line_height;
            if lines.len() > 1 && height <= rect.h + TOLERANCE {
                let mut room = Rect::around(rect.centre(), rect.w, height);
                for line in lines {
                    self.draw_line(room.cut_top(line_height), line, wrapping, align);
                }
                return;
            }
        }
        self.draw_line(rect, text, style, align);
    }

    fn draw_line(&mut self, rect: Rect, text: &str, style: Style, align: Align) {
        if text.is_empty() {
            return;
        }
        let style = style.shrunk(rect.w / style.width(text).max(1.0));
        let fits = style.width(text) <= rect.w + TOLERANCE;
        let text = if fits { text.to_owned() } else { cut_short(text, style, rect.w) };
        let baseline = rect.centre()[1] + style.size * Font::CAP_HEIGHT / 2.0;
        self.push(Shape::Text(Text {
            text,
            anchor: [rect.x + rect.w * align.fraction(), baseline],
            align,
            font: style.font,
            size: style.size,
            colour: self.theme.text_colour(style.colour),
        }));
    }

    /// Draws paragraphs from the top of `rect` down.
    pub fn paragraphs(&mut self, mut rect: Rect, paragraphs: &[Paragraph]) {
        let lines = wrap_to_fit(paragraphs, rect);
        if self.wants_elements() {
            let mut room = rect;
            for (index, paragraph) in paragraphs.iter().enumerate() {
                let own_lines = lines.iter().filter(|line| line.paragraph_index == index);
                let height = own_lines.map(WrappedLine::height).sum::<f32>().min(room.h);
                self.add_text_element(room.cut_top(height), &paragraph.text, Role::Text);
            }
        }
        for (index, line) in lines.iter().enumerate() {
            let mut row = rect.cut_top(line.height());
            row.cut_top(line.space_above);
            let is_out_of_room =
                lines.get(index + 1).is_some_and(|next| next.height() > rect.h + TOLERANCE);
            if is_out_of_room {
                self.draw_line(
                    row,
                    &cut_short(line.text, line.style, row.w),
                    line.style,
                    Align::Left,
                );
                break;
            }
            self.draw_line(row, line.text, line.style, Align::Left);
        }
    }
}

/// Returns the height that the scrolling layout gives to `paragraphs` of this `width`.
pub(super) fn paragraphs_height(paragraphs: &[Paragraph], width: f32) -> f32 {
    let lines = wrap_paragraphs(paragraphs, SCROLLING_SHRINK_FACTOR, width);
    // The extra unit keeps rounding errors from shrinking the text further.
    lines.iter().map(WrappedLine::height).sum::<f32>() + 1.0
}

struct WrappedLine<'a> {
    text: &'a str,
    style: Style,
    space_above: f32,
    paragraph_index: usize,
}

impl WrappedLine<'_> {
    fn height(&self) -> f32 {
        self.space_above + self.style.line_height()
    }
}

/// Wraps paragraphs at the largest size at which they fit `rect`, or else at the minimum size.
fn wrap_to_fit(paragraphs: &[Paragraph], rect: Rect) -> Vec<WrappedLine<'_>> {
    for factor in SHRINK_FACTORS {
        let lines = wrap_paragraphs(paragraphs, factor, rect.w);
        let height: f32 = lines.iter().map(WrappedLine::height).sum();
        if height <= rect.h {
            return lines;
        }
    }
    wrap_paragraphs(paragraphs, 0.0, rect.w)
}

fn wrap_paragraphs(
    paragraphs: &[Paragraph],
    shrink_factor: f32,
    width: f32,
) -> Vec<WrappedLine<'_>> {
    let mut lines = Vec::new();
    for (paragraph_index, paragraph) in paragraphs.iter().enumerate() {
        let style = paragraph.style.shrunk(shrink_factor);
        for (index, text) in wrap(&paragraph.text, style, width).into_iter().enumerate() {
            let follows_a_paragraph = index == 0 && !lines.is_empty();
            let space_above = if follows_a_paragraph { PARAGRAPH_GAP } else { 0.0 };
            lines.push(WrappedLine { text, style, space_above, paragraph_index });
        }
    }
    lines
}

/// Returns `text` with no-break spaces, so that it stays on one line.
pub(super) fn non_breaking(text: &str) -> String {
    text.replace(' ', "\u{a0}")
}

/// Breaks `text` into lines at spaces, or inside a word, such as a path, that is longer than a line.
pub(super) fn wrap(mut text: &str, style: Style, width: f32) -> Vec<&str> {
    let mut lines = Vec::new();
    while let Some(first) = text.chars().next() {
        // A line takes at least one character, however narrow it is.
        let mut end = fitting_len(text, style, width).max(first.len_utf8());
        let is_inside_a_word = end < text.len() && !text[end..].starts_with(' ');
        if is_inside_a_word && let Some(space) = text[..end].rfind(' ') {
            end = space;
        }
        lines.push(&text[..end]);
        text = text[end..].trim_start_matches(' ');
    }
    lines
}

/// Returns the length in bytes of the longest start of `text` that fits `width`.
fn fitting_len(text: &str, style: Style, width: f32) -> usize {
    let first_outside = style.font.glyphs(text, style.size).find(|glyph| glyph.end > width);
    first_outside.map_or(text.len(), |glyph| glyph.offset)
}

/// Returns as much of `text` as fits `width` with an ellipsis after it.
fn cut_short(text: &str, style: Style, width: f32) -> String {
    let end = fitting_len(text, style, width - style.width("…"));
    format!("{}…", &text[..end])
}
