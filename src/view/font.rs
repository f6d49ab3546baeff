//! The embedded fonts. They are measured from their own tables, so that layout needs no window.
//!
//! A character that a font lacks is taken from one of the others. If none has it, it is drawn as
//! the monospaced font's sign for a missing character.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId};

/// The number of ASCII characters. Only they are kerned, and their glyphs are looked up in advance.
const ASCII: usize = 128;
/// The fonts that are tried, in this order, for a character that a text's own font lacks.
const FALLBACKS: [Font; 3] = [Font::Mono, Font::Regular, Font::Symbols];
/// Every font's first glyph is its sign for a missing character.
const MISSING_GLYPH: GlyphId = GlyphId(0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Font {
    Regular,
    Bold,
    Mono,
    /// The chess pieces, and other symbols that boards are printed with.
    Symbols,
}

/// A character that has been given its place in a line of text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Glyph {
    /// The font that has the glyph, which need not be the text's own.
    pub font: Font,
    pub id: GlyphId,
    /// The font size, which is less than the text's if the glyph had to shrink to fit its column.
    pub size: f32,
    /// The distance from the start of the line to the glyph's origin.
    pub x: f32,
    /// The distance from the start of the line to where the next character may begin.
    pub end: f32,
    /// The byte offset of the character in the text.
    pub offset: usize,
}

impl Font {
    /// The height of a capital letter, in ems.
    pub const CAP_HEIGHT: f32 = 0.727;

    fn typeface(self) -> &'static Typeface {
        static REGULAR: LazyLock<Typeface> = LazyLock::new(|| {
            Typeface::parse(include_bytes!("../../assets/fonts/Inter-Regular.otf"))
        });
        static BOLD: LazyLock<Typeface> = LazyLock::new(|| {
            Typeface::parse(include_bytes!("../../assets/fonts/Inter-SemiBold.otf"))
        });
        static MONO: LazyLock<Typeface> = LazyLock::new(|| {
            Typeface::parse(include_bytes!("../../assets/fonts/JetBrainsMono-Regular.ttf"))
        });
        static CHESS: LazyLock<Typeface> = LazyLock::new(|| {
            Typeface::parse(include_bytes!("../../assets/fonts/NotoSansSymbols2-Regular.ttf"))
        });
        match self {
            Self::Regular => &REGULAR,
            Self::Bold => &BOLD,
            Self::Mono => &MONO,
            Self::Symbols => &CHESS,
        }
    }

    pub fn face(self) -> &'static Face<'static> {
        &self.typeface().face
    }

    /// Returns the length of one font unit at `size`.
    pub fn unit(self, size: f32) -> f32 {
        size / f32::from(self.face().units_per_em())
    }

    /// Sets `text` as one line.
    pub fn glyphs(self, text: &str, size: f32) -> impl Iterator<Item = Glyph> {
        Glyphs { font: self, size, chars: text.char_indices(), previous: None, x: 0.0 }
    }

    pub fn width(self, text: &str, size: f32) -> f32 {
        self.glyphs(text, size).last().map_or(0.0, |glyph| glyph.end)
    }
}

/// The iterator behind [`Font::glyphs`].
struct Glyphs<'a> {
    font: Font,
    size: f32,
    chars: std::str::CharIndices<'a>,
    previous: Option<char>,
    /// Where the previous character ended.
    x: f32,
}

impl Iterator for Glyphs<'_> {
    type Item = Glyph;

    fn next(&mut self) -> Option<Glyph> {
        let (offset, character) = self.chars.find(|&(_, character)| !is_invisible(character))?;
        let typeface = self.font.typeface();
        if let Some(previous) = self.previous {
            self.x += self.font.unit(self.size) * f32::from(typeface.kerning(previous, character));
        }
        let glyph = match typeface.metrics(character) {
            Some(metrics) => self.place(self.font, metrics, offset),
            None => self.place_fallback(character, offset),
        };
        self.previous = Some(character);
        self.x = glyph.end;
        Some(glyph)
    }
}

impl Glyphs<'_> {
    fn place(&self, font: Font, metrics: GlyphMetrics, offset: usize) -> Glyph {
        let end = self.x + font.unit(self.size) * f32::from(metrics.advance);
        Glyph { font, id: metrics.id, size: self.size, x: self.x, end, offset }
    }

    fn place_fallback(&self, character: char, offset: usize) -> Glyph {
        let (font, metrics) = find_fallback(character);
        let glyph = self.place(font, metrics, offset);
        if self.font == Font::Mono && font != Font::Mono { fit_to_column(glyph) } else { glyph }
    }
}

fn find_fallback(character: char) -> (Font, GlyphMetrics) {
    for font in FALLBACKS {
        if let Some(metrics) = font.typeface().metrics(character) {
            return (font, metrics);
        }
    }
    (Font::Mono, GlyphMetrics::of(Font::Mono.face(), MISSING_GLYPH))
}

/// Centres a glyph in one column of the monospaced font, and shrinks it if it is wider. This keeps
/// the columns of a printed board straight.
fn fit_to_column(glyph: Glyph) -> Glyph {
    let column = Font::Mono.width(" ", glyph.size);
    let end = glyph.x + column;
    let Some(bounds) = glyph.font.face().glyph_bounding_box(glyph.id) else {
        return Glyph { end, ..glyph };
    };
    let width = glyph.font.unit(glyph.size) * f32::from(bounds.width());
    let size = glyph.size * (column / width).min(1.0);
    let middle = glyph.font.unit(size) * f32::from(bounds.x_min + bounds.x_max) / 2.0;
    Glyph { size, x: glyph.x + column / 2.0 - middle, end, ..glyph }
}

/// Returns whether `character` takes no room: a zero-width space or joiner, a mark of direction or
/// of byte order, or a variation selector such as the one that follows an emoji.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

#[derive(Clone, Copy)]
struct GlyphMetrics {
    id: GlyphId,
    /// The glyph's width in font units, with the space on either side.
    advance: u16,
}

impl GlyphMetrics {
    fn of(face: &Face, id: GlyphId) -> Self {
        Self { id, advance: face.glyph_hor_advance(id).unwrap_or(0) }
    }

    fn look_up(face: &Face, character: char) -> Option<Self> {
        face.glyph_index(character).map(|id| Self::of(face, id))
    }
}

/// A parsed font, with tables for ASCII, because every frame measures all its text several times.
struct Typeface {
    face: Face<'static>,
    ascii_metrics: Vec<Option<GlyphMetrics>>,
    /// The kerning in font units, indexed by the left and then the right character.
    ascii_kerning: Vec<Vec<i16>>,
}

impl Typeface {
    fn parse(file: &'static [u8]) -> Self {
        let face = Face::parse(file, 0).expect("the embedded fonts are sound");
        let ascii_metrics: Vec<Option<GlyphMetrics>> =
            (0..ASCII as u8).map(|code| GlyphMetrics::look_up(&face, code.into())).collect();
        let ascii_kerning = kerning_table(&face, &ascii_metrics);
        Self { face, ascii_metrics, ascii_kerning }
    }

    fn metrics(&self, character: char) -> Option<GlyphMetrics> {
        if character.is_ascii() {
            self.ascii_metrics[character as usize]
        } else {
            GlyphMetrics::look_up(&self.face, character)
        }
    }

    fn kerning(&self, left: char, right: char) -> i16 {
        if left.is_ascii() && right.is_ascii() {
            self.ascii_kerning[left as usize][right as usize]
        } else {
            0
        }
    }
}

/// Returns the kerning of every pair of `glyphs`.
fn kerning_table(face: &Face, glyphs: &[Option<GlyphMetrics>]) -> Vec<Vec<i16>> {
    let adjustments = pair_adjustments(face);
    let between = |left: Option<GlyphMetrics>, right: Option<GlyphMetrics>| {
        let (left, right) = left.zip(right)?;
        adjustments.iter().find_map(|adjustment| pair_kerning(adjustment, left.id, right.id))
    };
    let row = |left| glyphs.iter().map(|&right| between(left, right).unwrap_or(0)).collect();
    glyphs.iter().copied().map(row).collect()
}

/// Returns the parts of the font's GPOS table that hold kerning.
fn pair_adjustments<'a>(face: &Face<'a>) -> Vec<PairAdjustment<'a>> {
    let Some(table) = face.tables().gpos else { return Vec::new() };
    let mut adjustments = Vec::new();
    for lookup in table.lookups {
        for subtable in lookup.subtables.into_iter::<PositioningSubtable>() {
            if let PositioningSubtable::Pair(adjustment) = subtable {
                adjustments.push(adjustment);
            }
        }
    }
    adjustments
}

fn pair_kerning(adjustment: &PairAdjustment, left: GlyphId, right: GlyphId) -> Option<i16> {
    let index = adjustment.coverage().get(left)?;
    let (left_value, _) = match adjustment {
        PairAdjustment::Format1 { sets, .. } => sets.get(index)?.get(right)?,
        PairAdjustment::Format2 { classes: (left_classes, right_classes), matrix, .. } => {
            matrix.get((left_classes.get(left), right_classes.get(right)))?
        }
    };
    Some(left_value.x_advance)
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOARD_SYMBOLS: &str = "♔♕♖♗♘♙♚♛♜♝♞♟─│┌┼╔═╱╲█░▒■□▪▫▢◻◼⬛⬜●○◯⚪⚫◆◇•·∙×✕✖✗✘✓✔★☆☐☒";
    const TEXT_FONTS: [Font; 3] = [Font::Regular, Font::Bold, Font::Mono];

    #[test]
    fn every_font_shows_the_symbols_that_boards_are_printed_with() {
        for font in TEXT_FONTS {
            for (symbol, glyph) in BOARD_SYMBOLS.chars().zip(font.glyphs(BOARD_SYMBOLS, 16.0)) {
                assert_eq!(glyph.font.face().glyph_index(symbol), Some(glyph.id), "{symbol}");
            }
        }
    }

    #[test]
    fn borrowed_glyphs_keep_the_columns_of_monospaced_text() {
        let column = Font::Mono.width("Q", 16.0);
        let text = format!("{BOARD_SYMBOLS}♟\u{fe0f}后");
        for (index, glyph) in Font::Mono.glyphs(&text, 16.0).enumerate() {
            let start = index as f32 * column;
            assert!((glyph.end - start - column).abs() < 0.01, "{glyph:?}");
            if glyph.font != Font::Mono {
                let bounds = glyph.font.face().glyph_bounding_box(glyph.id).unwrap();
                let edge = |units: i16| glyph.x + glyph.font.unit(glyph.size) * f32::from(units);
                assert!(edge(bounds.x_min) > start - 0.01, "{glyph:?}");
                assert!(edge(bounds.x_max) < glyph.end + 0.01, "{glyph:?}");
            }
        }
        assert_eq!(Font::Mono.glyphs("♟\u{fe0f}", 16.0).count(), 1);
    }

    #[test]
    fn a_character_that_no_font_has_is_drawn_as_missing() {
        for font in TEXT_FONTS {
            let glyph = font.glyphs("后", 16.0).next().unwrap();
            assert_eq!(glyph.id, MISSING_GLYPH);
            assert!(glyph.font.face().glyph_bounding_box(glyph.id).is_some(), "it has an outline");
        }
    }
}
