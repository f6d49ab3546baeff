//! The replies of `check_board`, and a student's file that may give them.

use std::path::PathBuf;
use std::sync::Arc;

use crate::app::player::Pace;
use crate::app::{Action, App, Debugger, Dialog, Effect, Job, Question, Transfer, Work};
use crate::rules::{Board, Puzzle, Square};
use crate::student::{Call, Reply, Report, Submission};

pub(crate) struct StudentFile {
    pub path: PathBuf,
    /// As it was last read.
    pub code: Arc<Submission>,
    /// Why the file cannot be read now, if it cannot. Its old copy then decides nothing.
    pub trouble: Option<String>,
    following: Option<Job>,
    testing: Option<Job>,
    report: Option<Report>,
    pub debugger: Option<Debugger>,
}

/// Where "Test my checker" stands, for the file as it is now.
pub(crate) enum TestStatus<'a> {
    NotTaken,
    Running(f32),
    Done(&'a Report),
}

impl StudentFile {
    pub fn new(path: PathBuf, code: Arc<Submission>) -> Self {
        let following = Some(Job::new(Work::Follow(path.clone(), code.clone())));
        Self { path, code, trouble: None, following, testing: None, report: None, debugger: None }
    }

    pub fn job_slots(&mut self) -> impl Iterator<Item = &mut Option<Job>> {
        let recording = self.debugger.as_mut().map(|debugger| &mut debugger.job);
        [&mut self.following, &mut self.testing].into_iter().chain(recording)
    }

    pub fn question(&self, board: Arc<Board>) -> Option<Question> {
        self.trouble.is_none().then(|| Question { code: self.code.clone(), board })
    }

    pub fn start_debugger(&mut self, board: Arc<Board>, pace: Pace) {
        self.debugger = self.question(board).map(|question| Debugger::new(question, pace));
    }

    /// Records the call again if the board or the code has changed.
    pub fn sync_debugger(&mut self, board: &Arc<Board>, pace: Pace) {
        let question = self.question(board.clone());
        let Some(debugger) = &mut self.debugger else { return };
        debugger.player.set_pace(pace);
        if !question.is_some_and(|question| question.is(&debugger.question)) {
            self.start_debugger(board.clone(), pace);
        }
    }

    pub fn start_exam(&mut self) {
        if self.trouble.is_none() {
            self.report = None;
            self.testing.get_or_insert(Job::new(Work::Exam(self.code.clone())));
        }
    }

    pub fn exam(&self) -> TestStatus<'_> {
        match (&self.report, &self.testing) {
            (Some(report), _) => TestStatus::Done(report),
            (None, Some(job)) => TestStatus::Running(job.fraction_done),
            (None, None) => TestStatus::NotTaken,
        }
    }
}

impl App {
    pub fn record_reply(&mut self, board: Arc<Board>, call: Call) {
        self.checks += 1;
        self.latest_call = Some((board, call));
    }

    /// One that is about an earlier version of the file is dropped.
    pub fn take_reply(&mut self, question: Question, call: Call) {
        let now = self
            .student_file
            .as_ref()
            .and_then(|student_file| student_file.question(question.board.clone()));
        if now.is_some_and(|now| now.is(&question)) {
            self.record_reply(question.board, call);
        }
    }

    /// The latest call, if it was about the very board that is being played.
    pub fn call(&self) -> Option<&Call> {
        let (board, call) = self.latest_call.as_ref()?;
        self.scene().play.position().is_of(board).then_some(call)
    }

    pub fn reply(&self) -> Option<&Reply> {
        self.call().map(|call| &call.reply)
    }

    /// Whether the student's function has yet to answer for the board on screen.
    pub fn awaits_answer(&self) -> bool {
        let is_asked =
            self.student_file.as_ref().is_some_and(|student_file| student_file.trouble.is_none());
        is_asked && self.is_assignment() && self.call().is_none()
    }

    /// Whether what `action` does depends on that answer.
    pub fn must_wait(&self, action: Action) -> bool {
        let scene = self.scene();
        let places_a_queen =
            |square: Square| square.is_within(scene.n()) && !scene.play.board()[square].is_piece();
        self.awaits_answer()
            && match action {
                Action::Cycle { square, .. } => {
                    !self.keeps_playing() && places_a_queen(square.unwrap_or(scene.play.cursor))
                }
                Action::Transfer(Transfer::Screenshot) => true,
                _ => false,
            }
    }

    /// Two clicks can fall within one frame, and the second must not slip past "The End". So the
    /// built-in `check_board` is called between them too. `checks` counts only the frames' calls.
    pub fn check_between_inputs(&mut self) {
        if self.student_file.is_none() && self.is_assignment() && self.reply().is_none() {
            self.check();
            self.checks -= 1;
        }
    }

    pub fn reread(&mut self, code: Result<Arc<Submission>, String>) {
        let Some(student_file) = &mut self.student_file else { return };
        (student_file.testing, student_file.report, self.latest_call) = (None, None, None);
        let name = student_file.code.name();
        match code {
            Ok(code) => {
                let before = std::mem::replace(&mut student_file.code, code);
                student_file.trouble = None;
                let advice = self.retake_screenshots_unless_of(Some(before));
                self.notices.show_message(format!("Reloaded {name}.{advice}"));
            }
            Err(cause) => {
                student_file.trouble = Some(cause.clone());
                self.effects.push(Effect::StopAsking);
                self.notices.show_error(format!("Cannot read {name}: {cause}."));
            }
        }
    }

    pub fn cancel_exam(&mut self) {
        if let Some(student_file) = &mut self.student_file {
            student_file.testing = None;
        }
    }

    /// A user who has gone elsewhere is told, and left there.
    pub fn take_report(&mut self, report: Report) {
        let is_awaited = self.is_assignment() && self.dialog.is_none();
        let is_in_dialog = self.dialog == Some(Dialog::Zip);
        // The classic look and Step through have no card to say it on.
        if !is_in_dialog && (!is_awaited || self.looks_classic() || self.debugger().is_some()) {
            self.notices.show_message(report.in_words());
        }
        if let Some(student_file) = &mut self.student_file {
            (student_file.testing, student_file.report) = (None, Some(report));
        }
        if is_awaited {
            self.show_counterexample();
        }
    }

    pub fn show_counterexample(&mut self) {
        let report =
            self.student_file.as_ref().and_then(|student_file| student_file.report.as_ref());
        if let Some(case) = report.and_then(|report| report.counterexample.as_ref()) {
            self.load_into_play(Puzzle::Queens.into(), case.board());
            self.dialog = None;
        }
    }
}
