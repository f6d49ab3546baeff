//! Draws the board of any puzzle, in layers: squares, pieces, overlays and the mouse pointer's marks.

mod board_view;
pub(super) mod grid;
mod overlays;
pub(super) mod palette;
pub(super) mod pieces;
mod pointer;
mod rulers;
pub(super) mod squares;
pub(super) mod the_end;

pub(super) use board_view::BoardView;
pub(super) use rulers::Rulers;

use super::canvas::Canvas;
use super::picture::Shape;
use super::viewport::Viewport;
use crate::app::App;

const SUCCESS_BORDER: f32 = 5.0;

impl<'a> BoardView<'a> {
    /// Returns the board that the window shows.
    pub fn of(app: &'a App) -> Self {
        let scene = app.scene();
        if let Some(debugger) = app.screen().debugger() {
            return Self { debugger: Some(debugger), ..Self::plain(scene.play.position()) };
        }
        if let Some(search) = app.screen().own_search() {
            let position = search.position();
            return search
                .cursor()
                .map_or(Self::plain(position), |it| Self::of_replay(position, it));
        }
        let view = Self {
            shows_counts: app.switches().shows_attack_counts,
            shows_success: true,
            shows_attacked: app.switches().attacked_squares,
            ..Self::plain(scene.shown())
        };
        match app.screen().watch() {
            Some(watch) => view.with_step(watch.stepper()),
            None => Self {
                solutions_left: scene.play.hints.solutions_left.as_deref(),
                suggestion: scene.play.hints.suggestion.as_ref(),
                locked: scene.play.challenge().map(|challenge| &challenge.locked),
                cursor: scene.play.shows_cursor.then_some(scene.play.cursor),
                ..view
            },
        }
    }
}

pub(super) fn draw(canvas: &mut Canvas, viewport: Viewport, view: &BoardView) {
    draw_border(canvas, &viewport, view);
    // A whole board is not clipped, because diagonals and their rings may stand over its edge.
    let is_zoomed = viewport.whole().w > viewport.rect.w + 0.5;
    canvas.push(Shape::Clip(is_zoomed.then_some(viewport.rect)));
    squares::draw(canvas, &viewport, view);
    pieces::draw(canvas, &viewport, view);
    overlays::draw(canvas, &viewport, view);
    pointer::draw(canvas, &viewport, view);
    canvas.push(Shape::Clip(None));
    canvas.picture.board = viewport;
}

/// Draws a small board that takes no clicks on its squares.
pub(super) fn draw_beside_main_board(canvas: &mut Canvas, viewport: Viewport, view: &BoardView) {
    let main_board = canvas.picture.board;
    draw(canvas, viewport, view);
    canvas.picture.board = main_board;
}

fn draw_border(canvas: &mut Canvas, viewport: &Viewport, view: &BoardView) {
    // The border of a success is thick as well as green, so that it shows without colour.
    let (width, colour) = if view.is_success() {
        (SUCCESS_BORDER, canvas.theme.success)
    } else {
        ((viewport.rect.w / 600.0).max(1.0), canvas.theme.muted_text)
    };
    let width = canvas.snap_to_pixels(width);
    canvas.outline(viewport.rect.inset(-width, -width), 0.0, width, colour);
}
