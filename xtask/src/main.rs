//! The workspace's automation.

mod cross;
mod snapshot;

use anyhow::Result;
use clap::Parser;
use xshell::{Shell, cmd};

/// Tests, lints and benchmarks the workspace.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run every test, doctests included.
    Test {
        /// Run only the tests whose names contain this.
        filter: Option<String>,
    },
    /// Run the tests and show each changed snapshot as a diff.
    Snapshot {
        /// Run only the tests whose names contain this.
        filter: Option<String>,
        /// Keep the new snapshots.
        #[arg(long)]
        accept: bool,
    },
    /// Check formatting, clippy and rustdoc, with warnings denied.
    Lint,
    /// Check that seeded results are the same on aarch64 and wasm32.
    Cross,
    /// Time the libraries and the command line beside their baselines.
    #[command(disable_help_flag = true)]
    Bench {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        args: Vec<String>,
    },
}

fn main() -> Result<()> {
    let sh = Shell::new()?;
    let caller_dir = sh.current_dir();
    sh.change_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    match Task::parse() {
        Task::Test { filter } => Ok(tests(&sh, filter).env("INSTA_UPDATE", "no").run()?),
        Task::Snapshot { filter, accept } => snapshot::review(&sh, tests(&sh, filter), accept),
        Task::Lint => lint(&sh),
        Task::Cross => cross::compare(&sh),
        Task::Bench { args } => {
            // Paths among the arguments are the caller's.
            sh.change_dir(caller_dir);
            Ok(cmd!(sh, "cargo run --quiet --release --package bench -- {args...}")
                .quiet()
                .run()?)
        }
    }
}

fn tests(sh: &Shell, filter: Option<String>) -> xshell::Cmd<'_> {
    cmd!(
        sh,
        "cargo test --workspace --exclude bench --exclude portable --exclude xtask --all-features --no-fail-fast {filter...}"
    )
}

fn lint(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --workspace --all-targets --all-features -- -D warnings").run()?;
    let rustdoc = cmd!(sh, "cargo doc --workspace --all-features --no-deps");
    Ok(rustdoc.env("RUSTDOCFLAGS", "-D warnings").run()?)
}
