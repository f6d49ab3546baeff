//! The tree of a student's calls.

use super::{ReplayCursor, StepKind};
use crate::search::watch::tree::MAX_WHOLE_TREE_STEPS;
use crate::search::watch::{Branch, Decision, Level, SearchNode, Tree};

/// More siblings than this are shown so many at a time.
const MAX_WIDTH: usize = 32;

impl ReplayCursor {
    /// Returns the indices of the children of a node, or those of the top level.
    fn children_of(&self, parent: Option<usize>) -> Vec<usize> {
        let nodes = &self.replay.nodes;
        let (mut child, end) = match parent {
            Some(parent) => (parent + 1, nodes[parent].end),
            None => (0, nodes.len()),
        };
        let mut children = Vec::new();
        while child < end {
            children.push(child);
            child = nodes[child].end;
        }
        children
    }

    /// Returns the siblings that are in view at a level of the path, whether they are tried or not.
    fn siblings_at(&self, level: usize, path: &[usize]) -> Vec<usize> {
        let parent = level.checked_sub(1).map(|above| path[above]);
        let siblings = self.children_of(parent);
        let latest_tried = siblings.iter().rposition(|&sibling| self.has_begun(sibling));
        let first = latest_tried.unwrap_or(0) / MAX_WIDTH * MAX_WIDTH;
        siblings.into_iter().skip(first).take(MAX_WIDTH).collect()
    }

    fn has_begun(&self, node: usize) -> bool {
        self.replay.nodes[node].first_step <= self.step
    }

    fn search_node(&self, index: usize, place_among_siblings: usize) -> SearchNode {
        let node = &self.replay.nodes[index];
        SearchNode {
            step: node.first_step,
            solutions_before: node.solutions_before,
            level: node.level as u16,
            index: place_among_siblings as u16,
            event: self.event_of(node),
        }
    }

    fn branch(&self, index: usize, place_among_siblings: usize) -> Branch {
        let node = &self.replay.nodes[index];
        Branch {
            node: self.search_node(index, place_among_siblings),
            steps: node.last_step.min(self.step) - node.first_step + 1,
            solutions: if self.is_judged { node.solutions_within } else { 0 },
        }
    }
}

impl Tree for ReplayCursor {
    fn level_count(&self) -> usize {
        self.replay.depth.max(1)
    }

    fn level(&self, level: usize) -> Level {
        Level::Depth(level + 1)
    }

    fn width(&self) -> usize {
        self.replay.width.clamp(1, MAX_WIDTH)
    }

    fn width_at(&self, level: usize) -> usize {
        self.siblings_at(level, &self.open_nodes()).len()
    }

    fn step(&self) -> u64 {
        self.step
    }

    fn open_path(&self) -> Vec<usize> {
        let place_among_siblings = |node: usize| {
            let siblings = self.children_of(self.replay.nodes[node].parent);
            siblings.partition_point(|&sibling| sibling < node) % MAX_WIDTH
        };
        self.open_nodes().into_iter().map(place_among_siblings).collect()
    }

    fn has_backed_up(&self) -> bool {
        matches!(self.current().kind, StepKind::Return | StepKind::Abandon)
    }

    fn whole_tree(&self) -> Option<Vec<SearchNode>> {
        let is_small = self.replay.last_step() <= MAX_WHOLE_TREE_STEPS;
        // The layout of a whole tree goes by the order of the nodes, and not by their indices.
        let nodes = (0..self.replay.nodes.len()).map(|index| self.search_node(index, 0));
        is_small.then(|| nodes.collect())
    }

    fn branches(&self) -> Vec<Vec<Branch>> {
        let path = self.open_nodes();
        let mut levels = Vec::new();
        for level in 0..=path.len() {
            let siblings = self.siblings_at(level, &path).into_iter().enumerate();
            let tried = siblings.take_while(|&(_, node)| self.has_begun(node));
            levels.push(tried.map(|(place, node)| self.branch(node, place)).collect());
        }
        levels.retain(|branches: &Vec<Branch>| !branches.is_empty());
        levels
    }

    fn decision(&self, node: SearchNode) -> Option<Decision> {
        self.replay.nodes[self.replay.steps[node.step as usize].node?].decision
    }
}
