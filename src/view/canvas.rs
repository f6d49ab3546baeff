//! A picture that is being drawn, and the methods that add plain shapes to it.
//!
//! `text`, `widgets` and `describe` give the canvas more methods, for text, controls and elements.

use super::colour::Colour;
use super::element::ElementCursor;
use super::geometry::{Point, Rect};
use super::interaction::Interaction;
use super::picture::{Picture, Shape};
use super::theme::Theme;
use super::window_layout::WindowLayout;

pub(super) struct Canvas {
    pub picture: Picture,
    pub interaction: Interaction,
    pub theme: &'static Theme,
    pub layout: WindowLayout,
    pub element_cursor: ElementCursor,
}

impl Canvas {
    /// Returns a canvas of `size` pixels, scaled so that it is at least `min_units` wide and high.
    pub fn new(
        size: [u32; 2],
        min_units: Point,
        theme: &'static Theme,
        background: Colour,
    ) -> Self {
        let size = size.map(|pixels| pixels.max(1));
        let scale = (size[0] as f32 / min_units[0]).min(size[1] as f32 / min_units[1]);
        Self::with_scale(size, scale, theme, background)
    }

    /// Returns a canvas of `size` pixels, with `scale` pixels in a layout unit.
    pub fn with_scale(
        size: [u32; 2],
        scale: f32,
        theme: &'static Theme,
        background: Colour,
    ) -> Self {
        let picture = Picture { size, scale, ..Picture::default() };
        let mut canvas = Self { theme, ..Self::from_picture(picture) };
        canvas.fill(canvas.picture.bounds(), 0.0, background);
        canvas
    }

    /// Returns a canvas that adds to `picture`, in the light theme.
    pub fn from_picture(picture: Picture) -> Self {
        Self {
            picture,
            interaction: Interaction::default(),
            theme: &Theme::LIGHT,
            layout: WindowLayout::Fitted,
            element_cursor: ElementCursor::default(),
        }
    }

    /// Makes the picture longer, with its background, if it is less than `height` high.
    pub fn lengthen_to(&mut self, height: f32) {
        let pixels = (height * self.picture.scale).ceil() as u32;
        self.picture.size[1] = self.picture.size[1].max(pixels);
        let bounds = self.picture.bounds();
        if let Some(Shape::Box { rect, .. }) = self.picture.shapes.first_mut() {
            *rect = bounds;
        }
    }

    /// Rounds a line's `width` to a whole number of pixels, at least one, so that it is sharp.
    pub fn snap_to_pixels(&self, width: f32) -> f32 {
        let pixel = 1.0 / self.picture.scale;
        (width * self.picture.scale).round().max(1.0) * pixel
    }

    /// Enlarges whatever `draw` adds by `zoom`, about the picture's top left corner.
    pub fn zoomed(&mut self, zoom: f32, draw: impl FnOnce(&mut Self)) {
        let first_shape = self.picture.shapes.len();
        let first_button = self.picture.buttons.len();
        let first_element = self.picture.elements.len();
        // `draw` has to snap to the pixels that it will have once it is enlarged.
        let scale = self.picture.scale;
        self.picture.scale *= zoom;
        draw(self);
        self.picture.scale = scale;

        for shape in &mut self.picture.shapes[first_shape..] {
            shape.scale(zoom);
        }
        for button in &mut self.picture.buttons[first_button..] {
            button.rect = button.rect.scaled(zoom);
        }
        for element in &mut self.picture.elements[first_element..] {
            element.rect = element.rect.map(|rect| rect.scaled(zoom));
        }
    }

    pub fn push(&mut self, shape: Shape) {
        self.picture.shapes.push(shape);
    }

    /// Fills `rect`, with its corners rounded to `radius`.
    pub fn fill(&mut self, rect: Rect, radius: f32, colour: Colour) {
        self.push(Shape::Box { rect, radius, stroke: None, colour });
    }

    /// Draws a line of `width` along the inside of `rect`.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, colour: Colour) {
        self.push(Shape::Box { rect, radius, stroke: Some(self.snap_to_pixels(width)), colour });
    }

    pub fn disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.push(Shape::Disc { centre, radius, stroke: None, colour });
    }

    pub fn ring(&mut self, centre: Point, radius: f32, width: f32, colour: Colour) {
        self.push(Shape::Disc { centre, radius, stroke: Some(width), colour });
    }

    pub fn line(&mut self, from: Point, to: Point, width: f32, colour: Colour) {
        self.push(Shape::Line { from, to, width, colour });
    }

    /// Draws an ×, whose arms end `half_side` to the side of its centre and as far above and below.
    pub fn cross(&mut self, [x, y]: Point, half_side: f32, width: f32, colour: Colour) {
        self.line([x - half_side, y - half_side], [x + half_side, y + half_side], width, colour);
        self.line([x - half_side, y + half_side], [x + half_side, y - half_side], width, colour);
    }
}
