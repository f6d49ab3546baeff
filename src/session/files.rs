//! The bytes of each file that the window saves.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;

use super::Session;
use crate::app::{Contents, Film, Position, ScreenshotInfo};
use crate::render::{self, ImageFormat};
use crate::student::Submission;
use crate::view::{self, Picture, figures};
use crate::{notation, student};

/// `packaging/build` gathers the notices of everything in an artefact.
#[cfg(packaged)]
const LICENCES: &str = include_str!(env!("CHECKBOARD_NOTICES"));
#[cfg(not(packaged))]
const LICENCES: &str = include_str!("../../assets/fonts/OFL.txt");

/// A file that needs nothing more from the session, so that it can be made away from the frame.
pub(crate) enum Draft {
    Screenshot(Picture, Option<ScreenshotInfo>),
    Figure(Picture, ImageFormat),
    Film(Film),
    Text(Position),
    Licences,
    Lesson(String),
    Zip(Option<Arc<Submission>>, Vec<(PathBuf, Vec<u8>)>),
}

impl Session {
    pub fn draft(&self, contents: Contents) -> Draft {
        match contents {
            Contents::Screenshot(proof) => {
                Draft::Screenshot(view::screenshot(&self.app, self.picture.size), proof)
            }
            Contents::Figure(figure, format) => {
                Draft::Figure(figures::shown(&self.app, figure), format)
            }
            Contents::Film(film) => Draft::Film(film),
            Contents::Text(position) => Draft::Text(position),
            Contents::Licences => Draft::Licences,
            Contents::Lesson(text) => Draft::Lesson(text),
            Contents::Zip(code, pictures) => Draft::Zip(code, pictures),
        }
    }
}

impl Draft {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Screenshot(..) => "screenshot",
            Self::Figure(..) => "picture",
            Self::Film(_) => "GIF",
            Self::Text(_) => "board",
            Self::Licences => "licences",
            Self::Lesson(_) => "lesson",
            Self::Zip(..) => "zip",
        }
    }

    pub fn extension(&self) -> &'static str {
        match self {
            Self::Screenshot(..) => "png",
            Self::Figure(_, format) => format.extension(),
            Self::Film(_) => "gif",
            Self::Text(_) | Self::Licences | Self::Lesson(_) => "txt",
            Self::Zip(..) => "zip",
        }
    }

    pub fn bytes(&self) -> Result<Vec<u8>> {
        match self {
            Self::Screenshot(picture, _) => ImageFormat::Png.encode(picture),
            Self::Figure(picture, format) => format.encode(picture),
            Self::Film(film) => render::gif(figures::frames(film), film.speed),
            Self::Text(position) => {
                Ok(notation::write_file(position.problem, &position.board).into())
            }
            Self::Lesson(text) => Ok(text.clone().into()),
            Self::Licences => Ok(LICENCES.into()),
            Self::Zip(code, pictures) => student::pack(code.as_deref(), pictures),
        }
    }

    pub fn into_proof(self) -> Option<ScreenshotInfo> {
        if let Self::Screenshot(_, proof) = self { proof } else { None }
    }
}
