//! What the reader says in a note or an error.

use super::remedy::Remedy;

/// A guess or a fault, with what the user can do about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Diagnostic {
    /// What was guessed or is wrong. It names no flag, because the window shows it too.
    pub cause: String,
    pub remedy: Option<Remedy>,
}

impl Diagnostic {
    pub fn new(cause: impl Into<String>, remedy: Remedy) -> Self {
        Self { cause: cause.into(), remedy: Some(remedy) }
    }

    pub fn on_command_line(&self) -> String {
        let Some(remedy) = self.remedy else { return self.cause.clone() };
        format!("{}{}{}", self.cause, remedy.separator(), remedy.on_command_line())
    }

    pub fn in_window(&self) -> String {
        if let Some(remedy) = self.remedy
            && let Some(window_remedy) = remedy.in_window()
        {
            format!("{}{}{window_remedy}", self.cause, remedy.separator())
        } else {
            self.cause.clone()
        }
    }

    pub fn window_remedy(&self) -> Option<String> {
        self.remedy?.in_window()
    }
}

impl<T: Into<String>> From<T> for Diagnostic {
    fn from(cause: T) -> Self {
        Self { cause: cause.into(), remedy: None }
    }
}
