//! `checkboard watch`, which gives a search's counts, sentences and figures without a window.

mod picture;
mod program;
mod steps;

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::Args;
use serde_json::{Value, json};

use super::args::{ProblemArgs, one_of};
use super::exit::Exit;
use super::output_file::{ensure_not_input, write_file};
use super::terminal::{ResultWriter, print_to_stderr};
use crate::app::{Figure, WatchError, WatchRequest, WatchSettings};
use crate::rules::Puzzle;
use crate::search::walk::MAX_PICKS;
use crate::search::watch::{Counts, Method, Order, Stepper};
use crate::text::{counted, printable};
use crate::view::figures;
use picture::PictureRequest;
use program::ProgramFlags;
use steps::{parse_steps, run_to_end, step_range};

/// Follow a search step by step: count it, tell it, or draw it.
#[derive(Args)]
#[command(after_help = "Examples:
  checkboard watch queens -n 8 --method permutations
  checkboard watch queens -n 4 --steps 0..31
  checkboard watch queens -n 4 --pane tree -o tree.svg
  checkboard watch diagonals -n 3 --steps 0..40 -o search.gif
  checkboard watch diagonals --program mine.py -n 3 --board cells")]
pub(super) struct WatchArgs {
    #[command(flatten)]
    question: ProblemArgs,
    /// How to search for queens [default: backtracking].
    #[arg(long, value_name = "M", value_parser = one_of(Method::ALL, Method::name))]
    method: Option<Method>,
    /// What each cell of diagonals tries first [default: diagonals-first].
    #[arg(long, value_parser = one_of(Order::ALL, Order::name))]
    order: Option<Order>,
    /// The diagonals to look for [default: the most that fit].
    #[arg(long, value_name = "K")]
    target: Option<u64>,
    /// Back up as soon as too few cells are left for the target.
    #[arg(long)]
    pruning: bool,
    /// The random walk's seed [default: 1].
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The walk's game, counted from 1 [default: 1].
    #[arg(long, value_name = "G", value_parser = clap::value_parser!(u64).range(1..))]
    game: Option<u64>,
    /// Stop the game after K picks [default: when no piece can be removed].
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_PICKS)))]
    picks: Option<u32>,
    /// Steps A to B, both included, or one step [default: up to the first solution].
    #[arg(long, value_name = "A..B", value_parser = parse_steps)]
    steps: Option<RangeInclusive<u64>>,
    /// What to draw [default: board].
    #[arg(long, requires = "output", value_parser = one_of([Figure::Board, Figure::Tree, Figure::Costs], Figure::name))]
    pane: Option<Figure>,
    /// A picture of the last step, or a film of them all.
    #[arg(short, long, value_name = "FILE.png|svg|gif")]
    output: Option<PathBuf>,
    /// A film's steps a second.
    #[arg(long, value_name = "F", default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..=50))]
    speed: u32,
    /// Print one JSON object, with the counts of the whole search.
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    own: ProgramFlags,
}

impl WatchArgs {
    pub fn run(self, out: &mut ResultWriter) -> Result<Exit> {
        if let Some(path) = &self.own.program {
            let search = self.own.run(path, self.question.puzzle, self.question.rules.n)?;
            return Ok(program::report(&search, self.json, out));
        }
        if let Some(path) = &self.output {
            ensure_not_input(path, self.question.from.as_deref())?;
        }
        let start = self.first_step()?;
        if let Some(path) = &self.output {
            self.write_picture(out, &start, path)?;
        } else if self.json {
            let end = run_to_end(start.clone())?;
            out.line(to_json(&start, Some(&end)));
        } else if let Some(steps) = &self.steps {
            for stepper in step_range(start, steps)?.steppers() {
                out.line(format_args!("{:>6}  {}", stepper.step(), figures::sentence(&stepper)));
            }
        } else {
            out.line(summary(&run_to_end(start)?));
        }
        Ok(Exit::Done)
    }

    /// Checks the flags, and returns the search or the game before it has taken a step.
    fn first_step(&self) -> Result<Stepper> {
        let puzzle = self.question.puzzle;
        if puzzle.is_cover() {
            ensure!(self.question.from.is_none(), "--from does not apply to {}", puzzle.name());
            let draws_board = self.pane.is_none_or(|pane| pane == Figure::Board);
            ensure!(draws_board, "this --pane does not apply to {}", puzzle.name());
        }
        let (problem, board) = self.question.start()?;
        match self.watch_request().validate(problem, board, WatchSettings::default()) {
            Ok(watch) => Ok(watch.first_step()),
            Err(WatchError::BadBoard(cause)) => bail!(cause),
            // These messages begin with the name of a setting, which is also the name of its flag.
            Err(error @ (WatchError::NotApplicable(..) | WatchError::OutOfRange(..))) => {
                bail!("--{error}")
            }
        }
    }

    fn watch_request(&self) -> WatchRequest {
        // Diagonals have no choice of method, but the one that they use may be named.
        let names_only_method =
            self.question.puzzle == Puzzle::Diagonals && self.method == Some(Method::Backtracking);
        WatchRequest {
            method: if names_only_method { None } else { self.method },
            order: self.order,
            target: self.target,
            prunes: self.pruning.then_some(true),
            seed: self.seed,
            game: self.game.map(|game| game - 1),
            picks: self.picks.map(u64::from),
        }
    }

    fn write_picture(&self, out: &mut ResultWriter, start: &Stepper, path: &Path) -> Result<()> {
        let request = PictureRequest {
            figure: self.pane.unwrap_or(Figure::Board),
            steps: self.steps.clone(),
            speed: self.speed,
        };
        let picture = request.encode(start, path)?;
        write_file(path, &picture.bytes)?;
        if self.json {
            print_json_with_path(out, start, path);
        } else {
            out.line(printable(&format!("Wrote {} to {}", picture.subject, path.display()), 2000));
        }
        Ok(())
    }
}

/// Reports a picture that has been written. A search that is too large to count is then no failure.
fn print_json_with_path(out: &mut ResultWriter, start: &Stepper, path: &Path) {
    let mut report = match run_to_end(start.clone()) {
        Ok(end) => to_json(start, Some(&end)),
        Err(error) => {
            print_to_stderr(&format!("{error:#}"));
            to_json(start, None)
        }
    };
    report["path"] = json!(path.to_string_lossy());
    out.line(report);
}

/// Says what a whole search has tried and found, or how a game has ended.
fn summary(end: &Stepper) -> String {
    let Some(search) = end.as_search() else { return figures::sentence(end) };
    let Counts { steps, tries, tries_to_first, solutions } = search.state.counts;
    let strategy = search.plan.strategy;
    let try_noun = strategy.noun_for_a_try();
    let n = search.plan.n();
    let totals = format!(
        "{} on {n} × {n} tries {} in {}, and finds {}.",
        strategy.method().title(),
        counted(tries, try_noun),
        counted(steps, "step"),
        counted(solutions, "solution"),
    );
    match tries_to_first {
        Some(tries) => format!("{totals} The first came after {}.", counted(tries, try_noun)),
        None => totals,
    }
}

/// Returns the counts of a whole search or game. Without its `end`, they are null.
fn to_json(start: &Stepper, end: Option<&Stepper>) -> Value {
    let n = start.board().n();
    let steps = end.map(Stepper::step);
    let Some(search) = start.as_search() else {
        let pieces = end.map(|end| end.board().piece_count());
        return json!({"n": n, "method": "random-walk", "steps": steps, "pieces": pieces});
    };
    let counts = end.and_then(Stepper::as_search).map(|search| search.state.counts);
    json!({
        "n": n,
        "method": search.plan.strategy.method().name(),
        "steps": steps,
        "tries": counts.map(|counts| counts.tries),
        "tries_to_first": counts.and_then(|counts| counts.tries_to_first),
        "solutions": counts.map(|counts| counts.solutions),
    })
}
