//! Writes a picture as SVG. Words stay text; chess pieces become outlines, as few fonts have them.

use std::collections::BTreeMap;
use std::fmt::{Error, Result, Write};

use tiny_skia::PathSegment;

use super::outline;
use crate::view::{Align, Colour, Font, Picture, Rect, Shape, Text};

pub(super) fn write(picture: &Picture) -> std::result::Result<String, Error> {
    let ([width, height], Rect { w, h, .. }) = (picture.size, picture.bounds());
    let mut svg = String::new();
    writeln!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {w} {h}" font-family="Inter, Helvetica, Arial, sans-serif">"#
    )?;
    let mut pieces = Vec::new();
    for shape in &picture.shapes {
        match *shape {
            // Figures show whole boards, which are not clipped.
            Shape::Clip(_) => {}
            Shape::Box { rect, radius, stroke, colour } => {
                let inset = stroke.unwrap_or(0.0) / 2.0;
                let (Rect { x, y, w, h }, radius) =
                    (rect.inset(inset, inset), (radius - inset).max(0.0));
                let paint = paint(colour, stroke);
                writeln!(
                    svg,
                    r#"<rect x="{x:.2}" y="{y:.2}" width="{w:.2}" height="{h:.2}" rx="{radius:.2}" {paint}/>"#
                )?;
            }
            Shape::Disc { centre: [x, y], radius, stroke, colour } => {
                let (radius, paint) = (radius - stroke.unwrap_or(0.0) / 2.0, paint(colour, stroke));
                writeln!(svg, r#"<circle cx="{x:.2}" cy="{y:.2}" r="{radius:.2}" {paint}/>"#)?;
            }
            Shape::Line { from: [x1, y1], to: [x2, y2], width, colour } => {
                let paint = paint(colour, Some(width));
                writeln!(
                    svg,
                    r#"<path d="M{x1:.2} {y1:.2}L{x2:.2} {y2:.2}" stroke-linecap="round" {paint}/>"#
                )?;
            }
            Shape::Text(ref text) if text.font == Font::Chess => {
                piece(&mut svg, text, &mut pieces)?
            }
            Shape::Text(ref text) => words(&mut svg, text)?,
            Shape::Tiles { ref xs, ref ys, ref colours } => tiles(&mut svg, xs, ys, colours)?,
        }
    }
    Ok(svg + "</svg>\n")
}

fn paint(Colour([r, g, b, opacity]): Colour, stroke: Option<f32>) -> String {
    let colour = format!("#{r:02x}{g:02x}{b:02x}");
    let paint = match stroke {
        Some(width) => format!(r#"fill="none" stroke="{colour}" stroke-width="{width:.2}""#),
        None => format!(r#"fill="{colour}""#),
    };
    if opacity == 255 {
        paint
    } else {
        format!(r#"{paint} opacity="{:.2}""#, f32::from(opacity) / 255.0)
    }
}

fn words(
    svg: &mut String,
    Text { text, anchor: [x, y], align, font, size, colour }: &Text,
) -> Result {
    let anchor = match align {
        Align::Left => "start",
        Align::Centre => "middle",
        Align::Right => "end",
    };
    let paint = paint(*colour, None);
    let weight = if *font == Font::Bold { 600 } else { 400 };
    let is_allowed_in_xml = |c: &char| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}');
    let text: String = text.chars().filter(is_allowed_in_xml).collect();
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    writeln!(
        svg,
        r#"<text x="{x:.2}" y="{y:.2}" font-size="{size:.2}" font-weight="{weight}" text-anchor="{anchor}" {paint}>{text}</text>"#
    )
}

/// Each piece is defined once for each size, and then referred to.
fn piece<'a>(svg: &mut String, text: &'a Text, defined: &mut Vec<(&'a str, f32)>) -> Result {
    let (key, [x, y]) = ((text.text.as_str(), text.size), text.anchor);
    let id = defined.iter().position(|&other| other == key).unwrap_or(defined.len());
    if id == defined.len() {
        defined.push(key);
        write!(svg, r#"<defs><path id="piece{id}" d=""#)?;
        for path in Font::Chess
            .glyphs(key.0, key.1)
            .filter_map(|glyph| outline::glyph(glyph.font, glyph.id, glyph.size))
        {
            for segment in path.segments() {
                let (command, points) = match segment {
                    PathSegment::MoveTo(to) => ('M', vec![to]),
                    PathSegment::LineTo(to) => ('L', vec![to]),
                    PathSegment::QuadTo(handle, to) => ('Q', vec![handle, to]),
                    PathSegment::CubicTo(first, second, to) => ('C', vec![first, second, to]),
                    PathSegment::Close => ('Z', vec![]),
                };
                svg.push(command);
                points
                    .iter()
                    .try_for_each(|point| write!(svg, "{:.2} {:.2} ", point.x, point.y))?;
            }
        }
        writeln!(svg, r#""/></defs>"#)?;
    }
    writeln!(
        svg,
        r##"<use xlink:href="#piece{id}" x="{x:.2}" y="{y:.2}" {}/>"##,
        paint(text.colour, None)
    )
}

/// One path for each colour.
fn tiles(svg: &mut String, xs: &[f32], ys: &[f32], colours: &[Colour]) -> Result {
    let mut paths: BTreeMap<Colour, String> = BTreeMap::new();
    for (ys, colours) in ys.windows(2).zip(colours.chunks((xs.len() - 1).max(1))) {
        let mut col = 0;
        for run in colours.chunk_by(Colour::eq) {
            let (left, right, top, bottom) = (xs[col], xs[col + run.len()], ys[0], ys[1]);
            write!(
                paths.entry(run[0]).or_default(),
                "M{left:.2} {top:.2}H{right:.2}V{bottom:.2}H{left:.2}Z"
            )?;
            col += run.len();
        }
    }
    paths.into_iter().try_for_each(|(colour, path)| {
        writeln!(svg, r#"<path d="{path}" shape-rendering="crispEdges" {}/>"#, paint(colour, None))
    })
}
