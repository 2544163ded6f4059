//! `sudoku convert`, and so the writing of boards in every format.

use gridwise_tests::Session;

#[test]
fn every_format() {
    let formats = ["line", "board", "csv", "json"];
    let commands = formats.map(|it| format!("sudoku convert formats/line-zeros.sdm --format {it}"));
    insta::assert_snapshot!(Session::in_fixtures().transcript(&commands));
}
