//! What the page asks of a Web Worker. A request is sent as JSON.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::app::Gif;
use crate::render::ImageFormat;
use crate::rules::Board;
use crate::search::{Task, proxy};
use crate::student::Submission;
use crate::student::own_search::SearchRequest;
use crate::view::Shape;

#[derive(Serialize, Deserialize)]
pub(super) enum WorkerRequest {
    Search(Task),
    /// Encodes a picture. The worker posts the file's bytes instead of a response.
    Paint {
        size: [u32; 2],
        scale: f32,
        shapes: Vec<Shape>,
        file_text: Vec<(String, String)>,
        format: ImageFormat,
    },
    /// Encodes a GIF. The worker posts the file's bytes instead of a response.
    Gif(Gif),
    /// Calls the student's function on a board.
    Ask {
        /// The code is sent only when the worker does not have it yet.
        code: Option<Submission>,
        #[serde(with = "proxy")]
        board: Arc<Board>,
    },
    /// Calls the student's function on a board, and records each line that it runs.
    Record {
        code: Submission,
        #[serde(with = "proxy")]
        board: Arc<Board>,
    },
    /// Runs the whole test on the student's code.
    Examine(Submission),
    /// Runs the student's own search.
    Trace(Submission, SearchRequest),
}

/// A group of workers in `page/workers.js`.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum WorkerPool {
    /// As many workers without Python as there are requests.
    Search,
    /// One worker with Python, which keeps the student's file loaded between calls.
    Live,
    /// One worker with Python, which loads the file anew for each test, recording or search.
    OneShot,
}

impl WorkerRequest {
    pub fn pool(&self) -> WorkerPool {
        match self {
            Self::Search(_) | Self::Paint { .. } | Self::Gif(_) => WorkerPool::Search,
            Self::Ask { .. } => WorkerPool::Live,
            Self::Record { .. } | Self::Examine(_) | Self::Trace(..) => WorkerPool::OneShot,
        }
    }
}
