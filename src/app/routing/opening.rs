//! What comes in from a file, a link or the clipboard.

use std::path::PathBuf;

use crate::app::scene::{Activity, SceneDescription};
use crate::app::{App, Effect, FileAction, FileChange, Opened, sizes};
use crate::files::name_of;
use crate::notation::Reading;
use crate::rules::Puzzle;
use crate::student::Starter;

impl App {
    pub(super) fn route_file_action(&mut self, action: FileAction) {
        match action {
            FileAction::Choose if self.files.is_choosing => {
                self.notices.show_message("The dialog for choosing a file is open already.");
            }
            FileAction::Choose => {
                self.files.is_choosing = true;
                self.dialog = None;
                self.effects.push(Effect::ChooseFile { near: self.files.recent.clone() });
            }
            FileAction::Reopen => {
                if let Some(path) = self.files.recent.clone() {
                    self.read_file(path);
                }
            }
            FileAction::StartNew if self.options.has_editor => {
                self.request_file_change(FileChange::StartNew(self.starter()));
            }
            FileAction::StartNew => self.save_starter(),
            FileAction::Close => self.request_file_change(FileChange::Close),
            FileAction::DiscardEdits => self.make_pending_change(),
            FileAction::KeepThisTab => self.keep_this_tabs_code(),
            FileAction::UseOtherTab => self.use_other_tabs_code(),
            FileAction::ShowFolder => self.effects.push(Effect::ShowFolder),
        }
    }

    /// Returns the file that "Start a new file" gives in the scene on screen.
    pub(super) fn starter(&self) -> Starter {
        if self.workspace.puzzle == Puzzle::Diagonals {
            Starter::Diagonals
        } else {
            Starter::Queens
        }
    }

    pub(super) fn receive_choice(&mut self, choice: Result<Option<PathBuf>, String>) {
        self.files.is_choosing = false;
        match choice {
            Ok(Some(path)) => self.read_file(path),
            Ok(None) => {}
            Err(error) => self.notices.show_error(error),
        }
    }

    pub(super) fn receive_dropped(&mut self, paths: &[PathBuf]) {
        if let [path] = paths {
            self.read_file(path.clone());
        } else {
            self.notices
                .show_error("Drop one file at a time: your Python file, a board or a lesson.");
        }
    }

    pub(super) fn read_file(&mut self, path: PathBuf) {
        self.effects.push(Effect::Read(path, self.workspace.puzzle));
    }

    pub(super) fn receive_opened(&mut self, path: PathBuf, opened: Result<Opened, String>) {
        let name = name_of(&path);
        if opened.is_ok() {
            self.dialog = None;
        }
        let result = match opened {
            Ok(Opened::Code(code)) => {
                self.request_file_change(FileChange::Open(path, code));
                Ok(())
            }
            Ok(Opened::Board(reading)) => self.open_board(&reading),
            Ok(Opened::Lesson(lesson)) => self.begin_lesson(lesson),
            Err(cause) => Err(cause),
        };
        if let Err(cause) = result {
            self.notices.show_error(format!("Cannot open {name}: {cause}."));
        }
    }

    /// Opens a board in its own scene, as one edit that can be undone.
    pub fn open_board(&mut self, reading: &Reading) -> Result<(), String> {
        let board = reading.board();
        let puzzle = reading.problem.puzzle;
        self.ensure_has_scene(puzzle)?;
        let sizes = sizes(puzzle);
        let n = board.n();
        if !sizes.contains(&n) {
            return Err(format!(
                "the board is {n} × {n}, and the {} scene takes sizes from {} to {}",
                puzzle.title(),
                sizes.start(),
                sizes.end()
            ));
        }
        self.leave_lesson();
        self.workspace.load_into_play(reading.problem, board);
        self.notices.show_message(reading.description());
        Ok(())
    }

    fn ensure_has_scene(&self, puzzle: Puzzle) -> Result<(), String> {
        if self.options.is_assignment_only && puzzle != Puzzle::Queens {
            let title = puzzle.title();
            return Err(format!("it is a board of {title}, and only the assignment is shown here"));
        }
        Ok(())
    }

    pub(super) fn receive_pasted_board(
        &mut self,
        asked_in: Puzzle,
        reading: Result<Reading, String>,
    ) {
        if asked_in != self.workspace.puzzle || self.dialog.is_some() {
            self.notices.show_error("The clipboard answered after you had moved on. Paste again.");
        } else if let Err(cause) = reading.and_then(|reading| self.paste_board(reading)) {
            self.notices.show_error(format!("Cannot paste: {cause}."));
        }
    }

    /// Unlike a file, a pasted text that sets no rules of its own leaves the scene's as they are.
    fn paste_board(&mut self, mut reading: Reading) -> Result<(), String> {
        let puzzle = reading.problem.puzzle;
        if reading.problem == puzzle.into() {
            reading.problem = self.own_workspace().scene_of(puzzle).play.problem();
        }
        self.open_board(&reading)
    }

    /// Changes nothing unless all of the link makes sense.
    pub(super) fn receive_link(&mut self, link: &str) {
        let own_settings = |puzzle| self.own_workspace().scene_of(puzzle).watch.settings;
        let description = SceneDescription::from_link(link, own_settings).and_then(|description| {
            self.ensure_has_scene(description.problem.puzzle)?;
            Ok(description)
        });
        let description = match description {
            Ok(description) => description,
            Err(cause) => {
                self.notices.show_error(format!("Cannot open the link: {cause}."));
                return;
            }
        };
        self.dialog = None;
        self.leave_lesson();
        self.workspace.load_into_play(description.problem, description.board);
        if let Activity::Watch(watch) = &description.activity
            && self.options.has_solvers
        {
            self.workspace.scene_mut().open_watch(watch, &mut self.notices);
        }
        self.notices
            .show_message("Opened the link. In Play, Undo brings back the board that you had.");
    }
}
