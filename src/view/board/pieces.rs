//! Queens, knights and diagonals, and the marks of conflict between them.

use super::{BoardView, Viewport, palette};
use crate::rules::diagonals::Point as GridPoint;
use crate::rules::{Findings, Mark, Square};
use crate::view::canvas::Canvas;
use crate::view::colour::Colour;
use crate::view::{Align, Animation, Font, Point, Shape, Text};

/// More lines of attack than this hide the board.
const MAX_LINES: usize = 120;
/// A smaller piece is a plain dot.
const GLYPH_RADIUS: f32 = 6.5;

pub(super) fn draw(canvas: &mut Canvas, view: &Viewport, look: &BoardView) {
    let (board, verdict) = (&look.position.board, &look.position.verdict);
    let pieces =
        view.in_view(&verdict.pieces).into_iter().filter(|&piece| look.growth(piece) > 0.0);
    if let Some(Animation { before, progress }) = look.animation {
        for (square, mark) in before.pieces().filter(|&(square, mark)| board[square] != mark) {
            plain(canvas, view, view.centre_of(square), mark, 1.0 - progress, 160);
        }
    }
    match &verdict.findings {
        Findings::Queens { lines, attacks } => {
            for attack in attacks.iter().take(MAX_LINES) {
                join(canvas, view, [attack.first, attack.second], palette::CONFLICT);
            }
            for queen in pieces {
                let is_in_conflict = lines.is_in_conflict(queen);
                if is_in_conflict {
                    ring(canvas, view, queen, palette::NEUTRAL);
                }
                let colour = if is_in_conflict {
                    palette::CONFLICT
                } else if look.is_a_success() {
                    palette::SUCCESS
                } else {
                    palette::NEUTRAL
                };
                token(
                    canvas,
                    view.centre_of(queen),
                    radius(view) * look.growth(queen),
                    Mark::Queen,
                    [colour, palette::INVERSE],
                );
            }
        }
        Findings::Diagonals { touches, .. } => {
            let touching = verdict.findings.in_conflict();
            for cell in pieces {
                let colour =
                    if touching.contains(&cell) { palette::CONFLICT } else { palette::ACCENT };
                stroke_through(
                    canvas,
                    view,
                    view.centre_of(cell),
                    board[cell],
                    look.growth(cell),
                    colour,
                );
            }
            touches.iter().for_each(|touch| shared_point(canvas, view, touch.point));
        }
        Findings::Cover(cover) => {
            // Its square's count needs a corner.
            let radius = radius(view) * if look.shows_counts { 0.9 } else { 1.0 };
            for piece in pieces {
                let radius = radius * look.growth(piece);
                let is_spare = cover.removable.binary_search(&piece).is_ok();
                if look.is_a_success() {
                    token(
                        canvas,
                        view.centre_of(piece),
                        radius,
                        board[piece],
                        [palette::SUCCESS, palette::INVERSE],
                    );
                } else {
                    covering(canvas, view.centre_of(piece), radius, board[piece], is_spare);
                }
            }
        }
    }
}

/// A piece that has no place on the board yet, or none any more. `size` is 1 for the usual one.
pub(super) fn plain(
    canvas: &mut Canvas,
    view: &Viewport,
    centre: Point,
    mark: Mark,
    size: f32,
    opacity: u8,
) {
    if Mark::DIAGONALS.contains(&mark) {
        stroke_through(
            canvas,
            view,
            centre,
            mark,
            size.min(1.0),
            palette::ACCENT.with_opacity(opacity),
        );
    } else {
        token(
            canvas,
            centre,
            radius(view) * size,
            mark,
            [palette::NEUTRAL.with_opacity(opacity), palette::INVERSE],
        );
    }
}

/// Pieces stay visible on a board of any size.
pub(super) fn radius(view: &Viewport) -> f32 {
    (view.cell * 0.34).max(2.2)
}

/// Draws a piece of a cover that could be removed.
pub(in crate::view) fn draw_hollow(canvas: &mut Canvas, centre: Point, radius: f32, mark: Mark) {
    covering(canvas, centre, radius, mark, true);
}

/// A piece of a cover. One that could be removed is hollow.
pub(in crate::view) fn covering(
    canvas: &mut Canvas,
    centre: Point,
    radius: f32,
    mark: Mark,
    is_spare: bool,
) {
    token(
        canvas,
        centre,
        radius,
        mark,
        if is_spare {
            [palette::INVERSE, palette::ACCENT]
        } else {
            [palette::ACCENT, palette::INVERSE]
        },
    );
    if is_spare {
        canvas.ring(centre, radius, (radius * 0.07).max(0.8), palette::ACCENT);
    }
}

/// A chess piece on a disc.
pub(in crate::view) fn token(
    canvas: &mut Canvas,
    centre: Point,
    radius: f32,
    mark: Mark,
    [disc, ink]: [Colour; 2],
) {
    canvas.disc(centre, radius, disc);
    if radius < GLYPH_RADIUS {
        return;
    }
    let (face, symbol) = (Font::Chess.face(), if mark == Mark::Knight { '♞' } else { '♛' });
    let Some(extent) = face.glyph_index(symbol).and_then(|glyph| face.glyph_bounding_box(glyph))
    else {
        return;
    };
    let unit = 1.22 * radius / f32::from(extent.height());
    let middle = |low: i16, high: i16| unit * f32::from(low + high) / 2.0;
    let anchor = [
        centre[0] - middle(extent.x_min, extent.x_max),
        centre[1] + middle(extent.y_min, extent.y_max),
    ];
    let size = unit / Font::Chess.unit(1.0);
    canvas.push(Shape::Text(Text {
        text: symbol.into(),
        anchor,
        align: Align::Left,
        font: Font::Chess,
        size,
        colour: ink,
    }));
}

pub(super) fn diagonal(
    canvas: &mut Canvas,
    view: &Viewport,
    cell: Square,
    mark: Mark,
    colour: Colour,
) {
    stroke_through(canvas, view, view.centre_of(cell), mark, 1.0, colour);
}

fn stroke_through(
    canvas: &mut Canvas,
    view: &Viewport,
    [x, y]: Point,
    mark: Mark,
    length: f32,
    colour: Colour,
) {
    let down = length * view.cell / 2.0;
    let right = if mark == Mark::Rising { -down } else { down };
    canvas.line([x - right, y - down], [x + right, y + down], stroke(view) * 1.3, colour);
}

pub(super) fn shared_point(canvas: &mut Canvas, view: &Viewport, point: GridPoint) {
    canvas.ring(view.corner_of(point), stroke(view) * 2.4, stroke(view) * 0.45, palette::NEUTRAL);
}

pub(super) fn join(canvas: &mut Canvas, view: &Viewport, squares: [Square; 2], colour: Colour) {
    let [from, to] = squares.map(|square| view.centre_of(square));
    canvas.line(from, to, stroke(view), colour);
}

/// Goes under a piece, to single it out.
pub(super) fn ring(canvas: &mut Canvas, view: &Viewport, square: Square, colour: Colour) {
    let radius = ring_radius(view);
    canvas.disc(view.centre_of(square), radius, palette::INVERSE);
    canvas.ring(view.centre_of(square), radius, (radius * 0.08).max(1.3), colour);
}

pub(super) fn ring_radius(view: &Viewport) -> f32 {
    (view.cell * 0.43).max(5.5)
}

pub(super) fn stroke(view: &Viewport) -> f32 {
    // A board of one or two squares would get lines as thick as bars.
    (view.cell.min(view.rect.w / 4.0) * 0.06).max(1.5)
}
