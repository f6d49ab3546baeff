//! The arguments that several commands share.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::terminal::complain;
use crate::notation::{self, Hints, Reading};
use crate::platform::native::files;
use crate::rules::{Board, Cover, Goal, MAX_N, Mark, Problem, Puzzle};

/// Keeps clap's traits off the library's public types.
pub(super) fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    values: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let named = move |chosen: String| {
        values.into_iter().find(|&value| name(value) == chosen).unwrap_or(values[0])
    };
    PossibleValuesParser::new(values.map(name)).map(named)
}

pub(super) fn puzzle_name() -> impl TypedValueParser<Value = Puzzle> {
    one_of(Puzzle::ALL, Puzzle::name)
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a number of seconds above 0")
}

/// The board's size, and the rules of a covering puzzle.
#[derive(Args, Clone, Copy)]
pub(super) struct RuleFlags {
    /// The board's size, up to 1000
    #[arg(short, value_parser = clap::value_parser!(u16).range(1..=MAX_N as i64).map(usize::from))]
    pub n: Option<usize>,
    /// Which squares a cover must attack [default: all for knights, empty for queen-cover]
    #[arg(long, value_parser = one_of(Cover::ALL, Cover::name))]
    pub cover: Option<Cover>,
    /// The fewest pieces, or the most with none removable [default: fewest]
    #[arg(long, value_parser = one_of(Goal::ALL, Goal::name))]
    pub goal: Option<Goal>,
}

impl RuleFlags {
    pub fn apply_to(self, puzzle: Puzzle) -> Result<()> {
        ensure!(
            puzzle.is_cover() || (self.cover.is_none() && self.goal.is_none()),
            "--cover and --goal are for knights and queen-cover, not for {}",
            puzzle.name()
        );
        Ok(())
    }

    pub fn problem(self, puzzle: Puzzle) -> Result<(Problem, usize)> {
        self.apply_to(puzzle)?;
        Ok((Problem::new(puzzle, self.cover, self.goal), self.n.unwrap_or(puzzle.classic_n())))
    }
}

/// What a file of boards may leave open.
#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Reading a file")]
pub(super) struct Conventions {
    /// The diagonal that the digit 1 stands for [default: backslash]
    #[arg(long, value_parser = one_of(Mark::DIAGONALS, |mark| if mark == Mark::Rising { "slash" } else { "backslash" }))]
    one: Option<Mark>,
    /// Whether positions count from 0 or from 1
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(i32).range(0..=1))]
    base: Option<i32>,
    /// Swap rows and columns
    #[arg(long)]
    transpose: bool,
    /// The symbol for a piece; every other symbol is then an empty square
    #[arg(long, value_name = "SYMBOL")]
    piece: Option<char>,
}

impl Conventions {
    pub fn hints(self, puzzle: Option<Puzzle>, rules: RuleFlags) -> Result<Hints> {
        puzzle.map(|puzzle| rules.apply_to(puzzle)).transpose()?;
        let (Self { one, base, transpose, piece }, RuleFlags { n, cover, goal }) = (self, rules);
        let likely_puzzle = one.map(|_| Puzzle::Diagonals);
        Ok(Hints {
            puzzle,
            likely_puzzle,
            cover,
            goal,
            n,
            stated_n: None,
            one,
            base,
            transpose,
            piece,
        })
    }
}

/// A file's name as messages give it.
pub(super) fn source_name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

pub(super) fn read_board(path: &Path, hints: Hints) -> Result<Reading> {
    notation::read_first(&files::read_boards(path)?, hints).with_context(|| source_name(path))
}

/// What `solve` and `count` are asked about.
#[derive(Args)]
pub(super) struct Question {
    #[arg(value_parser = puzzle_name())]
    pub puzzle: Puzzle,
    /// Keep the pieces of the board in this file; - is standard input
    #[arg(long, value_name = "FILE")]
    pub from: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    conventions: Conventions,
}

impl Question {
    /// The problem, and the board to start from. How a file was read is told on stderr.
    pub fn start(&self) -> Result<(Problem, Board)> {
        let (problem, n) = self.rules.problem(self.puzzle)?;
        let Some(path) = &self.from else { return Ok((problem, Board::new(n))) };
        let reading = read_board(path, self.conventions.hints(Some(self.puzzle), self.rules)?)?;
        complain(&format!("{}: {}", source_name(path), reading.account()));
        Ok((reading.problem, reading.board()))
    }
}

/// A pool of as many threads as were asked for, or as there are cores.
#[derive(Args)]
pub(super) struct Threads {
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub fn start(&self) -> Result<()> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0).into());
        pool.build_global().context("cannot start that many threads; ask for fewer with --threads")
    }
}
