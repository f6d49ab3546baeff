//! Follows a file's import statements to the student's other files.
//!
//! The statements are read loosely, as a file that is brought along for nothing does no harm.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::file_kinds::is_cs1lib;
use super::tokens::{statements, text_of};

const MAX_FILES: usize = 64;
const MAX_STATEMENTS_PER_FILE: usize = 500;
const MAX_NAMES_PER_STATEMENT: usize = 50;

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
    let statements = statements(&text);
    // An import may also follow a `;`, or the `:` of a `try` or an `if`.
    let parts =
        statements.iter().flat_map(|it| it.tokens.split(|&token| matches!(token, ";" | ":")));
    parts
        .filter(|tokens| matches!(tokens, ["import" | "from", ..]))
        .take(MAX_STATEMENTS_PER_FILE)
        .flat_map(dotted_names)
        .flat_map(|name| files_along(&name))
        .collect()
}

/// Returns the modules that one statement may load. `from a import b` gives `a` and `a.b`.
fn dotted_names(tokens: &[&str]) -> Vec<String> {
    let Some(import) = tokens.iter().position(|&token| token == "import") else {
        return Vec::new();
    };
    let package = tokens[..import].get(1..).unwrap_or_default().concat();
    let mut names = vec![package.clone()];
    for item in tokens[import + 1..].split(|&token| token == ",").take(MAX_NAMES_PER_STATEMENT) {
        let before_alias = item.iter().copied().take_while(|&token| token != "as");
        let member: String = before_alias.filter(|&token| !matches!(token, "(" | ")")).collect();
        names.push(format!("{package}.{member}"));
    }
    names
}

/// Returns the files that Python may load for `a.b`: those of `a`, and then those of `a/b`.
fn files_along(dotted_name: &str) -> Vec<PathBuf> {
    let mut files = Vec::new();
    let mut path = PathBuf::new();
    // A part with any other character could lead out of the student's folder.
    let is_name = |part: &&str| part.chars().all(|c| c.is_alphanumeric() || c == '_');
    for part in dotted_name.split('.').filter(|part| !part.is_empty()).take_while(is_name) {
        path.push(part);
        files.push(path.with_extension("py"));
        files.push(path.join("__init__.py"));
    }
    files
}

#[cfg(test)]
mod tests {
    use super::*;

    fn imports(source: &str, file: &str) -> bool {
        imported_paths(source.as_bytes()).contains(Path::new(file))
    }

    #[test]
    fn an_import_is_followed_however_it_is_laid_out() {
        assert!(imports("import math, \\\n    helpers as h", "helpers.py"));
        assert!(imports("from \\\r\n helpers import f", "helpers.py"));
        assert!(imports("from tools import (  # mine\n    rows,\n    lines,\n)", "tools/lines.py"));
        assert!(imports("try: x = 1; from . import helpers", "helpers.py"));
    }

    #[test]
    fn text_and_paths_are_no_imports() {
        assert!(imported_paths(b"# import a\n'import b'\nimport /etc/c").is_empty());
    }
}
