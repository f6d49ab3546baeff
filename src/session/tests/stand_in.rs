//! A stand-in for Python, the disk, the clipboard and the file dialog. It answers after a random
//! number of frames, and sometimes with an error.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use serde_json::json;

use crate::app::{
    Effect, Event, FileContents, JobId, Lesson, LinkReach, Opened, SHIPPED, SavedFile, Snapshot,
    Work,
};
use crate::notation;
use crate::platform::read_pasted;
use crate::rules::{Board, Square, naive};
use crate::search::Rng;
use crate::session::{PendingFile, Session};
use crate::student::own_search::follow_search;
use crate::student::{
    Call, Channel, Client, ExamReport, ExamVerdict, Example, Finding, Reply, SUITE, Submission,
};

pub(super) struct StandIn {
    rng: Rng,
    /// The events that are on their way, in order.
    events: VecDeque<Event>,
    clipboard: String,
    link: String,
    /// The job that follows the student's file.
    follower: Option<JobId>,
}

impl StandIn {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::new(seed),
            events: VecDeque::new(),
            clipboard: String::new(),
            link: String::new(),
            follower: None,
        }
    }

    /// Returns some of the events that are on their way.
    pub fn events(&mut self) -> Vec<Event> {
        let count =
            if self.one_in(2) { self.events.len() } else { self.rng.below(self.events.len() + 1) };
        self.events.drain(..count).collect()
    }

    /// The student saves their file with other code, or deletes it.
    pub fn change_file(&mut self) {
        if let Some(id) = self.follower {
            let code = self.new_code();
            let code = self.or_error(code);
            self.events.push_back(Event::Reread(id, code));
        }
    }

    pub fn drop_file(&mut self) {
        self.events.push_back(Event::Dropped(vec!["dropped".into()]));
    }

    pub fn follow_link(&mut self) {
        self.events.push_back(Event::Linked(self.link.clone()));
    }

    /// Returns the effect if it is a search, which is left to the real platform.
    pub fn carry_out(&mut self, effect: Effect, session: &Session) -> Option<Effect> {
        let event = match effect {
            Effect::Start(_, Work::Search(_)) | Effect::Cancel(_) => return Some(effect),
            Effect::Start(id, Work::Follow(..)) => {
                self.follower = Some(id);
                return None;
            }
            Effect::StopAsking
            | Effect::ShowFolder
            | Effect::KeepCode(_)
            | Effect::KeepScreenshots(_) => return None,
            Effect::Start(id, Work::Exam(_)) => Event::Examined(id, self.report()),
            Effect::Start(id, Work::Record(question)) => {
                Event::Recorded(id, recorded_call(&question.board))
            }
            Effect::Start(id, Work::Trace(code, request)) => Event::Traced(
                id,
                Box::new(follow_search(&mut Client::new(self.traced_program()), &code, &request)),
            ),
            Effect::Ask(question) => {
                let call = Call::from(Reply::Answer(is_safe(&question.board)));
                Event::Replied(question, Box::new(call))
            }
            Effect::Save { stem, contents } => {
                self.save(stem, PendingFile::new(contents, session), session)
            }
            Effect::ChooseFile { .. } => {
                let path = if self.one_in(6) {
                    None
                } else {
                    Some(format!("file-{}", self.rng.below(2)).into())
                };
                Event::Chosen(self.or_error(path))
            }
            Effect::Read(path, _) => {
                let opened = self.any_file();
                Event::Opened(path, self.or_error(opened))
            }
            Effect::Remember(_) => Event::Remembered(self.or_error(())),
            Effect::Copy(position, format) => {
                self.clipboard = notation::write(position.problem, &position.board, format);
                Event::Copied(self.or_error(format))
            }
            Effect::CopyLink(link) => {
                self.link = link;
                Event::LinkCopied(self.or_error(LinkReach::Anywhere))
            }
            Effect::Paste(puzzle) => read_pasted(Ok(self.clipboard.clone()), puzzle),
            Effect::PasteText => Event::PastedText(self.or_error(self.clipboard.clone())),
            Effect::Store { base, now } => {
                let restored = Snapshot::parse(&now.to_bytes().unwrap(), &base).unwrap();
                assert!(
                    restored.dropped.is_empty() && restored.snapshot == now,
                    "it does not read back"
                );
                Event::Stored(self.or_error(now))
            }
        };
        self.events.push_back(event);
        None
    }

    /// A picture's bytes are the code that was open when it was taken, so that a zip can be checked.
    fn save(&mut self, stem: String, file: PendingFile, session: &Session) -> Event {
        let source = |code: Option<&Submission>| {
            code.map(Submission::main_source).unwrap_or_default().to_vec()
        };
        let bytes = match &file.contents {
            FileContents::Screenshot(_) | FileContents::Figure(..) | FileContents::Gif(_) => {
                source(session.app.checker_file().map(|file| &*file.code))
            }
            FileContents::Zip(code, screenshots) => {
                assert_eq!(screenshots.len(), 2);
                assert!(screenshots.iter().all(|(_, png)| *png == source(code.as_deref())));
                file.encode().unwrap()
            }
            FileContents::Lesson(text) => {
                assert!(Lesson::read(text.as_bytes()).is_ok(), "{text}");
                file.encode().unwrap()
            }
            FileContents::Text(_) | FileContents::Licences | FileContents::Code(_) => {
                file.encode().unwrap()
            }
        };
        let saved =
            SavedFile { may_be_blocked: false, path: PathBuf::from("out").join(stem), bytes };
        Event::Saved(file.contents, self.or_error(saved))
    }

    fn any_file(&mut self) -> Opened {
        match self.rng.below(6) {
            0 => Opened::Lesson(Lesson::read(SHIPPED[self.rng.below(3)].text.as_bytes()).unwrap()),
            1 => Opened::Board(
                notation::read_first(b".Q..\n...Q\nQ...\n..Q.", Default::default()).unwrap(),
            ),
            _ => Opened::Code(self.new_code()),
        }
    }

    fn new_code(&mut self) -> Arc<Submission> {
        let search = if self.one_in(4) { "\ndef go(cols): go(cols)" } else { "" };
        let source = format!("VERSION = {}{search}", self.rng.below(3));
        Arc::new(Submission::of_file("my.py".into(), source.into()).unwrap())
    }

    /// Returns the harness's line about a search for queens that makes a few random moves.
    fn traced_program(&mut self) -> OneLine {
        let mut events = Vec::new();
        let mut values = Vec::new();
        let mut cols: Vec<usize> = Vec::new();
        for _ in 0..self.rng.below(40) {
            if !cols.is_empty() && (cols.len() == 4 || self.one_in(3)) {
                events.push(json!(["return", 2, 0, 0, []]));
                cols.pop();
                continue;
            }
            if !events.is_empty() {
                cols.push(self.rng.below(4));
            }
            events.push(json!(["call", 2, 0, 0, [values.len()]]));
            values.push(json!(cols).to_string());
        }
        let trace = json!({
            "events": events, "values": values, "variables": ["cols"], "signatures": [["go", "cols"]],
            "numbers": [{"n": 4}], "literals": [], "is_cut_off": self.one_in(3),
        });
        let reply = if self.one_in(5) { json!({"raised": "ValueError"}) } else { json!("nothing") };
        OneLine(json!({"reply": reply, "trace": trace}).to_string())
    }

    fn report(&mut self) -> ExamReport {
        if self.one_in(2) {
            let right = ExamReport::error("right");
            return ExamReport { grade: ExamVerdict::Pass, findings: Vec::new(), ..right };
        }
        let findings = (0..=self.rng.below(3)).map(|_| self.finding()).collect();
        ExamReport { grade: ExamVerdict::Fail, findings, ..ExamReport::error("is wrong") }
    }

    fn finding(&mut self) -> Finding {
        let case = SUITE[self.rng.below(SUITE.len())].clone();
        let example = Example { case, gave: "None".into(), is_right_by_chance: false };
        let example = if self.one_in(4) { None } else { Some(example) };
        Finding { summary: "is wrong".into(), detail: String::new(), example }
    }

    fn one_in(&mut self, times: usize) -> bool {
        self.rng.below(times) == 0
    }

    fn or_error<T>(&mut self, value: T) -> Result<T, String> {
        if self.one_in(12) { Err("it went wrong".into()) } else { Ok(value) }
    }
}

/// A harness that gives the same line whatever it is asked.
struct OneLine(String);

impl Channel for OneLine {
    fn send(&mut self, _requests: &str) {}

    fn receive(&mut self) -> Result<String, Reply> {
        Ok(self.0.clone())
    }

    fn end(&mut self) {}
}

pub(super) fn is_safe(board: &Board) -> bool {
    let queens: Vec<Square> = board.occupied().collect();
    !queens.iter().any(|&a| queens.iter().any(|&b| naive::queens_attack(a, b)))
}

fn recorded_call(board: &Board) -> Box<Call> {
    let step = |line| json!({"file": 0, "line": line, "function": 0, "variables": [], "printed": 0, "reads": [[0, -1]]});
    let recording = json!({
        "steps": [step(1), step(2), step(1), step(2)],
        "texts": ["check_board"],
        "files": [{"name": "my.py", "is_main": true, "lines": [[1, "first"], [2, "second"]]}],
        "is_cut_off": false,
        "knows_reads": true,
    });
    let mut call = Call::from(Reply::Answer(is_safe(board)));
    call.recording = Some(serde_json::from_value(recording).unwrap());
    Box::new(call)
}
