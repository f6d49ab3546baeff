//! What the command line and the computer decide.

/// These are given anew at each launch, and are never saved.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Options {
    pub fps: u32,
    pub is_classic: bool,
    /// Whether Watch, Hint and Solve are on offer.
    pub has_solvers: bool,
    /// Whether `--keep-playing` is in force, as it is until the user turns its switch off.
    pub keeps_playing: bool,
    /// A page has links and downloads, and cannot follow a file.
    pub is_in_browser: bool,
    pub is_on_mac: bool,
}
