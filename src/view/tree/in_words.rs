//! The tree as text: for each level that the search has reached, the choices that it has tried there.

use super::node::NodeKind;
use crate::search::watch::{Branch, Search, SearchEvent, Strategy};
use crate::text::{counted, grouped};
use crate::view::describe::ListItem;
use crate::view::spoken;

pub(super) fn levels(search: &Search) -> Vec<ListItem> {
    let branches = search.branches();
    let mut items = Vec::new();
    for (level, tried) in branches.iter().enumerate() {
        let is_current = level + 1 == search.depth();
        let has_just_finished = is_current && search.state.event == SearchEvent::BackedUp;
        let is_level_open = level < search.depth() && !has_just_finished;
        let mut choices = Vec::new();
        for (index, &branch) in tried.iter().enumerate() {
            let is_open = is_level_open && index + 1 == tried.len();
            choices.push(describe_branch(search, level, branch, is_open));
        }
        let text = format!("{}: {}.", name_level(search, level), choices.join("; "));
        items.push(ListItem { text, is_current });
    }
    if items.is_empty() {
        items.push(String::from("Nothing has been tried yet.").into());
    }
    items
}

fn name_level(search: &Search, level: usize) -> String {
    let square = search.plan.choice(level, 0).square;
    match search.plan.strategy {
        Strategy::Queens(_) => format!("Row {}", square.row),
        Strategy::Diagonals { .. } => spoken::square(square),
    }
}

fn describe_branch(search: &Search, level: usize, branch: Branch, is_open: bool) -> String {
    let Branch { node, steps, solutions } = branch;
    let choice = spoken::choice(search.plan.choice(level, node.index.into()));
    let kind = if is_open {
        NodeKind::of_open(node.event, solutions)
    } else {
        NodeKind::of_finished(node.event, solutions)
    };
    let mut text = format!("{choice} at step {}, {}", grouped(node.step), kind.in_words());
    if !is_open && steps > 1 {
        text += &format!(", in {}", counted(steps, "step"));
    }
    text
}
