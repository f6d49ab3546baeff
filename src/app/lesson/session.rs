//! A lesson under way. It plays on scenes of its own, and the user's wait untouched until it ends.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Lesson, SHIPPED, Stop};
use crate::app::scene::Activity;
use crate::app::{App, Effect, LessonAction, LessonSource, Scene, StudentFile, Switches};
use crate::rules::Puzzle;

pub(crate) struct LessonSession {
    lesson: Arc<Lesson>,
    /// The index of the stop on screen.
    at: usize,
    /// What the class made of each stop, so that a slip of the clicker loses nothing.
    attempts: BTreeMap<usize, Scene>,
    own: Own,
}

struct Own {
    scenes: [Scene; 4],
    current: Puzzle,
    switches: Switches,
    student_file: Option<StudentFile>,
}

impl LessonSession {
    pub fn stop(&self) -> &Stop {
        &self.lesson.stops[self.at]
    }

    /// The stop counted from 1, and the number of stops.
    pub fn place(&self) -> [usize; 2] {
        [self.at + 1, self.lesson.stops.len()]
    }
}

impl App {
    /// The user's own scenes, scene on screen and switches, even while a lesson hides them.
    pub(in crate::app) fn own(&self) -> (&[Scene; 4], Puzzle, Switches) {
        match &self.lesson {
            Some(LessonSession { own, .. }) => (&own.scenes, own.current, own.switches),
            None => (&self.scenes, self.current, self.switches),
        }
    }

    pub(in crate::app) fn own_scenes_mut(&mut self) -> &mut [Scene; 4] {
        self.lesson.as_mut().map_or(&mut self.scenes, |lesson| &mut lesson.own.scenes)
    }

    pub(in crate::app) fn lesson_action(&mut self, action: LessonAction) {
        let at = self.lesson.as_ref().map_or(0, |lesson| lesson.at);
        match action {
            LessonAction::Begin(source) => {
                let lesson = Lesson::read(self.text_of(source).as_bytes());
                if let Err(cause) =
                    lesson.map_err(|it| it.to_string()).and_then(|it| self.begin_lesson(it))
                {
                    self.notices.show_error(format!("Cannot give the lesson: {cause}."));
                }
            }
            LessonAction::Next => self.go_to_stop(at + 1),
            LessonAction::Previous => self.go_to_stop(at.wrapping_sub(1)),
            LessonAction::Leave => self.leave_lesson(),
            LessonAction::Add { is_challenge } => self.add_stop(is_challenge),
            LessonAction::RemoveStop => _ = Arc::make_mut(&mut self.own_lesson).stops.pop(),
        }
    }

    pub(in crate::app) fn text_of(&self, source: LessonSource) -> String {
        match source {
            LessonSource::Shipped(index) => SHIPPED[index].text.into(),
            LessonSource::Own => self.own_lesson.text(),
        }
    }

    pub fn begin_lesson(&mut self, lesson: Lesson) -> Result<(), String> {
        let watches = |stop: &Stop| matches!(stop.scene.activity, Activity::Watch { .. });
        if !self.options.has_solvers && lesson.stops.iter().any(watches) {
            return Err("it uses Watch, which is switched off with the other solvers".into());
        }
        self.leave_lesson();
        self.leave_watch();
        self.effects.extend(self.student_file.is_some().then_some(Effect::StopAsking));
        let scenes = std::mem::replace(&mut self.scenes, Puzzle::ALL.map(Scene::new));
        let own = Own {
            scenes,
            current: self.current,
            switches: self.switches,
            student_file: self.student_file.take(),
        };
        self.lesson =
            Some(LessonSession { lesson: lesson.into(), at: 0, attempts: BTreeMap::new(), own });
        self.dialog = None;
        self.set_up_stop();
        Ok(())
    }

    pub(in crate::app) fn leave_lesson(&mut self) {
        let Some(LessonSession { own, .. }) = self.lesson.take() else { return };
        (self.scenes, self.current, self.switches) = (own.scenes, own.current, own.switches);
        // Its jobs ended when it was put aside.
        self.student_file = own
            .student_file
            .map(|student_file| StudentFile::new(student_file.path, student_file.code));
        (self.is_presenting, self.latest_call) = (false, None);
    }

    fn go_to_stop(&mut self, wanted: usize) {
        let Some(lesson) = self.lesson.as_mut().filter(|lesson| wanted < lesson.lesson.stops.len())
        else {
            return;
        };
        let puzzle = lesson.stop().scene.problem.puzzle;
        let scene = std::mem::replace(&mut self.scenes[puzzle as usize], Scene::new(puzzle));
        lesson.attempts.insert(lesson.at, scene);
        lesson.at = wanted;
        self.notices.clear();
        self.set_up_stop();
    }

    fn set_up_stop(&mut self) {
        let Some(lesson) = &mut self.lesson else { return };
        let (attempt, stop) = (lesson.attempts.remove(&lesson.at), lesson.stop().clone());
        let scene = attempt.unwrap_or_else(|| {
            let mut scene = Scene::for_lesson(&stop.scene, &mut self.notices);
            scene.watch.panes = stop.panes;
            scene
        });
        self.current = stop.scene.problem.puzzle;
        self.switches = stop.switches;
        self.scenes = Puzzle::ALL.map(Scene::new);
        *self.scene_mut() = scene;
    }
}
