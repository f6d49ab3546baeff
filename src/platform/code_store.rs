//! Keeps the student's code and screenshots, and never writes over code that it has not seen.

use anyhow::Result;

use super::store::Storage;
use crate::app::{App, Event, KeepingEvent, KeptCode, KeptScreenshots};

pub(crate) struct CodeStore<S> {
    code: S,
    screenshots: S,
    /// The bytes of the code's record, as this tab last read or wrote them.
    known_code: Option<Vec<u8>>,
    known_screenshots: KeptScreenshots,
}

impl<S: Storage> CodeStore<S> {
    pub fn new(code: S, screenshots: S) -> Self {
        Self { code, screenshots, known_code: None, known_screenshots: KeptScreenshots::default() }
    }

    /// Gives `app` what has been kept. Anything that the user has to know goes to `events`.
    pub fn resume(&mut self, app: &mut App, events: &mut Vec<Event>) {
        // Storage that cannot be read is reported when there is code to keep in it.
        let code = self.read_code(events).unwrap_or(None);
        self.known_screenshots = self.read_screenshots(events).unwrap_or_default();
        app.resume_code(code, self.known_screenshots.clone());
    }

    pub fn keep_code(&mut self, code: Option<&KeptCode>, events: &mut Vec<Event>) {
        let result = self.try_keep_code(code, events);
        let event = result.unwrap_or_else(|error| KeepingEvent::Failed(error.to_string()));
        events.push(Event::Keeping(event));
    }

    pub fn keep_screenshots(&mut self, screenshots: &KeptScreenshots, events: &mut Vec<Event>) {
        let result = if screenshots.0.is_empty() {
            self.screenshots.remove()
        } else {
            screenshots.to_bytes().and_then(|bytes| self.screenshots.write(&bytes))
        };
        match result {
            Ok(()) => self.known_screenshots = screenshots.clone(),
            // Removing fails only where nothing could be stored.
            Err(_) if screenshots.0.is_empty() => {}
            Err(error) => events.push(Event::Error(format!(
                "This browser cannot keep your screenshots, because {error}. Save the zip before \
                 you leave."
            ))),
        }
    }

    /// Reports what another tab has stored.
    pub fn read_changes(&mut self, events: &mut Vec<Event>) -> Result<()> {
        if self.code.read()? != self.known_code {
            let code = self.read_code(events)?;
            events.push(Event::Keeping(KeepingEvent::CodeChanged(code)));
        }
        let screenshots = self.read_screenshots(events)?;
        if screenshots != self.known_screenshots {
            self.known_screenshots = screenshots.clone();
            events.push(Event::Keeping(KeepingEvent::ScreenshotsChanged(screenshots)));
        }
        Ok(())
    }

    fn try_keep_code(
        &mut self,
        code: Option<&KeptCode>,
        events: &mut Vec<Event>,
    ) -> Result<KeepingEvent> {
        // A record that has gone was closed or cleared, so writing loses nobody's work.
        let stored = self.code.read()?;
        if stored.is_some()
            && stored != self.known_code
            && let Some(theirs) = self.read_code(events)?
        {
            return Ok(KeepingEvent::Conflict(Some(theirs)));
        }
        let bytes = code.map(KeptCode::to_bytes).transpose()?;
        match &bytes {
            Some(bytes) => self.code.write(bytes)?,
            None => self.code.remove()?,
        }
        self.known_code = bytes;
        Ok(KeepingEvent::Kept)
    }

    fn read_code(&mut self, events: &mut Vec<Event>) -> Result<Option<KeptCode>> {
        let code = read_or_set_aside(&self.code, "code", KeptCode::parse, events)?;
        self.known_code = self.code.read()?;
        Ok(code)
    }

    fn read_screenshots(&self, events: &mut Vec<Event>) -> Result<KeptScreenshots> {
        let parse = KeptScreenshots::parse;
        Ok(read_or_set_aside(&self.screenshots, "screenshots", parse, events)?.unwrap_or_default())
    }
}

/// A record that cannot be read is moved out of the way, so that the next write does not destroy it.
fn read_or_set_aside<T>(
    storage: &impl Storage,
    noun: &str,
    parse: fn(&[u8]) -> Result<T>,
    events: &mut Vec<Event>,
) -> Result<Option<T>> {
    let Some(bytes) = storage.read()? else { return Ok(None) };
    match parse(&bytes) {
        Ok(record) => Ok(Some(record)),
        Err(cause) => {
            let place = storage.set_aside(&bytes)?;
            storage.remove()?;
            events.push(Event::Error(format!(
                "The record of your {noun} cannot be read, as {cause}. It was set aside {place}."
            )));
            Ok(None)
        }
    }
}
