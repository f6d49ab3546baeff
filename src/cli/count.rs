//! `checkboard count`, which counts a puzzle's solutions or its best boards.

use anyhow::{Result, bail, ensure};
use clap::Args;
use serde_json::json;

use super::args::{ProblemArgs, ThreadFlags, one_of};
use super::exit::Exit;
use super::terminal::{ResultWriter, TerminalProgress, catch_interrupts};
use crate::rules::{Board, Goal, Problem, Rules};
use crate::search::exact::queens::Kernel;
use crate::search::{SearchError, Solver};
use crate::text::counted;

/// Count the solutions for queens, or the best boards of another puzzle.
#[derive(Args)]
#[command(
    after_help = "Examples:\n  checkboard count queens -n 16\n  checkboard count diagonals -n 7"
)]
pub(super) struct CountArgs {
    /// Count rotations and reflections of a queens solution as one.
    #[arg(long, conflicts_with = "from")]
    unique: bool,
    #[command(flatten)]
    threads: ThreadFlags,
    /// Count queens without vector instructions, as --kernel portable does.
    #[arg(long, conflicts_with = "kernel")]
    portable: bool,
    /// The instructions to count queens with [default: the fastest that the processor has].
    #[arg(long, value_parser = one_of(Kernel::ALL, Kernel::name))]
    kernel: Option<Kernel>,
    /// Print one JSON object.
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    question: ProblemArgs,
}

impl CountArgs {
    pub fn run(self, out: &mut ResultWriter) -> Result<Exit> {
        let (problem, start) = self.question.start()?;
        self.threads.start_pool()?;
        catch_interrupts();
        let count = self.count(problem, &start)?;
        if self.json {
            out.line(json!({"n": start.n(), "count": count.to_string()}));
        } else {
            out.line(self.describe(count, problem, &start));
        }
        Ok(Exit::from_answer(count > 0))
    }

    fn count(&self, problem: Problem, start: &Board) -> Result<u128> {
        let solver = Solver::of(problem).kernel(self.kernel()?);
        let meter = TerminalProgress::new("Counting");
        let report = |fraction_done| meter.report(fraction_done);
        let count = if self.unique {
            solver.count_unique(start.n(), report)
        } else {
            solver.count(start, report)
        };
        if matches!(count, Err(SearchError::Stopped)) {
            bail!("interrupted before the count was complete");
        }
        Ok(count?)
    }

    fn kernel(&self) -> Result<Kernel> {
        let kernel = match self.kernel {
            Some(kernel) => kernel,
            None if self.portable => Kernel::Portable,
            None => Kernel::fastest(),
        };
        ensure!(kernel.is_supported(), "this processor does not have {}", kernel.name());
        Ok(kernel)
    }

    fn describe(&self, count: u128, problem: Problem, start: &Board) -> String {
        let noun = problem.puzzle.noun();
        let boards = counted(count, "board");
        let found = match problem.rules() {
            Rules::Queens => counted(count, "solution"),
            Rules::Cover(Goal::Fewest) => format!("{boards} with the fewest {noun}s"),
            Rules::Diagonals | Rules::Cover(Goal::Most) => {
                format!("{boards} with the most {noun}s")
            }
        };
        let condition = if self.unique {
            ", up to rotation and reflection".into()
        } else if start.piece_count() > 0 {
            format!(", keeping the {} given", counted(start.piece_count(), noun))
        } else {
            String::new()
        };
        let n = start.n();
        format!("{found} on {n} × {n}{condition}")
    }
}
