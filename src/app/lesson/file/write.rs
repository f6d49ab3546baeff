//! From a lesson to its text. Whatever a stop would have anyway is left out.

use crate::app::WatchSettings;
use crate::app::lesson::{Activity, LANDMARKS, Lesson, SHOWN, STAMP, Start, Stop, VERSION};
use crate::rules::{Problem, Puzzle};
use crate::search::watch::Until;

#[derive(Default)]
struct Lines(String);

impl Lines {
    fn add(&mut self, key: &str, value: impl ToString) {
        self.0 += format!("{key}: {}", value.to_string()).trim_end();
        self.0.push('\n');
    }

    fn add_if(&mut self, is_needed: bool, key: &str, value: impl ToString) {
        if is_needed {
            self.add(key, value);
        }
    }
}

impl Lesson {
    pub fn text(&self) -> String {
        let stops = self.stops.iter().map(|stop| format!("\n{}", stop.lines().0));
        format!("{STAMP} {VERSION}\n{}", String::from_iter(stops))
    }
}

impl Stop {
    fn lines(&self) -> Lines {
        let (mut lines, Self { problem, board, .. }) = (Lines::default(), self);
        let usual = Problem::from(problem.puzzle);
        lines.add("stop", &self.caption);
        lines.add_if(!self.note.is_empty(), "note", &self.note);
        lines.add("puzzle", problem.puzzle.name());
        lines.add_if(
            problem.puzzle.is_cover() && problem.cover != usual.cover,
            "cover",
            problem.cover.name(),
        );
        lines.add_if(
            problem.puzzle.is_cover() && problem.goal != usual.goal,
            "goal",
            problem.goal.name(),
        );
        let rows = board
            .rows()
            .into_iter()
            .map(|row| row.chars().flat_map(|symbol| [' ', symbol]).collect());
        match board.count() {
            0 => lines.add("size", board.n()),
            _ => lines.0 += &format!("board:\n {}\n", rows.collect::<Vec<String>>().join("\n ")),
        }
        let mut switches = self.switches;
        let mut shown =
            Vec::from_iter(SHOWN.iter().filter(|(_, it)| *it(&mut switches)).map(|it| it.0));
        shown.extend((!switches.hides_attack_counts).then_some("attack counts"));
        match self.activity {
            Activity::Play => {}
            Activity::Challenge { target } => {
                lines.add("mode", "challenge");
                lines.add_if(target.is_some(), "target", target.unwrap_or_default());
            }
            Activity::Watch { settings, start } => {
                lines.add("mode", "watch");
                add_settings(&mut lines, problem.puzzle, settings);
                add_start(&mut lines, start);
                shown.extend(settings.shows_published_row.then_some("published row"));
            }
        }
        let panes = Vec::from_iter(self.exhibits.iter().map(|exhibit| exhibit.name()));
        lines.add_if(!panes.is_empty(), "panes", panes.join(", "));
        lines.add_if(!shown.is_empty(), "show", shown.join(", "));
        lines
    }
}

fn add_settings(lines: &mut Lines, puzzle: Puzzle, settings: WatchSettings) {
    let usual = WatchSettings::default();
    match puzzle {
        Puzzle::Queens => {
            lines.add_if(settings.method != usual.method, "method", settings.method.name())
        }
        Puzzle::Diagonals => {
            lines.add_if(settings.order != usual.order, "order", settings.order.name());
            lines.add_if(settings.prunes, "pruning", "yes");
            lines.add_if(
                settings.target.is_some(),
                "target",
                settings.target.unwrap_or_default().1,
            );
        }
        Puzzle::Knights | Puzzle::QueenCover => {
            lines.add_if(settings.seed != usual.seed, "seed", settings.seed);
            lines.add_if(settings.stops_after_picks, "picks", settings.picks);
        }
    }
    lines.add_if(settings.speed != usual.speed, "speed", settings.speed.unwrap_or(1_000_000));
}

fn add_start(lines: &mut Lines, start: Start) {
    if let Start::At(game, _) | Start::Running { game, .. } = start {
        lines.add_if(game > 0, "game", game + 1);
    }
    match start {
        Start::At(_, until) if let Some((name, _)) = LANDMARKS.iter().find(|it| it.1 == until) => {
            lines.add("step", name)
        }
        Start::At(_, Until::Step(step @ 1..)) => lines.add("step", step),
        Start::At(..) => {}
        Start::Running { first, last, .. } => lines.add("step", format!("{first} to {last}")),
        Start::Games(games) => lines.add("games", games),
        Start::GamesUntil(goal) => lines.add("games", format!("until {}", goal.name())),
    }
}
