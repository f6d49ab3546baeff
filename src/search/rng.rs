//! Seeded random choices that stay the same from release to release.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng as _, SeedableRng};

#[derive(Clone, Debug)]
pub(crate) struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Returns one of many independent streams from one seed, so that threads need not share one.
    #[inline]
    pub fn stream(seed: u64, stream: u64) -> Self {
        Self::new(Self::new(seed).next_u64().wrapping_add(stream))
    }

    /// Returns 64 random bits.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Returns a number in `0..bound`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        take_below(&mut self.next_u64(), bound)
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Takes a number in `0..bound` out of a random word and leaves the rest of its randomness there.
///
/// The word is read as a fraction below 1, and multiplied by `bound`. The whole part is the result,
/// and the new fraction stays. The bias is the product of the bounds used on one word, over 2^64.
#[inline]
pub(super) fn take_below(word: &mut u64, bound: usize) -> usize {
    let product = u128::from(*word) * bound as u128;
    *word = product as u64;
    (product >> 64) as usize
}
