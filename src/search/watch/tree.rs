//! The search tree: the whole of a small one, and of any other the path with its finished branches.

use super::{Event, Node, Search};

/// A tree of more steps than this is never shown whole.
const MOST_STEPS: u64 = 400;

/// A node, and all that has been searched below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Branch {
    pub node: Node,
    /// Its own try and its back-up included.
    pub steps: u64,
    pub solutions: u64,
}

impl Search {
    /// Every node from the first step to the last, each before its children, if there are few.
    pub fn whole_tree(&self) -> Option<Vec<Node>> {
        let mut search = Self::new(self.plan.strategy, self.plan.given.clone());
        let mut tree = Vec::new();
        for step in 1..=MOST_STEPS {
            search.run(1, |_| true);
            tree.extend(search.state.nodes.iter().filter(|node| node.step == step));
            if search.state.event == Event::Exhausted {
                return Some(tree);
            }
        }
        None
    }

    /// What each call has tried so far. After a back-up, the call that has just ended is there too.
    pub fn branches(&self) -> Vec<Vec<Branch>> {
        let (event, counts) = (self.state.event, self.state.counts);
        let has_ended = matches!(event, Event::BackedUp | Event::Exhausted);
        let levels = self.state.nodes.chunk_by(|a, b| a.level == b.level);
        let levels = levels.take(self.depth() + usize::from(has_ended)).enumerate();
        let branches_of = |(level, nodes): (usize, &[Node])| {
            let now = (counts.steps + u64::from(level < self.depth()), counts.solutions);
            let ends = nodes[1..].iter().map(|next| (next.step, next.solutions_before));
            let branch = |(&node, (step, solutions)): (&Node, (u64, u64))| Branch {
                node,
                steps: step - node.step,
                solutions: solutions - node.solutions_before,
            };
            nodes.iter().zip(ends.chain([now])).map(branch).collect()
        };
        levels.map(branches_of).collect()
    }
}
