//! Sweeps 16 boards to an instruction with AVX-512, or 32 where a board's open columns fit 16 bits.
//!
//! Each `unsafe` block here needs the processor's support, and a value of [`Avx512Wide`] or
//! [`Avx512Narrow`] is proof of it. Each load and store goes through a slice that has the length of
//! a vector.
#![allow(unsafe_code, reason = "vector instructions are unsafe to call")]
#![allow(clippy::undocumented_unsafe_blocks, reason = "the one reason for all is given above")]

use std::arch::x86_64::*;

use super::simd::{self, Simd};
use super::sweep::{BoardStack, CAPACITY, OpenRow, Sweep};

/// Defines a kernel. The two differ only in their words, and in the names of their instructions.
macro_rules! kernel {
    (
        name: $name:ident,
        word: $word:ty,
        feature: $feature:tt,
        splat: $splat:ident,
        subtract: $subtract:ident,
        shift_left: $shift_left:ident,
        shift_right: $shift_right:ident,
        test: $test:ident,
        compress: $compress:ident,
    ) => {
        #[derive(Clone, Copy)]
        pub(super) struct $name;

        impl $name {
            pub fn sweep_if_supported() -> Option<Sweep<$word>> {
                #[target_feature(enable = $feature, enable = "bmi2,popcnt")]
                fn sweep(
                    from: &mut BoardStack<$word>,
                    count: usize,
                    to: &mut BoardStack<$word>,
                    ahead: &[OpenRow; 2],
                ) {
                    simd::sweep($name, from, count, to, ahead);
                }
                let is_supported = is_x86_feature_detected!($feature)
                    && is_x86_feature_detected!("bmi2")
                    && is_x86_feature_detected!("popcnt");
                is_supported
                    .then_some(|from, count, to, ahead| unsafe { sweep(from, count, to, ahead) })
            }
        }

        impl Simd for $name {
            const LANES: usize = 64 / size_of::<$word>();
            type Word = $word;
            type Vector = __m512i;

            #[inline(always)]
            fn splat(self, value: u32) -> __m512i {
                unsafe { $splat(value as _) }
            }

            #[inline(always)]
            fn load(self, array: &[$word; CAPACITY], first: usize) -> __m512i {
                unsafe { _mm512_loadu_si512(array[first..first + Self::LANES].as_ptr().cast()) }
            }

            #[inline(always)]
            fn or(self, a: __m512i, b: __m512i) -> __m512i {
                unsafe { _mm512_or_si512(a, b) }
            }

            #[inline(always)]
            fn and_not(self, a: __m512i, b: __m512i) -> __m512i {
                unsafe { _mm512_andnot_si512(b, a) }
            }

            #[inline(always)]
            fn decrement(self, a: __m512i) -> __m512i {
                unsafe { $subtract(a, self.splat(1)) }
            }

            #[inline(always)]
            fn shift_left(self, a: __m512i, by: __m512i) -> __m512i {
                unsafe { $shift_left(a, by) }
            }

            #[inline(always)]
            fn shift_right(self, a: __m512i, by: __m512i) -> __m512i {
                unsafe { $shift_right(a, by) }
            }

            #[inline(always)]
            fn nonzero<const N: usize>(self, vectors: [__m512i; N]) -> u32 {
                let mut lanes = !0;
                for vector in vectors {
                    lanes = unsafe { $test(lanes, vector, vector) };
                }
                lanes as _
            }

            #[inline(always)]
            fn pack(
                self,
                stack: &mut BoardStack<$word>,
                first: usize,
                chosen: u32,
                fields: [__m512i; 4],
            ) {
                let all_slots = stack.slots::<{ 64 / size_of::<$word>() }>(first);
                for (slots, field) in all_slots.into_iter().zip(fields) {
                    // Compressing straight into memory is many times slower on AMD's processors.
                    let packed = unsafe { $compress(field, chosen as _, field) };
                    unsafe { _mm512_storeu_si512(slots.as_mut_ptr().cast(), packed) };
                }
            }
        }
    };
}

kernel! {
    name: Avx512Wide,
    word: u32,
    feature: "avx512f",
    splat: _mm512_set1_epi32,
    subtract: _mm512_sub_epi32,
    shift_left: _mm512_sllv_epi32,
    shift_right: _mm512_srlv_epi32,
    test: _mm512_mask_test_epi32_mask,
    compress: _mm512_mask_compress_epi32,
}

kernel! {
    name: Avx512Narrow,
    word: u16,
    feature: "avx512vbmi2",
    splat: _mm512_set1_epi16,
    subtract: _mm512_sub_epi16,
    shift_left: _mm512_sllv_epi16,
    shift_right: _mm512_srlv_epi16,
    test: _mm512_mask_test_epi16_mask,
    compress: _mm512_mask_compress_epi16,
}
