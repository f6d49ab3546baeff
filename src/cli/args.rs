//! The arguments that several commands share.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::terminal::print_to_stderr;
use crate::notation::{self, ReadOptions, Reading};
use crate::platform::native::files;
use crate::rules::{Board, Cover, Goal, MAX_N, Mark, Problem, Puzzle};

/// Returns a parser that takes the `name` of one of `values`. Deriving `ValueEnum` would put clap's
/// traits on the library's public types.
pub(super) fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    values: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.map(name)).try_map(move |chosen| {
        values.into_iter().find(|&value| name(value) == chosen).ok_or("unknown name")
    })
}

pub(super) fn puzzle_name() -> impl TypedValueParser<Value = Puzzle> {
    one_of(Puzzle::ALL, Puzzle::name)
}

/// Parses a positive number of seconds, which may have a fraction.
pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    if let Ok(seconds) = text.parse()
        && let Ok(duration) = Duration::try_from_secs_f64(seconds)
        && !duration.is_zero()
    {
        Ok(duration)
    } else {
        Err("expected a number of seconds above 0")
    }
}

fn board_size() -> impl TypedValueParser<Value = usize> {
    clap::value_parser!(u16).range(1..=MAX_N as i64).map(usize::from)
}

fn diagonal_name(mark: Mark) -> &'static str {
    if mark == Mark::Rising { "slash" } else { "backslash" }
}

/// The board's size, and the rules of a covering puzzle.
#[derive(Args, Clone, Copy)]
pub(super) struct RuleFlags {
    /// The board's size, up to 1000.
    #[arg(short, value_parser = board_size())]
    pub n: Option<usize>,
    /// Which squares a cover must attack [default: all for knights, empty for queen-cover].
    #[arg(long, value_parser = one_of(Cover::ALL, Cover::name))]
    pub cover: Option<Cover>,
    /// The fewest pieces, or the most with none removable [default: fewest].
    #[arg(long, value_parser = one_of(Goal::ALL, Goal::name))]
    pub goal: Option<Goal>,
}

impl RuleFlags {
    /// Fails if a flag was given that `puzzle` has no use for.
    pub fn ensure_they_apply_to(self, puzzle: Puzzle) -> Result<()> {
        let has_cover_flag = self.cover.is_some() || self.goal.is_some();
        ensure!(
            puzzle.is_cover() || !has_cover_flag,
            "--cover and --goal are for knights and queen-cover, not for {}",
            puzzle.name()
        );
        Ok(())
    }

    pub fn problem(self, puzzle: Puzzle) -> Result<Problem> {
        self.ensure_they_apply_to(puzzle)?;
        Ok(Problem::new(puzzle, self.cover, self.goal))
    }

    /// Returns the size that was given, or else the classic size of `puzzle`.
    pub fn size(self, puzzle: Puzzle) -> usize {
        self.n.unwrap_or(puzzle.classic_n())
    }
}

/// The flags that settle what a file of boards leaves open.
#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Reading a file")]
pub(super) struct ReadingFlags {
    /// The diagonal that the digit 1 stands for [default: backslash].
    #[arg(long, value_parser = one_of(Mark::DIAGONALS, diagonal_name))]
    one: Option<Mark>,
    /// Whether positions count from 0 or from 1.
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(i32).range(0..=1))]
    base: Option<i32>,
    /// Swap rows and columns.
    #[arg(long)]
    transpose: bool,
    /// The symbol for a piece; every other symbol is then an empty square.
    #[arg(long, value_name = "SYMBOL")]
    piece: Option<char>,
}

impl ReadingFlags {
    /// Gathers everything that the flags tell the reader of boards.
    pub fn hints(self, puzzle: Option<Puzzle>, rules: RuleFlags) -> Result<ReadOptions> {
        if let Some(puzzle) = puzzle {
            rules.ensure_they_apply_to(puzzle)?;
        }
        let likely_puzzle = if self.one.is_some() { Some(Puzzle::Diagonals) } else { None };
        Ok(ReadOptions {
            puzzle,
            likely_puzzle,
            cover: rules.cover,
            goal: rules.goal,
            n: rules.n,
            one: self.one,
            base: self.base,
            transpose: self.transpose,
            piece: self.piece,
            ..ReadOptions::default()
        })
    }
}

/// Returns a file's name as messages give it.
pub(super) fn source_name(path: &Path) -> String {
    if files::is_stdin(path) { "standard input".into() } else { path.display().to_string() }
}

/// Reads the first board in a file.
pub(super) fn read_board(path: &Path, hints: ReadOptions) -> Result<Reading> {
    let bytes = files::read_boards(path)?;
    notation::read_first(&bytes, hints).with_context(|| source_name(path))
}

/// The puzzle and the starting board that `solve`, `count` and `watch` are asked about.
#[derive(Args)]
pub(super) struct ProblemArgs {
    #[arg(value_parser = puzzle_name())]
    pub puzzle: Puzzle,
    /// Keep the pieces of the board in this file; - is standard input.
    #[arg(long, value_name = "FILE")]
    pub from: Option<PathBuf>,
    #[command(flatten)]
    pub rules: RuleFlags,
    #[command(flatten)]
    conventions: ReadingFlags,
}

impl ProblemArgs {
    /// Returns the problem and the board to start from. It tells on stderr how a file was read.
    pub fn start(&self) -> Result<(Problem, Board)> {
        let problem = self.rules.problem(self.puzzle)?;
        let Some(path) = &self.from else {
            return Ok((problem, Board::new(self.rules.size(self.puzzle))));
        };
        let hints = self.conventions.hints(Some(self.puzzle), self.rules)?;
        let reading = read_board(path, hints)?;
        print_to_stderr(&format!("{}: {}", source_name(path), reading.command_line_description()));
        Ok((reading.problem, reading.board()))
    }
}

/// The flag that sets the number of threads for a search.
#[derive(Args)]
pub(super) struct ThreadFlags {
    /// How many threads to use [default: all cores].
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl ThreadFlags {
    pub fn start_pool(&self) -> Result<()> {
        // rayon takes 0 to mean one thread for each core.
        let threads = self.threads.unwrap_or(0);
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads.into())
            .build_global()
            .context("cannot start that many threads; ask for fewer with --threads")
    }
}
