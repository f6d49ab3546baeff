//! The panes in Play.

use super::status::{Status, StatusCard};
use super::{assignment, file};
use crate::app::{Action, App, NumberField, PlayAction, Scene, Switch};
use crate::rules::{Goal, Problem, Puzzle, targets};
use crate::view::blocks::{aligned_label, button_row, caption, card, label, progress_bar};
use crate::view::board::{palette, pieces};
use crate::view::layout::{Block, column, row};
use crate::view::theme::*;
use crate::view::widgets::control;
use crate::view::{Align, Point, Rect, dialogs};

/// The levels of the diagonals puzzle, by size.
const LEVELS: [usize; 3] = [3, 4, 5];

pub(super) fn panes(app: &App, status_card: StatusCard) -> Vec<Block<'_>> {
    let scene = app.scene();
    if let Some(student_file) = app.student_file().filter(|_| app.screen().is_assignment()) {
        return [status(app, 3, status_card), file::card(app, student_file)]
            .into_iter()
            .chain(assignment::hand_in(app))
            .collect();
    }
    let mut panes = vec![status(app, 5, status_card).growing(), moves(app)];
    panes.extend(match scene.puzzle() {
        Puzzle::Queens => [file::offer(app), assignment::switches(app)]
            .into_iter()
            .chain(assignment::hand_in(app))
            .collect(),
        Puzzle::Diagonals => vec![levels(scene), rule_by_example()],
        Puzzle::Knights | Puzzle::QueenCover => {
            vec![cover_rules(scene), legend(app)]
        }
    });
    panes
}

fn status(app: &App, lines: usize, status_card: StatusCard) -> Block<'static> {
    let search = app.scene().play.hints.progress().map(|done| {
        let cancel = control("Cancel", Action::Play(PlayAction::CancelSearch)).button();
        row(MARGIN, [label("Searching", NOTE), progress_bar(done).growing(), cancel])
            .with_height(SMALL_BUTTON_HEIGHT)
    });
    let afresh = control("Solve afresh", Action::Play(PlayAction::SolveAfresh))
        .labelled("Solve from an empty board");
    let afresh = app
        .scene()
        .play
        .hints
        .offers_fresh_start()
        .then(|| afresh.button().with_height(SMALL_BUTTON_HEIGHT));
    let status = Status::of_play(app).block(lines, status_card);
    // That row takes its room from the words, so that the card keeps its size.
    let height = status.height();
    card([column(0.0, [Some(status.with_height(0.0)), search.or(afresh)])
        .with_height(height)
        .growing()])
}

pub(super) fn moves(app: &App) -> Block<'static> {
    let mut controls = vec![
        control("Undo", Action::Play(PlayAction::Undo)).enabled(app.scene().play.can_undo()),
        control("Redo", Action::Play(PlayAction::Redo)).enabled(app.scene().play.can_redo()),
        control("Restart", Action::Restart),
    ];
    if app.options.has_solvers {
        controls.extend([
            control("Hint", Action::Play(PlayAction::Hint)),
            control("Solve", Action::Play(PlayAction::Solve)),
        ]);
    }
    button_row(controls)
}

fn levels(scene: &Scene) -> Block<'static> {
    let level = |n: usize| {
        let most = targets::optimum(Puzzle::Diagonals.into(), n).pieces().unwrap_or_default();
        (format!("{most} on {n} × {n}"), Action::Set(NumberField::Size, n as u64))
    };
    let choices = LEVELS.map(|n| {
        let (name, action) = level(n);
        control(name, action).selected(n == scene.n())
    });
    let (name, action) = level(scene.n() + 1);
    let is_open = scene.play.verdict().solved && LEVELS.contains(&(scene.n() + 1));
    let label = if is_open { format!("Next level: {name}") } else { "Next level".into() };
    let next = control("Next level", action).labelled(label).enabled(is_open).selected(is_open);
    card([caption("LEVELS"), column(GAP, [button_row(choices), next.button()]).padded(0.0, 6.0)])
}

/// Three pairs of cells that show what counts as touching.
fn rule_by_example() -> Block<'static> {
    let examples = [
        ("Allowed", [(0.0, 0.5, true), (1.0, 0.5, true)], None),
        ("Touching", [(0.0, 0.5, true), (1.0, 0.5, false)], Some([1.0, 0.5])),
        ("Touching", [(0.0, 0.0, false), (1.0, 1.0, false)], Some([1.0, 1.0])),
    ];
    let examples = examples.map(|(verdict, cells, shared)| {
        let parts =
            [pair_of_cells(cells, shared).centred(), aligned_label(verdict, BODY, Align::Centre)];
        column(GAP, parts).with_width_share(1.0)
    });
    card([caption("THE RULE"), row(GAP, examples)])
}

/// Each diagonal is its cell's column and row, and whether it rises.
fn pair_of_cells(cells: [(f32, f32, bool); 2], shared: Option<Point>) -> Block<'static> {
    const SIDE: f32 = 42.0;
    Block::new([2.0 * SIDE; 2], move |canvas, origin| {
        let at = |[x, y]: Point| [origin.x + x * SIDE, origin.y + y * SIDE];
        for (col, row, _) in cells {
            let [x, y] = at([col, row]);
            canvas.fill(Rect::new(x, y, SIDE, SIDE), 0.0, palette::PLAIN.light);
            canvas.outline(Rect::new(x, y, SIDE, SIDE), 0.0, 1.0, palette::PLAIN.dark);
        }
        let colour = if shared.is_some() { palette::CONFLICT } else { palette::ACCENT };
        for (col, row, rises) in cells {
            let (left, right) = if rises { (row + 1.0, row) } else { (row, row + 1.0) };
            canvas.line(at([col, left]), at([col + 1.0, right]), 4.5, colour);
        }
        if let Some(point) = shared {
            canvas.ring(at(point), 9.0, 2.0, palette::NEUTRAL);
        }
    })
}

fn cover_rules(scene: &Scene) -> Block<'static> {
    let problem = scene.play.problem();
    let goals =
        [(Goal::Fewest, "Fewest", "The fewest"), (Goal::Most, "Most", "The most, none removable")];
    let goals = goals.map(|(goal, name, label)| {
        let classic = targets::classic_challenge(Problem { goal, ..problem }, scene.n());
        let classic = classic.map(|pieces| format!(" (classic: {pieces})")).unwrap_or_default();
        let choice = control(name, Action::Goal(goal)).labelled(format!("{label}{classic}"));
        choice.selected(problem.goal == goal).radio()
    });
    card([dialogs::cover_rule(problem), caption("THE GOAL"), column(0.0, goals)])
}

fn legend(app: &App) -> Block<'static> {
    let (piece, shows_counts) =
        (app.scene().puzzle().piece(), app.workspace.switches.shows_attack_counts);
    let bare = Block::new([20.0; 2], move |canvas, rect| {
        canvas.fill(rect, 3.0, palette::UNCOVERED.dark);
        match shows_counts {
            true => canvas.label(
                rect,
                "0",
                CAPTION.coloured(TextColour::Fixed(palette::WARNING)),
                Align::Centre,
            ),
            false => canvas.cross(rect.centre(), 4.0, 2.2, palette::WARNING),
        }
    });
    let spare = Block::new([20.0; 2], move |canvas, rect| {
        pieces::draw_hollow(canvas, rect.centre(), 11.0, piece)
    });
    let entries = [(bare, "Not covered"), (spare, "Could be removed")];
    let [bare, spare] =
        entries.map(|(sample, meaning)| row(GAP, [sample.centred(), label(meaning, NOTE)]));
    let counts = control("Attack counts", Action::Toggle(Switch::AttackCounts));
    let counts = counts.labelled("Count each square’s attacks").selected(shows_counts).checkbox();
    let fill = control("Fill", Action::Play(PlayAction::Fill)).button().with_width(76.0).centred();
    card([row(0.0, [column(0.0, [counts, bare, spare]).growing(), fill])])
}
