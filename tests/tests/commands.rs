//! What each command prints, in each format, and how it exits.

use std::fs;

use gridwise_tests::{FIXTURES, Session};

const FORMATS: [&str; 4] = ["line", "board", "json", "csv"];
/// Unique, multiple, clashing, without a solution, unreadable, and left over from an earlier run.
const MIXED: &str = "@SUM 1..4..1..1..4.2.\n4..3234........4\n11..............\n12........3...4.\n1..4..1..1..4..\ntimeout\n";

fn in_every_format(command: &str) -> [String; 4] {
    FORMATS.map(|format| format!("{command} --format {format}"))
}

/// The rows of a table among the fixtures.
fn table(name: &str) -> Vec<Vec<String>> {
    let text = fs::read_to_string(format!("{FIXTURES}/{name}")).unwrap();
    text.lines().skip(1).map(|row| row.split('\t').map(String::from).collect()).collect()
}

#[test]
fn adjacent() {
    let session = Session::new();
    session.write("grids.txt", "424\n313\n424\n\n13\n11\n\n12\n1\n");
    let verbs = ["check", "list", "neighbours 0 1"];
    let mut commands =
        verbs.map(|verb| in_every_format(&format!("adjacent {verb} grids.txt"))).concat();
    commands.extend(
        [
            "adjacent check --grid 12/34 --neighbourhood orthogonal --format board",
            "adjacent neighbours 0 0 --grid 12/34 --neighbourhood orthogonal",
            "adjacent neighbours -1 0 --grid 12/34",
            "adjacent check --grid 12/34 --rows 3",
            "adjacent check --grid 12/34 --columns 4",
            "adjacent check --grid 1 --rows 40000 --columns 40000",
        ]
        .map(String::from),
    );
    insta::assert_snapshot!(session.transcript(&commands));
}

#[test]
fn long_lists_stop_at_a_hundred_unless_all_are_asked_for() {
    let session = Session::new();
    let grid = format!("{}\n", "2".repeat(200)).repeat(200);
    let board = "1 ".repeat(40 * 40);
    for (input, command, count, list, total) in [
        (&grid, "adjacent", "violation_count", "violations", 40_000),
        (&board, "sudoku", "clash_count", "clashes", 120),
    ] {
        for (flag, listed) in [("", 100), ("--all", total)] {
            let run = session.pipe(input, &format!("{command} check --format json {flag}"));
            let report: serde_json::Value = run.stdout.parse().unwrap();
            assert_eq!(report[count], total);
            assert_eq!(report[list].as_array().unwrap().len(), listed);
        }
    }
}

#[test]
fn sudoku() {
    let session = Session::new();
    session.write("mixed.txt", MIXED);
    let verbs = ["solve", "count", "check", "convert"];
    let commands = verbs.map(|verb| in_every_format(&format!("sudoku {verb} mixed.txt")));
    insta::assert_snapshot!(session.transcript(&commands.concat()));
}

#[test]
fn sudoku_options() {
    let empty = |side: usize| ".".repeat(side * side);
    let transcript = Session::in_fixtures().transcript(&[
        "sudoku solve --any --grid 1..4..1..1..4.2. --format json".into(),
        format!("sudoku count --grid {}", empty(4)),
        format!("sudoku count --grid {}", empty(9)),
        format!("sudoku count --limit 288 --grid {}", empty(4)),
        format!("sudoku count --limit 1000000000000 --time 0.01 --grid {}", empty(9)),
        format!("sudoku convert --box 3x2 --format csv --grid {}", empty(6)),
        format!("sudoku convert --box 3x2 --format json --grid {}", empty(6)),
        format!("sudoku convert --box 2x3 --grid '{} box=3x2'", empty(6)),
        "sudoku convert formats/16-numbers.txt --symbols a-p".into(),
        "sudoku convert refused/16-no-zero-no-g.txt --symbols 1-9A-G".into(),
        "sudoku convert formats/plain.sdk --symbols WORDPLAYS --format board".into(),
        "sudoku convert formats/plain.sdk --size 16".into(),
        "sudoku convert formats/kaggle.csv --column Solutions".into(),
        "sudoku convert formats/kaggle.csv --column nothing".into(),
        "sudoku convert formats/line-dots.txt --column puzzle".into(),
        "sudoku convert formats/sudoku-exchange.txt --format csv".into(),
        "sudoku check puzzle-9.json".into(),
        "sudoku solve --size 7".into(),
        "sudoku solve --size 9 --box 2x3".into(),
        "sudoku solve --symbols A-AA".into(),
        "sudoku solve --time soon".into(),
        "sudoku solve formats".into(),
        "sudoku fill --size 4097".into(),
    ]);
    insta::assert_snapshot!(transcript);
}

#[test]
fn fill() {
    let session = Session::new();
    let mut commands = in_every_format("sudoku fill --size 4 --seed 7").to_vec();
    commands.extend(in_every_format("sudoku fill --size 400 --seed 7 --summary"));
    commands.push("sudoku fill --box 3x2 --symbols A-F --seed 7 --format line".into());
    let printed = commands.iter().map(|command| {
        let run = session.run(command);
        assert!(run.status == 0 && run.stderr.starts_with("the fill took"), "{run}");
        format!("$ gridwise {command}\n{}\n", run.stdout)
    });
    insta::assert_snapshot!(printed.collect::<String>());
}

#[test]
fn a_seed_from_the_system_is_printed_and_repeats_the_run() {
    let first = Session::new().run("sudoku fill");
    let seed: u64 =
        first.stderr.lines().next().unwrap().strip_prefix("seed ").unwrap().parse().unwrap();
    assert!(seed < 1 << 53);
    assert_eq!(Session::new().run(&format!("sudoku fill --seed {seed}")).stdout, first.stdout);
}

#[test]
fn grading() {
    let (puzzle, right, other) = ("4..3234........4", "4123234114323214", "4123234134121234");
    let answers = [
        right,
        other,
        "1234341221434321",
        "4123234114323.14",
        "4123234114323114",
        "none",
        "412323411432321",
    ];
    let rows = answers
        .iter()
        .chain(&[""])
        .enumerate()
        .map(|(id, it)| format!("{id},{puzzle},{right},{it}\n"));
    let session = Session::new();
    session
        .write("puzzles.txt", format!("{puzzle}\n").repeat(answers.len() + 1))
        .write("answers.txt", answers.join("\n"))
        .write("class.csv", format!("id,puzzle,solution,pupil\n{}", rows.collect::<String>()))
        .write("one.json", format!(r#"{{"puzzle": "{puzzle}", "pupil": "{other}"}}"#))
        .write("pair.txt", format!("{puzzle} {right}"));
    let transcript = session.transcript(&[
        "sudoku check puzzles.txt --answers answers.txt",
        "sudoku check class.csv --answer-column pupil --format csv",
        "sudoku check class.csv --answer-column solution",
        "sudoku check puzzles.txt --answers class.csv --answer-column pupil",
        "sudoku check one.json --answer-column pupil --format json",
        "sudoku check one.json --answer-column teacher",
        "sudoku check puzzles.txt --answers class.csv",
        "sudoku check one.json --answers pair.txt",
        "sudoku check one.json --answers answers.txt",
        "sudoku check --grid 2............... --answers one.json --answer-column pupil --format board",
        "sudoku check puzzles.txt --answer-column pupil",
    ]);
    insta::assert_snapshot!(transcript);
}

#[test]
fn every_sample_form_is_solved() {
    for row in table("formats.tsv") {
        let run = Session::in_fixtures().run(&format!("sudoku solve formats/{}", row[0]));
        let expected = format!("{}\n", row[2]).repeat(row[1].parse().unwrap());
        assert_eq!((&run.stdout, &*run.stderr, run.status), (&expected, "", 0), "{}", row[0]);
    }
}

#[test]
fn refused_samples() {
    let commands: Vec<_> =
        table("refused.tsv").iter().map(|row| format!("sudoku solve refused/{}", row[0])).collect();
    insta::assert_snapshot!(Session::in_fixtures().transcript(&commands));
}

#[test]
fn sample_counts() {
    for row in table("counts.tsv") {
        let run = Session::new().pipe(&row[0], "sudoku count --limit 100");
        assert_eq!(
            (run.stdout.trim(), run.status),
            (&*row[1].replace("100", "100+"), 0),
            "{}",
            row[2]
        );
    }
}

#[test]
fn boards_past_the_limit_of_the_solver_are_refused_one_by_one() {
    let session = Session::new();
    let fill =
        |side| session.run(&format!("sudoku fill --size {side} --seed 1 --format line")).stdout;
    let run = session.pipe(fill(81) + &fill(256) + "1..4..1..1..4.2.", "sudoku count");
    insta::assert_snapshot!(run);
}

#[test]
fn every_command_has_an_example() {
    let mut commands = vec![String::new()];
    while let Some(command) = commands.pop() {
        let help = Session::new().run(&format!("{command} --help")).stdout;
        assert!(help.contains("Example") && help.contains(&format!("gridwise{command}")), "{help}");
        let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
        let names =
            listed.map_while(|line| line.split_whitespace().next()).filter(|name| *name != "help");
        commands.extend(names.map(|name| format!("{command} {name}")));
    }
    assert!(Session::new().run("completions bash").stdout.contains("--answer-column"));
}
