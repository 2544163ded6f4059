//! Sudokus as people have them. Each case names what it must be read as: a letter for a board,
//! `!` for a record that is refused. The refusals' messages are in a snapshot.

use std::fmt::Write;

use gridwise::input::sudoku::{Content, Wanted};
use gridwise_tests::reading::sudokus;
use sudoku_sets::text::Hints;

/// An ordinary puzzle.
const P: &str = ".8.2.1.5.4.29.7...751.8.6..2.761..458...2...19...4.862..4..6..76...7.......1...9.";
/// Its solution.
const S: &str = "389261754462957183751384629237618945846529371915743862124896537693475218578132496";
/// A puzzle whose top row and first column are blank.
const T: &str = ".................1.....2.3......3.2...1.4......5....6..3......4.7..8...9.2...7...";
/// A puzzle with blank rows where the rules between regions would be.
const M: &str = "1.......2.3.....4...5...6...........7.......8.9.....1...2...3............4.....5.";
/// 4 × 4: one that repeats a digit, and one that could be a row of 16 × 16.
const F: &str = "1..4..1..1..4..1";
const G: &str = "1....2....3....4";
/// 6 × 6, in regions of 2 × 3.
const X: &str = "1..4...5...3..1.6.6...3..1.6....4..2";
/// 16 × 16, whose first row could be a 4 × 4.
fn h() -> String {
    format!("{G}G.A.5...........{}.9.....F.......C", ".".repeat(13 * 16))
}

fn side(puzzle: &str) -> usize {
    puzzle.len().isqrt()
}

/// The rows of a puzzle, with `blank` for a blank and `between` between cells.
fn rows(puzzle: &str, blank: &str, between: &str) -> Vec<String> {
    let cell = |cell: &u8| if *cell == b'.' { blank.into() } else { char::from(*cell).to_string() };
    let row = |row: &[u8]| row.iter().map(cell).collect::<Vec<_>>().join(between);
    puzzle.as_bytes().chunks(side(puzzle)).map(row).collect()
}

fn grid(puzzle: &str, blank: &str, between: &str) -> String {
    rows(puzzle, blank, between).join("\n") + "\n"
}

fn plain(puzzle: &str) -> String {
    grid(puzzle, ".", "")
}

/// Each row put through `dress`, which also gets its index.
fn dressed(rows: Vec<String>, dress: impl Fn(usize, &str) -> String) -> String {
    rows.iter().enumerate().map(|(index, row)| dress(index, row) + "\n").collect()
}

fn banded(rows: Vec<String>, rule: &str) -> String {
    rows.chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join(&format!("\n{rule}\n"))
        + "\n"
}

fn barred(puzzle: &str, blank: &str, bar: &str) -> Vec<String> {
    let row = |row: String| {
        format!("{bar} {} {bar} {} {bar} {} {bar}", &row[..5], &row[6..11], &row[12..])
    };
    rows(puzzle, blank, " ").into_iter().map(row).collect()
}

fn list(puzzle: &str, blank: &str, between_rows: &str) -> String {
    format!("[[{}]]", rows(puzzle, blank, ", ").join(&format!("]{between_rows}[")))
}

fn without_line(text: &str, index: usize) -> String {
    dressed(
        text.lines().enumerate().filter(|it| it.0 != index).map(|it| it.1.into()).collect(),
        |_, row| row.into(),
    )
}

fn spaced(puzzle: &str) -> String {
    rows(puzzle, "0", " ").join(" ")
}

fn check(cases: &[(&str, String, &str)]) -> String {
    let boards =
        [('P', P), ('S', S), ('T', T), ('M', M), ('F', F), ('G', G), ('X', X), ('H', &h())];
    let values =
        |text: &str| text.chars().map(|it| it.to_digit(36).unwrap_or(0) as u16).collect::<Vec<_>>();
    let (mut messages, mut wrong) = (String::new(), String::new());
    for (name, text, expected) in cases {
        let mut found = String::new();
        for record in sudokus(text.as_bytes(), Hints::default(), &Wanted::default()) {
            match record.map(|record| record.content) {
                Ok(Content::Sudoku(sudoku)) => {
                    let known =
                        boards.iter().find(|(_, text)| values(text) == sudoku.board.cells());
                    found.push(
                        known.filter(|_| sudoku.board.shape().is_usual()).map_or('?', |it| it.0),
                    );
                }
                Ok(Content::Placeholder(_)) => found.push('-'),
                Ok(Content::Unreadable(message)) | Err(message) => {
                    found.push('!');
                    writeln!(messages, "{name}: {}", message.trim_start_matches("input: "))
                        .unwrap();
                }
            }
        }
        if found != *expected {
            writeln!(wrong, "{name}: {found}, not {expected}\n{text:.900}").unwrap();
        }
    }
    assert!(wrong.is_empty(), "{wrong}\n{messages}");
    messages
}

#[test]
#[rustfmt::skip]
fn one_puzzle_a_line() {
    let (zeros, hash) = (P.replace('.', "0"), "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08");
    let refusals = check(&[
        ("line ends", format!("{P}\r\n{T}\r{P}  \n\n\n{T}"), "PTPT"),
        ("marks of joined files", format!("\u{feff}{P}\n\u{feff}{T}\n"), "PT"),
        ("ids", format!("7 {P}\n#8 {T}\nPuzzle #9: {P}\n2027-01-02,{T}\n{hash} {P} 7.2\n1234123412341234 {T}"), "PTPTPT"),
        ("comments", format!("# {T}\n#{zeros}\n// {T}\n% {T}\n{P} # {{easy}}\n"), "P"),
        ("count above", format!("49151\n{P}\n{T}\n"), "PT"),
        ("titles", format!("Easy\n{P}\nHard\n{T}\n1000\n{P}\nTotal: 3\n"), "PTP"),
        ("remarks below", format!("{P}\nThe solution to the puzzle is unique.\n{T}\nDifficulty: Easy\n{P}"), "PTP"),
        ("underlined", format!("Easy\n{}\n{P}\n{}\n{T}\n", "-".repeat(80), "=".repeat(16)), "PT"),
        ("solution first", format!("{P}\n{S},{P}\n{P},{S}\n"), "PPP"),
        ("quoted", format!("\"{P}\",\n'{zeros}'\n=\"{zeros}\"\n"), "PPP"),
        ("numbers", format!("{}\nid7: {} multiple\n{}\n", spaced(P), spaced(T), rows(P, "", ",").join(",")), "PTP"),
        ("groups", format!("{}\n{}\n{} easy\n", rows(P, ".", "").join("/"), rows(T, "0", "").join(" "), rows(P, ".", "").join("|")), "PTP"),
        ("placeholders", format!("{P}\nnone\ntimeout\nerror\n{S} multiple\n"), "P---S"),
        ("small", format!("{G}\n{F}\n{G}\n{X}\nid {G} easy\n{P}\n"), "GFGXGP"),
        ("sixteen small", format!("{G}\n").repeat(16), &"G".repeat(16)),
        ("small, with a slip", format!("{G}\n{}\n{F}\n{}\n{}\n{F}\n", F.replace('4', "5"), &F[1..], &G[1..]), "G!F!!F"),
        ("short and long", format!("{P}\n{}\n{}\n{P}1\n{}\n{T}\n..3\n", &P[1..], &P[2..], &P[..30]), "P!!!!T!"),
        ("short, with an id", format!("7 {}\n{} 5\n1234123412341234 {}\n", &P[1..], &P[1..], &P[1..]), "!!!"),
        ("short, with its solution", format!("{},{S}\n", &zeros[1..]), "!"),
        ("short numbers", format!("{}\n{}\n{}\n{}\n", spaced(P), &spaced(P)[2..], &spaced(P)[2..], spaced(T)), "P!!T"),
        ("text among puzzles", format!("{P}\nnot a puzzle\n{T}\n"), "P!T"),
        ("strays", format!("{}\n{}\n{}\n{}\n", P.replacen('.', "é", 1), P.replacen("...", "…", 1), P.replacen('8', " ", 1), spaced(P).replacen('8', "12", 1)), "!!!!"),
        ("spaces for blanks", format!("{}\n{P}\n", P.replace('.', " ")), "!P"),
        ("odd blanks", format!("{}\n{}", P.replace('.', "o"), grid(P, "o", "")), "!!"),
        ("two puzzles", format!("{P} {T}\n"), "!"),
        ("rounded", format!("4.30021E+78\n{:0<81}\n{:0<81}\n", &S[..15], &S[..9]), "!!?"),
    ]);
    insta::assert_snapshot!(refusals);
}

#[test]
#[rustfmt::skip]
fn grids() {
    let (p, t, bands) = (plain(P), plain(T), banded(rows(P, ".", " "), ""));
    let ruled = banded(barred(P, ".", "|"), "+-------+-------+-------+");
    let refusals = check(&[
        ("unparted", format!("{p}{t}{p}"), "PTP"),
        ("very many unparted", format!("{p}{t}").repeat(1000), &"PT".repeat(1000)),
        ("very many ruled", format!("{p}=====\n{t}---------\n").repeat(1000), &"PT".repeat(1000)),
        ("numeric titles", format!("1\n{p}2027\n{t}02-01-2027\n{p}9 9\n{t}"), "PTPT"),
        ("worded titles", format!("Puzzle 123\n{p}No. 123456\n{t}DIABOLICAL\n{p}Grid 0001\n{t}Page 2"), "PTPT"),
        ("hashes as titles", format!("d41d8cd98f00b204e9800998ecf8427e\n{p}9780123456786\n{t}0123456789abcdef\n\n{p}"), "PTP"),
        ("empty lines between bands", format!("{bands}\n{bands}"), "PP"),
        ("double spacing", format!("{p}\n{ruled}").replace('\n', "\n\n"), "PP"),
        ("a stray empty line", format!("{}\n{}\n{t}", &p[..40], &p[40..]), "PT"),
        ("box drawing", banded(barred(P, ".", "│"), "├───────┼───────┼───────┤").replace('.', "·"), "P"),
        ("dotted frame", format!(".-------.-------.-------.\n{}'-------'-------'-------'\n", banded(barred(P, ".", "|"), ":-------+-------+-------:")), "P"),
        ("spaces in a frame", banded(barred(T, " ", "|"), "+-------+-------+-------+"), "T"),
        ("markdown", dressed(rows(T, " ", " | "), |index, row| format!("| {row} |{}", if index == 0 { "\n|---|---|---|---|---|---|---|---|---|" } else { "" })), "T"),
        ("labels", format!("    1 2 3   4 5 6   7 8 9\n{}", dressed(barred(P, ".", "|"), |index, row| format!("{} {row}", char::from(b'A' + index as u8)))), "P"),
        ("column labels", format!("1 2 3 4 5 6 7 8 9\n{}", grid(P, ".", " ")), "P"),
        ("saved game", format!("[Puzzle]\n{p}[State]\n{}", plain(S)), "P"),
        ("sizes mixed", format!("{}\n{p}\n{}\n{}\n{G}\n{}", plain(F), plain(X), plain(&h()), plain(G)), "FPXHGG"),
        ("other regions", dressed(rows(X, ".", ""), |_, row| format!("{}|{}|{}", &row[..2], &row[2..4], &row[4..])), "?"),
        ("dashes for blanks", format!("{}\n{}{}", grid(T, "-", ""), grid(T, "-", ""), grid(M, "-", "")), "TTM"),
        ("dashes for blanks and rules", format!("{}\n{}", banded(rows(T, "-", ""), "---------"), banded(rows(P, "-", ""), "---------")), "TP"),
        ("dashes above and below", format!("{}---------\n", grid(T, "-", "")), "!"),
        ("a row missing", format!("{p}\n{}\n{t}", without_line(&p, 3)), "P!T"),
        ("a row missing in a band", format!("{}\n{bands}", without_line(&bands, 5)), "!P"),
        ("a band missing", format!("{}\n{ruled}", ruled.lines().take(7).map(|line| format!("{line}\n")).collect::<String>()), "!P"),
        ("a row missing, unparted", format!("{}{t}", without_line(&p, 3)), "!"),
        ("a row too many", format!("{p}{}\n\n{t}", &P[..9]), "!T"),
        ("a row too many on top", format!("123456789\n{p}"), "!"),
        ("one row only", format!("{p}\n{}\n\n{t}Grid 3\n{}\n", &P[..9], &P[..9]), "P!T!"),
        ("short first row", format!("{}{t}\n{}\n{t}", &p[1..], &p[1..]), "!T!T"),
        ("slips", format!("{}\n{}\n{t}", p.replacen("8...2", "8.O.2", 1), grid(P, "0", " ").replacen("6 1", "16 1", 1)), "!!T"),
        ("pencil marks", format!("{}\n{p}", banded(rows(P, "139", " "), "-----")), "!P"),
        ("pencil marks with commas", format!("{}\n{}", grid(P, "{1, 3}", " "), grid(P, "1,3,9", ";")), "!!"),
        ("pencil marks in place", format!("{}\n{}\n", ["1.3.....9"; 9].join(" "), "1.3.....9".repeat(81)), "!!"),
        ("pencil marks, magnified", ["1.3", "45.", "..9"].map(|marks| marks.repeat(9) + "\n").concat().repeat(9), "!"),
    ]);
    insta::assert_snapshot!(refusals);
}

#[test]
#[rustfmt::skip]
fn sheets() {
    let (p, t, empty) = (grid(P, "", ";"), grid(T, "", ";"), ";;;;;;;;\n");
    let shifted = |text: &str, before: &str, after: &str| dressed(text.lines().map(String::from).collect(), |_, row| format!("{before}{row}{after}"));
    let refusals = check(&[
        ("delimiters", format!("{}\n{}\n{}", grid(T, "", ","), grid(T, "", "\t"), grid(P, "\"\"", ", ")), "TTP"),
        ("surplus empty rows", format!("{empty}{empty}{p}{empty}{empty}{empty}{p}{empty}"), "PP"),
        ("nine grids with spacers", format!("{p}{empty}").repeat(9), "PPPPPPPPP"),
        ("blank top row", format!("Sudoku;Sunday;;;;;;;\n{empty}{t}"), "T"),
        ("blank inner rows", grid(M, "", ";"), "M"),
        ("spacers between bands", banded(rows(P, "", ";"), ";;;;;;;;"), "P"),
        ("blank top or bottom row", format!("{t}{empty}{empty}{p}"), "!P"),
        ("zeros and empty rows", format!("{empty}{}{empty}", grid(T, "0", ";")), "T"),
        ("margins", format!(";{empty}{}\nNext\n{}", shifted(&p, ";", ""), shifted(&p, "", ";;;")), "PP"),
        ("a margin and a blank column", shifted(&t, ";", ""), "T"),
        ("margins in doubt", shifted(&t, "", ";"), "!"),
        ("trailing commas", grid(P, "0", ",").replace('\n', ",\n").trim_end_matches([',', '\n']).into(), "P"),
        ("pandas", format!(",0,1,2,3,4,5,6,7,8\n{}", dressed(rows(P, "", ","), |index, row| format!("{index},{}", row.replace('8', "8.0")))), "P"),
        ("headings", format!("A;B;C;D;E;F;G;H;I\n{p}\nc1;c2;c3;c4;c5;c6;c7;c8;c9\n{p}"), "PP"),
        ("a word in the top row", format!("{}{empty}", p.replacen('8', "#N/A", 1)), "!"),
        ("a field missing", format!("{}{empty}{p}", p.replacen("7;5;1;;", "7;5;1;", 1)), "!P"),
    ]);
    insta::assert_snapshot!(refusals);
}

#[test]
#[rustfmt::skip]
fn data_sets() {
    let refusals = check(&[
        ("title and empty rows", format!("My puzzles, 2027\n\nid;Puzzle ;Solution\n;;\n1;{P};{S}\n\n2;{T};\n;;\n"), "PT"),
        ("quoted", format!("\"id\",\"puzzle\"\n\"1\",\"{P}\"\n\"2\",\"{T}\"\n\"a,\"\"b\",\"{P}\"\n"), "PTP"),
        ("one column", format!("puzzle\n{P}\n{T}\n"), "PT"),
        ("a title with a comma", format!("Sudoku, easy\n{P}\n{T}\n"), "PT"),
        ("another name", format!("nr,Rätsel\n1,{P}\n2,{T}\n"), "PT"),
        ("a longer name", format!("puzzle_id,solved grid,unsolved grid\n1,{S},{P}\n"), "P"),
        ("before and after", format!("initial,final\n{P},{S}\n"), "P"),
        ("a numbered puzzle", format!("puzzle,grid\n1,{P}\n"), "P"),
        ("joined files", format!("puzzle,solution\n{P},{S}\npuzzle,solution\n{T},{S}\n"), "PT"),
        ("fields over several lines", format!("note,puzzle\n\"a\nb\",{P}\nc,\"{}\"\n", plain(T)), "PT"),
        ("a stray quote", format!("note,puzzle\na,{P}\n\"b,{P}\nc,{T}\n5\" d,{P}\n"), "P!TP"),
        ("empty and bad fields", format!("id,puzzle\n1,\n2,{}\n3,easy\n4,{P}\n", &P[1..]), "!!!P"),
        ("shifted fields", format!("id,puzzle,solution\n1,{P},{S}\n{P},{S}\n3,{T}\n"), "P!T"),
        ("no telling names", format!("a1,b2,first,second\n1,2,{S},{P}\n"), "!"),
    ]);
    insta::assert_snapshot!(refusals);
}

#[test]
#[rustfmt::skip]
fn json_and_python() {
    let (p, t) = (list(P, "0", ", "), list(T, "null", ","));
    let pretty = |text: &str| serde_json::to_string_pretty(&text.parse::<serde_json::Value>().unwrap()).unwrap();
    let refusals = check(&[
        ("lines", format!("{p}\n{t}\n\"{P}\"\n[{}]\n", rows(T, "0", ",").join(",")), "PTPT"),
        ("lists of boards", format!("[{p}, {t}]\n{}\n[\"{P}\", \"{T}\"]\n", pretty(&format!("[{p}, {t}]"))), "PTPTPT"),
        ("lists of flat boards", format!("[[{}], [{}]]", rows(P, "0", ",").join(","), rows(T, "0", ",").join(",")), "PT"),
        ("rows as strings", format!("{:?}\n{:#?}\n{:?}\n", rows(P, ".", ""), rows(T, "0", ""), rows(&h(), ".", "")), "PTH"),
        ("objects", format!("{{\"solution\": \"{S}\", \"puzzle\": \"{P}\"}}\n{}", pretty(&format!("{{\"id\": 4, \"board\": {t}}}"))), "PT"),
        ("wrapped", pretty(&format!("{{\"count\": 2, \"puzzles\": [{{\"grid\": {p}}}, {{\"value\": {t}}}]}}")), "PT"),
        ("wrapped, unindented", format!("{{\"meta\": {{}}, \"data\": [\n{{\"grid\": {p}}},\n{{\"grid\": {t}}}\n]}}"), "PT"),
        ("python", format!("{}\n{}\n{{'puzzle': '{P}', 'easy': True}}\n", list(P, "None", ", "), list(T, "''", ",\n ")), "PTP"),
        ("source code", format!("board = {}\n\nboard = [\n{}]\n\nb = {p}\n", list(P, "0", ",\n         "), dressed(rows(T, "0", ", "), |_, row| format!("    [{row}],"))), "PTP"),
        ("floats", list(P, "NaN", ", ").replace('8', "8.0") + "\n" + &list(T, "0.0", ", "), "PT"),
        ("numpy", format!("{}\narray({}, dtype=int8)\n", list(P, "0", "\n ").replace(',', ""), list(T, "0", ",\n       ")), "PT"),
        ("tuples and braces", format!("{}\n{}\n", p.replace('[', "(").replace(']', ")"), list(T, "0", ",\n").replace('[', "{").replace(']', "}")), "PT"),
        ("rows printed one by one", dressed(rows(P, "0", ", "), |_, row| format!("[{row}]")), "P"),
        ("cut short", format!("{}\n{t}\n{{\"puzzle\": \"{}\n{{\"puzzle\": [[1,\n{{\"puzzle\": {p}}}\n{}", &p[..100], &P[..40], &p[..99]), "!T!!P!"),
        ("ragged", p.replacen("0], [4", "0, 4], [", 1).replacen("[, ", "[", 1), "!"),
        ("rows missing", format!("[[{}]]", rows(P, "0", ",")[..4].join("],[")), "!"),
        ("bad cells", format!("{}\n{}\n{}\n", p.replacen('8', "10", 1), p.replacen('8', "true", 1), p.replacen('8', "8.5", 1)), "!!!"),
        ("no puzzle", "{\"level\": 3}\n{\"puzzle\": null}\n{\"puzzle\": }\n".into(), "!!!"),
        ("too deep", format!("{}\n{p}\n", "[".repeat(100_000)), "!P"),
        ("too deep, on many lines", "{\"a\":\n".repeat(100_000), "!"),
    ]);
    insta::assert_snapshot!(refusals);
}
