//! Boards as text that reads back as the same board.

use super::{Hints, fen, read_first};
use crate::rules::{Board, Cover, Goal, MAX_N, Mark, Problem, Puzzle};

const HEADER: &str = "# checkboard:";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    /// The assignment's list of lists.
    Python,
    Grid,
    /// A column for each row; pairs if a row has two pieces; for diagonals, the lecture's array.
    Positions,
    Fen,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Python, Self::Grid, Self::Positions, Self::Fen];

    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "a list of lists",
            Self::Grid => "a grid",
            Self::Positions => "positions",
            Self::Fen => "FEN",
        }
    }

    /// FEN has no diagonals.
    pub fn suits(self, puzzle: Puzzle) -> bool {
        self != Self::Fen || puzzle.has_chess_pieces()
    }
}

/// The board alone if that reads back as it is, and otherwise under a header line.
pub(crate) fn write(problem: Problem, board: &Board, format: Format) -> String {
    let reads_back = |text: &String| {
        read_first(text.as_bytes(), Hints::default()).is_ok_and(|reading| {
            let is_same_kind = reading.problem.puzzle.piece() == problem.puzzle.piece();
            is_same_kind && reading.board() == *board
        })
    };
    let bare = body(problem.puzzle, board, format);
    let headed = format!("{}{bare}", header(problem, board.n()));
    // A 1×1 board is too small to be told from a caption in some formats.
    [bare, headed].into_iter().find(reads_back).unwrap_or_else(|| write_file(problem, board))
}

/// The text of a saved file: a grid, under a header line that keeps the puzzle and its rules.
pub(crate) fn write_file(problem: Problem, board: &Board) -> String {
    header(problem, board.n()) + &body(problem.puzzle, board, Format::Grid)
}

fn header(problem: Problem, n: usize) -> String {
    let Problem { puzzle, cover, goal } = problem;
    let rules = format!(" cover={} goal={}", cover.name(), goal.name());
    format!(
        "{HEADER} puzzle={} n={n}{}\n",
        puzzle.name(),
        if puzzle.is_cover() { &rules } else { "" }
    )
}

/// What a header line adds to the hints that the user gave.
pub(super) fn read_header(line: &str, given: Hints) -> Option<Hints> {
    let fields = line.trim().strip_prefix(HEADER)?;
    let value = |key: &str| fields.split(' ').find_map(|field| field.strip_prefix(key));
    let puzzle = Puzzle::ALL.into_iter().find(|puzzle| Some(puzzle.name()) == value("puzzle="))?;
    let n = value("n=").and_then(|n| n.parse().ok()).filter(|n| (1..=MAX_N).contains(n));
    Some(Hints {
        likely_puzzle: Some(puzzle),
        n: given.n.or(n),
        cover: given
            .cover
            .or(Cover::ALL.into_iter().find(|cover| Some(cover.name()) == value("cover="))),
        goal: given.goal.or(Goal::ALL.into_iter().find(|goal| Some(goal.name()) == value("goal="))),
        base: given.base.or(Some(0)),
        one: given.one.or(Some(Mark::Falling)),
        ..given
    })
}

fn body(puzzle: Puzzle, board: &Board, format: Format) -> String {
    let is_diagonals = !puzzle.has_chess_pieces();
    let cell = |mark: &Mark| match mark {
        _ if is_diagonals => mark.digit().to_string(),
        Mark::Empty => "False".into(),
        _ => "True".into(),
    };
    let text = match format {
        Format::Python => {
            let rows: Vec<String> = board.lines().map(|row| list(row.iter().map(cell))).collect();
            format!("[{}]", rows.join(",\n "))
        }
        Format::Positions if is_diagonals => list(board.lines().flatten().map(cell)),
        Format::Positions => positions(board),
        Format::Fen if format.suits(puzzle) => fen::write(board),
        Format::Grid | Format::Fen => board.rows().join("\n"),
    };
    text + "\n"
}

fn positions(board: &Board) -> String {
    if board.lines().any(|row| row.iter().filter(|mark| mark.is_piece()).count() > 1) {
        return list(board.occupied().map(|square| square.to_string()));
    }
    let column = |row: &[Mark]| row.iter().position(|mark| mark.is_piece());
    list(board.lines().map(|row| column(row).map_or("-1".into(), |col| col.to_string())))
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(", "))
}
