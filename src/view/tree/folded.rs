//! A large tree. Only the path is unfolded: each choice along it has a column of its own, and each
//! finished branch is a box that holds its number of steps.

use super::levels::{self, ROOT_HEIGHT, VisibleLevels};
use super::node::{
    CLICK_HEIGHT, EDGE_GAP, EDGE_WIDTH, NODE_RADIUS, NodeKind, PATH_WIDTH, ROOT_RADIUS, SMALL_TEXT,
    add_click_area,
};
use crate::search::watch::{Branch, SearchEvent, SearchNode, Tree};
use crate::text::{abbreviated, counted};
use crate::view::canvas::Canvas;
use crate::view::geometry::{Point, Rect};
use crate::view::picture::Align;
use crate::view::theme::{GAP, MIN_TEXT_SIZE, STRONG, TextColour};

/// The room that a finished branch's box needs.
const BOX_WIDTH: f32 = 50.0;
const BOX_HEIGHT: f32 = 19.0;
const MAX_COLUMN_WIDTH: f32 = 130.0;
const BOX_EXPLANATION: &str = "A box counts a branch’s steps";

/// Draws the tree, and returns the levels that were in view.
pub(super) fn draw(canvas: &mut Canvas, rect: Rect, search: &dyn Tree) -> VisibleLevels {
    let branches = search.branches();
    let levels = VisibleLevels::within(rect, search.level_count(), branches.len());
    let columns = Columns::within(rect, search.width());
    let tree = FoldedTree { search, path: search.open_path(), branches, levels, columns };
    // Before the first step, the first level is shown with nothing tried.
    let reached = levels.first..tree.branches.len().max(1);

    for level in reached.clone() {
        tree.draw_edges(canvas, level);
    }
    canvas.disc(tree.root(), ROOT_RADIUS, canvas.theme.accent);
    tree.draw_heading(canvas, rect);
    for level in reached {
        tree.draw_level(canvas, level);
    }
    levels
}

/// Where the choices of a level stand.
#[derive(Clone, Copy)]
struct Columns {
    left: f32,
    width: f32,
    /// Columns that are too narrow for boxes share one to their left, with its middle at this x.
    shared_box_x: Option<f32>,
}

impl Columns {
    fn within(mut rect: Rect, count: usize) -> Self {
        let count = count as f32;
        let mut shared_box_x = None;
        if rect.w / count < BOX_WIDTH {
            let room = rect.cut_left(BOX_WIDTH + 6.0);
            shared_box_x = Some(room.x + BOX_WIDTH / 2.0);
            rect = rect.inset(8.0, 0.0);
        }
        let width = (rect.w / count).min(MAX_COLUMN_WIDTH);
        Self { left: rect.centre()[0] - width * count / 2.0, width, shared_box_x }
    }

    /// Returns the middle of a column.
    fn x(self, index: usize) -> f32 {
        self.left + (index as f32 + 0.5) * self.width
    }
}

struct FoldedTree<'a> {
    search: &'a dyn Tree,
    /// The column that is chosen at each open level.
    path: Vec<usize>,
    /// The branches that have been tried, level by level.
    branches: Vec<Vec<Branch>>,
    levels: VisibleLevels,
    columns: Columns,
}

impl FoldedTree<'_> {
    fn root(&self) -> Point {
        [self.columns.x(0), self.levels.root_y]
    }

    fn centre(&self, level: usize, index: usize) -> Point {
        [self.columns.x(index), self.levels.y(level)]
    }

    /// Draws a line from the parent down to a crossbar, and from that down to each choice.
    fn draw_edges(&self, canvas: &mut Canvas, level: usize) {
        let theme = canvas.theme;
        let parent = if level == self.levels.first {
            self.root()
        } else {
            self.centre(level - 1, self.path[level - 1])
        };
        let y = self.levels.y(level);
        let crossbar_y = (parent[1] + y) / 2.0;
        let below_parent = [parent[0], crossbar_y];
        let on_crossbar = |index| [self.columns.x(index), crossbar_y];
        let above_node = |index| [self.columns.x(index), y - EDGE_GAP];

        let count = self.search.width_at(level);
        canvas.line(parent, below_parent, EDGE_WIDTH, theme.line);
        // A call with few children can stand to the right of all of them.
        let right_end = [self.columns.x(count.saturating_sub(1)).max(parent[0]), crossbar_y];
        canvas.line(on_crossbar(0), right_end, EDGE_WIDTH, theme.line);
        for index in 0..count {
            canvas.line(on_crossbar(index), above_node(index), EDGE_WIDTH, theme.line);
        }
        if let Some(&chosen) = self.path.get(level) {
            canvas.line(parent, below_parent, PATH_WIDTH, theme.accent);
            canvas.line(below_parent, on_crossbar(chosen), PATH_WIDTH, theme.accent);
            canvas.line(on_crossbar(chosen), above_node(chosen), PATH_WIDTH, theme.accent);
        }
    }

    /// Says, beside the root, how many levels are above the view and what a box means.
    fn draw_heading(&self, canvas: &mut Canvas, rect: Rect) {
        let left = self.root()[0] + 14.0;
        let mut line = Rect::new(left, rect.y, rect.right() - left, ROOT_HEIGHT - 2.0);
        if self.levels.first > 0 {
            let text = format!("{} above", counted(self.levels.first, levels::noun(self.search)));
            canvas.label(
                line.cut_left(SMALL_TEXT.width(&text) + GAP),
                &text,
                SMALL_TEXT,
                Align::Left,
            );
        }
        if self.has_boxes() && SMALL_TEXT.width(BOX_EXPLANATION) <= line.w {
            canvas.label(line, BOX_EXPLANATION, SMALL_TEXT, Align::Right);
        }
    }

    fn has_boxes(&self) -> bool {
        self.branches.iter().skip(self.levels.first).any(|tried| {
            let mut all_but_the_latest = tried.iter().rev().skip(1);
            all_but_the_latest.any(|branch| branch.steps > 1)
        })
    }

    fn draw_level(&self, canvas: &mut Canvas, level: usize) {
        let tried = self.branches.get(level).map(Vec::as_slice).unwrap_or_default();
        // After a back-up, the deepest level belongs to the call that has just ended.
        let is_open = level < self.path.len();
        let (chosen, finished) = match tried.split_last() {
            Some((latest, earlier)) if is_open => (Some(latest), earlier),
            _ => (None, tried),
        };

        if is_open || tried.is_empty() {
            let first_untried = tried.last().map_or(0, |latest| usize::from(latest.node.index) + 1);
            for index in first_untried..self.search.width_at(level) {
                NodeKind::Untried.draw(canvas, self.centre(level, index), None);
            }
        }
        for &branch in finished {
            self.draw_finished(canvas, level, branch);
        }
        self.draw_shared_box(canvas, level, finished);
        if let Some(&branch) = chosen {
            self.draw_chosen(canvas, level, branch);
        }
    }

    fn draw_finished(&self, canvas: &mut Canvas, level: usize, branch: Branch) {
        let Branch { node, steps, solutions } = branch;
        let index = node.index.into();
        let centre = self.centre(level, index);
        let kind = NodeKind::of_finished(node.event, solutions);
        let has_room_for_a_disc = self.columns.width >= 2.0 * NODE_RADIUS;
        if !has_room_for_a_disc && !kind.is_cut_off() {
            let colour = if solutions > 0 { canvas.theme.success } else { canvas.theme.line };
            canvas.fill(Rect::around(centre, 9.0, 11.0), 2.0, colour);
        } else if node.event == SearchEvent::Accepted && self.columns.shared_box_x.is_none() {
            draw_box(canvas, centre, steps, solutions);
        } else {
            kind.draw(canvas, centre, self.search.decision(node));
        }
        self.add_click_area(canvas, centre, node, kind, steps);
    }

    /// Draws the branch of a level that lies on the path.
    fn draw_chosen(&self, canvas: &mut Canvas, level: usize, branch: Branch) {
        let Branch { node, steps, solutions } = branch;
        let index = node.index.into();
        let centre = self.centre(level, index);
        let is_current = level + 1 == self.path.len();
        let has_just_finished = is_current && self.search.has_backed_up();
        let (kind, folded_steps) = if has_just_finished {
            (NodeKind::of_finished(node.event, solutions), steps)
        } else {
            (NodeKind::of_open(node.event, solutions), 1)
        };
        if is_current {
            kind.draw_highlight(canvas, centre);
        }
        kind.draw(canvas, centre, self.search.decision(node));
        self.add_click_area(canvas, centre, node, kind, folded_steps);
    }

    /// Draws one box for all of a level's finished branches, if the columns have no room for theirs.
    fn draw_shared_box(&self, canvas: &mut Canvas, level: usize, finished: &[Branch]) {
        let Some(x) = self.columns.shared_box_x else { return };
        let folded = || finished.iter().filter(|branch| branch.node.event == SearchEvent::Accepted);
        let steps = folded().map(|branch| branch.steps).sum();
        let solutions = folded().map(|branch| branch.solutions).sum();
        if steps > 0 {
            draw_box(canvas, [x, self.levels.y(level)], steps, solutions);
        }
    }

    fn add_click_area(
        &self,
        canvas: &mut Canvas,
        centre: Point,
        node: SearchNode,
        kind: NodeKind,
        steps: u64,
    ) {
        let rect = Rect::around(centre, self.columns.width.min(BOX_WIDTH), CLICK_HEIGHT);
        add_click_area(canvas, rect, self.search, node, kind, steps);
    }
}

/// Draws a box that holds a number of steps. It is green if they found a solution.
fn draw_box(canvas: &mut Canvas, centre: Point, steps: u64, solutions: u64) {
    let theme = canvas.theme;
    let (fill, border, text) = if solutions > 0 {
        (theme.success, theme.success, TextColour::Inverse)
    } else {
        (theme.page, theme.line, TextColour::Muted)
    };
    let rect = Rect::around(centre, BOX_WIDTH - 3.0, BOX_HEIGHT);
    canvas.fill(rect, 3.0, fill);
    canvas.outline(rect, 3.0, EDGE_WIDTH, border);
    canvas.label(
        rect,
        &abbreviated(steps),
        STRONG.sized(MIN_TEXT_SIZE).coloured(text),
        Align::Centre,
    );
}
