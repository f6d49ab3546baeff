//! Lengths in quarters of a pixel. Shapes are rounded to them, so that they can be hashed and so
//! that a few cached rasters serve every position.

use std::ops::{Add, Sub};

const PER_PIXEL: i32 = 4;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Subpixels(i32);

impl Subpixels {
    pub fn nearest(pixels: f32) -> Self {
        Self((pixels * PER_PIXEL as f32).round() as i32)
    }

    pub fn whole(pixels: i32) -> Self {
        Self(pixels * PER_PIXEL)
    }

    pub fn in_pixels(self) -> f32 {
        self.0 as f32 / PER_PIXEL as f32
    }

    /// Returns the pixel that this position lies in.
    pub fn floor(self) -> i32 {
        self.0.div_euclid(PER_PIXEL)
    }

    /// Returns how far into its pixel this position lies.
    pub fn fraction(self) -> Self {
        Self(self.0.rem_euclid(PER_PIXEL))
    }
}

impl Add for Subpixels {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Subpixels {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}
