//! Queens, knights and diagonals, and the marks of conflict between them.

use super::board_view::BoardView;
use super::palette;
use crate::rules::diagonals::GridPoint;
use crate::rules::{Findings, Mark, Square};
use crate::view::canvas::Canvas;
use crate::view::colour::Colour;
use crate::view::font::Font;
use crate::view::geometry::Point;
use crate::view::interaction::Animation;
use crate::view::picture::{Align, Shape, Text};
use crate::view::viewport::Viewport;

/// More lines of attack than this would hide the board.
const MAX_ATTACK_LINES: usize = 120;
/// A piece with a smaller radius than this is a plain dot.
const MIN_SYMBOL_RADIUS: f32 = 6.5;
/// The height of a piece's symbol, in radii of its disc.
const SYMBOL_HEIGHT: f32 = 1.22;
/// The opacity of a piece that has been removed, while it shrinks away.
const REMOVED_OPACITY: u8 = 160;

pub(super) fn draw(canvas: &mut Canvas, viewport: &Viewport, view: &BoardView) {
    draw_removed(canvas, viewport, view);
    let verdict = &view.position.verdict;
    let mut pieces = viewport.in_view(&verdict.pieces);
    pieces.retain(|&piece| view.piece_scale(piece) > 0.0);
    match &verdict.findings {
        Findings::Queens { lines, attacks } => {
            for attack in attacks.iter().take(MAX_ATTACK_LINES) {
                draw_link(canvas, viewport, attack.first, attack.second, palette::CONFLICT);
            }
            for queen in pieces {
                let colour = if lines.is_in_conflict(queen) {
                    draw_ring(canvas, viewport, queen, palette::NEUTRAL);
                    palette::CONFLICT
                } else if view.is_success() {
                    palette::SUCCESS
                } else {
                    palette::NEUTRAL
                };
                let piece = Piece::on(viewport, queen, Mark::Queen);
                piece.scaled(view.piece_scale(queen)).draw_solid(canvas, colour);
            }
        }
        Findings::Diagonals { touches, .. } => {
            let touching = verdict.findings.in_conflict();
            for cell in pieces {
                let colour =
                    if touching.contains(&cell) { palette::CONFLICT } else { palette::ACCENT };
                let diagonal = Diagonal::on(viewport, cell, view.position.board[cell]);
                diagonal.scaled(view.piece_scale(cell)).draw(canvas, colour);
            }
            for touch in touches {
                draw_touch(canvas, viewport, touch.point);
            }
        }
        Findings::Cover(cover) => {
            // A smaller piece leaves a corner for its square's count.
            let scale = if view.shows_counts { 0.9 } else { 1.0 };
            for square in pieces {
                let piece = Piece::on(viewport, square, view.position.board[square]);
                let piece = piece.scaled(scale).scaled(view.piece_scale(square));
                if view.is_success() {
                    piece.draw_solid(canvas, palette::SUCCESS);
                } else if cover.removable.binary_search(&square).is_ok() {
                    draw_hollow(canvas, piece.centre, piece.radius, piece.mark);
                } else {
                    piece.draw_solid(canvas, palette::ACCENT);
                }
            }
        }
    }
}

/// Draws the pieces that the animation is taking off the board.
fn draw_removed(canvas: &mut Canvas, viewport: &Viewport, view: &BoardView) {
    let Some(Animation { before, progress }) = view.animation else { return };
    for (square, mark) in before.pieces() {
        if view.position.board[square] != mark {
            let centre = viewport.centre_of(square);
            draw_floating(canvas, viewport, centre, mark, 1.0 - progress, REMOVED_OPACITY);
        }
    }
}

/// Draws a piece of any puzzle that is not on the board yet, or not any more.
pub(super) fn draw_floating(
    canvas: &mut Canvas,
    viewport: &Viewport,
    centre: Point,
    mark: Mark,
    scale: f32,
    opacity: u8,
) {
    if Mark::DIAGONALS.contains(&mark) {
        let diagonal = Diagonal::at(viewport, centre, mark).scaled(scale.min(1.0));
        diagonal.draw(canvas, palette::ACCENT.with_opacity(opacity));
    } else {
        let piece = Piece { centre, radius: piece_radius(viewport), mark }.scaled(scale);
        piece.draw_solid(canvas, palette::NEUTRAL.with_opacity(opacity));
    }
}

/// Draws a piece of a cover that could be removed.
pub(in crate::view) fn draw_hollow(canvas: &mut Canvas, centre: Point, radius: f32, mark: Mark) {
    let rim = (radius * 0.07).max(0.8);
    Piece { centre, radius, mark }.draw_outlined(canvas, rim, palette::ACCENT);
}

/// A queen or a knight, which is drawn as its symbol on a disc.
#[derive(Clone, Copy)]
pub(in crate::view) struct Piece {
    pub centre: Point,
    pub radius: f32,
    pub mark: Mark,
}

impl Piece {
    pub(super) fn on(viewport: &Viewport, square: Square, mark: Mark) -> Self {
        Self { centre: viewport.centre_of(square), radius: piece_radius(viewport), mark }
    }

    fn scaled(self, factor: f32) -> Self {
        Self { radius: self.radius * factor, ..self }
    }

    /// Draws a white symbol on a disc of `colour`.
    pub fn draw_solid(self, canvas: &mut Canvas, colour: Colour) {
        canvas.disc(self.centre, self.radius, colour);
        self.draw_symbol(canvas, palette::INVERSE);
    }

    /// Draws a symbol and a rim of `colour` on a white disc.
    pub(super) fn draw_outlined(self, canvas: &mut Canvas, rim: f32, colour: Colour) {
        canvas.disc(self.centre, self.radius, palette::INVERSE);
        self.draw_symbol(canvas, colour);
        canvas.ring(self.centre, self.radius, rim, colour);
    }

    /// The symbol is sized and centred by its outline, not by the font's line.
    fn draw_symbol(self, canvas: &mut Canvas, colour: Colour) {
        if self.radius < MIN_SYMBOL_RADIUS {
            return;
        }
        let symbol = if self.mark == Mark::Knight { '♞' } else { '♛' };
        let font = Font::Symbols;
        let Some(glyph) = font.face().glyph_index(symbol) else { return };
        let Some(bounds) = font.face().glyph_bounding_box(glyph) else { return };

        let unit = SYMBOL_HEIGHT * self.radius / f32::from(bounds.height());
        let middle = |low: i16, high: i16| unit * f32::from(low + high) / 2.0;
        let [x, y] = self.centre;
        canvas.push(Shape::Text(Text {
            text: symbol.into(),
            anchor: [
                x - middle(bounds.x_min, bounds.x_max),
                y + middle(bounds.y_min, bounds.y_max),
            ],
            align: Align::Left,
            font,
            size: unit / font.unit(1.0),
            colour,
        }));
    }
}

/// A line from one corner of a cell to the opposite one.
#[derive(Clone, Copy)]
pub(super) struct Diagonal {
    centre: Point,
    half_side: f32,
    width: f32,
    mark: Mark,
}

impl Diagonal {
    pub fn on(viewport: &Viewport, cell: Square, mark: Mark) -> Self {
        Self::at(viewport, viewport.centre_of(cell), mark)
    }

    fn at(viewport: &Viewport, centre: Point, mark: Mark) -> Self {
        Self { centre, half_side: viewport.cell / 2.0, width: line_width(viewport) * 1.3, mark }
    }

    fn scaled(self, factor: f32) -> Self {
        Self { half_side: self.half_side * factor, ..self }
    }

    pub fn draw(self, canvas: &mut Canvas, colour: Colour) {
        let [x, y] = self.centre;
        let down = self.half_side;
        let right = if self.mark == Mark::Rising { -down } else { down };
        canvas.line([x - right, y - down], [x + right, y + down], self.width, colour);
    }
}

/// Draws a ring round the point that two diagonals share.
pub(super) fn draw_touch(canvas: &mut Canvas, viewport: &Viewport, point: GridPoint) {
    let width = line_width(viewport);
    canvas.ring(viewport.corner_of(point), width * 2.4, width * 0.45, palette::NEUTRAL);
}

/// Draws a line between the centres of two squares.
pub(super) fn draw_link(
    canvas: &mut Canvas,
    viewport: &Viewport,
    from: Square,
    to: Square,
    colour: Colour,
) {
    canvas.line(viewport.centre_of(from), viewport.centre_of(to), line_width(viewport), colour);
}

/// Draws a ring that singles out a piece. Draw the piece after it.
pub(super) fn draw_ring(canvas: &mut Canvas, viewport: &Viewport, square: Square, colour: Colour) {
    let centre = viewport.centre_of(square);
    let radius = ring_radius(viewport);
    canvas.disc(centre, radius, palette::INVERSE);
    canvas.ring(centre, radius, (radius * 0.08).max(1.3), colour);
}

/// The radius has a minimum, so that pieces stay visible on a board of any size.
pub(super) fn piece_radius(viewport: &Viewport) -> f32 {
    (viewport.cell * 0.34).max(2.2)
}

pub(super) fn ring_radius(viewport: &Viewport) -> f32 {
    (viewport.cell * 0.43).max(5.5)
}

/// Returns the width of a line of attack. The board's other lines are multiples of it.
pub(super) fn line_width(viewport: &Viewport) -> f32 {
    // A board of one or two squares would get lines as thick as bars.
    let cell = viewport.cell.min(viewport.rect.w / 4.0);
    (cell * 0.06).max(1.5)
}
