//! Changes one line of each right search, and compares the report with a log that the search
//! writes itself. `MUTATIONS=1000 cargo test mutations -- --nocapture` tries them all, and counts.

use std::collections::{BTreeMap, HashSet};
use std::process::Command;

use super::*;
use crate::rules::{Board, Mark, Square, naive, targets};
use crate::search::watch::replay::{Ending, Replay, StepKind};
use crate::student::own_search::verdict::FaultKind;

const MUTATIONS_PER_PROGRAM: usize = 5;
const REPLACEMENTS: [(&str, &str); 16] = [
    (" == ", " != "),
    (" != ", " == "),
    (" + 1", " + 2"),
    (" + 1", ""),
    (" - 1", " + 1"),
    (" - ", " + "),
    (" < ", " <= "),
    (" and ", " or "),
    (" or ", " and "),
    ("abs(", "("),
    ("range(n)", "range(n - 1)"),
    ("range(N)", "range(1, N)"),
    ("return False", "return True"),
    ("if not ", "if "),
    (", 2, 0)", ", 2)"),
    ("(1, 2,", "(1,"),
];

/// The depth and the board of each call. A board with a piece off its edge is `None`.
struct Log {
    calls: Vec<(usize, Option<Board>)>,
    has_crashed: bool,
}

fn mutations_of(source: &str) -> Vec<String> {
    let lines: Vec<&str> = source.lines().collect();
    let mut mutations = Vec::new();
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| line.starts_with(' ')) {
        let replaceable = REPLACEMENTS.iter().filter(|(old, _)| line.contains(old));
        let mut changed: Vec<String> =
            replaceable.map(|(old, new)| line.replacen(old, new, 1)).collect();
        if !line.ends_with(':') {
            changed.push(format!("{}pass", &line[..line.len() - line.trim_start().len()]));
        }
        for new_line in changed.iter().filter(|_new| !line.contains("def ")) {
            let mut mutated = lines.clone();
            mutated[index] = new_line;
            mutations.push(mutated.join("\n"));
        }
    }
    mutations
}

impl Log {
    fn of(source: &str, n: usize) -> Self {
        let with_log = |line: &str| match line.split_once(":  # ") {
            Some((header, board)) => {
                let indent = " ".repeat(header.len() - header.trim_start().len() + 4);
                format!("{header}:\n{indent}log({board})\n")
            }
            None => format!("{line}\n"),
        };
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, source.lines().map(with_log).collect::<String>()).unwrap();
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/submissions/search_log.py");
        let output = Command::new("python3").arg(script).arg(file.path()).output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        let call = |line: &str| {
            let (depth, pieces): (usize, Vec<(i64, i64, char)>) =
                serde_json::from_str(line).ok()?;
            let on_board = |&(row, col, mark): &(i64, i64, char)| {
                let square = Square::new(row.try_into().ok()?, col.try_into().ok()?);
                Some((square, Mark::from_symbol(mark)?)).filter(|(square, _)| square.is_within(n))
            };
            let pieces: Option<Vec<(Square, Mark)>> = pieces.iter().map(on_board).collect();
            Some((depth, pieces.map(|pieces| Board::with_pieces(n, pieces))))
        };
        Self {
            calls: text.lines().filter_map(call).collect(),
            has_crashed: text.ends_with("crash\n"),
        }
    }

    fn boards(&self) -> impl Iterator<Item = &Board> {
        self.calls.iter().filter_map(|(_, board)| board.as_ref())
    }

    fn goes_deeper_from_conflict(&self, puzzle: Puzzle, call: usize) -> bool {
        let Some([(depth, Some(board)), (next_depth, _)]) = self.calls.get(call..call + 2) else {
            return false;
        };
        next_depth > depth && naive::faults(puzzle.into(), board) > 0
    }

    fn has_conflict(&self, puzzle: Puzzle) -> bool {
        (0..self.calls.len()).any(|call| self.goes_deeper_from_conflict(puzzle, call))
    }

    /// Returns the legal boards with the most pieces that the right program gives to any call.
    fn fullest(&self, puzzle: Puzzle, pieces: usize) -> HashSet<&Board> {
        let full = self.boards().filter(|board| board.piece_count() == pieces);
        full.filter(|board| naive::faults(puzzle.into(), board) == 0).collect()
    }
}

/// Returns whether the log bears out a finding.
fn is_borne_out(search: &FoundSearch, log: &Log) -> bool {
    let Some(fault) = search.verdict.fault else { return true };
    let puzzle = search.reading.puzzle;
    match (fault.kind, &search.replay.missed_move) {
        (FaultKind::Crash, _) => log.has_crashed,
        (FaultKind::Conflict, _) => log.goes_deeper_from_conflict(puzzle, fault.call - 1),
        (FaultKind::Missed, None) => false,
        (FaultKind::Missed, Some(missed)) => {
            let Some((_, Some(board))) = log.calls.get(fault.call - 1) else { return false };
            let behind = match &missed.solution {
                Some(solution) => solution.board(),
                None => board.changed(missed.square, missed.mark),
            };
            let target = targets::optimum(puzzle.into(), board.n()).pieces();
            naive::faults(puzzle.into(), &behind) == 0
                && (missed.solution.is_none() || Some(behind.piece_count()) == target)
                && behind.contains(board)
                && !log.boards().any(|reached| *reached == behind)
        }
    }
}

fn shows_the_logged_boards(replay: &Replay, log: &Log) -> bool {
    let calls = replay.steps.iter().filter(|step| step.kind == StepKind::Call);
    let mut pairs = calls.zip(&log.calls);
    pairs.all(|(step, (_, logged))| {
        logged.as_ref().is_none_or(|it| *it == replay.snapshots[step.snapshot].board.board())
    })
}

/// Returns the words under which a mutation is counted.
fn outcomes(program: &Program, right: &Log, source: &str) -> Vec<&'static str> {
    let puzzle = program.puzzle;
    let log = Log::of(source, program.n);
    let legal = right.boards().filter(|board| naive::faults(puzzle.into(), board) == 0);
    let pieces = legal.map(Board::piece_count).max().unwrap();
    let is_faulty = log.has_crashed
        || (log.has_conflict(puzzle) && !right.has_conflict(puzzle))
        || log.fullest(puzzle, pieces).len() < right.fullest(puzzle, pieces).len();
    let mut words = vec!["mutations", if is_faulty { "faulty" } else { "harmless" }];
    let Ok(search) = follow(source, &program.flags()).outcome else {
        words.push(if is_faulty { "faulty, with no board" } else { "harmless, with no board" });
        return words;
    };
    if search.verdict.fault.is_some() {
        words.push(if is_faulty { "faulty, and found" } else { "harmless, with a finding" });
    }
    if !is_borne_out(&search, &log) {
        words.push("false accusations");
    }
    if !shows_the_logged_boards(&search.replay, &log) {
        words.push("wrong boards");
    }
    if words.contains(&"false accusations") {
        println!("{}\n{source}", search.verdict.detail);
    }
    words
}

#[test]
fn mutations_are_found_out_and_no_finding_is_false() {
    let per_program =
        std::env::var("MUTATIONS").map_or(MUTATIONS_PER_PROGRAM, |it| it.parse().unwrap());
    let try_mutations = |program: &Program| {
        let right = Log::of(&program.source, program.n);
        let search = follow(&program.source, &program.flags()).outcome.unwrap();
        assert!(shows_the_logged_boards(&search.replay, &right), "{}", program.title);
        if search.replay.ending == Ending::CutOff {
            return Vec::new();
        }
        let mutations = mutations_of(&program.source);
        let spread = mutations.iter().step_by(mutations.len().div_ceil(per_program));
        spread.flat_map(|source| outcomes(program, &right, source)).collect()
    };
    let mut counts = BTreeMap::new();
    for word in programs().par_iter().flat_map(try_mutations).collect::<Vec<_>>() {
        *counts.entry(word).or_insert(0) += 1;
    }
    println!("{counts:#?}");
    let count = |word| counts.get(word).copied().unwrap_or(0);
    assert_eq!(count("false accusations"), 0);
    assert!(count("faulty, and found") * 3 > count("faulty") * 2, "{counts:#?}");
    assert!(count("wrong boards") * 20 < count("mutations"), "{counts:#?}");
}
