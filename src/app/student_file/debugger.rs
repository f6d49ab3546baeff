//! Step through: one recorded call of the student's function, played forwards and back.

use std::time::Duration;

use crate::app::{App, Job, Playback, Question, Work};
use crate::rules::Puzzle;
use crate::student::{Call, Recording, Step};

pub(crate) struct Debugger {
    question: Question,
    pub job: Option<Job>,
    /// Once it has been recorded.
    pub call: Option<Box<Call>>,
    /// The index of the step on screen.
    pub at: usize,
    /// While it runs: the part of a step that is due.
    due: Option<f64>,
}

impl Debugger {
    fn new(question: Question) -> Self {
        let job = Some(Job::new(Work::Record(question.clone())));
        Self { question, job, call: None, at: 0, due: None }
    }

    pub fn recording(&self) -> Option<&Recording> {
        self.call.as_ref()?.recording.as_ref()
    }

    pub fn steps(&self) -> &[Step] {
        self.recording().map_or(&[], |recording| &recording.steps)
    }

    pub fn step(&self) -> Option<&Step> {
        self.steps().get(self.at)
    }

    pub fn is_at_end(&self) -> bool {
        self.at + 1 >= self.steps().len()
    }

    pub fn is_running(&self) -> bool {
        self.due.is_some()
    }

    /// The output so far. The last step has all of it, since a line that raises may print first.
    pub fn printed(&self) -> &str {
        let all = self.call.as_ref().map_or("", |call| &call.printed);
        let so_far = self.step().filter(|_| !self.is_at_end()).map(|step| step.printed);
        so_far.and_then(|count| all.char_indices().nth(count)).map_or(all, |(end, _)| &all[..end])
    }

    pub fn pause(&mut self) {
        self.due = None;
    }

    pub fn control(&mut self, playback: Playback) {
        let (at, last) = (self.at as f64, self.steps().len().saturating_sub(1) as f64);
        let (wanted, due) = match playback {
            Playback::RunOrPause if self.is_running() => (at, None),
            Playback::RunOrPause => (if self.is_at_end() { 0.0 } else { at }, Some(0.0)),
            Playback::Step => (at + 1.0, None),
            Playback::Back => (at - 1.0, None),
            Playback::Seek(fraction) => ((fraction * last).round(), None),
            _ => return,
        };
        (self.at, self.due) = (wanted.clamp(0.0, last) as usize, due);
    }

    /// `speed` is in steps a second, and `None` is as fast as possible.
    fn tick(&mut self, elapsed: Duration, speed: Option<u32>) {
        let (Some(due), Some(last)) = (self.due, self.steps().len().checked_sub(1)) else { return };
        let due = speed.map_or(last as f64, |speed| due + f64::from(speed) * elapsed.as_secs_f64());
        self.at = (self.at + due as usize).min(last);
        self.due = (self.at < last).then_some(due.fract());
    }
}

impl App {
    /// The call that is being stepped through, if that is on screen.
    pub fn debugger(&self) -> Option<&Debugger> {
        self.student_file.as_ref()?.debugger.as_ref().filter(|_| self.is_assignment())
    }

    pub fn debugger_mut(&mut self) -> Option<&mut Debugger> {
        let is_shown = self.is_assignment();
        self.student_file.as_mut()?.debugger.as_mut().filter(|_| is_shown)
    }

    pub fn switch_stepping(&mut self) {
        let (board, is_classic) = (self.scene().play.board.clone(), self.looks_classic());
        match &mut self.student_file {
            None => self
                .notices
                .show_message("To step through your own check_board, open your Python file first."),
            Some(_) if is_classic => {
                self.notices.show_message("The classic look has no room to step through code.")
            }
            Some(student_file) if student_file.debugger.is_some() => student_file.debugger = None,
            Some(student_file) => {
                student_file.debugger = student_file.question(board).map(Debugger::new);
                self.hints.cancel();
                self.notices.clear_unless_error();
            }
        }
    }

    /// Records again when the board or the code has changed.
    pub fn refresh_stepping(&mut self) {
        let board = self.scenes[Puzzle::Queens as usize].play.board.clone();
        let Some(student_file) = &mut self.student_file else { return };
        let question = student_file.question(board);
        if let Some(debugger) = &student_file.debugger
            && !question.as_ref().is_some_and(|question| question.is(&debugger.question))
        {
            student_file.debugger = question.map(Debugger::new);
        }
    }

    pub fn take_recording(&mut self, call: Box<Call>) {
        if let Some(debugger) =
            self.student_file.as_mut().and_then(|student_file| student_file.debugger.as_mut())
        {
            (debugger.job, debugger.call) = (None, Some(call));
        }
    }

    pub fn tick_stepping(&mut self, elapsed: Duration) {
        let speed = self.scene().settings.speed;
        if let Some(debugger) = self.debugger_mut() {
            debugger.tick(elapsed, speed);
        }
    }
}
