//! The question of how to read a student's program: the preview, the choices, and the answer.

use crate::app::{
    Action, App, Camera, OwnSearch, OwnSearchAction, Playback, Position, ReadingChoice,
};
use crate::rules::Puzzle;
use crate::search::watch::Until;
use crate::search::watch::replay::ReplayCursor;
use crate::student::own_search::SearchReading;
use crate::text::{grouped, printable};
use crate::view::blocks::{aligned_label, button_row, label};
use crate::view::board::{self, BoardView};
use crate::view::controls::checked_control;
use crate::view::geometry::Rect;
use crate::view::layout::{Block, column, row, space};
use crate::view::picture::Align;
use crate::view::theme::{BODY, BUTTON_GAP, GAP, MIN_TEXT_SIZE, NOTE, SMALL_BUTTON_HEIGHT, STRONG};
use crate::view::viewport::Viewport;
use crate::view::widgets::{Control, control};

const NAME_WIDTH: f32 = 92.0;
const PREVIEW_SIDE: f32 = 62.0;
const PREVIEW_CAPTION_HEIGHT: f32 = 20.0;

/// Returns the boards of the first calls, side by side. A click on one goes to it.
pub(super) fn preview(cursor: &ReplayCursor) -> Block<'static> {
    let steps = cursor.replay.opening_steps();
    row(4.0, steps.into_iter().map(|step| small_board(cursor.at(step)).with_width_share(1.0)))
}

fn small_board(cursor: ReplayCursor) -> Block<'static> {
    let size = [PREVIEW_SIDE, PREVIEW_SIDE + PREVIEW_CAPTION_HEIGHT];
    let block = Block::new(size, move |canvas, mut rect| {
        let name = format!("Call {}", grouped(cursor.node().map_or(0, |node| node.call)));
        let jump = Action::Playback(Playback::Jump(Until::Step(cursor.step)));
        canvas.click_area(rect, &control(&name, jump).described_as("Shows this call’s board"));
        let caption = rect.cut_bottom(PREVIEW_CAPTION_HEIGHT);
        canvas.control_label(caption, &name, NOTE.sized(MIN_TEXT_SIZE), Align::Centre);

        let position = Position::of_replay(&cursor);
        let n = position.board.n();
        let room = Rect::around(rect.centre(), PREVIEW_SIDE - 4.0, PREVIEW_SIDE - 4.0);
        let viewport = Viewport::fitted(room, canvas.picture.scale, n, Camera::whole(n));
        board::draw_beside_main_board(canvas, viewport, &BoardView::plain(&position));
    });
    block.with_scrolling_minimum([PREVIEW_SIDE - 10.0, size[1]])
}

/// Returns the parts of the reading, each with the buttons that change it.
pub(super) fn choices(app: &App, search: &OwnSearch) -> Block<'static> {
    let reading = search.found().map(|search| &search.reading);
    let choose = |name: &str, choice| {
        checked_control(app, name, Action::OwnSearch(OwnSearchAction::Choose(choice)))
    };
    let if_open = |name: &str, choice| {
        search.allows(OwnSearchAction::Choose(choice)).then(|| choose(name, choice))
    };
    let puzzles = [Puzzle::Queens, Puzzle::Diagonals].map(|puzzle| {
        choose(&format!("Read as {}s", puzzle.noun()), ReadingChoice::Puzzle(puzzle))
            .labelled(puzzle.title())
            .described_as("The puzzle that your program solves")
            .selected(reading.is_some_and(|reading| reading.puzzle == puzzle))
    });
    let mut rows = vec![choice_row("Puzzle", String::new(), puzzles.into())];
    if let Some(reading) = reading {
        let sizes = vec![
            choose("Smaller board", ReadingChoice::Size(-1)).with_symbol("−"),
            choose("Larger board", ReadingChoice::Size(1)).with_symbol("+"),
        ];
        rows.push(choice_row("Size", format!("{0} × {0}", reading.n), sizes));
        let other = if_open("Another variable", ReadingChoice::NextBoard);
        rows.push(choice_row("Board", printable(&reading.board, 30), other.into_iter().collect()));
        if let Some(symbols) = symbols_in_words(reading) {
            let swap =
                choose("Swap", ReadingChoice::SwapSymbols).described_as("Swaps the two diagonals");
            let others = if_open("Other values", ReadingChoice::NextSymbols);
            rows.push(choice_row("Diagonals", symbols, [swap].into_iter().chain(others).collect()));
        }
    }
    let confirm =
        checked_control(app, "Yes, this is my board", Action::OwnSearch(OwnSearchAction::Confirm));
    rows.push(space().growing());
    rows.push(confirm.primary(true).button());
    column(4.0, rows).growing()
}

fn choice_row(name: &str, value: String, controls: Vec<Control>) -> Block<'static> {
    let parts = [
        label(name, BODY).with_width(NAME_WIDTH),
        label(value, STRONG).with_width_share(1.0),
        button_row(controls).with_width(256.0),
    ];
    row(BUTTON_GAP, parts).with_height(SMALL_BUTTON_HEIGHT)
}

/// Says how the program is being read, with the way to change that.
pub(super) fn reading_row(app: &App, search: &OwnSearch) -> Block<'static> {
    let Some(reading) = search.found().map(|search| &search.reading) else { return space() };
    let mut words = format!("Your board is “{}”", printable(&reading.board, 30));
    if let Some(symbols) = symbols_in_words(reading) {
        words += &format!(": {symbols}");
    }
    let change = if let Some(line) = search.line_of_full_comment() {
        aligned_label(format!("See line {line}"), NOTE, Align::Right)
    } else {
        let action = Action::OwnSearch(OwnSearchAction::Reconsider);
        let change = checked_control(app, "Change the reading", action).labelled("Change");
        change.described_as("Changes how your program is read").button()
    };
    row(GAP, [label(words, NOTE).with_width_share(1.0), change]).with_height(SMALL_BUTTON_HEIGHT)
}

fn symbols_in_words(reading: &SearchReading) -> Option<String> {
    let [falling, rising] =
        reading.symbols.as_ref()?.each_ref().map(|symbol| printable(symbol, 12));
    Some(format!("{falling} is \\ and {rising} is /"))
}
