//! The squares that the pieces stand on: their colours, the grid, and the numbers in them.

use super::board_view::BoardView;
use super::palette::{self, SquareColours};
use crate::rules::cover::Coverage;
use crate::rules::queens::LineCounts;
use crate::rules::{Findings, Square};
use crate::text::abbreviated;
use crate::view::canvas::Canvas;
use crate::view::colour::Colour;
use crate::view::geometry::{Axis, Rect};
use crate::view::picture::{Align, Shape};
use crate::view::theme::{BODY, MIN_TEXT_SIZE, STRONG, TextColour};
use crate::view::viewport::Viewport;

/// Squares that are smaller than this have no room for an attack count in their corner.
const MIN_COUNTED_CELL: f32 = 28.0;
const MIN_SCROLLING_COUNT_SIZE: f32 = 14.0;
/// Squares that are smaller than this have no room for a cross, or for a number in their middle.
const MIN_MARKED_CELL: f32 = 12.0;
/// Cells that are smaller than this would be hidden by the grid's lines.
const MIN_GRID_CELL: f32 = 5.0;

pub(super) fn draw(canvas: &mut Canvas, viewport: &Viewport, view: &BoardView) {
    match &view.position.verdict.findings {
        Findings::Queens { lines, .. } => draw_for_queens(canvas, viewport, view, lines),
        Findings::Diagonals { .. } => draw_for_diagonals(canvas, viewport, view),
        Findings::Cover(coverage) => draw_for_cover(canvas, viewport, view, coverage),
    }
}

/// Draws a tile for each square in view, or for each block of squares of a distant board.
/// `colours_of` is asked about the top left square of each tile.
pub(in crate::view) fn draw_tiles(
    canvas: &mut Canvas,
    viewport: &Viewport,
    colours_of: impl Fn(Square) -> SquareColours,
) {
    let step = viewport.squares_per_tile();
    let starts = |axis| viewport.visible(axis).step_by(step);
    let edges = |axis| {
        let indices = starts(axis).chain([viewport.visible(axis).end]);
        indices.map(|index| viewport.edge(axis, index)).collect()
    };

    let is_chequered = step == 1;
    let mut colours = Vec::with_capacity(starts(Axis::X).len() * starts(Axis::Y).len());
    for row in starts(Axis::Y) {
        for col in starts(Axis::X) {
            let SquareColours { light, dark } = colours_of(Square::new(row, col));
            let is_dark = is_chequered && (row + col) % 2 == 1;
            colours.push(if is_dark { dark } else { light });
        }
    }
    canvas.push(Shape::Tiles { xs: edges(Axis::X), ys: edges(Axis::Y), colours });
}

/// Draws the lines between the squares in view.
pub(in crate::view) fn draw_grid(
    canvas: &mut Canvas,
    viewport: &Viewport,
    width: f32,
    colour: Colour,
) {
    let width = canvas.snap_to_pixels(width);
    for col in viewport.visible(Axis::X).skip(1) {
        canvas.fill(
            Rect { x: viewport.edge(Axis::X, col), w: width, ..viewport.rect },
            0.0,
            colour,
        );
    }
    for row in viewport.visible(Axis::Y).skip(1) {
        canvas.fill(
            Rect { y: viewport.edge(Axis::Y, row), h: width, ..viewport.rect },
            0.0,
            colour,
        );
    }
}

fn plain_colours(viewport: &Viewport) -> SquareColours {
    if viewport.squares_per_tile() > 1 { palette::DISTANT } else { palette::PLAIN }
}

fn draw_for_queens(canvas: &mut Canvas, viewport: &Viewport, view: &BoardView, lines: &LineCounts) {
    let board = &view.position.board;
    let current = view.current_square();
    let plain = plain_colours(viewport);
    draw_tiles(canvas, viewport, |square| {
        if Some(square) == current {
            palette::CURRENT
        } else if board[square].is_piece() && lines.is_in_conflict(square) {
            palette::IN_CONFLICT
        } else if view.shows_attacked && is_tile_attacked(viewport, lines, square) {
            palette::ATTACKED
        } else {
            plain
        }
    });
    if viewport.cell < MIN_MARKED_CELL {
        return;
    }
    for square in viewport.visible_squares().filter(|&square| !board[square].is_piece()) {
        let is_attacked = lines.through(square) > 0;
        if is_attacked && view.shows_attacked {
            let colour = palette::CONFLICT.with_opacity(190);
            let cell = viewport.cell;
            canvas.cross(viewport.centre_of(square), cell * 0.07, cell * 0.03 + 0.5, colour);
        }
        if !is_attacked && let Some(solutions) = view.solutions_left {
            draw_solution_count(
                canvas,
                viewport.rect_of(square),
                solutions[square.index(viewport.n)],
            );
        }
    }
}

/// Returns whether a line of attack crosses the tile whose top left square is `corner`. Only its
/// top row and left column are looked at, since a line crosses those of the tiles along it.
fn is_tile_attacked(viewport: &Viewport, lines: &LineCounts, corner: Square) -> bool {
    let is_attacked = |down, right| {
        corner.offset(down, right, viewport.n).is_some_and(|square| lines.through(square) > 0)
    };
    (0..viewport.squares_per_tile() as isize)
        .any(|step| is_attacked(0, step) || is_attacked(step, 0))
}

fn draw_solution_count(canvas: &mut Canvas, square: Rect, solutions: u64) {
    let style = if solutions == 0 { BODY } else { STRONG };
    let text = abbreviated(solutions);
    let fitting_size = square.w * 0.9 / style.sized(1.0).width(&text);
    let size = (square.w * 0.42).min(fitting_size).min(40.0);
    let style = style.sized(size).coloured(TextColour::Fixed(palette::NEUTRAL));
    canvas.label(square, &text, style, Align::Centre);
}

fn draw_for_diagonals(canvas: &mut Canvas, viewport: &Viewport, view: &BoardView) {
    let current = view.current_square();
    draw_tiles(canvas, viewport, |cell| {
        if view.is_undecided(cell) {
            palette::UNDECIDED
        } else if Some(cell) == current {
            palette::CURRENT
        } else {
            palette::CELL
        }
    });
    if viewport.cell >= MIN_GRID_CELL {
        let width = (viewport.cell / 70.0).clamp(1.0, 3.0);
        draw_grid(canvas, viewport, width, palette::PLAIN.dark);
    }
}

fn draw_for_cover(canvas: &mut Canvas, viewport: &Viewport, view: &BoardView, coverage: &Coverage) {
    let is_uncovered = |square| coverage.uncovered.binary_search(&square).is_ok();
    let plain = plain_colours(viewport);
    draw_tiles(
        canvas,
        viewport,
        |square| if is_uncovered(square) { palette::UNCOVERED } else { plain },
    );

    let cell = viewport.cell;
    if view.shows_counts && cell >= MIN_COUNTED_CELL {
        for square in viewport.visible_squares() {
            let colour = if is_uncovered(square) { palette::WARNING } else { palette::NEUTRAL };
            draw_attack_count(
                canvas,
                viewport.rect_of(square),
                coverage.attacks_on(square),
                colour,
            );
        }
    } else if cell >= MIN_MARKED_CELL {
        for square in viewport.in_view(&coverage.uncovered) {
            canvas.cross(viewport.centre_of(square), cell * 0.1, cell * 0.05, palette::WARNING);
        }
    }
}

/// Writes the number of attacks in the bottom right corner of a square.
fn draw_attack_count(canvas: &mut Canvas, square: Rect, attacks: u16, colour: Colour) {
    let legible_size = MIN_TEXT_SIZE.min(square.w * 0.3);
    let mut size = (square.w * 0.23).max(legible_size).clamp(11.0, 28.0);
    if attacks > 9 {
        // Two digits of that size would reach the piece.
        size = size.min(square.w * 0.21).max(10.0);
    }
    if canvas.layout.is_scrolling() {
        size = size.max(MIN_SCROLLING_COUNT_SIZE);
    }
    let bottom_line = square.inset(size * 0.16, size * 0.02).cut_bottom(size * 1.05);
    let style = STRONG.sized(size).coloured(TextColour::Fixed(colour));
    canvas.label(bottom_line, &attacks.to_string(), style, Align::Right);
}
