//! Arranges the panes between the window's header and its footer.

use super::blocks::{buttons, card};
use super::board::{self, Look, rulers, the_end};
use super::layout::{Block, column, row, space};
use super::panel::{stepping, watch};
use super::theme::{GAP, MARGIN};
use super::transport::Transport;
use super::widgets::control;
use super::{Focus, Point, Viewport, bars, board_as_code, panel};
use crate::app::{Action, App, CameraMove};

/// Between the board and the panel.
const AISLE: f32 = 22.0;

/// For a picture of `w` by `h` units.
pub(super) fn page(app: &App, [w, h]: Point) -> Block<'_> {
    let (header, footer) = (bars::header(app), bars::footer(app));
    let above = space().high(12.0);
    let room = [w - 2.0 * MARGIN, h - header.size[1] - above.size[1] - footer.size[1]];
    let body = match app.stepping() {
        Some(stepping) => {
            let playback = Transport::of_stepping(stepping, app.scene().settings.speed).bar();
            let stage = column(0.0, [stage(app).growing(), stepping::reads(stepping)]);
            let room = [room[0], room[1] - playback.size[1] - GAP];
            let body = wide_panel(stage, stepping::panes(app, stepping), room);
            let width = body.size[0].max(room[0].min(1000.0));
            column(GAP, [body.growing(), playback.wide(width).centred()])
        }
        None if app.is_assignment() && app.checker.is_some() => {
            let stage = column(GAP, [stage(app).growing(), panel::under_the_board(app)]);
            wide_panel(stage, panel::panes(app), room)
        }
        None if let Some(search) = app.scene().watching() => {
            let stage = column(GAP, [stage(app).growing(), watch::under_the_board(app, search)]);
            wide_panel(stage, panel::panes(app), room)
        }
        None if is_tall(room) => board_above(stage(app), panel::panes(app)),
        None => board_beside(stage(app), panel::panes(app), room),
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
        return column(GAP, [stage.growing(), panel.high(0.48 * h)]);
    }
    let panel = panel.wide((w - h + 70.0).clamp(520.0, 720.0));
    row(AISLE, [stage.spanning(1.0), panel]).wide(w.min(h + 720.0)).high(h).centred()
}

fn board_beside<'a>(stage: Block<'a>, panes: Vec<Block<'a>>, [w, h]: Point) -> Block<'a> {
    // In a tall window, cards as high as the window would be mostly empty.
    let panel = column(GAP, panes).wide((w - h - 30.0).clamp(420.0, 500.0)).high(h.min(700.0));
    // A very wide window keeps the board and the panel together in its middle.
    row(AISLE, [stage.spanning(1.0), panel.centred()]).wide(w.min(h + 620.0)).high(h).centred()
}

/// The panes go in two columns of about equal height.
fn board_above<'a>(stage: Block<'a>, mut panes: Vec<Block<'a>>) -> Block<'a> {
    let height = |panes: &[Block]| panes.iter().map(|pane| pane.size[1] + GAP).sum::<f32>();
    let taller = |split: usize| height(&panes[..split]).max(height(&panes[split..])) as u32;
    let right = panes.split_off((0..panes.len()).min_by_key(|&split| taller(split)).unwrap_or(0));
    let columns = [panes, right].map(|panes| column(GAP, panes).spanning(1.0));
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
    let zoom = camera.can_zoom().then(|| buttons(controls).wide(400.0).high(32.0).centred());
    let list = (app.is_assignment() && app.switches.list_of_lists && app.stepping().is_none())
        .then(|| card([board_as_code::list_of_lists(scene)]));
    column(GAP, [Some(column(0.0, [Some(board(app)), zoom]).growing()), list])
}

/// It goes first, because the status card has to know whether "The End" found room on it.
pub(super) fn board(app: &App) -> Block<'_> {
    let scene = app.scene();
    let (n, camera) = (scene.n(), scene.camera);
    let numbers = if app.is_on_stage() { rulers::LARGER } else { rulers::USUAL };
    let block = Block::first(move |canvas, room| {
        let view = Viewport::fitted(
            canvas,
            rulers::make_room(room, n, camera.can_zoom(), numbers),
            n,
            camera,
        );
        let Focus { hand, change, .. } = canvas.focus.clone();
        board::draw(canvas, view, &Look::of(app).in_motion(hand, change.as_ref()));
        rulers::draw(canvas, &view, numbers);
        // The banner would hide the squares that are being read.
        let shows_the_end = app.is_the_end() && app.stepping().is_none();
        canvas.owes_the_end = shows_the_end && !the_end::draw(canvas, &view, &scene.play);
    });
    block.growing()
}
