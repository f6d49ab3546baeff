//! Pictures made for use outside the window.

use super::board::{self, BoardView, Rulers, palette};
use super::canvas::Canvas;
use super::panel::narration;
use super::text::paragraph;
use super::theme::*;
use super::walk_chart::WalkChart;
use super::{Align, Picture, Rect, Viewport, cost_chart, tree};
use crate::app::{App, Camera, Figure, Film, Position};
use crate::rules::Mark;
use crate::search::walk::{Tally, Walk, has_published_row};
use crate::search::watch::{Cost, Plan, Search, Stepper, Strategy};
use crate::text::{counted, grouped};

const BOARD_UNITS: f32 = 680.0;
const WIDE_UNITS: [f32; 2] = [640.0, 400.0];
const RULERS: Rulers = Rulers { text_size: Rulers::LARGE_TEXT, has_scroll_bars: false };
const WIDE: [u32; 2] = [1600, 1000];
/// The strip of a film that tells the step.
const SENTENCE: f32 = 96.0;

/// What the window shows of it, with its coordinates, marks and counts.
pub(crate) fn shown(app: &App, figure: Figure) -> Picture {
    let scene = app.scene();
    match (figure, scene.watching().map(|watch| (watch, watch.timeline.now()))) {
        (Figure::Graph, Some((watch, Stepper::Removal(game))))
            if let Some(games) = &watch.games =>
        {
            let walk = game.walk;
            let published =
                scene.settings.shows_published_row && has_published_row(walk.problem, walk.n);
            chart(walk, &games.tally, published)
        }
        (Figure::Tree, Some((_, Stepper::Search(search)))) => search_tree(search),
        (Figure::Costs, Some((watch, Stepper::Search(search)))) => {
            costs(&search.plan, &|rival| watch.costs.of(rival))
        }
        _ => marked_board(&BoardView::of(app).without_cursor(), scene.n()),
    }
}

/// The board or the tree at one step.
pub(crate) fn step(stepper: &Stepper, figure: Figure) -> Picture {
    let position = Position::of(stepper);
    match stepper.as_search().filter(|_| figure == Figure::Tree) {
        Some(search) => search_tree(search),
        None => marked_board(&BoardView::of_step(&position, stepper), position.board.n()),
    }
}

/// The same for each step of a film, with its sentence.
pub(crate) fn frames(film: &Film) -> impl Iterator<Item = Picture> + use<> {
    let figure = film.figure;
    film.reel.steppers().map(move |stepper| {
        let (position, search) =
            (Position::of(&stepper), stepper.as_search().filter(|_| figure == Figure::Tree));
        let ([w, h], scale) =
            if search.is_some() { (WIDE_UNITS, 1.5) } else { ([BOARD_UNITS; 2], 1.0) };
        let units = [w, h + SENTENCE];
        let mut canvas = Canvas::new(
            units.map(|side| (side * scale) as u32),
            units,
            &Theme::LIGHT,
            Theme::LIGHT.card,
        );
        let mut room = canvas.picture.bounds();
        let mut strip = room.cut_bottom(SENTENCE).inset(24.0, 2.0);
        match search {
            Some(search) => draw_tree(&mut canvas, room, search),
            None => draw_board(
                &mut canvas,
                room,
                &BoardView::of_step(&position, &stepper),
                position.board.n(),
            ),
        }
        let (status, top) = (narration::of(&stepper, &position), strip.cut_top(36.0));
        canvas.label(
            top,
            &status.headline,
            HEADLINE.sized(25.0).coloured(status.colour),
            Align::Left,
        );
        canvas.label(top, &format!("Step {}", grouped(stepper.step())), NOTE, Align::Right);
        canvas.paragraphs(strip, &status.details);
        canvas.picture
    })
}

/// What the window says about a step, in one line.
pub(crate) fn sentence(stepper: &Stepper) -> String {
    let status = narration::of(stepper, &Position::of(stepper));
    format!("{}. {}", status.headline, status.details[0].text).replace('\u{a0}', " ")
}

fn marked_board(look: &BoardView, n: usize) -> Picture {
    let mut canvas = Canvas::new([1600; 2], [BOARD_UNITS; 2], &Theme::LIGHT, Theme::LIGHT.card);
    let room = canvas.picture.bounds();
    draw_board(&mut canvas, room, look, n);
    canvas.picture
}

fn draw_board(canvas: &mut Canvas, room: Rect, look: &BoardView, n: usize) {
    let view = Viewport::fitted(
        RULERS.room_for_squares(room.inset(18.0, 18.0), n),
        canvas.picture.scale,
        n,
        Camera::whole(n),
    );
    board::draw(canvas, view, look);
    RULERS.draw(canvas, &view);
}

fn search_tree(search: &Search) -> Picture {
    let mut canvas = Canvas::new(WIDE, WIDE_UNITS, &Theme::LIGHT, Theme::LIGHT.card);
    let room = canvas.picture.bounds();
    draw_tree(&mut canvas, room, search);
    canvas.picture
}

fn draw_tree(canvas: &mut Canvas, room: Rect, search: &Search) {
    let (mut room, strategy) = (room.inset(24.0, 12.0), search.plan.strategy);
    let title = format!("{}: {}", question(&search.plan), strategy.title().to_lowercase());
    canvas.label(room.cut_top(36.0), &title, HEADLINE.sized(22.0), Align::Left);
    tree::legend(strategy).draw(canvas, room.cut_bottom(ROW_HEIGHT));
    tree::draw(canvas, room.inset(0.0, 7.0), search);
}

pub(crate) fn costs(plan: &Plan, cost_of: &dyn Fn(Strategy) -> Option<Cost>) -> Picture {
    let mut canvas = Canvas::new(WIDE, WIDE_UNITS, &Theme::LIGHT, Theme::LIGHT.card);
    let mut room = canvas.picture.bounds().inset(24.0, 16.0);
    let title = format!("{}: what each search tries", question(plan));
    canvas.label(room.cut_top(44.0), &title, HEADLINE.sized(22.0), Align::Left);
    cost_chart::draw(&mut canvas, room, plan, cost_of);
    canvas.picture
}

fn question(plan: &Plan) -> String {
    let given =
        Some(plan.given.count()).filter(|&given| given > 0).map(|given| format!(", {given} given"));
    let pieces = counted(plan.target(), plan.strategy.puzzle().noun());
    format!("{pieces} on {0} × {0}{1}", plan.n(), given.unwrap_or_default())
}

/// The board alone, `side` pixels wide and as high. A title takes a strip of the height.
pub(crate) fn board(position: &Position, side: u32, title: Option<&str>) -> Picture {
    let (n, units) = (position.board.n(), side as f32);
    let mut canvas = Canvas::new([side; 2], [units; 2], &Theme::LIGHT, Theme::LIGHT.card);
    // The margin holds the rings round diagonals that touch at the edge.
    let mut room = canvas.picture.bounds().inset(units * 0.038, units * 0.038);
    if let Some(title) = title {
        let strip = room.cut_bottom(units * 0.08).cut_bottom(units * 0.05);
        canvas.label(strip, title, STRONG.sized(units * 0.04), Align::Centre);
    }
    let view = Viewport::fitted(room, canvas.picture.scale, n, Camera::whole(n));
    board::draw(&mut canvas, view, &BoardView::plain(position));
    canvas.picture
}

pub(crate) fn chart(walk: Walk, tally: &Tally, shows_published_row: bool) -> Picture {
    let mut canvas = Canvas::new(WIDE, WIDE_UNITS, &Theme::LIGHT, Theme::LIGHT.card);
    let mut room = canvas.picture.bounds().inset(24.0, 16.0);
    let (n, noun) = (walk.n, walk.problem.puzzle.noun());
    let title = format!("{} on {n} × {n}, by {noun}s left", counted(tally.games(), "game"));
    canvas.label(room.cut_top(32.0), &title, HEADLINE.sized(22.0), Align::Left);
    let method =
        format!("{}. {}; seed {}.", walk.problem.cover.in_words(), walk.stop.in_words(), walk.seed);
    canvas.paragraphs(room.cut_top(44.0), &[paragraph(method, NOTE.sized(MIN_TEXT_SIZE))]);
    WalkChart { tally, shows_published_row, current: None }.draw(&mut canvas, room);
    canvas.picture
}

/// The window's icon: a queen on four squares.
pub(crate) fn icon(side: u32) -> Picture {
    let mut canvas = Canvas::new([side; 2], [64.0; 2], &Theme::LIGHT, palette::PLAIN.light);
    let view = Viewport::new(canvas.picture.bounds(), 2, Camera::whole(2));
    board::squares::draw_tiles(&mut canvas, &view, |_| palette::PLAIN);
    board::pieces::token(
        &mut canvas,
        view.rect.centre(),
        29.0,
        Mark::Queen,
        [palette::CONFLICT, palette::INVERSE],
    );
    canvas.picture
}
