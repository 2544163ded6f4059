//! Reviewing insta snapshots without `cargo-insta`.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use similar::TextDiff;
use walkdir::WalkDir;
use xshell::{Cmd, Shell};

pub fn review(sh: &Shell, tests: Cmd<'_>, accept: bool) -> Result<()> {
    pending(sh)?.iter().try_for_each(fs::remove_file)?;
    // A test has to outlive its first changed snapshot to write the others.
    let tests =
        tests.envs([("INSTA_UPDATE", "new"), ("INSTA_FORCE_PASS", "1"), ("INSTA_OUTPUT", "none")]);
    tests.arg("--quiet").run()?;

    let changed = pending(sh)?;
    for new_path in &changed {
        let path = new_path.with_extension("");
        let old = if path.exists() { fs::read_to_string(&path)? } else { String::new() };
        // The line number is there only while a snapshot is pending.
        let new = fs::read_to_string(new_path)?;
        let new: String = new
            .split_inclusive('\n')
            .filter(|line| !line.starts_with("assertion_line: "))
            .collect();
        let name = path.strip_prefix(sh.current_dir())?.display().to_string();
        println!("{}", TextDiff::from_lines(&old, &new).unified_diff().header(&name, &name));
        if accept {
            fs::write(&path, new)?;
        }
        fs::remove_file(new_path)?;
    }
    let count = changed.len();
    ensure!(
        accept || count == 0,
        "snapshots changed: {count}; keep them with `cargo xtask snapshot --accept`"
    );
    println!("snapshots changed: {count}");
    Ok(())
}

fn pending(sh: &Shell) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    let tree = WalkDir::new(sh.current_dir()).sort_by_file_name().into_iter();
    for entry in
        tree.filter_entry(|entry| entry.file_name() != "target" && entry.file_name() != ".git")
    {
        let path = entry?.into_path();
        if path.to_string_lossy().ends_with(".snap.new") {
            paths.push(path);
        }
    }
    Ok(paths)
}
