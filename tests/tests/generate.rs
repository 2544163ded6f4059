//! `gridwise sudoku generate`.

use gridwise_tests::Session;

#[test]
fn formats_and_refusals() {
    insta::assert_snapshot!(Session::new().transcript(&[
        "sudoku generate --seed 7 --count 2",
        "sudoku generate --seed 7 --size 6 --symmetry mirror --format board",
        "sudoku generate --seed 7 --box 3x2 --solved",
        "sudoku generate --seed 7 --count 2 --difficulty hard --format csv",
        "sudoku generate --seed 7 --size 4 --rating ..1.2 --format json",
        "sudoku generate --seed 7 --count 0 --format csv",
        "sudoku generate --seed 7 --size 81",
        "sudoku generate --seed 7 --rating 5..3",
        "sudoku generate --seed 7 --rating hard",
        "sudoku generate --seed 7 --skip 18446744073709551615 --count 2",
    ]));
}

#[test]
fn shards_concatenate_to_the_whole_run_on_any_number_of_threads() {
    let session = Session::new();
    for options in ["--format csv", "--difficulty medium --format json", "--size 6 --format line"] {
        let run = |part| session.run(&format!("sudoku generate --seed 7 {options} {part}")).stdout;
        let shards = ["--count 1", "--skip 1 --count 69 --threads 1", "--skip 70 --count 230"];
        let whole = run("--count 300 --threads 3");
        assert!(whole.lines().count() >= 300);
        assert_eq!(shards.map(run).concat(), whole);
    }
}

#[test]
fn every_output_reads_back_as_the_same_puzzles() {
    let session = Session::new();
    for shape in ["--size 9", "--box 3x2", "--size 16", "--size 16 --symbols 0-F"] {
        let solved = |format| {
            let generate = format!("sudoku generate --seed 7 --count 3 --difficulty easy {shape}");
            let puzzles = session.run(&format!("{generate} --format {format}")).stdout;
            let run = session.pipe(puzzles, "sudoku solve --format json");
            assert_eq!((run.status, run.stdout.lines().count()), (0, 3), "{run}");
            let solution =
                |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["solution"].take();
            run.stdout.lines().map(solution).collect::<Vec<_>>()
        };
        assert_eq!(["board", "csv", "json"].map(solved), [(); 3].map(|()| solved("line")));
    }
}

#[test]
fn a_request_that_cannot_be_met_ends_with_status_3() {
    let run = Session::new().run("sudoku generate --seed 7 --size 4 --difficulty diabolical");
    assert_eq!((run.status, run.stdout.as_str()), (3, ""));
    assert!(run.stderr.contains("puzzle 0: found no 4 × 4 puzzle rated 5.0"), "{run}");
}
