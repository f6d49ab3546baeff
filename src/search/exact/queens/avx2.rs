//! The [`sweep`](super::sweep), eight boards to an instruction. All of the crate's `unsafe` is here.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::sweep::{CAPACITY, Row, Stack, sweep_portable};

const LANES: usize = 8;

/// For each choice of lanes, the permutation that packs them to the front.
static PACK: [[u32; LANES]; 256] = {
    let mut table = [[0; LANES]; 256];
    let mut entry = 0;
    while entry < 256 * LANES {
        let (choice, lane) = (entry / LANES, entry % LANES);
        if choice >> lane & 1 == 1 {
            table[choice][(choice & ((1 << lane) - 1)).count_ones() as usize] = lane as u32;
        }
        entry += 1;
    }
    table
};

pub(super) fn sweep_if_supported(from: &mut Stack, count: usize, to: &mut Stack, ahead: [Row; 2]) {
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
        // SAFETY: the processor has just been found to have both features that `sweep` is built for.
        unsafe { sweep(from, count, to, ahead) }
    } else {
        sweep_portable(from, count, to, ahead);
    }
}

#[target_feature(enable = "avx2,popcnt")]
fn sweep(from: &mut Stack, count: usize, to: &mut Stack, ahead: [Row; 2]) {
    let [next_free, after_free] = ahead.map(|row| _mm256_set1_epi32(row.free as i32));
    let [next_gap, after_gap] = ahead.map(|row| _mm256_set1_epi32(row.gap as i32));
    let zero = _mm256_setzero_si256();
    let or = |a, b| _mm256_or_si256(a, b);
    let zero_lanes = |vector| _mm256_cmpeq_epi32(vector, zero);
    let lane_bits = |lanes| _mm256_movemask_ps(_mm256_castsi256_ps(lanes)) as u8;

    let end = from.len;
    let (mut kept, mut pushed) = (end - count, to.len);
    let mut boards = load_boards(from, end - count);
    for at in (end - count..end).step_by(LANES) {
        let live = ((1_u32 << (end - at).min(LANES)) - 1) as u8;
        // Loading the next eight first spares them the wait for this round's store addresses.
        let [columns, falling, rising, untried] =
            std::mem::replace(&mut boards, load_boards(from, at + LANES));
        let queen = _mm256_and_si256(untried, _mm256_sub_epi32(zero, untried));
        let rest = _mm256_xor_si256(untried, queen);
        let unfinished = live & !lane_bits(zero_lanes(rest));
        kept += pack(from, kept, unfinished, [columns, falling, rising, rest]);

        let columns = or(columns, queen);
        let falling = _mm256_sllv_epi32(or(falling, queen), next_gap);
        let rising = _mm256_srlv_epi32(or(rising, queen), next_gap);
        let room = _mm256_andnot_si256(or(columns, or(falling, rising)), next_free);
        let diagonals_after =
            or(_mm256_sllv_epi32(falling, after_gap), _mm256_srlv_epi32(rising, after_gap));
        let room_after = _mm256_andnot_si256(or(columns, diagonals_after), after_free);
        let viable = live & !lane_bits(or(zero_lanes(room), zero_lanes(room_after)));
        pushed += pack(to, pushed, viable, [columns, falling, rising, room]);
    }
    (from.len, to.len) = (kept, pushed);
}

#[inline]
#[target_feature(enable = "avx2")]
fn load_boards(stack: &Stack, at: usize) -> [__m256i; 4] {
    let (columns, falling) = (load(&stack.columns, at), load(&stack.falling, at));
    [columns, falling, load(&stack.rising, at), load(&stack.untried, at)]
}

/// Writes the `chosen` lanes of four fields to `stack` from `at` on, and returns how many they are.
#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn pack(stack: &mut Stack, at: usize, chosen: u8, fields: [__m256i; 4]) -> usize {
    let order = load(&PACK[usize::from(chosen)], 0);
    let arrays = [&mut stack.columns, &mut stack.falling, &mut stack.rising, &mut stack.untried];
    for (array, field) in arrays.into_iter().zip(fields) {
        store(array, at, _mm256_permutevar8x32_epi32(field, order));
    }
    chosen.count_ones() as usize
}

#[inline]
#[target_feature(enable = "avx2")]
fn load<const LEN: usize>(array: &[u32; LEN], at: usize) -> __m256i {
    assert!(at <= LEN - LANES);
    // SAFETY: the assertion keeps all eight lanes inside the array, and this load needs no alignment.
    unsafe { _mm256_loadu_si256(array.as_ptr().add(at).cast()) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn store(array: &mut [u32; CAPACITY], at: usize, vector: __m256i) {
    assert!(at <= CAPACITY - LANES);
    // SAFETY: the assertion keeps all eight lanes inside the array, and this store needs no alignment.
    unsafe { _mm256_storeu_si256(array.as_mut_ptr().add(at).cast(), vector) }
}
