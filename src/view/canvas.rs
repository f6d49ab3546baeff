//! A picture in the making, with the plain shapes.

use super::theme::Theme;
use super::{Colour, Interaction, Picture, Point, Rect, Shape};

pub(super) struct Canvas {
    pub picture: Picture,
    pub interaction: Interaction,
    pub theme: &'static Theme,
}

impl Canvas {
    /// A canvas of `size` pixels, scaled so that it is at least `least` units wide and high.
    pub fn new(size: [u32; 2], least: Point, theme: &'static Theme, background: Colour) -> Self {
        let size = size.map(|pixels| pixels.max(1));
        let scale = (size[0] as f32 / least[0]).min(size[1] as f32 / least[1]);
        let mut canvas = Self::from_picture(Picture { size, scale, ..Picture::default() });
        canvas.theme = theme;
        canvas.fill(canvas.picture.bounds(), 0.0, background);
        canvas
    }

    pub fn from_picture(picture: Picture) -> Self {
        Self { picture, interaction: Interaction::default(), theme: &Theme::LIGHT }
    }

    /// The length of one pixel.
    pub fn pixel(&self) -> f32 {
        1.0 / self.picture.scale
    }

    /// `width`, rounded to whole pixels so that a line is sharp.
    pub fn snap_to_pixels(&self, width: f32) -> f32 {
        (width * self.picture.scale).round().max(1.0) * self.pixel()
    }

    /// What `draw` adds is then enlarged by `zoom`, about the picture's corner.
    pub fn zoomed(&mut self, zoom: f32, draw: impl FnOnce(&mut Self)) {
        let (shapes, buttons, scale) =
            (self.picture.shapes.len(), self.picture.buttons.len(), self.picture.scale);
        self.picture.scale *= zoom;
        draw(self);
        self.picture.scale = scale;
        self.picture.shapes[shapes..].iter_mut().for_each(|shape| shape.scale(zoom));
        self.picture.buttons[buttons..]
            .iter_mut()
            .for_each(|button| button.rect = button.rect.scaled(zoom));
    }

    pub fn push(&mut self, shape: Shape) {
        self.picture.shapes.push(shape);
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, colour: Colour) {
        self.push(Shape::Box { rect, radius, stroke: None, colour });
    }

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

    pub fn cross(&mut self, [x, y]: Point, reach: f32, width: f32, colour: Colour) {
        self.line([x - reach, y - reach], [x + reach, y + reach], width, colour);
        self.line([x - reach, y + reach], [x + reach, y - reach], width, colour);
    }
}
