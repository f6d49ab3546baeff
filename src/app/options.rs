//! What the command line and the computer decide.

/// These are given anew at each launch, and are never saved.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Options {
    pub fps: u32,
    pub is_classic: bool,
    /// Whether the window shows the assignment and nothing else.
    pub is_assignment_only: bool,
    /// Whether Watch, Hint and Solve are on offer.
    pub has_solvers: bool,
    /// Whether `--keep-playing` is in force, as it is until the user turns its switch off.
    pub keeps_playing: bool,
    /// A page has links and downloads, and cannot follow a file.
    pub is_in_browser: bool,
    /// Only a page that has Python has an editor.
    pub has_editor: bool,
    pub is_on_mac: bool,
}

impl Options {
    pub fn can_run_python(self) -> bool {
        self.has_editor || !self.is_in_browser
    }
}
