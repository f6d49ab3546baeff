//! Counts and completes boards of non-attacking queens.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod batch;
mod complete;
mod count;
mod sweep;
mod symmetry;

pub(crate) use batch::Kernel;
pub(in crate::search) use complete::complete;
pub(in crate::search) use count::{count, count_unique};
