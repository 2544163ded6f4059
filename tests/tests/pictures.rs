//! SVG pictures and PDF books.

use gridwise_tests::Session;

const UNIQUE: &str = "1....4.2..4..3.1";

/// The text on each page.
fn pages(session: &Session, book: &str) -> Vec<String> {
    let book = lopdf::Document::load(session.path().join(book)).unwrap();
    book.get_pages().into_keys().map(|page| book.extract_text(&[page]).unwrap()).collect()
}

#[test]
fn pictures() {
    insta::assert_snapshot!(Session::new().transcript(&[
        "adjacent check --format svg --grid 19",
        "adjacent neighbours 0 0 --format svg --grid 121",
        "sudoku check --format svg --grid 1..1............",
        &format!("sudoku solve --format svg --grid {UNIQUE}"),
    ]));
}

#[test]
fn a_refusal_leaves_the_earlier_file() {
    let session = Session::new();
    session.write("old.svg", "old").write("old.pdf", "old");
    session.write("two.txt", format!("{UNIQUE}\n{UNIQUE}\n"));
    session.write("several.txt", format!("{UNIQUE}\n{}\n", ".".repeat(16)));
    session.write("short.txt", format!("{UNIQUE}\n{}\n", &UNIQUE[1..]));
    session.write("wide.txt", "1".repeat(101));
    session.run("sudoku generate --size 36 --solved --seed 1 -o large.txt");
    insta::assert_snapshot!(session.transcript(&[
        "sudoku solve two.txt -o old.svg",
        "sudoku generate --seed 1 --count 1000000000 -o old.svg",
        "sudoku solve --grid 11.............. -o old.svg",
        "sudoku count two.txt -o old.svg",
        "sudoku fill --size 121 -o old.svg",
        "adjacent check --columns 101 wide.txt -o old.svg",
        "adjacent optimise 101 5 --seed 1 -o old.svg",
        "sudoku solve two.txt -o old.pdf",
        "sudoku print several.txt -o old.pdf",
        "sudoku print short.txt -o old.pdf",
        "sudoku print two.txt -o old.pdf --title 数独",
        "sudoku print large.txt -o old.pdf --per-page 6",
        "sudoku print two.txt -o two.txt",
    ]));
    assert_eq!([session.read("old.svg"), session.read("old.pdf")], ["old", "old"]);
}

#[test]
fn a_book_has_its_title_numbers_bands_and_solutions() {
    let (session, title) = (Session::new(), r"Énigmes (d’été) <&> \ Ω");
    session.run("sudoku generate --seed 1 --count 7 --difficulty hard -o hard.txt");
    for (per_page, puzzle_pages) in [(1, 7), (2, 4), (4, 2), (6, 2)] {
        let print =
            format!("sudoku print hard.txt -o a.pdf --per-page {per_page} --title '{title}'");
        assert_eq!(session.run(&print).status, 0);
        let pages = pages(&session, "a.pdf");
        let (puzzles, solutions) = pages.split_at(puzzle_pages);
        assert!(puzzles.iter().all(|page| page.trim_start().starts_with(title)));
        assert_eq!(puzzles.concat().matches("hard").count(), 7);
        assert!(solutions.len() == 1 && solutions[0].trim_start().starts_with("Solutions"));
        assert!(puzzles[puzzle_pages - 1].contains("No. 7") && solutions[0].contains("No. 7"));
        assert_eq!(solutions[0].matches('9').count(), 7 * 9);
    }
}

#[test]
fn a_title_may_be_blank() {
    for title in ["", " "] {
        let session = Session::new();
        let run = session.pipe(UNIQUE, &format!("sudoku print -o a.pdf --title '{title}'"));
        assert_eq!(run.status, 0, "{run}");
        assert!(pages(&session, "a.pdf")[0].contains("No. 1"));
    }
}
