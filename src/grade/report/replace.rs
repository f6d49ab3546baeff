//! Puts a finished report in place of the earlier one, so that the folder never mixes two runs.

use std::collections::HashSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::manifest::{own_files, possible_files};
use crate::grade::report_files::{ADJUSTMENTS, FEEDBACK_FOLDER, MANIFEST, PICTURES_FOLDER};

/// Fails if one of these names is taken by a file that Checkboard did not write.
pub(super) fn ensure_free(folder: &Path, names: &[impl AsRef<str>], own: &[String]) -> Result<()> {
    // On Windows and macOS, two names that differ only in case are one file.
    let own: HashSet<String> = own.iter().map(|name| name.to_lowercase()).collect();
    for name in names.iter().map(AsRef::as_ref) {
        let path = folder.join(name);
        ensure!(
            own.contains(&name.to_lowercase()) || path.symlink_metadata().is_err(),
            "will not write over {}, which Checkboard did not write; move it, or give the report \
             a folder of its own",
            path.display()
        );
    }
    Ok(())
}

/// Moves the report in `draft` to `folder`. If any file cannot be moved, all are moved back.
///
/// The earlier files all leave before any new one arrives, and the class's page is the first to
/// leave and the last to arrive. So even a run that is killed here leaves no mixture.
pub(super) fn replace_report(draft: &Path, folder: &Path) -> Result<()> {
    let earlier = own_files(folder)?;
    let mut new = possible_files(draft);
    new.push(MANIFEST.into());
    new.reverse();
    ensure_free(folder, &new, &earlier)?;

    let set_aside = draft.join("earlier");
    let mut moves: Vec<(PathBuf, PathBuf)> = Vec::new();
    moves.extend(earlier.iter().map(|name| (folder.join(name), set_aside.join(name))));
    moves.extend(new.iter().map(|name| (draft.join(name), folder.join(name))));
    // The teacher's file is replaced in one step, and last, so that it is never missing.
    if draft.join(ADJUSTMENTS).exists() {
        let real_path = fs::canonicalize(folder.join(ADJUSTMENTS));
        moves.push((draft.join(ADJUSTMENTS), real_path.unwrap_or(folder.join(ADJUSTMENTS))));
    }
    let result = move_all(&moves);
    for inner in [FEEDBACK_FOLDER, PICTURES_FOLDER] {
        // This removes only a folder that is empty.
        _ = fs::remove_dir(folder.join(inner));
    }
    result
}

fn move_all(moves: &[(PathBuf, PathBuf)]) -> Result<()> {
    for (done, (from, to)) in moves.iter().enumerate() {
        let Err(error) = move_file(from, to) else { continue };
        for (from, to) in moves[..done].iter().rev() {
            _ = move_file(to, from);
        }
        let name = from.file_name().unwrap_or_default().display();
        return Err(error)
            .context(format!("cannot replace {name}, which may be open in another program"));
    }
    Ok(())
}

fn move_file(from: &Path, to: &Path) -> io::Result<()> {
    if let Some(parent) = to.parent() {
        fs::create_dir_all(parent)?;
    }
    fs::rename(from, to)
}
