//! The search tree, as it is drawn: a small tree whole, and a larger one as the current path with
//! its finished branches.

use serde::{Deserialize, Serialize};

use super::{Choice, Search, SearchEvent, SearchNode, Strategy};
use crate::rules::{Mark, Square};
use crate::search::proxy;

/// The tree of a search with more steps than this is never shown whole.
pub(super) const MAX_WHOLE_TREE_STEPS: u64 = 400;

/// A node, and the totals of all that has been searched below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Branch {
    pub node: SearchNode,
    /// The steps of the branch, which include the node's own try and its back-up.
    pub steps: u64,
    pub solutions: u64,
}

/// What a node of the tree stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Decision {
    /// A queen goes in this column of the next row.
    Column(usize),
    /// A queen goes in this row of the next column.
    Row(usize),
    /// The next cell gets this mark.
    Cell(#[serde(with = "proxy")] Mark),
}

impl From<Choice> for Decision {
    fn from(Choice { square, mark, .. }: Choice) -> Self {
        match mark {
            Mark::Queen | Mark::Knight => Self::Column(square.col),
            Mark::Empty | Mark::Falling | Mark::Rising => Self::Cell(mark),
        }
    }
}

/// What one level of the tree is about.
#[derive(Clone, Copy)]
pub(crate) enum Level {
    Row(usize),
    Cell(Square),
    /// The calls of a student's search that are nested so deeply, counted from 1.
    Depth(usize),
}

/// A tree at one step of its search, which is Checkboard's own or a student's.
pub(crate) trait Tree {
    fn level_count(&self) -> usize;

    fn level(&self, level: usize) -> Level;

    /// Returns the greatest number of siblings.
    fn width(&self) -> usize;

    /// Returns the number of siblings that a level has on the current path.
    fn width_at(&self, _level: usize) -> usize {
        self.width()
    }

    fn step(&self) -> u64;

    /// Returns the place of each open node among its siblings, from the top level down.
    fn open_path(&self) -> Vec<usize>;

    /// Returns whether the latest step has finished the last node of the path.
    fn has_backed_up(&self) -> bool;

    /// Returns every node, each before its children, unless there are too many.
    fn whole_tree(&self) -> Option<Vec<SearchNode>>;

    /// Returns the branches that each level of the path has tried so far. After a back-up, the
    /// level that has just ended is included.
    fn branches(&self) -> Vec<Vec<Branch>>;

    fn decision(&self, node: SearchNode) -> Option<Decision>;

    /// Returns whether other nodes have the same step as this one.
    fn shares_its_step(&self, _node: SearchNode) -> bool {
        false
    }
}

impl Tree for Search {
    fn level_count(&self) -> usize {
        self.plan.levels
    }

    fn level(&self, level: usize) -> Level {
        let square = self.plan.choice(level, 0).square;
        match self.plan.strategy {
            Strategy::Queens(_) => Level::Row(square.row),
            Strategy::Diagonals { .. } => Level::Cell(square),
        }
    }

    fn width(&self) -> usize {
        self.plan.width
    }

    fn step(&self) -> u64 {
        self.state.counts.steps
    }

    fn open_path(&self) -> Vec<usize> {
        self.path().collect()
    }

    fn has_backed_up(&self) -> bool {
        self.state.event == SearchEvent::BackedUp
    }

    fn whole_tree(&self) -> Option<Vec<SearchNode>> {
        let mut search = Self::new(self.plan.strategy, self.plan.given.clone());
        let mut tree = Vec::new();
        for step in 1..=MAX_WHOLE_TREE_STEPS {
            search.run(1, |_| true);
            tree.extend(search.state.nodes.iter().filter(|node| node.step == step));
            if search.state.is_over() {
                return Some(tree);
            }
        }
        None
    }

    fn branches(&self) -> Vec<Vec<Branch>> {
        let has_call_ended =
            matches!(self.state.event, SearchEvent::BackedUp | SearchEvent::Exhausted);
        let calls = if has_call_ended { self.depth() + 1 } else { self.depth() };
        let nodes_by_call = self.state.nodes.chunk_by(|a, b| a.level == b.level);
        nodes_by_call.take(calls).map(|siblings| self.branches_of(siblings)).collect()
    }

    fn decision(&self, node: SearchNode) -> Option<Decision> {
        Some(self.plan.choice(node.level.into(), node.index.into()).into())
    }

    /// A whole board is one step, but has a node in each row.
    fn shares_its_step(&self, node: SearchNode) -> bool {
        self.plan.strategy.tests_whole_boards() && node.event == SearchEvent::Accepted
    }
}

impl Search {
    /// No branch is stored. Its size is the distance from its node to the next sibling, or for the
    /// last sibling to the present.
    fn branches_of(&self, siblings: &[SearchNode]) -> Vec<Branch> {
        let counts = self.state.counts;
        let mut branches = Vec::new();
        for (position, &node) in siblings.iter().enumerate() {
            let is_call_open = usize::from(node.level) < self.depth();
            let (end_step, end_solutions) = match siblings.get(position + 1) {
                Some(next) => (next.step, next.solutions_before),
                None if is_call_open => (counts.steps + 1, counts.solutions),
                // The last step ended this call, and so belongs to its caller's branch.
                None => (counts.steps, counts.solutions),
            };
            let steps = end_step - node.step;
            let solutions = end_solutions - node.solutions_before;
            branches.push(Branch { node, steps, solutions });
        }
        branches
    }
}
