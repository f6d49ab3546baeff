//! The file that a student fills in.

use super::project::STARTER_NAME;
use super::submission::Submission;

pub(crate) const STARTER: &str = include_str!("../../assets/starters/n_queens_sa.py");

impl Submission {
    pub fn starter() -> Self {
        Self { files: vec![(STARTER_NAME.into(), STARTER.into())], original: None }
    }

    pub fn is_starter(&self) -> bool {
        self.main_source() == STARTER.as_bytes()
    }
}

/// Returns where the part of the starter begins and ends that the student is to type over.
#[cfg(target_family = "wasm")]
pub(crate) fn starter_placeholder() -> [usize; 2] {
    [STARTER.rfind("pass").unwrap_or(0), STARTER.trim_end().len()]
}
