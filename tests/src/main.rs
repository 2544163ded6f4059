//! Cargo builds a binary only for the tests of its own package, so the program is built here again.

fn main() -> std::process::ExitCode {
    gridwise::run()
}
