//! The cards of the diagonals puzzle in Play: its levels, and its rule.

use crate::app::{Action, NumberField, Scene};
use crate::rules::{Puzzle, targets};
use crate::view::blocks::{aligned_label, button_row, caption, card};
use crate::view::board::palette;
use crate::view::canvas::Canvas;
use crate::view::geometry::{Point, Rect};
use crate::view::layout::{Block, Meaning, column, row};
use crate::view::picture::Align;
use crate::view::theme::{BODY, GAP};
use crate::view::widgets::control;

/// The size of the board at each level.
const LEVELS: [usize; 3] = [3, 4, 5];
/// The side of a cell in an example.
const CELL_SIDE: f32 = 32.0;

/// Two diagonals that illustrate the rule. Points are measured in cells.
struct RuleExample {
    /// The two ends of each diagonal, the left one first.
    diagonals: [[Point; 2]; 2],
    /// The point at which the diagonals touch, if they do.
    shared: Option<Point>,
}

const EXAMPLES: [RuleExample; 3] = [
    RuleExample { diagonals: [[[0.0, 1.5], [1.0, 0.5]], [[1.0, 1.5], [2.0, 0.5]]], shared: None },
    RuleExample {
        diagonals: [[[0.0, 1.5], [1.0, 0.5]], [[1.0, 0.5], [2.0, 1.5]]],
        shared: Some([1.0, 0.5]),
    },
    RuleExample {
        diagonals: [[[0.0, 0.0], [1.0, 1.0]], [[1.0, 1.0], [2.0, 2.0]]],
        shared: Some([1.0, 1.0]),
    },
];

pub(super) fn levels(scene: &Scene) -> Block<'static> {
    let choices = LEVELS.map(|n| control(level_name(n), set_size(n)).selected(n == scene.n()));
    let next_n = scene.n() + 1;
    let next = control("Next level", set_size(next_n));
    let next = if scene.play.verdict().solved && LEVELS.contains(&next_n) {
        next.labelled(format!("Next level: {}", level_name(next_n))).primary(true)
    } else {
        next.enabled(false)
    };
    card([caption("LEVELS"), column(GAP, [button_row(choices), next.button()]).padded(0.0, 6.0)])
}

fn level_name(n: usize) -> String {
    let most = targets::optimum(Puzzle::Diagonals.into(), n).pieces().unwrap_or_default();
    format!("{most} on {n} × {n}")
}

fn set_size(n: usize) -> Action {
    Action::Set(NumberField::Size, n as u64)
}

/// Returns the card whose three pairs of cells show what counts as touching.
pub(super) fn rule_by_example() -> Block<'static> {
    let in_words = "Diagonals may lie side by side, but two that share an end are touching.";
    let examples = row(GAP, EXAMPLES.map(RuleExample::block));
    card([caption("THE RULE"), examples.with_meaning(Meaning::Text(in_words.into()))])
}

impl RuleExample {
    fn block(self) -> Block<'static> {
        let verdict = if self.shared.is_some() { "Touching" } else { "Allowed" };
        let cells = Block::new([2.0 * CELL_SIDE; 2], move |canvas, rect| self.draw(canvas, rect));
        column(GAP, [cells.centred(), aligned_label(verdict, BODY, Align::Centre)])
            .with_width_share(1.0)
    }

    fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        let at = |[x, y]: Point| [rect.x + x * CELL_SIDE, rect.y + y * CELL_SIDE];
        for [left, right] in self.diagonals {
            let [x, y] = at([left[0], left[1].min(right[1])]);
            let cell = Rect::new(x, y, CELL_SIDE, CELL_SIDE);
            canvas.fill(cell, 0.0, palette::PLAIN.light);
            canvas.outline(cell, 0.0, 1.0, palette::PLAIN.dark);
        }
        let colour = if self.shared.is_some() { palette::CONFLICT } else { palette::ACCENT };
        for [left, right] in self.diagonals {
            canvas.line(at(left), at(right), 4.5, colour);
        }
        if let Some(point) = self.shared {
            canvas.ring(at(point), 9.0, 2.0, palette::NEUTRAL);
        }
    }
}
