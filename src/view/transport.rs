//! The bar that plays a run of steps: a search's, a walk's, or those of a student's function.

use super::blocks::{button_row, card};
use super::canvas::Canvas;
use super::element::{Element, Role};
use super::geometry::Rect;
use super::layout::{Block, Needs, column, row, space};
use super::picture::{Align, Slider, SliderKind};
use super::theme::{MARGIN, NOTE, STRONG, TOUCH_TARGET, TextColour};
use super::widgets::{Control, control};
use crate::app::{Action, App, Debugger, NumberField, OwnSearch, Playback, Playhead, Watch};
use crate::text::{counted, grouped};

/// The timeline is divided into so many equal parts.
const TICKS: usize = 10;
const TIMELINE_HEIGHT: f32 = 17.0;
const DOT_SPACING: f32 = 8.0;

pub(super) struct Transport {
    playhead: Playhead,
    /// The speed in the settings, which a jump leaves unchanged.
    chosen_speed: Option<u32>,
    /// The words that say which step is on screen, such as "Step 3 of 75".
    pub counter: String,
    has_steps: bool,
    can_type_a_step: bool,
}

impl Transport {
    pub fn of_watch(watch: &Watch) -> Self {
        let playhead = watch.playhead();
        let mut counter = format!("Step {}", grouped(playhead.step));
        if let Some(last) = playhead.last_step {
            counter += &format!(" of {}", grouped(last));
        }
        let chosen_speed = watch.settings.speed;
        Self { playhead, chosen_speed, counter, has_steps: true, can_type_a_step: true }
    }

    /// The steps of a call are counted from 1, since the first of them is a line that runs.
    pub fn of_debugger(debugger: &Debugger) -> Self {
        let playhead = debugger.player.playhead();
        let steps = debugger.steps().len();
        let step = steps.min(debugger.index() + 1);
        Self {
            playhead,
            chosen_speed: playhead.speed,
            counter: format!("Step {} of {}", grouped(step), grouped(steps)),
            has_steps: steps > 0,
            can_type_a_step: false,
        }
    }

    pub fn of_own_search(app: &App, search: &OwnSearch) -> Self {
        let speed = app.scene().watch.settings.speed;
        let at_rest =
            Playhead { step: 0, last_step: Some(0), furthest_step: 0, is_running: false, speed };
        let playhead = search.player().map_or(at_rest, |player| player.playhead());
        let has_steps = search.player().is_some();
        let counter =
            format!("Step {} of {}", grouped(playhead.step), grouped(playhead.furthest_step));
        Self { playhead, chosen_speed: speed, counter, has_steps, can_type_a_step: has_steps }
    }

    pub fn back_control(&self) -> Control {
        playback_control("Back", Playback::Back).enabled(self.playhead.step > 0)
    }

    pub fn run_control(&self) -> Control {
        let label = if self.playhead.is_running { "Pause" } else { "Run" };
        playback_control("Run", Playback::RunOrPause).labelled(label).enabled(self.has_steps)
    }

    pub fn step_control(&self) -> Control {
        let is_at_end = self.playhead.last_step == Some(self.playhead.step);
        playback_control("Step", Playback::Step).enabled(!is_at_end)
    }

    pub fn bar(self) -> Block<'static> {
        let buttons = self.buttons().with_width(216.0);
        let counter = row(0.0, [self.counter_block(), space().growing()]).with_height(21.0);
        let speed = self.speed_block();
        let middle = column(0.0, [counter, self.timeline()]).with_width_share(1.0);
        row(MARGIN, [buttons, middle, speed])
    }

    pub fn buttons(&self) -> Block<'static> {
        button_row([self.back_control(), self.run_control().primary(true), self.step_control()])
    }

    /// Returns the rest of the bar as a card, for the scrolling layout.
    pub fn timeline_and_speed(self) -> Block<'static> {
        let counter = self.counter_block();
        let speed = self.speed_block();
        card([counter, self.timeline(), speed])
    }

    fn timeline(self) -> Block<'static> {
        let needs = Needs::new(0.0, |_| TOUCH_TARGET);
        Block::with_needs([0.0, TIMELINE_HEIGHT], needs, move |canvas, rect| {
            self.draw_timeline(canvas, Rect::around(rect.centre(), rect.w, TIMELINE_HEIGHT));
            let rect = Rect::around(rect.centre(), rect.w, rect.h.max(TIMELINE_HEIGHT + 10.0));
            canvas.picture.sliders.push(Slider { rect, kind: SliderKind::Timeline });

            let length = self.playhead.timeline_length();
            let role = Role::Timeline { step: self.playhead.step, length };
            let element = Element::named("Timeline", role, rect);
            let text = self.counter;
            canvas.add_element(Element { text, is_tab_stop: true, takes_drags: true, ..element });
        })
    }

    fn speed_block(&self) -> Block<'static> {
        let words = match self.playhead.speed {
            Some(speed) => format!("{} a second", counted(speed, "step")),
            None => "Full speed".into(),
        };
        let slower = control("Slower", Action::Slower)
            .enabled(self.has_steps && self.chosen_speed != Some(1));
        let faster = control("Faster", Action::Faster)
            .enabled(self.has_steps && self.chosen_speed.is_some());
        let words = Block::new([0.0; 2], move |canvas, rect| {
            canvas.label(rect, &words, NOTE.sized(16.0), Align::Centre);
        });
        row(2.0, [slower.button(), words.with_width(186.0).growing(), faster.button()])
    }

    fn counter_block(&self) -> Block<'static> {
        let text = self.counter.clone();
        let style = STRONG.sized(17.0);
        let is_button = self.can_type_a_step;
        let needs = Needs::new(0.0, |_| TOUCH_TARGET);
        Block::with_needs([style.width(&text) + 1.0, 0.0], needs, move |canvas, rect| {
            if !is_button {
                canvas.label(rect, &text, style, Align::Left);
                return;
            }
            let go_to_step = control("Go to step", Action::ask_for(NumberField::Step));
            let go_to_step = go_to_step.labelled(&text).described_as("Go to a step");
            let mouse = canvas.click_area(rect, &go_to_step);
            let is_marked = mouse.is_hovered || canvas.layout.is_scrolling();
            let colour = if is_marked { TextColour::Accent } else { TextColour::Normal };
            canvas.control_label(rect, &text, style.coloured(colour), Align::Left);
        })
    }

    /// Draws a ruler with the playhead on it. What lies beyond the known steps is dotted.
    fn draw_timeline(&self, canvas: &mut Canvas, rect: Rect) {
        let length = self.playhead.timeline_length().max(1) as f64;
        let played = (self.playhead.step as f64 / length) as f32;
        let known = (self.playhead.furthest_step as f64 / length) as f32;
        let strip = rect.inset(0.0, 3.5);
        let x = |fraction: f32| rect.x + rect.w * fraction;
        let dots =
            (0..=(rect.w / DOT_SPACING) as usize).map(|dot| rect.x + DOT_SPACING * dot as f32);
        for dot in dots.filter(|&dot| dot > x(known)) {
            canvas.disc([dot, strip.centre()[1]], 1.5, canvas.theme.line);
        }
        canvas.fill(Rect { w: rect.w * known, ..strip }, 0.0, canvas.theme.border);
        canvas.fill(Rect { w: rect.w * played, ..strip }, 0.0, canvas.theme.soft_accent);
        let ticks = (1..TICKS).map(|tick| tick as f32 / TICKS as f32);
        for tick in ticks.filter(|&tick| tick < known) {
            let gap = Rect { x: x(tick), w: canvas.snap_to_pixels(1.5), ..strip };
            canvas.fill(gap, 0.0, canvas.theme.page);
        }
        let playhead = Rect::around([x(played), rect.centre()[1]], 4.0, rect.h);
        canvas.fill(playhead, 1.5, canvas.theme.text);
    }
}

fn playback_control(name: &str, playback: Playback) -> Control {
    control(name, Action::Playback(playback))
}
