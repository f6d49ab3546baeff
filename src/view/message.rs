//! Draws a message. Each screen offers a place that holds only words, so that a message neither
//! hides nor moves anything that the user is looking at or about to click.

use super::blocks::prose;
use super::canvas::Canvas;
use super::colour::Colour;
use super::geometry::Rect;
use super::layout::{Block, row};
use super::picture::{Align, Shape};
use super::text::{paragraph, wrap};
use super::theme::{GAP, MARGIN, MIN_TEXT_SIZE, NOTE, RADIUS, ROW_HEIGHT, Style, TextColour};
use super::widgets::control;
use crate::app::{Action, BrowserWindow, FileAction, NoticeKind};

/// The height of three lines, in which a long message fits across the window.
pub(super) const LONG_MESSAGE_HEIGHT: f32 = 59.0;
const MIN_HEIGHT: f32 = 33.0;
/// The height at the foot of a status card that is below its headline.
const STATUS_DETAILS_HEIGHT: f32 = 54.0;
/// So many lines are shortened to make room for the button beside them.
const LINES_BESIDE_BUTTON: usize = 2;
const ONE_LINE: Style = NOTE.coloured(TextColour::Inverse);
const SEVERAL_LINES: Style = ONE_LINE.sized(MIN_TEXT_SIZE);

/// Where a screen has room for a message.
#[derive(Clone, Copy)]
pub(super) enum MessagePlace {
    /// A strip along the foot of the window, of which the message takes as much as it needs.
    Foot(Rect),
    /// The status card, on a screen whose foot holds the playback controls.
    Status(Rect),
    /// The footer, or the status card for a message that is too long for the footer.
    FootOrStatus { foot: Rect, status: Rect },
    /// A strip along the foot of the window, over the screen that a dialog has dimmed.
    UnderDialog(Rect),
    /// The foot of whatever part of a scrolling page is in view. A message covers things there, so
    /// a click on it puts it away.
    Floating(BrowserWindow),
}

pub(super) struct MessageBar<'a> {
    pub text: &'a str,
    pub kind: NoticeKind,
}

impl MessageBar<'_> {
    /// A page has a live region for the message, so its words add no element.
    pub fn draw(&self, canvas: &mut Canvas, place: MessagePlace) {
        canvas.with_text_muted(|canvas| self.draw_at(canvas, place));
    }

    fn draw_at(&self, canvas: &mut Canvas, place: MessagePlace) {
        match place {
            MessagePlace::Foot(foot) => self.draw_at_foot(canvas, foot),
            MessagePlace::Status(status) => self.draw_over_status(canvas, status),
            MessagePlace::FootOrStatus { foot, status } => {
                if self.height(foot.w) <= foot.h {
                    self.draw_at_foot(canvas, foot);
                } else {
                    self.draw_over_status(canvas, status);
                }
            }
            MessagePlace::UnderDialog(foot) => self.draw_in(canvas, self.strip_of(foot), 0.0),
            MessagePlace::Floating(window) => self.draw_floating(canvas, window),
        }
    }

    fn draw_floating(&self, canvas: &mut Canvas, window: BrowserWindow) {
        let background = self.background(canvas);
        let cross = Block::new([16.0; 2], |canvas, rect| {
            canvas.cross(rect.centre(), 6.0, 2.0, canvas.theme.inverse_text);
        });
        let words = prose(vec![paragraph(self.text, ONE_LINE)], 0);
        let bar = row(GAP, [words, cross]).with_backdrop([MARGIN, 13.0], move |canvas, rect| {
            canvas.fill(rect, 0.0, background);
        });
        let bar = bar.reflowed(window.width);
        let page_height = canvas.picture.bounds().h;
        let rect = Rect::new(0.0, 0.0, window.width, window.bottom.min(page_height))
            .cut_bottom(bar.height());
        bar.draw(canvas, rect);
        canvas.cover(rect);
        canvas.picture.floating_message_height = rect.h;
        canvas.click_area(rect, &control("Dismiss", Action::ClearMessage).described_as(self.text));
    }

    fn background(&self, canvas: &Canvas) -> Colour {
        match self.kind {
            NoticeKind::Error => canvas.theme.warning,
            NoticeKind::Message
            | NoticeKind::Progress
            | NoticeKind::SavedFile
            | NoticeKind::InputIsWaiting => canvas.theme.text,
        }
    }

    fn draw_at_foot(&self, canvas: &mut Canvas, foot: Rect) {
        let strip = self.strip_of(foot);
        erase_text(canvas, strip);
        self.draw_in(canvas, strip, 0.0);
    }

    /// A short message leaves the headline in view.
    fn draw_over_status(&self, canvas: &mut Canvas, mut status: Rect) {
        if self.height(status.w) <= STATUS_DETAILS_HEIGHT {
            status = status.cut_bottom(STATUS_DETAILS_HEIGHT);
        }
        erase_text(canvas, status);
        self.draw_in(canvas, status, RADIUS);
    }

    fn strip_of(&self, mut foot: Rect) -> Rect {
        let height = self.height(foot.w).max(MIN_HEIGHT).min(foot.h);
        foot.cut_bottom(height)
    }

    fn draw_in(&self, canvas: &mut Canvas, rect: Rect, radius: f32) {
        canvas.fill(rect, radius, self.background(canvas));

        let style = self.style(rect.w);
        let line_height = style.line_height();
        let lines = self.lines(rect.w);
        // The allowance is for rounding errors.
        let lines_with_room = ((rect.h + 0.1) / line_height) as usize;
        let count = lines.len().min(lines_with_room).max(1);
        let mut room =
            Rect::around(rect.centre(), rect.w - 2.0 * MARGIN, count as f32 * line_height);

        if let Some(button) = self.button() {
            let mut beside = room;
            let mut corner = beside.cut_top(count.min(LINES_BESIDE_BUTTON) as f32 * line_height);
            let centre = corner.cut_right(button.width()).centre();
            let place = Rect::around(centre, button.width(), ROW_HEIGHT);
            button.draw(canvas, place);
        }
        for (index, line) in lines.iter().take(count).enumerate() {
            let row = Rect { w: self.line_width(rect.w, index), ..room.cut_top(line_height) };
            if index + 1 == count && count < lines.len() {
                // What is left does not fit this last row, so it is drawn with an ellipsis.
                canvas.paragraphs(row, &[paragraph(lines[index..].join(" "), style)]);
            } else {
                canvas.label(row, line, style, Align::Left);
            }
        }
    }

    fn button(&self) -> Option<Block<'static>> {
        let open = || control("Open folder", Action::File(FileAction::ShowFolder)).button();
        (self.kind == NoticeKind::SavedFile).then(open)
    }

    /// Returns the room for the line at `index`, in a bar that is `width` wide.
    fn line_width(&self, width: f32, index: usize) -> f32 {
        let inside = width - 2.0 * MARGIN;
        match self.button() {
            Some(button) if index < LINES_BESIDE_BUTTON => inside - button.width() - GAP,
            _ => inside,
        }
    }

    fn style(&self, width: f32) -> Style {
        let fits_one_line = ONE_LINE.width(self.text) <= self.line_width(width, 0);
        if fits_one_line { ONE_LINE } else { SEVERAL_LINES }
    }

    fn lines(&self, width: f32) -> Vec<&str> {
        let style = self.style(width);
        let mut lines = Vec::new();
        let mut rest = self.text;
        while let Some(&line) = wrap(rest, style, self.line_width(width, lines.len())).first() {
            lines.push(line);
            rest = rest[line.len()..].trim_start_matches(' ');
        }
        lines
    }

    fn height(&self, width: f32) -> f32 {
        self.lines(width).len() as f32 * self.style(width).line_height() + 1.0
    }
}

/// Takes the words that a message replaces out of the picture, so that none shows at its edge.
fn erase_text(canvas: &mut Canvas, rect: Rect) {
    let area = rect.inset(-1.0, 0.0);
    let is_inside =
        |shape: &Shape| matches!(shape, Shape::Text(text) if area.contains(text.anchor));
    canvas.picture.shapes.retain(|shape| !is_inside(shape));
}
