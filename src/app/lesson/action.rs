//! What the user can ask of lessons.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LessonAction {
    Begin(LessonSource),
    Next,
    Previous,
    Leave,
    /// Adds what is on screen to the user's own lesson.
    AddStop,
    /// Adds the board in Play to the user's own lesson, with its pieces locked.
    AddChallenge,
    RemoveStop,
    /// Takes back the latest [`Self::RemoveStop`].
    RestoreStop,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LessonSource {
    /// The lesson with this index among those that come with Checkboard.
    Shipped(usize),
    /// The lesson that the user has built in the window.
    Own,
}
