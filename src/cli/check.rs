//! `checkboard check`, which judges each board as it is read, so that a long file takes little memory.

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;
use serde_json::{Value, json};

use super::args::{ReadingFlags, RuleFlags, puzzle_name, source_name};
use super::exit::Exit;
use super::terminal::ResultWriter;
use super::variety::Variety;
use crate::notation::{self, ReadError, Reading};
use crate::platform::native::files;
use crate::rules::words;
use crate::rules::{Board, Puzzle, Verdict};
use crate::text::{counted, grouped, printable};

/// Further conflicts of one board are only counted.
const MAX_CONFLICTS: usize = 20;
/// A larger board is judged, but not printed.
const MAX_PRINTED_N: usize = 100;
/// Further damaged boards are only counted.
const MAX_LISTED_ERRORS: usize = 1000;

/// Judge every board in a file.
#[derive(Args)]
#[command(
    after_help = "Examples:\n  checkboard check board.txt\n  python3 my_solver.py | checkboard check -"
)]
pub(super) struct CheckArgs {
    /// A text with one or more boards; - is standard input.
    file: PathBuf,
    /// The puzzle, where the text does not show it.
    #[arg(long, value_parser = puzzle_name())]
    puzzle: Option<Puzzle>,
    #[command(flatten)]
    rules: RuleFlags,
    /// Print one JSON object.
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    conventions: ReadingFlags,
}

impl CheckArgs {
    pub fn run(self, out: &mut ResultWriter) -> Result<Exit> {
        let hints = self.conventions.hints(self.puzzle, self.rules)?;
        let bytes = files::read_boards(&self.file)?;
        let mut totals = CheckTotals::default();
        notation::read_each(&bytes, hints, &mut |outcome| {
            match outcome {
                Ok(reading) => self.check_one(out, &reading, &mut totals),
                Err(error) => totals.add_damaged(error),
            }
            ControlFlow::Continue(())
        });

        if self.json {
            print_json_ending(out, &totals);
        } else if totals.judged + totals.damaged > 1 {
            print_summary(out, &totals);
        }
        if let Some(error) = totals.describe_first_error() {
            bail!("{}: {error}", source_name(&self.file));
        }
        Ok(Exit::from_answer(totals.valid == totals.judged))
    }

    fn check_one(&self, out: &mut ResultWriter, reading: &Reading, totals: &mut CheckTotals) {
        let board = reading.board();
        let verdict = Verdict::of(reading.problem, &board);
        let is_first = totals.judged == 0;
        totals.add_judged(reading, &board, &verdict);
        if self.json {
            // The object is printed piece by piece, and `print_json_ending` closes it.
            out.text(if is_first { r#"{"boards":["# } else { "," });
            out.text(board_to_json(reading, &board, &verdict));
        } else {
            if !is_first {
                out.line("");
            }
            print_board(out, reading, &board);
            print_verdict(out, reading, board.n(), &verdict);
        }
    }
}

#[derive(Default)]
struct CheckTotals {
    /// The number of boards that could be read.
    judged: usize,
    valid: usize,
    solved: usize,
    /// The number of boards that could not be read.
    damaged: usize,
    errors: Vec<ReadError>,
    variety: Variety,
}

impl CheckTotals {
    fn add_judged(&mut self, reading: &Reading, board: &Board, verdict: &Verdict) {
        self.judged += 1;
        if verdict.valid {
            self.valid += 1;
        }
        if verdict.solved {
            self.solved += 1;
        }
        self.variety.add(reading, board, verdict.solved);
    }

    fn add_damaged(&mut self, error: ReadError) {
        self.damaged += 1;
        if self.errors.len() < MAX_LISTED_ERRORS {
            self.errors.push(error);
        }
    }

    fn describe_first_error(&self) -> Option<String> {
        let first = self.errors.first()?;
        match self.damaged - 1 {
            0 => Some(first.to_string()),
            others => Some(format!("{first} (and {} more)", grouped(others))),
        }
    }
}

fn listed_conflicts(reading: &Reading, verdict: &Verdict) -> Vec<String> {
    words::faults(&verdict.findings, reading.base).take(MAX_CONFLICTS).collect()
}

fn board_to_json(reading: &Reading, board: &Board, verdict: &Verdict) -> Value {
    json!({
        "puzzle": reading.problem.puzzle,
        "n": board.n(),
        "rows": board.rows(),
        "pieces": verdict.pieces.len(),
        "valid": verdict.valid,
        "solved": verdict.solved,
        "line": reading.line,
        "conflicts": listed_conflicts(reading, verdict),
        "read_as": reading.read_as,
        "notes": reading.command_line_notes(),
    })
}

/// Closes the JSON object that the first board opened. Without any board, there is no object.
fn print_json_ending(out: &mut ResultWriter, totals: &CheckTotals) {
    if totals.judged == 0 {
        return;
    }
    let errors: Value = totals
        .errors
        .iter()
        .map(|error| json!({"line": error.line, "message": error.message()}))
        .collect();
    let distinct = totals.variety.different_boards();
    let solutions = totals.variety.solutions_to_json();
    out.line(format_args!(
        r#"],"errors":{errors},"distinct":{distinct},"solutions":{solutions}}}"#
    ));
}

fn print_board(out: &mut ResultWriter, reading: &Reading, board: &Board) {
    let n = board.n();
    let puzzle = reading.problem.puzzle.name();
    let read_as = printable(&reading.read_as, 200);
    out.line(format_args!("Line {}: {puzzle}, {n} × {n}, read as {read_as}", reading.line));
    if n <= MAX_PRINTED_N {
        out.board(board);
    }
}

fn print_verdict(out: &mut ResultWriter, reading: &Reading, n: usize, verdict: &Verdict) {
    let problem = reading.problem;
    if problem.puzzle.is_cover() {
        out.line(format_args!("{}.", problem.cover.in_words()));
    }
    let validity = if verdict.valid { "Valid" } else { "Invalid" };
    let headline = words::headline(problem, n, verdict);
    match words::comparison_with_best(problem, n, verdict) {
        Some(standing) => out.line(format_args!("{validity}. {headline}. {standing}")),
        None => out.line(format_args!("{validity}. {headline}.")),
    }

    for conflict in listed_conflicts(reading, verdict) {
        out.line(format_args!("  {conflict}"));
    }
    let unlisted = verdict.findings.faults().saturating_sub(MAX_CONFLICTS);
    if unlisted > 0 {
        out.line(format_args!("  and {} more", grouped(unlisted)));
    }
    for note in &reading.command_line_notes() {
        out.line(format_args!("Note: {}.", printable(note, 300)));
    }
}

fn print_summary(out: &mut ResultWriter, totals: &CheckTotals) {
    if totals.judged > 0 {
        out.line("");
    }
    for error in &totals.errors {
        out.line(format_args!("Damaged: {}", printable(&error.to_string(), 300)));
    }
    for sentence in totals.variety.sentences() {
        out.line(sentence);
    }
    out.line(format_args!(
        "{}: {} valid ({} solved), {} invalid, {} damaged.",
        counted(totals.judged + totals.damaged, "board"),
        grouped(totals.valid),
        grouped(totals.solved),
        grouped(totals.judged - totals.valid),
        grouped(totals.damaged),
    ));
}
