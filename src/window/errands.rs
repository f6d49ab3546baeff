//! Carries out the app's requests for files and the clipboard.

use std::path::{self, PathBuf};

use anyhow::{Context, Result};
use arboard::Clipboard;

use crate::app::App;
use crate::notation::{self, Format, Hints};
use crate::platform::native::files::write_new;
use crate::platform::native::worker::{Outcome, Worker};
use crate::render::ImageFormat;
use crate::rules::Puzzle;
use crate::student;
use crate::view::{self, Picture, figures};

const EXPORT_SIDE: u32 = 1600;

pub(super) struct Errands {
    /// Works in the folder that files go to.
    files: Worker<PathBuf>,
    /// Apart from the files, because another program can keep it waiting.
    clipboard: Worker<Option<Clipboard>>,
    /// The zip waits for screenshots that are still being saved.
    wants_zip: bool,
}

impl Errands {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            files: Worker::start(|| folder),
            clipboard: Worker::start(|| None),
            wants_zip: false,
        }
    }

    pub fn deliver(&mut self, app: &mut App) {
        self.files.deliver(app);
        self.clipboard.deliver(app);
        if self.files.is_idle() && std::mem::take(&mut self.wants_zip) {
            match app.submission() {
                Ok(files) => self.save(
                    "n-queens-hand-in".into(),
                    "zip",
                    move || student::pack(&files),
                    |_, _| {},
                ),
                Err(missing) => app
                    .complain(format!("The zip still needs a screenshot of {}.", missing.label())),
            }
        }
    }

    pub fn save_zip(&mut self) {
        self.wants_zip = true;
    }

    pub fn screenshot(&mut self, app: &App, shown: Picture) {
        let (picture, proof) = (view::screenshot(app, shown), app.proof());
        let stem = proof.as_ref().map_or_else(|| stem(app), |proof| proof.shot.file_stem().into());
        let tick_off = move |app: &mut App, png| {
            if let Some(proof) = proof {
                app.tick_off(&proof, png);
            }
        };
        self.save(stem, "png", move || ImageFormat::Png.encode(&picture), tick_off);
    }

    pub fn save_image(&mut self, app: &App, format: ImageFormat) {
        let shown = app.scene().shown().clone();
        let image = move || format.encode(&figures::board(&shown, EXPORT_SIDE, None));
        self.save(format!("{}-board", stem(app)), format.extension(), image, |_, _| {});
    }

    pub fn save_text(&mut self, app: &App) {
        let shown = app.scene().shown().clone();
        self.save(
            stem(app),
            "txt",
            move || Ok(notation::write_file(shown.problem, &shown.board).into()),
            |_, _| {},
        );
    }

    fn save(
        &mut self,
        stem: String,
        extension: &'static str,
        contents: impl FnOnce() -> Result<Vec<u8>> + Send + 'static,
        once_saved: impl FnOnce(&mut App, Vec<u8>) + Send + 'static,
    ) {
        self.files.run(move |folder| {
            let saved = contents()
                .and_then(|bytes| Ok((write_new(folder, &stem, extension, &bytes)?, bytes)));
            let folder = folder.clone();
            Box::new(move |app| match saved {
                Ok((path, bytes)) => {
                    app.say(format!("Saved {}", path::absolute(&path).unwrap_or(path).display()));
                    once_saved(app, bytes);
                }
                Err(error) => {
                    app.complain(format!(
                        "Cannot save in {}: {error:#}. Choose another folder with --out.",
                        folder.display()
                    ));
                }
            })
        });
    }

    pub fn copy(&mut self, app: &App, format: Format) {
        let shown = app.scene().shown().clone();
        self.clipboard.run(move |clipboard| {
            let text = notation::write(shown.problem, &shown.board, format);
            let copied = connected(clipboard).and_then(|clipboard| Ok(clipboard.set_text(text)?));
            Box::new(move |app| match copied {
                Ok(()) => app.say(format!("Copied the board as {}.", format.name())),
                Err(error) => app
                    .complain(format!("Cannot copy: {error:#}. Ctrl+S saves the board as a file.")),
            })
        });
    }

    pub fn paste(&mut self, app: &App) {
        let puzzle = app.scene().puzzle();
        self.clipboard.run(move |clipboard| {
            let text = connected(clipboard).and_then(|clipboard| {
                clipboard.get_text().ok().context("the clipboard gave no text")
            });
            pasted(text, puzzle)
        });
    }
}

impl Drop for Errands {
    /// A screenshot taken just before closing is still saved.
    fn drop(&mut self) {
        self.files.finish();
    }
}

/// Reads the clipboard's text, as a board of `puzzle` unless it shows otherwise.
pub(super) fn pasted(text: Result<String>, puzzle: Puzzle) -> Outcome {
    let hints = Hints { likely_puzzle: Some(puzzle), ..Hints::default() };
    let reading = text.and_then(|text| Ok(notation::read_first(text.as_bytes(), hints)?));
    Box::new(|app| {
        if let Err(cause) =
            reading.map_err(|error| format!("{error:#}")).and_then(|reading| app.paste(reading))
        {
            app.complain(format!("Cannot paste: {cause}."));
        }
    })
}

fn connected(clipboard: &mut Option<Clipboard>) -> Result<&mut Clipboard> {
    match clipboard {
        Some(clipboard) => Ok(clipboard),
        None => Ok(clipboard.insert(Clipboard::new()?)),
    }
}

fn stem(app: &App) -> String {
    let (puzzle, n) = (app.scene().puzzle().name(), app.scene().n());
    format!("{puzzle}-{n}x{n}")
}
