//! A screenshot for the hand-in, which shows the board, the verdict and the file that judged it.

use super::bars::describe_checker;
use super::blocks::{card, heading, prose};
use super::board_area::BoardArea;
use super::canvas::Canvas;
use super::layout::{column, row};
use super::panel::answer::AnswerInWords;
use super::panel::play_status::attack_in_brief;
use super::picture::Picture;
use super::text::paragraph;
use super::theme::{GAP, HEADLINE, LARGE, MARGIN, STRONG, TextColour, Theme};
use crate::app::App;

/// A page can have any shape, and has to keep its screenshots in little storage.
const SIZE_IN_A_PAGE: [u32; 2] = [1280, 800];
const MIN_UNITS: [f32; 2] = [960.0, 600.0];
const CARD_WIDTH: f32 = 350.0;

pub(super) fn draw(app: &App, window_size: [u32; 2]) -> Picture {
    let size = if app.options.is_in_browser { SIZE_IN_A_PAGE } else { window_size };
    let mut canvas = Canvas::new(size, MIN_UNITS, &Theme::LIGHT, Theme::LIGHT.page);
    let position = app.scene().play.position();
    let (verdict, colour) = if app.is_the_end() {
        ("The End", TextColour::Conflict)
    } else {
        ("Four safe queens", TextColour::Success)
    };
    let mut paragraphs = attack_in_brief(position, LARGE);
    if app.checker_file().is_some()
        && let Some(call) = app.workspace.call()
    {
        paragraphs.push(paragraph(AnswerInWords::of(call, &position.verdict).sentence(), LARGE));
    }
    paragraphs.push(paragraph(format!("{}.", describe_checker(app)), STRONG.sized(LARGE.size)));
    let words = column(GAP, [heading(verdict, HEADLINE.coloured(colour)), prose(paragraphs, 8)]);
    let words = card([words.padded(0.0, GAP)]).with_width(CARD_WIDTH).centred();

    let board = BoardArea::on_page(app).block();
    let bounds = canvas.picture.bounds();
    row(MARGIN, [board, words]).padded(MARGIN, MARGIN).draw(&mut canvas, bounds);
    canvas.picture
}
