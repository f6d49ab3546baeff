//! Reads the names of a zip's entries, whichever system wrote them.

use std::io::{Read, Seek};

use anyhow::Result;
use zip::ZipArchive;

const SEPARATORS: [char; 2] = ['/', '\\'];

/// Returns an entry's name. It is read as UTF-8 if it can be, whether or not the zip says that it
/// is, and otherwise as CP437.
pub(crate) fn entry_name<R: Read + Seek>(zip: &ZipArchive<R>, index: usize) -> Result<String> {
    let entry = zip.by_index_data(index)?;
    match str::from_utf8(entry.name_raw()) {
        Ok(name) => Ok(name.to_owned()),
        Err(_) => Ok(entry.name()?.into_owned()),
    }
}

/// Splits an entry's name into its folders and its file. Returns `None` if it leads out of the zip.
pub(crate) fn name_parts(name: &str) -> Option<Vec<&str>> {
    let parts: Vec<&str> =
        name.split(SEPARATORS).filter(|part| !matches!(*part, "" | ".")).collect();
    let has_drive = parts.first().is_some_and(|first| first.len() == 2 && first.ends_with(':'));
    if name.starts_with(SEPARATORS) || has_drive || parts.contains(&"..") {
        return None;
    }
    Some(parts)
}
