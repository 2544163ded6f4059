//! The same seeded results on other platforms.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

const AARCH64: &str = "aarch64-unknown-linux-gnu";
const WASM: &str = "wasm32-unknown-unknown";

/// It needs both targets, Node, `qemu-aarch64-static` and `aarch64-linux-gnu-gcc`.
pub fn compare(sh: &Shell) -> Result<()> {
    let _target_dir = sh.push_env("CARGO_TARGET_DIR", "target/cross");
    let run = || cmd!(sh, "cargo run --quiet --release --package portable");
    let native = run().read()?;

    let on_aarch64 = run().args(["--target", AARCH64]).envs([
        ("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc"),
        (
            "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER",
            "qemu-aarch64-static -L /usr/aarch64-linux-gnu",
        ),
    ]);
    let on_wasm = |flags| {
        let runner = ("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER", "node xtask/portable/run.mjs");
        run().args(["--target", WASM]).envs([runner, ("RUSTFLAGS", flags)])
    };
    let platforms = [
        ("aarch64", on_aarch64),
        ("wasm32", on_wasm("")),
        ("wasm32 with vectors", on_wasm("-C target-feature=+simd128")),
    ];
    for (platform, run) in platforms {
        let output = run.read()?;
        let alike = output.lines().zip(native.lines()).take_while(|(theirs, ours)| theirs == ours);
        ensure!(output == native, "{platform} differs from line {} on", alike.count() + 1);
        println!("{platform}: the same {} bytes", output.len());
    }
    Ok(())
}
