//! The [`sweep`](super::sweep) for several boards to an instruction, at any width of vector.

use super::sweep::{BoardStack, CAPACITY, OpenRow};

/// A processor's vectors. Having a value of this type shows that the processor has them.
pub(super) trait Simd: Copy {
    const COUNT: usize;
    type Word;
    type Vector: Copy;

    fn splat(self, value: u32) -> Self::Vector;
    fn load(self, array: &[Self::Word; CAPACITY], at: usize) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The bits of `a` that `b` lacks.
    fn minus(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn decrement(self, a: Self::Vector) -> Self::Vector;
    fn shift_left(self, a: Self::Vector, by: Self::Vector) -> Self::Vector;
    fn shift_right(self, a: Self::Vector, by: Self::Vector) -> Self::Vector;
    /// One bit for each lane that is zero in none of the vectors.
    fn nonzero<const N: usize>(self, vectors: [Self::Vector; N]) -> u32;
    /// Writes the `chosen` lanes of four fields to `stack` from `at` on, and anything after them.
    fn pack(
        self,
        stack: &mut BoardStack<Self::Word>,
        at: usize,
        chosen: u32,
        fields: [Self::Vector; 4],
    );
}

/// Always inlined, so that it is compiled with the features of the kernel that calls it.
#[inline(always)]
pub(super) fn sweep<L: Simd>(
    v: L,
    from: &mut BoardStack<L::Word>,
    count: usize,
    to: &mut BoardStack<L::Word>,
    &[next, after]: &[OpenRow; 2],
) {
    let (next_free, next_gap) = (v.splat(next.free), v.splat(next.gap));
    let (after_free, after_gap) = (v.splat(after.free), v.splat(after.gap));
    let end = from.len;
    let (mut at, mut kept, mut pushed) = (end - count, end - count, to.len);
    let mut boards = load_boards(v, from, at);
    while at < end {
        let live = ((1_u64 << (end - at).min(L::COUNT)) - 1) as u32;
        at += L::COUNT;
        // Loading the next boards first spares them the wait for this round's store addresses.
        let [columns, falling, rising, untried] =
            std::mem::replace(&mut boards, load_boards(v, from, at));
        let queen = v.minus(untried, v.decrement(untried));
        let rest = v.minus(untried, queen);
        let unfinished = live & v.nonzero([rest]);
        v.pack(from, kept, unfinished, [columns, falling, rising, rest]);
        kept += unfinished.count_ones() as usize;

        let columns = v.or(columns, queen);
        let falling = v.shift_left(v.or(falling, queen), next_gap);
        let rising = v.shift_right(v.or(rising, queen), next_gap);
        let room = v.minus(next_free, v.or(columns, v.or(falling, rising)));
        let diagonals_after =
            v.or(v.shift_left(falling, after_gap), v.shift_right(rising, after_gap));
        let viable = live & v.nonzero([room, v.minus(after_free, v.or(columns, diagonals_after))]);
        v.pack(to, pushed, viable, [columns, falling, rising, room]);
        pushed += viable.count_ones() as usize;
    }
    (from.len, to.len) = (kept, pushed);
}

#[inline(always)]
fn load_boards<L: Simd>(v: L, stack: &BoardStack<L::Word>, at: usize) -> [L::Vector; 4] {
    let (columns, falling) = (v.load(&stack.columns, at), v.load(&stack.falling, at));
    [columns, falling, v.load(&stack.rising, at), v.load(&stack.untried, at)]
}
