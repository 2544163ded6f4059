//! The logic solver against Sukaku Explainer's ratings, against solutions, and in words.

use std::collections::BTreeMap;
use std::fmt::Write;

use gridwise_tests::FIXTURES;
use serde_json::json;
use sudoku_engine::generate::{Generator, Kind, Options, generate};
use sudoku_engine::logic::{
    Band, Candidate, Difficulty, Game, IllegalMove, Link, LinkKind, Rater, Rating, Step, Technique,
    rate,
};
use sudoku_engine::{Board, Budget, Shape, solve};
use sudoku_sets::{Position, Unit};

/// Each line of a fixture that is no comment, split into words.
fn rows(name: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(format!("{FIXTURES}/{name}")).unwrap();
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split(' ').map(String::from).collect()).collect()
}

/// Puzzles generated with the `sudoku` crate, and rated by Sukaku Explainer 1.18.1 at its defaults.
fn rated() -> Vec<(Board, Rating)> {
    rows("rated.txt").iter().map(|row| (row[0].parse().unwrap(), row[1].parse().unwrap())).collect()
}

#[test]
fn ratings_agree_with_sukaku_explainer() {
    let (mut rater, mut inexact) = (Rater::new(), 0);
    for (puzzle, reference) in rated() {
        let rating = rater.rate(&puzzle, &mut Budget::unlimited()).unwrap().rating;
        let tolerance = if reference.tenths() <= 54 { 0 } else { 2 };
        assert!(
            rating.tenths().abs_diff(reference.tenths()) <= tolerance,
            "{rating} for {reference}\n{puzzle}"
        );
        assert_eq!(rating.band(), reference.band());
        inexact += usize::from(rating != reference);
    }
    assert!(inexact <= 4, "{inexact} ratings differ");
}

/// Plays a puzzle's whole path, and checks each step against the solution and the marks before it.
fn check_path(puzzle: &Board) -> Difficulty {
    let budget = &mut Budget::unlimited();
    let solution = solve(puzzle, budget).unwrap().solution().unwrap();
    let is_true =
        |candidate: &Candidate| solution.grid().get(candidate.position) == Some(&candidate.digit);
    let mut game = Game::new(puzzle.clone()).unwrap();
    let steps: Vec<Step> = game.steps(budget).unwrap().map(Result::unwrap).collect();
    for step in &steps {
        let is_marked = |candidate: &Candidate| {
            game.marks(candidate.position).any(|digit| digit == candidate.digit)
        };
        let context = || format!("{step}\n{puzzle}");
        assert!(
            step.placements.iter().all(is_true) && !step.eliminations.iter().any(is_true),
            "{}",
            context()
        );
        assert!(step.placements.is_empty() != step.eliminations.is_empty(), "{}", context());
        assert!(
            step.pattern.iter().chain(&step.placements).chain(&step.eliminations).all(is_marked),
            "{}",
            context()
        );
        assert!(
            !step.pattern.is_empty() && step.links.iter().all(|link| holds(link, &game, &is_true)),
            "{}",
            context()
        );
        game.apply(step).unwrap();
    }
    assert_eq!(game.board(), &solution);
    let difficulty = steps.iter().collect();
    assert_eq!(rate(puzzle, budget), Ok(difficulty), "{puzzle}");
    difficulty
}

/// Whether a link's implication is true of the solution, and a weak link joins rivals.
fn holds(link: &Link, game: &Game, is_true: &impl Fn(&Candidate) -> bool) -> bool {
    let (from, to) = (link.from.iter().any(is_true), link.to.iter().any(is_true));
    let units = |candidate: &Candidate| game.board().shape().units_of(candidate.position);
    let are_rivals = |a: &Candidate, b: &Candidate| match a.digit == b.digit {
        true => a != b && units(a).iter().any(|unit| units(b).contains(unit)),
        false => a.position == b.position,
    };
    match link.kind {
        LinkKind::Strong => from || to,
        LinkKind::Weak => link.from.iter().all(|a| link.to.iter().all(|b| are_rivals(a, b))),
        LinkKind::Nested => (from || !to) && !link.proof.is_empty(),
    }
}

#[test]
fn every_step_is_sound_on_every_shape() {
    for (shape, count) in [
        ("3x3", 400),
        ("2x2", 30),
        ("2x3", 100),
        ("3x2", 50),
        ("1x7", 50),
        ("5x1", 20),
        ("2x4", 100),
        ("5x2", 30),
        ("3x4", 8),
    ] {
        let options = Options { shape: shape.parse().unwrap(), ..Options::default() };
        for made in
            Generator::new(&options, 11).unwrap().puzzles(0..count, &mut Budget::unlimited())
        {
            check_path(&made.unwrap().puzzle);
        }
    }
}

#[test]
fn every_step_is_sound_on_large_boards() {
    let hard = Band::Hard.ratings();
    for (shape, ratings) in [
        ("4x4", Rating::from_tenths(55)..=Rating::from_tenths(75)),
        ("4x5", hard.clone()),
        ("5x7", hard),
    ] {
        let options = Options {
            shape: shape.parse().unwrap(),
            kind: Kind::Rated(ratings.clone()),
            ..Options::default()
        };
        let made = generate(&options, 11, 0, &mut Budget::unlimited()).unwrap();
        assert!(ratings.contains(&check_path(&made.puzzle).rating));
    }
}

/// The first step of a technique on the path of the puzzle that `techniques.txt` lists for it.
fn first_step(technique: Technique, words: &[String]) -> Step {
    let puzzle = match words {
        [line] => line.parse().unwrap(),
        _ => Board::new(
            words[0].parse().unwrap(),
            words[1..].iter().map(|word| word.parse().unwrap()).collect(),
        )
        .unwrap(),
    };
    let budget = &mut Budget::unlimited();
    let mut steps = Game::new(puzzle).unwrap().steps(budget).unwrap().map(Result::unwrap);
    steps.find(|step| step.technique == technique).unwrap_or_else(|| panic!("no {technique}"))
}

/// A step's words, then all that there is to draw.
fn render(step: &Step) -> String {
    let names = |candidates: &[Candidate]| {
        let name = |at: &Candidate| {
            format!("{}r{}c{}", at.digit, at.position.row + 1, at.position.col + 1)
        };
        candidates.iter().map(name).collect::<Vec<_>>().join(" ")
    };
    let link = |link: &Link| {
        let sign = match link.kind {
            LinkKind::Strong => '=',
            LinkKind::Weak => '-',
            LinkKind::Nested => '~',
        };
        format!("{} {sign} {}", names(&link.from), names(&link.to))
    };
    let unit = |unit: &Unit| match unit {
        Unit::Row(index) => format!("r{}", index + 1),
        Unit::Column(index) => format!("c{}", index + 1),
        Unit::Region(index) => format!("b{}", index + 1),
    };
    let mut parts = vec![
        ("place", names(&step.placements)),
        ("remove", names(&step.eliminations)),
        ("mend", names(&step.mistakes)),
        ("pattern", names(&step.pattern)),
        ("units", step.units.iter().map(unit).collect::<Vec<_>>().join(" ")),
    ];
    for branch in step.links.chunk_by(|a, b| a.branch == b.branch) {
        parts.push(("links", branch.iter().map(link).collect::<Vec<_>>().join(", ")));
    }
    parts.retain(|(_, value)| !value.is_empty());
    parts
        .iter()
        .fold(format!("{step}\n"), |text, (label, value)| format!("{text}    {label:8}{value}\n"))
}

#[test]
fn every_technique_explains_itself() {
    let puzzles: BTreeMap<String, Vec<String>> =
        rows("techniques.txt").into_iter().map(|mut row| (row.remove(0), row)).collect();
    let mut text = String::new();
    // These have tests of their own.
    let elsewhere =
        [Technique::WrongEntry, Technique::ErasedMark, Technique::XCycle, Technique::XChain];
    for &technique in Technique::ALL.iter().filter(|technique| !elsewhere.contains(technique)) {
        let step = first_step(technique, &puzzles[technique.id()]);
        assert_eq!(serde_json::from_value::<Step>(json!(step)).unwrap(), step);
        assert_eq!(json!(technique), technique.id());
        writeln!(text, "[{}]\n{}", technique.id(), render(&step)).unwrap();
    }
    insta::assert_snapshot!(text);
}

/// A game with a clashing entry, a quietly wrong one, a right one, and a wrongly erased mark.
fn muddled_game() -> Game {
    let mut game = Game::new(rated().swap_remove(1).0).unwrap();
    for entry in [Candidate::new(0, 1, 8), Candidate::new(0, 4, 1), Candidate::new(1, 6, 9)] {
        game.enter(entry).unwrap();
    }
    game.set_marks(Position::new(8, 8), &[8]).unwrap();
    game
}

#[test]
fn mistakes_come_first() {
    let steps = muddled_game().hint(&mut Budget::unlimited()).unwrap();
    insta::assert_snapshot!(steps.iter().map(render).collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_game_saved_after_every_step_takes_the_same_path() {
    let budget = &mut Budget::unlimited();
    let diabolical = rated().into_iter().filter(|(_, rating)| rating.band() == Band::Diabolical);
    for mut game in
        diabolical.take(10).map(|(puzzle, _)| Game::new(puzzle).unwrap()).chain([muddled_game()])
    {
        let path: Vec<Step> = game.steps(budget).unwrap().map(Result::unwrap).collect();
        for step in path {
            let loaded: Game = serde_json::from_value(json!(game)).unwrap();
            assert_eq!(loaded, game);
            assert_eq!(loaded.next_step(budget).unwrap().as_ref(), Some(&step));
            game.apply(&step).unwrap();
        }
        assert!(game.is_solved());
    }
}

#[test]
fn impossible_moves_are_refused_and_change_nothing() {
    let (mut game, far) = (muddled_game(), Position::new(usize::MAX, 0));
    let given = Position::new(0, 0);
    for (candidate, refusal) in [
        (Candidate::new(0, 0, 1), IllegalMove::Given { position: given }),
        (Candidate { position: far, digit: 1 }, IllegalMove::OffBoard { position: far }),
        (Candidate::new(0, 1, 0), IllegalMove::Digit { digit: 0, side: 9 }),
        (Candidate::new(0, 1, 10), IllegalMove::Digit { digit: 10, side: 9 }),
    ] {
        assert_eq!(game.enter(candidate), Err(refusal));
        assert_eq!(game.erase_mark(candidate), Err(refusal));
        assert_eq!(game.set_marks(candidate.position, &[1, candidate.digit]), Err(refusal));
        assert_eq!(game.marks(candidate.position).count(), 0);

        let mut step = game.next_step(&mut Budget::unlimited()).unwrap().unwrap();
        step.placements.push(candidate);
        assert_eq!(game.apply(&step), Err(refusal));

        let mut saved = json!(game);
        saved["entries"] = json!([candidate]);
        assert_eq!(
            serde_json::from_value::<Game>(saved).unwrap_err().to_string(),
            refusal.to_string()
        );
    }
    assert_eq!(game, muddled_game());
    assert!(Game::new(Board::empty(Shape::CLASSIC)).unwrap().marks(given).eq(1..=9));
}
