//! Writes a picture as SVG.
//!
//! Text is drawn as outlines, so that it looks the same on a computer that lacks the fonts. The
//! same words lie over the outlines as invisible text, for searching, copying and screen readers.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use tiny_skia::{PathSegment, Transform};

use super::outline;
use crate::view::{Colour, Font, Picture, Point, Rect, Shape, Text};

pub(super) fn encode(picture: &Picture) -> Result<String, fmt::Error> {
    let [width, height] = picture.size;
    let Rect { w, h, .. } = picture.bounds();
    let mut writer = SvgWriter::default();
    writeln!(
        writer.svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {w} {h}" font-family="Inter, Helvetica, Arial, sans-serif">"#
    )?;
    for shape in &picture.shapes {
        writer.write_shape(shape)?;
    }
    writeln!(writer.svg, "</svg>")?;
    Ok(writer.svg)
}

#[derive(Default)]
struct SvgWriter<'a> {
    svg: String,
    /// The chess pieces that have been defined. A piece's index is the number in its `id`.
    pieces: Vec<&'a Text>,
}

impl<'a> SvgWriter<'a> {
    fn write_shape(&mut self, shape: &'a Shape) -> fmt::Result {
        match *shape {
            // Figures show whole boards, which are not clipped.
            Shape::Clip(_) => Ok(()),
            Shape::Box { rect, radius, stroke, colour } => {
                // SVG centres a stroke on the edge, and a picture keeps it inside.
                let inset = stroke.unwrap_or(0.0) / 2.0;
                let Rect { x, y, w, h } = rect.inset(inset, inset);
                let radius = (radius - inset).max(0.0);
                let paint = paint_attributes(colour, stroke);
                writeln!(
                    self.svg,
                    r#"<rect x="{x:.2}" y="{y:.2}" width="{w:.2}" height="{h:.2}" rx="{radius:.2}" {paint}/>"#
                )
            }
            Shape::Disc { centre: [x, y], radius, stroke, colour } => {
                let radius = radius - stroke.unwrap_or(0.0) / 2.0;
                let paint = paint_attributes(colour, stroke);
                writeln!(self.svg, r#"<circle cx="{x:.2}" cy="{y:.2}" r="{radius:.2}" {paint}/>"#)
            }
            Shape::Line { from: [x1, y1], to: [x2, y2], width, colour } => {
                let paint = paint_attributes(colour, Some(width));
                writeln!(
                    self.svg,
                    r#"<path d="M{x1:.2} {y1:.2}L{x2:.2} {y2:.2}" stroke-linecap="round" {paint}/>"#
                )
            }
            Shape::Text(ref text) if text.font == Font::Symbols => self.write_piece(text),
            Shape::Text(ref text) => self.write_text(text),
            Shape::Tiles { ref xs, ref ys, ref colours } => self.write_tiles(xs, ys, colours),
        }
    }

    fn write_text(&mut self, text: &Text) -> fmt::Result {
        let x = text.left();
        let y = text.anchor[1];
        let data = path_data(text, [x, y])?;
        writeln!(self.svg, r#"<path d="{data}" {}/>"#, paint_attributes(text.colour, None))?;

        // `textLength` keeps a selection over the outlines, whichever font the viewer takes.
        let size = text.size;
        let length = text.font.width(&text.text, size);
        let words = escape(&text.text);
        writeln!(
            self.svg,
            r#"<text x="{x:.2}" y="{y:.2}" font-size="{size:.2}" textLength="{length:.2}" lengthAdjust="spacingAndGlyphs" fill-opacity="0">{words}</text>"#
        )
    }

    /// Defines a chess piece once for each size, and then refers to it.
    fn write_piece(&mut self, piece: &'a Text) -> fmt::Result {
        let is_same = |other: &&Text| other.text == piece.text && other.size == piece.size;
        let id = match self.pieces.iter().position(is_same) {
            Some(id) => id,
            None => self.define_piece(piece)?,
        };
        let [x, y] = piece.anchor;
        let paint = paint_attributes(piece.colour, None);
        writeln!(self.svg, r##"<use xlink:href="#piece{id}" x="{x:.2}" y="{y:.2}" {paint}/>"##)
    }

    fn define_piece(&mut self, piece: &'a Text) -> Result<usize, fmt::Error> {
        let id = self.pieces.len();
        self.pieces.push(piece);
        let data = path_data(piece, [0.0, 0.0])?;
        writeln!(self.svg, r#"<defs><path id="piece{id}" d="{data}"/></defs>"#)?;
        Ok(id)
    }

    /// Writes one path for each colour, with neighbours in a row joined.
    fn write_tiles(&mut self, xs: &[f32], ys: &[f32], colours: &[Colour]) -> fmt::Result {
        let mut paths: BTreeMap<Colour, String> = BTreeMap::new();
        let colour_rows = colours.chunks((xs.len() - 1).max(1));
        for ([top, bottom], colours) in ys.array_windows().zip(colour_rows) {
            let mut col = 0;
            for run in colours.chunk_by(Colour::eq) {
                let left = xs[col];
                col += run.len();
                let right = xs[col];
                let data = paths.entry(run[0]).or_default();
                write!(data, "M{left:.2} {top:.2}H{right:.2}V{bottom:.2}H{left:.2}Z")?;
            }
        }
        for (colour, data) in paths {
            let paint = paint_attributes(colour, None);
            writeln!(self.svg, r#"<path d="{data}" shape-rendering="crispEdges" {paint}/>"#)?;
        }
        Ok(())
    }
}

/// Returns the attributes that fill a shape or, with a `stroke`, outline it.
fn paint_attributes(colour: Colour, stroke: Option<f32>) -> String {
    let [red, green, blue, opacity] = colour.0;
    let hex = format!("#{red:02x}{green:02x}{blue:02x}");
    let paint = match stroke {
        Some(width) => format!(r#"fill="none" stroke="{hex}" stroke-width="{width:.2}""#),
        None => format!(r#"fill="{hex}""#),
    };
    if colour.is_opaque() {
        paint
    } else {
        format!(r#"{paint} opacity="{:.2}""#, f32::from(opacity) / 255.0)
    }
}

/// Returns the outlines of `text`, with its baseline starting at `origin`, as the `d` of a path.
fn path_data(text: &Text, origin: Point) -> Result<String, fmt::Error> {
    let mut data = String::new();
    for glyph in text.font.glyphs(&text.text, text.size) {
        let Some(path) = outline::glyph(glyph.font, glyph.id, glyph.size) else { continue };
        let shift = Transform::from_translate(origin[0] + glyph.x, origin[1]);
        let Some(path) = path.transform(shift) else { continue };
        for segment in path.segments() {
            write_segment(&mut data, segment)?;
        }
    }
    Ok(data)
}

fn write_segment(data: &mut String, segment: PathSegment) -> fmt::Result {
    let (command, points) = match segment {
        PathSegment::MoveTo(to) => ('M', vec![to]),
        PathSegment::LineTo(to) => ('L', vec![to]),
        PathSegment::QuadTo(control, to) => ('Q', vec![control, to]),
        PathSegment::CubicTo(first, second, to) => ('C', vec![first, second, to]),
        PathSegment::Close => ('Z', vec![]),
    };
    data.push(command);
    for point in points {
        write!(data, "{:.2} {:.2} ", point.x, point.y)?;
    }
    Ok(())
}

/// Escapes `text` for XML, and drops the characters that XML does not allow.
fn escape(text: &str) -> String {
    let is_forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace(is_forbidden, "").replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::Align;

    #[test]
    fn text_needs_no_font_and_can_still_be_searched() {
        let text = Text {
            text: "Fit & find ♕".into(),
            anchor: [300.0, 40.0],
            align: Align::Right,
            font: Font::Bold,
            size: 20.0,
            colour: Colour([1, 2, 3, 255]),
        };
        let left = text.left();
        let shapes = vec![Shape::Text(text)];
        let svg = encode(&Picture { size: [400, 60], scale: 1.0, shapes, ..Picture::default() });
        let svg = svg.unwrap();
        let document = roxmltree::Document::parse(&svg).unwrap();
        let element = |name| document.descendants().find(|node| node.has_tag_name(name)).unwrap();

        let words = element("text");
        assert_eq!(words.text(), Some("Fit & find ♕"));
        assert_eq!(words.attribute("fill-opacity"), Some("0"));

        // The outlines fill the width that the layout measured, apart from the side bearings.
        let outlines = element("path");
        assert_eq!(outlines.attribute("fill"), Some("#010203"));
        let data = outlines.attribute("d").unwrap();
        let numbers = data.split([' ', 'M', 'L', 'Q', 'C', 'Z']).flat_map(str::parse::<f32>);
        let mut xs: Vec<f32> = numbers.step_by(2).collect();
        xs.sort_by(f32::total_cmp);
        assert!((left..left + 3.0).contains(&xs[0]));
        assert!((297.0..300.0).contains(xs.last().unwrap()));
    }
}
