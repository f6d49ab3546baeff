//! How a node looks, and what a click on it does. Each kind has a shape of its own, so that none is
//! told by colour alone.

use crate::app::{Action, Playback};
use crate::rules::Mark;
use crate::search::watch::{Decision, SearchEvent, SearchNode, Tree, Until};
use crate::text::{counted, grouped};
use crate::view::blocks::label;
use crate::view::canvas::Canvas;
use crate::view::colour::Colour;
use crate::view::geometry::{Point, Rect};
use crate::view::layout::{Block, Meaning, row};
use crate::view::picture::Align;
use crate::view::theme::{MARGIN, MIN_TEXT_SIZE, NOTE, STRONG, Style, TextColour};
use crate::view::widgets::control;

pub(super) const SMALL_TEXT: Style = NOTE.sized(MIN_TEXT_SIZE);
pub(super) const NODE_RADIUS: f32 = 10.0;
pub(super) const ROOT_RADIUS: f32 = 5.5;
/// The height of the rectangle in which a node can be clicked.
pub(super) const CLICK_HEIGHT: f32 = 24.0;
pub(super) const EDGE_WIDTH: f32 = 1.2;
/// The width of an edge on the way from the root to the current node.
pub(super) const PATH_WIDTH: f32 = 3.2;
/// An edge ends this far above a node that has no disc to hide its end.
pub(super) const EDGE_GAP: f32 = 7.0;
const RIM_WIDTH: f32 = 1.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum NodeKind {
    Untried,
    OnPath,
    Rejected,
    Pruned,
    DeadEnd,
    LedToSolution,
    Solution,
}

impl NodeKind {
    /// Returns the kind of a node that the search has not backed up from yet.
    pub fn of_open(event: SearchEvent, solutions_below: u64) -> Self {
        if event == SearchEvent::Accepted {
            Self::OnPath
        } else {
            Self::of_finished(event, solutions_below)
        }
    }

    pub fn of_finished(event: SearchEvent, solutions_below: u64) -> Self {
        match event {
            SearchEvent::Rejected => Self::Rejected,
            SearchEvent::Pruned => Self::Pruned,
            SearchEvent::Solved => Self::Solution,
            SearchEvent::Start
            | SearchEvent::Accepted
            | SearchEvent::TooFew
            | SearchEvent::BackedUp
            | SearchEvent::Exhausted => {
                if solutions_below > 0 {
                    Self::LedToSolution
                } else {
                    Self::DeadEnd
                }
            }
        }
    }

    /// Returns whether the node is drawn as a cross or a bar, which is smaller than a disc.
    pub fn is_cut_off(self) -> bool {
        matches!(self, Self::Rejected | Self::Pruned)
    }

    pub fn in_words(self) -> &'static str {
        match self {
            Self::Untried => "still to come",
            Self::OnPath => "on the path",
            Self::Rejected => "rejected",
            Self::Pruned => "pruned",
            Self::DeadEnd => "dead end",
            Self::LedToSolution => "led to a solution",
            Self::Solution => "solution",
        }
    }

    /// Draws a node. A kind that has room for it shows the `decision` that the node stands for.
    pub fn draw(self, canvas: &mut Canvas, centre: Point, decision: Option<Decision>) {
        let theme = canvas.theme;
        let mut draw_disc = |fill, rim, text| {
            canvas.disc(centre, NODE_RADIUS, fill);
            canvas.ring(centre, NODE_RADIUS, RIM_WIDTH, rim);
            if let Some(decision) = decision {
                draw_decision(canvas, centre, decision, text);
            }
        };
        match self {
            Self::OnPath => draw_disc(theme.accent, theme.accent, theme.inverse_text),
            Self::DeadEnd => draw_disc(theme.card, theme.line, theme.muted_text),
            Self::LedToSolution => draw_disc(theme.card, theme.success, theme.success),
            Self::Untried => {
                canvas.disc(centre, 4.0, theme.card);
                canvas.ring(centre, 4.0, 1.3, theme.line);
            }
            Self::Rejected => canvas.cross(centre, 4.2, 2.2, theme.conflict),
            Self::Pruned => {
                let [x, y] = centre;
                canvas.line([x, y - 6.0], [x, y + 2.0], 2.2, theme.warning);
                canvas.line([x - 5.5, y + 3.0], [x + 5.5, y + 3.0], 3.2, theme.warning);
            }
            Self::Solution => {
                canvas.disc(centre, NODE_RADIUS, theme.success);
                canvas.check_mark(Rect::around(centre, 22.0, 22.0), theme.inverse_text);
            }
        }
    }

    /// Draws the highlight of the latest step's node. Draw the node after it.
    pub fn draw_highlight(self, canvas: &mut Canvas, centre: Point) {
        let radius = if self.is_cut_off() { NODE_RADIUS } else { NODE_RADIUS + 3.5 };
        canvas.disc(centre, radius, canvas.theme.highlight);
        canvas.ring(centre, radius, RIM_WIDTH, canvas.theme.warning);
    }
}

/// Draws a queen's column or row, or a cell's mark.
fn draw_decision(canvas: &mut Canvas, centre: Point, decision: Decision, colour: Colour) {
    let [x, y] = centre;
    match decision {
        Decision::Cell(Mark::Falling) => {
            canvas.line([x - 4.0, y - 4.0], [x + 4.0, y + 4.0], 2.4, colour);
        }
        Decision::Cell(Mark::Rising) => {
            canvas.line([x - 4.0, y + 4.0], [x + 4.0, y - 4.0], 2.4, colour);
        }
        Decision::Cell(_) => canvas.disc(centre, 1.8, colour),
        Decision::Column(number) | Decision::Row(number) => {
            let style = STRONG.sized(MIN_TEXT_SIZE).coloured(TextColour::Fixed(colour));
            canvas.label(
                Rect::around(centre, 24.0, 20.0),
                &number.to_string(),
                style,
                Align::Centre,
            );
        }
    }
}

/// Makes a click in `rect` go to the node's step. `steps` is the size of the branch that is folded
/// into the node, or 1.
pub(super) fn add_click_area(
    canvas: &mut Canvas,
    rect: Rect,
    tree: &dyn Tree,
    node: SearchNode,
    kind: NodeKind,
    steps: u64,
) {
    let name = if tree.shares_its_step(node) {
        format!("Node {} at level {}", node.step, node.level)
    } else {
        format!("Node {}", node.step)
    };
    let size = if steps > 1 { format!(", {}", counted(steps, "step")) } else { String::new() };
    let tooltip = format!("Go to step {}: {}{size}", grouped(node.step), kind.in_words());
    let jump = Action::Playback(Playback::Jump(Until::Step(node.step)));
    let mouse = canvas.click_area(rect, &control(name, jump).mouse_only().with_tooltip(tooltip));
    if mouse.is_hovered {
        canvas.outline(rect.inset(-2.0, -1.0), 7.0, 1.5, canvas.theme.accent);
    }
}

/// Returns a row that says what the shapes of the nodes mean.
pub(in crate::view) fn legend(shows_pruning: bool) -> Block<'static> {
    let kinds: &[NodeKind] = if shows_pruning {
        &[NodeKind::Rejected, NodeKind::Pruned, NodeKind::DeadEnd, NodeKind::Solution]
    } else {
        &[NodeKind::Rejected, NodeKind::DeadEnd, NodeKind::Solution]
    };
    row(MARGIN, kinds.iter().copied().map(legend_entry)).centred().with_meaning(Meaning::Nothing)
}

fn legend_entry(kind: NodeKind) -> Block<'static> {
    let sample =
        Block::new([22.0, 22.0], move |canvas, rect| kind.draw(canvas, rect.centre(), None));
    row(4.0, [sample, label(kind.in_words(), SMALL_TEXT)])
}
