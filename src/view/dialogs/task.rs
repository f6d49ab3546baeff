//! The dialog that states the exercise.

use crate::app::App;
use crate::view::blocks::{label, prose};
use crate::view::layout::{Block, column};
use crate::view::text::paragraph;
use crate::view::theme::{BODY, CODE, GAP, LINE_HEIGHT};

const WIDTH: f32 = 660.0;
const BOARD: &str = "Write the Python function check_board(board). The board is a list of N rows, \
    from the top, and each row is a list of N squares, from the left. board[row][col] is True where \
    a queen stands. Here, one stands on board[0][1]:";
const EXAMPLE: [&str; 4] = [
    "[[False, True,  False, False],",
    " [False, False, False, False],",
    " [False, False, False, False],",
    " [False, False, False, False]]",
];
const RULE: [&str; 5] = [
    "Return True if all four of these hold, and otherwise False.",
    "1. No row has two queens.",
    "2. No column has two queens.",
    r"3. No falling diagonal (\) has two queens.",
    "4. No rising diagonal (/) has two queens.",
];
const FINE_POINTS: &str = "It has to work for any N, and for any number of queens, even none. It \
    must leave the board as it is. When it returns False, the game shows “The End”.";

pub(super) fn body(app: &App) -> Block<'static> {
    let hand_in = format!(
        "To hand in, {} the squares to make each of the two boards that the steps name, take its \
         screenshot, and save the zip.",
        app.device.click_verb()
    );
    let example = EXAMPLE.map(|row| label(row, CODE).with_height(LINE_HEIGHT));
    let blocks = [
        prose(vec![paragraph(BOARD, BODY)], 4),
        column(0.0, example),
        prose(RULE.map(|line| paragraph(line, BODY)).into(), 6),
        prose(vec![paragraph(FINE_POINTS, BODY), paragraph(hand_in, BODY)], 5),
    ];
    column(GAP, blocks).with_width(WIDTH)
}
