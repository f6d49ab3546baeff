//! Tests file names, and makes them fit to show or to write.

use std::path::Path;

use crate::text::printable;

const MAX_NAME_SHOWN: usize = 60;

/// Returns whether the path has this extension, in upper or lower case.
pub(crate) fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

pub(crate) fn has_any_extension(path: &Path, wanted: &[&str]) -> bool {
    wanted.iter().any(|extension| has_extension(path, extension))
}

/// Returns a file's name without its folders, fit to be shown.
pub(crate) fn name_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str());
    printable(&name.to_string_lossy(), MAX_NAME_SHOWN)
}

/// Turns a name into one plain part of a path on every system.
///
/// A colon is replaced too, because on Windows it names a stream within a file.
pub(crate) fn plain_part(name: &str) -> String {
    if name == ".." { "__".into() } else { name.replace([':', '/', '\\', '\0'], "_") }
}

/// Writes a relative path with `/` between its parts, whichever system this is.
pub(crate) fn with_slashes(path: &Path) -> String {
    let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
    parts.join("/")
}
