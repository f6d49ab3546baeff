//! The starter's own look: white and grey squares, red dots and a black "The End".

use super::bars::describe_checker;
use super::board::grid;
use super::board::palette::SquareColours;
use super::board::squares::{draw_grid, draw_tiles};
use super::canvas::Canvas;
use super::colour::Colour;
use super::element::Role;
use super::geometry::{Point, Rect};
use super::message::{LONG_MESSAGE_HEIGHT, MessageBar, MessagePlace};
use super::picture::{Align, Picture, Shape};
use super::theme::{BODY, Style, TextColour};
use super::viewport::Viewport;
use super::window_layout::WindowLayout;
use crate::app::{App, NoticeKind};

/// The side of the starter's window, in pixels.
pub(crate) const SIDE: u32 = 500;
/// Squares that are smaller than this have no lines between them.
const MIN_CELL_FOR_GRID: f32 = 10.0;
const CAPTION_HEIGHT: f32 = 44.0;

const SQUARES: SquareColours = SquareColours { light: Colour::WHITE, dark: Colour::hex(0x808080) };
const DOT: Colour = Colour::hex(0xe60000);
/// The size is in the starter's pixels.
const THE_END: Style = BODY.sized(50.0).coloured(TextColour::Fixed(Colour::BLACK));

/// Draws the screen, and returns its place for a message. The board fills this window, so here
/// alone a message lies over the board.
pub(super) fn draw(canvas: &mut Canvas, app: &App) -> MessagePlace {
    draw_board(canvas, app);
    let place = match canvas.layout {
        WindowLayout::Fitted => {
            MessagePlace::Foot(canvas.picture.bounds().cut_bottom(2.0 * LONG_MESSAGE_HEIGHT))
        }
        WindowLayout::Scrolling(window) => MessagePlace::Floating(window),
    };
    // Without this message, a broken checker would look like a game that never ends.
    if app.notices.current().is_none()
        && let Some(trouble) = checker_trouble(app)
    {
        let text = format!("Your check_board {trouble}.");
        canvas.add_text_element(canvas.picture.bounds().cut_bottom(1.0), &text, Role::Text);
        MessageBar { text: &text, kind: NoticeKind::Error }.draw(canvas, place);
    }
    place
}

fn draw_board(canvas: &mut Canvas, app: &App) {
    let scene = app.scene();
    let bounds = canvas.picture.bounds();
    let side = bounds.w.min(bounds.h);
    let starter_pixel = side / SIDE as f32;
    let rect = Rect::around(bounds.centre(), side, side);
    let viewport = Viewport::new(rect, scene.n(), scene.camera);
    canvas.push(Shape::Clip(Some(viewport.rect)));
    draw_tiles(canvas, &viewport, |_| SQUARES);
    if viewport.cell >= MIN_CELL_FOR_GRID {
        draw_grid(canvas, &viewport, starter_pixel, Colour::BLACK);
    }
    canvas.outline(viewport.rect, 0.0, starter_pixel, Colour::BLACK);
    for queen in viewport.in_view(&scene.play.verdict().pieces) {
        draw_dot(canvas, viewport.centre_of(queen), viewport.cell, starter_pixel);
    }
    if scene.play.shows_cursor {
        let cursor = viewport.rect_of(scene.play.cursor);
        canvas.outline(cursor, 0.0, 3.0 * starter_pixel, Colour::BLACK);
    }
    grid::describe(canvas, app, &viewport);
    if app.is_the_end() {
        canvas.label(
            viewport.rect,
            "The End",
            THE_END.sized(THE_END.size * starter_pixel),
            Align::Centre,
        );
    }
    canvas.push(Shape::Clip(None));
    canvas.picture.board = viewport;
}

fn draw_dot(canvas: &mut Canvas, centre: Point, cell: f32, starter_pixel: f32) {
    let radius = (cell / 10.0).max(2.0 * starter_pixel);
    canvas.disc(centre, radius, DOT);
    canvas.ring(centre, radius + starter_pixel / 2.0, starter_pixel, Colour::BLACK);
}

/// Returns why the student's function gives no answer, in words that can follow its name.
fn checker_trouble(app: &App) -> Option<String> {
    if app.checker_file()?.is_readable() {
        app.workspace.reply()?.failure_reason()
    } else {
        Some("is in a file that can no longer be read".into())
    }
}

/// Returns the picture with a strip below it that says which `check_board` judged it.
pub(super) fn captioned(picture: Picture, app: &App) -> Picture {
    let mut canvas = Canvas::from_picture(picture);
    let window_height = canvas.picture.bounds().h;
    canvas.picture.size[1] += (CAPTION_HEIGHT * canvas.picture.scale) as u32;
    let mut strip = canvas.picture.bounds();
    strip.cut_top(window_height);
    canvas.fill(strip, 0.0, canvas.theme.card);
    canvas.label(strip.inset(12.0, 0.0), &describe_checker(app), BODY.sized(20.0), Align::Left);
    canvas.picture
}
