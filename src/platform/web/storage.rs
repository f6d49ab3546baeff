//! The browser's `localStorage`, which holds the saved state in the desktop's format.

use anyhow::{Error, Result};
use serde_json::json;

use super::bridge::{JsFunction, ask, call};
use crate::platform::store::Storage;

const KEY: &str = "checkboard.state";

pub(super) struct LocalStorage;

impl Storage for LocalStorage {
    /// Reading, merging and writing take no pause, so another tab has no turn between them.
    type Lock = ();

    fn lock(&self) -> Result<()> {
        Ok(())
    }

    fn read(&self) -> Result<Option<Vec<u8>>> {
        get_item(KEY)
    }

    fn write(&self, bytes: &[u8]) -> Result<()> {
        set_item(KEY, bytes)
    }

    fn remove(&self) -> Result<()> {
        call(JsFunction::RemoveItem, json!(KEY), &[]).map_err(Error::msg)?;
        Ok(())
    }

    fn set_aside(&self, bytes: &[u8]) -> Result<String> {
        let mut number = 1;
        loop {
            let key = format!("{KEY}.set-aside-{number}");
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
