//! Keeps the saved state, in turn with other windows, wherever a platform has room for it.

use anyhow::Result;

use crate::app::{Event, Snapshot};

/// The number of dropped parts that a message names.
const PARTS_NAMED: usize = 4;

/// A place that holds the bytes of the saved state, or of one other record.
pub(crate) trait Storage {
    /// While a value of this type exists, other windows wait for their turn.
    type Lock;

    fn lock(&self) -> Result<Self::Lock>;

    /// Returns `None` if no state has been stored.
    fn read(&self) -> Result<Option<Vec<u8>>>;

    /// Replaces the state, wholly or not at all.
    fn write(&self, bytes: &[u8]) -> Result<()>;

    fn remove(&self) -> Result<()>;

    /// Keeps a copy of a damaged state under a new name. Returns words that say where it is, such as
    /// "as state.set-aside-1.json".
    fn set_aside(&self, bytes: &[u8]) -> Result<String>;

    /// Words that say where the state is kept, such as "in this browser".
    fn place(&self) -> String;
}

pub(super) struct Store<S> {
    pub storage: S,
    /// The state as this window last wrote it, which spares parsing it again.
    written: Option<(Vec<u8>, Snapshot)>,
}

impl<S: Storage> Store<S> {
    pub fn new(storage: S) -> Self {
        Self { storage, written: None }
    }

    /// Returns the stored state, if there is one. Anything that the user has to know goes to `events`.
    pub fn open(&mut self, events: &mut Vec<Event>) -> Option<Snapshot> {
        self.try_open(events).unwrap_or_else(|error| {
            events.push(Event::Error(self.describe(&error)));
            None
        })
    }

    /// Stores the changes from `base` to `now`, and keeps whatever another window has changed.
    pub fn keep(&mut self, base: &Snapshot, now: Snapshot, events: &mut Vec<Event>) {
        let stored = self.try_keep(base, now, events).map_err(|error| self.describe(&error));
        events.push(Event::Stored(stored));
    }

    fn describe(&self, error: &anyhow::Error) -> String {
        format!("Cannot keep your boards {}: {error}. The game goes on.", self.storage.place())
    }

    fn try_open(&mut self, events: &mut Vec<Event>) -> Result<Option<Snapshot>> {
        let Some(bytes) = self.storage.read()? else { return Ok(None) };
        let fallback = Snapshot::default();
        // A sound state needs no lock, so it opens even where nothing can be written.
        if let Ok(restored) = Snapshot::parse(&bytes, &fallback)
            && restored.dropped.is_empty()
        {
            return Ok(Some(restored.snapshot));
        }
        let _lock = self.storage.lock()?;
        self.read_and_repair(&fallback, events)
    }

    fn try_keep(
        &mut self,
        base: &Snapshot,
        now: Snapshot,
        events: &mut Vec<Event>,
    ) -> Result<Snapshot> {
        let _lock = self.storage.lock()?;
        let merged = match self.read_and_repair(base, events)? {
            Some(theirs) => now.merged_with(theirs, base),
            None => now,
        };
        let bytes = merged.to_bytes()?;
        self.storage.write(&bytes)?;
        self.written = Some((bytes, merged.clone()));
        Ok(merged)
    }

    /// Reads the state. If it is damaged, a copy is set aside, and its sound parts take its place.
    fn read_and_repair(
        &mut self,
        fallback: &Snapshot,
        events: &mut Vec<Event>,
    ) -> Result<Option<Snapshot>> {
        let Some(bytes) = self.storage.read()? else { return Ok(None) };
        if let Some((written, snapshot)) = &self.written
            && *written == bytes
        {
            return Ok(Some(snapshot.clone()));
        }
        match Snapshot::parse(&bytes, fallback) {
            Ok(restored) if restored.dropped.is_empty() => Ok(Some(restored.snapshot)),
            Ok(restored) => {
                let place = self.storage.set_aside(&bytes)?;
                self.storage.write(&restored.snapshot.to_bytes()?)?;
                events.push(Event::Error(format!(
                    "The saved state is damaged, so {} had to be dropped. The rest is kept, and a \
                     copy of it all was set aside {place}.",
                    name_parts(&restored.dropped)
                )));
                Ok(Some(restored.snapshot))
            }
            Err(reason) => {
                let place = self.storage.set_aside(&bytes)?;
                self.storage.remove()?;
                events.push(Event::Error(format!(
                    "The saved state {reason}. It was set aside {place}."
                )));
                Ok(None)
            }
        }
    }
}

/// Lists the first few of `parts`, as in "a, b and c".
fn name_parts(parts: &[String]) -> String {
    let mut names = parts.to_vec();
    if names.len() > PARTS_NAMED + 1 {
        names.truncate(PARTS_NAMED);
        names.push(format!("{} more parts", parts.len() - PARTS_NAMED));
    }
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}
