//! Works out how the page's elements must change to become those of a new picture.

use std::collections::HashMap;

use serde::Serialize;

use super::node::Node;
use crate::view::{Element, ElementId, Point, Role};

/// The children of each element in order. Those of `None` are at the top.
type Children = HashMap<Option<ElementId>, Vec<ElementId>>;

#[derive(Default, Serialize)]
pub(super) struct Patch {
    removed: Vec<ElementId>,
    /// The elements that are new, or differ from what they were.
    changed: Vec<Node>,
    /// All the children of each parent whose children have come, gone or moved.
    orders: Vec<(Option<ElementId>, Vec<ElementId>)>,
}

/// An element with all else that decides where it is in the page.
#[derive(PartialEq)]
struct Placed {
    element: Element,
    /// The top left corner of its parent.
    origin: Point,
    zoom: f32,
}

/// The elements that the page has.
#[derive(Default)]
pub(in crate::platform::web) struct ShownElements {
    by_id: HashMap<ElementId, Placed>,
    children: Children,
}

impl ShownElements {
    /// Returns the patch, if anything has changed. `zoom` is the number of CSS pixels in a layout
    /// unit. A change of the `frozen` element is left for later.
    pub(super) fn update(
        &mut self,
        elements: &[Element],
        zoom: f32,
        frozen: Option<ElementId>,
    ) -> Option<Patch> {
        let mut patch = Patch::default();
        let mut children = Children::new();
        let mut earlier = std::mem::take(&mut self.by_id);
        for element in elements {
            children.entry(element.parent).or_default().push(element.id);
            let parent_rect = element.parent.and_then(|id| self.by_id.get(&id)?.element.rect);
            let origin = parent_rect.map_or([0.0; 2], |rect| [rect.x, rect.y]);
            let is_current = |shown: &Placed| {
                shown.element == *element && shown.origin == origin && shown.zoom == zoom
            };
            let placed = match earlier.remove(&element.id) {
                Some(shown) if is_current(&shown) || frozen == Some(element.id) => shown,
                Some(_) | None => {
                    patch.changed.push(Node::of(element, origin, zoom));
                    Placed { element: element.clone(), origin, zoom }
                }
            };
            self.by_id.insert(element.id, placed);
        }
        patch.removed = earlier.into_keys().collect();
        for (parent, order) in &children {
            if self.children.get(parent) != Some(order) {
                patch.orders.push((*parent, order.clone()));
            }
        }
        self.children = children;

        let is_empty =
            patch.removed.is_empty() && patch.changed.is_empty() && patch.orders.is_empty();
        if is_empty { None } else { Some(patch) }
    }

    /// Notes what the user has typed, so that the box is put right if the state refuses it.
    pub fn note_typed(&mut self, text: &str) {
        for Placed { element, .. } in self.by_id.values_mut() {
            if matches!(element.role, Role::TextBox(_)) {
                element.text = text.into();
            }
        }
    }
}
