//! The user's own lesson, which they build in the window a stop at a time.

use std::sync::Arc;

use super::merge::old_indices;
use super::stop::{Lesson, MAX_CAPTION, MAX_STOPS, Stop};
use crate::app::notice::Notices;
use crate::app::play::MAX_COUNTED_N;
use crate::app::position::Setup;
use crate::app::scene::Activity;
use crate::app::switches::Switches;
use crate::app::watch::{PaneKind, Start};
use crate::app::workspace::Workspace;
use crate::search::walk::has_published_row;
use crate::text::{counted, printable};

#[derive(Default)]
pub(crate) struct LessonEditor {
    lesson: Arc<Lesson>,
    /// For each stop, whether it has come from another window that is open at the same time.
    is_from_elsewhere: Vec<bool>,
    /// The stops that this window has removed, each with the index that it had. The latest is last.
    removed: Vec<(usize, Stop)>,
    /// The caption that is being typed for the next stop.
    caption: String,
}

impl LessonEditor {
    pub fn new(lesson: Arc<Lesson>) -> Self {
        Self { is_from_elsewhere: vec![false; lesson.stops.len()], lesson, ..Self::default() }
    }

    pub fn lesson(&self) -> &Arc<Lesson> {
        &self.lesson
    }

    pub fn caption(&self) -> &str {
        &self.caption
    }

    /// The index of the stop that "Remove last stop" removes. It passes over the stops that another
    /// window has added, which the user of this one has never seen.
    pub fn last_own_stop(&self) -> Option<usize> {
        self.is_from_elsewhere.iter().rposition(|&is_from_elsewhere| !is_from_elsewhere)
    }

    pub fn can_restore(&self) -> bool {
        !self.removed.is_empty()
    }

    /// Adds typed or pasted text to the caption, and says so if not all of it fits.
    pub fn extend_caption(&mut self, text: &str, notices: &mut Notices) {
        let room = MAX_CAPTION - self.caption.chars().count();
        self.caption.extend(text.chars().take(room));
        if text.chars().count() > room {
            notices.show_error(format!(
                "A caption has room for {MAX_CAPTION} characters, so the rest was left out."
            ));
        }
    }

    pub fn replace_caption(&mut self, text: &str, notices: &mut Notices) {
        self.caption.clear();
        self.extend_caption(text, notices);
    }

    pub fn shorten_caption(&mut self) {
        self.caption.pop();
    }

    /// Adds what `workspace` shows as a stop, with the caption that has been typed.
    pub fn add_stop(&mut self, workspace: &Workspace, is_challenge: bool, notices: &mut Notices) {
        let caption = printable(self.caption.trim(), MAX_CAPTION);
        let stop = stop_of(workspace, caption, is_challenge);
        // The stop goes through its text, so that the lesson holds only what a file can.
        let text = Lesson::new(vec![stop]).text();
        // The text of one stop gives exactly one result.
        let added = Lesson::read_each_stop(&text).remove(0).map_err(|mistake| mistake.cause);
        match added.and_then(|stop| self.insert(self.lesson.stops.len(), stop)) {
            Ok(()) => {
                self.caption.clear();
                let stops = counted(self.lesson.stops.len(), "stop");
                notices.show_message(format!("Your lesson has {stops} now. It is under Lessons."));
            }
            Err(cause) => notices.show_error(format!("Cannot add this stop: {cause}.")),
        }
    }

    pub fn remove_last_stop(&mut self, notices: &mut Notices) {
        let Some(index) = self.last_own_stop() else { return };
        let stop = Arc::make_mut(&mut self.lesson).stops.remove(index);
        self.is_from_elsewhere.remove(index);
        notices.show_message(format!(
            "Removed {}. “Put it back”, under Lessons, undoes that.",
            name_of(&stop, index)
        ));
        self.removed.push((index, stop));
    }

    /// Puts the stop that was removed last back in its place.
    pub fn restore_stop(&mut self, notices: &mut Notices) {
        let Some((index, stop)) = self.removed.last().cloned() else { return };
        let index = index.min(self.lesson.stops.len());
        let name = name_of(&stop, index);
        match self.insert(index, stop) {
            Ok(()) => {
                self.removed.pop();
                notices.show_message(format!("Put back {name}."));
            }
            Err(cause) => notices.show_error(format!("Cannot put the stop back: {cause}.")),
        }
    }

    /// Takes on the lesson as it has been stored, with another window's changes.
    pub fn adopt(&mut self, stored: Arc<Lesson>) {
        let indices = old_indices(&self.lesson.stops, &stored.stops);
        let is_from_elsewhere =
            |index: Option<usize>| index.is_none_or(|index| self.is_from_elsewhere[index]);
        self.is_from_elsewhere = indices.into_iter().map(is_from_elsewhere).collect();
        self.lesson = stored;
    }

    fn insert(&mut self, index: usize, stop: Stop) -> Result<(), String> {
        if self.lesson.stops.len() >= MAX_STOPS {
            return Err(format!("a lesson may have up to {MAX_STOPS} stops"));
        }
        Arc::make_mut(&mut self.lesson).stops.insert(index, stop);
        self.is_from_elsewhere.insert(index, false);
        Ok(())
    }
}

/// Names a stop in a message, as in "stop 3, “Your turn”".
fn name_of(stop: &Stop, index: usize) -> String {
    if stop.caption.is_empty() {
        format!("stop {}", index + 1)
    } else {
        format!("stop {}, “{}”", index + 1, stop.caption.trim_end_matches('.'))
    }
}

/// Describes what `workspace` shows, leaving out the switches that have no effect on it.
fn stop_of(workspace: &Workspace, caption: String, is_challenge: bool) -> Stop {
    let Setup { problem, n } = workspace.scene().setup();
    let is_assignment = workspace.screen().is_assignment();
    let on = workspace.switches;
    let switches = Switches {
        attacked_squares: on.attacked_squares && is_assignment,
        solutions_left: on.solutions_left && is_assignment && n <= MAX_COUNTED_N,
        shows_attack_counts: on.shows_attack_counts && problem.puzzle.is_cover(),
        ..Switches::default()
    };

    let mut scene = workspace.scene().describe();
    let mut panes = Vec::new();
    if let Activity::Watch(description) = &mut scene.activity {
        let watch = &workspace.scene().watch;
        let pane = watch.chosen_pane(PaneKind::all_for(problem.puzzle));
        panes.push(pane);
        let games = watch.graph().map_or(0, |graph| graph.histogram.games());
        if pane == PaneKind::Graph && games > 0 {
            description.start = Start::Games(games);
        }
        if !has_published_row(problem, n) {
            description.settings.shows_published_row = false;
        }
    } else if is_challenge {
        scene.activity = Activity::Challenge { target: None };
    }
    if on.list_of_lists && is_assignment {
        panes.push(PaneKind::Array);
    }
    Stop { caption, note: String::new(), scene, panes, switches }
}
