//! A lesson that is being given. Each stop has a workspace of its own, and the user's waits
//! untouched until the lesson ends.

use std::collections::BTreeMap;
use std::mem;
use std::sync::Arc;

use super::stop::{Lesson, Stop};
use crate::app::notice::Notices;
use crate::app::scene::Scene;
use crate::app::workspace::Workspace;

pub(crate) struct LessonSession {
    lesson: Arc<Lesson>,
    /// The index of the stop on screen.
    index: usize,
    /// What the class made of the other stops, by index, so that a slip of the clicker loses nothing.
    visited: BTreeMap<usize, Workspace>,
    pub own_workspace: Workspace,
}

impl LessonSession {
    /// Puts the user's workspace aside, and shows the first stop in its place. A lesson that has
    /// been read has at least one stop.
    pub fn begin(lesson: Lesson, workspace: &mut Workspace, notices: &mut Notices) -> Self {
        workspace.leave_screen();
        notices.clear();
        let first = workspace_for(&lesson.stops[0], notices);
        let own_workspace = mem::replace(workspace, first);
        if let Some(warning) = lesson.warnings_in_words() {
            notices.show_error(warning);
        }
        Self { lesson: Arc::new(lesson), index: 0, visited: BTreeMap::new(), own_workspace }
    }

    /// Gives the user's workspace back.
    pub fn end(self) -> Workspace {
        let mut workspace = self.own_workspace;
        if let Some(file) = &mut workspace.student_file {
            file.follow_afresh();
        }
        workspace
    }

    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page needs it"))]
    pub fn lesson(&self) -> &Arc<Lesson> {
        &self.lesson
    }

    /// The stop on screen.
    pub fn stop(&self) -> &Stop {
        &self.lesson.stops[self.index]
    }

    /// The number of the stop on screen, counted from 1.
    pub fn stop_number(&self) -> usize {
        self.index + 1
    }

    pub fn stop_count(&self) -> usize {
        self.lesson.stops.len()
    }

    /// Returns words such as "Stop 3 of 12".
    pub fn place_in_words(&self) -> String {
        format!("Stop {} of {}", self.stop_number(), self.stop_count())
    }

    pub fn show_next(&mut self, workspace: &mut Workspace, notices: &mut Notices) {
        self.show_stop(self.index + 1, workspace, notices);
    }

    pub fn show_previous(&mut self, workspace: &mut Workspace, notices: &mut Notices) {
        self.show_stop(self.index.saturating_sub(1), workspace, notices);
    }

    /// Shows the stop with this index, if the lesson has it.
    pub fn show_stop(&mut self, index: usize, workspace: &mut Workspace, notices: &mut Notices) {
        if index == self.index || index >= self.stop_count() {
            return;
        }
        notices.clear();
        let entered = match self.visited.remove(&index) {
            Some(visited) => visited,
            None => workspace_for(&self.lesson.stops[index], notices),
        };
        let left = mem::replace(workspace, entered);
        self.visited.insert(self.index, left);
        self.index = index;
    }
}

fn workspace_for(stop: &Stop, notices: &mut Notices) -> Workspace {
    let mut workspace = Workspace::new();
    workspace.puzzle = stop.scene.problem.puzzle;
    workspace.switches = stop.switches;
    let scene = workspace.scene_mut();
    *scene = Scene::for_lesson(&stop.scene, notices);
    scene.watch.panes.clone_from(&stop.panes);
    workspace
}
