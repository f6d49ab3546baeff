//! The panes in Watch, and the playback card that all searches share.

use super::{backtracking, narration, walk};
use crate::app::{Action, Playback, Scene, Watch};
use crate::rules::words::{counted, grouped};
use crate::search::watch::{Stage, Stepper};
use crate::view::Align;
use crate::view::blocks::{aligned, buttons, caption, card};
use crate::view::layout::{Block, row, space};
use crate::view::theme::*;
use crate::view::widgets::control;

pub(super) fn panes<'a>(scene: &'a Scene, watch: &'a Watch) -> Vec<Block<'a>> {
    let (own_panes, own_button) = match watch.timeline.now() {
        Stepper::Queens(search) => {
            (backtracking::queens(scene, search), backtracking::next_solution(watch))
        }
        Stepper::Diagonals(search) => {
            (backtracking::diagonals(scene, watch, search), backtracking::next_solution(watch))
        }
        Stepper::Removal(game) => (walk::panes(scene, watch, game), walk::options()),
    };
    let mut panes = vec![card([narration::of(watch).block(2)])];
    panes.extend(own_panes);
    panes.push(buttons([own_button, control("Take into Play", Action::TakeIntoPlay)]));
    panes.push(playback(scene, watch));
    panes
}

fn playback(scene: &Scene, watch: &Watch) -> Block<'static> {
    let (step, length) = (watch.timeline.step(), watch.timeline.length());
    let speed = scene.settings.speed;
    let pace =
        speed.map_or("Full speed".into(), |speed| format!("{} a second", counted(speed, "step")));
    let heading = [
        caption(format!("STEP {}", grouped(step))).spanning(1.0),
        aligned(pace, NOTE.sized(16.0), Align::Right),
    ];
    let fraction = (step as f64 / length.max(1) as f64) as f32;
    let slider = Block::new([0.0, LINE], move |canvas, rect| canvas.slider(rect, fraction));
    let play = |name, playback| control(name, Action::Playback(playback));
    let controls = [
        play("Back", Playback::Back).enabled(step > 0),
        play("Run", Playback::RunOrPause)
            .labelled(if watch.is_running() { "Pause" } else { "Run" })
            .on(true),
        play("Step", Playback::Step).enabled(watch.timeline.now().stage() != Stage::Finished),
        play("Slower", Playback::Slower).enabled(speed != Some(1)),
        play("Faster", Playback::Faster).enabled(speed.is_some()),
    ];
    card([row(0.0, heading).high(LINE), slider, space().high(2.0), buttons(controls)])
}
