//! Beginning and leaving a lesson, and editing the user's own.

use crate::app::{App, Effect, Lesson, LessonAction, LessonSession, LessonSource, SHIPPED};

impl App {
    pub(super) fn route_lesson_action(&mut self, action: LessonAction) {
        match action {
            LessonAction::Begin(source) => {
                if let Err(cause) = self.begin_lesson_from(source) {
                    self.notices.show_error(format!("Cannot give the lesson: {cause}."));
                }
            }
            LessonAction::Next => {
                if let Some(lesson) = &mut self.lesson {
                    lesson.show_next(&mut self.workspace, &mut self.notices);
                }
            }
            LessonAction::Previous => {
                if let Some(lesson) = &mut self.lesson {
                    lesson.show_previous(&mut self.workspace, &mut self.notices);
                }
            }
            LessonAction::Leave => self.leave_lesson(),
            LessonAction::AddStop | LessonAction::AddChallenge => {
                let is_challenge = action == LessonAction::AddChallenge;
                self.dialog = None;
                self.lesson_editor.add_stop(&self.workspace, is_challenge, &mut self.notices);
            }
            LessonAction::RemoveStop => self.lesson_editor.remove_last_stop(&mut self.notices),
            LessonAction::RestoreStop => self.lesson_editor.restore_stop(&mut self.notices),
        }
    }

    fn begin_lesson_from(&mut self, source: LessonSource) -> Result<(), String> {
        let lesson = match source {
            LessonSource::Shipped(index) => Lesson::read(SHIPPED[index].text.as_bytes())
                .map_err(|mistake| mistake.to_string())?,
            LessonSource::Own => Lesson::clone(self.lesson_editor.lesson()),
        };
        self.begin_lesson(lesson)
    }

    /// Goes on with the lesson whose file is `text`, at the stop with this index.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page needs it"))]
    pub fn resume_lesson(&mut self, text: &str, index: usize) {
        let lesson = Lesson::read(text.as_bytes()).map_err(|mistake| mistake.to_string());
        if let Err(cause) = lesson.and_then(|lesson| self.begin_lesson(lesson)) {
            self.notices.show_error(format!("Cannot go on with the lesson: {cause}."));
        } else if let Some(lesson) = &mut self.lesson {
            lesson.show_stop(index, &mut self.workspace, &mut self.notices);
        }
    }

    /// The error says why the lesson cannot be given.
    pub fn begin_lesson(&mut self, lesson: Lesson) -> Result<(), String> {
        if self.options.is_assignment_only {
            return Err("it is a lesson, and only the assignment is shown here".into());
        }
        if lesson.uses_watch() && !self.options.has_solvers {
            return Err("it uses Watch, which is switched off with the other solvers".into());
        }
        self.leave_lesson();
        if self.checker_file().is_some() {
            self.effects.push(Effect::StopAsking);
        }
        self.dialog = None;
        self.lesson = Some(LessonSession::begin(lesson, &mut self.workspace, &mut self.notices));
        Ok(())
    }

    pub(super) fn leave_lesson(&mut self) {
        if let Some(lesson) = self.lesson.take() {
            self.workspace = lesson.end();
            self.is_presenting = false;
        }
    }
}
