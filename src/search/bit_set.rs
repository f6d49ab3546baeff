//! A small set of numbers that is `Copy`, with one bit for each.

use std::array;
use std::ops::{BitAnd, BitOr, Sub};

/// A set of numbers below `64 * WORDS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct BitSet<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> BitSet<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    /// Returns the set that holds only `item`. Every word is computed alike, to avoid a branch.
    #[inline]
    pub fn only(item: usize) -> Self {
        Self(array::from_fn(|word| u64::from(word == item / 64) << (item % 64)))
    }

    #[inline]
    pub fn contains(self, item: usize) -> bool {
        (self.0[item / 64] >> (item % 64)) & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Returns this set if `keep` is true, and otherwise the empty set, without a branch.
    #[inline]
    pub fn kept_if(self, keep: bool) -> Self {
        let mask = u64::from(keep).wrapping_neg();
        Self(self.0.map(|word| word & mask))
    }

    /// Returns the members in rising order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
            let item = index * 64 + word.trailing_zeros() as usize;
            // This clears the lowest bit that is set.
            *word &= *word - 1;
            Some(item)
        })
    }
}

impl<const WORDS: usize> FromIterator<usize> for BitSet<WORDS> {
    fn from_iter<Items: IntoIterator<Item = usize>>(items: Items) -> Self {
        items.into_iter().fold(Self::EMPTY, |set, item| set | Self::only(item))
    }
}

impl<const WORDS: usize> BitOr for BitSet<WORDS> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const WORDS: usize> BitAnd for BitSet<WORDS> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> Sub for BitSet<WORDS> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}
