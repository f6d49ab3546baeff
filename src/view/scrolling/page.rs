//! The order of the cards of Play, Step through and Watch in the scrolling layout.

use super::arrangement::{Arrangement, Parts};
use crate::app::{App, BrowserWindow, Debugger, Mode, Screen, Watch};
use crate::rules::Puzzle;
use crate::search::watch::Stepper;
use crate::view::blocks::{card, label};
use crate::view::canvas::Canvas;
use crate::view::layout::Block;
use crate::view::message::MessagePlace;
use crate::view::panel::modes::mode_buttons;
use crate::view::panel::status::StatusCard;
use crate::view::panel::{assignment, backtracking, debugger, file, play, walk, watch};
use crate::view::theme::NOTE;
use crate::view::transport::Transport;
use crate::view::{bars, board_as_code};

/// Draws the page, and returns its place for a message.
pub(in crate::view) fn draw(canvas: &mut Canvas, app: &App, window: BrowserWindow) -> MessagePlace {
    let arrangement = Arrangement::of(window);
    let bar = if canvas.layout.has_menus() {
        bars::header_with_menus(app.scene())
    } else {
        bars::full_header(app.scene())
    };
    let parts = match app.screen() {
        Screen::Play(puzzle) => play_parts(app, bar, puzzle, arrangement.status_card(app)),
        Screen::Debug(debugger) => debugger_parts(app, bar, debugger),
        Screen::Watch(watch) => watch_parts(app, bar, watch),
    };
    arrangement.draw(canvas, app, parts)
}

fn play_parts<'a>(
    app: &'a App,
    bar: Block<'a>,
    puzzle: Puzzle,
    status_card: StatusCard,
) -> Parts<'a> {
    let mut cards = vec![play::status(app, 5, status_card), play::moves(app)];
    let mut extras = Vec::new();
    if puzzle == Puzzle::Queens {
        // The hand-in comes before the file, whose card changes its height with every result.
        if assignment::shows_hand_in(app) {
            cards.push(assignment::hand_in(app));
        }
        cards.push(mode_buttons(app, Mode::Play));
        cards.push(match app.student_file() {
            Some(student_file) => file::file_card(app, student_file),
            None => file::open_buttons(app),
        });
        extras.push(assignment::switches(app));
        if app.workspace.switches.list_of_lists {
            extras.push(card([board_as_code::list_of_lists(app.scene())]));
        }
    } else {
        cards.push(mode_buttons(app, Mode::Play));
        cards.extend(play::puzzle_cards(app, puzzle));
    }
    extras.push(label(bars::describe_judge(app), NOTE));
    Parts { bar, cards, extras }
}

fn debugger_parts<'a>(app: &'a App, bar: Block<'a>, debugger: &Debugger) -> Parts<'a> {
    let mut cards = vec![Transport::of_debugger(debugger).buttons()];
    cards.extend(debugger::scrolling_cards(app, debugger));
    let extras = vec![
        debugger::reads_legend(debugger),
        Transport::of_debugger(debugger).timeline_and_speed(),
        label(bars::describe_judge(app), NOTE),
    ];
    Parts { bar, cards, extras }
}

fn watch_parts<'a>(app: &'a App, bar: Block<'a>, watch: &'a Watch) -> Parts<'a> {
    let mut cards = vec![
        Transport::of_watch(watch).buttons(),
        watch::status_card(watch),
        mode_buttons(app, Mode::Watch),
    ];
    let mut extras = vec![Transport::of_watch(watch).timeline_and_speed()];
    match watch.stepper() {
        Stepper::Search(search) => cards.extend(backtracking::cards(app, watch, search)),
        Stepper::Removal(_) => {
            // The graph grows as games are played, so the buttons that play them come before it.
            let [pane, buttons] = walk::cards(app, watch);
            cards.extend([buttons, pane]);
        }
    }
    extras.push(watch::under_the_board(app, watch));
    Parts { bar, cards, extras }
}
