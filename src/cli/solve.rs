//! `checkboard solve`: a best board, proved where that is within reach.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::Args;
use serde_json::json;

use super::args::{Question, Threads, seconds};
use super::terminal::{Meter, Out, catch_interrupts};
use super::{Exit, proof};
use crate::rules::{Board, Goal, Problem, Puzzle, Rules, targets};
use crate::search::exact::parity;
use crate::search::{Answer, Solver};
use crate::text::counted;

/// Find a solution or a best board, or prove that there is none
#[derive(Args)]
#[command(
    after_help = "Examples:\n  checkboard solve queens -n 1000 --seed 7\n  checkboard solve queen-cover --goal most"
)]
pub(super) struct SolveArgs {
    /// Chooses among equally good boards
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// After this long, give the best board found so far
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,
    #[command(flatten)]
    threads: Threads,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    question: Question,
}

impl SolveArgs {
    pub fn run(self, out: &mut Out) -> Result<Exit> {
        let (problem, start) = self.question.start()?;
        self.threads.start()?;
        catch_interrupts();
        let started = Instant::now();
        let mut solver = Solver::of(problem).seed(self.seed);
        let mut obstacle = None;
        if problem.puzzle == Puzzle::Diagonals && parity::suits(&start) {
            obstacle = proof::obstacle(start.n(), self.time_limit);
            // Where no proof is to come, a board with the known optimum cannot be bettered.
            solver = solver.enough(targets::optimum(problem, start.n()).pieces());
            solver = solver.memory(if obstacle.is_some() { 0 } else { u64::MAX });
        }
        let meter = Meter::new("Searching");
        let answer = solver.solve(&start, |done| {
            let time_used = started.elapsed().div_duration_f64(self.time_limit);
            meter.report(done.max(time_used).min(1.0)) && time_used < 1.0
        })?;
        drop(meter);
        ensure!(
            answer.board.is_some() || answer.proved,
            "found no board in time, and proved nothing; raise --time-limit"
        );
        if self.json {
            let (rows, pieces) = (
                answer.board.as_ref().map(Board::rows),
                answer.board.as_ref().map_or(0, Board::count),
            );
            let mut json =
                json!({"n": start.n(), "rows": rows, "pieces": pieces, "proved": answer.proved});
            obstacle.into_iter().for_each(|obstacle| json["proof_needs"] = obstacle.into());
            out.line(json);
        } else {
            answer.board.iter().for_each(|board| out.board(board));
            out.line(conclusion(problem, &start, &answer));
            obstacle.iter().for_each(|obstacle| out.line(obstacle));
        }
        Ok(Exit::from_answer(answer.board.is_some()))
    }
}

fn conclusion(problem: Problem, start: &Board, answer: &Answer) -> String {
    let (n, noun) = (start.n(), problem.puzzle.noun());
    let keeping =
        if start.count() > 0 { format!(" that keeps the given {noun}s") } else { String::new() };
    let Some(board) = &answer.board else {
        return format!("Proved that {n} × {n} has no solution{keeping}.");
    };
    let pieces = counted(board.count(), noun);
    let proved = match problem.rules() {
        Rules::Queens => "No two attack each other".into(),
        Rules::Diagonals => format!("Proved that no board{keeping} has more"),
        Rules::Cover(Goal::Fewest) => format!("Proved that no cover{keeping} has fewer"),
        Rules::Cover(Goal::Most) => format!("Proved that no minimal cover{keeping} has more"),
    };
    let claim =
        if answer.proved { &proved } else { "This is the best found so far, and is not proved" };
    let rule = if problem.puzzle.is_cover() {
        format!(" {}.", problem.cover.in_words())
    } else {
        String::new()
    };
    format!("Found {pieces} on {n} × {n}.{rule} {claim}.")
}
