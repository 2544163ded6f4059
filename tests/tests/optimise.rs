//! `gridwise adjacent optimise`, and the grids in its manual.

use std::io::ErrorKind;
use std::process::Command;
use std::time::{Duration, Instant};

use adjacent_engine::{Budget, Grid, Neighbourhood, Problem, Search, Solution};
use gridwise_tests::{Run, Session};
use serde_json::Value;

fn optimise(session: &Session, arguments: &str) -> Run {
    session.run(&format!("adjacent optimise {arguments}"))
}

/// Checks a JSON result against the validator, and gives its grid and bound.
fn checked(json: &str) -> (Solution, u64) {
    let result: Value = serde_json::from_str(json).unwrap();
    let number = |key: &str| result[key].as_u64().unwrap();
    let grid = Grid::from_digits(result["digits"].as_str().unwrap(), number("columns") as usize);
    let solution = Solution::new(grid.unwrap(), Neighbourhood::King).unwrap();
    assert_eq!(solution.sum(), number("sum"));
    assert_eq!(result["optimal"], number("sum") == number("upper_bound"));
    (solution, number("upper_bound"))
}

#[test]
fn results_and_refusals() {
    let session = Session::new();
    session.write("broken.txt", "123\n456\n").write("small.txt", "12/34\n");
    let commands = [
        "4 4 --seed 1",
        "4 4 --seed 1 --format board",
        "4 4 --seed 1 --format json",
        "4 4 --seed 1 --format csv",
        "1 1 --seed 1",
        "7 9 --seed 1 --effort 1",
        "6 6 --seed 1 --neighbourhood orthogonal --prove",
        "6 6 --seed 1 --time 0 --prove",
        "2 2 --seed 1 --start small.txt",
        "1 2 --dimacs 2",
        "0 4",
        "4 4097",
        "2 3 --start broken.txt",
        "2 3 --start small.txt",
        "4 4 --seed 1 -o missing/best.txt",
        "4096 4096 --dimacs 80000000",
        "4 4 --time 1 --effort 1",
        "4 4 --keep-symmetry",
    ];
    insta::assert_snapshot!(
        session.transcript(&commands.map(|it| format!("adjacent optimise {it}")))
    );
}

#[test]
fn any_number_of_threads_gives_the_librarys_result() {
    let mut search = Search::new(Problem::new(7, 13, Neighbourhood::King).unwrap(), 5);
    search.run(2, &mut Budget::unlimited()).unwrap();
    for threads in [1, 3, 20] {
        let arguments = format!("7 13 --seed 5 --effort 2 --format json --threads {threads}");
        let run = optimise(&Session::new(), &arguments);
        assert_eq!(checked(&run.stdout), (search.best().clone(), search.upper_bound()));
    }
}

#[test]
fn a_timed_search_ends_when_the_bound_is_met_or_the_time_is_up() {
    let start = Instant::now();
    let met = optimise(&Session::new(), "4 5 --time 600 --format json");
    let (solution, bound) = checked(&met.stdout);
    assert_eq!((solution.sum(), met.status), (bound, 0));

    for (arguments, status) in [("12 12", 0), ("12 12 --prove", 3), ("300 200 --prove", 3)] {
        let run = optimise(&Session::new(), &format!("{arguments} --time 0.2 --format json"));
        let (solution, bound) = checked(&run.stdout);
        assert!(solution.sum() < bound && bound <= solution.problem().edge_bound());
        assert_eq!(run.status, status);
    }
    assert!(start.elapsed() < Duration::from_secs(60));
}

#[test]
fn every_format_can_be_continued_from() {
    let session = Session::new();
    for file in ["best.txt", "best.txt --format board", "best.json", "best.jsonl", "best.csv"] {
        let first = optimise(&session, &format!("7 9 --seed 1 --effort 1 -o {file}"));
        let name = file.split(' ').next().unwrap();
        let saved = session.read(name);
        let again =
            optimise(&session, &format!("7 9 --seed 1 --effort 0 --start {name} -o {file}"));
        assert_eq!((again.stderr, session.read(name)), (first.stderr, saved), "{file}");
    }
}

#[cfg(unix)]
#[test]
fn improvements_are_saved_as_they_come_and_a_signal_keeps_the_best() {
    for (signal, status) in [("-INT", Some(0)), ("-TERM", Some(0)), ("-KILL", None)] {
        let session = Session::new();
        let file = session.path().join("best.json");
        let mut program = gridwise_tests::program();
        program.args("adjacent optimise 13 13 --seed 1 --time 60 -o".split(' ')).arg(&file);
        let mut child = program.stderr(std::process::Stdio::null()).spawn().unwrap();
        while !file.exists() {
            assert_eq!(child.try_wait().unwrap(), None, "it ended without saving");
            std::thread::sleep(Duration::from_millis(5));
        }
        let (saved, start) = (checked(&session.read("best.json")).0, Instant::now());
        let kill = format!("kill {signal} {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(child.wait().unwrap().code(), status);
        assert!(start.elapsed() < Duration::from_secs(30));
        assert!(checked(&session.read("best.json")).0.sum() >= saved.sum());
    }
}

/// The digits in a solver's model, read by the formula's `c cell` comments.
fn decode(formula: &str, model: &str) -> Vec<u8> {
    let values = model.lines().filter_map(|line| line.strip_prefix("v "));
    let literals: Vec<&str> = values.flat_map(str::split_whitespace).collect();
    let digit = |cell: &str| cell.split(' ').skip(2).position(|it| literals.contains(&it)).unwrap();
    let cells = formula.lines().filter_map(|line| line.strip_prefix("c cell "));
    cells.map(|cell| 1 + digit(cell) as u8).collect()
}

#[test]
fn cadical_agrees_with_the_exported_formulas() {
    const SATISFIABLE: Option<i32> = Some(10);
    const UNSATISFIABLE: Option<i32> = Some(20);
    if Command::new("cadical")
        .arg("--version")
        .output()
        .is_err_and(|it| it.kind() == ErrorKind::NotFound)
    {
        assert!(std::env::var_os("CI").is_none(), "cadical is not installed");
        return eprintln!("skipped: cadical is not installed");
    }
    let session = Session::new();
    let sizes = [(1, 1), (1, 5), (2, 2), (3, 5), (4, 4), (6, 4), (5, 5)];
    for neighbourhood in Neighbourhood::ALL {
        for ((rows, columns), symmetry) in
            sizes.into_iter().flat_map(|it| [(it, ""), (it, "--keep-symmetry")])
        {
            let mut search = Search::new(Problem::new(rows, columns, neighbourhood).unwrap(), 0);
            search.prove(&mut Budget::unlimited()).unwrap();
            let solve = |sum: u64| {
                let size = format!("{rows} {columns} --neighbourhood {neighbourhood}");
                optimise(&session, &format!("{size} {symmetry} --dimacs {sum} -o claim.cnf"));
                Command::new("cadical").arg(session.path().join("claim.cnf")).output().unwrap()
            };
            let optimum = search.best().sum();
            assert_eq!(solve(optimum).status.code(), UNSATISFIABLE, "{search:?}");
            let below = solve(optimum - 1);
            assert_eq!(below.status.code(), SATISFIABLE, "{search:?}");
            let digits = decode(&session.read("claim.cnf"), str::from_utf8(&below.stdout).unwrap());
            let found = Solution::new(Grid::from_vec(digits, columns).unwrap(), neighbourhood);
            assert_eq!(found.unwrap().sum(), optimum);
        }
    }
}

#[test]
fn the_manuals_grids_are_valid_and_have_their_sums() {
    let manual = include_str!("../../docs/adjacent-search.md");
    let mut count = 0;
    for neighbourhood in Neighbourhood::ALL {
        let heading = format!("### Best {neighbourhood} squares");
        let section = manual.split(&heading).nth(1).unwrap().split("\n#").next().unwrap();
        for row in section.lines().filter(|line| line.ends_with("` |")) {
            let fields: Vec<&str> =
                row.split('|').map(|it| it.trim_matches([' ', '`', '*'])).collect();
            let [side, sum, bound, edge_bound] =
                [1, 2, 3, 4].map(|index| fields[index].replace(',', "").parse::<u64>().unwrap());
            let grid = Grid::from_digits(&fields[fields.len() - 2].replace('/', ""), side as usize);
            let solution = Solution::new(grid.unwrap(), neighbourhood).unwrap();
            assert_eq!((solution.grid().rows() as u64, solution.sum()), (side, sum));
            assert_eq!(solution.problem().edge_bound(), edge_bound);
            assert!((sum..=edge_bound).contains(&bound));
            count += 1;
        }
    }
    assert!(count >= 25, "{count}");
}
