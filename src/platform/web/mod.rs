//! The platform of a page in a browser. Long work goes to Web Workers, which run this same module.

pub(crate) mod bridge;
mod dispatcher;
mod dom;
mod history;
mod opening;
mod pyodide;
mod python_start;
mod storage;
mod worker;
mod worker_request;
mod worker_response;

use std::sync::Arc;

use anyhow::Error;
use serde::Deserialize;
use serde_json::{Value, json};

use super::code_store::CodeStore;
use super::read_pasted;
use super::store::Store;
use crate::app::{App, Device, Dialog, Effect, Event, LinkReach, Opened};
use crate::notation::{self, Format};
use crate::rules::Puzzle;
use crate::session::{Input, PendingFile, Session};
use crate::student::Submission;
use bridge::{BufferId, JsFunction, ask, tell};
use dispatcher::{Dispatcher, RequestId, WORKERS_BLOCKED, WorkerFailure};
use dom::Dom;
pub(crate) use history::LessonPlace;
use history::TabHistory;
use opening::ChosenFile;
use python_start::PythonStart;
use storage::LocalStorage;

/// Something that JavaScript has to report. `page/messages.js` lists the same messages.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
enum Message {
    /// A worker has posted a response or a file.
    Posted {
        request: RequestId,
        buffer: BufferId,
    },
    /// A worker has stopped working on a request.
    Ended {
        request: RequestId,
        failure: Option<WorkerFailure>,
    },
    /// The user has chosen or dropped these files.
    Files {
        files: Vec<ChosenFile>,
    },
    PythonLoading {
        percent: u32,
    },
    PythonLoaded {
        error: Option<String>,
        #[serde(default, rename = "isBlocked")]
        is_blocked: bool,
    },
    Copied {
        error: Option<String>,
    },
    Pasted {
        text: Option<String>,
        error: Option<String>,
    },
    /// The box of a dialog now holds this text.
    Typed {
        text: String,
    },
    /// The editor now holds this text.
    Edited {
        revision: u64,
        text: String,
    },
    /// Another tab has changed the student's code or screenshots in the storage.
    StorageChanged,
    Device {
        device: Device,
    },
    /// The address bar holds a link to a scene.
    Linked {
        link: String,
    },
    /// The tab is hidden, and may never get another frame.
    Hidden,
}

/// What was last sent to the clipboard. JavaScript only reports whether that worked.
#[derive(Clone, Copy)]
enum LastCopy {
    Board(Format),
    Link(CopiedLink),
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct CopiedLink {
    /// Whether the page is a file, whose address means nothing on another computer.
    is_local: bool,
}

pub(crate) struct Platform {
    events: Vec<Event>,
    dispatcher: Dispatcher,
    store: Store<LocalStorage>,
    /// There is none under `?fresh`, or in a page that cannot run code.
    code_store: Option<CodeStore<LocalStorage>>,
    must_store_now: bool,
    /// The puzzle on screen, to which a pasted or opened board most likely belongs.
    puzzle: Puzzle,
    /// Whether a dialog has a box, which then takes whatever is pasted.
    has_text_box: bool,
    python: PythonStart,
    /// The student's code, to which a helper that is chosen later is added.
    open_code: Option<Arc<Submission>>,
    last_copy: LastCopy,
    /// The link in the address bar. It stays there only while it describes the scene.
    address_link: Option<String>,
    dom: Dom,
    history: TabHistory,
}

impl Platform {
    pub fn new() -> Self {
        Self {
            events: Vec::new(),
            dispatcher: Dispatcher::default(),
            store: Store::new(LocalStorage::STATE),
            code_store: None,
            must_store_now: false,
            puzzle: Puzzle::Queens,
            has_text_box: false,
            python: PythonStart::default(),
            open_code: None,
            last_copy: LastCopy::Link(CopiedLink::default()),
            address_link: None,
            dom: Dom::default(),
            history: TabHistory::default(),
        }
    }

    /// Restores `app` from the browser's storage, and saves it there from now on.
    pub fn resume(&mut self, app: &mut App) {
        let snapshot = self.store.open(&mut self.events);
        app.resume(snapshot);
        if app.options.has_editor {
            let mut code_store = CodeStore::new(LocalStorage::CODE, LocalStorage::SCREENSHOTS);
            code_store.resume(app, &mut self.events);
            self.code_store = Some(code_store);
        }
    }

    /// Returns what has happened since the last call.
    pub fn events(&mut self) -> Vec<Event> {
        let messages: Vec<Message> = ask(JsFunction::Messages, Value::Null).unwrap_or_default();
        for message in messages {
            self.handle_message(message);
        }
        std::mem::take(&mut self.events)
    }

    fn handle_message(&mut self, message: Message) {
        match message {
            Message::Posted { request, buffer } => {
                let bytes = buffer.take();
                if let Some(event) = self.dispatcher.receive(request, bytes) {
                    self.events.push(event);
                }
            }
            Message::Ended { request, failure } => {
                let events = self.dispatcher.end(request, failure);
                self.events.extend(events);
            }
            Message::Files { files } => self.open_files(files),
            Message::PythonLoading { percent } => {
                self.events.extend(self.python.report_progress(percent));
            }
            Message::PythonLoaded { error, is_blocked } => {
                let error = if is_blocked { Some(WORKERS_BLOCKED.into()) } else { error };
                self.events.extend(self.python.finish(error));
            }
            Message::Copied { error } => self.events.push(match self.last_copy {
                LastCopy::Board(format) => Event::Copied(ok_unless(error, format)),
                LastCopy::Link(CopiedLink { is_local }) => {
                    let reach =
                        if is_local { LinkReach::ThisComputer } else { LinkReach::Anywhere };
                    Event::LinkCopied(ok_unless(error, reach))
                }
            }),
            Message::Pasted { text, error } => {
                let text = text.ok_or_else(|| error.unwrap_or_default());
                if self.has_text_box {
                    self.events.push(Event::PastedText(text));
                } else {
                    self.events.push(read_pasted(text.map_err(Error::msg), self.puzzle));
                }
            }
            Message::Typed { text } => {
                self.dom.elements.note_typed(&text);
                self.events.push(Event::Typed(text));
            }
            Message::Edited { revision, text } => self.events.push(Event::Edited(revision, text)),
            Message::StorageChanged => {
                if let Some(code_store) = &mut self.code_store {
                    // Storage that cannot be read is reported at the next attempt to write.
                    _ = code_store.read_changes(&mut self.events);
                }
            }
            Message::Device { device } => self.events.push(Event::DeviceChanged(device)),
            Message::Linked { link } => {
                self.address_link = Some(link.clone());
                self.events.push(Event::Linked(link));
            }
            Message::Hidden => self.must_store_now = true,
        }
    }

    fn open_files(&mut self, files: Vec<ChosenFile>) {
        let Some((path, opened)) = opening::read(files, self.open_code.as_deref(), self.puzzle)
        else {
            return;
        };
        if let Ok(code @ Opened::Code(_)) = opened {
            self.python.open_when_ready(path, code);
        } else {
            self.events.push(Event::Opened(path, opened));
        }
    }

    /// Starts every effect that the session has asked for, and waits for none of them.
    pub fn carry_out(&mut self, session: &mut Session) {
        if self.must_store_now {
            self.must_store_now = false;
            session.store_now();
        }
        for effect in session.take_effects() {
            self.start_effect(effect, session);
        }
        self.puzzle = session.app.scene().puzzle();
        self.open_code = session.app.own_file().map(|file| file.latest_code().clone());
        self.has_text_box = session.app.dialog.is_some_and(Dialog::has_box);
        self.clear_stale_link(&session.app);
        self.dom.sync_with(session);
        self.history.sync_with(&session.app);
    }

    fn start_effect(&mut self, effect: Effect, session: &mut Session) {
        match effect {
            Effect::Start(job, work) => self.dispatcher.start(job, work),
            Effect::Cancel(job) => self.dispatcher.cancel(job),
            Effect::Ask(question) => {
                self.python.ensure_started();
                self.dispatcher.ask(question);
            }
            Effect::Save { stem, contents } => {
                let pending_file = PendingFile::new(contents, session);
                if let Some(event) = self.dispatcher.save(&stem, pending_file) {
                    self.events.push(event);
                }
            }
            Effect::ChooseFile { .. } => {
                // Not every browser reports Cancel, so the state does not wait for the choice.
                self.events.push(Event::Chosen(Ok(None)));
                tell(JsFunction::ChooseFiles, Value::Null);
            }
            Effect::Read(..) => tell(JsFunction::ReopenFiles, Value::Null),
            Effect::Remember(_) => self.events.push(Event::Remembered(Ok(()))),
            Effect::Copy(position, format) => {
                self.last_copy = LastCopy::Board(format);
                let text = notation::write(position.problem, &position.board, format);
                tell(JsFunction::Copy, json!(text));
            }
            Effect::CopyLink(link) => {
                let copied = ask(JsFunction::CopyLink, json!(link)).unwrap_or_default();
                self.last_copy = LastCopy::Link(copied);
                self.address_link = Some(link);
            }
            Effect::Paste(_) | Effect::PasteText => tell(JsFunction::Paste, Value::Null),
            Effect::Store { base, now } => self.store.keep(&base, now, &mut self.events),
            Effect::KeepCode(code) => {
                if let Some(code_store) = &mut self.code_store {
                    code_store.keep_code(code.as_ref(), &mut self.events);
                }
            }
            Effect::KeepScreenshots(screenshots) => {
                if let Some(code_store) = &mut self.code_store {
                    code_store.keep_screenshots(&screenshots, &mut self.events);
                }
            }
            Effect::StopAsking | Effect::ShowFolder => {}
        }
    }

    /// Removes the link from the address bar once the scene has changed. Otherwise a reload would
    /// put the link's board over the moves that were made since.
    fn clear_stale_link(&mut self, app: &App) {
        if let Some(link) = &self.address_link
            && app.scene().describe().to_link().as_ref() != Ok(link)
        {
            self.address_link = None;
            tell(JsFunction::ClearLink, Value::Null);
        }
    }

    /// Does nothing, because a page's loop has no end. The state is saved on [`Message::Hidden`].
    pub fn finish(&mut self, _: &mut Session, _: Vec<Input>) {}
}

/// JavaScript reports a failure as a text, and success as the absence of one.
fn ok_unless<T>(error: Option<String>, value: T) -> Result<T, String> {
    match error {
        Some(error) => Err(error),
        None => Ok(value),
    }
}
