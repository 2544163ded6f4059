//! `sudoku rate`, `hint` and `explain`.

use gridwise_tests::Session;

const HARD: &str =
    "8.32.....5........6.2...83..57...4....8.9.2........6913......56.....9.......57...";

/// Arto Inkala's puzzle of 2012, which needs nested forcing chains.
const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// A rated puzzle, a solved one, one with several solutions, one with none, and a bad record.
fn session() -> Session {
    let session = Session::new();
    let several = ".".repeat(16);
    session.write(
        "mixed.txt",
        format!(
            "1..434122..34321\n1234341221434321\n{several}\n11{}\n1..434122..3432\n",
            &several[2..]
        ),
    );
    session.write("hard.txt", HARD);
    session
}

#[test]
fn rate() {
    let mut commands = ["line", "board", "csv", "json"]
        .map(|it| format!("sudoku rate mixed.txt --format {it}"))
        .to_vec();
    commands.push("sudoku rate hard.txt".into());
    commands.push(format!("sudoku rate --grid {INKALA} --time 0"));
    insta::assert_snapshot!(session().transcript(&commands));
}

#[test]
fn hint_and_explain() {
    insta::assert_snapshot!(session().transcript(&[
        "sudoku hint mixed.txt".into(),
        "sudoku hint mixed.txt --format json".into(),
        "sudoku explain mixed.txt --format line".into(),
        "sudoku explain hard.txt".into(),
        "sudoku hint --grid A..DCDABB..CDCBA --symbols A-D".into(),
        format!("sudoku explain --grid {INKALA} --time 0"),
    ]));
}

#[test]
fn mistakes_against_the_givens() {
    let attempt = HARD.replacen("8.32.", "88321", 1);
    insta::assert_snapshot!(session().transcript(&[
        format!("sudoku hint --grid {attempt}"),
        format!("sudoku hint --grid {attempt} --givens hard.txt"),
        format!("sudoku hint --grid {attempt} --givens {HARD} --format json"),
        format!("sudoku hint --grid {} --givens hard.txt", HARD.replacen('8', "9", 1)),
        "sudoku hint --grid 1..434122..34321 --givens hard.txt".into(),
        "sudoku hint mixed.txt --givens mixed.txt --format line".into(),
        "sudoku hint hard.txt --givens missing.txt".into(),
    ]));
}
