//! Keeps the state in `localStorage`, in the desktop's format, and in turn with other tabs.

use serde_json::json;

use super::bridge::{ask, call};
use crate::app::{Event, Snapshot};

const KEY: &str = "checkboard.state";

#[derive(Default)]
pub(super) struct Store {
    /// The text as this tab last wrote it, which spares parsing it again.
    written: Option<(Vec<u8>, Snapshot)>,
}

impl Store {
    pub fn open(&mut self, events: &mut Vec<Event>) -> Option<Snapshot> {
        self.read(events).unwrap_or_else(|cause| {
            events.push(Event::Trouble(account_of(&cause)));
            None
        })
    }

    /// Reading, merging and writing take no pause, so another tab has no turn between them.
    pub fn keep(&mut self, base: &Snapshot, now: Snapshot, events: &mut Vec<Event>) {
        let kept = self.read(events).and_then(|theirs| {
            let merged = match theirs {
                Some(theirs) => now.merged_with(theirs, base),
                None => now,
            };
            let bytes = merged.to_bytes().map_err(|error| error.to_string())?;
            call("setItem", json!(KEY), &bytes)?;
            self.written = Some((bytes, merged.clone()));
            Ok(merged)
        });
        events.push(Event::Stored(kept.map_err(|cause| account_of(&cause))));
    }

    /// The stored state, if there is one. A bad one is moved out of the way.
    fn read(&mut self, events: &mut Vec<Event>) -> Result<Option<Snapshot>, String> {
        let Some(bytes) = item(KEY)? else { return Ok(None) };
        if let Some((_, snapshot)) = self.written.take().filter(|(written, _)| *written == bytes) {
            return Ok(Some(snapshot));
        }
        Snapshot::parse(&bytes).map(Some).or_else(|reason| {
            let mut keys = (1..).map(|number| format!("{KEY}.set-aside-{number}"));
            let aside = keys.find(|key| !matches!(item(key), Ok(Some(_)))).unwrap_or_default();
            call("setItem", json!(aside), &bytes)?;
            call("removeItem", json!(KEY), &[])?;
            events.push(Event::Trouble(format!(
                "The saved state {reason}. It was set aside in this browser’s storage, as {aside}."
            )));
            Ok(None)
        })
    }
}

fn item(key: &str) -> Result<Option<Vec<u8>>, String> {
    Ok(ask::<Option<String>>("getItem", json!(key))?.map(String::into_bytes))
}

fn account_of(cause: &str) -> String {
    format!("Cannot keep your boards in this browser: {cause}. The game goes on.")
}
