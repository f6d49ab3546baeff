//! Lessons: their files, giving one, and building one's own in the window.

mod action;
mod editor;
mod file;
mod merge;
mod session;
mod shipped;
mod stop;

pub(crate) use action::{LessonAction, LessonSource};
pub(super) use editor::LessonEditor;
pub(super) use merge::merge_stops;
pub(crate) use session::LessonSession;
pub(crate) use shipped::SHIPPED;
pub(crate) use stop::{Lesson, MAX_CAPTION};
