//! Counts how many of a text's boards are different, and how many of a puzzle's solutions they are.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::{BuildHasher, RandomState};

use serde_json::{Value, json};

use crate::notation::Reading;
use crate::rules::{Board, Problem, Puzzle};
use crate::search::Solver;
use crate::text::{counted, grouped};

#[derive(Default)]
pub(super) struct Variety {
    /// The line on which each board first appears, by its hash. Whole boards could fill the memory.
    first_lines: HashMap<u64, usize>,
    hasher: RandomState,
    first_repeat: Option<RepeatedBoard>,
    groups: Vec<SolutionGroup>,
}

#[derive(Clone, Copy)]
struct RepeatedBoard {
    line: usize,
    /// The line on which the same board first appeared.
    original_line: usize,
}

/// The solved boards of one problem and size.
struct SolutionGroup {
    problem: Problem,
    n: usize,
    boards: usize,
    different_boards: usize,
}

impl SolutionGroup {
    /// Counts all the solutions that there are, at the sizes where that takes well under a second.
    fn count_all_solutions(&self) -> Option<u128> {
        let max_n = match self.problem.puzzle {
            Puzzle::Queens => 15,
            Puzzle::Diagonals => 13,
            Puzzle::Knights | Puzzle::QueenCover => 8,
        };
        if self.n > max_n {
            return None;
        }
        Solver::of(self.problem).count(&Board::new(self.n), |_| true).ok()
    }

    fn to_json(&self) -> Value {
        json!({
            "puzzle": self.problem.puzzle,
            "n": self.n,
            "different": self.different_boards,
            "count": self.count_all_solutions().map(|count| count.to_string()),
        })
    }
}

impl Variety {
    pub fn add(&mut self, reading: &Reading, board: &Board, is_solved: bool) {
        let hash = self.hasher.hash_one((reading.problem.puzzle as u8, board));
        let is_new = match self.first_lines.entry(hash) {
            Entry::Vacant(entry) => {
                entry.insert(reading.line);
                true
            }
            Entry::Occupied(entry) => {
                let repeat = RepeatedBoard { line: reading.line, original_line: *entry.get() };
                self.first_repeat.get_or_insert(repeat);
                false
            }
        };
        if is_solved {
            self.add_solution(reading.problem, board.n(), is_new);
        }
    }

    fn add_solution(&mut self, problem: Problem, n: usize, is_new: bool) {
        match self.groups.iter_mut().rfind(|group| group.problem == problem && group.n == n) {
            Some(group) => {
                group.boards += 1;
                if is_new {
                    group.different_boards += 1;
                }
            }
            None => self.groups.push(SolutionGroup { problem, n, boards: 1, different_boards: 1 }),
        }
    }

    pub fn different_boards(&self) -> usize {
        self.first_lines.len()
    }

    /// Returns the groups that look like an attempt to list a puzzle's solutions.
    fn groups_of_several(&self) -> impl Iterator<Item = &SolutionGroup> {
        self.groups.iter().filter(|group| group.boards > 1)
    }

    pub fn solutions_to_json(&self) -> Value {
        self.groups_of_several().map(SolutionGroup::to_json).collect()
    }

    pub fn sentences(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        let different = counted(self.different_boards(), "different board");
        if let Some(RepeatedBoard { line, original_line }) = self.first_repeat {
            sentences.push(format!(
                "{different}. The first repeat is on line {line}, of the board on line \
                 {original_line}."
            ));
        } else if self.different_boards() > 1 {
            sentences.push(format!("{different}, with no repeat."));
        }
        for group in self.groups_of_several() {
            if let Some(all) = group.count_all_solutions() {
                let found = counted(group.different_boards, "different solution");
                let n = group.n;
                sentences.push(format!("{found} of the {} on {n} × {n}.", grouped(all)));
            }
        }
        sentences
    }
}
