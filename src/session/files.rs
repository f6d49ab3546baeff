//! The bytes of each file that the window saves.

use std::path::PathBuf;

use anyhow::Result;

use super::state::Session;
use crate::app::{Contents, Film, ImageFormat, SavedFile};
use crate::view::{self, Picture, figures};
use crate::{notation, render, student};

/// `packaging/build` gathers the notices of everything in an artefact.
#[cfg(packaged)]
const LICENCES: &str = include_str!(env!("CHECKBOARD_NOTICES"));
#[cfg(not(packaged))]
const LICENCES: &str = include_str!("../../assets/fonts/OFL.txt");

/// A file that needs nothing more from the session, so that it can be made away from the frame.
pub(crate) struct PendingFile {
    pub contents: Contents,
    /// What the frame showed. It is empty unless the file is a screenshot or a figure.
    pub picture: Picture,
}

impl PendingFile {
    pub fn new(contents: Contents, session: &Session) -> Self {
        let picture = match contents {
            Contents::Screenshot(_) => view::screenshot(&session.app, session.picture.size),
            Contents::Figure(figure, _) => figures::shown(&session.app, figure),
            Contents::Film(_)
            | Contents::Text(_)
            | Contents::Licences
            | Contents::Lesson(_)
            | Contents::Zip(..) => Picture::default(),
        };
        Self { contents, picture }
    }

    pub fn extension(&self) -> &'static str {
        match &self.contents {
            Contents::Screenshot(_) => "png",
            Contents::Figure(_, format) => format.extension(),
            Contents::Film(_) => "gif",
            Contents::Text(_) | Contents::Licences | Contents::Lesson(_) => "txt",
            Contents::Zip(..) => "zip",
        }
    }

    pub fn encode(&self) -> Result<Vec<u8>> {
        match &self.contents {
            Contents::Screenshot(_) => ImageFormat::Png.encode(&self.picture),
            Contents::Figure(_, format) => format.encode(&self.picture),
            Contents::Film(film) => encode_gif(film),
            Contents::Text(position) => {
                Ok(notation::write_file(position.problem, &position.board).into())
            }
            Contents::Licences => Ok(LICENCES.into()),
            Contents::Lesson(text) => Ok(text.clone().into()),
            Contents::Zip(code, screenshots) => student::pack(code.as_deref(), screenshots),
        }
    }

    /// Returns the report that `bytes` have been saved at `path`.
    pub fn into_saved(self, path: PathBuf, bytes: Vec<u8>) -> SavedFile {
        SavedFile { contents: self.contents, path, bytes }
    }
}

pub(crate) fn encode_gif(film: &Film) -> Result<Vec<u8>> {
    render::gif(figures::frames(film), film.speed)
}
