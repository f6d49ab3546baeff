//! Plants mistakes in a right checker, one at a time and in pairs, and looks at what is found.

use std::collections::BTreeMap;
use std::process::Command;

use rayon::prelude::*;

use super::*;
use crate::student::{Example, Finding};

/// Each word in capitals is a place where a mistake can be planted.
const TEMPLATE: &str = "board_lol = [[False] * N for _ in range(N)]
seen = []
def NAME(board):
    START
    n = SIZE
    queens = [(r, c) for r in range(FIRST_ROW, n) for c in range(n) if SQUARE]
    COUNT
    CHANGE
    CRASH
    MEMORY
    for i, (r1, c1) in enumerate(queens):
        for r2, c2 in queens[:i]:
            if ROW or COLUMN or FALLING or RISING:
                GIVE(ATTACK)
            EARLY
    LAST
";

/// What stands in each place when nothing is planted there. A text may name a later place.
const RIGHT_CODE: [(&str, &str); 20] = [
    ("NAME", "check_board"),
    ("START", "pass"),
    ("SIZE", "len(board)"),
    ("FIRST_ROW", "0"),
    ("SQUARE", "board[r][c]"),
    ("COUNT", "pass"),
    ("CHANGE", "pass"),
    ("CRASH", "pass"),
    ("MEMORY", "pass"),
    ("ROW", "r1 == r2"),
    ("COLUMN", "c1 == c2"),
    ("FALLING", "r1 - c1 == r2 - c2"),
    ("RISING", "r1 + c1 == r2 + c2"),
    ("EARLY", "pass"),
    ("LAST", "GIVE(SAFE)"),
    ("(ATTACK)", "(False)"),
    ("(SAFE)", "(True)"),
    ("GIVE(False)", "return False"),
    ("GIVE(True)", "return True"),
    ("GIVE", "return"),
];

struct Mistake {
    name: &'static str,
    edits: &'static [(&'static str, &'static str)],
    /// The words that its finding has.
    finding: &'static str,
    /// The mark that it gets alone, or `None` if it is held.
    points: Option<f64>,
}

const fn mistake(
    name: &'static str,
    edits: &'static [(&'static str, &'static str)],
    finding: &'static str,
    points: Option<f64>,
) -> Mistake {
    Mistake { name, edits, finding, points }
}

#[rustfmt::skip]
const MISTAKES: [Mistake; 18] = [
    mistake("rows", &[("ROW", "False")], "misses rows", Some(8.5)),
    mistake("rising", &[("RISING", "False")], "rising diagonals", Some(8.5)),
    mistake("mirrored", &[("FALLING", "abs(r1 - c1) == abs(r2 - c2)")], "mirrored", Some(9.0)),
    mistake("row 0", &[("FIRST_ROW", "1")], "row 0", Some(7.0)),
    mistake("eight", &[("SIZE", "8")], "8 were hard-coded", Some(8.0)),
    mistake("requires", &[("COUNT", "if len(queens) != n: GIVE(ATTACK)")], "requires N", Some(8.0)),
    mistake("waits", &[("COUNT", "if len(queens) < n: GIVE(SAFE)")], "only once N", Some(7.0)),
    mistake("crash", &[("CRASH", "if (n - 1, n - 1) in queens: {}[0]")], "KeyError", Some(9.0)),
    mistake("early", &[("EARLY", "GIVE(SAFE)")], "too early", Some(7.0)),
    mistake("name", &[("NAME", "checkBoard")], "nearly the right name", Some(8.5)),
    mistake("last", &[("LAST", "pass")], "without a return", Some(8.5)),
    mistake("change", &[("CHANGE", "board[1][2] = False")], "board[1][2]", Some(8.5)),
    mistake("text", &[("GIVE(False)", "return 'nein'"), ("GIVE(True)", "return 'ja'")], "as text", Some(8.5)),
    mistake("print", &[("GIVE(False)", "print('Clash!'); return"), ("GIVE(True)", "print('Fine'); return")], "prints its answer", Some(8.5)),
    mistake("letter", &[("SQUARE", "board[r][c] == 'Q'")], "True or False", None),
    mistake("global", &[("START", "board = board_lol")], "global board", None),
    mistake("inverted", &[("(ATTACK)", "(True)"), ("(SAFE)", "(False)")], "wrong way round", None),
    mistake("memory", &[("MEMORY", "seen.extend(set(queens) - set(seen)); queens = seen")], "remembers", None),
];

fn source_with(mistakes: &[&Mistake]) -> String {
    let mut code = BTreeMap::from(RIGHT_CODE);
    code.extend(mistakes.iter().flat_map(|mistake| mistake.edits).copied());
    let mut source = TEMPLATE.to_owned();
    for (place, _) in RIGHT_CODE {
        source = source.replace(place, code[place]);
    }
    source
}

/// Returns what plain Python makes of the example's board, in the words of [`Example::gave`].
fn run_plainly(source: &str, Example { case, .. }: &Example) -> String {
    let script = format!(
        "N = {n}\n{source}
board = [[r * N + c in {queens:?} for c in range(N)] for r in range(N)]
try:
    value = (globals().get('check_board') or checkBoard)(board)
    print('the text ' * isinstance(value, str) + repr(value))
except Exception as error:
    print('the error', type(error).__name__)",
        n = case.n,
        queens = case.queens
    );
    let python = if cfg!(windows) { "python" } else { "python3" };
    let output = Command::new(python).args(["-I", "-S", "-c", &script]).output().unwrap();
    String::from_utf8(output.stdout).unwrap().lines().last().unwrap().into()
}

fn mark(report: &ExamReport) -> Option<f64> {
    let rubric = Rubric::out_of(10.0);
    rubric.held(&report.score).is_none().then(|| rubric.points(&report.score))
}

/// Returns what is wrong with the report on a checker that has these mistakes.
fn faults_in_report(planted: &[&Mistake]) -> Vec<String> {
    let source = source_with(planted);
    let report = report(&source);
    let names: Vec<&str> = planted.iter().map(|mistake| mistake.name).collect();
    let expected = expected_findings(planted, &names);
    let texts: Vec<String> = report.findings.iter().map(Finding::text).collect();

    let mut faults = Vec::new();
    let is_found = |words: &&str| texts.iter().any(|text| text.contains(words));
    if !expected.iter().all(is_found) || texts.len() != expected.len() {
        faults.push(format!("{names:?} gave {texts:?}"));
    }
    for example in report.findings.iter().filter_map(|finding| finding.example.as_ref()) {
        let plain = run_plainly(&source, example);
        if !example.gave.starts_with(&plain) {
            faults.push(format!("{names:?}: {}, but Python gives {plain}", example.in_words()));
        }
    }
    let is_fair = match (planted, mark(&report)) {
        ([only], points) => points == only.points,
        (_, Some(points)) => {
            let is_unseen = |one: &Mistake| one.name == "inverted" && expected.len() == 1;
            let is_no_higher = |one: &&Mistake| Some(points) <= one.points || is_unseen(one);
            points > 0.0 && planted.iter().all(is_no_higher)
        }
        (_, None) => true,
    };
    if !is_fair {
        faults.push(format!("{names:?} got {:?}", mark(&report)));
    }
    faults
}

/// Returns words for each finding that is due. Most mistakes give their own, whatever the other is.
fn expected_findings(planted: &[&Mistake], names: &[&str]) -> Vec<&'static str> {
    let exception: &[&str] = match names {
        // These get a true description where the cause itself cannot be established.
        ["mirrored", "row 0"] => &["an attack where there is none", "row 0"],
        ["mirrored", "requires"] => &["rejects some solutions", "requires N"],
        ["mirrored", "waits"] => &["rejects some solutions", "only once N"],
        ["rows", "mirrored"] => &["some attacks along rows", "mirrored"],
        ["mirrored", "early"] => &["mirrored", "more than two queens"],
        ["row 0", "requires"] => &["rejects every board", "rejects solutions too"],
        ["row 0", "waits"] => &["only once N", "misses some attacks"],
        ["early", "text"] => &["first two queens alone", "as text"],
        ["early", "print"] => &["first two queens alone", "prints its answer"],
        ["letter", "global"] => &["never finds an attack"],
        ["text", "memory"] => &["returns text"],
        ["print", "memory"] => &["returns None for every board"],
        // Reaching the end is a way to say "safe" in these, so only one mistake is left.
        ["last", "text" | "inverted"] => &["wrong way round"],
        ["last", "print"] => &["prints its answer"],
        // Nothing says which of two words was meant for a safe board.
        ["text", "inverted"] => &["as text"],
        ["print", "inverted"] => &["prints its answer"],
        _ => return planted.iter().map(|mistake| mistake.finding).collect(),
    };
    exception.into()
}

#[test]
fn every_planted_mistake_is_found_and_nothing_else() {
    let mut plantings: Vec<Vec<&Mistake>> = Vec::new();
    for (index, first) in MISTAKES.iter().enumerate() {
        plantings.push(vec![first]);
        let others =
            MISTAKES[index + 1..].iter().filter(|other| other.edits[0].0 != first.edits[0].0);
        plantings.extend(others.map(|second| vec![first, second]));
    }
    let faults: Vec<String> =
        plantings.par_iter().flat_map(|planted| faults_in_report(planted)).collect();
    assert!(plantings.len() > 150 && faults.is_empty(), "{faults:#?}");
}
