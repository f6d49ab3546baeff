//! The search tree, as it is drawn: a small tree whole, and a larger one as the current path with
//! its finished branches.

use super::{Search, SearchEvent, SearchNode};

/// The tree of a search with more steps than this is never shown whole.
const MAX_WHOLE_TREE_STEPS: u64 = 400;

/// A node, and the totals of all that has been searched below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Branch {
    pub node: SearchNode,
    /// The steps of the branch, which include the node's own try and its back-up.
    pub steps: u64,
    pub solutions: u64,
}

impl Search {
    /// Returns every node of the search, each before its children, unless there are too many.
    pub fn whole_tree(&self) -> Option<Vec<SearchNode>> {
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

    /// Returns the branches that each open call has tried so far. After a back-up, the call that
    /// has just ended is included.
    pub fn branches(&self) -> Vec<Vec<Branch>> {
        let has_call_ended =
            matches!(self.state.event, SearchEvent::BackedUp | SearchEvent::Exhausted);
        let calls = if has_call_ended { self.depth() + 1 } else { self.depth() };
        let nodes_by_call = self.state.nodes.chunk_by(|a, b| a.level == b.level);
        nodes_by_call.take(calls).map(|siblings| self.branches_of(siblings)).collect()
    }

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
