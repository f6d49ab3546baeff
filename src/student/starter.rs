//! The files that a student fills in.

use super::project::STARTER_NAME;
use super::submission::Submission;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Starter {
    /// The assignment, which is to write `check_board`.
    Queens,
    /// The exercise of the lecture on backtracking, which is to write the search.
    Diagonals,
}

impl Starter {
    /// Returns the starter that `code` is, if nothing has been changed in it.
    pub fn of(code: &Submission) -> Option<Self> {
        [Self::Queens, Self::Diagonals]
            .into_iter()
            .find(|it| it.text().as_bytes() == code.main_source())
    }

    pub fn text(self) -> &'static str {
        match self {
            Self::Queens => include_str!("../../assets/starters/n_queens_sa.py"),
            Self::Diagonals => include_str!("../../assets/starters/diagonals.py"),
        }
    }

    pub fn code(self) -> Submission {
        let name = match self {
            Self::Queens => STARTER_NAME,
            Self::Diagonals => "diagonals.py",
        };
        Submission { files: vec![(name.into(), self.text().into())], original: None }
    }

    /// Returns where the line begins and ends that the student is to type over.
    #[cfg(target_family = "wasm")]
    pub fn placeholder(self) -> [usize; 2] {
        let start = self.text().rfind("pass").unwrap_or(0);
        let length = self.text()[start..].find('\n').unwrap_or(0);
        [start, start + length]
    }
}
