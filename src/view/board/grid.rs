//! The board as a grid of elements. Each cell says its square, its piece, and what is drawn on it.

use std::ops::Range;

use super::board_view::BoardView;
use crate::app::{Action, App, ClickTarget, Screen, Suggestion};
use crate::rules::{Findings, Square};
use crate::search::watch::replay::ReplayCursor;
use crate::text::counted;
use crate::view::canvas::Canvas;
use crate::view::element::{Element, Role};
use crate::view::geometry::{Axis, Rect};
use crate::view::spoken;
use crate::view::viewport::Viewport;

/// Up to this size, every square in view has an element.
const MAX_WHOLE_N: usize = 32;
/// A larger board has elements for so many rows and columns, around the cursor.
const BLOCK_SIDE: usize = 15;

pub(in crate::view) fn describe(canvas: &mut Canvas, app: &App, viewport: &Viewport) {
    if !canvas.wants_elements() {
        return;
    }
    let scene = app.scene();
    let n = viewport.n;
    let cursor = scene.play.cursor;
    let rows = described_range(viewport, Axis::Y, cursor.row);
    let cols = described_range(viewport, Axis::X, cursor.col);
    let has_cursor = rows.contains(&cursor.row) && cols.contains(&cursor.col);
    let tab_stop = if has_cursor { cursor } else { Square::new(rows.start, cols.start) };
    // In Watch and Step through, the arrow keys and Space belong to the playback.
    let is_played = matches!(app.screen(), Screen::Play(_));
    let words = CellWords::of(BoardView::of(app));

    let name = format!("{} board, {n} by {n}", scene.puzzle().title());
    let role = Role::Grid { n, is_read_only: !app.screen().is_played() };
    let takes_drags = scene.camera.is_zoomed();
    let grid = Element { name, takes_drags, ..Element::new("board", role, viewport.rect) };
    canvas.inside(grid, |canvas| {
        for row in rows {
            let rect = Rect { y: viewport.edge(Axis::Y, row), h: viewport.cell, ..viewport.rect };
            canvas.inside(Element::new(("row", row), Role::Row(row), rect), |canvas| {
                for square in cols.clone().map(|col| Square::new(row, col)) {
                    let target = ClickTarget::Square(square);
                    canvas.add_element(Element {
                        text: words.describe(square),
                        action: Some(Action::Click { target, backwards: false }),
                        is_tab_stop: is_played && square == tab_stop,
                        takes_drags: is_played && scene.can_lift(square),
                        ..Element::new(square, Role::Cell(square), viewport.rect_of(square))
                    });
                }
            });
        }
    });
}

/// Returns the rows or the columns that have elements. The cursor is among them if it is in view.
fn described_range(viewport: &Viewport, axis: Axis, cursor: usize) -> Range<usize> {
    let visible = viewport.visible(axis);
    if viewport.n <= MAX_WHOLE_N || visible.len() <= BLOCK_SIDE {
        return visible;
    }
    let start =
        cursor.saturating_sub(BLOCK_SIDE / 2).clamp(visible.start, visible.end - BLOCK_SIDE);
    start..start + BLOCK_SIDE
}

struct CellWords<'a> {
    view: BoardView<'a>,
    /// The diagonals that touch another.
    touching: Vec<Square>,
}

impl<'a> CellWords<'a> {
    fn of(view: BoardView<'a>) -> Self {
        let findings = &view.position.verdict.findings;
        let touching = match findings {
            Findings::Diagonals { .. } => findings.in_conflict().into_iter().collect(),
            Findings::Queens { .. } | Findings::Cover(_) => Vec::new(),
        };
        Self { view, touching }
    }

    /// Returns words such as "Row 0, column 1: queen, under attack".
    fn describe(&self, square: Square) -> String {
        let mut parts = vec![spoken::mark(self.view.position.board[square]).to_owned()];
        parts.extend(self.findings(square));
        parts.extend(self.overlays(square).into_iter().map(String::from));
        format!("{}: {}", spoken::square(square), parts.join(", "))
    }

    /// Returns what the rules make of the square, as far as the board shows it.
    fn findings(&self, square: Square) -> Vec<String> {
        let view = &self.view;
        let has_piece = view.position.board[square].is_piece();
        let mut parts = Vec::new();
        match &view.position.verdict.findings {
            Findings::Queens { lines, .. } if has_piece => {
                if lines.is_in_conflict(square) {
                    parts.push("under attack".into());
                }
            }
            Findings::Queens { lines, .. } => {
                let is_attacked = lines.through(square) > 0;
                if is_attacked && view.shows_attacked {
                    parts.push("attacked".into());
                }
                if !is_attacked && let Some(solutions) = view.solutions_left {
                    let solutions = counted(solutions[square.index(view.n())], "solution");
                    parts.push(format!("{solutions} left"));
                }
            }
            Findings::Diagonals { .. } => {
                if self.touching.contains(&square) {
                    parts.push("touching".into());
                }
            }
            Findings::Cover(cover) => {
                if cover.uncovered.binary_search(&square).is_ok() {
                    parts.push("not covered".into());
                } else if view.shows_counts {
                    parts.push(counted(u64::from(cover.attacks_on(square)), "attack"));
                }
                if cover.removable.binary_search(&square).is_ok() {
                    parts.push("could be removed".into());
                }
            }
        }
        parts
    }

    fn overlays(&self, square: Square) -> Vec<&'static str> {
        let view = &self.view;
        let mut parts = Vec::new();
        if view.locked.is_some_and(|locked| locked[square].is_piece()) {
            parts.push("locked");
        }
        match view.suggestion {
            Some(Suggestion::Place { square: hinted, .. }) if *hinted == square => {
                parts.push("the hint");
            }
            Some(Suggestion::TakeBack(squares)) if squares.contains(&square) => {
                parts.push("to take back");
            }
            _ => {}
        }
        if view.current_square() == Some(square) {
            parts.push("being tried");
        }
        if let Some(missed) = view.replay.and_then(ReplayCursor::missed_move) {
            let in_solution = missed.solution.as_ref().and_then(|solution| solution.get(square));
            if missed.square == square {
                parts.push("the move that was passed over");
            } else if in_solution.is_some_and(|mark| mark != view.position.board[square]) {
                parts.push("part of the solution behind it");
            }
        }
        let step = view.debugger.and_then(|debugger| debugger.step());
        if step.is_some_and(|step| step.reads.iter().any(|read| read.square(view.n()) == square)) {
            parts.push("read by this line");
        }
        parts
    }
}
