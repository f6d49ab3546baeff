//! Chooses the instructions with which queens are counted.

use super::sweep::{Sweep, sweep_portable};
#[cfg(target_arch = "x86_64")]
use super::{avx2, avx512};

/// An implementation of the [`Sweep`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kernel {
    Avx512,
    Avx2,
    Portable,
}

impl Kernel {
    /// All the kernels, the fastest first.
    pub const ALL: [Self; 3] = [Self::Avx512, Self::Avx2, Self::Portable];

    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
    pub fn name(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Portable => "portable",
        }
    }

    /// Returns the fastest kernel that this processor supports.
    pub fn fastest() -> Self {
        Self::ALL.into_iter().find(|kernel| kernel.is_supported()).unwrap_or(Self::Portable)
    }

    pub fn is_supported(self) -> bool {
        self.wide_sweep().is_some()
    }

    /// Returns the sweep for boards of up to 32 columns, if this processor supports it.
    pub(super) fn wide_sweep(self) -> Option<Sweep<u32>> {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => avx512::Avx512Wide::sweep_if_supported(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => avx2::sweep_if_supported(),
            #[cfg(not(target_arch = "x86_64"))]
            Self::Avx512 | Self::Avx2 => None,
            Self::Portable => Some(sweep_portable),
        }
    }

    /// Returns the faster sweep for boards of up to 16 columns, if this kernel has one and this
    /// processor supports it.
    pub(super) fn narrow_sweep(self) -> Option<Sweep<u16>> {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => avx512::Avx512Narrow::sweep_if_supported(),
            #[cfg(not(target_arch = "x86_64"))]
            Self::Avx512 => None,
            Self::Avx2 | Self::Portable => None,
        }
    }
}
