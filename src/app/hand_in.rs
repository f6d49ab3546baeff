//! The two screenshots that the assignment asks for.

use std::path::PathBuf;
use std::sync::Arc;

use super::App;
use crate::student::Submission;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shot {
    FourSafeQueens,
    TheEnd,
}

impl Shot {
    pub const ALL: [Self; 2] = [Self::FourSafeQueens, Self::TheEnd];

    pub fn label(self) -> &'static str {
        match self {
            Self::FourSafeQueens => "4 × 4, four safe queens",
            Self::TheEnd => "4 × 4, an attack and “The End”",
        }
    }

    pub fn file_stem(self) -> &'static str {
        match self {
            Self::FourSafeQueens => "queens-4x4-four-safe-queens",
            Self::TheEnd => "queens-4x4-the-end",
        }
    }
}

/// What a screenshot shows, and the code that judged it.
#[derive(Clone, Debug)]
pub(crate) struct Proof {
    pub shot: Shot,
    code: Option<Arc<Submission>>,
}

#[derive(Default)]
pub(crate) struct HandIn {
    pngs: [Option<Vec<u8>>; 2],
}

impl HandIn {
    pub fn has(&self, shot: Shot) -> bool {
        self.pngs[shot as usize].is_some()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.pngs.iter().all(Option::is_none)
    }
}

impl App {
    pub(super) fn code(&self) -> Option<Arc<Submission>> {
        self.checker.as_ref().map(|checker| checker.code.clone())
    }

    /// What a screenshot taken now would count as. The checker has to agree with the rules.
    pub fn proof(&self) -> Option<Proof> {
        let play = &self.scene().play;
        let shot = match self.reply()?.truth()? {
            true if play.verdict.solved => Shot::FourSafeQueens,
            false if !play.verdict.valid => Shot::TheEnd,
            _ => return None,
        };
        (self.is_assignment() && play.board.n() == 4 && self.dialog.is_none())
            .then(|| Proof { shot, code: self.code() })
    }

    /// Ticks off a screenshot, unless the file has changed while it was being saved.
    pub(super) fn tick_off(&mut self, proof: &Proof, png: Vec<u8>) {
        if proof.code == self.code() {
            self.hand_in.pngs[proof.shot as usize] = Some(png);
        }
    }

    /// The files of the zip, or the first screenshot that is missing.
    pub(super) fn submission(&self) -> Result<Vec<(PathBuf, Vec<u8>)>, Shot> {
        let mut files = Vec::new();
        for shot in Shot::ALL {
            let png = self.hand_in.pngs[shot as usize].clone().ok_or(shot)?;
            files.push((format!("{}.png", shot.file_stem()).into(), png));
        }
        Ok(files)
    }
}
