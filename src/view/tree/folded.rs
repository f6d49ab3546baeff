//! A large tree: the path, with each choice in a column of its own, and each finished branch as a
//! box that holds its number of steps.

use super::node::{self, Kind, RADIUS};
use super::{Rows, SMALL, TOP};
use crate::search::watch::{Branch, Event, Search, Strategy};
use crate::text::{abbreviated, counted};
use crate::view::canvas::Canvas;
use crate::view::theme::*;
use crate::view::{Align, Point, Rect};

const BOX: Point = [50.0, 19.0];
const MOST_COLUMN: f32 = 130.0;

/// Where the choices of a level stand.
#[derive(Clone, Copy)]
struct Columns {
    left: f32,
    pitch: f32,
    /// If they are too narrow for boxes: the middle of one box for all finished branches.
    shared_box: Option<f32>,
}

impl Columns {
    fn within(mut rect: Rect, count: usize) -> Self {
        let is_narrow = rect.w / (count as f32) < BOX[0];
        let shared_box = is_narrow.then(|| rect.cut_left(BOX[0] + 6.0).x + BOX[0] / 2.0);
        let rect = rect.inset(if is_narrow { 8.0 } else { 0.0 }, 0.0);
        let pitch = (rect.w / count as f32).min(MOST_COLUMN);
        Self { left: rect.centre()[0] - pitch * count as f32 / 2.0, pitch, shared_box }
    }

    fn x(self, index: usize) -> f32 {
        self.left + (index as f32 + 0.5) * self.pitch
    }
}

pub(super) fn draw(canvas: &mut Canvas, rect: Rect, search: &Search) -> Rows {
    let (plan, levels, path) = (&search.plan, search.branches(), Vec::from_iter(search.path()));
    let rows = Rows::within(rect, plan.levels, levels.len());
    let columns = Columns::within(rect, plan.width);
    let shown = rows.first..levels.len().max(1);
    let root = [columns.x(0), rows.root];
    let parent_of = |level: usize| match level == rows.first {
        true => root,
        false => [columns.x(path[level - 1]), rows.y(level - 1)],
    };
    for level in shown.clone() {
        let choice = path.get(level).map(|&index| columns.x(index));
        edges(canvas, parent_of(level), rows.y(level), columns, plan.width, choice);
    }
    canvas.disc(root, 5.5, canvas.theme.accent);
    let mut finished = levels.iter().skip(rows.first).flat_map(|tried| tried.iter().rev().skip(1));
    let has_boxes = finished.any(|branch| branch.steps > 1);
    let beside_root = Rect { x: root[0] + 14.0, w: rect.right() - root[0] - 14.0, ..rect };
    heading(canvas, beside_root, search, rows, has_boxes);
    for level in shown {
        let tried = levels.get(level).map_or(&[][..], Vec::as_slice);
        Level { search, columns, y: rows.y(level), tried, level }.draw(canvas);
    }
    rows
}

fn heading(canvas: &mut Canvas, mut rect: Rect, search: &Search, rows: Rows, has_boxes: bool) {
    const MEANING: &str = "A box counts a branch’s steps";
    let mut line = rect.cut_top(TOP - 2.0);
    if rows.first > 0 {
        let noun = if let Strategy::Queens(_) = search.plan.strategy { "row" } else { "cell" };
        let above = format!("{} above", counted(rows.first, noun));
        canvas.label(line.cut_left(SMALL.width(&above) + GAP), &above, SMALL, Align::Left);
    }
    if has_boxes && SMALL.width(MEANING) <= line.w {
        canvas.label(line, MEANING, SMALL, Align::Right);
    }
}

/// From the parent down to a rail, and from that to each choice.
fn edges(
    canvas: &mut Canvas,
    parent: Point,
    y: f32,
    columns: Columns,
    count: usize,
    chosen: Option<f32>,
) {
    let rail = (parent[1] + y) / 2.0;
    canvas.line(parent, [parent[0], rail], 1.2, canvas.theme.line);
    canvas.line([columns.x(0), rail], [columns.x(count - 1), rail], 1.2, canvas.theme.line);
    for x in (0..count).map(|index| columns.x(index)) {
        canvas.line([x, rail], [x, y - 7.0], 1.2, canvas.theme.line);
    }
    if let Some(x) = chosen {
        for pair in [parent, [parent[0], rail], [x, rail], [x, y - 7.0]].windows(2) {
            canvas.line(pair[0], pair[1], 3.2, canvas.theme.accent);
        }
    }
}

struct Level<'a> {
    search: &'a Search,
    columns: Columns,
    y: f32,
    tried: &'a [Branch],
    level: usize,
}

impl Level<'_> {
    fn draw(&self, canvas: &mut Canvas) {
        let (search, plan) = (self.search, &self.search.plan);
        let is_called = self.level < search.depth();
        let (finished, current) = self.tried.split_at(self.tried.len() - usize::from(is_called));
        let next = self.tried.last().map_or(0, |last| usize::from(last.node.index) + 1);
        for index in (next..plan.width).filter(|_| is_called || self.tried.is_empty()) {
            Kind::Untried.draw(canvas, [self.columns.x(index), self.y], None);
        }
        finished.iter().for_each(|&branch| self.branch(canvas, branch, false));
        let deep = finished.iter().filter(|branch| branch.node.event == Event::Accepted);
        let (steps, solutions) =
            deep.fold((0, 0), |sum, it| (sum.0 + it.steps, sum.1 + it.solutions));
        if let Some(x) = self.columns.shared_box.filter(|_| steps > 0) {
            size_box(canvas, [x, self.y], steps, solutions);
        }
        current.iter().for_each(|&branch| self.branch(canvas, branch, true));
    }

    fn branch(
        &self,
        canvas: &mut Canvas,
        Branch { node, steps, solutions }: Branch,
        is_chosen: bool,
    ) {
        let (search, at) = (self.search, [self.columns.x(node.index.into()), self.y]);
        let is_current = is_chosen && self.level + 1 == search.depth();
        let is_left = is_current && search.state.event == Event::BackedUp;
        let kind = Kind::of(node.event, is_chosen && !is_left, solutions);
        let is_small = self.columns.pitch < 2.0 * RADIUS && !is_chosen;
        if is_current {
            node::halo(canvas, at, kind);
        }
        match kind {
            Kind::DeadEnd | Kind::Fruitful | Kind::Solution if is_small => {
                canvas.fill(
                    Rect::around(at, 9.0, 11.0),
                    2.0,
                    if solutions > 0 { canvas.theme.success } else { canvas.theme.line },
                );
            }
            Kind::DeadEnd | Kind::Fruitful
                if !is_chosen
                    && node.event == Event::Accepted
                    && self.columns.shared_box.is_none() =>
            {
                size_box(canvas, at, steps, solutions)
            }
            _ => kind.draw(canvas, at, Some(search.plan.choice(self.level, node.index.into()))),
        }
        let place = Rect::around(at, self.columns.pitch.min(BOX[0]), 24.0);
        node::link(
            canvas,
            place,
            &search.plan,
            node,
            kind,
            if is_chosen && !is_left { 1 } else { steps },
        );
    }
}

fn size_box(canvas: &mut Canvas, at: Point, steps: u64, solutions: u64) {
    let (rect, style) = (Rect::around(at, BOX[0] - 3.0, BOX[1]), STRONG.sized(MIN_TEXT_SIZE));
    let (fill, ink) = if solutions > 0 {
        (canvas.theme.success, TextColour::Inverse)
    } else {
        (canvas.theme.page, TextColour::Muted)
    };
    canvas.fill(rect, 3.0, fill);
    canvas.outline(
        rect,
        3.0,
        1.2,
        if solutions > 0 { canvas.theme.success } else { canvas.theme.line },
    );
    canvas.label(rect, &abbreviated(steps), style.coloured(ink), Align::Centre);
}
