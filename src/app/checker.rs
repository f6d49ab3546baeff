//! The replies of `check_board`, and a student's file that may give them.

use std::sync::Arc;

use super::{App, Job, Work};
use crate::rules::{Board, Puzzle};
use crate::student::{Reply, Report, Submission};

pub(crate) struct Checker {
    pub code: Arc<Submission>,
    pub(super) testing: Option<Job>,
    report: Option<Report>,
}

/// Where "Test my checker" stands, for the file as it is now.
pub(crate) enum Exam<'a> {
    NotTaken,
    Running(f32),
    Done(&'a Report),
}

impl Checker {
    pub fn new(code: Arc<Submission>) -> Self {
        Self { code, testing: None, report: None }
    }

    pub(super) fn start_exam(&mut self) {
        self.report = None;
        self.testing.get_or_insert(Job::Wanted(Work::Exam(self.code.clone())));
    }

    pub fn exam(&self) -> Exam<'_> {
        match (&self.report, &self.testing) {
            (Some(report), _) => Exam::Done(report),
            (None, Some(job)) => Exam::Running(job.fraction_done()),
            (None, None) => Exam::NotTaken,
        }
    }
}

impl App {
    pub(super) fn hear(&mut self, board: Arc<Board>, reply: Reply) {
        self.checks += 1;
        self.latest_reply = Some((board, reply));
    }

    /// The latest reply, if it was about the very board that is being played.
    pub fn reply(&self) -> Option<&Reply> {
        let (board, reply) = self.latest_reply.as_ref()?;
        self.scene().play.is_of(board).then_some(reply)
    }

    /// Two clicks can fall within one frame, and the second must not slip past "The End". So the
    /// built-in `check_board` is called between them too. `checks` counts only the frames' calls.
    pub fn check_between_inputs(&mut self) {
        if self.checker.is_none() && self.is_assignment() && self.reply().is_none() {
            self.check();
            self.checks -= 1;
        }
    }

    pub(super) fn reload(&mut self, code: Arc<Submission>) {
        let name = code.name();
        (self.checker, self.latest_reply) = (Some(Checker::new(code)), None);
        if std::mem::take(&mut self.hand_in).is_empty() {
            self.say(format!("Reloaded {name}."));
        } else {
            self.say(format!(
                "Reloaded {name}. The screenshots showed the old file, so take them again."
            ));
        }
    }

    pub(super) fn cancel_exam(&mut self) {
        if let Some(checker) = &mut self.checker {
            checker.testing = None;
        }
    }

    /// A user who has gone elsewhere is told, and left there.
    pub(super) fn take_report(&mut self, report: Report) {
        let is_awaited = self.is_assignment() && self.dialog.is_none();
        // The classic look has no card to say it on.
        if !is_awaited || self.looks_classic() {
            self.say(report.in_words());
        }
        if let Some(checker) = &mut self.checker {
            (checker.testing, checker.report) = (None, Some(report));
        }
        if is_awaited {
            self.show_counterexample();
        }
    }

    pub(super) fn show_counterexample(&mut self) {
        let report = self.checker.as_ref().and_then(|checker| checker.report.as_ref());
        if let Some(case) = report.and_then(|report| report.counterexample.as_ref()) {
            self.load_into_play(Puzzle::Queens.into(), case.board());
        }
    }
}
