//! Seeded properties of the readers: what is written reads back, and damage stays where it is.

use std::fs;

use grid_core::sample::{ChaCha8Rng, below, seeded_rng};
use gridwise::input::sudoku::{Content, Wanted};
use gridwise_tests::reading::{assert_reads_back, grids, sudokus};
use gridwise_tests::{FIXTURES, Session};
use sudoku_sets::text::{Hints, Sudoku, Symbols};
use sudoku_sets::{Board, Shape, fill_puzzle, make_shaped_puzzle};

fn pick<'a, T>(rng: &mut ChaCha8Rng, items: &'a [T]) -> &'a T {
    &items[below(rng, items.len() as u32) as usize]
}

/// Any board at all: empty, sparse or full, with low digits only or with all, and mostly broken.
fn random_sudoku(rng: &mut ChaCha8Rng) -> Sudoku {
    let sides = [1, 2, 2, 3, 3, 3, 4, 4, 5, 6, 9];
    let shape = Shape::new(*pick(rng, &sides), *pick(rng, &sides)).unwrap();
    let side = shape.side() as u32;
    let (density, highest) = (*pick(rng, &[0, 3, 40, 100]), side.min(*pick(rng, &[4, 9, 99, 99])));
    let mut cell = |_| if below(rng, 100) < density { 1 + below(rng, highest) as u16 } else { 0 };
    let board = Board::new(shape, (0..shape.cells()).map(&mut cell).collect()).unwrap();
    let alphabets = [
        "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ",
        "0123456789abcdefghijklmnopqrstuvwxyz",
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
        "WORDPLAYS",
        "",
    ];
    let symbols = pick(rng, &alphabets)
        .get(..shape.side())
        .map_or(Symbols::NUMBERS, |it| it.parse().unwrap());
    Sudoku { board, symbols }
}

fn boards(text: &str) -> Vec<Option<Board>> {
    let records = sudokus(text.as_bytes(), Hints::default(), &Wanted::default());
    let board =
        |content| if let Content::Sudoku(sudoku) = content { Some(sudoku.board) } else { None };
    records.into_iter().map(|record| board(record.unwrap().content)).collect()
}

#[test]
fn any_board_reads_back() {
    let mut rng = seeded_rng(1);
    (0..2000).for_each(|_| assert_reads_back(&random_sudoku(&mut rng)));
}

#[test]
fn a_puzzle_of_any_size_is_read_in_any_dress() {
    let mut rng = seeded_rng(5);
    for _ in 0..1500 {
        let shape = Shape::for_side(*pick(&mut rng, &[4, 6, 8, 9, 9, 12, 16, 25])).unwrap();
        let mut puzzle = make_shaped_puzzle(shape, &mut rng);
        fill_puzzle(&mut puzzle, &mut rng);
        let density = 30 + below(&mut rng, 70);
        let cells = puzzle
            .board()
            .cells()
            .iter()
            .map(|&it| if below(&mut rng, 100) < density { it } else { 0 });
        let board = Board::new(shape, cells.collect()).unwrap();
        let (before, between, blank, after) = *pick(
            &mut rng,
            &[
                ("", " ", "0", ""),
                (" ", "  ", ".", " "),
                ("", " ", "-", "\r"),
                ("", ",", "", ""),
                ("", ";", "", "\r"),
                ("", "\t", "", ""),
                ("| ", " | ", " ", " |"),
                ("[", ", ", "None", "],"),
                ("\"", "\",\"", "", "\""),
            ],
        );
        let row = |row: &[u16]| {
            let cells = row.iter().map(|&it| if it == 0 { blank.into() } else { it.to_string() });
            format!("{before}{}{after}\n", cells.collect::<Vec<_>>().join(between))
        };
        let title = pick(&mut rng, &["", "Puzzle 12\n", "Sudoku, 2027\n\n"]);
        let text = title.to_string() + &board.grid().iter_rows().map(row).collect::<String>();
        // Where a sheet's outer columns are empty, it may be refused but never misread.
        let is_empty = |col| board.grid().column(col).unwrap().all(|&it| it == 0);
        let may_be_refused = is_empty(0) || is_empty(shape.side() - 1) || board.filled() == 0;
        let found = if board.filled() == 0 { vec![None] } else { boards(&text) };
        assert!(found == [Some(board)] || found == [None] && may_be_refused, "{text}\n{found:?}");
    }
}

#[test]
fn a_file_of_mixed_records_reads_back_from_every_format() {
    let (mut rng, mut lines) = (seeded_rng(2), Vec::new());
    for _ in 0..300 {
        let sudoku = random_sudoku(&mut rng);
        match below(&mut rng, 8) {
            0 => lines.extend(pick(&mut rng, &["none", "timeout", "error"]).bytes()),
            _ => sudoku.notation().push_line(sudoku.board.cells(), &mut lines),
        }
        lines.push(b'\n');
    }
    let (session, lines) = (Session::new(), String::from_utf8(lines).unwrap());
    session.write("lines.txt", &lines);
    assert_eq!(session.run("sudoku convert lines.txt").stdout, lines);
    for output in ["out.txt --format board", "out.csv", "out.json", "out.jsonl"] {
        session.run(&format!("sudoku convert lines.txt -o {output}"));
        let name = output.split(' ').next().unwrap();
        assert!(boards(&session.read(name)) == boards(&lines), "{output}");
    }
}

#[test]
fn the_reports_of_the_commands_read_back() {
    let session = Session::in_fixtures();
    let solved = boards(&session.run("sudoku solve formats/euler.txt").stdout);
    let filled = boards(&session.run("sudoku fill --size 16 --seed 1 --format line").stdout);
    for format in ["board", "json", "csv"] {
        let read =
            |command| boards(&session.run(&format!("sudoku {command} --format {format}")).stdout);
        assert_eq!(read("solve formats/euler.txt"), solved);
        assert_eq!(read("fill --size 16 --seed 1").last(), filled.last());
    }
    let broken = "11..............";
    assert_eq!(boards(&session.pipe(broken, "sudoku check --format board").stdout), boards(broken));
}

#[test]
fn a_slip_in_one_record_leaves_the_others_as_they_were() {
    let (mut rng, session) = (seeded_rng(3), Session::new());
    let lines: String = (1..=3)
        .map(|seed| session.run(&format!("sudoku fill --seed {seed} --format line")).stdout)
        .collect();
    let clean = boards(&lines);
    for format in ["line", "board", "json", "csv"] {
        let text = session.pipe(&lines, &format!("sudoku convert --format {format}")).stdout;
        let middle: Vec<_> = (text.len() * 48 / 100..text.len() * 60 / 100)
            .filter(|&at| b".0123456789".contains(&text.as_bytes()[at]))
            .collect();
        for _ in 0..300 {
            let (at, mut damaged) = (*pick(&mut rng, &middle), text.clone());
            let slip = pick(&mut rng, &["", "11", "O", "é", " ", ",", "\"", "[", "]", "|"]);
            damaged.replace_range(at..=at, slip);
            let found = boards(&damaged);
            let is_contained = found.len() == 3 && found[0] == clean[0] && found[2] == clean[2];
            // A space in a frame is a blank.
            assert!(is_contained && (found[1].is_none() || *slip == " "), "{damaged}\n{found:?}");
        }
    }
}

#[test]
fn mangled_samples_keep_the_readers_sound() {
    let mut rng = seeded_rng(4);
    let directories =
        ["formats", "refused"].map(|name| fs::read_dir(format!("{FIXTURES}/{name}")).unwrap());
    let mut samples: Vec<_> = directories
        .into_iter()
        .flatten()
        .map(|entry| fs::read(entry.unwrap().path()).unwrap())
        .collect();
    samples.sort();
    for _ in 0..1500 {
        let mut input = [(); 2].map(|()| pick(&mut rng, &samples).as_slice()).concat();
        for _ in 0..below(&mut rng, 4) {
            let start = below(&mut rng, input.len() as u32) as usize;
            let end = input.len().min(start + below(&mut rng, 3).pow(5) as usize);
            input.splice(start..end, [*pick(&mut rng, b"0159.-x,;\t |\n\n\r\"'[]{}#=A\xff")]);
        }
        sudokus(&input, Hints::default(), &Wanted::default());
        grids(&input, None);
    }
}
