//! How many of a text's boards are different, and how many of a puzzle's solutions they are.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use serde_json::{Value, json};

use crate::notation::Reading;
use crate::rules::{Board, Problem, Puzzle};
use crate::search::Solver;
use crate::text::{counted, grouped};

#[derive(Default)]
pub(super) struct Variety {
    /// The line of each different board, by its hash. Boards themselves could fill the memory.
    lines: HashMap<u64, usize>,
    hasher: RandomState,
    /// Its line, and that of the board that it repeats.
    first_repeat: Option<[usize; 2]>,
    runs: Vec<Run>,
}

/// The solved boards of one problem and size.
struct Run {
    problem: Problem,
    n: usize,
    boards: usize,
    different: usize,
}

impl Run {
    /// Only at sizes that take well under a second.
    fn true_count(&self) -> Option<u128> {
        let largest = match self.problem.puzzle {
            Puzzle::Queens => 15,
            Puzzle::Diagonals => 13,
            Puzzle::Knights | Puzzle::QueenCover => 8,
        };
        (self.n <= largest)
            .then(|| Solver::of(self.problem).count(&Board::new(self.n), |_| true).ok())?
    }
}

impl Variety {
    pub fn add(&mut self, reading: &Reading, board: &Board, is_solved: bool) {
        let (problem, n, known) = (reading.problem, board.n(), self.lines.len());
        let hash = self.hasher.hash_one((problem.puzzle as u8, board));
        let first = *self.lines.entry(hash).or_insert(reading.line);
        let is_new = self.lines.len() > known;
        self.first_repeat = self.first_repeat.or((!is_new).then_some([reading.line, first]));
        if !is_solved {
            return;
        }
        match self.runs.iter_mut().rfind(|run| (run.problem, run.n) == (problem, n)) {
            Some(run) => {
                (run.boards, run.different) = (run.boards + 1, run.different + usize::from(is_new))
            }
            None => self.runs.push(Run { problem, n, boards: 1, different: 1 }),
        }
    }

    pub fn distinct(&self) -> usize {
        self.lines.len()
    }

    fn runs(&self) -> impl Iterator<Item = &Run> {
        self.runs.iter().filter(|run| run.boards > 1)
    }

    pub fn solutions_as_json(&self) -> Value {
        let as_json = |run: &Run| {
            let count = run.true_count().map(|count| count.to_string());
            json!({"puzzle": run.problem.puzzle, "n": run.n, "different": run.different, "count": count})
        };
        self.runs().map(as_json).collect()
    }

    pub fn in_words(&self) -> Vec<String> {
        let different = counted(self.distinct(), "different board");
        let variety =
            (self.distinct() > 1 || self.first_repeat.is_some()).then(|| match self.first_repeat {
                Some([line, first]) => format!(
                    "{different}. The first repeat is on line {line}, of the board on line {first}."
                ),
                None => format!("{different}, with no repeat."),
            });
        let against_all = |run: &Run| {
            let (found, all) =
                (counted(run.different, "different solution"), grouped(run.true_count()?));
            Some(format!("{found} of the {all} on {0} × {0}.", run.n))
        };
        variety.into_iter().chain(self.runs().filter_map(against_all)).collect()
    }
}
