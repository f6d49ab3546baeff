//! A folder that no course system made: students' own folders, zips and loose files.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use super::names::{is_personal, personal_words};
use super::shape::{defines_it, holds_role, python_in};
use super::{Attempt, Finder, HandIn, Ignored, Layout, Student};
use crate::grade::tree::{Node, Role};
use crate::student::imported_paths;

const MAX_HELPERS: usize = 64;

impl Finder<'_> {
    /// `nodes` lie side by side, and none of them is a class.
    pub(super) fn add_plain(&mut self, nodes: &[&Node]) {
        let by_name: BTreeMap<&str, &Node> =
            nodes.iter().map(|&node| (&node.name[..], node)).collect();
        let neighbour = |name: &str| by_name.get(name).map(|&node| node.clone());
        let loose = nodes.iter().filter(|node| node.role() == Role::Code);
        let helpers: BTreeMap<&Path, Vec<Node>> =
            loose.map(|node| (&*node.path, self.helpers_of(node, &neighbour))).collect();
        let helping: HashSet<&Path> = helpers.values().flatten().map(|node| &*node.path).collect();
        // Two files that import each other help nobody else, and must not both vanish.
        let used = helpers.iter().filter(|(user, _)| !helping.contains(*user));
        let used: HashSet<&Path> =
            used.flat_map(|(_, nodes)| nodes).map(|node| &*node.path).collect();

        let has_own_folders = nodes.iter().any(|node| {
            node.role() == Role::Zip
                || (node.role() == Role::Folder && holds_role(node, &[Role::Code]))
        });
        // `ann.zip` and the `ann` that it was unpacked to are one student.
        let (mut students, mut pictures) = (BTreeMap::<&str, Vec<&Node>>::new(), Vec::new());
        for &node in nodes {
            let may_be_a_student = is_personal(&node.name) || has_own_folders;
            match node.role() {
                _ if used.contains(&*node.path) => {
                    self.class
                        .ignored
                        .push(Ignored::new(node, "imported by a file beside it, so it has no row"));
                }
                Role::Folder
                    if !may_be_a_student
                        && !holds_role(node, &[Role::Code, Role::Zip, Role::Closed]) =>
                {
                    pictures.push(node);
                }
                Role::Folder | Role::Zip | Role::Code | Role::Closed => {
                    students.entry(node.stem()).or_default().push(node);
                }
                Role::Picture => pictures.push(node),
                Role::Clutter => self.class.ignored.push(Ignored::clutter(node)),
                Role::Other => self.class.ignored.push(Ignored::new(node, "not a submission")),
            }
        }
        let firsts: Vec<&Node> = students.values().map(|nodes| nodes[0]).collect();
        for picture in pictures {
            let only = firsts
                .first()
                .copied()
                .filter(|only| firsts.len() == 1 && only.role() == Role::Code);
            match only.or_else(|| owner_of(picture, firsts.iter().copied())) {
                Some(owner) => students.entry(owner.stem()).or_default().push(picture),
                None => self
                    .class
                    .ignored
                    .push(Ignored::new(picture, "not a submission, and not named after one")),
            }
        }
        for nodes in students.into_values() {
            let helpers = helpers.get(&*nodes[0].path).cloned().unwrap_or_default();
            self.add_student(&nodes, helpers);
        }
    }

    pub(super) fn add_student(&mut self, nodes: &[&Node], helpers: Vec<Node>) {
        let is_loose = |node: &&Node| matches!(node.role(), Role::Code | Role::Other);
        let name = Some(nodes[0].stem()).filter(|name| !is_loose(&nodes[0]) && is_personal(name));
        let is_one_file = nodes.iter().filter(|node| node.role() == Role::Code).count() <= 1;
        self.class.hand_ins.push(HandIn {
            layout: Layout::Plain,
            student: name.map(|name| Student { name: name.into(), id: None, is_late: false }),
            path: nodes[0].path.clone(),
            is_bare_file: nodes.iter().all(is_loose),
            main: (is_one_file
                && nodes.iter().all(|node| is_loose(node) || node.role() == Role::Picture))
            .then(|| PathBuf::from(&nodes[0].name)),
            attempts: vec![Attempt {
                when: Vec::new(),
                nodes: nodes.iter().map(|&node| node.clone()).chain(helpers).collect(),
            }],
        });
    }

    /// The modules and packages beside a loose file that it imports, directly or not. One that has a
    /// `check_board`, or the name of one of Python's own, is a classmate's.
    pub(super) fn helpers_of(
        &self,
        main: &Node,
        neighbour: &dyn Fn(&str) -> Option<Node>,
    ) -> Vec<Node> {
        let (mut found, mut tried) = (vec![main.clone()], HashSet::from([main.name.clone()]));
        let mut next = 0;
        while let Some(importer) = found.get(next).filter(|_| next < MAX_HELPERS) {
            let mut imported = Vec::new();
            importer.holds(&mut |node| {
                imported
                    .extend((node.role() == Role::Code).then(|| imported_paths(&python_in(node))));
                false
            });
            for path in imported.iter().flatten() {
                let name = path.iter().next().unwrap_or_default().to_string_lossy();
                if !self.modules.contains(name.trim_end_matches(".py"))
                    && tried.insert(name.to_string())
                {
                    let is_helper = |node: &Node| {
                        holds_role(node, &[Role::Code]) && !node.holds(&mut defines_it)
                    };
                    found.extend(neighbour(&name).filter(is_helper));
                }
            }
            next += 1;
        }
        found.split_off(1)
    }
}

/// The work that a loose picture is named after, as `ann_1.png` is after `ann_queens.py`.
pub(super) fn owner_of<'a>(
    picture: &Node,
    works: impl Iterator<Item = &'a Node>,
) -> Option<&'a Node> {
    let words = personal_words(picture.stem());
    let begins_it = |work: &Node| {
        let rest = picture.name.strip_prefix(work.stem());
        rest.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
    };
    let fit = |work: &'a Node| {
        let own = personal_words(work.stem());
        (!own.is_empty() && own.is_subset(&words)).then(|| ((begins_it(work), own.len()), work))
    };
    works.filter_map(fit).max_by_key(|&(fit, _)| fit).map(|(_, work)| work)
}
