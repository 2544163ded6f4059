//! Pipes, threads and output files.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use grid_core::sample::{below, seeded_rng};
use gridwise_tests::{Session, program};

const PUZZLE: &str =
    ".8.2.1.5.4.29.7...751.8.6..2.761..458...2...19...4.862..4..6..76...7.......1...9.\n";
const SOLUTION: &str =
    "389261754462957183751384629237618945846529371915743862124896537693475218578132496\n";

fn spawn(session: &Session, arguments: &str) -> Child {
    let mut command = program();
    command.args(arguments.split(' ')).current_dir(session.path());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn names(session: &Session) -> Vec<String> {
    let entries = fs::read_dir(session.path()).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn any_number_of_threads_keeps_the_order() {
    let kinds = [PUZZLE, "4..3234........4\n", "11..............\n", &PUZZLE[1..], SOLUTION];
    let mut rng = seeded_rng(1);
    let kind = |_| kinds[below(&mut rng, 100).saturating_sub(95) as usize];
    let input: String = (0..5000).map(kind).collect();
    let run = |threads| {
        Session::new().pipe(&input, &format!("sudoku solve --format csv --threads {threads}"))
    };
    let (one, many) = (run(1), run(7));
    let numbers = one
        .stdout
        .lines()
        .skip(1)
        .map(|row| row.split(',').next().unwrap().parse::<usize>().unwrap());
    assert!(numbers.eq(1..=5000));
    assert!((one.stdout, one.stderr, 2) == (many.stdout, many.stderr, many.status));
}

#[test]
fn time_is_per_puzzle() {
    let input = format!("{}{}\n{}", PUZZLE.repeat(100), ".".repeat(81), PUZZLE.repeat(100));
    let run = Session::new().pipe(input, "sudoku count --limit 1000000000000 --time 0.2");
    assert_eq!((run.stdout, run.status), (format!("{0}timeout\n{0}", "1\n".repeat(100)), 3));
}

#[test]
fn a_slow_pipe_is_answered_record_by_record() {
    let grid = PUZZLE
        .as_bytes()
        .chunks(9)
        .map(|row| String::from_utf8_lossy(row).trim().to_owned() + "\n")
        .collect::<String>();
    let json = format!("{{\"puzzle\": \"{}\"}}\n", PUZZLE.trim());
    for (arguments, record, answer) in [
        ("sudoku solve", PUZZLE, SOLUTION),
        ("sudoku solve --threads 1", &PUZZLE.replace('\n', "\r\n"), SOLUTION),
        ("sudoku solve", &grid, SOLUTION),
        ("sudoku solve", &json, SOLUTION),
        ("sudoku count", "4..3234........4\n", "2\n"),
        ("adjacent check", "12/34\n", "valid 10\n"),
    ] {
        let mut child = spawn(&Session::in_fixtures(), arguments);
        let (mut stdin, mut stdout) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
        for _ in 0..3 {
            let mut line = String::new();
            stdin.write_all(record.as_bytes()).unwrap();
            stdout.read_line(&mut line).unwrap();
            assert_eq!(line, answer);
        }
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let session = Session::new();
    session.write("many.txt", PUZZLE.repeat(20_000));
    for arguments in ["sudoku solve many.txt", "sudoku fill --size 400 --seed 1"] {
        let mut child = spawn(&session, arguments);
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
    }
}

#[test]
fn an_endless_line_is_refused() {
    let mut child = spawn(&Session::in_fixtures(), "sudoku solve");
    let (mut stdin, digits) = (child.stdin.take().unwrap(), "1".repeat(1 << 16));
    while stdin.write_all(digits.as_bytes()).is_ok() {}
    let message = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    assert!(message.contains("line 1 is longer than"), "{message}");
}

#[test]
fn the_extension_chooses_the_format() {
    let session = Session::new();
    session.write("in.txt", "1..4..1..1..4.2.\nnone\n");
    let written = ["a.txt", "a.CSV", "a.jsonl", "a.json"].map(|name| {
        assert_eq!(session.run(&format!("sudoku solve in.txt -o {name}")).stdout, "");
        format!("{name}\n{}", session.read(name))
    });
    insta::assert_snapshot!(written.join("\n"));
}

#[test]
fn a_run_that_fails_leaves_the_old_file() {
    let session = Session::new();
    session.write("old.txt", "precious").write("empty.txt", "");
    assert_eq!(session.run("sudoku solve empty.txt -o old.txt").status, 2);
    assert_eq!(session.read("old.txt"), "precious");
    assert_eq!(names(&session), ["empty.txt", "old.txt"]);
}

#[test]
fn output_over_the_input_loses_nothing() {
    let session = Session::new();
    session.write("a.txt", PUZZLE.repeat(3000)).write("a.txt.orig", "older");
    assert_eq!(session.run("sudoku solve a.txt -o ./a.txt").status, 0);
    let contents = ["a.txt", "a.txt.orig", "a.txt.orig.orig"].map(|name| session.read(name));
    assert!(contents == [SOLUTION.repeat(3000), "older".into(), PUZZLE.repeat(3000)]);

    session.write("b.txt", &PUZZLE[1..]);
    assert_eq!(session.run("sudoku convert b.txt -o b.txt").status, 2);
    assert_eq!(session.read("b.txt"), &PUZZLE[1..]);
}

#[cfg(unix)]
#[test]
fn output_goes_through_links_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let session = Session::new();
    let path = |name| session.path().join(name);
    session.write("private", "");
    fs::set_permissions(path("private"), fs::Permissions::from_mode(0o600)).unwrap();
    symlink("private", path("link")).and(symlink("new", path("dangling"))).unwrap();
    for (name, target) in [("link", "private"), ("dangling", "new")] {
        session.pipe(PUZZLE, &format!("sudoku solve -o {name}"));
        assert_eq!(session.read(target), SOLUTION);
    }
    assert_eq!(fs::metadata(path("private")).unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!(session.pipe(PUZZLE, "sudoku solve -o /dev/stdout").stdout, SOLUTION);
}

#[cfg(unix)]
#[test]
fn a_signal_leaves_no_file_behind() {
    let session = Session::new();
    let mut child = spawn(&session, "sudoku solve -o out.txt");
    let _open = child.stdin.take();
    while names(&session).is_empty() {
        std::thread::yield_now();
    }
    let kill =
        std::process::Command::new("sh").arg("-c").arg(format!("kill {}", child.id())).status();
    assert!(kill.unwrap().success());
    assert_eq!(child.wait().unwrap().code(), Some(143));
    assert_eq!(names(&session), [""; 0]);
}
