//! Counts and completes boards of non-attacking queens.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod backtrack;
mod batch;
mod complete;
mod count;
mod kernel;
mod open_lines;
#[cfg(target_arch = "x86_64")]
mod simd;
mod swaps;
mod sweep;
mod symmetry;

pub(in crate::search) use complete::complete;
pub(in crate::search) use count::{count, count_unique};
pub(crate) use kernel::Kernel;
