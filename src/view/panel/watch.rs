//! The panes in Watch, and the playback card that all searches share.

use super::{backtracking, narration, walk};
use crate::app::{Action, Playback, Scene, Watch};
use crate::rules::words::{counted, grouped};
use crate::search::watch::{Stage, Stepper};
use crate::view::Align;
use crate::view::blocks::{aligned, buttons, caption, card};
use crate::view::layout::{Block, row, space};
use crate::view::theme::*;
use crate::view::widgets::{Control, control};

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
    panes.extend((!has_graph(scene)).then(|| playback(scene, watch)));
    panes
}

/// A graph needs the whole panel, so its playback goes under the board.
pub(in crate::view) fn has_graph(scene: &Scene) -> bool {
    scene.puzzle().is_cover()
}

pub(in crate::view) fn playback(scene: &Scene, watch: &Watch) -> Block<'static> {
    let (step, length) = (watch.timeline.step(), watch.timeline.length());
    let speed = scene.settings.speed;
    let heading = [
        caption(format!("STEP {}", grouped(step))).spanning(1.0),
        aligned(pace(speed), NOTE.sized(16.0), Align::Right),
    ];
    let fraction = (step as f64 / length.max(1) as f64) as f32;
    let slider = Block::new([0.0, LINE], move |canvas, rect| canvas.slider(rect, fraction));
    let can_step = watch.timeline.now().stage() != Stage::Finished;
    let controls = controls(step > 0, watch.is_running(), can_step, speed);
    card([row(0.0, heading).high(LINE), slider, space().high(2.0), buttons(controls)])
}

pub(super) fn pace(speed: Option<u32>) -> String {
    speed.map_or("Full speed".into(), |speed| format!("{} a second", counted(speed, "step")))
}

pub(super) fn controls(
    can_go_back: bool,
    is_running: bool,
    can_step: bool,
    speed: Option<u32>,
) -> [Control; 5] {
    let play = |name, playback| control(name, Action::Playback(playback));
    [
        play("Back", Playback::Back).enabled(can_go_back),
        play("Run", Playback::RunOrPause)
            .labelled(if is_running { "Pause" } else { "Run" })
            .on(true),
        play("Step", Playback::Step).enabled(can_step),
        play("Slower", Playback::Slower).enabled(speed != Some(1)),
        play("Faster", Playback::Faster).enabled(speed.is_some()),
    ]
}
