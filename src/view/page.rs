//! Arranges the panes between the window's header and its footer.

use super::blocks::{button_row, card};
use super::board::{self, BoardView, Rulers, the_end};
use super::layout::{Block, Region, column, row, space};
use super::panel::status::StatusCard;
use super::panel::{debugger, watch};
use super::theme::{GAP, MARGIN};
use super::transport::Transport;
use super::widgets::control;
use super::{Point, Rect, Viewport, bars, board_as_code, panel};
use crate::app::{Action, App, CameraMove, Chrome};

/// Between the board and the panel.
const AISLE: f32 = 22.0;

/// Returns the page for a picture with these `bounds` and `scale`.
pub(super) fn page(app: &App, bounds: Rect, scale: f32) -> Block<'_> {
    let size = [bounds.w, bounds.h];
    let page = arrange(app, size, StatusCard::Plain);
    // The status card has the same size either way, so the board stays where it was measured.
    if shows_the_end(app)
        && let Some(room) = page.find(Region::Board, bounds)
        && !the_end::fits(&board_viewport(app, room, scale), app.scene().play.position())
    {
        return arrange(app, size, StatusCard::WithTheEnd);
    }
    page
}

fn arrange(app: &App, [w, h]: Point, status_card: StatusCard) -> Block<'_> {
    let (header, footer) = (bars::header(app), bars::footer(app));
    let above = space().with_height(12.0);
    let room = [w - 2.0 * MARGIN, h - header.height() - above.height() - footer.height()];
    let body = match app.screen().debugger() {
        Some(debugger) => {
            let playback = Transport::of_debugger(debugger).bar();
            let stage = column(0.0, [stage(app).growing(), debugger::reads(debugger)]);
            let room = [room[0], room[1] - playback.height() - GAP];
            let body = wide_panel(stage, debugger::panes(app, debugger), room);
            let width = body.width().max(room[0].min(1000.0));
            column(GAP, [body.growing(), playback.with_width(width).centred()])
        }
        None if app.screen().is_assignment() && app.student_file().is_some() => {
            let stage = column(GAP, [stage(app).growing(), panel::under_the_board(app)]);
            wide_panel(stage, panel::panes(app, status_card), room)
        }
        None if let Some(search) = app.screen().watch() => {
            let stage = column(GAP, [stage(app).growing(), watch::under_the_board(app, search)]);
            wide_panel(stage, panel::panes(app, status_card), room)
        }
        None if is_tall(room) => board_above(stage(app), panel::panes(app, status_card)),
        None => board_beside(stage(app), panel::panes(app, status_card), room),
    };
    column(0.0, [header, above, body.padded(MARGIN, 0.0).growing(), footer])
}

fn is_tall([w, h]: Point) -> bool {
    h > 1.1 * w
}

/// Code or a graph needs a wider panel, and gets all its height.
fn wide_panel<'a>(stage: Block<'a>, panes: Vec<Block<'a>>, [w, h]: Point) -> Block<'a> {
    let panel = column(GAP, panes);
    if is_tall([w, h]) {
        return column(GAP, [stage.growing(), panel.with_height(0.48 * h)]);
    }
    let panel = panel.with_width((w - h + 70.0).clamp(520.0, 720.0));
    row(AISLE, [stage.with_width_share(1.0), panel])
        .with_width(w.min(h + 720.0))
        .with_height(h)
        .centred()
}

fn board_beside<'a>(stage: Block<'a>, panes: Vec<Block<'a>>, [w, h]: Point) -> Block<'a> {
    // In a tall window, cards as high as the window would be mostly empty.
    let panel =
        column(GAP, panes).with_width((w - h - 30.0).clamp(420.0, 500.0)).with_height(h.min(700.0));
    // A very wide window keeps the board and the panel together in its middle.
    row(AISLE, [stage.with_width_share(1.0), panel.centred()])
        .with_width(w.min(h + 620.0))
        .with_height(h)
        .centred()
}

/// The panes go in two columns of about equal height.
fn board_above<'a>(stage: Block<'a>, mut panes: Vec<Block<'a>>) -> Block<'a> {
    let height = |panes: &[Block]| panes.iter().map(|pane| pane.height() + GAP).sum::<f32>();
    let taller = |split: usize| height(&panes[..split]).max(height(&panes[split..])) as u32;
    let right = panes.split_off((0..panes.len()).min_by_key(|&split| taller(split)).unwrap_or(0));
    let columns = [panes, right].map(|panes| column(GAP, panes).with_width_share(1.0));
    column(AISLE, [stage.growing(), row(GAP, columns)])
}

/// The board, with what goes under it.
fn stage(app: &App) -> Block<'_> {
    let scene = app.scene();
    let camera = scene.camera;
    let zoom = |name, movement| control(name, Action::Camera(movement));
    let controls = [
        zoom("Zoom in", CameraMove::IN),
        zoom("Zoom out", CameraMove::OUT).enabled(camera.is_zoomed()),
        zoom("Whole board", CameraMove::Fit).enabled(camera.is_zoomed()),
    ];
    let zoom = camera
        .can_zoom()
        .then(|| button_row(controls).with_width(400.0).with_height(32.0).centred());
    let list = (app.screen().is_assignment()
        && app.workspace.switches.list_of_lists
        && app.screen().debugger().is_none())
    .then(|| card([board_as_code::list_of_lists(scene)]));
    column(GAP, [Some(column(0.0, [Some(board(app)), zoom]).growing()), list])
}

/// Returns the board with its row and column numbers, and "The End" if that has room on it.
pub(super) fn board(app: &App) -> Block<'_> {
    let block = Block::new([0.0, 0.0], move |canvas, room| {
        let viewport = board_viewport(app, room, canvas.picture.scale);
        let interaction = canvas.interaction.clone();
        board::draw(canvas, viewport, &BoardView::of(app).with_interaction(&interaction));
        rulers(app).draw(canvas, &viewport);
        if shows_the_end(app) {
            the_end::draw(canvas, &viewport, app.scene().play.position());
        }
    });
    block.growing().with_region(Region::Board)
}

fn board_viewport(app: &App, room: Rect, scale: f32) -> Viewport {
    let scene = app.scene();
    let room = rulers(app).room_for_squares(room, scene.n());
    Viewport::fitted(room, scale, scene.n(), scene.camera)
}

fn rulers(app: &App) -> Rulers {
    Rulers {
        text_size: if app.chrome() == Chrome::Slide {
            Rulers::LARGE_TEXT
        } else {
            Rulers::NORMAL_TEXT
        },
        has_scroll_bars: app.scene().camera.can_zoom(),
    }
}

/// The debugger leaves the banner out, because it would hide the squares that are being read.
fn shows_the_end(app: &App) -> bool {
    app.is_the_end() && app.screen().debugger().is_none()
}
