//! The `gridwise` program.

fn main() -> std::process::ExitCode {
    gridwise::run()
}
