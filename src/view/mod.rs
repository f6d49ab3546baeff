//! From the state to a [`Picture`]. Nothing here needs a window.
//!
//! Layout is in units, and the picture is scaled until it is at least [`LEAST`] units each way.
//! So there is one layout for every window size and pixel density.

mod bars;
mod board;
mod board_as_code;
mod canvas;
mod chart;
mod classic;
mod dialogs;
pub(crate) mod figures;
mod font;
mod geometry;
mod panel;
mod picture;
mod text;
mod theme;
mod widgets;

pub(crate) use board::Viewport;
pub(crate) use canvas::Focus;
pub(crate) use classic::SIDE as CLASSIC_SIDE;
pub(crate) use font::Font;
pub(crate) use geometry::{Point, Rect};
pub(crate) use picture::{Align, Picture, Shape, Text, Track};
pub(crate) use theme::{Colour, Style};

use crate::app::{Action, App, CameraMove};
use board::{Look, rulers, the_end};
use canvas::Canvas;
use theme::{GAP, MARGIN, PAGE, WHITE};
use widgets::control;

const LEAST: Point = [960.0, 720.0];

/// The window, at `size` pixels.
pub(crate) fn view(app: &App, size: [u32; 2], focus: &Focus) -> Picture {
    let (least, background) =
        if app.looks_classic() { ([classic::UNITS; 2], WHITE) } else { (LEAST, PAGE) };
    let mut canvas = Canvas { focus: focus.clone(), ..Canvas::new(size, least, background) };
    if app.looks_classic() {
        classic::draw(&mut canvas, app);
    } else {
        page(&mut canvas, app);
    }
    if let Some(dialog) = app.dialog {
        dialogs::draw(&mut canvas, dialog, app);
    }
    if let Some(notice) = &app.notice {
        bars::notice(&mut canvas, &notice.text, notice.is_problem);
    }
    canvas.picture
}

/// What a screenshot of `shown` holds.
pub(crate) fn screenshot(app: &App, shown: Picture) -> Picture {
    if app.looks_classic() { classic::captioned(shown, app) } else { shown }
}

fn page(canvas: &mut Canvas, app: &App) {
    let mut room = canvas.picture.bounds();
    bars::header(canvas, room.cut_top(bars::HEADER), app);
    bars::footer(canvas, room.cut_bottom(bars::FOOTER), app);
    room.cut_top(12.0);
    // A very wide window keeps the board and the panel together in its middle.
    let mut room = room.inset(MARGIN.max((room.w - room.h - 620.0) / 2.0), 0.0);
    let panel = room.cut_right((room.w - room.h - 30.0).clamp(420.0, 500.0));
    room.cut_right(22.0);

    let view = stage(canvas, room, app);
    let owes_the_end = app.is_the_end() && !the_end::draw(canvas, &view, &app.scene().play);
    panel::draw(canvas, panel, app, owes_the_end);
}

/// The board, with what goes under it.
fn stage(canvas: &mut Canvas, mut room: Rect, app: &App) -> Viewport {
    let scene = app.scene();
    let (n, camera) = (scene.n(), scene.camera);
    if app.is_assignment() && app.switches.list_of_lists {
        board_as_code::list_of_lists(canvas, room.cut_bottom(board_as_code::list_height(n)), scene);
        room.cut_bottom(GAP);
    }
    if camera.can_zoom() {
        let zoom = |name, movement| control(name, Action::Camera(movement));
        let controls = [
            zoom("Zoom in", CameraMove::IN),
            zoom("Zoom out", CameraMove::OUT).enabled(camera.is_zoomed()),
            zoom("Whole board", CameraMove::Fit).enabled(camera.is_zoomed()),
        ];
        canvas.buttons(Rect::around(room.cut_bottom(32.0).centre(), 400.0, 32.0), controls);
    }
    let view = Viewport::fitted(canvas, rulers::make_room(room, n, camera.can_zoom()), n, camera);
    board::draw(canvas, view, &Look::of(app));
    rulers::draw(canvas, &view);
    view
}
