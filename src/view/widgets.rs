//! Buttons, checkboxes, radio buttons, cards and progress bars.

use super::canvas::Canvas;
use super::colour::Colour;
use super::element::{Element, Role};
use super::font::Font;
use super::geometry::Rect;
use super::layout::{Block, Needs};
use super::picture::{Align, Button};
use super::theme::{
    BODY, BUTTON_HEIGHT, RADIUS, ROW_HEIGHT, STRONG, Style, TOUCH_TARGET, TextColour,
};
use crate::app::Action;

const BUTTON_TEXT: Style = STRONG.sized(17.0);
const DISABLED_BUTTON_TEXT: Style =
    Style { font: Font::Regular, colour: TextColour::Muted, ..BUTTON_TEXT };
/// The room to the left and to the right of a button's label.
const BUTTON_PADDING: f32 = 11.0;
/// A button that is short of room keeps this much beside its label.
const MIN_BUTTON_PADDING: f32 = 4.0;
/// The width and the height of a checkbox's box, and of a radio button's circle.
const INDICATOR_SIZE: f32 = 20.0;
const INDICATOR_TO_LABEL: f32 = 9.0;
const CARD_RADIUS: f32 = RADIUS + 2.0;

/// Something that can be clicked. Turn it into a block with [`Control::button`],
/// [`Control::checkbox`] or [`Control::radio`], or give it to [`Canvas::click_area`].
pub(super) struct Control {
    name: String,
    label: String,
    /// What a click does, or `None` while the control is disabled.
    action: Option<Action>,
    /// What a screen reader says in place of a label that is not plain words.
    spoken_label: String,
    /// What a screen reader adds to a label that makes sense only in its place on the screen.
    description: String,
    kind: ControlKind,
    /// This is `None` for a button that is not one of several choices.
    is_selected: Option<bool>,
    is_primary: bool,
    is_focusable: bool,
    tooltip: Option<String>,
}

#[derive(Clone, Copy)]
enum ControlKind {
    Button,
    Checkbox,
    Radio,
}

/// Returns a control that is labelled with its `name`. The name identifies it from frame to frame,
/// and in `--trace` and tests, so it must be unique in the picture and must not change.
pub(super) fn control(name: impl Into<String>, action: Action) -> Control {
    let name = name.into();
    Control {
        label: name.clone(),
        name,
        action: Some(action),
        spoken_label: String::new(),
        description: String::new(),
        kind: ControlKind::Button,
        is_selected: None,
        is_primary: false,
        is_focusable: true,
        tooltip: None,
    }
}

impl Control {
    pub fn labelled(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    /// Disables the control unless `is_enabled`. A control that is disabled already stays so.
    pub fn enabled(self, is_enabled: bool) -> Self {
        if is_enabled { self } else { Self { action: None, ..self } }
    }

    pub fn spoken_as(self, spoken_label: impl Into<String>) -> Self {
        Self { spoken_label: spoken_label.into(), ..self }
    }

    pub fn described_as(self, description: impl Into<String>) -> Self {
        Self { description: description.into(), ..self }
    }

    /// Labels the control with a symbol, to which a screen reader adds the control's name.
    pub fn with_symbol(self, symbol: &str) -> Self {
        let spoken_label = format!("{symbol} {}", self.name);
        self.labelled(symbol).spoken_as(spoken_label)
    }

    /// Ticks a checkbox, or marks a radio button or a button as the one that is chosen.
    pub fn selected(self, is_selected: bool) -> Self {
        Self { is_selected: Some(is_selected), ..self }
    }

    /// Fills a button with the accent colour if `is_primary`, as the one to press next.
    pub fn primary(self, is_primary: bool) -> Self {
        Self { is_primary, ..self }
    }

    /// Makes Tab skip the control, as it should when there are hundreds like it.
    pub fn mouse_only(self) -> Self {
        Self { is_focusable: false, ..self }
    }

    pub fn with_tooltip(self, tooltip: String) -> Self {
        Self { tooltip: Some(tooltip), ..self }
    }

    pub fn button(self) -> Block<'static> {
        let width = (BUTTON_TEXT.width(&self.label) + 2.0 * BUTTON_PADDING).max(BUTTON_HEIGHT);
        let needs = self.needs(BUTTON_TEXT, 2.0 * MIN_BUTTON_PADDING);
        Block::with_needs([width, BUTTON_HEIGHT], needs, move |canvas, rect| {
            self.draw_button(canvas, rect);
        })
    }

    pub fn checkbox(mut self) -> Block<'static> {
        self.kind = ControlKind::Checkbox;
        let needs = self.needs(BODY, INDICATOR_SIZE + INDICATOR_TO_LABEL);
        Block::with_needs([0.0, ROW_HEIGHT], needs, move |canvas, rect| {
            self.draw_checkbox(canvas, rect);
        })
    }

    /// Returns a radio button, which is one of several choices that exclude each other.
    pub fn radio(mut self) -> Block<'static> {
        self.kind = ControlKind::Radio;
        let needs = self.needs(BODY, INDICATOR_SIZE + INDICATOR_TO_LABEL);
        Block::with_needs([0.0, ROW_HEIGHT], needs, move |canvas, rect| {
            self.draw_radio(canvas, rect);
        })
    }

    /// Returns the room for a finger, and for the label with `beside_label` of other things.
    fn needs(&self, style: Style, beside_label: f32) -> Needs<'static> {
        let label = self.label.clone();
        let min_width = style.before_wrapping().width(&label) + beside_label + BUTTON_PADDING;
        Needs::new(min_width.max(TOUCH_TARGET), move |width| {
            style.label_height(&label, width - beside_label).max(TOUCH_TARGET)
        })
    }

    fn is_enabled(&self) -> bool {
        self.action.is_some()
    }

    fn is_chosen(&self) -> bool {
        self.is_selected == Some(true)
    }

    fn element(&self, rect: Rect) -> Element {
        let role = match self.kind {
            ControlKind::Button => Role::Button { is_pressed: self.is_selected },
            ControlKind::Checkbox => Role::Checkbox { is_checked: self.is_chosen() },
            ControlKind::Radio => Role::Radio { is_checked: self.is_chosen() },
        };
        Element {
            text: self.label.clone(),
            name: self.spoken_label.clone(),
            description: self.description.clone(),
            action: self.action,
            is_tab_stop: self.is_enabled(),
            ..Element::new(&self.name, role, rect)
        }
    }

    fn draw_button(&self, canvas: &mut Canvas, mut rect: Rect) {
        let mouse = canvas.click_area(rect, self);
        let theme = canvas.theme;
        let (fill, border, style) = if !self.is_enabled() {
            // A disabled button is flat and not bold, but its label can still be read.
            (theme.page, theme.border, DISABLED_BUTTON_TEXT)
        } else if mouse.is_pressed {
            rect = rect.inset(1.0, 1.0);
            (theme.pressed, theme.accent, BUTTON_TEXT)
        } else if self.is_chosen() || self.is_primary {
            (theme.accent, theme.accent, BUTTON_TEXT.coloured(TextColour::Inverse))
        } else if mouse.is_hovered {
            (theme.hovered, theme.accent, BUTTON_TEXT)
        } else {
            (theme.card, theme.border, BUTTON_TEXT)
        };
        canvas.fill(rect, RADIUS, fill);
        canvas.outline(rect, RADIUS, 1.0, border);
        canvas.control_label(
            rect.inset(MIN_BUTTON_PADDING, 0.0),
            &self.label,
            style,
            Align::Centre,
        );
    }

    fn draw_checkbox(&self, canvas: &mut Canvas, rect: Rect) {
        let Indicator { rect, colour } = self.draw_beside_indicator(canvas, rect);
        if self.is_chosen() {
            canvas.fill(rect, 5.0, colour);
            canvas.check_mark(rect, canvas.theme.inverse_text);
        } else {
            canvas.outline(rect, 5.0, 1.5, colour);
        }
    }

    fn draw_radio(&self, canvas: &mut Canvas, rect: Rect) {
        let Indicator { rect, colour } = self.draw_beside_indicator(canvas, rect);
        canvas.ring(rect.centre(), INDICATOR_SIZE / 2.0, 1.7, colour);
        if self.is_chosen() {
            canvas.disc(rect.centre(), 5.5, colour);
        }
    }

    /// Draws all of a checkbox or a radio button but its indicator, and returns that.
    fn draw_beside_indicator(&self, canvas: &mut Canvas, mut rect: Rect) -> Indicator {
        let mouse = canvas.click_area(rect, self);
        let theme = canvas.theme;
        let centre = rect.cut_left(INDICATOR_SIZE).centre();
        let indicator = Rect::around(centre, INDICATOR_SIZE, INDICATOR_SIZE);
        if mouse.is_pressed {
            canvas.fill(indicator.inset(-3.0, -3.0), 8.0, theme.pressed);
        }

        rect.cut_left(INDICATOR_TO_LABEL);
        let style = if self.is_enabled() { BODY } else { BODY.coloured(TextColour::Muted) };
        canvas.control_label(rect, &self.label, style, Align::Left);

        let colour = if mouse.is_hovered || self.is_chosen() {
            theme.accent
        } else if self.is_enabled() {
            theme.muted_text
        } else {
            theme.border
        };
        Indicator { rect: indicator, colour }
    }
}

/// The box of a checkbox, or the circle of a radio button.
struct Indicator {
    rect: Rect,
    colour: Colour,
}

/// What the mouse is doing to a control.
#[derive(Clone, Copy)]
pub(super) struct MouseState {
    /// Whether the mouse is on the control, and the control is enabled.
    pub is_hovered: bool,
    /// Whether the mouse was pressed on the control, and is still on it.
    pub is_pressed: bool,
}

impl Canvas {
    /// Makes `rect` respond to clicks as `control`. Only the keyboard's focus ring is drawn.
    pub fn click_area(&mut self, rect: Rect, control: &Control) -> MouseState {
        let name = Some(&control.name);
        if self.interaction.focused.as_ref() == name {
            self.focus_ring(rect);
        }
        if control.is_focusable && self.wants_elements() {
            self.add_element(control.element(rect));
        }
        self.picture.buttons.push(Button {
            name: control.name.clone(),
            rect,
            action: control.action,
            is_focusable: control.is_focusable,
            tooltip: control.tooltip.clone(),
        });
        let is_under_mouse = self.interaction.hovered.as_ref() == name;
        MouseState {
            is_hovered: is_under_mouse && control.is_enabled(),
            is_pressed: is_under_mouse && self.interaction.pressed.as_ref() == name,
        }
    }

    fn focus_ring(&mut self, rect: Rect) {
        // Only controls of a button's height have a gap above and below them for the ring.
        let has_gap = rect.h > ROW_HEIGHT && rect.h <= BUTTON_HEIGHT;
        let above = if has_gap { 3.5 } else { 0.5 };
        self.outline(rect.inset(-4.5, -above), RADIUS + 3.0, 2.5, self.theme.text);
    }

    pub fn card(&mut self, rect: Rect) {
        self.fill(rect, CARD_RADIUS, self.theme.card);
        self.outline(rect, CARD_RADIUS, 1.0, self.theme.border);
    }

    pub fn check_mark(&mut self, rect: Rect, colour: Colour) {
        let at = |x: f32, y: f32| [rect.x + x * rect.w, rect.y + y * rect.h];
        let bottom = at(0.44, 0.69);
        let width = rect.w * 0.11;
        self.line(at(0.27, 0.52), bottom, width, colour);
        self.line(bottom, at(0.74, 0.33), width, colour);
    }

    pub fn progress_bar(&mut self, rect: Rect, fraction: f32) {
        const THICKNESS: f32 = 6.0;
        let bar = Rect::around(rect.centre(), rect.w, THICKNESS);
        let done = Rect { w: (bar.w * fraction).max(THICKNESS), ..bar };
        self.fill(bar, THICKNESS / 2.0, self.theme.border);
        self.fill(done, THICKNESS / 2.0, self.theme.accent);
    }
}
