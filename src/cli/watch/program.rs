//! `checkboard watch --program`, which says what is seen in a student's own search.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, anyhow, ensure};
use clap::Args;
use serde_json::{Value, json};

use crate::cli::exit::Exit;
use crate::cli::terminal::{ResultWriter, catch_interrupts, is_interrupted, print_to_stderr};
use crate::platform::native::files::read_code;
use crate::platform::native::python::{self, Python};
use crate::rules::Puzzle;
use crate::search::Progress;
use crate::search::watch::replay::Ending;
use crate::student::own_search::{
    FaultKind, FoundSearch, MAX_SEARCH_N, NoBoard, ReadingSource, SearchReading, SearchReport,
    SearchRequest, StatedReading, StatedSize, parse_symbols,
};
use crate::text::printable;

/// The flags of Checkboard's own searches, which a student's program has no use for.
const OTHER_FLAGS: [&str; 18] = [
    "from",
    "cover",
    "goal",
    "one",
    "base",
    "transpose",
    "piece",
    "method",
    "order",
    "target",
    "pruning",
    "seed",
    "game",
    "picks",
    "steps",
    "pane",
    "output",
    "speed",
];

#[derive(Args)]
#[command(next_help_heading = "Your own search")]
pub(super) struct ProgramFlags {
    /// Run the recursive search in this Python file, and report its first fault.
    #[arg(long, value_name = "FILE.py", conflicts_with_all = OTHER_FLAGS)]
    pub program: Option<PathBuf>,
    /// The variable that is its board, such as cells or self.grid.
    #[arg(long, value_name = "NAME", requires = "program")]
    board: Option<String>,
    /// The values that mean \ and / [default: 1,2].
    #[arg(long, value_name = "FALLING,RISING", requires = "program", allow_hyphen_values = true, value_parser = parse_symbols)]
    symbols: Option<[String; 2]>,
    /// The Python to run it with [default: $CHECKBOARD_PYTHON, python3, python or py].
    #[arg(long, value_name = "PROGRAM", requires = "program")]
    python: Option<PathBuf>,
}

impl ProgramFlags {
    pub fn run(&self, path: &Path, puzzle: Puzzle, n: Option<usize>) -> Result<FoundSearch> {
        ensure!(
            !puzzle.is_cover(),
            "--program is for queens and diagonals, not for {}",
            puzzle.name()
        );
        ensure!(
            puzzle == Puzzle::Diagonals || self.symbols.is_none(),
            "--symbols is for diagonals"
        );
        ensure!(n.is_none_or(|n| n <= MAX_SEARCH_N), "--program takes -n up to {MAX_SEARCH_N}");
        let reading = StatedReading {
            puzzle: Some(puzzle),
            size: n.map(StatedSize::Number),
            board: self.board.clone(),
            symbols: self.symbols.clone(),
        };
        let request = SearchRequest { reading, source: ReadingSource::Flags };
        let code = Arc::new(read_code(path)?);
        let python = Python::find_for(path, self.python.as_deref())?;
        catch_interrupts();
        let report =
            python::follow_search(&python, &code, &request, Progress(&|_| !is_interrupted()));
        ensure!(!is_interrupted(), "interrupted");

        let SearchReport { outcome, boards, .. } = report;
        outcome.map_err(|NoBoard { headline, detail, .. }| {
            let mut message = format!("{}: {headline}. {detail}", path.display());
            if self.board.as_ref().is_some_and(|name| !boards.contains(name)) && !boards.is_empty()
            {
                message += &format!(" The board could be {}.", boards.join(" or "));
            }
            anyhow!(plain(&message))
        })
    }
}

/// Prints the verdict, or else the flags that would settle the reading.
pub(super) fn report(search: &FoundSearch, as_json: bool, out: &mut ResultWriter) -> Exit {
    let verdict = &search.verdict;
    // A crash is a fact, however the board is read.
    let fault = verdict.fault.filter(|fault| search.is_stated || fault.kind == FaultKind::Crash);
    let words = plain(&format!("{}. {}", verdict.headline, verdict.detail));
    if as_json {
        let fault = fault
            .map(|it| json!({"kind": it.kind, "call": it.call, "line": it.line, "text": words}));
        out.line(to_json(search, fault));
    } else if search.is_stated || fault.is_some() {
        out.line(&words);
    }
    if !search.is_stated {
        let question = plain(&format!(
            "No verdict is given on a guess. If this is how to read the program, add: {}",
            as_flags(&search.reading)
        ));
        if as_json { print_to_stderr(&question) } else { out.line(question) }
    }
    Exit::from_answer(fault.is_none())
}

fn to_json(search: &FoundSearch, fault: Option<Value>) -> Value {
    json!({
        "n": search.reading.n,
        "calls": search.replay.call_count(),
        "complete": search.replay.ending == Ending::Finished,
        "solutions": if search.is_stated { search.verdict.solutions } else { None },
        "fault": fault,
        "board": search.reading.board,
        "symbols": search.reading.symbols,
        "guessed": !search.is_stated,
    })
}

fn as_flags(reading: &SearchReading) -> String {
    let flags = format!("-n {} --board {}", reading.n, reading.board);
    match &reading.symbols {
        Some([falling, rising]) if falling == "\\" => {
            format!("{flags} --symbols='{falling},{rising}'")
        }
        Some([falling, rising]) => format!("{flags} --symbols={falling},{rising}"),
        None => flags,
    }
}

/// A terminal wraps no words, so it needs no spaces that keep them together.
fn plain(text: &str) -> String {
    printable(&text.replace('\u{a0}', " "), 2000)
}
