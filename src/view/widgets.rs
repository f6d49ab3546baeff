//! How cards, buttons, switches and sliders look.

use super::canvas::Canvas;
use super::layout::Block;
use super::picture::Button;
use super::theme::*;
use super::{Align, Colour, Font, Rect};
use crate::app::Action;

const BUTTON_TEXT: Style = STRONG.sized(17.0);

/// A button or a switch, before it has a place.
pub(super) struct Control {
    name: String,
    label: String,
    action: Option<Action>,
    is_on: bool,
    /// What one of many small targets says when the mouse rests on it.
    tip: Option<String>,
}

pub(super) fn control(name: impl Into<String>, action: Action) -> Control {
    let name = name.into();
    Control { label: name.clone(), name, action: Some(action), is_on: false, tip: None }
}

impl Control {
    pub fn labelled(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { action: self.action.filter(|_| is_enabled), ..self }
    }

    pub fn on(self, is_on: bool) -> Self {
        Self { is_on, ..self }
    }

    /// Tab passes it by.
    pub fn for_the_mouse(self, tip: String) -> Self {
        Self { tip: Some(tip), ..self }
    }

    pub fn button(self) -> Block<'static> {
        let width = (BUTTON_TEXT.width(&self.label) + 22.0).max(BUTTON);
        Block::new([width, BUTTON], |canvas, rect| canvas.button(rect, self))
    }

    pub fn switch(self) -> Block<'static> {
        Block::new([0.0, ROW], |canvas, rect| canvas.switch(rect, self))
    }

    /// One of several choices that exclude each other.
    pub fn radio(self) -> Block<'static> {
        Block::new([0.0, ROW], |canvas, rect| canvas.radio(rect, self))
    }

    fn ink(&self) -> TextColour {
        if self.action.is_some() { TextColour::Normal } else { TextColour::Muted }
    }
}

impl Canvas {
    pub fn card(&mut self, rect: Rect) {
        self.fill(rect, RADIUS + 2.0, self.theme.card);
        self.outline(rect, RADIUS + 2.0, 1.0, self.theme.border);
    }

    /// Makes `rect` a button with no look of its own, and returns whether the mouse is on it.
    pub fn hotspot(&mut self, rect: Rect, control: &Control) -> bool {
        let is_on_it = |name: &Option<String>| name.as_ref() == Some(&control.name);
        let is_hovered = is_on_it(&self.focus.hovered) && control.action.is_some();
        if is_on_it(&self.focus.focused) {
            // Only buttons have a gap above and below them.
            let above = if rect.h > ROW && rect.h <= BUTTON { 3.5 } else { 0.5 };
            self.outline(rect.inset(-4.5, -above), RADIUS + 3.0, 2.5, self.theme.text);
        }
        self.picture.buttons.push(Button {
            name: control.name.clone(),
            rect,
            action: control.action,
            tip: control.tip.clone(),
        });
        is_hovered
    }

    pub fn is_pressed(&self, name: &str) -> bool {
        [&self.focus.pressed, &self.focus.hovered].iter().all(|it| it.as_deref() == Some(name))
    }

    /// One that is disabled is flat and not bold, and its words can still be read.
    fn button(&mut self, rect: Rect, control: Control) {
        let is_hovered = self.hotspot(rect, &control);
        let is_pressed = is_hovered && self.is_pressed(&control.name);
        let (fill, rim, style) = match control.action {
            None => (
                self.theme.page,
                self.theme.border,
                Style { font: Font::Regular, ..BUTTON_TEXT.coloured(TextColour::Muted) },
            ),
            Some(_) if is_pressed => (self.theme.pressed, self.theme.accent, BUTTON_TEXT),
            Some(_) if control.is_on => {
                (self.theme.accent, self.theme.accent, BUTTON_TEXT.coloured(TextColour::Inverse))
            }
            Some(_) if is_hovered => (self.theme.hovered, self.theme.accent, BUTTON_TEXT),
            Some(_) => (self.theme.card, self.theme.border, BUTTON_TEXT),
        };
        let rect = if is_pressed { rect.inset(1.0, 1.0) } else { rect };
        self.fill(rect, RADIUS, fill);
        self.outline(rect, RADIUS, 1.0, rim);
        self.label(rect.inset(4.0, 0.0), &control.label, style, Align::Centre);
    }

    fn switch(&mut self, rect: Rect, control: Control) {
        let (mark, colour) = self.choice(rect, &control);
        if control.is_on {
            self.fill(mark, 5.0, self.theme.accent);
            self.tick(mark, self.theme.inverse_text);
        } else {
            self.outline(mark, 5.0, 1.5, colour);
        }
    }

    fn radio(&mut self, rect: Rect, control: Control) {
        let (mark, colour) = self.choice(rect, &control);
        self.ring(mark.centre(), 10.0, 1.7, colour);
        if control.is_on {
            self.disc(mark.centre(), 5.5, self.theme.accent);
        }
    }

    /// The label of a switch or radio button. Returns the place and the colour of its mark.
    fn choice(&mut self, mut rect: Rect, control: &Control) -> (Rect, Colour) {
        let is_lit = self.hotspot(rect, control) || control.is_on;
        let mark = Rect::around(rect.cut_left(20.0).centre(), 20.0, 20.0);
        if self.is_pressed(&control.name) {
            self.fill(mark.inset(-3.0, -3.0), 8.0, self.theme.pressed);
        }
        rect.cut_left(9.0);
        self.label(rect, &control.label, BODY.coloured(control.ink()), Align::Left);
        let idle = if control.action.is_some() { self.theme.muted_text } else { self.theme.border };
        (mark, if is_lit { self.theme.accent } else { idle })
    }

    pub fn tick(&mut self, rect: Rect, colour: Colour) {
        let at = |x: f32, y: f32| [rect.x + x * rect.w, rect.y + y * rect.h];
        self.line(at(0.27, 0.52), at(0.44, 0.69), rect.w * 0.11, colour);
        self.line(at(0.44, 0.69), at(0.74, 0.33), rect.w * 0.11, colour);
    }

    pub fn progress(&mut self, rect: Rect, fraction: f32) {
        let bar = Rect::around(rect.centre(), rect.w, 6.0);
        self.fill(bar, 3.0, self.theme.border);
        self.fill(Rect { w: (bar.w * fraction).max(6.0), ..bar }, 3.0, self.theme.accent);
    }
}
