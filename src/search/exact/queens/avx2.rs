//! Eight boards to an instruction, with AVX2.
//!
//! Each `unsafe` here needs the processor to have it, which a value of [`Avx2`] shows.
#![allow(unsafe_code, clippy::undocumented_unsafe_blocks)]

use std::arch::x86_64::*;

use super::simd::{self, Simd};
use super::sweep::{BoardStack, CAPACITY, OpenRow, Sweep};

/// For each choice of lanes, the permutation that packs them to the front.
static PACK: [[u32; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        let (choice, lane) = (entry / 8, entry % 8);
        if choice >> lane & 1 == 1 {
            table[choice][(choice & ((1 << lane) - 1)).count_ones() as usize] = lane as u32;
        }
        entry += 1;
    }
    table
};

#[derive(Clone, Copy)]
struct Avx2;

pub(super) fn if_supported() -> Option<Sweep> {
    #[target_feature(enable = "avx2,popcnt")]
    fn sweep(from: &mut BoardStack, count: usize, to: &mut BoardStack, ahead: &[OpenRow; 2]) {
        simd::sweep(Avx2, from, count, to, ahead);
    }
    let is_supported = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
    is_supported.then_some(|from, count, to, ahead| unsafe { sweep(from, count, to, ahead) })
}

impl Simd for Avx2 {
    const COUNT: usize = 8;
    type Word = u32;
    type Vector = __m256i;

    #[inline(always)]
    fn splat(self, value: u32) -> __m256i {
        unsafe { _mm256_set1_epi32(value as i32) }
    }

    #[inline(always)]
    fn load(self, array: &[u32; CAPACITY], at: usize) -> __m256i {
        unsafe { _mm256_loadu_si256(array[at..at + Self::COUNT].as_ptr().cast()) }
    }

    #[inline(always)]
    fn or(self, a: __m256i, b: __m256i) -> __m256i {
        unsafe { _mm256_or_si256(a, b) }
    }

    #[inline(always)]
    fn minus(self, a: __m256i, b: __m256i) -> __m256i {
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
    fn pack(self, stack: &mut BoardStack, at: usize, chosen: u32, fields: [__m256i; 4]) {
        let order = unsafe { _mm256_loadu_si256(PACK[chosen as usize % 256].as_ptr().cast()) };
        for (slots, field) in stack.slots::<8>(at).into_iter().zip(fields) {
            unsafe {
                _mm256_storeu_si256(
                    slots.as_mut_ptr().cast(),
                    _mm256_permutevar8x32_epi32(field, order),
                )
            }
        }
    }
}
