//! "Add as a stop": the lesson that the user builds in the window.

use std::sync::Arc;

use super::{Lesson, MAX_CAPTION, Stop};
use crate::app::scene::Activity;
use crate::app::watch::Start;
use crate::app::{App, MAX_COUNTED_N, PaneKind, Setup, Switches};
use crate::search::walk::has_published_row;
use crate::text::{counted, printable};

impl App {
    pub(in crate::app) fn write_caption(&mut self, character: Option<char>) {
        match character {
            Some(character) if self.caption.chars().count() < MAX_CAPTION => {
                self.caption.push(character)
            }
            Some(_) => {}
            None => _ = self.caption.pop(),
        }
    }

    /// The stop goes through its text, so that the lesson holds only what a file can.
    pub(in crate::app) fn add_stop(&mut self, is_challenge: bool) {
        self.dialog = None;
        let mut lesson = (*self.own_lesson).clone();
        lesson.stops.push(self.stop_on_screen(is_challenge));
        match Lesson::read(lesson.text().as_bytes()) {
            Ok(lesson) => {
                self.notices.show_message(format!(
                    "Your lesson has {} now. It is under Lessons.",
                    counted(lesson.stops.len(), "stop")
                ));
                self.own_lesson = Arc::new(lesson);
                self.caption.clear();
            }
            Err(mistake) => {
                self.notices.show_error(format!("Cannot add this stop: {}.", mistake.cause))
            }
        }
    }

    fn stop_on_screen(&self, is_challenge: bool) -> Stop {
        let (scene, Setup { problem, n }) = (self.scene(), self.scene().setup());
        let is_queens = self.is_assignment();
        let switches = Switches {
            attacked_squares: is_queens && self.switches.attacked_squares,
            solutions_left: is_queens && self.switches.solutions_left && n <= MAX_COUNTED_N,
            shows_attack_counts: problem.puzzle.is_cover() && self.switches.shows_attack_counts,
            ..Switches::default()
        };
        let mut described = scene.describe();
        let mut panes = Vec::new();
        if let Activity::Watch(description) = &mut described.activity {
            let pane = scene.watch.chosen_pane(PaneKind::all_for(problem.puzzle));
            let games = scene.watching().and_then(|watch| watch.graph());
            let played = games.map_or(0, |games| games.tally.games());
            if pane == PaneKind::Graph && played > 0 {
                description.start = Start::Games(played);
            }
            if !has_published_row(problem, n) {
                description.settings.shows_published_row = false;
            }
            panes.push(pane);
        } else {
            if is_challenge {
                described.activity = Activity::Challenge { target: None };
            }
            if is_queens && self.switches.list_of_lists {
                panes.push(PaneKind::Array);
            }
        }
        let caption = printable(self.caption.trim(), MAX_CAPTION);
        Stop { caption, note: String::new(), scene: described, panes, switches }
    }
}
