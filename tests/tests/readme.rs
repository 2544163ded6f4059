//! The README's commands print what it shows, and the pictures in `docs/` are today's.

#![cfg(unix)]

use std::fs;
use std::process::Command;

use gridwise_tests::{Session, program};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

#[test]
fn each_console_block_is_a_true_transcript() {
    let (readme, session) =
        (fs::read_to_string(format!("{ROOT}/README.md")).unwrap(), Session::new());
    let blocks = readme.split("```console").skip(1).filter_map(|rest| rest.split("\n```").next());
    let exchanges: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert!(exchanges.len() >= 5);
    for exchange in exchanges {
        let (command, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
        let script = format!("gridwise() {{ \"$PROGRAM\" \"$@\"; }}; exec 2>&1; {command}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script]).env("PROGRAM", program().get_program());
        let output = shell.current_dir(session.path()).output().unwrap();
        assert_eq!(
            String::from_utf8_lossy(&output.stdout).trim_end(),
            shown.trim_end(),
            "{command}"
        );
        assert!(output.status.success(), "{command}");
    }
}

#[test]
fn the_fill_program_runs() {
    let readme = fs::read_to_string(format!("{ROOT}/README.md")).unwrap();
    let command = readme.lines().find_map(|line| line.strip_prefix("cargo run --release -- "));
    let run = Session::new().run(command.unwrap());
    assert!(run.status == 0 && run.stdout.contains("Final board"), "{run}");
}

#[test]
fn the_pictures_are_current() {
    let pictures = [
        (
            "hint",
            "sudoku hint --grid .12..8659389625147.561..382.34..6.71.61....94.75.14.36643871925198452763527.6.418",
        ),
        (
            "adjacent",
            "adjacent check --grid 1243241421/3861563673/2752892851/1483741942/3961563763/2572792591/1843481842/3961653763/2572872851/1341431432",
        ),
    ];
    for (name, command) in pictures {
        let path = format!("docs/images/{name}.svg");
        let drawn = Session::new().run(&format!("{command} --format svg")).stdout;
        let kept = fs::read_to_string(format!("{ROOT}/{path}")).unwrap();
        assert!(drawn == kept, "run gridwise {command} -o {path}, and look at the result");
    }
}
