//! Links the program at a fixed address on GNU/Linux. Relocating it, mostly the font libraries'
//! tables, would be a quarter of the time that a small job takes.

use std::env;

fn main() {
    let has = |key, value| env::var(key).is_ok_and(|all| all.split(',').any(|it| it == value));
    let is_gnu_linux = has("CARGO_CFG_TARGET_OS", "linux") && has("CARGO_CFG_TARGET_ENV", "gnu");
    if is_gnu_linux && !has("CARGO_CFG_TARGET_FEATURE", "crt-static") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
