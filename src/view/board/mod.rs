//! The board of any puzzle, drawn in layers: squares, pieces, overlays.

mod overlays;
pub(super) mod palette;
pub(super) mod pieces;
mod pointer;
mod rulers;
pub(super) mod squares;
pub(super) mod the_end;

pub(super) use rulers::Rulers;

use super::canvas::Canvas;
use super::{Animation, BoardPointer, Interaction, Shape, Viewport};
use crate::app::{App, Debugger, Position, Suggestion};
use crate::rules::{Board, Square};
use crate::search::watch::Stepper;

/// A board, and what to show on it.
pub(super) struct BoardView<'a> {
    position: &'a Position,
    search: Option<&'a Stepper>,
    locked: Option<&'a Board>,
    shows_attacked: bool,
    shows_counts: bool,
    celebrates: bool,
    solutions_left: Option<&'a [u64]>,
    suggestion: Option<&'a Suggestion>,
    cursor: Option<Square>,
    debugger: Option<&'a Debugger>,
    board_pointer: Option<BoardPointer>,
    animation: Option<&'a Animation>,
}

impl<'a> BoardView<'a> {
    /// The pieces and their conflicts alone.
    pub fn plain(position: &'a Position) -> Self {
        Self {
            position,
            search: None,
            locked: None,
            shows_attacked: false,
            shows_counts: false,
            celebrates: false,
            solutions_left: None,
            suggestion: None,
            cursor: None,
            debugger: None,
            board_pointer: None,
            animation: None,
        }
    }

    /// A search's board, with the marks of its last step.
    pub fn of_step(position: &'a Position, stepper: &'a Stepper) -> Self {
        Self { shows_counts: true, celebrates: true, ..Self::plain(position) }.with_step(stepper)
    }

    fn with_step(self, stepper: &'a Stepper) -> Self {
        let locked = stepper.as_search().map(|search| &search.plan.given);
        Self { search: Some(stepper), locked, ..self }
    }

    pub fn without_cursor(self) -> Self {
        Self { cursor: None, ..self }
    }

    pub fn with_interaction(self, interaction: &'a Interaction) -> Self {
        Self {
            board_pointer: interaction.board_pointer,
            animation: interaction.animation.as_ref(),
            ..self
        }
    }

    /// How large the piece on `square` is drawn, where 1 is its full size.
    fn growth(&self, square: Square) -> f32 {
        match (self.board_pointer, self.animation) {
            (Some(BoardPointer::Dragging { from, .. }), _) if from == square => 0.0,
            (_, Some(animation)) if animation.before[square] != self.position.board[square] => {
                animation.progress
            }
            _ => 1.0,
        }
    }

    fn is_a_success(&self) -> bool {
        self.celebrates && self.position.verdict.solved
    }

    pub fn of(app: &'a App) -> Self {
        let scene = app.scene();
        if let Some(debugger) = app.debugger() {
            return Self { debugger: Some(debugger), ..Self::plain(&scene.play) };
        }
        let look = Self {
            shows_counts: app.switches.shows_attack_counts,
            celebrates: true,
            shows_attacked: app.switches.attacked_squares,
            ..Self::plain(scene.shown())
        };
        match scene.watching() {
            Some(watch) => look.with_step(watch.timeline.now()),
            None => Self {
                solutions_left: app.hints.solutions_left.as_deref(),
                suggestion: app.hints.suggestion.as_ref(),
                locked: scene.locked.as_ref(),
                cursor: scene.shows_cursor.then_some(scene.cursor),
                ..look
            },
        }
    }
}

pub(super) fn draw(canvas: &mut Canvas, view: Viewport, look: &BoardView) {
    // A success has a thick frame too, so that it shows without colour.
    let (border, colour) = if look.is_a_success() {
        (5.0, canvas.theme.success)
    } else {
        ((view.rect.w / 600.0).max(1.0), canvas.theme.muted_text)
    };
    let border = canvas.snap_to_pixels(border);
    canvas.outline(view.rect.inset(-border, -border), 0.0, border, colour);
    // On a whole board, the ends of diagonals and their rings may stand over the edge.
    let is_zoomed = view.whole().w > view.rect.w + 0.5;
    canvas.push(Shape::Clip(is_zoomed.then_some(view.rect)));
    squares::draw(canvas, &view, look);
    pieces::draw(canvas, &view, look);
    overlays::draw(canvas, &view, look);
    pointer::draw(canvas, &view, look);
    canvas.push(Shape::Clip(None));
    canvas.picture.board = view;
}
