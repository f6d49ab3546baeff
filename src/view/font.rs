//! The embedded fonts, measured from their own tables so that layout needs no window.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId};

/// Pairs of characters below this are kerned.
const ASCII: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Font {
    Regular,
    Bold,
    Mono,
    Chess,
}

struct Typeface {
    face: Face<'static>,
    kerning: Vec<i16>,
}

static TYPEFACES: LazyLock<[Typeface; 4]> = LazyLock::new(|| {
    let files: [&[u8]; 4] = [
        include_bytes!("../../assets/fonts/Inter-Regular.otf"),
        include_bytes!("../../assets/fonts/Inter-SemiBold.otf"),
        include_bytes!("../../assets/fonts/JetBrainsMono-Regular.ttf"),
        include_bytes!("../../assets/fonts/NotoSansSymbols2-Chess.ttf"),
    ];
    files.map(|file| {
        let face = Face::parse(file, 0).expect("the embedded fonts are sound");
        Typeface { kerning: kerning_table(&face), face }
    })
});

impl Font {
    /// The height of a capital, in ems.
    pub const CAP_HEIGHT: f32 = 0.727;

    pub fn face(self) -> &'static Face<'static> {
        &TYPEFACES[self as usize].face
    }

    /// The length of one font unit at `size`.
    pub fn unit(self, size: f32) -> f32 {
        size / f32::from(self.face().units_per_em())
    }

    /// Each glyph of `text`, with where it starts and ends along the line.
    pub fn glyphs(self, text: &str, size: f32) -> impl Iterator<Item = (GlyphId, f32, f32)> {
        let Typeface { face, kerning } = &TYPEFACES[self as usize];
        let (unit, mut pen, mut previous) = (self.unit(size), 0.0, 0);
        text.chars().map(move |c| {
            let glyph = face.glyph_index(c).or_else(|| face.glyph_index('?')).unwrap_or_default();
            let code = if c.is_ascii() { c as usize } else { 0 };
            let start = pen + unit * f32::from(kerning[previous * ASCII + code]);
            pen = start + unit * f32::from(face.glyph_hor_advance(glyph).unwrap_or(0));
            previous = code;
            (glyph, start, pen)
        })
    }

    pub fn width(self, text: &str, size: f32) -> f32 {
        self.glyphs(text, size).last().map_or(0.0, |(_, _, end)| end)
    }
}

fn kerning_table(face: &Face) -> Vec<i16> {
    let lookups = face.tables().gpos.into_iter().flat_map(|table| table.lookups);
    let adjustments: Vec<PairAdjustment> = lookups
        .flat_map(|lookup| lookup.subtables.into_iter::<PositioningSubtable>())
        .filter_map(|table| match table {
            PositioningSubtable::Pair(pairs) => Some(pairs),
            _ => None,
        })
        .collect();
    let glyphs: Vec<_> = (0..ASCII as u8).map(|code| face.glyph_index(code.into())).collect();
    let between = |left: Option<GlyphId>, right: Option<GlyphId>| {
        let (left, right) = left.zip(right)?;
        adjustments.iter().find_map(|adjustment| {
            let index = adjustment.coverage().get(left)?;
            let (first, _) = match adjustment {
                PairAdjustment::Format1 { sets, .. } => sets.get(index)?.get(right)?,
                PairAdjustment::Format2 { classes, matrix, .. } => {
                    matrix.get((classes.0.get(left), classes.1.get(right)))?
                }
            };
            Some(first.x_advance)
        })
    };
    (0..ASCII * ASCII).map(|i| between(glyphs[i / ASCII], glyphs[i % ASCII]).unwrap_or(0)).collect()
}
