//! The order of the cards of each screen in the scrolling layout.

use super::arrangement::{Arrangement, Parts};
use crate::app::{App, BrowserWindow, Chrome, Debugger, OwnSearch, Screen, Watch};
use crate::rules::Puzzle;
use crate::search::watch::Stepper;
use crate::view::blocks::{card, label};
use crate::view::canvas::Canvas;
use crate::view::layout::Block;
use crate::view::message::MessagePlace;
use crate::view::panel::modes::mode_buttons;
use crate::view::panel::status::StatusCard;
use crate::view::panel::{
    assignment, backtracking, debugger, file, hand_in, own_search, play, walk, watch, writing,
};
use crate::view::theme::NOTE;
use crate::view::transport::Transport;
use crate::view::{bars, board_as_code};

/// Above the editor, the status keeps room for its usual words, so that typing does not move the code.
const STATUS_HEIGHT: f32 = 150.0;

/// Draws the page, and returns its place for a message.
pub(in crate::view) fn draw(canvas: &mut Canvas, app: &App, window: BrowserWindow) -> MessagePlace {
    let mut arrangement = Arrangement::of(window);
    let has_checker_code = writing::shows_code(app) && app.screen().is_assignment();
    if has_checker_code || app.screen().own_search().is_some() {
        arrangement = arrangement.with_room_for_code();
    }
    let bar = bars::header(app);
    let parts = match app.screen() {
        Screen::Play(_) if writing::shows_code(app) => {
            writing_parts(app, bar, arrangement.status_card(app))
        }
        Screen::Play(puzzle) => play_parts(app, bar, puzzle, arrangement.status_card(app)),
        Screen::Debug(debugger) => debugger_parts(app, bar, debugger),
        Screen::Watch(watch) => watch_parts(app, bar, watch),
        Screen::OwnSearch(search) => own_search_parts(app, bar, search),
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
        if app.checker_file().is_none() {
            cards.push(file::open_buttons(app));
        }
        // The hand-in comes before the file, whose card changes its height with every result.
        if hand_in::is_shown(app) {
            cards.push(hand_in::steps(app));
        }
        cards.push(mode_buttons(app));
        if let Some(student_file) = app.checker_file() {
            cards.push(file::file_card(app, student_file));
        }
        extras.extend(switch_cards(app));
    } else {
        cards.push(mode_buttons(app));
        cards.extend(play::puzzle_cards(app, puzzle));
    }
    extras.push(label(bars::footnote(app), NOTE));
    Parts { bar, cards, extras }
}

fn writing_parts<'a>(app: &'a App, bar: Block<'a>, status_card: StatusCard) -> Parts<'a> {
    let status = play::status(app, 3, status_card).with_scrolling_minimum([0.0, STATUS_HEIGHT]);
    let mut cards = writing::cards(app);
    // Until there is a file, the way to get one comes first.
    let place = if app.checker_file().is_some() { 0 } else { cards.len() };
    cards.splice(place..place, [status, play::moves(app)]);
    cards.push(label(bars::footnote(app), NOTE));
    let mut extras = Vec::new();
    if hand_in::is_shown(app) {
        extras.push(hand_in::steps(app));
    }
    if app.chrome() != Chrome::Assignment {
        extras.push(mode_buttons(app));
        extras.extend(switch_cards(app));
    }
    Parts { bar, cards, extras }
}

fn switch_cards(app: &App) -> Vec<Block<'_>> {
    let mut cards = vec![assignment::switches(app)];
    if app.switches().list_of_lists {
        cards.push(card([board_as_code::list_of_lists(app.scene())]));
    }
    cards
}

fn debugger_parts<'a>(app: &'a App, bar: Block<'a>, debugger: &Debugger) -> Parts<'a> {
    let mut cards = vec![Transport::of_debugger(debugger).buttons()];
    cards.extend(debugger::scrolling_cards(app, debugger));
    let extras = vec![
        debugger::reads_legend(debugger),
        Transport::of_debugger(debugger).timeline_and_speed(),
        label(bars::footnote(app), NOTE),
    ];
    Parts { bar, cards, extras }
}

fn watch_parts<'a>(app: &'a App, bar: Block<'a>, watch: &'a Watch) -> Parts<'a> {
    let mut cards =
        vec![Transport::of_watch(watch).buttons(), watch::status_card(watch), mode_buttons(app)];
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

fn own_search_parts<'a>(app: &'a App, bar: Block<'a>, search: &'a OwnSearch) -> Parts<'a> {
    let transport = || Transport::of_own_search(app, search);
    let mut cards = vec![transport().buttons(), own_search::status_card(app, search)];
    let mut extras = Vec::new();
    let code = own_search::code_card(app, search);
    let lower = own_search::lower_card(app, search);
    let jumps_or_preview = own_search::under_the_step(app, search);
    // The answers follow the question, unless that would move code that is being written.
    if search.is_asking() && app.own_file().is_some_and(|file| !file.is_draft) {
        cards.extend([jumps_or_preview, lower, code]);
    } else {
        cards.extend([code, lower]);
        extras.push(jumps_or_preview);
    }
    extras.extend([
        own_search::step_card(app, search),
        transport().timeline_and_speed(),
        mode_buttons(app),
    ]);
    Parts { bar, cards, extras }
}
