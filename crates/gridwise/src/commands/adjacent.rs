//! `gridwise adjacent check`, `list` and `neighbours`.

use adjacent_numbers::{
    Grid, Neighbourhood, Position, Report, Violation, neighbour_digits, violations,
};
use anyhow::Result;
use clap::Args;

use super::MOST_LISTED;
use crate::args::{InputArgs, NeighbourhoodArgs, OneThreadArgs, OutputArgs};
use crate::input::Lines;
use crate::input::adjacent::{Found, Options, Reader, with_source};
use crate::output::{Format, Layout, Origin, Output, Page};
use crate::picture::{self, adjacent::Emphasis};
use crate::status::Status;

/// A larger grid is checked but not drawn.
const MOST_DRAWN: usize = picture::LARGEST_SIDE.pow(2);

#[derive(Args, Debug)]
struct GridArgs {
    #[command(flatten)]
    input: InputArgs,
    /// How many rows each grid must have
    #[arg(long, value_name = "N")]
    rows: Option<usize>,
    /// How many columns each grid must have; also cuts one string of digits into rows
    #[arg(long, value_name = "N")]
    columns: Option<usize>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    threads: OneThreadArgs,
}

impl GridArgs {
    fn answer_each(
        &self,
        layout: Layout,
        options: Options,
        mut answer: impl FnMut(Origin, &Found, &mut Page, &mut Output) -> Result<()>,
    ) -> Result<Status> {
        let options = Options { rows: self.rows, columns: self.columns, ..options };
        let mut reader = Reader::new(Lines::open(&self.input)?, options)?;
        let mut output = Output::open(&self.output, layout.answering(reader.name()))?;
        let mut page = output.page();
        loop {
            let next = reader.next_record(|| output.write(&mut page));
            let Ok(Some(record)) = next else {
                output.write(&mut page)?;
                return next.and_then(|_| output.finish_keeping(&[&self.input]));
            };
            let origin = Origin { line: record.line, id: None };
            match record.found {
                Ok(found) => answer(origin, &found, &mut page, &mut output)?,
                Err(message) => page.fail_with(origin, message),
            }
        }
    }

    fn answer_each_grid(
        &self,
        layout: Layout,
        mut answer: impl FnMut(Origin, &Grid<u8>, &mut Page, &mut Output) -> Result<()>,
    ) -> Result<Status> {
        let options = Options { most_cells: usize::MAX, ..Options::default() };
        self.answer_each(layout, options, |origin, found, page, output| {
            answer(origin, found.grid.as_ref().expect("all cells are kept"), page, output)
        })
    }
}

/// Say whether a grid is valid, give its sum, and list the cells that break the rule
#[derive(Args, Debug)]
#[command(after_help = "\
Examples:
  gridwise adjacent check grid.txt
  gridwise adjacent check --columns 3 --grid 424313424")]
pub struct CheckArgs {
    #[command(flatten)]
    grids: GridArgs,
    #[command(flatten)]
    rule: NeighbourhoodArgs,
    /// List every cell that breaks the rule, not just the first 100
    #[arg(long)]
    all: bool,
}

impl CheckArgs {
    pub fn run(&self) -> Result<Status> {
        let layout =
            Layout::new(&["valid", "rows", "columns", "sum", "violation_count", "violations"])
                .drawable();
        let options = Options {
            neighbourhood: self.rule.neighbourhood,
            most_violations: MOST_LISTED,
            most_cells: if self.all { usize::MAX } else { MOST_DRAWN },
            ..Options::default()
        };
        self.grids.answer_each(layout, options, |origin, found, page, output| {
            self.answer(origin, found, page, output)
        })
    }

    fn answer(
        &self,
        origin: Origin,
        found: &Found,
        page: &mut Page,
        output: &mut Output,
    ) -> Result<()> {
        let Report { rows, columns, sum, broken, .. } = found.report;
        let verdict = if broken == 0 { "valid" } else { "invalid" };
        page.raise(if broken == 0 { Status::Yes } else { Status::No });
        match page.format() {
            Format::Line => writeln!(page, "{verdict} {sum}"),
            Format::Json | Format::Csv => (page.answer(origin).value("valid", &(broken == 0)))
                .value("rows", &rows)
                .value("columns", &columns)
                .number("sum", sum)
                .number("violation_count", broken)
                .list("violations", self.listed(found)?)
                .end(),
            Format::Svg => page.picture(|| {
                picture::check_size(rows, columns)?;
                let grid = found.grid.as_ref().expect("a grid that can be drawn is kept");
                picture::adjacent::draw(grid, self.rule.neighbourhood, Emphasis::Violations)
            }),
            Format::Board => {
                page.paragraph();
                if let Some(grid) =
                    found.grid.as_ref().filter(|grid| grid.cells().len() <= MOST_DRAWN)
                {
                    let at_fault: Vec<_> =
                        violations(grid, self.rule.neighbourhood)?.map(|it| it.position).collect();
                    page.marked_digit_grid(grid, |position| {
                        at_fault.binary_search(&position).is_ok()
                    });
                }
                writeln!(page, "{verdict}: {rows} × {columns}, sum {sum}");
                for Violation { position, value, missing } in self.listed(found)? {
                    writeln!(page, "the {value} at {position} lacks {missing}");
                    output.spill(page)?;
                }
                if !self.all && broken > MOST_LISTED as u64 {
                    writeln!(page, "{broken} cells break the rule; --all lists them");
                }
            }
        }
        Ok(())
    }

    fn listed<'a>(&self, found: &'a Found) -> Result<Box<dyn Iterator<Item = Violation> + 'a>> {
        Ok(match found.grid.as_ref().filter(|_| self.all) {
            Some(grid) => Box::new(violations(grid, self.rule.neighbourhood)?),
            None => Box::new(found.report.violations.iter().copied()),
        })
    }
}

/// Print a grid as a list of rows
#[derive(Args, Debug)]
#[command(after_help = "Example:\n  gridwise adjacent list --columns 3 --grid 111222333")]
pub struct ListArgs {
    #[command(flatten)]
    grids: GridArgs,
}

impl ListArgs {
    pub fn run(&self) -> Result<Status> {
        self.grids.answer_each_grid(
            Layout::new(&["grid"]).drawable(),
            |origin, grid, page, output| {
                let between_rows = match page.format() {
                    Format::Board => ",\n ",
                    Format::Line => ", ",
                    Format::Svg => {
                        page.picture(|| {
                            picture::adjacent::draw(grid, Neighbourhood::King, Emphasis::None)
                        });
                        return Ok(());
                    }
                    Format::Json | Format::Csv => {
                        page.answer(origin).digit_grid("grid", grid).end();
                        return Ok(());
                    }
                };
                page.paragraph();
                for (index, row) in grid.iter_rows().enumerate() {
                    let text = page.bytes();
                    text.extend_from_slice(if index == 0 { "[" } else { between_rows }.as_bytes());
                    text.extend_from_slice(&[b'[', b'0' + row[0]]);
                    text.extend(row[1..].iter().flat_map(|digit| [b',', b' ', b'0' + digit]));
                    text.push(b']');
                    output.spill(page)?;
                }
                writeln!(page, "]");
                Ok(())
            },
        )
    }
}

/// Print the set of digits around a cell
#[derive(Args, Debug)]
#[command(after_help = "Example:\n  gridwise adjacent neighbours 2 3 --grid 1541/2532/6363/1421")]
pub struct NeighboursArgs {
    /// The cell's row, counted from 0
    #[arg(allow_negative_numbers = true, value_parser = coordinate)]
    row: usize,
    /// The cell's column, counted from 0
    #[arg(allow_negative_numbers = true, value_parser = coordinate)]
    col: usize,
    #[command(flatten)]
    grids: GridArgs,
    #[command(flatten)]
    rule: NeighbourhoodArgs,
}

fn coordinate(text: &str) -> Result<usize, &'static str> {
    text.parse().map_err(|_| "invalid position: rows and columns count from 0")
}

impl NeighboursArgs {
    pub fn run(&self) -> Result<Status> {
        let centre = Position::new(self.row, self.col);
        self.grids.answer_each_grid(
            Layout::new(&["digits"]).terse().drawable(),
            |origin, grid, page, _| {
                match (neighbour_digits(grid, centre, self.rule.neighbourhood), page.format()) {
                    (Ok(digits), Format::Board | Format::Line) => writeln!(page, "{digits}"),
                    (Ok(_), Format::Svg) => page.picture(|| {
                        picture::adjacent::draw(
                            grid,
                            self.rule.neighbourhood,
                            Emphasis::Around(centre),
                        )
                    }),
                    (Ok(digits), _) => page.answer(origin).value("digits", &digits).end(),
                    (Err(error), _) => page.fail(origin, with_source(error)),
                }
                Ok(())
            },
        )
    }
}
