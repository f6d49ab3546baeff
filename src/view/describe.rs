//! Adds elements to a picture as it is drawn.
//!
//! Every text and every control adds its own, so no screen can forget to. A drawing whose words make
//! no sense one by one, such as a graph, is wrapped in [`Canvas::draw_as_list`].

use super::canvas::Canvas;
use super::element::{Element, Role};
use super::geometry::Rect;
use super::scroll_area::ScrollArea;

/// One line of a text that stands for a drawing.
#[derive(Clone)]
pub(super) struct ListItem {
    pub text: String,
    pub is_current: bool,
}

impl From<String> for ListItem {
    fn from(text: String) -> Self {
        Self { text, is_current: false }
    }
}

impl Canvas {
    pub fn wants_elements(&self) -> bool {
        self.interaction.wants_elements
    }

    pub fn add_element(&mut self, element: Element) {
        if !self.wants_elements() {
            return;
        }
        self.element_cursor.anchor = element.id;
        self.element_cursor.texts_since_anchor = 0;
        self.picture.elements.push(Element { parent: self.element_cursor.parent, ..element });
    }

    /// Adds a text or a heading, unless text is muted.
    pub fn add_text_element(&mut self, rect: Rect, text: &str, role: Role) {
        if !self.wants_elements() || self.element_cursor.is_text_muted || text.is_empty() {
            return;
        }
        let cursor = &mut self.element_cursor;
        cursor.texts_since_anchor += 1;
        let key = (cursor.anchor, cursor.texts_since_anchor, role == Role::Heading);
        let element = Element::new(key, role, rect);
        self.picture.elements.push(Element { parent: cursor.parent, text: text.into(), ..element });
    }

    /// Adds `parent`, and makes it hold the elements that `draw` adds.
    pub fn inside(&mut self, parent: Element, draw: impl FnOnce(&mut Self)) {
        let id = parent.id;
        self.add_element(parent);
        let outer = self.element_cursor.parent.replace(id);
        draw(self);
        self.element_cursor.parent = outer;
    }

    /// Calls `draw`, whose words add no elements. Its controls still do.
    pub fn with_text_muted(&mut self, draw: impl FnOnce(&mut Self)) {
        let was_muted = std::mem::replace(&mut self.element_cursor.is_text_muted, true);
        draw(self);
        self.element_cursor.is_text_muted = was_muted;
    }

    /// Calls `draw`, and describes its drawing as a list. `items` is called only in a page.
    pub fn draw_as_list<Item: Into<ListItem>>(
        &mut self,
        rect: Rect,
        name: &str,
        items: impl FnOnce() -> Vec<Item>,
        draw: impl FnOnce(&mut Self),
    ) {
        if self.wants_elements() {
            self.add_list(rect, name, None, items().into_iter().map(Into::into).collect());
        }
        self.with_text_muted(draw);
    }

    /// Adds a list. One that can be scrolled takes the focus, so that the arrow keys reach it.
    pub fn add_list(
        &mut self,
        mut rect: Rect,
        name: &str,
        scroll_area: Option<ScrollArea>,
        items: Vec<ListItem>,
    ) {
        if items.is_empty() {
            return;
        }
        let scrolls = scroll_area.is_some();
        let list = Element::named(name, Role::List(scroll_area), rect);
        let id = list.id;
        // The items share the room evenly, so that a finger that explores the screen finds each.
        let item_height = rect.h / items.len() as f32;
        self.inside(Element { is_tab_stop: scrolls, takes_drags: scrolls, ..list }, |canvas| {
            for (index, ListItem { text, is_current }) in items.into_iter().enumerate() {
                let role = Role::ListItem { is_current };
                let item = Element::new((id, index), role, rect.cut_top(item_height));
                canvas.add_element(Element { text, ..item });
            }
        });
    }

    /// Notes that something has been drawn over `rect`, which the editor must not hide.
    pub fn cover(&mut self, rect: Rect) {
        for element in &mut self.picture.elements {
            if let Role::Editor(look) = &mut element.role
                && element.rect.is_some_and(|editor| editor.overlaps(rect))
            {
                look.covered_part = Some(rect);
            }
        }
    }

    /// Keeps the elements that `draw` adds, but nothing that could be seen or clicked.
    pub fn describe_without_drawing(&mut self, draw: impl FnOnce(&mut Self)) {
        let shapes = self.picture.shapes.len();
        let buttons = self.picture.buttons.len();
        let elements = self.picture.elements.len();
        draw(self);
        self.picture.shapes.truncate(shapes);
        self.picture.buttons.truncate(buttons);
        for element in &mut self.picture.elements[elements..] {
            element.rect = None;
        }
    }
}
