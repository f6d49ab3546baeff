//! The panel in Play.

use super::status::Status;
use super::{assignment, from_bottom};
use crate::app::{Action, App, Field, Scene};
use crate::rules::{Goal, Problem, Puzzle, targets};
use crate::view::board::{pieces, the_end};
use crate::view::canvas::Canvas;
use crate::view::theme::*;
use crate::view::widgets::control;
use crate::view::{Align, Rect, dialogs};

/// The lecture's levels, by size.
const LEVELS: [usize; 3] = [3, 4, 5];
const RULE_CARD: f32 = 166.0;

pub(super) fn draw(canvas: &mut Canvas, mut room: Rect, app: &App, owes_the_end: bool) {
    let scene = app.scene();
    let cards_height = match scene.puzzle() {
        Puzzle::Queens => assignment::height(app),
        Puzzle::Diagonals => PADDING + ROW + 2.0 * (BUTTON + GAP) + 8.0 + RULE_CARD,
        Puzzle::Knights | Puzzle::QueenCover => 2.0 * PADDING + 9.0 * ROW + GAP,
    };
    let cards = from_bottom(&mut room, cards_height);
    let actions = from_bottom(&mut room, BUTTON);
    status(canvas, room, app, owes_the_end);

    let mut controls = vec![
        control("Undo", Action::Undo).enabled(scene.can_undo()),
        control("Redo", Action::Redo).enabled(scene.can_redo()),
        control("Restart", Action::Restart),
    ];
    if app.options.has_solvers {
        controls.extend([control("Hint", Action::Hint), control("Solve", Action::Solve)]);
    }
    canvas.buttons(actions, controls);
    match scene.puzzle() {
        Puzzle::Queens => assignment::draw(canvas, cards, app),
        Puzzle::Diagonals => levels(canvas, cards, scene),
        Puzzle::Knights | Puzzle::QueenCover => covering(canvas, cards, scene),
    }
}

fn status(canvas: &mut Canvas, rect: Rect, app: &App, owes_the_end: bool) {
    let mut inside = canvas.card(rect);
    let mut status = Status::of_play(app);
    if let Some(done) = app.hints.progress() {
        let mut row = inside.cut_bottom(32.0);
        canvas.button(row.cut_right(84.0), control("Cancel", Action::CancelSearch));
        canvas.label(row.cut_left(94.0), "Searching", NOTE, Align::Left);
        canvas.progress(row.cut_left(row.w - MARGIN), done);
    }
    if owes_the_end {
        the_end::banner(canvas, inside.cut_top(64.0).inset(0.0, 3.0));
        status.details.insert(0, (status.headline, STRONG.tinted(status.colour)));
        canvas.flow(inside, &status.details);
    } else {
        status.draw(canvas, inside);
    }
}

fn levels(canvas: &mut Canvas, mut room: Rect, scene: &Scene) {
    let rule = from_bottom(&mut room, RULE_CARD);
    let mut inside = canvas.titled_card(room, "LEVELS");
    let level = |n: usize| {
        let most = targets::optimum(Puzzle::Diagonals.into(), n).pieces().unwrap_or_default();
        (format!("{most} on {n} × {n}"), Action::Set(Field::Size, n as u64))
    };
    let buttons = LEVELS
        .map(|n| (n, level(n)))
        .map(|(n, (name, action))| control(name, action).on(n == scene.n()));
    inside.cut_top(4.0);
    canvas.buttons(inside.cut_top(BUTTON), buttons);
    inside.cut_top(GAP);
    let (name, action) = level(scene.n() + 1);
    let is_open = scene.play.verdict.solved && LEVELS.contains(&(scene.n() + 1));
    let label = if is_open { format!("Next level: {name}") } else { "Next level".into() };
    canvas.button(
        inside.cut_top(BUTTON),
        control("Next level", action).labelled(label).enabled(is_open).on(is_open),
    );
    rule_by_example(canvas, rule);
}

/// Three pairs of cells that show what counts as touching.
fn rule_by_example(canvas: &mut Canvas, rect: Rect) {
    let inside = canvas.titled_card(rect, "THE RULE");
    // Each diagonal as its cell's column and row, and whether it rises.
    let examples = [
        ("Allowed", [(0.0, 0.5, true), (1.0, 0.5, true)], None),
        ("Touching", [(0.0, 0.5, true), (1.0, 0.5, false)], Some([1.0, 0.5])),
        ("Touching", [(0.0, 0.0, false), (1.0, 1.0, false)], Some([1.0, 1.0])),
    ];
    for (mut column, (verdict, cells, shared)) in inside.columns(3, GAP).zip(examples) {
        canvas.label(column.cut_bottom(ROW + 4.0), verdict, BODY, Align::Centre);
        let side = 42.0;
        let origin = Rect::around(column.centre(), 2.0 * side, 2.0 * side);
        let at = |[x, y]: [f32; 2]| [origin.x + x * side, origin.y + y * side];
        for (col, row, _) in cells {
            let [x, y] = at([col, row]);
            canvas.fill(Rect::new(x, y, side, side), 0.0, PLAIN[0]);
            canvas.outline(Rect::new(x, y, side, side), 0.0, 1.0, PLAIN[1]);
        }
        for (col, row, rises) in cells {
            let (left, right) = if rises { (row + 1.0, row) } else { (row, row + 1.0) };
            canvas.line(
                at([col, left]),
                at([col + 1.0, right]),
                4.5,
                if shared.is_some() { RED } else { BLUE },
            );
        }
        shared.into_iter().for_each(|point| canvas.ring(at(point), 9.0, 2.0, INK));
    }
}

fn covering(canvas: &mut Canvas, mut room: Rect, scene: &Scene) {
    let problem = scene.play.problem;
    let legend = from_bottom(&mut room, PADDING + 3.0 * ROW);
    let mut inside = canvas.card(room);
    dialogs::cover_rule(canvas, &mut inside, problem);
    canvas.label(inside.cut_top(ROW), "THE GOAL", CAPTION, Align::Left);
    for (goal, name, label) in
        [(Goal::Fewest, "Fewest", "The fewest"), (Goal::Most, "Most", "The most, none removable")]
    {
        let classic = targets::classic_challenge(Problem { goal, ..problem }, scene.n());
        let classic = classic.map(|pieces| format!(" (classic: {pieces})")).unwrap_or_default();
        let choice = control(name, Action::Goal(goal)).labelled(format!("{label}{classic}"));
        canvas.radio(inside.cut_top(ROW), choice.on(problem.goal == goal));
    }

    let mut inside = canvas.card(legend);
    canvas.button(
        Rect::around(inside.cut_right(76.0).centre(), 76.0, BUTTON),
        control("Fill", Action::Fill),
    );
    let [count, bare, spare] =
        ["How often it is attacked", "Not covered", "Could be removed"].map(|meaning| {
            let mut row = inside.cut_top(ROW);
            let sample = Rect::around(row.cut_left(24.0).centre(), 24.0, 24.0);
            canvas.label(row.inset(GAP, 0.0), meaning, NOTE, Align::Left);
            sample
        });
    for (sample, tones, digit, ink) in [(count, PLAIN, "2", INK), (bare, UNCOVERED, "0", AMBER)] {
        canvas.fill(sample, 3.0, tones[1]);
        canvas.label(sample, digit, CAPTION.tinted(ink), Align::Centre);
    }
    pieces::covering(canvas, spare.centre(), 12.0, problem.puzzle.piece(), true);
}
