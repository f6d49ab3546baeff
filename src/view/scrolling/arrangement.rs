//! Puts the cards under the board in an upright window, and beside it in one that is wide and low.

use crate::app::{App, BrowserWindow};
use crate::view::bars::top_bar;
use crate::view::board_area::BoardArea;
use crate::view::canvas::Canvas;
use crate::view::geometry::Rect;
use crate::view::layout::{Block, column, row};
use crate::view::message::MessagePlace;
use crate::view::page::zoom_buttons;
use crate::view::panel::status::StatusCard;
use crate::view::theme::{GAP, TOUCH_TARGET};

/// The margin to the left and to the right of the page.
pub(in crate::view) const SIDE_MARGIN: f32 = 10.0;
const MIN_WIDTH_SIDE_BY_SIDE: f32 = 560.0;
const MIN_CARD_WIDTH: f32 = 300.0;
/// The board is never made smaller than this in order to fit a low window.
const MIN_BOARD_SIDE: f32 = 230.0;
/// The board takes at most this fraction of a window's longer side, so that cards show with it.
const MAX_BOARD_FRACTION: f32 = 0.58;
const BOARD_FRACTION_BESIDE_CODE: f32 = 0.4;
const MIN_TABLET_BOARD_SIDE: f32 = 400.0;
const BAR_HEIGHT: f32 = TOUCH_TARGET + 2.0 * GAP;

/// The blocks that surround the board.
pub(super) struct Parts<'a> {
    pub bar: Block<'a>,
    /// These come straight after the board, the most used first.
    pub cards: Vec<Block<'a>>,
    /// These come last, or under a board that has the cards beside it.
    pub extras: Vec<Block<'a>>,
}

#[derive(Clone, Copy)]
pub(super) struct Arrangement {
    window: BrowserWindow,
    is_side_by_side: bool,
    board_side: f32,
}

impl Arrangement {
    pub fn of(window: BrowserWindow) -> Self {
        let width = window.width - 2.0 * SIDE_MARGIN;
        let is_side_by_side =
            window.width >= MIN_WIDTH_SIDE_BY_SIDE && window.width > window.height;
        let max_width = if is_side_by_side { width - GAP - MIN_CARD_WIDTH } else { width };
        let below_bar = window.height - BAR_HEIGHT - 2.0 * GAP;
        let max_side = MAX_BOARD_FRACTION * window.width.max(window.height);
        let side_in_view = below_bar.min(max_side);
        // A page can be scrolled down but not sideways, so only the width is a firm limit.
        let board_side = side_in_view.max(MIN_BOARD_SIDE).min(max_width);
        Self { window, is_side_by_side, board_side }
    }

    /// Returns the arrangement with a smaller board on a tablet, which leaves the room to the code.
    pub fn with_room_for_code(self) -> Self {
        let longer_side = self.window.width.max(self.window.height);
        let max_side = (BOARD_FRACTION_BESIDE_CODE * longer_side).max(MIN_TABLET_BOARD_SIDE);
        Self { board_side: self.board_side.min(max_side), ..self }
    }

    /// Returns whether the status card has to show "The End" for the board.
    pub fn status_card(self, app: &App) -> StatusCard {
        let room = Rect::new(0.0, 0.0, self.board_side, self.board_side);
        if BoardArea::on_page(app).is_too_crowded_for_the_end(room, self.window.density) {
            StatusCard::WithTheEnd
        } else {
            StatusCard::Plain
        }
    }

    /// Draws the screen, and returns its place for a message.
    pub fn draw<'a>(self, canvas: &mut Canvas, app: &'a App, parts: Parts<'a>) -> MessagePlace {
        let Parts { bar, mut cards, extras } = parts;
        let mut first = vec![BoardArea::on_page(app).block().fixed().with_height(self.board_side)];
        if app.scene().camera.can_zoom() {
            first.push(zoom_buttons(app.scene().camera));
        }
        let body = if self.is_side_by_side {
            if self.board_side >= MIN_CARD_WIDTH {
                first.extend(extras);
            } else {
                cards.extend(extras);
            }
            let width = self.window.width - 2.0 * SIDE_MARGIN - GAP - self.board_side;
            row(GAP, [stacked(first, self.board_side), stacked(cards, width)])
        } else {
            first.extend(cards);
            first.extend(extras);
            stacked(first, self.window.width - 2.0 * SIDE_MARGIN)
        };

        let bar = top_bar(bar, SIDE_MARGIN).reflowed(self.window.width);
        let page = column(0.0, [bar, body.padded(SIDE_MARGIN, GAP)]);
        canvas.lengthen_to(page.height());
        let room = Rect::new(0.0, 0.0, self.window.width, page.height());
        page.draw(canvas, room);
        MessagePlace::Floating(self.window)
    }
}

/// Returns a column in which each block has the height that it needs, and no more.
fn stacked(blocks: Vec<Block>, width: f32) -> Block {
    column(GAP, blocks.into_iter().map(Block::fixed)).reflowed(width)
}
