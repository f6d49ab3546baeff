//! Boards and pictures on their way to a file or the clipboard, and back.

use std::path::Path;

use super::scene::{Activity, SceneDescription};
use super::{
    App, Contents, Dialog, Effect, LessonSource, NoticeKind, SHIPPED, SavedFile, ScreenshotKind,
    Transfer, ZipWarning, sizes,
};
use crate::notation::Reading;
use crate::student::name_of;
use crate::text::printable;

/// The files that are on their way.
#[derive(Default)]
pub(super) struct Outgoing {
    unsaved: usize,
    /// The zip waits for screenshots that are still being saved.
    zip: Option<ZipRequest>,
}

#[derive(Clone, Copy, PartialEq)]
enum ZipRequest {
    IfSound,
    Anyway,
}

impl Outgoing {
    pub fn is_empty(&self) -> bool {
        self.unsaved == 0
    }
}

impl App {
    pub(super) fn transfer(&mut self, transfer: Transfer) {
        let (puzzle, shown) = (self.scene().puzzle(), self.scene().shown().clone());
        let stem = format!("{0}-{1}x{1}", puzzle.name(), shown.board.n());
        let is_warned = self.dialog == Some(Dialog::Zip);
        if transfer != Transfer::Screenshot {
            self.dialog = None;
        }
        match transfer {
            Transfer::Screenshot => {
                // A message would hide the line that says which check_board judged the picture.
                self.notices.clear();
                let proof = self.proof();
                let stem = proof.as_ref().map_or(stem, |proof| proof.shot.file_stem().into());
                self.save(stem, Contents::Screenshot(proof));
            }
            Transfer::SaveZip => {
                // Asking twice is meant too, even before the warning could be shown.
                let is_meant = is_warned || self.outgoing.zip.is_some();
                self.outgoing.zip =
                    Some(if is_meant { ZipRequest::Anyway } else { ZipRequest::IfSound });
            }
            Transfer::SaveText => self.save(stem, Contents::Text(shown)),
            Transfer::SaveFigure(figure, format) => {
                self.save(format!("{stem}-{}", figure.name()), Contents::Figure(figure, format))
            }
            Transfer::SaveFilm(figure) => {
                let film = self.scene().watch.film(figure);
                let steps = &film.reel.steps;
                let stem =
                    format!("{stem}-{}-steps-{}-{}", figure.name(), steps.start(), steps.end());
                self.notices.show_message("Making the GIF.");
                self.save(stem, Contents::Film(film));
            }
            Transfer::Copy(format) => self.effects.push(Effect::Copy(shown, format)),
            Transfer::SaveLicences => self.save("checkboard-licences".into(), Contents::Licences),
            Transfer::SaveLesson(source) => {
                let name = if let LessonSource::Shipped(index) = source {
                    SHIPPED[index].name
                } else {
                    "my"
                };
                self.save(format!("{name}-lesson"), Contents::Lesson(self.text_of(source)));
            }
            Transfer::CopyLink => match self.link() {
                Ok(link) => self.effects.push(Effect::CopyLink(link)),
                Err(cause) => self.notices.show_error(format!("Cannot make a link: {cause}.")),
            },
            Transfer::Paste => self.effects.push(Effect::Paste(puzzle)),
        }
    }

    /// Returns what goes after the `#` of a link to the scene on screen.
    pub fn link(&self) -> Result<String, String> {
        self.scene().describe().to_link()
    }

    /// Changes nothing unless all of the link makes sense. Its board is one step that can be undone.
    pub(super) fn open_link(&mut self, link: &str) -> Result<(), String> {
        let own_scenes = self.own().0;
        let scene =
            SceneDescription::from_link(link, |puzzle| own_scenes[puzzle as usize].watch.settings)?;
        self.dialog = None;
        self.leave_lesson();
        self.load_into_play(scene.problem, scene.board);
        if let Activity::Watch(watch) = scene.activity
            && self.options.has_solvers
        {
            self.scenes[self.current as usize].open_watch(&watch, &mut self.notices);
        }
        Ok(())
    }

    fn save(&mut self, stem: String, contents: Contents) {
        self.outgoing.unsaved += 1;
        self.effects.push(Effect::Save { stem, contents });
    }

    pub(super) fn save_zip_if_due(&mut self) {
        let has_all = ScreenshotKind::ALL.into_iter().all(|shot| self.hand_in.has(shot));
        if self.dialog == Some(Dialog::Zip) && (self.zip_warning().is_none() || !has_all) {
            (self.dialog, self.outgoing.zip) = (None, Some(ZipRequest::IfSound));
        }
        let is_due = self.outgoing.is_empty();
        let Some(wish) = self.outgoing.zip.take_if(|_| is_due) else { return };
        match (self.screenshots(), self.zip_warning()) {
            (Err(missing), _) => self
                .notices
                .show_error(format!("The zip still needs a screenshot of {}.", missing.label())),
            (Ok(_), Some(warning)) if wish == ZipRequest::IfSound => {
                let is_untested = matches!(warning, ZipWarning::Untested(None));
                self.dialog = Some(Dialog::Zip);
                self.notices.clear();
                if let Some(student_file) = self.student_file.as_mut().filter(|_| is_untested) {
                    student_file.start_exam();
                }
            }
            (Ok(pictures), _) => {
                self.save("n-queens-hand-in".into(), Contents::Zip(self.code(), pictures))
            }
        }
    }

    /// The window is closing, so a zip that was asked for cannot wait for a warning to be read.
    pub fn flush_pending_zip(&mut self) -> Vec<Effect> {
        if self.dialog.take() == Some(Dialog::Zip) || self.outgoing.zip.is_some() {
            self.outgoing.zip = Some(ZipRequest::Anyway);
        }
        self.sync_derived_state()
    }

    pub(super) fn note_saved(&mut self, result: Result<SavedFile, String>) {
        self.outgoing.unsaved -= 1;
        match result {
            Ok(SavedFile { kind, path, proof }) => {
                let offers_folder = !self.options.is_in_browser;
                let place = match offers_folder {
                    true => whereabouts(&path),
                    false => format!("among your downloads: {}", name_of(&path)),
                };
                let kind_of_notice =
                    if offers_folder { NoticeKind::SavedFile } else { NoticeKind::Message };
                self.notices.show(kind_of_notice, format!("Saved the {kind} {place}"));
                if let Some((proof, png)) = proof {
                    self.tick_off(&proof, png);
                }
            }
            Err(account) => self.notices.show_error(account),
        }
    }

    /// Opens a board from a file or the clipboard in its own scene, as one undoable step.
    pub fn open(&mut self, reading: &Reading) -> Result<(), String> {
        let (board, puzzle) = (reading.board(), reading.problem.puzzle);
        let (n, range) = (board.n(), sizes(puzzle));
        if !range.contains(&n) {
            let (title, least, most) = (puzzle.title(), range.start(), range.end());
            return Err(format!(
                "the board is {n} × {n}, and the {title} scene takes sizes from {least} to {most}"
            ));
        }
        self.leave_lesson();
        self.load_into_play(reading.problem, board);
        self.notices.show_message(reading.account());
        Ok(())
    }

    /// As [`Self::open`], but a text that sets no rules of its own leaves the scene's as they are.
    pub(super) fn paste(&mut self, mut reading: Reading) -> Result<(), String> {
        let puzzle = reading.problem.puzzle;
        if reading.problem == puzzle.into() {
            reading.problem = self.scenes[puzzle as usize].play.problem();
        }
        self.open(&reading)
    }
}

/// The folders as a file manager shows them, and then the whole path.
fn whereabouts(path: &Path) -> String {
    let mut folders = path.ancestors().skip(1).filter(|folder| folder.file_name().is_some());
    let mut next = |words| folders.next().map(|folder| format!("{words} “{}”", name_of(folder)));
    let place = [next("in the folder"), next(", inside")].map(Option::unwrap_or_default).concat();
    format!("{place}: {}", printable(&path.to_string_lossy(), 1000))
}
