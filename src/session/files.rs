//! The bytes of each file that the window saves.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;

use super::Session;
use crate::app::{Contents, Position, Proof};
use crate::render::ImageFormat;
use crate::student::Submission;
use crate::view::{self, Picture, figures};
use crate::{notation, student};

const FIGURE_SIDE: u32 = 1600;

/// A file that needs nothing more from the session, so that it can be made away from the frame.
pub(crate) enum Draft {
    Screenshot(Picture, Option<Proof>),
    Figure(Position, ImageFormat),
    Text(Position),
    Zip(Option<Arc<Submission>>, Vec<(PathBuf, Vec<u8>)>),
}

impl Session {
    pub fn draft(&self, contents: Contents) -> Draft {
        match contents {
            Contents::Screenshot(proof) => {
                Draft::Screenshot(view::screenshot(&self.app, self.picture.clone()), proof)
            }
            Contents::Png(position) => Draft::Figure(position, ImageFormat::Png),
            Contents::Svg(position) => Draft::Figure(position, ImageFormat::Svg),
            Contents::Text(position) => Draft::Text(position),
            Contents::Zip(code, pictures) => Draft::Zip(code, pictures),
        }
    }
}

impl Draft {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Screenshot(..) => "screenshot",
            Self::Figure(..) => "picture",
            Self::Text(_) => "board",
            Self::Zip(..) => "zip",
        }
    }

    pub fn extension(&self) -> &'static str {
        match self {
            Self::Screenshot(..) => "png",
            Self::Figure(_, format) => format.extension(),
            Self::Text(_) => "txt",
            Self::Zip(..) => "zip",
        }
    }

    pub fn bytes(&self) -> Result<Vec<u8>> {
        match self {
            Self::Screenshot(picture, _) => ImageFormat::Png.encode(picture),
            Self::Figure(position, format) => {
                format.encode(&figures::board(position, FIGURE_SIDE, None))
            }
            Self::Text(position) => {
                Ok(notation::write_file(position.problem, &position.board).into())
            }
            Self::Zip(code, pictures) => student::pack(code.as_deref(), pictures),
        }
    }

    pub fn into_proof(self) -> Option<Proof> {
        if let Self::Screenshot(_, proof) = self { proof } else { None }
    }
}
