//! `checkboard count`: how many solutions, or how many best boards.

use anyhow::{Result, bail, ensure};
use clap::Args;
use serde_json::json;

use super::Exit;
use super::args::{Question, Threads, one_of};
use super::terminal::{Meter, Out, catch_interrupts};
use crate::rules::{Goal, Rules};
use crate::search::exact::queens::Kernel;
use crate::search::{SearchError, Solver};
use crate::text::counted;

/// Count the solutions for queens, or the best boards of another puzzle
#[derive(Args)]
#[command(
    after_help = "Examples:\n  checkboard count queens -n 16\n  checkboard count diagonals -n 7"
)]
pub(super) struct CountArgs {
    /// Count rotations and reflections of a queens solution as one
    #[arg(long, conflicts_with = "from")]
    unique: bool,
    #[command(flatten)]
    threads: Threads,
    /// Count queens without vector instructions, as --kernel portable does
    #[arg(long, conflicts_with = "kernel")]
    portable: bool,
    /// The instructions to count queens with [default: the fastest that the processor has]
    #[arg(long, value_parser = one_of(Kernel::ALL, Kernel::name))]
    kernel: Option<Kernel>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    question: Question,
}

impl CountArgs {
    pub fn run(self, out: &mut Out) -> Result<Exit> {
        let (problem, start) = self.question.start()?;
        let n = start.n();
        self.threads.start()?;
        catch_interrupts();
        let kernel =
            self.kernel.unwrap_or(if self.portable { Kernel::Portable } else { Kernel::fastest() });
        ensure!(kernel.is_supported(), "this processor does not have {}", kernel.name());
        let solver = Solver::of(problem).kernel(kernel);
        let meter = Meter::new("Counting");
        let report = |done| meter.report(done);
        let count = match if self.unique {
            solver.count_unique(n, report)
        } else {
            solver.count(&start, report)
        } {
            Err(SearchError::Stopped) => bail!("interrupted before the count was complete"),
            other => other?,
        };
        drop(meter);
        if self.json {
            out.line(json!({"n": n, "count": count.to_string()}));
        } else {
            let noun = problem.puzzle.noun();
            let boards = counted(count, "board");
            let what = match problem.rules() {
                Rules::Queens => counted(count, "solution"),
                Rules::Cover(Goal::Fewest) => format!("{boards} with the fewest {noun}s"),
                Rules::Diagonals | Rules::Cover(Goal::Most) => {
                    format!("{boards} with the most {noun}s")
                }
            };
            let proviso = match start.count() {
                _ if self.unique => ", up to rotation and reflection".into(),
                0 => String::new(),
                given => format!(", keeping the {} given", counted(given, noun)),
            };
            out.line(format_args!("{what} on {n} × {n}{proviso}"));
        }
        Ok(Exit::from_answer(count > 0))
    }
}
