//! The one list of shapes and buttons that is painted, clicked, exported and tested.

use serde::{Deserialize, Serialize};

use super::colour::Colour;
use super::element::{Element, ElementId};
use super::font::Font;
use super::geometry::{Axis, Point, Rect};
use super::scroll_area::ScrollArea;
use super::viewport::Viewport;
use crate::app::{Action, CameraMove, Playback, TextPane};

/// A click this far past either end of a timeline still gives its first or its last step.
const TIMELINE_OVERSHOOT: f32 = 12.0;

/// One frame of the window, or one exported figure. Lengths are in layout units.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Picture {
    /// The width and the height in pixels.
    pub size: [u32; 2],
    /// The number of pixels in a layout unit.
    pub scale: f32,
    /// The shapes from back to front. The first covers the whole picture.
    pub shapes: Vec<Shape>,
    pub buttons: Vec<Button>,
    pub sliders: Vec<Slider>,
    pub scroll_areas: Vec<ScrollArea>,
    pub board: Viewport,
    /// What the shapes mean, in reading order. Only a page asks for these.
    pub elements: Vec<Element>,
    /// The height of the message that covers the foot of a scrolling window, or 0.
    pub floating_message_height: f32,
    /// The keys and the values, all in ASCII, that a PNG file of the picture carries as text.
    pub file_text: Vec<(String, String)>,
}

impl Picture {
    pub fn bounds(&self) -> Rect {
        let [w, h] = self.size.map(|pixels| pixels as f32 / self.scale);
        Rect::new(0.0, 0.0, w, h)
    }

    /// Returns the middle of `pixel`, in layout units.
    pub fn point_at(&self, pixel: Point) -> Point {
        pixel.map(|value| (value.floor() + 0.5) / self.scale)
    }

    pub fn button(&self, name: &str) -> Option<&Button> {
        self.buttons.iter().find(|button| button.name == name)
    }

    pub fn element(&self, id: ElementId) -> Option<&Element> {
        self.elements.iter().find(|element| element.id == id)
    }

    /// Returns the topmost button at `point`.
    pub fn button_at(&self, point: Point) -> Option<&Button> {
        self.buttons.iter().rfind(|button| button.rect.contains(point))
    }

    pub fn slider_at(&self, point: Point) -> Option<Slider> {
        self.sliders.iter().copied().find(|slider| slider.clickable_rect().contains(point))
    }

    pub fn scroll_area_at(&self, point: Point) -> Option<ScrollArea> {
        self.scroll_areas.iter().copied().find(|area| area.rect.contains(point))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Shape {
    /// A rounded box, whose edges fall on whole pixels. It is filled or, with a `stroke`, outlined
    /// on the inside.
    Box {
        rect: Rect,
        radius: f32,
        stroke: Option<f32>,
        colour: Colour,
    },
    /// A disc or, with a `stroke`, a ring of that width inside `radius`.
    Disc {
        centre: Point,
        radius: f32,
        stroke: Option<f32>,
        colour: Colour,
    },
    /// A line with round ends.
    Line {
        from: Point,
        to: Point,
        width: f32,
        colour: Colour,
    },
    Text(Text),
    /// Opaque tiles between the edges `xs` and `ys`, with their colours row by row.
    Tiles {
        xs: Vec<f32>,
        ys: Vec<f32>,
        colours: Vec<Colour>,
    },
    /// Confines the shapes after it to a rectangle, until the next `Clip`.
    Clip(Option<Rect>),
}

impl Shape {
    /// Enlarges the shape about the picture's top left corner.
    pub(super) fn scale(&mut self, factor: f32) {
        let scaled = |length: f32| length * factor;
        match self {
            Self::Box { rect, radius, stroke, .. } => {
                *rect = rect.scaled(factor);
                *radius *= factor;
                *stroke = stroke.map(scaled);
            }
            Self::Disc { centre, radius, stroke, .. } => {
                *centre = centre.map(scaled);
                *radius *= factor;
                *stroke = stroke.map(scaled);
            }
            Self::Line { from, to, width, .. } => {
                *from = from.map(scaled);
                *to = to.map(scaled);
                *width *= factor;
            }
            Self::Text(text) => {
                text.anchor = text.anchor.map(scaled);
                text.size *= factor;
            }
            Self::Tiles { xs, ys, .. } => {
                for edge in xs.iter_mut().chain(ys) {
                    *edge *= factor;
                }
            }
            Self::Clip(rect) => *rect = rect.map(|rect| rect.scaled(factor)),
        }
    }
}

/// One line of text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Text {
    pub text: String,
    /// The point on the baseline that `align` refers to.
    pub anchor: Point,
    pub align: Align,
    pub font: Font,
    pub size: f32,
    pub colour: Colour,
}

impl Text {
    pub fn left(&self) -> f32 {
        self.anchor[0] - self.align.fraction() * self.font.width(&self.text, self.size)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// Returns how far along a text's width its anchor lies.
    pub(super) fn fraction(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

/// A rectangle that can be clicked, whatever it looks like.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Button {
    /// What `--trace` and tests call the button. Unlike its label, this never changes.
    pub name: String,
    pub rect: Rect,
    /// What a click does, or `None` while the button is disabled.
    pub action: Option<Action>,
    /// Whether Tab stops at the button.
    pub is_focusable: bool,
    /// What the button says when the mouse rests on it. Without this, it names its key.
    pub tooltip: Option<String>,
}

/// A rectangle that the mouse can be dragged along.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Slider {
    pub rect: Rect,
    pub kind: SliderKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SliderKind {
    Timeline,
    BoardScrollBar {
        axis: Axis,
    },
    /// The scroll bar of a pane that has `hidden` more rows than it shows.
    PaneScrollBar {
        pane: TextPane,
        hidden: usize,
    },
}

impl Slider {
    /// Returns what dragging to `point` does. The point may have left the slider.
    pub fn action_at(self, point: Point) -> Action {
        match self.kind {
            SliderKind::Timeline => {
                let fraction = self.fraction_along(Axis::X, point);
                Action::Playback(Playback::Seek(fraction.into()))
            }
            SliderKind::BoardScrollBar { axis } => {
                let fraction = self.fraction_along(axis, point);
                Action::Camera(CameraMove::Scroll { axis: axis.index(), fraction })
            }
            SliderKind::PaneScrollBar { pane, hidden } => {
                let first_row = self.fraction_along(Axis::Y, point) * hidden as f32;
                Action::Scroll(pane, first_row.round() as usize)
            }
        }
    }

    fn fraction_along(self, axis: Axis, point: Point) -> f32 {
        let Rect { x, y, w, h } = self.rect;
        let distance = axis.of(point) - axis.of([x, y]);
        (distance / axis.of([w, h])).clamp(0.0, 1.0)
    }

    fn clickable_rect(self) -> Rect {
        match self.kind {
            SliderKind::Timeline => self.rect.inset(-TIMELINE_OVERSHOOT, 0.0),
            SliderKind::BoardScrollBar { .. } | SliderKind::PaneScrollBar { .. } => self.rect,
        }
    }
}
