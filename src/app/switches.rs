//! The user's on-or-off choices that hold for every scene.

/// What the boards show, and whether "The End" stops the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Switches {
    pub attacked_squares: bool,
    pub list_of_lists: bool,
    pub keep_playing: bool,
    pub solutions_left: bool,
    pub shows_attack_counts: bool,
}

impl Default for Switches {
    fn default() -> Self {
        Self {
            attacked_squares: false,
            list_of_lists: false,
            keep_playing: false,
            solutions_left: false,
            shows_attack_counts: true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Appearance {
    pub is_dark: bool,
    /// Whether pieces grow and shrink as they come and go.
    pub is_animated: bool,
    /// Whether a letter, a digit or a sign does something by itself. Dictation can type them by accident.
    pub has_letter_keys: bool,
}

impl Default for Appearance {
    fn default() -> Self {
        Self { is_dark: false, is_animated: true, has_letter_keys: true }
    }
}

/// One of the [`Switches`], or one part of the [`Appearance`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Switch {
    AttackedSquares,
    ListOfLists,
    KeepPlaying,
    SolutionsLeft,
    AttackCounts,
    DarkTheme,
    Animation,
    LetterKeys,
}
