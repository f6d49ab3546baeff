//! "Add as a stop": the lesson that the user builds in the window.

use std::sync::Arc;

use super::{Activity, Lesson, MAX_CAPTION, Start, Stop};
use crate::app::{App, MAX_COUNTED_N, PaneKind, Switches, Watch, WatchSettings};
use crate::rules::{Board, Puzzle};
use crate::search::walk::has_published_row;
use crate::search::watch::{Stepper, Until};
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
                self.show_message(format!(
                    "Your lesson has {} now. It is under Lessons.",
                    counted(lesson.stops.len(), "stop")
                ));
                self.own_lesson = Arc::new(lesson);
                self.caption.clear();
            }
            Err(mistake) => self.show_error(format!("Cannot add this stop: {}.", mistake.cause)),
        }
    }

    fn stop_on_screen(&self, is_challenge: bool) -> Stop {
        let (scene, (problem, n)) = (self.scene(), self.scene().setup());
        let is_queens = self.is_assignment();
        let switches = Switches {
            attacked_squares: is_queens && self.switches.attacked_squares,
            solutions_left: is_queens && self.switches.solutions_left && n <= MAX_COUNTED_N,
            hides_attack_counts: !problem.puzzle.is_cover() || self.switches.hides_attack_counts,
            ..Switches::default()
        };
        let (board, activity, exhibits) = match scene.watching() {
            Some(watch) => {
                let given =
                    watch.timeline.now().as_search().map(|search| search.plan.given.clone());
                let exhibit = scene.exhibit_among(scene.possible_exhibits());
                (
                    given.unwrap_or(Board::new(n)),
                    self.watching_as_activity(watch, exhibit),
                    vec![exhibit],
                )
            }
            None => {
                let activity = if is_challenge {
                    Activity::Challenge { target: None }
                } else {
                    Activity::Play
                };
                let list = (is_queens && self.switches.list_of_lists).then_some(PaneKind::Array);
                ((*scene.play.board).clone(), activity, Vec::from_iter(list))
            }
        };
        let caption = printable(self.caption.trim(), MAX_CAPTION);
        Stop { caption, note: String::new(), problem, board, activity, exhibits, switches }
    }

    fn watching_as_activity(&self, watch: &Watch, exhibit: PaneKind) -> Activity {
        let (chosen, (problem, n)) = (self.scene().settings, self.scene().setup());
        let settings = WatchSettings {
            target: chosen
                .target
                .filter(|&(size, _)| size == n && problem.puzzle == Puzzle::Diagonals),
            shows_published_row: chosen.shows_published_row && has_published_row(problem, n),
            ..chosen
        };
        let (played, step) =
            (watch.games.as_ref().map_or(0, |games| games.tally.games()), watch.timeline.step());
        let start = match watch.timeline.now() {
            Stepper::Removal(_) if exhibit == PaneKind::Graph && played > 0 => Start::Games(played),
            Stepper::Removal(game) => Start::At(game.number, Until::Step(step)),
            Stepper::Search(_) => Start::At(0, Until::Step(step)),
        };
        Activity::Watch { settings, start }
    }
}
