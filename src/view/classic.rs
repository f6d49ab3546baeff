//! The starter's own look: white and grey squares, red dots and a black "The End".

use super::board::palette::SquareColours;
use super::board::squares::{draw_grid, draw_tiles};
use super::canvas::Canvas;
use super::colour::Colour;
use super::theme::*;
use super::{Align, Picture, Rect, Shape, Viewport, bars};
use crate::app::App;
use crate::student::Reply;

/// The side of the starter's window, in pixels.
pub(crate) const SIDE: u32 = 500;
/// The same in layout units, so that dialogs and messages fit over it.
pub(super) const UNITS: f32 = 720.0;
const STARTER_PIXEL: f32 = UNITS / SIDE as f32;

const SQUARES: SquareColours = SquareColours { light: Colour::WHITE, dark: Colour::hex(0x808080) };
const DOT: Colour = Colour::hex(0xe60000);

pub(super) fn draw(canvas: &mut Canvas, app: &App) {
    let (scene, bounds) = (app.scene(), canvas.picture.bounds());
    let view = Viewport::new(Rect::around(bounds.centre(), UNITS, UNITS), scene.n(), scene.camera);
    canvas.push(Shape::Clip(Some(view.rect)));
    draw_tiles(canvas, &view, |_| SQUARES);
    if view.cell >= 10.0 {
        draw_grid(canvas, &view, STARTER_PIXEL, Colour::BLACK);
    }
    canvas.outline(view.rect, 0.0, STARTER_PIXEL, Colour::BLACK);
    for queen in view.in_view(&scene.play.verdict().pieces) {
        let radius = (view.cell / 10.0).max(2.0 * STARTER_PIXEL);
        canvas.disc(view.centre_of(queen), radius, DOT);
        canvas.ring(
            view.centre_of(queen),
            radius + STARTER_PIXEL / 2.0,
            STARTER_PIXEL,
            Colour::BLACK,
        );
    }
    if scene.play.shows_cursor {
        canvas.outline(view.rect_of(scene.play.cursor), 0.0, 3.0 * STARTER_PIXEL, Colour::BLACK);
    }
    if app.is_the_end() {
        canvas.label(
            view.rect,
            "The End",
            BODY.sized(50.0 * STARTER_PIXEL).coloured(TextColour::Fixed(Colour::BLACK)),
            Align::Centre,
        );
    }
    canvas.push(Shape::Clip(None));
    canvas.picture.board = view;
    // Otherwise a broken checker would look like a game that never ends.
    let is_gone = app.student_file().is_some_and(|student_file| student_file.read_error.is_some());
    let gone = is_gone.then(|| "is in a file that can no longer be read".into());
    if let Some(trouble) = app.workspace.reply().and_then(Reply::trouble).or(gone) {
        bars::notice(canvas, bounds, &format!("Your check_board {trouble}."), true, false);
    }
}

/// The picture with a strip below it that says which `check_board` judged it.
pub(super) fn captioned(picture: Picture, app: &App) -> Picture {
    let mut canvas = Canvas::from_picture(picture);
    let above = canvas.picture.bounds();
    canvas.picture.size[1] += (44.0 * canvas.picture.scale) as u32;
    let mut strip = canvas.picture.bounds();
    strip.cut_top(above.h);
    canvas.fill(strip, 0.0, canvas.theme.card);
    canvas.label(strip.inset(12.0, 0.0), &bars::judged_by(app), BODY.sized(20.0), Align::Left);
    canvas.picture
}
