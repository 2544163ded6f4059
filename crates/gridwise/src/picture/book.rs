//! Puzzles laid out on pages, with their solutions at the back.

use anyhow::{Context, Result, ensure};
use kurbo::{Point, Rect, Size, Vec2};
use sudoku_engine::logic::Band;
use sudoku_sets::Board;
use sudoku_sets::text::Symbols;

use super::drawing::{Anchor, Colour, Drawing};
use super::font::Typeface;
use super::pdf;
use super::sudoku::Figure;

// Lengths are in points.
const MARGIN: f64 = 48.0;
const GUTTER: f64 = 22.0;
const HEADER: f64 = 38.0;
const FOOTER: f64 = 14.0;
const TITLE_SIZE: f64 = 18.0;
const SMALLEST_TITLE_SIZE: f64 = 8.0;
const CAPTION_SIZE: f64 = 10.0;
const CAPTION: f64 = 1.7 * CAPTION_SIZE;
const SMALLEST_CELL: f64 = 7.0;

/// A size of paper.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Paper {
    /// 210 × 297 mm
    A4,
    /// 8.5 × 11 inches
    Letter,
}

/// How many boards stand on a page.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum PerPage {
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
    #[value(name = "4")]
    Four,
    #[value(name = "6")]
    Six,
    /// Too small to write in, so only for solutions.
    #[value(skip)]
    Twelve,
}

impl PerPage {
    /// What suits the puzzles of a side, and what their solutions.
    fn usual(side: usize) -> (Self, Self) {
        match side {
            ..=9 => (Self::Four, Self::Twelve),
            10..=16 => (Self::Two, Self::Six),
            17..=25 => (Self::One, Self::Two),
            _ => (Self::One, Self::One),
        }
    }

    fn across_and_down(self) -> (usize, usize) {
        match self {
            Self::One => (1, 1),
            Self::Two => (1, 2),
            Self::Four => (2, 2),
            Self::Six => (2, 3),
            Self::Twelve => (3, 4),
        }
    }
}

/// One puzzle of a book.
pub struct Entry {
    pub puzzle: Board,
    pub solution: Board,
    pub symbols: Symbols,
    pub band: Band,
}

/// The design of a book.
pub struct Book<'a> {
    title: &'a str,
    title_size: f64,
    page: Size,
    per_page: Option<PerPage>,
}

impl<'a> Book<'a> {
    /// Refuses a title that cannot be printed as it was typed.
    pub fn new(title: &'a str, paper: Paper, per_page: Option<PerPage>) -> Result<Self> {
        let page = match paper {
            Paper::A4 => Size::new(595.28, 841.89),
            Paper::Letter => Size::new(612.0, 792.0),
        };
        let width = Typeface::new(true)?.set(title).context("cannot print the title")?.width;
        let title_size = TITLE_SIZE.min((page.width - 2.0 * MARGIN) / width.max(1.0));
        ensure!(
            title_size >= SMALLEST_TITLE_SIZE,
            "the title is too long for one line of the page"
        );
        Ok(Self { title, title_size, page, per_page })
    }

    /// The whole book as a PDF document.
    pub fn to_pdf(&self, entries: &[Entry]) -> Result<Vec<u8>> {
        let side = entries.iter().map(|entry| entry.puzzle.shape().side()).max().unwrap_or(1);
        let (for_puzzles, for_solutions) = PerPage::usual(side);
        let puzzle_slots = self.slots(self.per_page.unwrap_or(for_puzzles));
        ensure!(
            puzzle_slots[0].width() >= SMALLEST_CELL * side as f64,
            "{side} × {side} puzzles are too small to read at {} a page; lower --per-page",
            puzzle_slots.len()
        );
        let solution_slots = self.slots(for_solutions);

        let numbered: Vec<_> = (1..).zip(entries).collect();
        let puzzles = numbered.chunks(puzzle_slots.len()).map(|it| (it, &puzzle_slots, false));
        let solutions = numbered.chunks(solution_slots.len()).map(|it| (it, &solution_slots, true));
        let pages =
            (1..).zip(puzzles.chain(solutions)).map(|(number, (entries, slots, is_solved))| {
                let mut page = self.page(number, is_solved);
                for (&(number, entry), &slot) in entries.iter().zip(slots) {
                    draw_entry(&mut page, slot, number, entry, is_solved);
                }
                page
            });
        pdf::document(self.title, pages)
    }

    /// A page with its heading and its number.
    fn page(&self, number: usize, is_solved: bool) -> Drawing {
        let mut page = Drawing::new(self.page);
        let (heading, size) =
            if is_solved { ("Solutions", TITLE_SIZE) } else { (self.title, self.title_size) };
        let middle = self.page.width / 2.0;
        page.text(
            heading,
            Point::new(middle, MARGIN + TITLE_SIZE),
            Anchor::Middle,
            Colour::BLACK.ink(size).bold(),
        );
        let foot = Point::new(middle, self.page.height - MARGIN + CAPTION_SIZE);
        page.text(number.to_string(), foot, Anchor::Middle, Colour::BLACK.ink(CAPTION_SIZE));
        page
    }

    /// The squares for a page's boards, in reading order, each with room for a caption above.
    fn slots(&self, per_page: PerPage) -> Vec<Rect> {
        let (across, down) = per_page.across_and_down();
        let body = Rect::new(
            MARGIN,
            MARGIN + HEADER,
            self.page.width - MARGIN,
            self.page.height - MARGIN - FOOTER,
        );
        let room = body.inflate(GUTTER / 2.0, GUTTER / 2.0);
        let pitch = Size::new(room.width() / across as f64, room.height() / down as f64);
        let extent = pitch.width.min(pitch.height - CAPTION) - GUTTER;
        let slot = |index: usize| {
            let (col, row) = ((index % across) as f64 + 0.5, (index / across) as f64 + 0.5);
            let centre =
                room.origin() + Vec2::new(col * pitch.width, row * pitch.height + CAPTION / 2.0);
            Rect::from_center_size(centre, (extent, extent))
        };
        (0..across * down).map(slot).collect()
    }
}

fn draw_entry(page: &mut Drawing, slot: Rect, number: usize, entry: &Entry, is_solved: bool) {
    let (ink, baseline) = (Colour::BLACK.ink(CAPTION_SIZE), slot.y0 - 0.6 * CAPTION_SIZE);
    page.text(format!("No. {number}"), Point::new(slot.x0, baseline), Anchor::Start, ink.bold());
    if !is_solved {
        page.text(entry.band.name(), Point::new(slot.x1, baseline), Anchor::End, ink);
    }
    let board = if is_solved { &entry.solution } else { &entry.puzzle };
    let figure = Figure { board, givens: &entry.puzzle, symbols: entry.symbols };
    figure.draw_on(page, figure.lattice(slot.origin(), slot.width() / board.shape().side() as f64));
}
