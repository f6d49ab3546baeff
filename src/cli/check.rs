//! `checkboard check`: judges each board as it is read, so that memory does not grow with the file.

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;
use serde_json::json;

use super::Exit;
use super::args::{Conventions, RuleFlags, puzzle_name, source_name};
use super::terminal::Out;
use super::variety::Variety;
use crate::notation::{self, ReadError, Reading};
use crate::platform::native::files;
use crate::rules::words;
use crate::rules::{Board, Puzzle, Verdict};
use crate::text::{counted, grouped, printable};

/// Further conflicts of one board are only counted.
const MAX_CONFLICTS: usize = 20;
const MAX_PRINTED_N: usize = 100;
const MAX_LISTED_ERRORS: usize = 1000;

/// Judge every board in a file
#[derive(Args)]
#[command(
    after_help = "Examples:\n  checkboard check board.txt\n  python3 my_solver.py | checkboard check -"
)]
pub(super) struct CheckArgs {
    /// A text with one or more boards; - is standard input
    file: PathBuf,
    /// The puzzle, where the text does not show it
    #[arg(long, value_parser = puzzle_name())]
    puzzle: Option<Puzzle>,
    #[command(flatten)]
    rules: RuleFlags,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    conventions: Conventions,
}

#[derive(Default)]
struct Totals {
    boards: usize,
    valid: usize,
    solved: usize,
    damaged: usize,
    errors: Vec<ReadError>,
    variety: Variety,
}

impl CheckArgs {
    pub fn run(self, out: &mut Out) -> Result<Exit> {
        let hints = self.conventions.hints(self.puzzle, self.rules)?;
        let mut totals = Totals::default();
        notation::read_each(&files::read_boards(&self.file)?, hints, &mut |outcome| {
            match outcome {
                Ok(reading) => self.judge(out, &reading, &mut totals),
                Err(error) => {
                    totals.damaged += 1;
                    totals.errors.extend((totals.damaged <= MAX_LISTED_ERRORS).then_some(error));
                }
            }
            ControlFlow::Continue(())
        });
        if self.json && totals.boards > 0 {
            let errors: Vec<_> = totals
                .errors
                .iter()
                .map(|error| json!({"line": error.line, "message": error.message}))
                .collect();
            let (distinct, solutions) =
                (totals.variety.distinct(), totals.variety.solutions_as_json());
            out.line(format_args!(
                r#"],"errors":{},"distinct":{distinct},"solutions":{solutions}}}"#,
                json!(errors)
            ));
        } else if totals.boards + totals.damaged > 1 && !self.json {
            summary(out, &totals);
        }
        if let Some(first) = totals.errors.first() {
            let more = if totals.damaged > 1 {
                format!(" (and {} more)", grouped(totals.damaged - 1))
            } else {
                String::new()
            };
            bail!("{}: {first}{more}", source_name(&self.file));
        }
        Ok(Exit::from_answer(totals.valid == totals.boards))
    }

    fn judge(&self, out: &mut Out, reading: &Reading, totals: &mut Totals) {
        let board = reading.board();
        let verdict = Verdict::of(reading.problem, &board);
        totals.boards += 1;
        totals.valid += usize::from(verdict.valid);
        totals.solved += usize::from(verdict.solved);
        totals.variety.add(reading, &board, verdict.solved);
        if self.json {
            out.text(if totals.boards == 1 { r#"{"boards":["# } else { "," });
            out.text(json!({
                "puzzle": reading.problem.puzzle,
                "n": board.n(),
                "rows": board.rows(),
                "pieces": verdict.pieces.len(),
                "valid": verdict.valid,
                "solved": verdict.solved,
                "line": reading.line,
                "conflicts": words::faults(&verdict.findings, reading.base).take(MAX_CONFLICTS).collect::<Vec<_>>(),
                "read_as": reading.read_as,
                "notes": reading.notes,
            }));
        } else {
            out.text(if totals.boards == 1 { "" } else { "\n" });
            describe(out, reading, &board, &verdict);
        }
    }
}

fn describe(out: &mut Out, reading: &Reading, board: &Board, verdict: &Verdict) {
    let (problem, n) = (reading.problem, board.n());
    out.line(format_args!(
        "Line {}: {}, {n} × {n}, read as {}",
        reading.line,
        problem.puzzle.name(),
        printable(&reading.read_as, 200)
    ));
    if n <= MAX_PRINTED_N {
        out.board(board);
    }
    if problem.puzzle.is_cover() {
        out.line(format_args!("{}.", problem.cover.in_words()));
    }
    let standing =
        words::standing(problem, n, verdict).map(|text| format!(" {text}")).unwrap_or_default();
    let validity = if verdict.valid { "Valid" } else { "Invalid" };
    out.line(format_args!("{validity}. {}.{standing}", words::headline(problem, n, verdict)));
    words::faults(&verdict.findings, reading.base)
        .take(MAX_CONFLICTS)
        .for_each(|fault| out.line(format_args!("  {fault}")));
    if let Some(more @ 1..) = verdict.findings.faults().checked_sub(MAX_CONFLICTS) {
        out.line(format_args!("  and {} more", grouped(more)));
    }
    reading.notes.iter().for_each(|note| out.line(format_args!("Note: {}.", printable(note, 300))));
}

fn summary(out: &mut Out, totals: &Totals) {
    out.text(if totals.boards == 0 { "" } else { "\n" });
    totals.errors.iter().for_each(|error| {
        out.line(format_args!("Damaged: {}", printable(&error.to_string(), 300)))
    });
    totals.variety.in_words().into_iter().for_each(|sentence| out.line(sentence));
    let [valid, solved, invalid, damaged] =
        [totals.valid, totals.solved, totals.boards - totals.valid, totals.damaged].map(grouped);
    let boards = counted(totals.boards + totals.damaged, "board");
    out.line(format_args!(
        "{boards}: {valid} valid ({solved} solved), {invalid} invalid, {damaged} damaged."
    ));
}
