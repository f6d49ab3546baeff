//! The second stage: opens one hand-in, and tests its code.

pub(super) mod inventory;
pub(super) mod picture;
