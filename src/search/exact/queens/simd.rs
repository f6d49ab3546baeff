//! The [`Sweep`](super::sweep::Sweep) for several boards to an instruction, at any width of vector.
//!
//! It follows [`sweep_portable`](super::sweep::sweep_portable) step by step, with a board in each lane.

use super::sweep::{BoardStack, CAPACITY, OpenRow};

/// A set of vector instructions. A value of such a type is proof that the processor has them.
pub(super) trait Simd: Copy {
    /// The number of words in a vector.
    const LANES: usize;
    type Word;
    type Vector: Copy;

    /// Returns a vector with `value` in every lane.
    fn splat(self, value: u32) -> Self::Vector;
    fn load(self, array: &[Self::Word; CAPACITY], first: usize) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Returns `a & !b`.
    fn and_not(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn decrement(self, a: Self::Vector) -> Self::Vector;
    fn shift_left(self, a: Self::Vector, by: Self::Vector) -> Self::Vector;
    fn shift_right(self, a: Self::Vector, by: Self::Vector) -> Self::Vector;
    /// Returns a bit for each lane, which is set if that lane is nonzero in all the vectors.
    fn nonzero<const N: usize>(self, vectors: [Self::Vector; N]) -> u32;
    /// Writes the boards in the `chosen` lanes to neighbouring slots of `stack`, starting at
    /// `first`. It may overwrite the slots after them with anything.
    fn pack(
        self,
        stack: &mut BoardStack<Self::Word>,
        first: usize,
        chosen: u32,
        fields: [Self::Vector; 4],
    );
}

/// This is always inlined, so that it is compiled with the features of the kernel that calls it.
#[inline(always)]
pub(super) fn sweep<S: Simd>(
    simd: S,
    from: &mut BoardStack<S::Word>,
    count: usize,
    to: &mut BoardStack<S::Word>,
    &[next, after]: &[OpenRow; 2],
) {
    let next_free = simd.splat(next.free);
    let next_gap = simd.splat(next.gap);
    let after_free = simd.splat(after.free);
    let after_gap = simd.splat(after.gap);

    let end = from.len;
    let mut slot = end - count;
    let mut kept = slot;
    let mut pushed = to.len;
    let mut next_boards = load_boards(simd, from, slot);
    while slot < end {
        // The last vector may reach past the top of the stack.
        let lanes_in_use = ((1_u64 << (end - slot).min(S::LANES)) - 1) as u32;
        let [columns, falling, rising, untried] = next_boards;
        // Loading the next boards now spares them the wait for this round's store addresses.
        slot += S::LANES;
        next_boards = load_boards(simd, from, slot);

        // This isolates the lowest bit that is set.
        let queen = simd.and_not(untried, simd.decrement(untried));
        let untried = simd.and_not(untried, queen);
        let unfinished = lanes_in_use & simd.nonzero([untried]);
        simd.pack(from, kept, unfinished, [columns, falling, rising, untried]);
        kept += unfinished.count_ones() as usize;

        let columns = simd.or(columns, queen);
        let falling = simd.shift_left(simd.or(falling, queen), next_gap);
        let rising = simd.shift_right(simd.or(rising, queen), next_gap);
        let free_next = simd.and_not(next_free, simd.or(columns, simd.or(falling, rising)));
        let diagonals_after =
            simd.or(simd.shift_left(falling, after_gap), simd.shift_right(rising, after_gap));
        let free_after = simd.and_not(after_free, simd.or(columns, diagonals_after));
        let viable = lanes_in_use & simd.nonzero([free_next, free_after]);
        simd.pack(to, pushed, viable, [columns, falling, rising, free_next]);
        pushed += viable.count_ones() as usize;
    }
    from.len = kept;
    to.len = pushed;
}

#[inline(always)]
fn load_boards<S: Simd>(simd: S, stack: &BoardStack<S::Word>, first: usize) -> [S::Vector; 4] {
    [
        simd.load(&stack.columns, first),
        simd.load(&stack.falling, first),
        simd.load(&stack.rising, first),
        simd.load(&stack.untried, first),
    ]
}
