//! The panel in Watch, and the playback card that all searches share.

use super::{backtracking, from_bottom, from_top, narration, walk};
use crate::app::{Action, Playback, Scene, Watch};
use crate::rules::words::{counted, grouped};
use crate::search::watch::{Stage, Stepper};
use crate::view::canvas::Canvas;
use crate::view::theme::*;
use crate::view::widgets::control;
use crate::view::{Align, Rect};

pub(super) fn draw(canvas: &mut Canvas, mut room: Rect, scene: &Scene, watch: &Watch) {
    let status = canvas.card(from_top(&mut room, 125.0));
    narration::of(watch).draw(canvas, status);
    let player = from_bottom(&mut room, PADDING + 50.0 + BUTTON);
    let last_row = from_bottom(&mut room, BUTTON);
    let extra = match watch.timeline.now() {
        Stepper::Queens(search) => backtracking::queens(canvas, room, scene, watch, search),
        Stepper::Diagonals(search) => backtracking::diagonals(canvas, room, scene, watch, search),
        Stepper::Removal(game) => walk::draw(canvas, room, scene, watch, game),
    };

    canvas.buttons(last_row, [extra, control("Take into Play", Action::TakeIntoPlay)]);
    playback(canvas, player, scene, watch);
}

fn playback(canvas: &mut Canvas, rect: Rect, scene: &Scene, watch: &Watch) {
    let (step, length) = (watch.timeline.step(), watch.timeline.length());
    let speed = scene.settings.speed;
    let mut inside = canvas.card(rect);
    let mut caption = inside.cut_top(24.0);
    let pace =
        speed.map_or("Full speed".into(), |speed| format!("{} a second", counted(speed, "step")));
    canvas.label(
        caption.cut_right(NOTE.sized(16.0).width(&pace) + 1.0),
        &pace,
        NOTE.sized(16.0),
        Align::Right,
    );
    canvas.label(caption, &format!("STEP {}", grouped(step)), CAPTION, Align::Left);
    canvas.slider(inside.cut_top(24.0), (step as f64 / length.max(1) as f64) as f32);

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
    canvas.buttons(inside.cut_bottom(BUTTON - 2.0), controls);
}
