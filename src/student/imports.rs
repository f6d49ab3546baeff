//! Follows a file's import statements to the student's other files.
//!
//! The statements are read loosely, as a file that is brought along for nothing does no harm.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::file_kinds::is_cs1lib;
use super::tokens::text_of;

const MAX_FILES: usize = 64;
const MAX_STATEMENTS_PER_FILE: usize = 500;
const MAX_WORDS_PER_STATEMENT: usize = 50;

/// A file's relative path and its contents.
pub(super) type NamedFile = (PathBuf, Vec<u8>);

/// Adds to `files` the modules that they import, directly or not.
///
/// `read` is given a path from the main file's folder, and returns the module there, if any.
pub(super) fn follow_imports(
    files: &mut Vec<NamedFile>,
    mut read: impl FnMut(&Path) -> Result<Option<Vec<u8>>>,
) -> Result<()> {
    let mut next = 0;
    while let Some((importer, source)) = files.get(next) {
        for module in possible_modules(importer, source) {
            let is_known = files.iter().any(|(known, _)| *known == module);
            if is_known || is_cs1lib(&module) || files.len() >= MAX_FILES {
                continue;
            }
            if let Some(source) = read(&module)? {
                files.push((module, source));
            }
        }
        next += 1;
    }
    Ok(())
}

/// Lists where the imports of a file could lead: into its own package, or beside the main file.
fn possible_modules(importer: &Path, source: &[u8]) -> Vec<PathBuf> {
    let package = importer.parent().unwrap_or(Path::new(""));
    let mut modules = Vec::new();
    for path in imported_paths(source) {
        modules.push(package.join(&path));
        modules.push(path);
    }
    modules
}

/// Returns the files that the import statements of `source` could mean.
fn imported_paths(source: &[u8]) -> BTreeSet<PathBuf> {
    let text = text_of(source);
    let statements = text.split(['\n', '\r', ';', ':']).map(str::trim);
    let imports = statements.filter(|s| s.starts_with("import ") || s.starts_with("from "));
    imports
        .take(MAX_STATEMENTS_PER_FILE)
        .flat_map(dotted_names)
        .flat_map(|name| files_along(&name))
        .collect()
}

/// Returns the modules that one statement may load. `from a import b` gives `a` and `a.b`.
fn dotted_names(statement: &str) -> Vec<String> {
    let code = statement.split('#').next().unwrap_or_default();
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_' || c == '.';
    let words: Vec<&str> = code
        .split(|c| !is_in_name(c))
        .filter(|word| !word.is_empty())
        .take(MAX_WORDS_PER_STATEMENT)
        .collect();
    match &words[..] {
        ["from", package, _import, members @ ..] => {
            let mut names = vec![package.to_string()];
            names.extend(members.iter().map(|member| format!("{package}.{member}")));
            names
        }
        [_import, modules @ ..] => modules.iter().map(ToString::to_string).collect(),
        [] => Vec::new(),
    }
}

/// Returns the files that Python may load for `a.b`: those of `a`, and then those of `a/b`.
fn files_along(dotted_name: &str) -> Vec<PathBuf> {
    let mut files = Vec::new();
    let mut path = PathBuf::new();
    for part in dotted_name.split('.').filter(|part| !part.is_empty()) {
        path.push(part);
        files.push(path.with_extension("py"));
        files.push(path.join("__init__.py"));
    }
    files
}
