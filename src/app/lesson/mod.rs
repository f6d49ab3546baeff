//! Lessons: their files, giving one, and building one's own in the window.

mod editor;
mod file;
mod session;
mod shipped;
mod stop;

pub(crate) use session::LessonSession;
pub(crate) use shipped::SHIPPED;
pub(crate) use stop::{Lesson, MAX_CAPTION, MAX_STOPS, Stop};
