//! What is said of a search that is wrong, cannot be read, or is not there yet.

use super::*;
use crate::rules::{Mark, Square};
use crate::student::Starter;

/// Follows a right program with one change, under its true reading.
fn changed(title: &str, old: &str, new: &str) -> Result<FoundSearch, NoBoard> {
    let program = Program::titled(title);
    assert!(program.source.contains(old), "{old}");
    follow(&program.source.replacen(old, new, 1), &program.flags()).outcome
}

fn words(outcome: Result<FoundSearch, NoBoard>) -> String {
    let words = match outcome {
        Ok(FoundSearch { verdict, .. }) => format!("{}. {}", verdict.headline, verdict.detail),
        Err(NoBoard { headline, detail, .. }) => format!("{headline}. {detail}"),
    };
    words.replace('\u{a0}', " ")
}

#[track_caller]
fn assert_says(outcome: Result<FoundSearch, NoBoard>, expected: &str) {
    let words = words(outcome);
    assert!(words.contains(expected), "{words}");
}

#[test]
fn a_conflict_is_told_with_its_call_its_pieces_and_its_line() {
    // The first call has no queen, the second has (0, 0), and the third adds (1, 1).
    assert_says(
        changed("a grid that is undone", "abs(c - col)", "(c - col)"),
        "In call 3, the queens on (0, 0) and (1, 1) attack each other. Line 18 calls again",
    );
}

#[test]
fn a_missed_move_comes_with_the_solution_behind_it() {
    let search =
        changed("a grid that is undone", "col in range(N)", "col in range(N - 1)").unwrap();
    let missed = search.replay.missed_move.as_ref().unwrap();
    assert_eq!((missed.square, missed.mark), (Square::new(2, 4), Mark::Queen));
    let solution = missed.solution.as_ref().unwrap().board().rows().join("|");
    assert_eq!(solution, "Q....|..Q..|....Q|.Q...|...Q.");
    assert_eq!(search.verdict.solutions, Some(0));
}

#[test]
fn a_piece_that_is_not_taken_back_is_shown_by_what_it_leads_to() {
    let program = Program::titled("column by column");
    let source = program.source.replace("board[row][col] = \".\"", "pass");
    // This test of a square looks at the whole board, and so sees the queens that are left behind.
    let source = source
        .replace("c in range(col)", "c in range(6)")
        .replace("== col - c", "== abs(col - c) or c == col");
    assert_says(
        follow(&source, &program.flags()).outcome,
        "Call 1 passes over a queen on (3, 0), which leads to a solution. It returns with 5 more queens",
    );
}

#[test]
fn a_crash_is_told_with_its_line_and_its_values() {
    assert_says(
        changed("the lecture's array", "i == N * N", "i > N * N"),
        "It crashed in call 10. IndexError: list assignment index out of range (line 21). At that line, i = 9, drawn = 6, v = 1",
    );
    assert_says(
        changed("the lecture's array", "in (1, 2, 0)", "in choices"),
        "It crashed in call 1. NameError",
    );
    assert_says(
        changed("the lecture's array", "extend(i + 1,", "extend(i,"),
        "RecursionError: the calls go deeper without end",
    );
}

#[test]
fn a_search_that_is_cut_off_is_never_called_right() {
    let program = Program::titled("5 by 5 without pruning");
    let search = follow(&program.source, &program.flags()).outcome.unwrap();
    assert!(!search.verdict.is_reassuring);
    assert_eq!(
        words(Ok(search)),
        "No fault in the first 20,000 calls. So far it has reached none of the 2 solutions. \
         Without pruning, minutes are usual on 5 × 5. Try 3 × 3 first."
    );
}

#[test]
fn sets_and_flags_are_no_board() {
    let with_sets = "def go(r, cols, ups, downs):
    for c in range(6 * (r < 6)):
        if c not in cols and r + c not in ups and r - c not in downs:
            go(r + 1, cols | {c}, ups | {r + c}, downs | {r - c})
go(0, set(), set(), set())";
    assert_says(
        follow(with_sets, &SearchRequest::default()).outcome,
        "No variable is a board. As each call begins",
    );
    for (n, blank) in [(4, "False"), (5, "0"), (8, "0")] {
        let with_flags = format!(
            "n = {n}\ncols, ups, downs = [{blank}] * n, [{blank}] * (2 * n - 1), [{blank}] * (2 * n)
def go(r):
    for c in range(n * (r < n)):
        if not (cols[c] or ups[r + c] or downs[r - c + n]):
            cols[c] = ups[r + c] = downs[r - c + n] = {blank} + 1
            go(r + 1)
            cols[c] = ups[r + c] = downs[r - c + n] = {blank}
go(0)"
        );
        assert_says(
            follow(&with_flags, &SearchRequest::default()).outcome,
            "No variable is a board.",
        );
    }
}

#[test]
fn a_reading_that_does_not_fit_the_program_gives_no_verdict() {
    assert_says(
        changed("a grid that is undone", "N = 5", "N = 6"),
        "given as 5, but “grid” looks like a board of size 6",
    );
    assert_says(
        changed("a set of squares", "N = 6", "N = 5"),
        "given as 6, but “placed” looks like a board of size 5",
    );
    assert_says(changed("a generator", "n, partial):", "n, part):"), "NameError");
    let program = Program::titled("an enum");
    let mut request = program.flags();
    request.reading.symbols = parse_symbols("1,2").ok();
    assert_says(follow(&program.source, &request).outcome, "cannot be read that way");
}

#[test]
fn the_starter_asks_for_the_search_and_its_comment_settles_the_reading() {
    let starter = Starter::Diagonals.text();
    assert_says(follow(starter, &SearchRequest::default()).outcome, "Write the search");
    let leaves_all_empty = "for value in [0] * (index < N * N):
        cells[index] = value
        extend(index + 1)";
    for n in [3, 4] {
        let source =
            starter.replace("pass", leaves_all_empty).replace("N = 3", &format!("N = {n}"));
        let search = follow(&source, &SearchRequest::default()).outcome.unwrap();
        assert!(search.is_stated);
        assert_eq!((search.reading.n, search.replay.call_count()), (n, n * n + 1));
    }
    let mistyped = starter.replace("size=N", "sise=N");
    assert_says(
        follow(&mistyped, &SearchRequest::default()).outcome,
        "line 1 cannot be read. In it, “sise=N”",
    );
}

#[test]
fn a_program_runs_whole_with_its_prints_and_its_own_handlers() {
    let source = format!(
        "import time\nsize = int(input('Size? '))\ntime.sleep(60)\n{}",
        right_search("a list that grows, tested on entry").replace("extend([], 6)", "")
    );
    let source = format!(
        "{source}\nif __name__ == '__main__':\n  try: extend([], size)\n  except: print('caught')"
    );
    let report = follow(&source, &SearchRequest::default());
    assert_eq!(report.exit.printed, "Size? 4\n[1, 3, 0, 2]\n[2, 0, 3, 1]\n");
    assert_says(report.outcome, "It reached both solutions");
}

#[test]
fn a_grid_that_is_never_undone_or_shares_its_rows_keeps_its_size() {
    let program = Program::titled("column by column");
    for (old, new) in [
        ("board[row][col] = \".\"", "pass"),
        ("[[\".\"] * size for _ in range(size)]", "[[\".\"] * size] * size"),
    ] {
        let search =
            follow(&program.source.replace(old, new), &SearchRequest::default()).outcome.unwrap();
        assert_eq!((search.reading.n, search.reading.board.as_str()), (6, "board"), "{new}");
        assert!(search.verdict.fault.is_some(), "{new}");
    }
}

#[test]
fn a_comment_without_symbols_or_a_reading_that_is_only_tried_is_no_statement() {
    let source = format!(
        "{}\n# checkboard search: diagonals board=cells",
        right_search("the lecture's array")
    );
    let search = follow(&source, &SearchRequest::default()).outcome.unwrap();
    assert!(!search.is_stated);
    let reading = StatedReading { symbols: parse_symbols("2,1").ok(), ..StatedReading::default() };
    for (source_of_reading, is_stated) in
        [(ReadingSource::Tried, false), (ReadingSource::Confirmed, true)]
    {
        let request = SearchRequest { reading: reading.clone(), source: source_of_reading };
        assert_eq!(follow(&source, &request).outcome.unwrap().is_stated, is_stated);
    }
}

#[test]
fn the_empty_cell_is_not_proposed_for_a_diagonal_that_is_never_tried() {
    let source = right_search("the lecture's array").replace("(1, 2, 0)", "(1, 0)");
    let search = follow(&source, &SearchRequest::default()).outcome.unwrap();
    assert_eq!(search.reading.symbols, parse_symbols("1,2").ok());
}
