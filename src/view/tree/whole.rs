//! A small tree, laid out as it will be at the end, so that no node moves while it grows.

use super::Rows;
use super::node::{self, Kind, RADIUS, REACH};
use crate::search::watch::{Event, Node, Search};
use crate::view::canvas::Canvas;
use crate::view::{Point, Rect};

/// Nodes can stand this much closer than they would like to, and still not touch.
const SQUEEZE: f32 = 0.86;
const MOST_STRETCH: f32 = 2.6;

struct Placed {
    node: Node,
    /// The index of its parent, unless that is the root.
    parent: Option<usize>,
    /// The index after its last descendant.
    end: usize,
    x: f32,
}

pub(super) struct Layout {
    nodes: Vec<Placed>,
    root_x: f32,
    stretch: f32,
    rows: Rows,
}

/// The left and right edges of a forest at each level, from its top.
type Outline = Vec<[f32; 2]>;

fn half_width(node: Node) -> f32 {
    if matches!(node.event, Event::Rejected | Event::Pruned) { REACH } else { RADIUS + 2.0 }
}

/// Packs the siblings from `first` to `end` as closely as their outlines allow, each over the
/// middle of its own children. Returns their outline, about their own middle.
fn pack(nodes: &mut [Placed], first: usize, end: usize) -> Outline {
    let (mut outline, mut at, mut last_x) = (Outline::new(), first, 0.0);
    while at < end {
        let (half, next) = (half_width(nodes[at].node), nodes[at].end);
        let own = [vec![[-half, half]], pack(nodes, at + 1, next)].concat();
        last_x = outline.iter().zip(&own).map(|(left, own)| left[1] - own[0]).fold(0.0, f32::max);
        nodes[at..next].iter_mut().for_each(|placed| placed.x += last_x);
        for (level, [left, right]) in own.into_iter().enumerate() {
            match outline.get_mut(level) {
                Some(edges) => edges[1] = right + last_x,
                None => outline.push([left + last_x, right + last_x]),
            }
        }
        at = next;
    }
    nodes[first..end].iter_mut().for_each(|placed| placed.x -= last_x / 2.0);
    outline.into_iter().map(|edges| edges.map(|edge| edge - last_x / 2.0)).collect()
}

impl Layout {
    pub fn fitting(search: &Search, rect: Rect) -> Option<Self> {
        let tree = search.whole_tree()?;
        let place = |(at, &node): (usize, &Node)| {
            let below = tree[at + 1..].iter().take_while(|later| later.level > node.level).count();
            let parent = tree[..at].iter().rposition(|earlier| earlier.level < node.level);
            Placed { node, parent, end: at + 1 + below, x: 0.0 }
        };
        let mut nodes: Vec<Placed> = tree.iter().enumerate().map(place).collect();
        let outline = pack(&mut nodes, 0, tree.len());
        let left = outline.iter().map(|edges| edges[0]).fold(0.0, f32::min);
        let right = outline.iter().map(|edges| edges[1]).fold(0.0, f32::max);
        let stretch = (rect.w / (right - left)).min(MOST_STRETCH);
        let rows = Rows::within(rect, outline.len(), 0);
        let root_x = rect.centre()[0] - stretch * (left + right) / 2.0;
        let fits = stretch >= SQUEEZE && rows.count == outline.len();
        fits.then_some(Self { nodes, root_x, stretch, rows })
    }

    fn point(&self, at: Option<usize>) -> Point {
        at.map_or([self.root_x, self.rows.root], |at| {
            let Placed { node, x, .. } = self.nodes[at];
            [self.root_x + self.stretch * x, self.rows.y(node.level.into())]
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, search: &Search) -> Rows {
        let now = search.state.counts.steps;
        let latest = |level: usize| {
            let is_it = |placed: &Placed| {
                usize::from(placed.node.level) == level && placed.node.step <= now
            };
            self.nodes.iter().rposition(is_it)
        };
        let path: Vec<usize> = (0..search.depth()).filter_map(latest).collect();
        let current = path.last().copied();
        let kind_of = |at: usize| {
            let Placed { node, parent, end, .. } = self.nodes[at];
            if node.step > now {
                let is_open = parent.is_none_or(|parent| path.contains(&parent));
                return is_open.then_some(Kind::Untried);
            }
            let is_left = Some(at) == current && search.state.event == Event::BackedUp;
            let below =
                self.nodes[at..end].iter().filter(|below| below.node.event == Event::Solved);
            Some(Kind::of(node.event, path.contains(&at) && !is_left, below.count() as u64))
        };
        let shown = Vec::from_iter((0..self.nodes.len()).filter_map(|at| Some((at, kind_of(at)?))));

        for &(at, kind) in &shown {
            let [from, to] = [self.nodes[at].parent, Some(at)].map(|at| self.point(at));
            let is_leaf = matches!(kind, Kind::Rejected | Kind::Pruned);
            let to = [to[0], to[1] - if is_leaf { 7.0 } else { 0.0 }];
            match kind {
                _ if path.contains(&at) => canvas.line(from, to, 3.2, canvas.theme.accent),
                Kind::Untried => canvas.line(from, to, 1.2, canvas.theme.border),
                _ => canvas.line(from, to, 1.2, canvas.theme.line),
            }
        }
        canvas.disc(self.point(None), 5.5, canvas.theme.accent);
        for &(at, kind) in shown.iter().filter(|&&(at, _)| Some(at) == current) {
            node::halo(canvas, self.point(Some(at)), kind);
        }
        for (at, kind) in shown {
            let (node, point) = (self.nodes[at].node, self.point(Some(at)));
            let choice = search.plan.choice(node.level.into(), node.index.into());
            kind.draw(canvas, point, Some(choice));
            let width = 2.0 * half_width(node) * self.stretch.min(1.3);
            node::link(canvas, Rect::around(point, width, 24.0), &search.plan, node, kind, 1);
        }
        self.rows
    }
}
