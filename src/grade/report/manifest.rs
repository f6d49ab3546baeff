//! Knows which files of a report's folder Checkboard wrote, and so may replace or remove.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::grade::report_files::{
    ADJUSTMENTS, CLASS_PAGE, CONTACT_SHEET, FEEDBACK_FOLDER, FEEDBACK_ZIP, GRADEBOOK, GRADES,
    MANIFEST, PAGE_START, PICTURES_FOLDER,
};
use crate::platform::native::files::begins_with;
use crate::text::hexadecimal;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Manifest {
    version: u32,
    /// The teacher's own marks were given out of this.
    pub full_mark: f64,
    /// The SHA-256 of each file, by its path within the folder.
    files: BTreeMap<String, String>,
}

impl Manifest {
    /// Lists the report in a folder that holds nothing else under a report's names.
    pub fn of(folder: &Path, full_mark: f64) -> io::Result<Self> {
        let mut files = BTreeMap::new();
        for name in possible_files(folder) {
            let hash = hash_of(&folder.join(&name))?;
            files.insert(name, hash);
        }
        Ok(Self { version: VERSION, full_mark, files })
    }

    pub fn read(folder: &Path) -> Result<Option<Self>> {
        let path = folder.join(MANIFEST);
        let read = || {
            let manifest: Self = match fs::read(&path) {
                Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
                bytes => serde_json::from_slice(&bytes?)?,
            };
            ensure!(manifest.version == VERSION, "a later Checkboard wrote it");
            Ok(Some(manifest))
        };
        read().with_context(|| format!("cannot read {}", path.display()))
    }

    pub fn write(&self, folder: &Path) -> io::Result<()> {
        fs::write(folder.join(MANIFEST), serde_json::to_vec_pretty(self)?)
    }
}

/// Returns the files that an earlier run wrote, with the class's page first and the manifest last.
///
/// It fails if one has been changed since, because a regrade would erase that change.
pub(super) fn own_files(folder: &Path) -> Result<Vec<String>> {
    let Some(manifest) = Manifest::read(folder)? else { return Ok(recognised_files(folder)) };
    let mut own = Vec::new();
    for name in possible_files(folder) {
        let Some(written) = manifest.files.get(&name) else { continue };
        let path = folder.join(&name);
        let hash = hash_of(&path).with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(
            hash == *written,
            "{} has been changed since Checkboard wrote it, and a regrade would erase that; put \
             marks and comments in {ADJUSTMENTS}, and then move or delete this file",
            path.display()
        );
        own.push(name);
    }
    own.push(MANIFEST.into());
    Ok(own)
}

/// Recognises the files of a report that has no manifest, by their contents.
fn recognised_files(folder: &Path) -> Vec<String> {
    let is_page = |name: &str| begins_with(&folder.join(name), PAGE_START);
    if !is_page(CLASS_PAGE) {
        return Vec::new();
    }
    let page = fs::read_to_string(folder.join(CLASS_PAGE)).unwrap_or_default();
    let is_own = |name: &String| match name.split_once('/') {
        Some((PICTURES_FOLDER, file)) => {
            let (hash, _) = file.split_once('.').unwrap_or_default();
            hash.len() == 16 && hash.chars().all(|c| c.is_ascii_hexdigit())
        }
        _ if name == GRADES => {
            begins_with(&folder.join(name), "\u{feff}name,id,late,points,out of,")
        }
        _ if name == GRADEBOOK => page.contains("<h2>The gradebook</h2>"),
        _ if name == FEEDBACK_ZIP => page.contains(&format!("href=\"{FEEDBACK_ZIP}\"")),
        _ => is_page(name),
    };
    possible_files(folder).into_iter().filter(is_own).collect()
}

/// Lists the files of a folder that have the name or the place of one of a report's own.
pub(super) fn possible_files(folder: &Path) -> Vec<String> {
    let mut names: Vec<String> =
        [CLASS_PAGE, CONTACT_SHEET, GRADES, GRADEBOOK, FEEDBACK_ZIP].map(String::from).into();
    for inner in [FEEDBACK_FOLDER, PICTURES_FOLDER] {
        for entry in fs::read_dir(folder.join(inner)).into_iter().flatten().flatten() {
            names.push(format!("{inner}/{}", entry.file_name().to_string_lossy()));
        }
    }
    names.retain(|name| folder.join(name).is_file());
    names
}

fn hash_of(path: &Path) -> io::Result<String> {
    let mut reader = BufReader::new(File::open(path)?);
    let mut hasher = Sha256::new();
    while let chunk @ [_, ..] = reader.fill_buf()? {
        hasher.update(chunk);
        let length = chunk.len();
        reader.consume(length);
    }
    Ok(hexadecimal(&hasher.finalize()))
}
