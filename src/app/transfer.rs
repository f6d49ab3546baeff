//! Boards and pictures on their way to a file or the clipboard, and back.

use super::{App, Contents, Effect, SavedFile, Transfer, sizes};
use crate::notation::Reading;

/// The files that are on their way.
#[derive(Default)]
pub(super) struct Outgoing {
    unsaved: usize,
    /// The zip waits for screenshots that are still being saved.
    wants_zip: bool,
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
        if transfer != Transfer::Screenshot {
            self.dialog = None;
        }
        match transfer {
            Transfer::Screenshot => {
                // A message would hide the line that says which check_board judged the picture.
                self.notice = None;
                let proof = self.proof();
                let stem = proof.as_ref().map_or(stem, |proof| proof.shot.file_stem().into());
                self.save(stem, Contents::Screenshot(proof));
            }
            Transfer::SaveZip => {
                self.outgoing.wants_zip = true;
                self.save_zip_if_due();
            }
            Transfer::SaveText => self.save(stem, Contents::Text(shown)),
            Transfer::SavePng => self.save(stem + "-board", Contents::Png(shown)),
            Transfer::SaveSvg => self.save(stem + "-board", Contents::Svg(shown)),
            Transfer::Copy(format) => self.effects.push(Effect::Copy(shown, format)),
            Transfer::Paste => self.effects.push(Effect::Paste(puzzle)),
        }
    }

    fn save(&mut self, stem: String, contents: Contents) {
        self.outgoing.unsaved += 1;
        self.effects.push(Effect::Save { stem, contents });
    }

    fn save_zip_if_due(&mut self) {
        if self.outgoing.is_empty() && std::mem::take(&mut self.outgoing.wants_zip) {
            match self.submission() {
                Ok(files) => {
                    self.save("n-queens-hand-in".into(), Contents::Zip(self.code(), files))
                }
                Err(missing) => self
                    .complain(format!("The zip still needs a screenshot of {}.", missing.label())),
            }
        }
    }

    pub(super) fn note_saved(&mut self, result: Result<SavedFile, String>) {
        self.outgoing.unsaved -= 1;
        match result {
            Ok(SavedFile { path, proof }) => {
                self.say(format!("Saved {path}"));
                if let Some((proof, png)) = proof {
                    self.tick_off(&proof, png);
                }
            }
            Err(account) => self.complain(account),
        }
        self.save_zip_if_due();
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
        self.load_into_play(reading.problem, board);
        self.say(reading.account());
        Ok(())
    }

    /// As [`Self::open`], but a text that sets no rules of its own leaves the scene's as they are.
    pub(super) fn paste(&mut self, mut reading: Reading) -> Result<(), String> {
        let puzzle = reading.problem.puzzle;
        if reading.problem == puzzle.into() {
            reading.problem = self.scenes[puzzle as usize].play.problem;
        }
        self.open(&reading)
    }
}
