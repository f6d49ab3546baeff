//! Pictures made for use outside the window.

use super::board::{self, Look, rulers};
use super::canvas::Canvas;
use super::chart::Chart;
use super::theme::*;
use super::{Align, Picture, Viewport};
use crate::app::{App, Camera, Figure, Position};
use crate::rules::Mark;
use crate::rules::words::counted;
use crate::search::walk::{Tally, Walk, has_published_row};
use crate::search::watch::Stepper;

/// What the window shows of it, with its coordinates, marks and counts.
pub(crate) fn shown(app: &App, figure: Figure) -> Picture {
    let scene = app.scene();
    if let Some(watch) = scene.watching().filter(|_| figure == Figure::Graph)
        && let (Some(games), Stepper::Removal(game)) = (&watch.games, watch.timeline.now())
    {
        let walk = game.walk;
        let published =
            scene.settings.shows_published_row && has_published_row(walk.problem, walk.n);
        return chart(walk, &games.tally, published);
    }
    let mut canvas = Canvas::new([1600; 2], [680.0; 2], WHITE);
    let room = rulers::make_room(canvas.picture.bounds().inset(18.0, 18.0), scene.n(), false);
    let view = Viewport::fitted(&canvas, room, scene.n(), Camera::whole(scene.n()));
    board::draw(&mut canvas, view, &Look::of(app).without_cursor());
    rulers::draw(&mut canvas, &view);
    canvas.picture
}

/// The board alone, `side` pixels wide and as high. A title takes a strip of the height.
pub(crate) fn board(position: &Position, side: u32, title: Option<&str>) -> Picture {
    let (n, units) = (position.board.n(), side as f32);
    let mut canvas = Canvas::new([side; 2], [units; 2], WHITE);
    // The margin holds the rings round diagonals that touch at the edge.
    let mut room = canvas.picture.bounds().inset(units * 0.038, units * 0.038);
    if let Some(title) = title {
        let strip = room.cut_bottom(units * 0.08).cut_bottom(units * 0.05);
        canvas.label(strip, title, STRONG.sized(units * 0.04), Align::Centre);
    }
    let view = Viewport::fitted(&canvas, room, n, Camera::whole(n));
    board::draw(&mut canvas, view, &Look::plain(position));
    canvas.picture
}

pub(crate) fn chart(walk: Walk, tally: &Tally, shows_published_row: bool) -> Picture {
    let mut canvas = Canvas::new([1600, 1000], [640.0, 400.0], WHITE);
    let mut room = canvas.picture.bounds().inset(24.0, 16.0);
    let (n, noun) = (walk.n, walk.problem.puzzle.noun());
    let title = format!("{} on {n} × {n}, by {noun}s left", counted(tally.games(), "game"));
    canvas.label(room.cut_top(32.0), &title, HEADLINE.sized(22.0), Align::Left);
    let method =
        format!("{}. {}; seed {}.", walk.problem.cover.in_words(), walk.stop.in_words(), walk.seed);
    canvas.flow(room.cut_top(44.0), &[(method, NOTE.sized(MIN_TEXT))]);
    Chart { tally, shows_published_row, current: None }.draw(&mut canvas, room);
    canvas.picture
}

/// The window's icon: a queen on four squares.
pub(crate) fn icon(side: u32) -> Picture {
    let mut canvas = Canvas::new([side; 2], [64.0; 2], PLAIN[0]);
    let view = Viewport::new(canvas.picture.bounds(), 2, Camera::whole(2));
    board::squares::tiles(&mut canvas, &view, |_| PLAIN);
    board::pieces::token(&mut canvas, view.rect.centre(), 29.0, Mark::Queen, [RED, WHITE]);
    canvas.picture
}
