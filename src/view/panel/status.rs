//! The words that say how things stand, and their layout in the status card.

use crate::view::blocks::{heading, label, prose};
use crate::view::board::the_end;
use crate::view::layout::{Block, Meaning, column};
use crate::view::text::{Paragraph, paragraph};
use crate::view::theme::{BODY, CAPTION, HEADLINE, LINE_HEIGHT, STRONG, TextColour};

const BANNER_HEIGHT: f32 = 64.0;
const HEADLINE_HEIGHT: f32 = 36.0;

pub(in crate::view) struct Status {
    /// The small line above the headline, which counts the pieces.
    pub caption: String,
    pub headline: String,
    /// The colour of the headline.
    pub colour: TextColour,
    pub details: Vec<Paragraph>,
}

/// What the status card holds beside its words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::view) enum StatusCard {
    Plain,
    /// The board has no room for "The End", so the card shows it.
    WithTheEnd,
}

impl Status {
    /// Returns a status that has one paragraph of details, and no caption.
    pub fn new(headline: impl Into<String>, colour: TextColour, detail: impl Into<String>) -> Self {
        Self {
            caption: String::new(),
            headline: headline.into(),
            colour,
            details: vec![paragraph(detail, BODY)],
        }
    }

    pub fn with_caption(self, caption: String) -> Self {
        Self { caption, ..self }
    }

    /// Returns the contents of the status card, with room for at least `lines` of details.
    pub fn block(self, lines: usize, card: StatusCard) -> Block<'static> {
        let contents = match card {
            StatusCard::Plain => self.under_the_caption(),
            StatusCard::WithTheEnd => self.under_the_banner(),
        };
        let height = LINE_HEIGHT + HEADLINE_HEIGHT + lines as f32 * BODY.line_height();
        let contents = contents.with_height(0.0).growing();
        column(0.0, [contents]).with_width(0.0).with_height(height).growing()
    }

    /// Returns the contents of a status card that has no height to spare for the caption.
    pub fn compact_block(self) -> Block<'static> {
        let headline = self.headline_label().with_height(33.0);
        column(0.0, [headline, prose(self.details, 0).with_height(45.0)])
    }

    pub fn headline_label(&self) -> Block<'static> {
        heading(self.headline.clone(), HEADLINE.coloured(self.colour))
    }

    fn under_the_caption(self) -> Block<'static> {
        let title = label(self.caption.to_uppercase(), CAPTION).with_height(LINE_HEIGHT);
        let title = title.with_meaning(Meaning::Text(self.caption.clone()));
        let headline = self.headline_label().with_height(HEADLINE_HEIGHT);
        column(0.0, [title, headline, prose(self.details, 0)])
    }

    fn under_the_banner(self) -> Block<'static> {
        let mut paragraphs = vec![paragraph(self.headline, STRONG.coloured(self.colour))];
        paragraphs.extend(self.details);
        let banner = Block::new([0.0, BANNER_HEIGHT], |canvas, rect| {
            the_end::draw_banner(canvas, rect.inset(0.0, 3.0), canvas.theme);
        });
        column(0.0, [banner, prose(paragraphs, 0)])
    }
}
