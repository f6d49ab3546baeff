//! Whether a folder or a zip holds a class, or the work of one student.

use std::collections::BTreeSet;

use super::gradescope::METADATA;
use super::lms_file_name::LmsFileName;
use super::names::{is_personal, personal_words};
use crate::grade::examine::inventory::{MAX_FILES_TESTED, UNPACKING_ROOM};
use crate::grade::tree::{EntryKind, FileRole, FolderListing, TreeEntry};
use crate::student::{Submission, defines_check_board};

/// Enough to recognise a class, and few enough that a zip of zips of zips costs little.
const MAX_ZIPS_OPENED: usize = 40;

/// A few files in a folder with a name of its own: a tutor's group, or a student who has named
/// each version. What stands beside it has to tell.
pub(super) fn may_be_one_student(node: &TreeEntry, inside: &FolderListing) -> bool {
    let works = inside.children.iter().filter(|child| may_hold_a_checker(child));
    let is_version = |child: &TreeEntry| {
        child.role() == FileRole::Code && LmsFileName::of(&child.name).is_none()
    };
    is_personal(node.stem()) && works.clone().all(is_version) && works.count() <= MAX_FILES_TESTED
}

pub(super) fn is_class(node: &TreeEntry, inside: &FolderListing) -> bool {
    Survey { zips_left: MAX_ZIPS_OPENED, room: UNPACKING_ROOM }.is_class(node, inside)
}

/// The Python in a file of code, or nothing.
pub(super) fn python_in(node: &TreeEntry) -> Vec<u8> {
    let code =
        node.source().and_then(|source| Submission::of_file(node.name.clone().into(), source));
    code.map(|mut code| code.files.swap_remove(0).1).unwrap_or_default()
}

pub(super) fn defines_it(node: &TreeEntry) -> bool {
    node.role() == FileRole::Code && defines_check_board(&python_in(node))
}

pub(super) fn holds_role(node: &TreeEntry, roles: &[FileRole]) -> bool {
    node.holds(&mut |inner| roles.contains(&inner.role()))
}

fn may_hold_a_checker(node: &TreeEntry) -> bool {
    holds_role(node, &[FileRole::Zip]) || node.holds(&mut defines_it)
}

struct Survey {
    zips_left: usize,
    room: u64,
}

impl Survey {
    fn is_class(
        &mut self,
        node: &TreeEntry,
        FolderListing { children, main }: &FolderListing,
    ) -> bool {
        let has_lms_name =
            |child: &TreeEntry| child.name == METADATA || LmsFileName::of(&child.name).is_some();
        main.is_none()
            && (children.iter().any(has_lms_name)
                || self.has_several_people(node, children)
                || children.iter().any(|child| {
                    self.open(child).is_some_and(|inside| self.is_class(child, &inside))
                }))
    }

    /// Two or three names may be one student's versions, and more are not.
    fn has_several_people(&mut self, node: &TreeEntry, children: &[TreeEntry]) -> bool {
        let owner = personal_words(node.stem());
        let is_work = |child: &&TreeEntry| match child.role() {
            _ if may_hold_a_checker(child) => true,
            // What has no code counts only where the whole is not named after one person.
            FileRole::Closed => owner.is_empty() && !matches!(child.kind, EntryKind::Escaping),
            FileRole::Folder if owner.is_empty() && !holds_role(child, &[FileRole::Code]) => {
                holds_role(child, &[FileRole::Picture, FileRole::Closed])
            }
            _ => false,
        };
        let works: Vec<&TreeEntry> = children.iter().filter(is_work).collect();
        let mut people: BTreeSet<_> =
            works.iter().map(|w| &personal_words(w.stem()) - &owner).collect();
        people.remove(&BTreeSet::new());
        let is_own_picture = |child: &TreeEntry| {
            child.role() == FileRole::Picture
                && super::plain::owner_of(child, works.iter().copied()).is_none()
        };
        let are_all_files = works.iter().all(|work| work.role() == FileRole::Code);
        let is_enough = match people.len() {
            4.. => true,
            _ if children.iter().any(is_own_picture) => false,
            3 => true,
            2 => owner.is_empty() || !are_all_files,
            _ => works.len() > MAX_FILES_TESTED && owner.is_empty(),
        };
        is_enough && works.iter().any(|work| self.holds_definition(work))
    }

    fn holds_definition(&mut self, node: &TreeEntry) -> bool {
        let inside = self.open(node);
        defines_it(node)
            || inside.is_some_and(|o| o.children.iter().any(|c| self.holds_definition(c)))
    }

    fn open(&mut self, node: &TreeEntry) -> Option<FolderListing> {
        match node.role() {
            FileRole::Folder => {}
            FileRole::Zip => self.zips_left = self.zips_left.checked_sub(1)?,
            _ => return None,
        }
        node.open(&mut self.room).ok()
    }
}
