//! The `checkboard` program.

fn main() -> std::process::ExitCode {
    checkboard::main()
}
