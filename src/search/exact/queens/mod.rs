//! Counts and completes boards of non-attacking queens.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod batch;
mod complete;
mod count;
#[cfg(target_arch = "x86_64")]
mod simd;
mod sweep;
mod symmetry;

pub(crate) use batch::Kernel;
pub(in crate::search) use complete::complete;
pub(in crate::search) use count::{count, count_unique};
