//! Finds the helper modules of a loose file, in a folder that it shares with classmates' files.

use std::collections::HashSet;
use std::path::Path;

use crate::grade::tree::TreeEntry;
use crate::student::{Submission, defines_check_board};

/// Returns the modules and packages beside `main` that it imports, directly or not.
///
/// The imports are followed just as when the window opens the file. `find_neighbour` is given a
/// name, and returns the file or folder of that name beside `main`. `has_classmates` is asked only
/// about a neighbour that has the name of one of Python's own modules.
pub(super) fn helpers_of(
    main: &TreeEntry,
    python_modules: &HashSet<String>,
    has_classmates: impl Fn() -> bool,
    find_neighbour: impl Fn(&str) -> Option<TreeEntry>,
) -> Vec<TreeEntry> {
    let Ok(source) = main.read_source() else { return Vec::new() };
    let mut neighbours = NearbyFiles {
        python_modules,
        has_classmates: &has_classmates,
        find: &find_neighbour,
        seen: HashSet::new(),
        helpers: Vec::new(),
    };
    let followed = Submission::with_imports(main.name.clone().into(), source, |module| {
        Ok(neighbours.read_module(module))
    });
    if followed.is_ok() { neighbours.helpers } else { Vec::new() }
}

/// The files and folders beside a loose file, which are judged as its imports name them.
struct NearbyFiles<'a> {
    python_modules: &'a HashSet<String>,
    has_classmates: &'a dyn Fn() -> bool,
    find: &'a dyn Fn(&str) -> Option<TreeEntry>,
    /// Each name is judged only once, because that may mean reading a whole package.
    seen: HashSet<String>,
    helpers: Vec<TreeEntry>,
}

impl NearbyFiles<'_> {
    /// Reads the module at this path, if it is a helper or lies in a package that is one.
    fn read_module(&mut self, module: &Path) -> Option<Vec<u8>> {
        let name = module.iter().next()?.to_string_lossy();
        let is_new = self.seen.insert(name.to_string());
        if is_new && let Some(helper) = self.find_helper(&name) {
            self.helpers.push(helper);
        }
        let helper = self.helpers.iter().find(|helper| helper.name == name)?;
        file_within(helper, module)?.read_source().ok()
    }

    /// A neighbour with a `check_board` is a classmate's work, and no helper.
    ///
    /// Nor may a classmate's `random.py` take the place of Python's own module for a whole class.
    fn find_helper(&self, name: &str) -> Option<TreeEntry> {
        let neighbour = (self.find)(name)?;
        if self.python_modules.contains(name.trim_end_matches(".py")) && (self.has_classmates)() {
            return None;
        }
        let is_helper =
            neighbour.contains(TreeEntry::is_code) && !neighbour.contains(is_checker_file);
        is_helper.then_some(neighbour)
    }
}

/// Finds the file of code at `path`, whose first part is the name of `top`.
fn file_within<'a>(top: &'a TreeEntry, path: &Path) -> Option<&'a TreeEntry> {
    let mut entry = top;
    for part in path.iter().skip(1) {
        entry = entry.children().iter().find(|child| part == child.name.as_str())?;
    }
    entry.is_code().then_some(entry)
}

/// Returns whether more than one of these files defines `check_board`.
pub(super) fn has_several_checkers<'a>(entries: impl IntoIterator<Item = &'a TreeEntry>) -> bool {
    entries.into_iter().filter(|entry| is_checker_file(entry)).nth(1).is_some()
}

/// Returns whether the entry is a file of code that defines `check_board`.
pub(crate) fn is_checker_file(entry: &TreeEntry) -> bool {
    if !entry.is_code() {
        return false;
    }
    let Ok(source) = entry.read_source() else { return false };
    Submission::of_file(entry.name.clone().into(), source)
        .is_ok_and(|code| defines_check_board(code.main_source()))
}
