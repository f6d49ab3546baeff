//! `checkboard` with no command, which sets the scene and opens the window.

use std::path::{Path, PathBuf};
use std::thread;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;

use super::args::{ReadingFlags, RuleFlags, puzzle_name, source_name};
use super::exit::Exit;
use super::terminal::{catch_interrupts, is_interrupted};
use crate::app::{Action, App, Lesson, NumberField, Options, OwnSearchAction, SHIPPED, sizes};
use crate::notation::{self, Reading};
use crate::platform::native::python::Python;
use crate::platform::native::{Platform, files, storage};
use crate::rules::Puzzle;
use crate::session::Session;
use crate::window;

#[derive(Args)]
pub(super) struct PlayArgs {
    /// A board, a lesson, or a .py, .py.txt, .ipynb or hand-in zip as for --checker; - is standard input.
    file: Option<PathBuf>,
    /// The puzzle to open [default: the last one played].
    #[arg(long, value_parser = puzzle_name())]
    puzzle: Option<Puzzle>,
    #[command(flatten)]
    rules: RuleFlags,
    /// Give a lesson: queens, backtracking, walk, or one in a file.
    #[arg(long, value_name = "NAME|FILE", conflicts_with_all = ["puzzle", "n", "cover", "goal", "classic"])]
    lesson: Option<PathBuf>,
    /// Hide the controls, and enlarge the rest.
    #[arg(long)]
    present: bool,
    /// Frames, and so calls of check_board, a second.
    #[arg(long, value_name = "F", default_value_t = 40, value_parser = clap::value_parser!(u32).range(1..=1000))]
    fps: u32,
    /// Look like the course's starter program.
    #[arg(long)]
    classic: bool,
    /// Show only the assignment: the board, your code and the hand-in.
    #[arg(long, conflicts_with_all = ["lesson", "present", "classic"])]
    assignment: bool,
    /// Let clicks go on working after The End.
    #[arg(long)]
    keep_playing: bool,
    /// Hide Watch, Hint and Solve.
    #[arg(long)]
    no_solvers: bool,
    /// Let the check_board in this Python file decide The End, or watch the search in it.
    #[arg(long, value_name = "FILE.py")]
    checker: Option<PathBuf>,
    /// The Python to run it with [default: $CHECKBOARD_PYTHON, python3, python or py].
    #[arg(long, value_name = "PROGRAM")]
    python: Option<PathBuf>,
    /// The folder for screenshots and other files [default: screenshots, or Documents/Checkboard].
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Neither read nor write the saved state.
    #[arg(long)]
    fresh: bool,
    /// Print a JSON line whenever the picture changes.
    #[arg(long)]
    trace: bool,
    #[command(flatten)]
    conventions: ReadingFlags,
}

/// The board and the lesson that the arguments name.
struct StartingContent {
    board: Option<BoardFile>,
    lesson: Option<Lesson>,
}

/// A board, with the name that messages give to its file.
struct BoardFile {
    name: String,
    reading: Reading,
}

impl PlayArgs {
    pub fn run(mut self) -> Result<Exit> {
        self.take_code_file_as_checker()?;
        let content = self.read_content()?;
        let puzzle = self.requested_puzzle(content.board.as_ref());
        if let Some(puzzle) = puzzle {
            self.check_flags_suit(puzzle)?;
        }

        let mut session = Session::new(App::new(self.options()));
        let platform = self.start_platform(&mut session.app)?;
        if let Some(puzzle) = puzzle {
            session.act(Action::Scene(puzzle));
        }
        let shows_only_code = content.board.is_none() && content.lesson.is_none();
        self.show_content(content, &mut session)?;
        if shows_only_code {
            session.act(Action::OwnSearch(OwnSearchAction::Show));
        }
        if self.present {
            session.act(Action::Present);
        }

        leave_a_core_for_the_frame();
        catch_interrupts();
        window::desktop::run(session, platform, self.trace, is_interrupted)?;
        Ok(Exit::Done)
    }

    /// Treats a file that holds code as if `--checker` had named it.
    fn take_code_file_as_checker(&mut self) -> Result<()> {
        if let Some(path) = &self.file
            && files::holds_code(path)
        {
            ensure!(
                self.checker.is_none(),
                "name one Python file, not both {} and --checker",
                path.display()
            );
            self.checker = self.file.take();
        }
        Ok(())
    }

    fn read_content(&self) -> Result<StartingContent> {
        let lesson = self.lesson.as_deref().map(read_lesson).transpose()?;
        let Some(path) = &self.file else {
            return Ok(StartingContent { board: None, lesson });
        };
        let bytes = files::read_boards(path)?;
        let name = source_name(path);
        if Lesson::is_in(&bytes) {
            ensure!(lesson.is_none(), "name one lesson, not both {name} and --lesson");
            let lesson = Lesson::read(&bytes).context(name)?;
            return Ok(StartingContent { board: None, lesson: Some(lesson) });
        }
        let hints = self.conventions.hints(self.puzzle, self.rules)?;
        let reading = notation::read_first(&bytes, hints).with_context(|| name.clone())?;
        Ok(StartingContent { board: Some(BoardFile { name, reading }), lesson })
    }

    /// Returns the puzzle that the arguments ask for. Without one, the last one played is opened.
    fn requested_puzzle(&self, board: Option<&BoardFile>) -> Option<Puzzle> {
        if let Some(board) = board {
            return Some(board.reading.problem.puzzle);
        }
        if self.puzzle.is_some() {
            return self.puzzle;
        }
        let RuleFlags { n, cover, goal } = self.rules;
        let has_rule_flag = n.is_some() || cover.is_some() || goal.is_some();
        let has_assignment_flag = self.classic || self.assignment || self.checker.is_some();
        if has_rule_flag || has_assignment_flag { Some(Puzzle::Queens) } else { None }
    }

    fn check_flags_suit(&self, puzzle: Puzzle) -> Result<()> {
        self.rules.ensure_they_apply_to(puzzle)?;
        for (flag, is_given) in [("--classic", self.classic), ("--assignment", self.assignment)] {
            ensure!(
                !is_given || puzzle == Puzzle::Queens,
                "{flag} shows queens only; leave it out for {}",
                puzzle.name()
            );
        }
        if let Some(n) = self.rules.n {
            let range = sizes(puzzle);
            ensure!(
                range.contains(&n),
                "the window shows {} with -n from {} to {}",
                puzzle.name(),
                range.start(),
                range.end()
            );
        }
        Ok(())
    }

    fn options(&self) -> Options {
        Options {
            fps: self.fps,
            is_classic: self.classic,
            is_assignment_only: self.assignment,
            has_solvers: !self.no_solvers && !self.assignment,
            keeps_playing: self.keep_playing,
            is_in_browser: false,
            has_editor: false,
            is_on_mac: cfg!(target_os = "macos"),
        }
    }

    /// Makes the platform, restores the saved state into `app`, and starts the user's checker.
    fn start_platform(&self, app: &mut App) -> Result<Platform> {
        let mut platform = Platform::new(self.out.clone(), self.python.clone());
        if !self.fresh
            && let Some(folder) = storage::default_folder()
        {
            platform.resume(&folder, app);
        }
        if let Some(path) = &self.checker {
            let python = Python::find_for(path, self.python.as_deref())?;
            platform.run_checker(python, path, app)?;
        }
        Ok(platform)
    }

    fn show_content(&self, content: StartingContent, session: &mut Session) -> Result<()> {
        match content.board {
            // The reader has already applied the rule flags to the board.
            Some(BoardFile { name, reading }) => {
                session.app.open_board(&reading).map_err(|cause| anyhow!("{name}: {cause}"))?;
            }
            None => apply_rule_flags(self.rules, session),
        }
        if let Some(lesson) = content.lesson {
            let begun = session.app.begin_lesson(lesson);
            begun.map_err(|cause| anyhow!("cannot give the lesson: {cause}"))?;
        }
        Ok(())
    }
}

fn apply_rule_flags(rules: RuleFlags, session: &mut Session) {
    if let Some(cover) = rules.cover {
        session.act(Action::Cover(cover));
    }
    if let Some(goal) = rules.goal {
        session.act(Action::Goal(goal));
    }
    if let Some(n) = rules.n {
        session.act(Action::Set(NumberField::Size, n as u64));
    }
}

/// Reads the shipped lesson that has this name, or else the file that has it.
fn read_lesson(name: &Path) -> Result<Lesson> {
    let bytes = match SHIPPED.iter().find(|shipped| name == shipped.name) {
        Some(shipped) => shipped.text.as_bytes().to_vec(),
        None => files::read_boards(name)
            .context("--lesson takes queens, backtracking, walk or a file")?,
    };
    Lesson::read(&bytes).with_context(|| source_name(name))
}

/// Gives searches one thread fewer than there are cores, so that the window stays smooth.
fn leave_a_core_for_the_frame() {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let search_threads = (cores - 1).max(1);
    _ = rayon::ThreadPoolBuilder::new().num_threads(search_threads).build_global();
}
