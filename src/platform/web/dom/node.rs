//! An element as HTML: its tag, its attributes and its text.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::view::{Colour, EditorLook, Element, ElementId, MarkedLine, Point, Rect, Role, TextBox};

#[derive(Serialize)]
pub(super) struct Node {
    id: ElementId,
    tag: &'static str,
    attributes: BTreeMap<&'static str, String>,
    /// The text, or a box's content. An element that holds others has none.
    text: Option<String>,
}

impl Node {
    /// `origin` is the corner of the element's parent, and `zoom` the CSS pixels in a layout unit.
    pub fn of(element: &Element, origin: Point, zoom: f32) -> Self {
        let text = Some(element.text.replace('\u{a0}', " "));
        let mut node = Self { id: element.id, tag: "div", attributes: BTreeMap::new(), text };
        if let Some(rect) = element.rect {
            let [left, top, width, height] =
                [rect.x - origin[0], rect.y - origin[1], rect.w, rect.h].map(|units| units * zoom);
            let style =
                format!("left:{left:.1}px;top:{top:.1}px;width:{width:.1}px;height:{height:.1}px");
            node.set("style", style);
        } else {
            node.set("class", "visually-hidden");
        }
        if !element.name.is_empty() {
            node.set("aria-label", &element.name);
        }
        if !element.description.is_empty() {
            node.set("aria-description", &element.description);
        }
        if element.takes_drags {
            node.set("data-drags", "");
        }
        // An element that is no tab stop can still have the focus, so it is not lost when a button
        // becomes disabled.
        let can_have_focus = element.is_control()
            || matches!(element.role, Role::Cell(_) | Role::Dialog | Role::List(_));
        if element.is_tab_stop {
            node.set("tabindex", 0);
        } else if can_have_focus {
            node.set("tabindex", -1);
        }
        if element.is_control() {
            node.set("data-control", "");
            if element.action.is_none() {
                node.set("aria-disabled", true);
            }
        }
        node.set_role(element, zoom);
        node
    }

    fn set(&mut self, attribute: &'static str, value: impl ToString) {
        self.attributes.insert(attribute, value.to_string());
    }

    /// Gives a role to an element that holds others, or that has no text of its own.
    fn set_role_without_text(&mut self, role: &str) {
        self.set("role", role);
        self.text = None;
    }

    fn set_role(&mut self, element: &Element, zoom: f32) {
        match &element.role {
            Role::Text => self.tag = "p",
            Role::Heading => self.tag = "h2",
            Role::Button { is_pressed } => {
                self.set("role", "button");
                if let Some(is_pressed) = is_pressed {
                    self.set("aria-pressed", is_pressed);
                }
            }
            Role::Checkbox { is_checked } => {
                self.set("role", "checkbox");
                self.set("aria-checked", is_checked);
            }
            Role::Radio { is_checked } => {
                self.set("role", "radio");
                self.set("aria-checked", is_checked);
            }
            Role::RadioGroup => self.set_role_without_text("radiogroup"),
            Role::Timeline { step, length } => {
                self.set_role_without_text("slider");
                self.set("aria-valuemin", 0);
                self.set("aria-valuemax", length);
                self.set("aria-valuenow", step);
                self.set("aria-valuetext", &element.text);
            }
            Role::TextBox(text_box) => self.make_text_box(text_box, &element.text, zoom),
            Role::Editor(look) => self.make_editor(look, element.rect.unwrap_or_default(), zoom),
            Role::Dialog => {
                self.set_role_without_text("dialog");
                self.set("aria-modal", true);
            }
            Role::List(_) => self.set_role_without_text("list"),
            Role::ListItem { is_current } => {
                self.set("role", "listitem");
                if *is_current {
                    self.set("aria-current", true);
                }
            }
            Role::Grid { n, is_read_only } => {
                self.set_role_without_text("grid");
                self.set("aria-rowcount", n);
                self.set("aria-colcount", n);
                self.set("aria-readonly", is_read_only);
            }
            Role::Row(row) => {
                self.set_role_without_text("row");
                self.set("aria-rowindex", row + 1);
            }
            Role::Cell(square) => {
                self.set("role", "gridcell");
                self.set("aria-colindex", square.col + 1);
            }
        }
    }

    fn make_text_box(&mut self, text_box: &TextBox, typed: &str, zoom: f32) {
        self.text = Some(typed.into());
        self.set("placeholder", &text_box.placeholder);
        self.set("autocomplete", "off");
        let size = text_box.text_size * zoom;
        let look = format!(";font-size:{size:.1}px;color:{}", css_colour(text_box.colour));
        self.attributes.entry("style").or_default().push_str(&look);
        if text_box.is_for_a_number {
            self.tag = "input";
            // The dialog has a keypad, which a phone's own keyboard would cover.
            self.set("inputmode", "none");
        } else {
            self.tag = "textarea";
        }
    }

    /// `page/editor.js` puts the editor into this node, and reads its attributes.
    fn make_editor(&mut self, look: &EditorLook, rect: Rect, zoom: f32) {
        self.text = None;
        self.set("data-editor", "");
        if let Some(marked_line) = look.marked_line {
            let reason = match marked_line {
                MarkedLine::Answer(_) => "answer",
                MarkedLine::Error(_) => "error",
                MarkedLine::Step(_) => "step",
            };
            self.set("data-marked-line", marked_line.line());
            self.set("data-marked-for", reason);
        }
        let style = self.attributes.entry("style").or_default();
        *style += &format!(";font-size:{:.1}px", look.text_size * zoom);
        for &(name, colour) in &look.colours {
            *style += &format!(";--{name}:{}", css_colour(colour));
        }
        if let Some(covered) = look.covered_part {
            let hole = Rect { x: covered.x - rect.x, y: covered.y - rect.y, ..covered };
            *style += &clip_path_around(hole.scaled(zoom));
        }
    }
}

/// Returns the style that hides `hole`, and lets clicks through there.
fn clip_path_around(hole: Rect) -> String {
    let Rect { x, y, w, h } = hole;
    let everything = "M-99 -99H9999V9999H-99Z";
    format!(";clip-path:path(evenodd,'{everything}M{x} {y}h{w}v{h}h-{w}Z')")
}

pub(super) fn css_colour(Colour([red, green, blue, _]): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
