//! Reads a stream whose length cannot be trusted.

use std::io::Read;

use anyhow::{Result, ensure};

/// Reads `source` to its end, or fails with the message `too_long` if it has over `limit` bytes.
///
/// The bytes are counted as they are read, because a declared size may be false.
pub(crate) fn read_at_most(
    source: impl Read,
    limit: u64,
    too_long: &'static str,
) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, too_long);
    Ok(bytes)
}
