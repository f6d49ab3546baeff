//! The browser's `localStorage`, which holds the saved state, the student's code and the screenshots.

use anyhow::{Error, Result};
use serde_json::json;

use super::bridge::{JsFunction, ask, call};
use crate::platform::store::Storage;

/// One item of the storage.
pub(super) struct LocalStorage {
    key: &'static str,
}

impl LocalStorage {
    pub const STATE: Self = Self { key: "checkboard.state" };
    pub const CODE: Self = Self { key: "checkboard.code" };
    pub const SCREENSHOTS: Self = Self { key: "checkboard.screenshots" };
}

impl Storage for LocalStorage {
    /// Reading, merging and writing take no pause, so another tab has no turn between them.
    type Lock = ();

    fn lock(&self) -> Result<()> {
        Ok(())
    }

    fn read(&self) -> Result<Option<Vec<u8>>> {
        get_item(self.key)
    }

    fn write(&self, bytes: &[u8]) -> Result<()> {
        set_item(self.key, bytes)
    }

    fn remove(&self) -> Result<()> {
        call(JsFunction::RemoveItem, json!(self.key), &[]).map_err(Error::msg)?;
        Ok(())
    }

    fn set_aside(&self, bytes: &[u8]) -> Result<String> {
        let mut number = 1;
        loop {
            let key = format!("{}.set-aside-{number}", self.key);
            if get_item(&key)?.is_none() {
                set_item(&key, bytes)?;
                return Ok(format!("in this browser’s storage, as {key}"));
            }
            number += 1;
        }
    }

    fn place(&self) -> String {
        "in this browser".into()
    }
}

fn get_item(key: &str) -> Result<Option<Vec<u8>>> {
    let text: Option<String> = ask(JsFunction::GetItem, json!(key)).map_err(Error::msg)?;
    Ok(text.map(String::into_bytes))
}

fn set_item(key: &str, bytes: &[u8]) -> Result<()> {
    call(JsFunction::SetItem, json!(key), bytes).map_err(Error::msg)?;
    Ok(())
}
