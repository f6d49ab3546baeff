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
        let outcomes = read_all(text, Hints::default());
        let (boards, note) = expected.split_once(" ? ").unwrap_or((expected, ""));
        let boards = boards.replace('A', FOUR).replace('B', "..Q.|Q...|...Q|.Q..");
        let is_right = match (expected.strip_prefix("! "), &outcomes[..]) {
            (Some(cause), [Err(error)]) => error.message.contains(cause),
            (None, [Ok(first), ..]) => {
                summary(text, Hints::default()) == boards && first.account().contains(note)
            }
            _ => false,
        };
        (!is_right).then(|| format!("{title}: {outcomes:?}"))
    };
    let surprises = Vec::from_iter(cases.clone().filter_map(surprise));
    assert!(cases.count() > 70 && surprises.is_empty(), "{surprises:#?}");
}

#[test]
fn prose_is_no_damaged_board() {
    let board = naive::board(FOUR);
    for prose in PROSE.lines() {
        for text in (0..STYLES).map(|style| written(&board, style).join("\n")) {
            let text = format!("{prose}\n{text}\n{prose}\n\n{text}\n\n{prose}\n");
            assert_eq!(summary(&text, Hints::default()), format!("{FOUR};{FOUR}"), "{text}");
        }
    }
}

#[test]
fn lines_that_make_no_spaced_board_are_looked_at_once() {
    for line in ["   \n", "/   /\n", "/ \\\n\n"] {
        let text = line.repeat(100);
        let (rows, seen) = rows::spaced::read(&text, 1);
        assert_eq!((rows.is_none(), seen), (true, text.lines().count()), "{line:?}");
    }
}

#[test]
fn a_refusal_suggests_no_flag_that_cannot_help() {
    for Sample { name, text, hints, .. } in samples() {
        let is_special = ["sat_model", "named_vars", "wiki", "square_numbers", "asp_other"]
            .iter()
            .any(|kind| name.contains(kind));
        if is_special {
            let message = read_first(text.as_bytes(), hints).unwrap_err().message;
            assert!(
                !message.contains(" -") && (message.contains("write") || message.contains("keep")),
                "{message}"
            );
        }
    }
}

const STYLES: usize = 9;

/// A board with one queen in each row, as lines in one of the styles that programs print.
fn written(board: &Board, style: usize) -> Vec<String> {
    let columns =
        |base: usize| Vec::from_iter(board.occupied().map(|queen| (queen.col + base).to_string()));
    let spaced = |row: &String| Vec::from_iter(row.chars().map(String::from)).join(" ");
    let rows = board.rows();
    match style {
        0 => rows,
        1 => rows.iter().map(spaced).collect(),
        2 => rows.iter().map(|row| spaced(row).replace('.', "0").replace('Q', "1")).collect(),
        3 => rows.iter().map(|row| format!("| {} |", spaced(row))).collect(),
        4 => rows.iter().map(|row| format!("{:?}", Vec::from_iter(row.chars()))).collect(),
        5 => vec![columns(0).join(" ")],
        6 => vec![columns(1).join(",")],
        7 => vec![format!("[{}]", columns(0).join(", "))],
        _ => vec![Vec::from_iter(board.occupied().map(|queen| queen.to_string())).join(" ")],
    }
}

/// Mostly not solutions. The first and the last column are used, so that the text shows its base.
fn any_queens() -> impl Strategy<Value = Board> {
    let columns =
        (4..13_usize).prop_flat_map(|n| (Just(Vec::from_iter(0..n)).prop_shuffle(), 0..3 * n));
    columns.prop_map(|(columns, repeated)| {
        let n = columns.len();
        let column = |col: usize| if col == repeated && col > 0 && col < n - 1 { 0 } else { col };
        Board::with(
            n,
            Mark::Queen,
            columns.iter().enumerate().map(|(row, &col)| Square::new(row, column(col))),
        )
    })
}

proptest! {
    #![proptest_config(naive::seeded(4000))]

    #[test]
    fn wrapping_boards_never_makes_another_board(
        boards in prop::collection::vec((any_queens(), prop::sample::select(Vec::from_iter(PROSE.lines())), 0..3_u8), 1..4),
        style in 0..STYLES,
        label in prop::sample::select(&LABELS[..]),
        remark in prop::sample::select(&REMARKS[..]),
        remarked_row in 0..4_usize,
    ) {
        let mut lines = Vec::new();
        for (number, (board, caption, spacing)) in (1..).zip(&boards) {
            let (mut own, label) = (written(board, style), label.replace("{}", &number.to_string()));
            let last = own.len() - 1;
            own[remarked_row.min(last)] += remark;
            lines.extend([*caption, ""].iter().take((*spacing).into()).map(|line| line.to_string()));
            if last == 0 {
                own[0].insert_str(0, &label);
            } else {
                lines.extend(Some(label).filter(|label| !label.is_empty()));
            }
            lines.extend(own);
        }
        let text = lines.join("\n");
        let (outcomes, meant) = (read_all(&text, Hints::default()), Vec::from_iter(boards.into_iter().map(|(board, ..)| board)));
        let read = Vec::from_iter(outcomes.iter().flatten().map(Reading::board));
        let is_refused = read.len() < outcomes.len() && read.iter().all(|board| meant.contains(board));
        prop_assert!(read == meant || is_refused, "{}\n{}", text, summary(&text, Hints::default()));
    }
}
