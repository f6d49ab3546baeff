//! The ground that the pieces stand on: tiles, grid lines, and the numbers in squares.

use super::palette::SquareColours;
use super::{BoardView, Viewport, palette};
use crate::rules::queens::LineCounts;
use crate::rules::{Findings, Square};
use crate::search::watch::{Event, Search, Stepper};
use crate::text::abbreviated;
use crate::view::canvas::Canvas;
use crate::view::colour::Colour;
use crate::view::theme::*;
use crate::view::{Align, Rect, Shape};

/// Smaller squares have no room for a number.
const NUMBERED_CELL: f32 = 28.0;

/// One tile for each square in view, or for each block of a distant board.
pub(in crate::view) fn draw_tiles(
    canvas: &mut Canvas,
    view: &Viewport,
    tones: impl Fn(Square) -> SquareColours,
) {
    let starts = [0, 1].map(|axis| view.visible(axis).step_by(view.stride()));
    let [xs, ys] = [0, 1].map(|axis| {
        let edges = starts[axis].clone().chain([view.visible(axis).end]);
        edges.map(|index| view.edge(axis, index)).collect()
    });
    let [cols, rows] = starts;
    let mut colours = Vec::with_capacity(cols.len() * rows.len());
    let is_chequered = view.stride() == 1;
    for row in rows {
        colours.extend(cols.clone().map(|col| {
            let colours = tones(Square::new(row, col));
            if is_chequered && (row + col) % 2 == 1 { colours.dark } else { colours.light }
        }));
    }
    canvas.push(Shape::Tiles { xs, ys, colours });
}

pub(in crate::view) fn draw_grid(canvas: &mut Canvas, view: &Viewport, width: f32, colour: Colour) {
    let (Rect { x, y, w, h }, width) = (view.rect, canvas.snap_to_pixels(width));
    for col in view.visible(0).skip(1) {
        canvas.fill(Rect::new(view.edge(0, col), y, width, h), 0.0, colour);
    }
    for row in view.visible(1).skip(1) {
        canvas.fill(Rect::new(x, view.edge(1, row), w, width), 0.0, colour);
    }
}

pub(super) fn draw(canvas: &mut Canvas, view: &Viewport, look: &BoardView) {
    let board = &look.position.board;
    let search = look.search.and_then(Stepper::as_search);
    let plain = if view.stride() > 1 { palette::DISTANT } else { palette::PLAIN };
    match &look.position.verdict.findings {
        Findings::Queens { lines, .. } => {
            let tried = search.and_then(Search::current).map(|choice| choice.square);
            draw_tiles(canvas, view, |square| match square {
                _ if Some(square) == tried => palette::CURRENT,
                _ if board[square].is_piece() && lines.is_in_conflict(square) => {
                    palette::IN_CONFLICT
                }
                _ if look.shows_attacked && is_attacked(lines, square, view) => palette::ATTACKED,
                _ => plain,
            });
            if view.cell >= 12.0 {
                mark_free_squares(canvas, view, look, lines);
            }
        }
        Findings::Diagonals { .. } => {
            draw_tiles(canvas, view, |square| {
                search.map_or(palette::CELL, |search| cell_tones(search, square))
            });
            if view.cell >= 5.0 {
                draw_grid(canvas, view, (view.cell / 70.0).clamp(1.0, 3.0), palette::PLAIN.dark);
            }
        }
        Findings::Cover(cover) => {
            let is_bare = |square| cover.uncovered.binary_search(&square).is_ok();
            draw_tiles(
                canvas,
                view,
                |square| if is_bare(square) { palette::UNCOVERED } else { plain },
            );
            if look.shows_counts && view.cell >= NUMBERED_CELL {
                for square in view.squares() {
                    count(canvas, view, square, cover.attacks_on(square), is_bare(square));
                }
            } else if view.cell >= 12.0 {
                for square in view.in_view(&cover.uncovered) {
                    canvas.cross(
                        view.centre_of(square),
                        view.cell * 0.1,
                        view.cell * 0.05,
                        palette::WARNING,
                    );
                }
            }
        }
    }
}

fn cell_tones(search: &Search, cell: Square) -> SquareColours {
    match search.entry(cell) {
        None if search.state.event != Event::Solved => palette::UNDECIDED,
        _ if search.current().is_some_and(|choice| choice.square == cell) => palette::CURRENT,
        _ => palette::CELL,
    }
}

/// Every line of attack crosses the top row or the left column of the blocks along it.
fn is_attacked(lines: &LineCounts, corner: Square, view: &Viewport) -> bool {
    let edge = |step| [corner.offset(0, step, view.n), corner.offset(step, 0, view.n)];
    (0..view.stride() as isize).flat_map(edge).flatten().any(|square| lines.through(square) > 0)
}

/// A cross on each attacked square, and the solutions left on each of the others.
fn mark_free_squares(canvas: &mut Canvas, view: &Viewport, look: &BoardView, lines: &LineCounts) {
    for square in view.squares().filter(|&square| !look.position.board[square].is_piece()) {
        let rect = view.rect_of(square);
        if lines.through(square) > 0 {
            if look.shows_attacked {
                canvas.cross(
                    rect.centre(),
                    view.cell * 0.07,
                    view.cell * 0.03 + 0.5,
                    palette::CONFLICT.with_opacity(190),
                );
            }
        } else if let Some(solutions) = look.solutions_left.map(|left| left[square.index(view.n)]) {
            let style = if solutions == 0 { BODY } else { STRONG };
            let style = style.coloured(TextColour::Fixed(palette::NEUTRAL));
            let text = abbreviated(solutions);
            let size = (view.cell * 0.42).min(view.cell * 0.9 / style.sized(1.0).width(&text));
            canvas.label(rect, &text, style.sized(size.min(40.0)), Align::Centre);
        }
    }
}

fn count(canvas: &mut Canvas, view: &Viewport, square: Square, attacks: u16, is_bare: bool) {
    let size = (view.cell * 0.23).max(MIN_TEXT_SIZE.min(view.cell * 0.3)).clamp(11.0, 28.0);
    // Two digits would reach the piece.
    let size = if attacks > 9 { size.min(view.cell * 0.21).max(10.0) } else { size };
    let corner = view.rect_of(square).inset(size * 0.16, size * 0.02).cut_bottom(size * 1.05);
    let style = STRONG.sized(size).coloured(TextColour::Fixed(if is_bare {
        palette::WARNING
    } else {
        palette::NEUTRAL
    }));
    canvas.label(corner, &attacks.to_string(), style, Align::Right);
}
