//! Boards among other text: the result is the boards that were meant, or a refusal.

use super::*;

const PROSE: &str = include_str!("../../../tests/boards/prose.txt");
const LABELS: [&str; 9] =
    ["", "Solution {}: ", "{}. ", "{}) ", "[{}] ", "#{}: ", "({}) ", "board {} = ", "12:00:0{} "];
const REMARKS: [&str; 9] = [
    "",
    "  # checked",
    " <- here",
    " (90 steps)",
    " | steps 90",
    " - ok, 3 May",
    "   0.004 s",
    " cost=0",
    " found at last",
];

#[test]
fn each_kind_is_read_or_refused_as_its_case_says() {
    let cases = include_str!("../../../tests/boards/kinds.txt").split("\n=== ").skip(1);
    let surprise = |case: &str| {
        let [title, expected, text] = case.splitn(3, '\n').collect::<Vec<_>>()[..] else {
            panic!("{case}")
        };
        let results = read_all(text, ReadOptions::default());
        let (boards, note) = expected.split_once(" ? ").unwrap_or((expected, ""));
        let boards = boards.replace('A', FOUR).replace('B', "..Q.|Q...|...Q|.Q..");
        let is_right = match (expected.strip_prefix("! "), &results[..]) {
            (Some(cause), [Err(error)]) => error.message().contains(cause),
            (None, [Ok(first), ..]) => {
                summary(text, ReadOptions::default()) == boards
                    && first.command_line_description().contains(note)
            }
            _ => false,
        };
        (!is_right).then(|| format!("{title}: {results:?}"))
    };
    let surprises: Vec<String> = cases.clone().filter_map(surprise).collect();
    assert!(cases.count() > 70 && surprises.is_empty(), "{surprises:#?}");
}

#[test]
fn prose_is_no_damaged_board() {
    let board = naive::board(FOUR);
    for prose in PROSE.lines() {
        for text in (0..STYLES).map(|style| written(&board, style).join("\n")) {
            let text = format!("{prose}\n{text}\n{prose}\n\n{text}\n\n{prose}\n");
            assert_eq!(summary(&text, ReadOptions::default()), format!("{FOUR};{FOUR}"), "{text}");
        }
    }
}

#[test]
fn lines_that_make_no_spaced_board_are_looked_at_once() {
    for line in ["   \n", "/   /\n", "/ \\\n\n"] {
        let text = line.repeat(100);
        let search = rows::spaced::search(&text, 1);
        assert!(search.rows.is_none(), "{line:?}");
        assert_eq!(search.line_count, text.lines().count(), "{line:?}");
    }
}

#[test]
fn a_refusal_suggests_no_flag_that_cannot_help() {
    for Sample { name, text, options, .. } in samples() {
        let is_special = ["sat_model", "named_vars", "wiki", "square_numbers", "asp_other"]
            .iter()
            .any(|kind| name.contains(kind));
        if is_special {
            let message = read_first(text.as_bytes(), options).unwrap_err().message();
            assert!(
                !message.contains(" --") && !message.contains(" -n") && message.contains("write"),
                "{message}"
            );
        }
    }
}

const STYLES: usize = 9;

/// Writes a board with one queen in each row as lines, in one of the styles that programs print.
fn written(board: &Board, style: usize) -> Vec<String> {
    let columns = |base: usize| -> Vec<String> {
        board.occupied().map(|queen| (queen.col + base).to_string()).collect()
    };
    let symbols = |row: &String| -> Vec<char> { row.chars().collect() };
    let spaced = |row: &String| row.chars().map(String::from).collect::<Vec<_>>().join(" ");
    let pairs: Vec<String> = board.occupied().map(|queen| queen.to_string()).collect();
    let rows = board.rows();
    match style {
        0 => rows,
        1 => rows.iter().map(spaced).collect(),
        2 => rows.iter().map(|row| spaced(row).replace('.', "0").replace('Q', "1")).collect(),
        3 => rows.iter().map(|row| format!("| {} |", spaced(row))).collect(),
        4 => rows.iter().map(|row| format!("{:?}", symbols(row))).collect(),
        5 => vec![columns(0).join(" ")],
        6 => vec![columns(1).join(",")],
        7 => vec![format!("[{}]", columns(0).join(", "))],
        _ => vec![pairs.join(" ")],
    }
}

/// Generates boards that are mostly not solutions. Each uses its first and its last column, so that
/// its text shows the base.
fn any_queens() -> impl Strategy<Value = Board> {
    let shuffled = |n: usize| Just((0..n).collect::<Vec<_>>()).prop_shuffle();
    let columns = (4..13_usize).prop_flat_map(move |n| (shuffled(n), 0..3 * n));
    columns.prop_map(|(columns, moved)| {
        let n = columns.len();
        let column = |col: usize| if col == moved && col > 0 && col < n - 1 { 0 } else { col };
        let queens = columns.iter().enumerate().map(|(row, &col)| Square::new(row, column(col)));
        Board::with(n, Mark::Queen, queens)
    })
}

fn any_caption() -> impl Strategy<Value = &'static str> {
    prop::sample::select(PROSE.lines().collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(naive::seeded(4000))]

    #[test]
    fn wrapping_boards_never_makes_another_board(
        boards in prop::collection::vec((any_queens(), any_caption(), 0..3_u8), 1..4),
        style in 0..STYLES,
        label in prop::sample::select(&LABELS[..]),
        remark in prop::sample::select(&REMARKS[..]),
        remarked_row in 0..4_usize,
    ) {
        let mut lines = Vec::new();
        for (number, (board, caption, lines_above)) in (1..).zip(&boards) {
            if *lines_above > 0 {
                lines.push(caption.to_string());
            }
            if *lines_above > 1 {
                lines.push(String::new());
            }
            let mut rows = written(board, style);
            let last = rows.len() - 1;
            rows[remarked_row.min(last)] += remark;
            let label = label.replace("{}", &number.to_string());
            if rows.len() == 1 {
                rows[0].insert_str(0, &label);
            } else if !label.is_empty() {
                lines.push(label);
            }
            lines.extend(rows);
        }
        let text = lines.join("\n");
        let results = read_all(&text, ReadOptions::default());
        let meant: Vec<Board> = boards.into_iter().map(|(board, ..)| board).collect();
        let read: Vec<Board> = results.iter().flatten().map(Reading::board).collect();
        let has_error = read.len() < results.len();
        let is_refused = has_error && read.iter().all(|board| meant.contains(board));
        prop_assert!(read == meant || is_refused, "{}\n{}", text, summary(&text, ReadOptions::default()));
    }
}
