//! Adjacent-numbers grids as people have them. Each case names the grids that it must be read as,
//! with `!` for a record that is refused. The refusals' messages are in a snapshot.

use std::fmt::Write;

use grid_core::sample::{below, seeded_rng};
use gridwise_tests::reading::grids;

#[test]
#[rustfmt::skip]
fn forms() {
    let cases: &[(&[u8], Option<usize>, &str)] = &[
        (b"123\r\n456  \r\n\r\n\r\n7\r\n8", None, "123/456 7/8"),
        (b"\xff\xfe1\x002\x00\r\x00\n\x003\x004\x00", None, "12/34"),
        (b"1 2 3\n4 5 6\n\n1,2\n3, 4,\n\n1;2\n3;4\n;;\n\t1\t2\n\t3\t4", None, "123/456 12/34 12/34 12/34"),
        (b"Caf\xe9 grid, 2027\n12\n34\nGrid 2\n56\n78\nsum 26", None, "12/34 56/78"),
        (b"2 x 3\n123\n# a remark\n456\n\nA,B\n1,2", None, "123/456 12"),
        (b"+-----+\n| 1 2 |\n+-----+\n| 3 4 |\n+-----+\n+--+\n|56|\n+--+", None, "12/34 56"),
        ("┌───┬───┐\n│ 1 │ 2 │\n└───┴───┘".as_bytes(), None, "12"),
        (b"[1, 2]\n[3, 4]\n\n[[1, 2], [3, 4]]\n[[5 6]\n [7 8]]", None, "12/34 12/34 56/78"),
        (b"[\n [\n  1,\n  2\n ],\n [\n  3,\n  4\n ]\n]\n[[[1]], [[2, 3]]]", None, "12/34 1 23"),
        (b"grid = [[1, 2],\n        [3, 4]]\n((1, 2), (3, 4))\n['12', '34']\n[[\"1\", \"2\"]]", None, "12/34 12/34 12/34 12"),
        (b"12/34\n5/6/\n", None, "12/34 5/6"),
        (b"{\"grid\": [[1, 2]]}\n{\"columns\": 2, \"digits\": \"1234\"}", None, "12 12/34"),
        (b"rows,columns,digits\n2,2,1234\n", None, "12/34"),
        (b"line,id,grid\n1,,12/34\n2,,error\n3,,5\n", None, "12/34 ! 5"),
        (b"1234\n\n[1, 2, 3, 4]\n\n12\n34", Some(2), "12/34 12/34 12/34"),
        (b"1234\n5678\n\n12\n345\n\n123", Some(2), "! ! !"),
        (b"123\n12\n123\n\n12\n34", None, "! 12/34"),
        (b"12\n10\n\n1 12\n3 4\n\n1,,2\n1,2,3\n\n1 -2\n\n1 2.5", None, "! ! ! ! !"),
        (b"123\n1x3\n\n1x3\n456\n789\n\n123\nabc\n123\n\n12ab\n1234", None, "! ! ! !"),
        (b"[[1, 2], [3]]\n[[1, 2], []]\n[[1, null]]\n12//34\n[[1, 2],\n", None, "! ! ! ! !"),
        (b"```\n1.0,2.0\n```\n\nNaN,2,1\n1,1,1", None, "12 !"),
        (b"12\n[[1,\n34\n", None, "12 !"),
        (b"Just a title\n", None, "!"),
        (b"PK\x03\x04\x00\x00", None, "!"),
    ];
    let mut refusals = String::new();
    for &(text, columns, expected) in cases {
        let found = grids(text, columns).into_iter().map(|record| match record.and_then(|it| it.found) {
            Ok(found) => {
                let digits = found.grid.unwrap().to_digits().unwrap();
                digits.as_bytes().chunks(found.report.columns).map(String::from_utf8_lossy).collect::<Vec<_>>().join("/")
            }
            Err(message) => {
                writeln!(refusals, "{}", message.trim_start_matches("input: ")).unwrap();
                "!".into()
            }
        });
        assert_eq!(found.collect::<Vec<_>>().join(" "), expected, "{}", text.escape_ascii());
    }
    insta::assert_snapshot!(refusals);
}

/// Past the size of the buffer, where rows are taken in bulk and long lines in pieces.
#[test]
fn large_grids_equal_the_library() {
    let mut rng = seeded_rng(1);
    for (rows, columns, ending) in [
        (60_000, 3, "\n"),
        (9_000, 16, "\r\n"),
        (5_000, 40, "\n"),
        (700, 300, "\r\n"),
        (2, 150_000, "\n"),
        (500, 500, ""),
    ] {
        let digits: String =
            (0..rows * columns).map(|_| char::from(b'1' + below(&mut rng, 9) as u8)).collect();
        let grid = grid_core::Grid::from_digits(&digits, columns).unwrap();
        let mut text: Vec<u8> = digits
            .as_bytes()
            .chunks(columns)
            .flat_map(|row| [row, ending.as_bytes()].concat())
            .collect();
        let broken = adjacent_numbers::violations(&grid, Default::default()).unwrap().count();
        let found = grids(&text, Some(columns)).remove(0).unwrap().found.unwrap();
        assert_eq!((found.report.broken, found.grid), (broken as u64, Some(grid)));

        let (row, stride) = (rows - 2, columns + ending.len());
        text[row * stride + 1] = b'0';
        let message = grids(&text, Some(columns)).remove(0).unwrap().found.unwrap_err();
        let line = if ending.is_empty() { 1 } else { row + 1 };
        assert!(
            message.contains(&format!("line {line}:"))
                && message.contains(&format!("row {row}, column 1")),
            "{message}"
        );
    }
}
