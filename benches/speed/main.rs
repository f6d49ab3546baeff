//! Measures every figure in `docs/performance.md`. `cargo bench -- NAME...` runs some sections.
//!
//! Each measurement checks its own answer. The baselines are built here, with the same flags.
//! What the library does not offer is timed through the binary, start-up included.

mod baselines;
mod engines;
#[cfg(target_os = "linux")]
mod files;
#[cfg(target_os = "linux")]
mod grading;
mod measure;
#[cfg(target_os = "linux")]
mod own_search;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
#[expect(dead_code, reason = "the benchmark needs only part of the tests' driver")]
#[path = "../../tests/program/xvfb.rs"]
mod xvfb;

#[cfg(target_os = "linux")]
use measure::{answer, megabytes, race, timed};

const SECTIONS: &[(&str, fn())] = &[
    ("check-board", engines::check_board),
    ("count", engines::count),
    ("proofs", engines::proofs),
    ("diagonals", engines::diagonals),
    ("diagonals-33", engines::diagonals_33),
    ("walk", engines::walk),
    #[cfg(target_os = "linux")]
    ("read", files::read),
    #[cfg(target_os = "linux")]
    ("grade", grading::class),
    #[cfg(target_os = "linux")]
    ("grade-tenfold", grading::tenfold),
    #[cfg(target_os = "linux")]
    ("prints", grading::prints),
    #[cfg(target_os = "linux")]
    ("idle", window::idle),
    #[cfg(target_os = "linux")]
    ("frames", window::frames),
    #[cfg(target_os = "linux")]
    ("full-speed", window::full_speed),
    #[cfg(target_os = "linux")]
    ("repaint", window::repaint),
    #[cfg(target_os = "linux")]
    ("step-through", window::step_through),
    #[cfg(target_os = "linux")]
    ("own-search", own_search::on_screen),
    #[cfg(target_os = "linux")]
    ("memory", window::memory),
];

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    if args == ["--bare-loop"] {
        baselines::bare_loop();
        return;
    }
    // `cargo test --all-targets` runs this too, but without `--bench`.
    if !args.iter().any(|arg| arg == "--bench") {
        return;
    }
    let runs_every_section = args.len() == 1;
    for &(name, section) in SECTIONS {
        if runs_every_section || args.iter().any(|arg| arg == name) {
            println!("\n== {name}");
            section();
        }
    }
}
