//! Finds the submissions in the files and folders that a grader names.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::platform::native::files::read_source;
use crate::student::{
    defines_check_board, has_extension, imported_paths, is_clutter, is_code, is_cs1lib,
};

/// Each named file, and the code and the zips at any depth of each named folder, by name.
pub(crate) fn find_submissions(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for path in paths {
        let metadata =
            fs::metadata(path).with_context(|| format!("cannot read {}", path.display()))?;
        if metadata.is_dir() {
            search(path, &HashSet::new(), &mut found)?;
        } else {
            found.push(path.clone());
        }
    }
    ensure!(
        !found.is_empty(),
        "found no .py, .ipynb or .zip files; name them, or a folder that holds them"
    );
    Ok(found)
}

/// `imported` holds the files that submissions further up use as helpers.
fn search(folder: &Path, imported: &HashSet<PathBuf>, found: &mut Vec<PathBuf>) -> Result<()> {
    let list = || fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>();
    let mut entries = list().with_context(|| format!("cannot read {}", folder.display()))?;
    entries.retain(|entry| {
        !is_clutter(&entry.file_name().to_string_lossy()) && !is_cs1lib(&entry.path())
    });
    entries.sort_by_key(fs::DirEntry::file_name);

    let (mut imported, mut checkers) = (imported.clone(), HashSet::new());
    let is_source = |path: &PathBuf| is_code(path) && path.is_file();
    for path in entries.iter().map(fs::DirEntry::path).filter(is_source) {
        let source = read_source(&path).unwrap_or_default();
        imported.extend(
            imported_paths(&source)
                .iter()
                .map(|module| folder.join(module))
                .filter(|module| *module != path),
        );
        checkers.extend(defines_check_board(&source).then_some(path));
    }
    for entry in entries {
        let path = entry.path();
        // Links to folders are not followed, so there are no circles.
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            search(&path, &imported, found)?;
        } else if (has_extension(&path, "zip") && path.is_file())
            || (is_source(&path) && (checkers.contains(&path) || !imported.contains(&path)))
        {
            found.push(path);
        }
    }
    Ok(())
}
