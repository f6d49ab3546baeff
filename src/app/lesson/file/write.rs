//! Writes a lesson as text. A key whose value is the default is left out.

use std::fmt::Display;

use super::words::{HEADER, MAX_SPEED, NAMED_STEPS, Overlay, StopMode, VERSION};
use crate::app::lesson::stop::{Lesson, Stop};
use crate::app::scene::Activity;
use crate::app::watch::{Start, WatchDescription, WatchSettings};
use crate::rules::{Board, Problem, Puzzle};
use crate::search::watch::Until;

impl Lesson {
    pub fn text(&self) -> String {
        let mut writer = LessonWriter { text: format!("{HEADER} {VERSION}\n") };
        for stop in &self.stops {
            writer.text.push('\n');
            writer.write_stop(stop);
        }
        writer.text
    }
}

struct LessonWriter {
    text: String,
}

impl LessonWriter {
    fn write(&mut self, key: &str, value: impl Display) {
        self.text += format!("{key}: {value}").trim_end();
        self.text.push('\n');
    }

    fn write_list(&mut self, key: &str, names: impl Iterator<Item = &'static str>) {
        let names: Vec<&str> = names.collect();
        if !names.is_empty() {
            self.write(key, names.join(", "));
        }
    }

    fn write_stop(&mut self, stop: &Stop) {
        self.write("stop", &stop.caption);
        if !stop.note.is_empty() {
            self.write("note", &stop.note);
        }
        match &stop.scene.activity {
            Activity::Play => self.write_board(stop.scene.problem, &stop.scene.board),
            Activity::Challenge { target } => {
                self.write_board(stop.scene.problem, &stop.scene.board);
                self.write("mode", StopMode::Challenge.name());
                if let Some(target) = target {
                    self.write("target", target);
                }
            }
            Activity::Watch(watch) => {
                self.write_board(watch.problem(), &watch.given());
                self.write("mode", StopMode::Watch.name());
                self.write_settings(watch);
                self.write_start(watch);
            }
        }
        self.write_list("panes", stop.panes.iter().map(|pane| pane.name()));
        self.write_list("show", overlays_of(stop).into_iter().map(Overlay::name));
    }

    fn write_board(&mut self, problem: Problem, board: &Board) {
        self.write("puzzle", problem.puzzle.name());
        let default = Problem::from(problem.puzzle);
        if problem.puzzle.is_cover() && problem.cover != default.cover {
            self.write("cover", problem.cover.name());
        }
        if problem.puzzle.is_cover() && problem.goal != default.goal {
            self.write("goal", problem.goal.name());
        }
        if board.piece_count() == 0 {
            self.write("size", board.n());
            return;
        }
        self.write("board", "");
        for row in board.rows() {
            let symbols: Vec<String> = row.chars().map(String::from).collect();
            self.text += &format!("  {}\n", symbols.join(" "));
        }
    }

    fn write_settings(&mut self, watch: &WatchDescription) {
        let settings = watch.settings;
        let default = WatchSettings::default();
        match watch.problem().puzzle {
            Puzzle::Queens => {
                if settings.method != default.method {
                    self.write("method", settings.method.name());
                }
            }
            Puzzle::Diagonals => {
                if settings.order != default.order {
                    self.write("order", settings.order.name());
                }
                if settings.prunes {
                    self.write("pruning", "yes");
                }
                if let Some(target) = settings.chosen_target_on(watch.given().n()) {
                    self.write("target", target);
                }
            }
            Puzzle::Knights | Puzzle::QueenCover => {
                if settings.seed != default.seed {
                    self.write("seed", settings.seed);
                }
                if settings.stops_after_picks {
                    self.write("picks", settings.picks);
                }
            }
        }
        if settings.speed != default.speed {
            self.write("speed", settings.speed.unwrap_or(MAX_SPEED));
        }
    }

    fn write_start(&mut self, watch: &WatchDescription) {
        let step = match watch.start {
            Start::Games(games) => {
                self.write("games", games);
                return;
            }
            Start::GamesUntil(goal) => {
                self.write("games", format!("until {}", goal.name()));
                return;
            }
            Start::At(until) => step_in_words(until),
            Start::Playing { first, last } => Some(format!("{first} to {last}")),
        };
        if watch.game > 0 {
            self.write("game", watch.game + 1);
        }
        if let Some(step) = step {
            self.write("step", step);
        }
    }
}

/// Returns `None` for step 0, which is the default.
fn step_in_words(until: Until) -> Option<String> {
    if let Some(&(name, _)) = NAMED_STEPS.iter().find(|&&(_, named)| named == until) {
        return Some(name.into());
    }
    match until {
        Until::Step(step) if step > 0 => Some(step.to_string()),
        _ => None,
    }
}

fn overlays_of(stop: &Stop) -> Vec<Overlay> {
    let mut overlays = Vec::new();
    if stop.switches.attacked_squares {
        overlays.push(Overlay::AttackedSquares);
    }
    if stop.switches.solutions_left {
        overlays.push(Overlay::SolutionsLeft);
    }
    if stop.switches.shows_attack_counts {
        overlays.push(Overlay::AttackCounts);
    }
    if let Activity::Watch(watch) = &stop.scene.activity
        && watch.settings.shows_published_row
    {
        overlays.push(Overlay::PublishedRow);
    }
    overlays
}
