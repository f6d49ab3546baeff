//! An open zip, which the threads that grade a class share.

use std::io::{BufReader, Read, Seek};
use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use zip::ZipArchive;

/// The bytes of a zip, which are a file on disk or a copy from within another zip.
pub(super) trait ZipStream: Read + Seek + Send {}

impl<T: Read + Seek + Send> ZipStream for T {}

pub(super) type ZipReader = ZipArchive<BufReader<Box<dyn ZipStream>>>;

pub(crate) struct SharedZip {
    zip: Mutex<ZipReader>,
    /// The number of zips that this one lies in.
    pub(super) nesting: usize,
}

impl SharedZip {
    pub(super) fn new(zip: ZipReader, nesting: usize) -> Self {
        Self { zip: Mutex::new(zip), nesting }
    }

    /// Calls `read` with the contents of one entry. Other threads wait for the zip until it returns.
    pub(super) fn with_entry<T>(
        &self,
        index: usize,
        read: impl FnOnce(&mut dyn Read) -> Result<T>,
    ) -> Result<T> {
        let mut zip = self.zip.lock().unwrap_or_else(PoisonError::into_inner);
        let mut entry = zip.by_index(index)?;
        read(&mut entry)
    }
}
