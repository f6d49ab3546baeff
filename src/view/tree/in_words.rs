//! The tree as text: for each level that the search has reached, the choices that it has tried there.

use super::node::NodeKind;
use crate::search::watch::{Branch, Level, Tree};
use crate::text::{counted, grouped};
use crate::view::describe::ListItem;
use crate::view::spoken;

pub(super) fn levels(search: &dyn Tree) -> Vec<ListItem> {
    let branches = search.branches();
    let depth = search.open_path().len();
    let mut items = Vec::new();
    for (level, tried) in branches.iter().enumerate() {
        let is_current = level + 1 == depth;
        let has_just_finished = is_current && search.has_backed_up();
        let is_level_open = level < depth && !has_just_finished;
        let mut choices = Vec::new();
        for (index, &branch) in tried.iter().enumerate() {
            let is_open = is_level_open && index + 1 == tried.len();
            choices.push(describe_branch(search, branch, is_open));
        }
        let text = format!("{}: {}.", name_level(search, level), choices.join("; "));
        items.push(ListItem { text, is_current });
    }
    if items.is_empty() {
        items.push(String::from("Nothing has been tried yet.").into());
    }
    items
}

fn name_level(search: &dyn Tree, level: usize) -> String {
    match search.level(level) {
        Level::Row(row) => format!("Row {row}"),
        Level::Cell(cell) => spoken::square(cell),
        Level::Depth(depth) => format!("Level {depth}"),
    }
}

fn describe_branch(search: &dyn Tree, branch: Branch, is_open: bool) -> String {
    let Branch { node, steps, solutions } = branch;
    let choice = search.decision(node).map_or("a call".into(), spoken::decision);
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
