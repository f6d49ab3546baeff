//! Sweeps eight boards to an instruction, with AVX2.
//!
//! Each `unsafe` block here needs a processor with AVX2, and a value of [`Avx2`] is proof of one.
//! Each load and store goes through a slice that has the length of a vector.
#![allow(unsafe_code, reason = "vector instructions are unsafe to call")]
#![allow(clippy::undocumented_unsafe_blocks, reason = "the one reason for all is given above")]

use std::arch::x86_64::*;

use super::simd::{self, Simd};
use super::sweep::{BoardStack, CAPACITY, OpenRow, Sweep};

/// For each set of lanes, the permutation that moves those lanes to the front.
static PACK_ORDER: [[u32; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        let chosen = entry / 8;
        let lane = entry % 8;
        if (chosen >> lane) & 1 == 1 {
            let chosen_before = chosen & ((1 << lane) - 1);
            table[chosen][chosen_before.count_ones() as usize] = lane as u32;
        }
        entry += 1;
    }
    table
};

#[derive(Clone, Copy)]
struct Avx2;

pub(super) fn sweep_if_supported() -> Option<Sweep> {
    #[target_feature(enable = "avx2,popcnt")]
    fn sweep(from: &mut BoardStack, count: usize, to: &mut BoardStack, ahead: &[OpenRow; 2]) {
        simd::sweep(Avx2, from, count, to, ahead);
    }
    let is_supported = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
    is_supported.then_some(|from, count, to, ahead| unsafe { sweep(from, count, to, ahead) })
}

impl Simd for Avx2 {
    const LANES: usize = 8;
    type Word = u32;
    type Vector = __m256i;

    #[inline(always)]
    fn splat(self, value: u32) -> __m256i {
        unsafe { _mm256_set1_epi32(value as i32) }
    }

    #[inline(always)]
    fn load(self, array: &[u32; CAPACITY], first: usize) -> __m256i {
        unsafe { _mm256_loadu_si256(array[first..first + Self::LANES].as_ptr().cast()) }
    }

    #[inline(always)]
    fn or(self, a: __m256i, b: __m256i) -> __m256i {
        unsafe { _mm256_or_si256(a, b) }
    }

    #[inline(always)]
    fn and_not(self, a: __m256i, b: __m256i) -> __m256i {
        unsafe { _mm256_andnot_si256(b, a) }
    }

    #[inline(always)]
    fn decrement(self, a: __m256i) -> __m256i {
        unsafe { _mm256_sub_epi32(a, self.splat(1)) }
    }

    #[inline(always)]
    fn shift_left(self, a: __m256i, by: __m256i) -> __m256i {
        unsafe { _mm256_sllv_epi32(a, by) }
    }

    #[inline(always)]
    fn shift_right(self, a: __m256i, by: __m256i) -> __m256i {
        unsafe { _mm256_srlv_epi32(a, by) }
    }

    #[inline(always)]
    fn nonzero<const N: usize>(self, vectors: [__m256i; N]) -> u32 {
        let mut zeros = self.splat(0);
        for vector in vectors {
            zeros = self.or(zeros, unsafe { _mm256_cmpeq_epi32(vector, self.splat(0)) });
        }
        !unsafe { _mm256_movemask_ps(_mm256_castsi256_ps(zeros)) } as u32
    }

    #[inline(always)]
    fn pack(self, stack: &mut BoardStack, first: usize, chosen: u32, fields: [__m256i; 4]) {
        let order =
            unsafe { _mm256_loadu_si256(PACK_ORDER[chosen as usize % 256].as_ptr().cast()) };
        for (slots, field) in stack.slots::<8>(first).into_iter().zip(fields) {
            let packed = unsafe { _mm256_permutevar8x32_epi32(field, order) };
            unsafe { _mm256_storeu_si256(slots.as_mut_ptr().cast(), packed) };
        }
    }
}
