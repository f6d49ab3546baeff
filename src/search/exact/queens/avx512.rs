//! Sixteen boards to an instruction with AVX-512, or 32 where a board's open columns fit 16 bits.
//!
//! Each `unsafe` here needs the processor's support, which a value of [`Wide`] or [`Narrow`] shows.
#![allow(unsafe_code, clippy::undocumented_unsafe_blocks)]

use std::arch::x86_64::*;

use super::simd::{self, Simd};
use super::sweep::{BoardStack, CAPACITY, OpenRow, Sweep};

/// The two widths differ only in their words, and in the names of their instructions.
macro_rules! kernel {
    ($name:ident, $word:ty, $feature:tt, $set:ident, $sub:ident, $left:ident, $right:ident, $test:ident, $compress:ident) => {
        #[derive(Clone, Copy)]
        pub(super) struct $name;

        impl $name {
            pub fn if_supported() -> Option<Sweep<$word>> {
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
            const COUNT: usize = 64 / size_of::<$word>();
            type Word = $word;
            type Vector = __m512i;

            #[inline(always)]
            fn splat(self, value: u32) -> __m512i {
                unsafe { $set(value as _) }
            }

            #[inline(always)]
            fn load(self, array: &[$word; CAPACITY], at: usize) -> __m512i {
                unsafe { _mm512_loadu_si512(array[at..at + Self::COUNT].as_ptr().cast()) }
            }

            #[inline(always)]
            fn or(self, a: __m512i, b: __m512i) -> __m512i {
                unsafe { _mm512_or_si512(a, b) }
            }

            #[inline(always)]
            fn minus(self, a: __m512i, b: __m512i) -> __m512i {
                unsafe { _mm512_andnot_si512(b, a) }
            }

            #[inline(always)]
            fn decrement(self, a: __m512i) -> __m512i {
                unsafe { $sub(a, self.splat(1)) }
            }

            #[inline(always)]
            fn shift_left(self, a: __m512i, by: __m512i) -> __m512i {
                unsafe { $left(a, by) }
            }

            #[inline(always)]
            fn shift_right(self, a: __m512i, by: __m512i) -> __m512i {
                unsafe { $right(a, by) }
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
                at: usize,
                chosen: u32,
                fields: [__m512i; 4],
            ) {
                // Compressing straight into memory is many times slower on AMD's processors.
                for (slots, field) in
                    stack.slots::<{ 64 / size_of::<$word>() }>(at).into_iter().zip(fields)
                {
                    unsafe {
                        _mm512_storeu_si512(
                            slots.as_mut_ptr().cast(),
                            $compress(field, chosen as _, field),
                        )
                    }
                }
            }
        }
    };
}

kernel! {
    Wide, u32, "avx512f", _mm512_set1_epi32, _mm512_sub_epi32, _mm512_sllv_epi32,
    _mm512_srlv_epi32, _mm512_mask_test_epi32_mask, _mm512_mask_compress_epi32
}
kernel! {
    Narrow, u16, "avx512vbmi2", _mm512_set1_epi16, _mm512_sub_epi16, _mm512_sllv_epi16,
    _mm512_srlv_epi16, _mm512_mask_test_epi16_mask, _mm512_mask_compress_epi16
}
