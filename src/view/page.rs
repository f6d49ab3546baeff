//! The normal window: the board and the panel, between a header and a footer.

use super::bars::{self, FOOTER_HEIGHT};
use super::blocks::{button_row, card};
use super::board_area::BoardArea;
use super::board_as_code;
use super::canvas::Canvas;
use super::geometry::Rect;
use super::layout::{Block, Region, column, row, space};
use super::message::MessagePlace;
use super::panel::modes::mode_row;
use super::panel::status::StatusCard;
use super::panel::{assignment, debugger, hand_in, own_search, play, watch, writing};
use super::theme::{GAP, MARGIN};
use super::transport::Transport;
use super::widgets::control;
use crate::app::{Action, App, Camera, CameraMove, Chrome, Debugger, OwnSearch, Screen, Watch};
use crate::rules::Puzzle;

const BOARD_TO_PANEL: f32 = 22.0;
const UNDER_HEADER: f32 = 12.0;
const MAX_PANEL_WIDTH: f32 = 720.0;
/// In a tall window, cards as high as the window would be mostly empty.
const MAX_NARROW_PANEL_HEIGHT: f32 = 700.0;

/// Draws the page, and returns its place for a message.
pub(super) fn draw(canvas: &mut Canvas, app: &App) -> MessagePlace {
    let bounds = canvas.picture.bounds();
    let mut page = lay_out(app, bounds, StatusCard::Plain);
    // The status card has the same size either way, so the board stays where it was measured.
    if let Some(room) = page.find(Region::Board, bounds)
        && BoardArea::on_page(app).is_too_crowded_for_the_end(room, canvas.picture.scale)
    {
        page = lay_out(app, bounds, StatusCard::WithTheEnd);
    }
    let status = page.find(Region::Status, bounds).unwrap_or(bounds);
    page.draw(canvas, bounds);

    let foot = canvas.picture.bounds().cut_bottom(FOOTER_HEIGHT);
    match app.screen() {
        Screen::Play(_) | Screen::Debug(_) => MessagePlace::FootOrStatus { foot, status },
        Screen::Watch(_) | Screen::OwnSearch(_) => MessagePlace::Status(status),
    }
}

fn lay_out(app: &App, bounds: Rect, status_card: StatusCard) -> Block<'_> {
    let header = bars::top_bar(bars::header(app), MARGIN);
    let below_header = bounds.h - header.height() - UNDER_HEADER;
    // A very wide window keeps the board and the panel together in its middle. The width is the
    // same on every screen, so that the panel's right edge never moves.
    let width = (bounds.w - 2.0 * MARGIN).min(below_header - FOOTER_HEIGHT + MAX_PANEL_WIDTH);
    let footer = match app.screen() {
        Screen::Play(_) | Screen::Debug(_) => bars::footer(app),
        Screen::Watch(watch) => Transport::of_watch(watch).bar().padded(MARGIN, 7.0),
        Screen::OwnSearch(search) => {
            Transport::of_own_search(app, search).bar().padded(MARGIN, 7.0)
        }
    };
    let room = BodyRoom { width, height: below_header - footer.height() };
    let body = match app.screen() {
        Screen::Play(_) if writing::shows_code(app) => writing_body(app, room, status_card),
        Screen::Play(puzzle) => play_body(app, puzzle, room, status_card),
        Screen::Debug(debugger) => debugger_body(app, debugger, room),
        Screen::Watch(watch) => watch_body(app, watch, room),
        Screen::OwnSearch(search) => own_search_body(app, search, room),
    };
    let body = body.with_width(room.width).with_height(room.height).centred();
    column(0.0, [header, space().with_height(UNDER_HEADER), body, footer])
}

fn play_body(app: &App, puzzle: Puzzle, room: BodyRoom, status_card: StatusCard) -> Block<'_> {
    let is_assignment = app.scene().is_queens();
    let board = board_in_play(app);
    if is_assignment && let Some(file) = app.checker_file() {
        let board = column(GAP, [board, play::under_the_board(app)]);
        return room.with_wide_panel(board, play::cards_with_file(app, file, status_card));
    }
    let cards = play::cards(app, puzzle, status_card);
    if room.is_tall() { board_above(board, cards) } else { room.with_narrow_panel(board, cards) }
}

/// The code takes all of the panel, so every other card goes under the board.
fn writing_body(app: &App, room: BodyRoom, status_card: StatusCard) -> Block<'_> {
    let mut left = vec![board_in_play(app), play::moves(app)];
    let mut right = Vec::new();
    if app.chrome() == Chrome::Assignment {
        right.push(play::status(app, 2, status_card));
    } else {
        left.push(assignment::compact_switches(app));
        right.push(mode_row(app));
        right.push(play::status(app, 3, status_card));
    }
    if hand_in::is_shown(app) {
        left.push(hand_in::steps(app));
    }
    right.extend(writing::cards(app));
    // The cards under the board make it smaller, which leaves more width for the code.
    let room = BodyRoom { height: room.height - 60.0, ..room };
    room.with_wide_panel(column(GAP, left), right)
}

fn board_in_play(app: &App) -> Block<'_> {
    let mut rows = vec![board_with_zoom(app)];
    if app.scene().is_queens() && app.switches().list_of_lists {
        rows.push(card([board_as_code::list_of_lists(app.scene())]));
    }
    column(GAP, rows).growing()
}

fn debugger_body<'a>(app: &'a App, debugger: &Debugger, room: BodyRoom) -> Block<'a> {
    let playback = Transport::of_debugger(debugger).bar();
    let board = column(0.0, [board_with_zoom(app), debugger::reads_legend(debugger)]);
    let above = BodyRoom { height: room.height - playback.height() - GAP, ..room };
    let above = above.with_wide_panel(board, debugger::cards(app, debugger));
    column(GAP, [above.with_height(0.0).growing(), playback])
}

fn watch_body<'a>(app: &'a App, watch: &'a Watch, room: BodyRoom) -> Block<'a> {
    let board = column(GAP, [board_with_zoom(app), watch::under_the_board(app, watch)]);
    room.with_wide_panel(board, watch::cards(app, watch))
}

fn own_search_body<'a>(app: &'a App, search: &'a OwnSearch, room: BodyRoom) -> Block<'a> {
    let left = [
        board_with_zoom(app),
        own_search::step_card(app, search),
        own_search::under_the_step(app, search),
    ];
    // The cards under the board make it smaller, which leaves more width for the code.
    let room = BodyRoom { height: room.height - 40.0, ..room };
    room.with_wide_panel(column(GAP, left), own_search::cards(app, search))
}

/// The room for the board and the panel.
#[derive(Clone, Copy)]
struct BodyRoom {
    width: f32,
    height: f32,
}

impl BodyRoom {
    fn is_tall(self) -> bool {
        self.height > 1.1 * self.width
    }

    /// Code or a graph needs a wide panel, which gets all the height.
    fn with_wide_panel<'a>(self, board: Block<'a>, cards: Vec<Block<'a>>) -> Block<'a> {
        let panel = column(GAP, cards);
        if self.is_tall() {
            return column(GAP, [board.growing(), panel.with_height(0.48 * self.height)]);
        }
        let width = (self.width - self.height + 70.0).clamp(520.0, MAX_PANEL_WIDTH);
        row(BOARD_TO_PANEL, [board.with_width_share(1.0), panel.with_width(width)])
    }

    fn with_narrow_panel<'a>(self, board: Block<'a>, cards: Vec<Block<'a>>) -> Block<'a> {
        let width = (self.width - self.height - 30.0).clamp(420.0, 500.0);
        let cards = column(GAP, cards).with_height(self.height.min(MAX_NARROW_PANEL_HEIGHT));
        // The panel starts at the top, as the wide one does, so that its first row never moves.
        let panel = column(0.0, [cards]).with_width(width);
        row(BOARD_TO_PANEL, [board.with_width_share(1.0), panel])
    }
}

/// Puts the cards under the board, in two columns of about equal height.
fn board_above<'a>(board: Block<'a>, mut cards: Vec<Block<'a>>) -> Block<'a> {
    let height = |cards: &[Block]| cards.iter().map(|card| card.height() + GAP).sum::<f32>();
    let taller_column = |split: usize| height(&cards[..split]).max(height(&cards[split..])) as u32;
    let split = (0..cards.len()).min_by_key(|&split| taller_column(split)).unwrap_or(0);
    let right = column(GAP, cards.split_off(split)).with_width_share(1.0);
    let left = column(GAP, cards).with_width_share(1.0);
    column(BOARD_TO_PANEL, [board, row(GAP, [left, right])])
}

/// Returns the board, above the buttons that zoom it if it is large enough to need them.
fn board_with_zoom(app: &App) -> Block<'_> {
    let camera = app.scene().camera;
    let mut rows = vec![BoardArea::on_page(app).block()];
    if camera.can_zoom() {
        rows.push(zoom_buttons(camera));
    }
    column(0.0, rows).growing()
}

pub(super) fn zoom_buttons(camera: Camera) -> Block<'static> {
    let controls = [
        control("Zoom in", Action::Camera(CameraMove::IN)),
        control("Zoom out", Action::Camera(CameraMove::OUT)).enabled(camera.is_zoomed()),
        control("Whole board", Action::Camera(CameraMove::Fit)).enabled(camera.is_zoomed()),
    ];
    button_row(controls).with_width(400.0).with_height(32.0).centred()
}
