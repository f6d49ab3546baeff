//! A small tree. It is laid out as it will be at the end, so that no node moves while it grows.

use std::ops::Range;

use super::levels::VisibleLevels;
use super::node::{
    CLICK_HEIGHT, EDGE_GAP, EDGE_WIDTH, NODE_RADIUS, NodeKind, PATH_WIDTH, ROOT_RADIUS,
    add_click_area,
};
use crate::search::watch::{SearchEvent, SearchNode, Tree};
use crate::view::canvas::Canvas;
use crate::view::geometry::{Point, Rect};

/// The packed tree is stretched to the width of its pane. Below this factor, nodes would touch.
const MIN_STRETCH: f32 = 0.86;
const MAX_STRETCH: f32 = 2.6;
/// A node's click area widens with the tree, up to this factor.
const MAX_CLICK_STRETCH: f32 = 1.3;

/// A node in a list in which each node is followed by all its descendants.
struct PlacedNode {
    node: SearchNode,
    /// The index of the parent, unless that is the root.
    parent: Option<usize>,
    /// The index after the last descendant.
    end: usize,
    /// The distance to the right of the root, before stretching.
    x: f32,
}

pub(super) struct WholeTree<'a> {
    search: &'a dyn Tree,
    nodes: Vec<PlacedNode>,
    /// The indices of the nodes from the root to the latest step's node.
    path: Vec<usize>,
    root_x: f32,
    stretch: f32,
    pub levels: VisibleLevels,
}

impl<'a> WholeTree<'a> {
    /// Lays out the whole tree of `search`, unless it is too large for `rect`.
    pub fn fitting(search: &'a dyn Tree, rect: Rect) -> Option<Self> {
        let mut nodes = link_nodes(&search.whole_tree()?);
        let all = 0..nodes.len();
        let extents = pack(&mut nodes, all);
        let left = extents.iter().map(|extent| extent.left).fold(0.0, f32::min);
        let right = extents.iter().map(|extent| extent.right).fold(0.0, f32::max);
        let stretch = (rect.w / (right - left)).min(MAX_STRETCH);
        let levels = VisibleLevels::within(rect, extents.len(), 0);
        if stretch < MIN_STRETCH || levels.count < extents.len() {
            return None;
        }
        let root_x = rect.centre()[0] - stretch * (left + right) / 2.0;
        let path = current_path(&nodes, search);
        Some(Self { search, nodes, path, root_x, stretch, levels })
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let kinds: Vec<Option<NodeKind>> =
            (0..self.nodes.len()).map(|index| self.kind(index)).collect();
        for (index, kind) in kinds.iter().enumerate() {
            if let Some(kind) = *kind {
                self.draw_edge_to(canvas, index, kind);
            }
        }
        canvas.disc(self.root(), ROOT_RADIUS, canvas.theme.accent);
        if let Some(&current) = self.path.last()
            && let Some(kind) = kinds[current]
        {
            kind.draw_highlight(canvas, self.centre(current));
        }
        for (index, kind) in kinds.iter().enumerate() {
            if let Some(kind) = *kind {
                self.draw_node(canvas, index, kind);
            }
        }
    }

    fn root(&self) -> Point {
        [self.root_x, self.levels.root_y]
    }

    fn centre(&self, index: usize) -> Point {
        let PlacedNode { node, x, .. } = self.nodes[index];
        [self.root_x + self.stretch * x, self.levels.y(node.level.into())]
    }

    /// Returns how a node looks at the current step, or `None` if it is not shown yet.
    fn kind(&self, index: usize) -> Option<NodeKind> {
        let PlacedNode { node, parent, end, .. } = self.nodes[index];
        if node.step > self.search.step() {
            let is_parent_open = parent.is_none_or(|parent| self.path.contains(&parent));
            return is_parent_open.then_some(NodeKind::Untried);
        }
        let branch = &self.nodes[index..end];
        let solutions =
            branch.iter().filter(|placed| placed.node.event == SearchEvent::Solved).count() as u64;
        let has_just_finished = self.path.last() == Some(&index) && self.search.has_backed_up();
        if self.path.contains(&index) && !has_just_finished {
            Some(NodeKind::of_open(node.event, solutions))
        } else {
            Some(NodeKind::of_finished(node.event, solutions))
        }
    }

    fn draw_edge_to(&self, canvas: &mut Canvas, index: usize, kind: NodeKind) {
        let from = match self.nodes[index].parent {
            Some(parent) => self.centre(parent),
            None => self.root(),
        };
        let [x, y] = self.centre(index);
        let to = if kind.is_cut_off() { [x, y - EDGE_GAP] } else { [x, y] };
        if self.path.contains(&index) {
            canvas.line(from, to, PATH_WIDTH, canvas.theme.accent);
        } else if kind == NodeKind::Untried {
            canvas.line(from, to, EDGE_WIDTH, canvas.theme.border);
        } else {
            canvas.line(from, to, EDGE_WIDTH, canvas.theme.line);
        }
    }

    fn draw_node(&self, canvas: &mut Canvas, index: usize, kind: NodeKind) {
        let node = self.nodes[index].node;
        let centre = self.centre(index);
        kind.draw(canvas, centre, self.search.decision(node));
        let width = 2.0 * half_width(node) * self.stretch.min(MAX_CLICK_STRETCH);
        add_click_area(
            canvas,
            Rect::around(centre, width, CLICK_HEIGHT),
            self.search,
            node,
            kind,
            1,
        );
    }
}

/// Finds each node's parent and descendants, from the levels of the nodes around it.
fn link_nodes(nodes: &[SearchNode]) -> Vec<PlacedNode> {
    let mut placed = Vec::new();
    for (index, &node) in nodes.iter().enumerate() {
        let parent = nodes[..index].iter().rposition(|earlier| earlier.level < node.level);
        let descendants = nodes[index + 1..].iter().take_while(|later| later.level > node.level);
        placed.push(PlacedNode { node, parent, end: index + 1 + descendants.count(), x: 0.0 });
    }
    placed
}

/// Returns the index of the latest node at each level that the search has open.
fn current_path(nodes: &[PlacedNode], search: &dyn Tree) -> Vec<usize> {
    let now = search.step();
    let latest_at = |level: usize| {
        nodes
            .iter()
            .rposition(|placed| usize::from(placed.node.level) == level && placed.node.step <= now)
    };
    (0..search.open_path().len()).filter_map(latest_at).collect()
}

/// Returns the room that a node needs on either side of its centre.
fn half_width(node: SearchNode) -> f32 {
    if matches!(node.event, SearchEvent::Rejected | SearchEvent::Pruned) {
        7.5
    } else {
        NODE_RADIUS + 2.0
    }
}

/// How far some nodes of one level reach to the left and to the right.
#[derive(Clone, Copy)]
struct Extent {
    left: f32,
    right: f32,
}

impl Extent {
    fn shifted(self, by: f32) -> Self {
        Self { left: self.left + by, right: self.right + by }
    }
}

/// Places the siblings in `range`, and their descendants, as closely as they will go. Each stands
/// over the middle of its children. Returns the extent of each level, about the siblings' middle.
fn pack(nodes: &mut [PlacedNode], range: Range<usize>) -> Vec<Extent> {
    let mut extents: Vec<Extent> = Vec::new();
    let mut sibling = range.start;
    let mut sibling_x = 0.0;
    while sibling < range.end {
        let PlacedNode { node, end, .. } = nodes[sibling];
        let mut branch = vec![Extent { left: -half_width(node), right: half_width(node) }];
        branch.extend(pack(nodes, sibling + 1..end));

        // The branch moves right until it overlaps the earlier siblings' branches at no level.
        let overlaps = extents.iter().zip(&branch).map(|(earlier, own)| earlier.right - own.left);
        sibling_x = overlaps.fold(0.0, f32::max);
        shift(&mut nodes[sibling..end], sibling_x);
        for (level, own) in branch.into_iter().enumerate() {
            let own = own.shifted(sibling_x);
            match extents.get_mut(level) {
                Some(extent) => extent.right = own.right,
                None => extents.push(own),
            }
        }
        sibling = end;
    }

    // The first sibling stands at 0 and the last at `sibling_x`.
    let middle = sibling_x / 2.0;
    shift(&mut nodes[range], -middle);
    extents.into_iter().map(|extent| extent.shifted(-middle)).collect()
}

fn shift(nodes: &mut [PlacedNode], by: f32) {
    for node in nodes {
        node.x += by;
    }
}
