//! The files that had no part in any mark. Each is listed with a reason, so that none is lost.

use std::fmt::{self, Display};
use std::path::PathBuf;

use crate::grade::tree::TreeEntry;

#[derive(Clone, Debug)]
pub(crate) struct IgnoredFile {
    pub path: PathBuf,
    pub name: String,
    pub reason: IgnoreReason,
}

impl IgnoredFile {
    pub fn new(entry: &TreeEntry, reason: IgnoreReason) -> Self {
        Self { path: entry.path.clone(), name: entry.name.clone(), reason }
    }

    pub fn is_clutter(&self) -> bool {
        matches!(self.reason, IgnoreReason::Clutter)
    }
}

#[derive(Clone, Debug)]
pub(crate) enum IgnoreReason {
    Clutter,
    EarlierReport,
    NotASubmission,
    PictureWithoutOwner,
    HelperModule,
    Replaced,
    EarlierAttempt,
    NeitherCodeNorPicture,
    TooManyPictures { limit: usize },
    DuplicatePicture,
    UnreadablePicture(String),
}

impl Display for IgnoreReason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Clutter => f.write_str("left by an editor or a system, or a library"),
            Self::EarlierReport => f.write_str("a report of Checkboard’s"),
            Self::NotASubmission => f.write_str("not a submission"),
            Self::PictureWithoutOwner => f.write_str("not a submission, and not named after one"),
            Self::HelperModule => f.write_str("imported by a file beside it, so it has no row"),
            Self::Replaced => f.write_str("replaced by a later file of that name"),
            Self::EarlierAttempt => f.write_str("part of an earlier attempt"),
            Self::NeitherCodeNorPicture => f.write_str("neither code nor a picture"),
            Self::TooManyPictures { limit } => write!(f, "past the first {limit} pictures"),
            Self::DuplicatePicture => f.write_str("the same as another picture"),
            Self::UnreadablePicture(cause) => f.write_str(cause),
        }
    }
}
