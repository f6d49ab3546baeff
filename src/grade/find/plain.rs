//! A folder that no course system made: students' own folders, zips and loose files.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use super::names::{is_personal, personal_words};
use super::shape::{defines_it, holds_role, python_in};
use super::{Attempt, DownloadLayout, Finder, FoundHandIn, IgnoredFile, Student};
use crate::grade::tree::{FileRole, TreeEntry};
use crate::student::imported_paths;

const MAX_HELPERS: usize = 64;

impl Finder<'_> {
    /// `nodes` lie side by side, and none of them is a class.
    pub(super) fn add_plain(&mut self, nodes: &[&TreeEntry]) {
        let by_name: BTreeMap<&str, &TreeEntry> =
            nodes.iter().map(|&node| (&node.name[..], node)).collect();
        let neighbour = |name: &str| by_name.get(name).map(|&node| node.clone());
        let loose = nodes.iter().filter(|node| node.role() == FileRole::Code);
        let helpers: BTreeMap<&Path, Vec<TreeEntry>> =
            loose.map(|node| (&*node.path, self.helpers_of(node, &neighbour))).collect();
        let helping: HashSet<&Path> = helpers.values().flatten().map(|node| &*node.path).collect();
        // Two files that import each other help nobody else, and must not both vanish.
        let used = helpers.iter().filter(|(user, _)| !helping.contains(*user));
        let used: HashSet<&Path> =
            used.flat_map(|(_, nodes)| nodes).map(|node| &*node.path).collect();

        let has_own_folders = nodes.iter().any(|node| {
            node.role() == FileRole::Zip
                || (node.role() == FileRole::Folder && holds_role(node, &[FileRole::Code]))
        });
        // `ann.zip` and the `ann` that it was unpacked to are one student.
        let (mut students, mut pictures) = (BTreeMap::<&str, Vec<&TreeEntry>>::new(), Vec::new());
        for &node in nodes {
            let may_be_a_student = is_personal(&node.name) || has_own_folders;
            match node.role() {
                _ if used.contains(&*node.path) => {
                    self.class.ignored.push(IgnoredFile::new(
                        node,
                        "imported by a file beside it, so it has no row",
                    ));
                }
                FileRole::Folder
                    if !may_be_a_student
                        && !holds_role(
                            node,
                            &[FileRole::Code, FileRole::Zip, FileRole::Closed],
                        ) =>
                {
                    pictures.push(node);
                }
                FileRole::Folder | FileRole::Zip | FileRole::Code | FileRole::Closed => {
                    students.entry(node.stem()).or_default().push(node);
                }
                FileRole::Picture => pictures.push(node),
                FileRole::Clutter => self.class.ignored.push(IgnoredFile::clutter(node)),
                FileRole::Other => {
                    self.class.ignored.push(IgnoredFile::new(node, "not a submission"))
                }
            }
        }
        let firsts: Vec<&TreeEntry> = students.values().map(|nodes| nodes[0]).collect();
        for picture in pictures {
            let only = firsts
                .first()
                .copied()
                .filter(|only| firsts.len() == 1 && only.role() == FileRole::Code);
            match only.or_else(|| owner_of(picture, firsts.iter().copied())) {
                Some(owner) => students.entry(owner.stem()).or_default().push(picture),
                None => self
                    .class
                    .ignored
                    .push(IgnoredFile::new(picture, "not a submission, and not named after one")),
            }
        }
        for nodes in students.into_values() {
            let helpers = helpers.get(&*nodes[0].path).cloned().unwrap_or_default();
            self.add_student(&nodes, helpers);
        }
    }

    pub(super) fn add_student(&mut self, nodes: &[&TreeEntry], helpers: Vec<TreeEntry>) {
        let is_loose = |node: &&TreeEntry| matches!(node.role(), FileRole::Code | FileRole::Other);
        let name = Some(nodes[0].stem()).filter(|name| !is_loose(&nodes[0]) && is_personal(name));
        let is_one_file = nodes.iter().filter(|node| node.role() == FileRole::Code).count() <= 1;
        self.class.hand_ins.push(FoundHandIn {
            layout: DownloadLayout::Plain,
            student: name.map(|name| Student { name: name.into(), id: None, is_late: false }),
            path: nodes[0].path.clone(),
            is_bare_file: nodes.iter().all(is_loose),
            main: (is_one_file
                && nodes.iter().all(|node| is_loose(node) || node.role() == FileRole::Picture))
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
        main: &TreeEntry,
        neighbour: &dyn Fn(&str) -> Option<TreeEntry>,
    ) -> Vec<TreeEntry> {
        let (mut found, mut tried) = (vec![main.clone()], HashSet::from([main.name.clone()]));
        let mut next = 0;
        while let Some(importer) = found.get(next).filter(|_| next < MAX_HELPERS) {
            let mut imported = Vec::new();
            importer.holds(&mut |node| {
                imported.extend(
                    (node.role() == FileRole::Code).then(|| imported_paths(&python_in(node))),
                );
                false
            });
            for path in imported.iter().flatten() {
                let name = path.iter().next().unwrap_or_default().to_string_lossy();
                if !self.modules.contains(name.trim_end_matches(".py"))
                    && tried.insert(name.to_string())
                {
                    let is_helper = |node: &TreeEntry| {
                        holds_role(node, &[FileRole::Code]) && !node.holds(&mut defines_it)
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
    picture: &TreeEntry,
    works: impl Iterator<Item = &'a TreeEntry>,
) -> Option<&'a TreeEntry> {
    let words = personal_words(picture.stem());
    let begins_it = |work: &TreeEntry| {
        let rest = picture.name.strip_prefix(work.stem());
        rest.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
    };
    let fit = |work: &'a TreeEntry| {
        let own = personal_words(work.stem());
        (!own.is_empty() && own.is_subset(&words)).then(|| ((begins_it(work), own.len()), work))
    };
    works.filter_map(fit).max_by_key(|&(fit, _)| fit).map(|(_, work)| work)
}
