//! The one list of shapes and buttons that is painted, clicked, exported and tested.

use serde::{Deserialize, Serialize};

use super::{Colour, Font, Point, Rect, Viewport};
use crate::app::{Action, CameraMove, Playback, TextPane};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Shape {
    /// Filled or, with a `stroke`, outlined on the inside. Its edges fall on whole pixels.
    Box {
        rect: Rect,
        radius: f32,
        stroke: Option<f32>,
        colour: Colour,
    },
    Disc {
        centre: Point,
        radius: f32,
        stroke: Option<f32>,
        colour: Colour,
    },
    /// With round ends.
    Line {
        from: Point,
        to: Point,
        width: f32,
        colour: Colour,
    },
    Text(Text),
    /// Opaque tiles between the edges `xs` and `ys`, row by row.
    Tiles {
        xs: Vec<f32>,
        ys: Vec<f32>,
        colours: Vec<Colour>,
    },
    /// Confines the shapes after it, until the next `Clip`.
    Clip(Option<Rect>),
}

impl Shape {
    pub(super) fn scale(&mut self, factor: f32) {
        let scale = |lengths: &mut [f32]| lengths.iter_mut().for_each(|length| *length *= factor);
        match self {
            Self::Box { rect, radius, stroke, .. } => {
                (*rect, *radius) = (rect.scaled(factor), *radius * factor);
                scale(stroke.as_mut_slice());
            }
            Self::Disc { centre, radius, stroke, .. } => {
                *radius *= factor;
                [centre, stroke.as_mut_slice()].into_iter().for_each(scale);
            }
            Self::Line { from, to, width, .. } => {
                *width *= factor;
                [&mut from[..], to].into_iter().for_each(scale);
            }
            Self::Text(Text { anchor, size, .. }) => {
                *size *= factor;
                scale(anchor);
            }
            Self::Tiles { xs, ys, .. } => [&mut xs[..], ys].into_iter().for_each(scale),
            Self::Clip(rect) => *rect = rect.map(|rect| rect.scaled(factor)),
        }
    }
}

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// How far along a width the anchor lies.
    pub(super) fn fraction(self) -> f32 {
        self as u8 as f32 / 2.0
    }
}

impl Text {
    pub fn left(&self) -> f32 {
        self.anchor[0] - self.align.fraction() * self.font.width(&self.text, self.size)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Button {
    /// What `--trace` and tests call it. Unlike its label, this does not change with the state.
    pub name: String,
    pub rect: Rect,
    /// `None` while it is disabled.
    pub action: Option<Action>,
    /// Whether Tab stops at the button.
    pub is_focusable: bool,
    /// What the button says when the mouse rests on it. Without this, it names its key.
    pub tooltip: Option<String>,
}

/// Something to drag along.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Slider {
    pub rect: Rect,
    pub kind: SliderKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SliderKind {
    Timeline,
    BoardScrollBar { axis: usize },
    PaneScrollBar { pane: TextPane, hidden: usize },
}

impl Slider {
    pub fn action_at(self, [x, y]: Point) -> Action {
        let Rect { x: left, y: top, w, h } = self.rect;
        let along = [(x - left) / w, (y - top) / h].map(|fraction| fraction.clamp(0.0, 1.0));
        match self.kind {
            SliderKind::Timeline => Action::Playback(Playback::Seek(along[0].into())),
            SliderKind::PaneScrollBar { pane, hidden } => {
                Action::Scroll(pane, (along[1] * hidden as f32).round() as usize)
            }
            SliderKind::BoardScrollBar { axis } => {
                Action::Camera(CameraMove::Scroll { axis, fraction: along[axis] })
            }
        }
    }
}

/// A pane of text with more rows than it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ScrollArea {
    pub rect: Rect,
    pub pane: TextPane,
    pub first: usize,
    pub shown: usize,
    pub hidden: usize,
}

impl ScrollArea {
    /// Downwards.
    pub fn scroll_by(self, rows: f32) -> Action {
        Action::Scroll(self.pane, self.first.saturating_add_signed(rows as isize).min(self.hidden))
    }
}

/// Shapes are in layout units, back to front, and the first covers the whole picture.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Picture {
    /// Width and height in pixels.
    pub size: [u32; 2],
    /// Pixels to the unit.
    pub scale: f32,
    pub shapes: Vec<Shape>,
    pub buttons: Vec<Button>,
    pub sliders: Vec<Slider>,
    pub scroll_areas: Vec<ScrollArea>,
    pub board: Viewport,
    /// For a screen reader.
    pub status: String,
}

impl Picture {
    pub fn bounds(&self) -> Rect {
        let [w, h] = self.size.map(|pixels| pixels as f32 / self.scale);
        Rect::new(0.0, 0.0, w, h)
    }

    /// The middle of a pixel, in layout units.
    pub fn point_at(&self, pixel: Point) -> Point {
        pixel.map(|value| (value.floor() + 0.5) / self.scale)
    }

    pub fn button_at(&self, point: Point) -> Option<&Button> {
        self.buttons.iter().find(|button| button.rect.contains(point))
    }

    pub fn button(&self, name: &str) -> Option<&Button> {
        self.buttons.iter().find(|button| button.name == name)
    }

    pub fn scroll_area_at(&self, point: Point) -> Option<ScrollArea> {
        self.scroll_areas.iter().copied().find(|scroll_area| scroll_area.rect.contains(point))
    }

    pub fn slider_at(&self, point: Point) -> Option<Slider> {
        // A little past its ends, a timeline gives its first or its last step.
        let reach = |slider: &Slider| if slider.kind == SliderKind::Timeline { -12.0 } else { 0.0 };
        self.sliders
            .iter()
            .copied()
            .find(|slider| slider.rect.inset(reach(slider), 0.0).contains(point))
    }
}
