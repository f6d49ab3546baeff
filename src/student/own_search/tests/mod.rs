//! Right searches in many styles, what is said of wrong ones, and mutations against a naive judge.

mod findings;
mod mutations;

use std::sync::{Arc, LazyLock};

use rayon::prelude::*;

use super::*;
use crate::platform::native::python::{self, Python};
use crate::rules::Puzzle;
use crate::search::Progress;
use crate::student::Submission;

const ENDS: &str = "def ends(i, v, n):
    r, c = divmod(i, n)
    return [set(), {(r, c), (r + 1, c + 1)}, {(r, c + 1), (r + 1, c)}][v]";

static PYTHON: LazyLock<Python> = LazyLock::new(|| Python::find(None).unwrap());

/// A right program, and what is true of it.
struct Program {
    title: &'static str,
    source: String,
    puzzle: Puzzle,
    n: usize,
    board: &'static str,
    symbols: Option<[String; 2]>,
    solutions: Option<usize>,
}

fn programs() -> Vec<Program> {
    let program = |text: &'static str| {
        let (heading, source) = text.split_once('\n').unwrap();
        let (facts, title) = heading.split_once(": ").unwrap();
        let facts: Vec<&str> = facts.split(' ').collect();
        Program {
            title,
            source: source.replace("{ENDS}", ENDS),
            puzzle: if facts[0] == "queens" { Puzzle::Queens } else { Puzzle::Diagonals },
            n: facts[1].parse().unwrap(),
            board: facts[2],
            symbols: parse_symbols(facts[3]).ok(),
            solutions: facts[4].parse().ok(),
        }
    };
    let all = include_str!("../../../../tests/submissions/searches.txt");
    all.split("\n=== ").skip(1).map(program).collect()
}

/// Returns the text of the right program whose title begins in this way.
pub(crate) fn right_search(title: &str) -> String {
    Program::titled(title).source
}

impl Program {
    fn titled(start: &str) -> Self {
        programs().into_iter().find(|program| program.title.starts_with(start)).unwrap()
    }

    fn flags(&self) -> SearchRequest {
        let reading = StatedReading {
            puzzle: Some(self.puzzle),
            size: Some(StatedSize::Number(self.n)),
            board: Some(self.board.into()),
            symbols: self.symbols.clone(),
        };
        SearchRequest { reading, source: ReadingSource::Flags }
    }
}

fn follow(source: &str, request: &SearchRequest) -> SearchReport {
    let code = Submission::of_file("mine.py".into(), source.into()).unwrap();
    python::follow_search(&PYTHON, &Arc::new(code), request, Progress(&|_| true))
}

#[test]
fn a_right_search_is_never_accused_and_its_solutions_are_counted() {
    let programs = programs();
    let surprise = |program: &Program| match follow(&program.source, &program.flags()).outcome {
        Ok(FoundSearch { is_stated: true, verdict, .. })
            if verdict.fault.is_none() && verdict.solutions == program.solutions =>
        {
            None
        }
        Ok(search) => Some(format!("{}: {:?}", program.title, search.verdict)),
        Err(no_board) => Some(format!("{}: {no_board:?}", program.title)),
    };
    let surprises: Vec<String> = programs.par_iter().filter_map(surprise).collect();
    assert!(programs.len() > 30 && surprises.is_empty(), "{surprises:#?}");
}

#[test]
fn the_reading_of_a_right_search_is_proposed_but_not_taken_for_settled() {
    let surprise = |program: &Program| {
        let search = match follow(&program.source, &SearchRequest::default()).outcome {
            Ok(search) => search,
            Err(no_board) => return Some(format!("{}: {no_board:?}", program.title)),
        };
        let SearchReading { puzzle, n, board, symbols, .. } = &search.reading;
        let is_right = *puzzle == program.puzzle
            && *n == program.n
            && board == program.board
            && *symbols == program.symbols;
        (search.is_stated || !is_right).then(|| format!("{}: {:?}", program.title, search.reading))
    };
    let surprises: Vec<String> = programs().par_iter().filter_map(surprise).collect();
    assert!(surprises.is_empty(), "{surprises:#?}");
}
