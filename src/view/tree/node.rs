//! How a node looks, and what a click on it does. Each kind has a shape of its own.

use super::SMALL;
use crate::app::{Action, Playback};
use crate::rules::Mark;
use crate::search::watch::{Choice, Event, Node, Plan, Strategy, Until};
use crate::text::{counted, grouped};
use crate::view::blocks::label;
use crate::view::canvas::Canvas;
use crate::view::layout::{Block, row};
use crate::view::theme::*;
use crate::view::widgets::control;
use crate::view::{Align, Colour, Point, Rect};

pub(super) const RADIUS: f32 = 10.0;
/// Half the width of a cross.
pub(super) const REACH: f32 = 7.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Untried,
    OnPath,
    Rejected,
    Pruned,
    DeadEnd,
    /// Finished, with a solution somewhere below it.
    Fruitful,
    Solution,
}

impl Kind {
    pub fn of(event: Event, is_on_path: bool, solutions: u64) -> Self {
        match event {
            Event::Rejected => Self::Rejected,
            Event::Pruned => Self::Pruned,
            Event::Solved => Self::Solution,
            Event::Accepted if is_on_path => Self::OnPath,
            _ if solutions > 0 => Self::Fruitful,
            _ => Self::DeadEnd,
        }
    }

    fn in_words(self) -> &'static str {
        match self {
            Self::Untried => "still to come",
            Self::OnPath => "on the path",
            Self::Rejected => "rejected",
            Self::Pruned => "pruned",
            Self::DeadEnd => "dead end",
            Self::Fruitful => "led to a solution",
            Self::Solution => "solution",
        }
    }

    pub fn draw(self, canvas: &mut Canvas, at @ [x, y]: Point, choice: Option<Choice>) {
        let theme = canvas.theme;
        let mut circle = |fill, rim, ink| {
            canvas.disc(at, RADIUS, fill);
            canvas.ring(at, RADIUS, 1.6, rim);
            if let Some(choice) = choice {
                name(canvas, at, choice, ink);
            }
        };
        match self {
            Self::OnPath => circle(theme.accent, theme.accent, theme.inverse_text),
            Self::DeadEnd => circle(theme.card, theme.line, theme.muted_text),
            Self::Fruitful => circle(theme.card, theme.success, theme.success),
            Self::Untried => {
                canvas.disc(at, 4.0, canvas.theme.card);
                canvas.ring(at, 4.0, 1.3, canvas.theme.line);
            }
            Self::Rejected => canvas.cross(at, 4.2, 2.2, canvas.theme.conflict),
            Self::Pruned => {
                canvas.line([x, y - 6.0], [x, y + 2.0], 2.2, canvas.theme.warning);
                canvas.line([x - 5.5, y + 3.0], [x + 5.5, y + 3.0], 3.2, canvas.theme.warning);
            }
            Self::Solution => {
                canvas.disc(at, RADIUS, canvas.theme.success);
                canvas.check_mark(Rect::around(at, 22.0, 22.0), theme.inverse_text);
            }
        }
    }
}

/// A queen's column, or a cell's mark.
fn name(canvas: &mut Canvas, at @ [x, y]: Point, choice: Choice, ink: Colour) {
    match choice.mark {
        Mark::Falling => canvas.line([x - 4.0, y - 4.0], [x + 4.0, y + 4.0], 2.4, ink),
        Mark::Rising => canvas.line([x - 4.0, y + 4.0], [x + 4.0, y - 4.0], 2.4, ink),
        Mark::Empty => canvas.disc(at, 1.8, ink),
        Mark::Queen | Mark::Knight => {
            let style = STRONG.sized(MIN_TEXT_SIZE).coloured(TextColour::Fixed(ink));
            let column = choice.square.col.to_string();
            canvas.label(Rect::around(at, 24.0, 20.0), &column, style, Align::Centre);
        }
    }
}

/// Goes under the node of the last step.
pub(super) fn halo(canvas: &mut Canvas, at: Point, kind: Kind) {
    let radius = if matches!(kind, Kind::Rejected | Kind::Pruned) { 10.0 } else { RADIUS + 3.5 };
    canvas.disc(at, radius, canvas.theme.highlight);
    canvas.ring(at, radius, 1.6, canvas.theme.warning);
}

/// Makes `rect` go to the node's step. `steps` is the size of a branch that is folded into it.
pub(super) fn link(
    canvas: &mut Canvas,
    rect: Rect,
    plan: &Plan,
    node: Node,
    kind: Kind,
    steps: u64,
) {
    // A whole board is one step, and has a node in each row.
    let is_shared = plan.strategy.tests_whole_boards() && node.event == Event::Accepted;
    let name = match is_shared {
        true => format!("Node {} at level {}", node.step, node.level),
        false => format!("Node {}", node.step),
    };
    let size = if steps > 1 { format!(", {}", counted(steps, "step")) } else { String::new() };
    let tip = format!("Go to step {}: {}{size}", grouped(node.step), kind.in_words());
    let go = control(name, Action::Playback(Playback::Jump(Until::Step(node.step))));
    if canvas.click_area(rect, &go.mouse_only().with_tooltip(tip)).is_hovered {
        canvas.outline(rect.inset(-2.0, -1.0), 7.0, 1.5, canvas.theme.accent);
    }
}

pub(in crate::view) fn legend(strategy: Strategy) -> Block<'static> {
    let prunes = matches!(strategy, Strategy::Diagonals { prunes: true, .. });
    let kinds = [Kind::Rejected, Kind::Pruned, Kind::DeadEnd, Kind::Solution];
    let entries = kinds.into_iter().filter(|&kind| prunes || kind != Kind::Pruned).map(|kind| {
        let mark =
            Block::new([22.0; 2], move |canvas, rect| kind.draw(canvas, rect.centre(), None));
        row(4.0, [mark, label(kind.in_words(), SMALL)])
    });
    row(MARGIN, entries).centred()
}
