//! Opens the user's files from the window, and remembers their code for the next launch.

use std::path::PathBuf;
use std::sync::Arc;

use super::{App, Effect, FileAction, Lesson, StudentFile};
use crate::notation::Reading;
use crate::rules::Puzzle;
use crate::student::{Submission, name_of};

/// What a file turned out to hold.
#[derive(Debug)]
pub(crate) enum Opened {
    Code(Arc<Submission>),
    Board(Reading),
    Lesson(Lesson),
}

#[derive(Default)]
pub(crate) struct Files {
    /// The code of an earlier launch. It is offered, and never run unasked.
    pub recent: Option<PathBuf>,
    is_choosing: bool,
    pub(super) unremembered: usize,
}

impl App {
    pub(super) fn file_action(&mut self, action: FileAction) {
        match action {
            FileAction::Choose if self.files.is_choosing => {
                self.notices.show_message("The dialog for choosing a file is open already.")
            }
            FileAction::Choose => {
                (self.files.is_choosing, self.dialog) = (true, None);
                let known = self.student_file.as_ref().map(|student_file| &student_file.path);
                let near = known.or(self.files.recent.as_ref()).cloned();
                self.effects.push(Effect::ChooseFile { near });
            }
            FileAction::Reopen => self
                .effects
                .extend(self.files.recent.clone().map(|path| Effect::Read(path, self.current))),
            FileAction::Close => self.close_code(),
            FileAction::ShowFolder => self.effects.push(Effect::ShowFolder),
        }
    }

    pub(super) fn take_choice(&mut self, choice: Result<Option<PathBuf>, String>) {
        self.files.is_choosing = false;
        match choice {
            Ok(path) => self.effects.extend(path.map(|path| Effect::Read(path, self.current))),
            Err(advice) => self.notices.show_error(advice),
        }
    }

    pub(super) fn take_dropped(&mut self, paths: Vec<PathBuf>) {
        match <[PathBuf; 1]>::try_from(paths) {
            Ok([path]) => self.effects.push(Effect::Read(path, self.current)),
            Err(_) => self
                .notices
                .show_error("Drop one file at a time: your Python file, a board or a lesson."),
        }
    }

    pub(super) fn take_opened(&mut self, path: PathBuf, opened: Result<Opened, String>) {
        let name = name_of(&path);
        let outcome = opened.and_then(|opened| {
            self.dialog = None;
            if let Opened::Code(_) = opened {
                self.leave_lesson();
            }
            match opened {
                Opened::Lesson(lesson) => self.begin_lesson(lesson)?,
                Opened::Board(reading) => self.open(&reading)?,
                Opened::Code(code)
                    if self.student_file.as_ref().is_some_and(|open| open.path == path) =>
                {
                    self.go_to_play(Puzzle::Queens);
                    self.reread(Ok(code));
                }
                Opened::Code(code) => {
                    self.go_to_play(Puzzle::Queens);
                    let advice = self.run_code(path, code);
                    self.notices.show_message(format!(
                        "Opened {name}. Its check_board now decides “The End”.{advice}"
                    ));
                }
            }
            Ok(())
        });
        if let Err(cause) = outcome {
            self.notices.show_error(format!("Cannot open {name}: {cause}."));
        }
    }

    /// Lets this code decide. Returns what the user has to know about their screenshots.
    pub fn run_code(&mut self, path: PathBuf, code: Arc<Submission>) -> &'static str {
        self.remember(Some(path.clone()));
        self.replace_checker(Some(StudentFile::new(path, code)))
    }

    fn close_code(&mut self) {
        let Some(name) = self.student_file.as_ref().map(|student_file| student_file.code.name())
        else {
            return;
        };
        self.remember(None);
        self.effects.push(Effect::StopAsking);
        let advice = self.replace_checker(None);
        self.notices.show_message(format!(
            "Closed {name}. The built-in check_board decides again.{advice}"
        ));
    }

    fn replace_checker(&mut self, student_file: Option<StudentFile>) -> &'static str {
        let before = self.code();
        (self.student_file, self.latest_call) = (student_file, None);
        self.retake_screenshots_unless_of(before)
    }

    fn remember(&mut self, path: Option<PathBuf>) {
        if self.autosave.is_some() {
            self.files.unremembered += 1;
            self.effects.push(Effect::Remember(path.clone()));
        }
        self.files.recent = path;
    }
}
