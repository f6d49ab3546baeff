//! The student's file while it is open: its code, and its test and debugger or else its search.

use std::path::PathBuf;
use std::sync::Arc;

use super::debugger::Debugger;
use super::editor::Editor;
use crate::app::job::{BoardQuestion, Job, JobSlot, Work};
use crate::app::options::Options;
use crate::app::own_search::OwnSearch;
use crate::app::player::Pace;
use crate::rules::Board;
use crate::student::own_search::CodeKind;
use crate::student::{DefinitionStatus, ExamReport, Finding, Starter, Submission};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum StudentFileAction {
    Test,
    CancelTest,
    /// Starts to step through the student's function, or goes back to playing.
    ToggleDebugger,
}

pub(crate) struct StudentFile {
    pub path: PathBuf,
    /// The code that decides, as it was last read or typed.
    pub code: Arc<Submission>,
    /// Whether the file began as the starter, or has been edited in the page.
    pub is_draft: bool,
    /// Whether the body of `check_board` is empty, or only returns a constant.
    pub has_blank_function: bool,
    /// A desktop has no editor, and neither does a notebook.
    pub editor: Option<Editor>,
    /// Why the file cannot be read now, if it cannot. Its old code then decides nothing.
    pub read_error: Option<String>,
    /// The job that reports when the file changes.
    following: Option<Job>,
    testing: Option<Job>,
    report: Option<ExamReport>,
    /// Which of the report's findings is shown, counted from 0.
    finding_index: usize,
    /// This is present during Step through.
    pub debugger: Option<Debugger>,
    /// This is present if the file holds a search. It then has no `check_board` to decide anything.
    pub search: Option<OwnSearch>,
    /// A window that shows only the assignment takes every file for a checker.
    can_be_search: bool,
}

/// Where "Test my checker" stands, for the file as it is now.
pub(crate) enum TestStatus<'a> {
    NotTaken,
    /// This fraction of the test is done.
    Running(f32),
    Done(&'a ExamReport),
}

impl StudentFile {
    pub fn new(path: PathBuf, code: Arc<Submission>, options: Options) -> Self {
        let mut file = Self {
            path,
            is_draft: Starter::of(&code).is_some(),
            has_blank_function: has_blank_function(&code),
            code,
            editor: None,
            read_error: None,
            following: None,
            testing: None,
            report: None,
            finding_index: 0,
            debugger: None,
            search: None,
            can_be_search: !options.is_assignment_only,
        };
        file.sync_kind();
        file.follow_afresh();
        file
    }

    /// The code whose `check_board` decides, unless the file holds a search.
    pub fn checker_code(&self) -> Option<Arc<Submission>> {
        self.search.is_none().then(|| self.code.clone())
    }

    /// Makes the file a search or a checker, if its code says which. Otherwise it stays what it was.
    fn sync_kind(&mut self) {
        match CodeKind::of(self.code.main_source()) {
            CodeKind::Search if self.can_be_search => {
                self.search.get_or_insert_with(|| OwnSearch::new(&self.code));
                self.debugger = None;
            }
            CodeKind::Checker => self.search = None,
            CodeKind::Search | CodeKind::Unknown => {}
        }
    }

    /// The code with all that has been typed, even if that has not been run yet.
    pub fn latest_code(&self) -> &Arc<Submission> {
        self.editor.as_ref().map_or(&self.code, |editor| &editor.code)
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.editor.as_ref().is_some_and(Editor::has_unsaved_edits)
    }

    pub fn is_being_typed(&self) -> bool {
        self.editor.as_ref().is_some_and(Editor::is_typing)
    }

    pub fn is_readable(&self) -> bool {
        self.read_error.is_none()
    }

    pub fn test_status(&self) -> TestStatus<'_> {
        match (&self.report, &self.testing) {
            (Some(report), _) => TestStatus::Done(report),
            (None, Some(job)) => TestStatus::Running(job.fraction_done),
            (None, None) => TestStatus::NotTaken,
        }
    }

    /// Returns what the test has found. There is nothing before a test, or after a pass.
    pub fn findings(&self) -> &[Finding] {
        self.report.as_ref().map_or(&[], |report| &report.findings)
    }

    pub fn finding_index(&self) -> usize {
        self.finding_index
    }

    /// After the last finding comes the first again.
    pub fn go_to_next_finding(&mut self) {
        self.finding_index = (self.finding_index + 1) % self.findings().len().max(1);
    }

    /// Returns the board of the finding that is shown, if it has one.
    pub fn counterexample(&self) -> Option<Board> {
        let example = self.findings().get(self.finding_index)?.example.as_ref()?;
        Some(example.case.board())
    }

    /// Returns the question about `board` for this code, unless the file cannot be read.
    pub fn question(&self, board: &Arc<Board>) -> Option<BoardQuestion> {
        let question = BoardQuestion { code: self.code.clone(), board: board.clone() };
        (self.is_readable() && self.search.is_none()).then_some(question)
    }

    pub fn job_slots(&mut self) -> Vec<JobSlot<'_>> {
        let mut slots = vec![&mut self.following, &mut self.testing];
        if let Some(debugger) = &mut self.debugger {
            slots.push(&mut debugger.job);
        }
        if let Some(search) = &mut self.search {
            slots.push(&mut search.job);
        }
        slots
    }

    /// `board` is the one in Play, and `pace` is that at which Step through runs.
    pub fn update(&mut self, action: StudentFileAction, board: &Arc<Board>, pace: Pace) {
        match action {
            StudentFileAction::Test => self.start_test(),
            StudentFileAction::CancelTest => self.cancel_test(),
            StudentFileAction::ToggleDebugger if self.debugger.is_some() => self.debugger = None,
            StudentFileAction::ToggleDebugger => self.start_debugger(board, pace),
        }
    }

    pub fn start_test(&mut self) {
        if self.is_readable() && self.testing.is_none() {
            self.report = None;
            self.testing = Some(Job::new(Work::Exam(self.code.clone())));
        }
    }

    pub fn cancel_test(&mut self) {
        self.testing = None;
    }

    pub fn record_report(&mut self, report: ExamReport) {
        self.testing = None;
        self.report = Some(report);
        self.finding_index = 0;
    }

    /// Takes the file's new code, or the reason why it cannot be read. Either outdates the test.
    pub fn reload(&mut self, code: Result<Arc<Submission>, String>) {
        self.testing = None;
        self.report = None;
        match code {
            Ok(code) => {
                self.has_blank_function = has_blank_function(&code);
                self.code = code;
                self.read_error = None;
                self.sync_kind();
            }
            Err(cause) => self.read_error = Some(cause),
        }
        if let Some(search) = &mut self.search {
            search.outdate();
        }
    }

    /// Starts to compare the file with the code that is held now. Nothing follows the file during a
    /// lesson, so this finds out what has happened to it meanwhile.
    pub fn follow_afresh(&mut self) {
        self.read_error = None;
        self.following = Some(Job::new(Work::Follow(self.path.clone(), self.code.clone())));
    }

    /// Records the call again if the board or the code has changed.
    pub fn sync_debugger(&mut self, board: &Arc<Board>, pace: Pace) {
        let question = self.question(board);
        let Some(debugger) = &mut self.debugger else { return };
        debugger.player.set_pace(pace);
        if !question.is_some_and(|question| question.is(&debugger.question)) {
            self.start_debugger(board, pace);
        }
    }

    /// Runs the search again if that is due.
    pub fn sync_search(&mut self, pace: Pace) {
        let code = self.is_readable().then_some(&self.code);
        if let Some(search) = &mut self.search {
            search.sync(code, pace);
        }
    }

    fn start_debugger(&mut self, board: &Arc<Board>, pace: Pace) {
        self.debugger = self.question(board).map(|question| Debugger::new(question, pace));
    }
}

fn has_blank_function(code: &Submission) -> bool {
    DefinitionStatus::of(code.main_source()) == DefinitionStatus::Blank
}
