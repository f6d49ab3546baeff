//! The obvious programs that Checkboard is measured against.

use std::time::{Duration, Instant};

use macroquad::prelude::{Conf, FilterMode, Texture2D, WHITE, draw_texture, next_frame};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// Reads every cell and nothing more, in the form that vectorises best.
pub fn read_cells(board: &[Vec<bool>]) -> u8 {
    board.iter().fold(0, |seen, row| row.iter().fold(seen, |seen, &cell| seen | u8::from(cell)))
}

/// Counts by recursive backtracking on bitmasks, with mirror symmetry in the first row.
pub fn count_queens(n: u32) -> u64 {
    fn complete(all: u32, columns: u32, falling: u32, rising: u32) -> u64 {
        if columns == all {
            return 1;
        }
        let mut free = all & !(columns | falling | rising);
        let mut found = 0;
        while free != 0 {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            found += complete(all, columns | queen, (falling | queen) << 1, (rising | queen) >> 1);
        }
        found
    }
    let starting_at = |col: u32| {
        let queen = 1 << col;
        complete((1 << n) - 1, queen, queen << 1, queen >> 1)
    };
    let left_half: u64 = (0..n / 2).map(starting_at).sum();
    let middle = if n % 2 == 1 { starting_at(n / 2) } else { 0 };
    2 * left_half + middle
}

/// Tells from the rows and the columns between two squares whether a piece on one covers the other.
pub type Covers = fn(usize, usize) -> bool;

/// Returns the squares that a piece on `from` covers, as a bitmask.
fn covered_squares(from: usize, covers: Covers) -> u64 {
    let mut squares = 0;
    for to in 0..64 {
        let rows = (from / 8).abs_diff(to / 8);
        let cols = (from % 8).abs_diff(to % 8);
        if covers(rows, cols) {
            squares |= 1 << to;
        }
    }
    squares
}

/// Shuffles the 64 squares, and removes each piece if every square that it covers has another
/// attacker. Returns the mean number of pieces that are left.
pub fn walk(games: u64, covers: Covers) -> f64 {
    let reach: [u64; 64] = std::array::from_fn(|from| covered_squares(from, covers));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut order: [usize; 64] = std::array::from_fn(|square| square);
    let mut left = 0;
    for _ in 0..games {
        for last in (1..64).rev() {
            let chosen = (u64::from(random.next_u32()) * (last as u64 + 1)) >> 32;
            order.swap(last, chosen as usize);
        }
        let mut pieces = u64::MAX;
        for square in order {
            let others = pieces & !(1 << square);
            let mut unchecked = reach[square];
            while unchecked != 0 && reach[unchecked.trailing_zeros() as usize] & others != 0 {
                unchecked &= unchecked - 1;
            }
            if unchecked == 0 {
                pieces = others;
            }
        }
        left += u64::from(pieces.count_ones());
    }
    left as f64 / games as f64
}

/// Draws one full-window texture at 1280×800, 40 times a second.
pub fn bare_loop() {
    macroquad::Window::from_config(
        Conf { window_width: 1280, window_height: 800, ..Conf::default() },
        async {
            let texture = Texture2D::from_rgba8(1280, 800, &vec![255; 1280 * 800 * 4]);
            texture.set_filter(FilterMode::Nearest);
            let mut due = Instant::now();
            loop {
                draw_texture(&texture, 0.0, 0.0, WHITE);
                std::thread::sleep(due.saturating_duration_since(Instant::now()));
                due = (due + Duration::from_millis(25)).max(Instant::now());
                next_frame().await;
            }
        },
    );
}
