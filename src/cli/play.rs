//! `checkboard` with no command: sets the scene, and opens the window.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;

use super::Exit;
use super::args::{Conventions, RuleFlags, puzzle_name, source_name};
use super::terminal::{catch_interrupts, is_interrupted};
use crate::app::{Action, App, Lesson, NumberField, Options, SHIPPED, sizes};
use crate::notation::{self, Reading};
use crate::platform::native::python::Python;
use crate::platform::native::{Platform, files, store};
use crate::rules::Puzzle;
use crate::session::Session;
use crate::window;

#[derive(Args)]
pub(super) struct Play {
    /// A board, a lesson, or a .py, .py.txt, .ipynb or hand-in zip as for --checker; - is standard input
    file: Option<PathBuf>,
    /// The puzzle to open [default: the last one played]
    #[arg(long, value_parser = puzzle_name())]
    puzzle: Option<Puzzle>,
    #[command(flatten)]
    rules: RuleFlags,
    /// Give a lesson: queens, backtracking, walk, or one in a file
    #[arg(long, value_name = "NAME|FILE", conflicts_with_all = ["puzzle", "n", "cover", "goal", "classic"])]
    lesson: Option<PathBuf>,
    /// Hide the controls, and enlarge the rest
    #[arg(long)]
    present: bool,
    /// Frames, and so calls of check_board, a second
    #[arg(long, value_name = "F", default_value_t = 40, value_parser = clap::value_parser!(u32).range(1..=1000))]
    fps: u32,
    /// Look like the course's starter program
    #[arg(long)]
    classic: bool,
    /// Let clicks go on working after The End
    #[arg(long)]
    keep_playing: bool,
    /// Hide Watch, Hint and Solve
    #[arg(long)]
    no_solvers: bool,
    /// Let the check_board in this Python file decide The End
    #[arg(long, value_name = "FILE.py")]
    checker: Option<PathBuf>,
    /// The Python to run it with [default: $CHECKBOARD_PYTHON, python3, python or py]
    #[arg(long, value_name = "PROGRAM")]
    python: Option<PathBuf>,
    /// The folder for screenshots and other files [default: screenshots, or Documents/Checkboard]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Neither read nor write the saved state
    #[arg(long)]
    fresh: bool,
    /// Print a JSON line whenever the picture changes
    #[arg(long)]
    trace: bool,
    #[command(flatten)]
    conventions: Conventions,
}

impl Play {
    pub fn run(mut self) -> Result<Exit> {
        if let Some(code) = self.file.take_if(|path| files::holds_code(path)) {
            ensure!(
                self.checker.is_none(),
                "name one Python file, not both {} and --checker",
                code.display()
            );
            self.checker = Some(code);
        }
        let (reading, lesson) = self.reading_and_lesson()?;
        let puzzle = self.puzzle_for(reading.as_ref())?;
        let options = Options {
            fps: self.fps,
            is_classic: self.classic,
            has_solvers: !self.no_solvers,
            keeps_playing: self.keep_playing,
            is_in_browser: false,
            is_on_mac: cfg!(target_os = "macos"),
        };
        let mut session = Session::new(App::new(options));
        let mut platform = Platform::new(self.out, self.python.clone());
        if let Some(folder) = store::usual_folder().filter(|_| !self.fresh) {
            platform.resume(&folder, &mut session.app);
        }
        if let Some(path) = &self.checker {
            let python = Python::find_for(path, self.python.as_deref())?;
            platform.run_checker(python, path, &mut session.app)?;
        }

        if let Some(puzzle) = puzzle {
            session.act(Action::Scene(puzzle));
        }
        if let Some((reading, path)) = reading.zip(self.file.as_ref()) {
            session
                .app
                .open_board(&reading)
                .map_err(|cause| anyhow!("{}: {cause}", source_name(path)))?;
        } else {
            let RuleFlags { n, cover, goal } = self.rules;
            let size = n.map(|n| Action::Set(NumberField::Size, n as u64));
            for action in
                [cover.map(Action::Cover), goal.map(Action::Goal), size].into_iter().flatten()
            {
                session.act(action);
            }
        }
        if let Some(lesson) = lesson {
            session
                .app
                .begin_lesson(lesson)
                .map_err(|cause| anyhow!("cannot give the lesson: {cause}"))?;
        }
        if self.present {
            session.act(Action::Present);
        }
        leave_a_core_for_the_frame();
        catch_interrupts();
        window::desktop::run(session, platform, self.trace, is_interrupted)?;
        Ok(Exit::Done)
    }

    fn reading_and_lesson(&self) -> Result<(Option<Reading>, Option<Lesson>)> {
        let lesson = self.lesson.as_deref().map(named_lesson).transpose()?;
        let Some(path) = &self.file else { return Ok((None, lesson)) };
        let (bytes, name) = (files::read_boards(path)?, source_name(path));
        if Lesson::is_in(&bytes) {
            ensure!(lesson.is_none(), "name one lesson, not both {name} and --lesson");
            return Ok((None, Some(Lesson::read(&bytes).context(name)?)));
        }
        let hints = self.conventions.hints(self.puzzle, self.rules)?;
        Ok((Some(notation::read_first(&bytes, hints).context(name)?), lesson))
    }

    /// The scene that the arguments ask for, if any. Those of the assignment imply queens.
    fn puzzle_for(&self, reading: Option<&Reading>) -> Result<Option<Puzzle>> {
        let RuleFlags { n, cover, goal } = self.rules;
        let implies_queens = self.classic
            || self.checker.is_some()
            || n.is_some()
            || cover.is_some()
            || goal.is_some();
        let named = reading.map(|reading| reading.problem.puzzle).or(self.puzzle);
        let Some(puzzle) = named.or(implies_queens.then_some(Puzzle::Queens)) else {
            return Ok(None);
        };
        self.rules.apply_to(puzzle)?;
        ensure!(
            !self.classic || puzzle == Puzzle::Queens,
            "--classic shows queens only; leave it out for {}",
            puzzle.name()
        );
        let range = sizes(puzzle);
        ensure!(
            n.is_none_or(|n| range.contains(&n)),
            "the window shows {} with -n from {} to {}",
            puzzle.name(),
            range.start(),
            range.end()
        );
        Ok(Some(puzzle))
    }
}

fn named_lesson(name: &Path) -> Result<Lesson> {
    let bytes = match SHIPPED.iter().find(|shipped| name == shipped.name) {
        Some(shipped) => shipped.text.as_bytes().to_vec(),
        None => files::read_boards(name)
            .context("--lesson takes queens, backtracking, walk or a file")?,
    };
    Lesson::read(&bytes).with_context(|| source_name(name))
}

fn leave_a_core_for_the_frame() {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    _ = rayon::ThreadPoolBuilder::new().num_threads((cores - 1).max(1)).build_global();
}
