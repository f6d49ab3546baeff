//! The bytes of each file that the window saves.

use anyhow::Result;

use super::state::Session;
use crate::app::{FileContents, Gif, ImageFormat};
use crate::view::{self, Picture, figures};
use crate::{notation, render, student};

/// `packaging/build` gathers the notices of everything in an artefact.
#[cfg(packaged)]
const LICENCES: &str = include_str!(env!("CHECKBOARD_NOTICES"));
#[cfg(not(packaged))]
const LICENCES: &str = include_str!("../../assets/fonts/OFL.txt");

/// A file that needs nothing more from the session, so that it can be made away from the frame.
pub(crate) struct PendingFile {
    pub contents: FileContents,
    /// What the frame showed. It is empty unless the file is a screenshot or a figure.
    pub picture: Picture,
}

impl PendingFile {
    pub fn new(contents: FileContents, session: &Session) -> Self {
        let picture = match contents {
            FileContents::Screenshot(_) => view::screenshot(&session.app, session.picture.size),
            FileContents::Figure(figure, _) => figures::shown(&session.app, figure),
            FileContents::Gif(_)
            | FileContents::Text(_)
            | FileContents::Licences
            | FileContents::Lesson(_)
            | FileContents::Code(_)
            | FileContents::Zip(..) => Picture::default(),
        };
        Self { contents, picture }
    }

    pub fn extension(&self) -> &'static str {
        match &self.contents {
            FileContents::Screenshot(_) => "png",
            FileContents::Figure(_, format) => format.extension(),
            FileContents::Gif(_) => "gif",
            FileContents::Text(_) | FileContents::Licences | FileContents::Lesson(_) => "txt",
            FileContents::Code(_) => "py",
            FileContents::Zip(..) => "zip",
        }
    }

    pub fn encode(&self) -> Result<Vec<u8>> {
        match &self.contents {
            FileContents::Screenshot(_) => ImageFormat::Png.encode(&self.picture),
            FileContents::Figure(_, format) => format.encode(&self.picture),
            FileContents::Gif(gif) => encode_gif(gif),
            FileContents::Text(position) => {
                Ok(notation::write_file(position.problem, &position.board).into())
            }
            FileContents::Licences => Ok(LICENCES.into()),
            FileContents::Lesson(text) => Ok(text.clone().into()),
            FileContents::Code(code) => Ok(code.main_source().into()),
            FileContents::Zip(code, screenshots) => student::pack(code.as_deref(), screenshots),
        }
    }
}

pub(crate) fn encode_gif(gif: &Gif) -> Result<Vec<u8>> {
    render::gif(figures::frames(gif), gif.speed)
}
