//! The bar that plays a run of steps: a search's, a walk's, or those of a student's function.

use super::blocks::{aligned_label, button_row};
use super::canvas::Canvas;
use super::layout::{Block, column, row, space};
use super::picture::SliderKind;
use super::theme::*;
use super::widgets::{Control, control};
use super::{Align, Rect, Slider};
use crate::app::{Action, App, Debugger, NumberField, Playback, Watch};
use crate::text::{counted, grouped};

const TICKS: usize = 10;

pub(super) struct Transport {
    step: u64,
    /// The last step, if it is known.
    length: Option<u64>,
    /// Fractions of the timeline: where it is now, and how far it can be dragged.
    at: f32,
    reach: f32,
    is_running: bool,
    speed: Option<u32>,
    chosen_speed: Option<u32>,
    can_type_a_step: bool,
}

impl Transport {
    /// For the run of steps that is on screen, if there is one.
    pub fn of(app: &App) -> Option<Self> {
        let (scene, speed) = (app.scene(), app.scene().settings.speed);
        let debugger = app.debugger().map(|debugger| Self::of_debugger(debugger, speed));
        debugger.or_else(|| scene.watching().map(|watch| Self::of_watch(watch, speed)))
    }

    fn of_watch(watch: &Watch, chosen_speed: Option<u32>) -> Self {
        let (step, length) = (watch.timeline.step(), watch.length());
        let fraction = |step: u64| (step as f64 / watch.span().max(1) as f64) as f32;
        Self {
            step,
            length,
            at: fraction(step),
            reach: fraction(length.unwrap_or(watch.timeline.furthest())),
            is_running: watch.is_running(),
            speed: watch.speed(),
            chosen_speed,
            can_type_a_step: true,
        }
    }

    pub fn of_debugger(debugger: &Debugger, speed: Option<u32>) -> Self {
        let (at, length) = (debugger.at as u64, debugger.steps().len() as u64);
        Self {
            step: (at + 1).min(length),
            length: Some(length),
            at: at as f32 / (length.max(2) - 1) as f32,
            reach: 1.0,
            is_running: debugger.is_running(),
            speed,
            chosen_speed: speed,
            can_type_a_step: false,
        }
    }

    /// Back, Run and Step.
    pub fn controls(&self) -> [Control; 3] {
        let run = play("Run", Playback::RunOrPause).enabled(self.length != Some(0));
        [
            play("Back", Playback::Back).enabled(self.at > 0.0),
            run.labelled(if self.is_running { "Pause" } else { "Run" }).selected(true),
            play("Step", Playback::Step).enabled(self.length != Some(self.step)),
        ]
    }

    pub fn counter(&self) -> String {
        let of = self.length.map(|length| format!(" of {}", grouped(length)));
        format!("Step {}{}", grouped(self.step), of.unwrap_or_default())
    }

    pub fn bar(self) -> Block<'static> {
        let pace = self
            .speed
            .map_or("Full speed".into(), |speed| format!("{} a second", counted(speed, "step")));
        let speed = [
            play("Slower", Playback::Slower).enabled(self.chosen_speed != Some(1)).button(),
            aligned_label(pace, NOTE.sized(16.0), Align::Centre).with_width(186.0),
            play("Faster", Playback::Faster).enabled(self.chosen_speed.is_some()).button(),
        ];
        let (controls, counter) =
            (button_row(self.controls()).with_width(216.0), self.counter_block());
        let timeline = Block::new([0.0, 17.0], move |canvas, rect| self.timeline(canvas, rect));
        let middle =
            column(0.0, [row(0.0, [counter, space().growing()]).with_height(21.0), timeline]);
        row(MARGIN, [controls, middle.with_width_share(1.0), row(2.0, speed)])
    }

    fn counter_block(&self) -> Block<'static> {
        let (text, style, is_button) = (self.counter(), STRONG.sized(17.0), self.can_type_a_step);
        Block::new([style.width(&text) + 1.0, 0.0], move |canvas, rect| {
            let is_hovered = is_button
                && canvas
                    .click_area(rect, &control("Go to step", NumberField::Step.ask()))
                    .is_hovered;
            canvas.label(
                rect,
                &text,
                style.coloured(if is_hovered { TextColour::Accent } else { TextColour::Normal }),
                Align::Left,
            );
        })
    }

    /// A ruler with a playhead. What lies beyond the known steps is dotted.
    fn timeline(&self, canvas: &mut Canvas, rect: Rect) {
        let (strip, x) = (rect.inset(0.0, 3.5), |fraction: f32| rect.x + rect.w * fraction);
        let dots = (0..=(rect.w / 8.0) as usize).map(|dot| rect.x + 8.0 * dot as f32);
        for dot in dots.filter(|&dot| dot > x(self.reach)) {
            canvas.disc([dot, strip.centre()[1]], 1.5, canvas.theme.line);
        }
        canvas.fill(Rect { w: rect.w * self.reach, ..strip }, 0.0, canvas.theme.border);
        canvas.fill(Rect { w: rect.w * self.at, ..strip }, 0.0, canvas.theme.soft_accent);
        let ticks = (1..TICKS).map(|tick| tick as f32 / TICKS as f32);
        for tick in ticks.filter(|&tick| tick < self.reach) {
            canvas.fill(
                Rect { x: x(tick), w: canvas.snap_to_pixels(1.5), ..strip },
                0.0,
                canvas.theme.page,
            );
        }
        canvas.fill(
            Rect::around([x(self.at), rect.centre()[1]], 4.0, rect.h),
            1.5,
            canvas.theme.text,
        );
        canvas
            .picture
            .sliders
            .push(Slider { rect: rect.inset(0.0, -5.0), kind: SliderKind::Timeline });
    }
}

fn play(name: &str, playback: Playback) -> Control {
    control(name, Action::Playback(playback))
}
