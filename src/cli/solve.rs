//! `checkboard solve`, which finds a best board, and proves it best where that is within reach.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::Args;
use serde_json::{Value, json};

use super::args::{ProblemArgs, ThreadFlags, seconds};
use super::exit::Exit;
use super::proof;
use super::terminal::{ResultWriter, TerminalProgress, catch_interrupts};
use crate::rules::{Board, Goal, Problem, Puzzle, Rules, targets};
use crate::search::exact::parity;
use crate::search::{Answer, Solver};
use crate::text::counted;

const OTHER_KNIGHTS_RULE: &str = "Note: the well-known answer of 12 on 8 × 8 attacks only the empty \
    squares; pass --cover empty for that rule.";

/// Find a solution or a best board, or prove that there is none.
#[derive(Args)]
#[command(
    after_help = "Examples:\n  checkboard solve queens -n 1000 --seed 7\n  checkboard solve queen-cover --goal most"
)]
pub(super) struct SolveArgs {
    /// Chooses among equally good boards.
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// After this long, give the best board found so far.
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,
    #[command(flatten)]
    threads: ThreadFlags,
    /// Print one JSON object.
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    question: ProblemArgs,
}

impl SolveArgs {
    pub fn run(self, out: &mut ResultWriter) -> Result<Exit> {
        let (problem, start) = self.question.start()?;
        self.threads.start_pool()?;
        catch_interrupts();
        let started = Instant::now();

        let mut solver = Solver::of(problem).seed(self.seed);
        let mut proof_obstacle = None;
        if may_need_large_proof(problem, &start) {
            proof_obstacle = proof::obstacle(start.n(), self.time_limit);
            let memory_limit = if proof_obstacle.is_some() { 0 } else { u64::MAX };
            // Where no proof is to come, a board with the known optimum cannot be bettered.
            let optimum = targets::optimum(problem, start.n()).pieces();
            solver = solver.enough(optimum).memory(memory_limit);
        }
        let answer = self.search(&solver, &start, started)?;

        if self.json {
            out.line(to_json(start.n(), &answer, proof_obstacle));
        } else {
            if let Some(board) = &answer.board {
                out.board(board);
            }
            out.line(conclusion(problem, &start, &answer));
            let has_default_rule =
                problem == problem.puzzle.into() && self.question.rules.cover.is_none();
            if problem.puzzle == Puzzle::Knights && has_default_rule {
                out.line(OTHER_KNIGHTS_RULE);
            }
            if let Some(obstacle) = proof_obstacle {
                out.line(obstacle);
            }
        }
        Ok(Exit::from_answer(answer.board.is_some()))
    }

    /// Runs `solver` until it is done, or until the time limit has passed since `started`.
    fn search(&self, solver: &Solver, start: &Board, started: Instant) -> Result<Answer> {
        let meter = TerminalProgress::new("Searching");
        let answer = solver.solve(start, |fraction_done| {
            let fraction_of_time = started.elapsed().div_duration_f64(self.time_limit);
            let should_go_on = meter.report(fraction_done.max(fraction_of_time).min(1.0));
            should_go_on && fraction_of_time < 1.0
        })?;
        ensure!(
            answer.board.is_some() || answer.proved,
            "found no board in time, and proved nothing; raise --time-limit"
        );
        Ok(answer)
    }
}

/// Returns whether the proof from `start` is of the kind that can take gigabytes of memory.
fn may_need_large_proof(problem: Problem, start: &Board) -> bool {
    match problem.puzzle {
        Puzzle::Diagonals => parity::can_solve(start),
        Puzzle::Queens | Puzzle::Knights | Puzzle::QueenCover => false,
    }
}

fn to_json(n: usize, answer: &Answer, proof_obstacle: Option<String>) -> Value {
    let board = answer.board.as_ref();
    let mut json = json!({
        "n": n,
        "rows": board.map(Board::rows),
        "pieces": board.map_or(0, Board::piece_count),
        "proved": answer.proved,
    });
    if let Some(obstacle) = proof_obstacle {
        json["proof_needs"] = obstacle.into();
    }
    json
}

/// Says what was found, and what was proved about it.
fn conclusion(problem: Problem, start: &Board, answer: &Answer) -> String {
    let n = start.n();
    let noun = problem.puzzle.noun();
    let keeping = if start.piece_count() > 0 {
        format!(" that keeps the given {noun}s")
    } else {
        String::new()
    };
    let Some(board) = &answer.board else {
        return format!("Proved that {n} × {n} has no solution{keeping}.");
    };

    let mut sentences = vec![format!("Found {} on {n} × {n}.", counted(board.piece_count(), noun))];
    if problem.puzzle.is_cover() {
        sentences.push(format!("{}.", problem.cover.in_words()));
    }
    let claim = match problem.rules() {
        _ if !answer.proved => "This is the best found so far, and is not proved.".into(),
        Rules::Queens => "No two attack each other.".into(),
        Rules::Diagonals => format!("Proved that no board{keeping} has more."),
        Rules::Cover(Goal::Fewest) => format!("Proved that no cover{keeping} has fewer."),
        Rules::Cover(Goal::Most) => format!("Proved that no minimal cover{keeping} has more."),
    };
    sentences.push(claim);
    sentences.join(" ")
}
