//! The platform of a page in a browser. Long work goes to Web Workers, which run this same module.

pub(crate) mod bridge;
mod dispatcher;
mod opening;
mod pyodide;
mod store;
mod worker;
mod worker_request;

use std::path::PathBuf;

use anyhow::anyhow;
use serde::Deserialize;
use serde_json::{Value, json};

use super::pasted;
use crate::app::{App, Effect, Event, Opened};
use crate::notation::{self, Format};
use crate::rules::Puzzle;
use crate::session::{Input, Session};
use bridge::{ask, take, tell};
use dispatcher::{Dispatcher, Failure};
use store::Store;

/// What JavaScript has to tell. `page/messages.js` lists the same.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
enum Message {
    Posted {
        chore: u32,
        parcel: u32,
    },
    Ended {
        chore: u32,
        failure: Option<Failure>,
    },
    Files {
        files: Vec<opening::File>,
    },
    PythonLoading {
        percent: u32,
    },
    PythonLoaded {
        trouble: Option<String>,
    },
    Copied {
        trouble: Option<String>,
    },
    Pasted {
        text: Option<String>,
        trouble: Option<String>,
    },
    Linked {
        link: String,
    },
    /// The tab may never get another frame.
    Hidden,
}

pub(crate) struct Platform {
    events: Vec<Event>,
    chores: Dispatcher,
    store: Store,
    must_store_now: bool,
    /// The one on screen, which a pasted or opened board is most likely of.
    puzzle: Puzzle,
    /// Code that waits for Python to load.
    waiting: Option<(PathBuf, Opened)>,
    /// What was last copied: a board in some format, or else a link.
    copied: Option<Format>,
    /// The link in the address bar, which stays only for as long as it is true.
    address: Option<String>,
    /// What the page was last told about the picture.
    told: Value,
}

impl Platform {
    pub fn new() -> Self {
        Self {
            events: Vec::new(),
            chores: Dispatcher::default(),
            store: Store::default(),
            must_store_now: false,
            puzzle: Puzzle::Queens,
            waiting: None,
            copied: None,
            address: None,
            told: Value::Null,
        }
    }

    /// Restores `app`, and keeps it from now on.
    pub fn resume(&mut self, app: &mut App) {
        app.resume(self.store.open(&mut self.events));
    }

    /// What has happened since the last call.
    pub fn events(&mut self) -> Vec<Event> {
        for message in ask::<Vec<Message>>("messages", Value::Null).unwrap_or_default() {
            self.hear(message);
        }
        std::mem::take(&mut self.events)
    }

    fn hear(&mut self, message: Message) {
        let outcome = |trouble: Option<String>| trouble.map_or(Ok(()), Err);
        let event = match message {
            Message::Posted { chore, parcel } => self.chores.hear(chore, take(parcel)),
            Message::Ended { chore, failure } => {
                return self.events.extend(self.chores.end(chore, failure));
            }
            Message::Files { files } => match opening::read(files, self.puzzle) {
                Some((path, Ok(code @ Opened::Code(_)))) => {
                    self.waiting = Some((path, code));
                    return tell("loadPython", Value::Null);
                }
                other => other.map(|(path, opened)| Event::Opened(path, opened)),
            },
            Message::PythonLoading { percent: 100.. } => {
                Some(Event::Update("Starting Python.".into()))
            }
            Message::PythonLoading { percent } => {
                Some(Event::Update(format!("Loading Python: {percent}%")))
            }
            Message::PythonLoaded { trouble } => self
                .waiting
                .take()
                .map(|(path, code)| Event::Opened(path, outcome(trouble).map(|()| code))),
            Message::Copied { trouble } => Some(match self.copied {
                Some(format) => Event::Copied(outcome(trouble).map(|()| format)),
                None => Event::LinkCopied(outcome(trouble)),
            }),
            Message::Pasted { text, trouble } => {
                Some(pasted(text.ok_or(anyhow!(trouble.unwrap_or_default())), self.puzzle))
            }
            Message::Linked { link } => {
                self.address = Some(link.clone());
                Some(Event::Linked(link))
            }
            Message::Hidden => return self.must_store_now = true,
        };
        self.events.extend(event);
    }

    /// Begins all that the session has asked for, and waits for none of it.
    pub fn carry_out(&mut self, session: &mut Session) {
        if std::mem::take(&mut self.must_store_now) {
            session.store_now();
        }
        for effect in session.take_effects() {
            match effect {
                Effect::Start(id, work) => self.chores.start(id, work),
                Effect::Cancel(id) => self.chores.cancel(id),
                Effect::Ask(question) => self.chores.ask(question),
                Effect::Save { stem, contents } => {
                    self.events.extend(self.chores.save(&stem, session.draft(contents)))
                }
                Effect::ChooseFile { .. } => {
                    // Not every browser tells of Cancel, so the state does not wait for the choice.
                    self.events.push(Event::Chosen(Ok(None)));
                    tell("chooseFiles", Value::Null);
                }
                Effect::Read(..) => tell("reopenFiles", Value::Null),
                Effect::Remember(_) => self.events.push(Event::Remembered(Ok(()))),
                Effect::Copy(position, format) => {
                    self.copied = Some(format);
                    tell("copy", json!(notation::write(position.problem, &position.board, format)));
                }
                Effect::CopyLink(link) => {
                    tell("copyLink", json!(link));
                    (self.copied, self.address) = (None, Some(link));
                }
                Effect::Paste(_) => tell("paste", Value::Null),
                Effect::Store { base, now } => self.store.keep(&base, now, &mut self.events),
                Effect::StopAsking | Effect::ShowFolder => {}
            }
        }
        self.keep_the_page_true(session);
    }

    fn keep_the_page_true(&mut self, session: &Session) {
        let app = &session.app;
        self.puzzle = app.scene().puzzle();
        // Otherwise a reload would put the link's board over the moves made since.
        if self.address.take_if(|link| app.link().as_ref() != Ok(link)).is_some() {
            tell("clearLink", Value::Null);
        }
        let the_end = if app.is_the_end() { "The End. " } else { "" };
        let now = json!({
            "status": format!("{the_end}{}", session.picture.status),
            "message": app.message(),
            "isOnStage": app.is_on_stage(),
            "takesTab": ([false, true].map(|backwards| session.next_button(backwards).is_some())),
        });
        if now != self.told {
            tell("show", now.clone());
            self.told = now;
        }
    }

    /// A page's loop has no end. [`Message::Hidden`] does this job.
    pub fn finish(&mut self, _: &mut Session, _: Vec<Input>) {}
}
