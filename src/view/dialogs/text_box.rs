//! The box in which a dialog's caption or number is typed.

use crate::text::grouped;
use crate::view::element::{Element, Role, TextBox};
use crate::view::layout::Block;
use crate::view::picture::Align;
use crate::view::text::paragraph;
use crate::view::theme::{GAP, HEADLINE, LARGE, MARGIN, RADIUS, Style, TextColour};

const NUMBER: Style = HEADLINE.sized(30.0);

pub(super) struct TextField {
    /// What a screen reader calls the box.
    pub name: String,
    pub is_for_a_number: bool,
    pub typed: String,
    /// What the box shows until something has been typed.
    pub placeholder: String,
}

impl TextField {
    pub fn block(self) -> Block<'static> {
        let (style, height, padding) =
            if self.is_for_a_number { (NUMBER, 56.0, 0.0) } else { (LARGE, 84.0, GAP) };
        let contents = Block::new([0.0, height], move |canvas, rect| {
            if canvas.wants_elements() {
                let role = Role::TextBox(TextBox {
                    is_for_a_number: self.is_for_a_number,
                    placeholder: self.placeholder,
                    text_size: style.size,
                    colour: canvas.theme.text,
                });
                let element = Element::named(&self.name, role, rect);
                canvas.add_element(Element { text: self.typed, is_tab_stop: true, ..element });
                return;
            }
            let (text, style) = self.shown_text(style);
            if self.is_for_a_number {
                canvas.label(rect, &text, style, Align::Right);
            } else {
                canvas.paragraphs(rect, &[paragraph(text, style)]);
            }
        });
        contents.with_backdrop([MARGIN, padding], |canvas, rect| {
            canvas.outline(rect, RADIUS, 2.0, canvas.theme.accent);
        })
    }

    fn shown_text(&self, style: Style) -> (String, Style) {
        if self.typed.is_empty() {
            (self.placeholder.clone(), style.coloured(TextColour::Muted))
        } else if let Ok(number) = self.typed.parse::<u64>()
            && self.is_for_a_number
        {
            (grouped(number), style)
        } else {
            (format!("{}|", self.typed), style)
        }
    }
}
