//! Pictures for use outside the window: exported figures, the frames of a GIF, and the icon.

use super::board::pieces::Piece;
use super::board::{self, BoardView, Rulers, palette};
use super::canvas::Canvas;
use super::geometry::{Point, Rect};
use super::panel::narration;
use super::panel::status::Status;
use super::picture::{Align, Picture};
use super::text::paragraph;
use super::theme::{HEADLINE, MIN_TEXT_SIZE, NOTE, ROW_HEIGHT, STRONG, Style, Theme};
use super::viewport::Viewport;
use super::walk_chart::WalkChart;
use super::{cost_chart, tree};
use crate::app::{App, Camera, Figure, Gif, GifRange, OwnSearch, Position};
use crate::rules::Mark;
use crate::search::walk::{Histogram, Walk, has_published_row};
use crate::search::watch::replay::ReplayCursor;
use crate::search::watch::{Cost, Plan, Search, Stepper, Strategy, Tree};
use crate::text::{counted, grouped};

/// The size of a board's figure, in pixels and in layout units.
const BOARD_PIXELS: [u32; 2] = [1600, 1600];
const BOARD_UNITS: Point = [680.0, 680.0];
/// The size of a tree's or a chart's figure, in pixels and in layout units.
const WIDE_PIXELS: [u32; 2] = [1600, 1000];
const WIDE_UNITS: Point = [640.0, 400.0];
/// The height of the strip of a GIF's frame that describes the step.
const NARRATION_HEIGHT: f32 = 96.0;
const SIDE_MARGIN: f32 = 24.0;
const TITLE: Style = HEADLINE.sized(22.0);
const RULERS: Rulers = Rulers { text_size: Rulers::LARGE_TEXT, has_scroll_bars: false };

/// Returns `figure` as the window shows it, with its coordinates, marks and counts.
pub(crate) fn shown(app: &App, figure: Figure) -> Picture {
    let scene = app.scene();
    if let Some(cursor) = app.screen().own_search().and_then(OwnSearch::cursor)
        && figure == Figure::Tree
    {
        return TreeFigure::of_replay(cursor).picture();
    }
    match (figure, app.screen().watch().map(|watch| (watch, watch.stepper()))) {
        (Figure::Graph, Some((watch, Stepper::Removal(game))))
            if let Some(games) = watch.graph() =>
        {
            let walk = game.walk;
            let published =
                scene.watch.settings.shows_published_row && has_published_row(walk.problem, walk.n);
            chart(walk, &games.histogram, published)
        }
        (Figure::Tree, Some((_, Stepper::Search(search)))) => {
            TreeFigure::of_search(search).picture()
        }
        (Figure::Costs, Some((watch, Stepper::Search(search)))) => {
            costs(&search.plan, &|alternative| watch.costs().of(alternative))
        }
        _ => marked_board(&BoardView::of(app).without_cursor()),
    }
}

/// Returns the board or the tree at one step.
#[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
pub(crate) fn step(stepper: &Stepper, figure: Figure) -> Picture {
    match tree_to_draw(stepper, figure) {
        Some(search) => TreeFigure::of_search(search).picture(),
        None => marked_board(&BoardView::of_step(&Position::of_step(stepper), stepper)),
    }
}

/// Returns the board or the tree at each step of `gif`, with the step described under it.
pub(crate) fn frames(gif: &Gif) -> Box<dyn Iterator<Item = Picture> + Send> {
    let figure = gif.figure;
    match gif.range.clone() {
        GifRange::Watch(range) => Box::new(range.steppers().map(move |stepper| {
            let position = Position::of_step(&stepper);
            let tree = tree_to_draw(&stepper, figure).map(TreeFigure::of_search);
            let status = narration::of(&stepper, &position);
            frame(&BoardView::of_step(&position, &stepper), tree, &status, stepper.step())
        })),
        GifRange::Replay { first, last_step } => {
            Box::new((first.step..=last_step).map(move |step| {
                let cursor = first.at(step);
                let position = Position::of_replay(&cursor);
                let tree = (figure == Figure::Tree).then(|| TreeFigure::of_replay(&cursor));
                let status = narration::replay::describe(&cursor, &position);
                frame(&BoardView::of_replay(&position, &cursor), tree, &status, step)
            }))
        }
    }
}

/// Returns one frame of a GIF. It shows the tree if there is one, and otherwise the board.
fn frame(board: &BoardView, tree: Option<TreeFigure>, status: &Status, step: u64) -> Picture {
    let ([width, height], scale) =
        if tree.is_some() { (WIDE_UNITS, 1.5) } else { (BOARD_UNITS, 1.0) };
    let units = [width, height + NARRATION_HEIGHT];
    let mut canvas = white_canvas(units.map(|side| (side * scale) as u32), units);
    let mut room = canvas.picture.bounds();
    let mut strip = room.cut_bottom(NARRATION_HEIGHT).inset(SIDE_MARGIN, 2.0);
    match tree {
        Some(tree) => tree.draw(&mut canvas, room),
        None => draw_board(&mut canvas, room, board),
    }

    let first_line = strip.cut_top(36.0);
    let style = HEADLINE.sized(25.0).coloured(status.colour);
    canvas.label(first_line, &status.headline, style, Align::Left);
    canvas.label(first_line, &format!("Step {}", grouped(step)), NOTE, Align::Right);
    canvas.paragraphs(strip, &status.details);
    canvas.picture
}

/// Returns the search, if `figure` is its tree. A walk has no tree, and shows its board instead.
fn tree_to_draw(stepper: &Stepper, figure: Figure) -> Option<&Search> {
    if figure == Figure::Tree { stepper.as_search() } else { None }
}

/// Returns what the window says about a step, in one line.
#[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
pub(crate) fn sentence(stepper: &Stepper) -> String {
    let status = narration::of(stepper, &Position::of_step(stepper));
    format!("{}. {}", status.headline, status.details[0].text).replace('\u{a0}', " ")
}

/// Figures are for documents and slides, so they are on white whatever the window's theme is.
fn white_canvas(pixels: [u32; 2], units: Point) -> Canvas {
    Canvas::new(pixels, units, &Theme::LIGHT, Theme::LIGHT.card)
}

fn marked_board(view: &BoardView) -> Picture {
    let mut canvas = white_canvas(BOARD_PIXELS, BOARD_UNITS);
    let room = canvas.picture.bounds();
    draw_board(&mut canvas, room, view);
    canvas.picture
}

fn draw_board(canvas: &mut Canvas, room: Rect, view: &BoardView) {
    let n = view.n();
    let room = RULERS.room_for_squares(room.inset(18.0, 18.0), n);
    let viewport = Viewport::fitted(room, canvas.picture.scale, n, Camera::whole(n));
    board::draw(canvas, viewport, view);
    RULERS.draw(canvas, &viewport);
}

/// A tree, with its title and its legend.
struct TreeFigure<'a> {
    tree: &'a dyn Tree,
    title: String,
    shows_pruning: bool,
}

impl<'a> TreeFigure<'a> {
    fn of_search(search: &'a Search) -> Self {
        let strategy = search.plan.strategy;
        let title = format!("{}: {}", describe_task(&search.plan), strategy.title().to_lowercase());
        Self { tree: search, title, shows_pruning: strategy.prunes() }
    }

    fn of_replay(cursor: &'a ReplayCursor) -> Self {
        let title =
            format!("{0} on {1} × {1}: the calls", cursor.replay.puzzle.title(), cursor.replay.n());
        Self { tree: cursor, title, shows_pruning: false }
    }

    fn picture(self) -> Picture {
        let mut canvas = white_canvas(WIDE_PIXELS, WIDE_UNITS);
        let room = canvas.picture.bounds();
        self.draw(&mut canvas, room);
        canvas.picture
    }

    fn draw(self, canvas: &mut Canvas, room: Rect) {
        let mut room = room.inset(SIDE_MARGIN, 12.0);
        canvas.label(room.cut_top(36.0), &self.title, TITLE, Align::Left);
        tree::legend(self.shows_pruning).draw(canvas, room.cut_bottom(ROW_HEIGHT));
        tree::block(self.tree).draw(canvas, room.inset(0.0, 7.0));
    }
}

/// Returns the chart of what each way of searching costs.
pub(crate) fn costs(plan: &Plan, cost_of: &dyn Fn(Strategy) -> Option<Cost>) -> Picture {
    let mut canvas = white_canvas(WIDE_PIXELS, WIDE_UNITS);
    let mut room = canvas.picture.bounds().inset(SIDE_MARGIN, 16.0);
    let title = format!("{}: what each search tries", describe_task(plan));
    canvas.label(room.cut_top(44.0), &title, TITLE, Align::Left);
    cost_chart::block(plan, cost_of).draw(&mut canvas, room);
    canvas.picture
}

/// Returns words such as "8 queens on 8 × 8, 2 given".
fn describe_task(plan: &Plan) -> String {
    let pieces = counted(plan.target(), plan.strategy.puzzle().noun());
    let n = plan.n();
    match plan.given.piece_count() {
        0 => format!("{pieces} on {n} × {n}"),
        given => format!("{pieces} on {n} × {n}, {given} given"),
    }
}

/// Returns the board alone, `side` pixels wide and as high. A title takes a strip of the height.
#[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
pub(crate) fn board(position: &Position, side: u32, title: Option<&str>) -> Picture {
    let units = side as f32;
    let mut canvas = white_canvas([side, side], [units, units]);
    // The margin holds the rings round diagonals that touch at the edge.
    let margin = units * 0.038;
    let mut room = canvas.picture.bounds().inset(margin, margin);
    if let Some(title) = title {
        let mut strip = room.cut_bottom(units * 0.08);
        let line = strip.cut_bottom(units * 0.05);
        canvas.label(line, title, STRONG.sized(units * 0.04), Align::Centre);
    }
    let n = position.board.n();
    let viewport = Viewport::fitted(room, canvas.picture.scale, n, Camera::whole(n));
    board::draw(&mut canvas, viewport, &BoardView::plain(position));
    canvas.picture
}

/// Returns the bar graph of a random walk.
pub(crate) fn chart(walk: Walk, histogram: &Histogram, shows_published_row: bool) -> Picture {
    let mut canvas = white_canvas(WIDE_PIXELS, WIDE_UNITS);
    let mut room = canvas.picture.bounds().inset(SIDE_MARGIN, 16.0);
    let n = walk.n;
    let noun = walk.problem.puzzle.noun();
    let title = format!("{} on {n} × {n}, by {noun}s left", counted(histogram.games(), "game"));
    canvas.label(room.cut_top(32.0), &title, TITLE, Align::Left);
    let rules =
        format!("{}. {}; seed {}.", walk.problem.cover.in_words(), walk.stop.in_words(), walk.seed);
    canvas.paragraphs(room.cut_top(44.0), &[paragraph(rules, NOTE.sized(MIN_TEXT_SIZE))]);
    WalkChart { histogram, stop: walk.stop, shows_published_row, current: None }
        .draw(&mut canvas, room);
    canvas.picture
}

/// Returns the window's icon, which is a red queen on four squares.
#[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
pub(crate) fn icon(side: u32) -> Picture {
    let mut canvas = white_canvas([side, side], [64.0, 64.0]);
    let viewport = Viewport::new(canvas.picture.bounds(), 2, Camera::whole(2));
    board::squares::draw_tiles(&mut canvas, &viewport, |_| palette::PLAIN);
    let queen = Piece { centre: viewport.rect.centre(), radius: 29.0, mark: Mark::Queen };
    queen.draw_solid(&mut canvas, palette::CONFLICT);
    canvas.picture
}
