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
    FoundSearch, MAX_SEARCH_N, NoBoard, ReadingSource, SearchReading, SearchReport, SearchRequest,
    SearchVerdict, StatedReading, StatedSize, parse_symbols,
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

/// Prints the verdict, or else the flags that would state the reading.
pub(super) fn report(search: &FoundSearch, as_json: bool, out: &mut ResultWriter) -> Exit {
    let verdict = search.verdict_if(search.is_stated);
    if as_json {
        out.line(to_json(search, verdict));
    } else if let Some(verdict) = verdict {
        out.line(in_words(verdict));
    }
    let flags = as_flags(&search.reading);
    let remark = if search.is_stated {
        format!("It was read with {flags}")
    } else {
        format!(
            "Checkboard has only guessed how to read the program. If the guess is right, add: {flags}"
        )
    };
    if !as_json {
        out.line(plain(&remark));
    } else if !search.is_stated {
        print_to_stderr(&plain(&remark));
    }
    Exit::from_answer(verdict.is_none_or(|verdict| verdict.fault.is_none()))
}

fn in_words(verdict: &SearchVerdict) -> String {
    plain(&format!("{}. {}", verdict.headline, verdict.detail))
}

fn to_json(search: &FoundSearch, verdict: Option<&SearchVerdict>) -> Value {
    let fault = verdict.and_then(|verdict| {
        let fault = verdict.fault?;
        Some(json!({"kind": fault.kind, "call": fault.call, "line": fault.line, "text": in_words(verdict)}))
    });
    let solutions = if search.is_stated { verdict.and_then(|it| it.solutions) } else { None };
    json!({
        "n": search.reading.n,
        "calls": search.replay.call_count(),
        "complete": search.replay.ending == Ending::Finished,
        "solutions": solutions,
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
