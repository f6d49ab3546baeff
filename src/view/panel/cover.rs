//! The cards of the two covering puzzles in Play: their rules, and the legend of the board.

use crate::app::{Action, App, PlayAction, Scene, Switch};
use crate::rules::{Cover, Goal, Problem, targets};
use crate::view::blocks::{caption, card, label, radio_group};
use crate::view::board::{palette, pieces};
use crate::view::layout::{Block, Meaning, column, row};
use crate::view::picture::Align;
use crate::view::theme::{CAPTION, GAP, NOTE, TextColour};
use crate::view::widgets::control;

/// The width and the height of a sample in the legend.
const SAMPLE_SIZE: [f32; 2] = [20.0, 20.0];

pub(super) fn rules(scene: &Scene) -> Block<'static> {
    let problem = scene.play.problem();
    let choice = |goal, name, label: &str| {
        let label = match targets::classic_challenge(Problem { goal, ..problem }, scene.n()) {
            Some(pieces) => format!("{label} (classic: {pieces})"),
            None => label.into(),
        };
        control(name, Action::Goal(goal)).labelled(label).selected(problem.goal == goal)
    };
    let goals = [
        choice(Goal::Fewest, "Fewest", "The fewest"),
        choice(Goal::Most, "Most", "The most, none removable"),
    ];
    card([cover_choice(problem.cover), caption("THE GOAL"), radio_group("The goal", goals)])
}

/// Returns the radio buttons that choose which squares must be attacked.
pub(in crate::view) fn cover_choice(chosen: Cover) -> Block<'static> {
    let choice = |cover: Cover, label| {
        let choice = control(format!("Cover {}", cover.name()), Action::Cover(cover));
        choice.labelled(label).selected(cover == chosen)
    };
    let choices = [
        choice(Cover::All, "Every square, occupied ones too"),
        choice(Cover::Empty, "Only the empty squares"),
    ];
    column(0.0, [caption("WHAT MUST BE ATTACKED"), radio_group("What must be attacked", choices)])
}

pub(super) fn legend(app: &App) -> Block<'static> {
    let shows_counts = app.workspace.switches.shows_attack_counts;
    let counts = control("Attack counts", Action::Toggle(Switch::AttackCounts))
        .labelled("Count each square’s attacks")
        .selected(shows_counts);

    let uncovered = Block::new(SAMPLE_SIZE, move |canvas, rect| {
        canvas.fill(rect, 3.0, palette::UNCOVERED.dark);
        if shows_counts {
            let style = CAPTION.coloured(TextColour::Fixed(palette::WARNING));
            canvas.label(rect, "0", style, Align::Centre);
        } else {
            canvas.cross(rect.centre(), 4.0, 2.2, palette::WARNING);
        }
    });
    let piece = app.scene().puzzle().piece();
    let removable = Block::new(SAMPLE_SIZE, move |canvas, rect| {
        pieces::draw_hollow(canvas, rect.centre(), 11.0, piece);
    });

    let rows = [
        counts.checkbox(),
        row(GAP, [uncovered.centred(), label("Not covered", NOTE)]).with_meaning(Meaning::Nothing),
        row(GAP, [removable.centred(), label("Could be removed", NOTE)])
            .with_meaning(Meaning::Nothing),
    ];
    let fill = control("Fill", Action::Play(PlayAction::Fill)).button().with_width(76.0);
    card([row(GAP, [column(0.0, rows).growing(), fill.centred()])])
}
