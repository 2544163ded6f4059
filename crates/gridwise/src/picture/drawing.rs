//! A picture as a list of marks, with y growing downwards.

use kurbo::{BezPath, Point, Rect, Shape, Size, Vec2};

/// The height of a digit, as a part of the font's size.
const DIGIT_HEIGHT: f64 = 0.73;

/// Red, green and blue. The hues are Okabe and Ito's, which colour-blind readers tell apart, and no
/// meaning rests on a hue alone.
#[derive(Clone, Copy, PartialEq)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    pub const BLACK: Self = Self::grey(0);
    pub const WHITE: Self = Self::grey(255);
    pub const BLUE: Self = Self([0, 114, 178]);
    pub const GREEN: Self = Self([0, 158, 115]);
    pub const ORANGE: Self = Self([230, 159, 0]);
    pub const VERMILION: Self = Self([213, 94, 0]);

    pub const fn grey(level: u8) -> Self {
        Self([level; 3])
    }

    /// This colour thinned with white: all of it at a `strength` of 1, and none at 0.
    pub fn tint(self, strength: f64) -> Self {
        Self(self.0.map(|channel| 255 - (f64::from(255 - channel) * strength) as u8))
    }

    pub const fn pen(self, width: f64) -> Pen {
        Pen { colour: self, width, dash: None }
    }

    pub const fn ink(self, size: f64) -> Ink {
        Ink { colour: self, size, is_bold: false }
    }
}

/// How a line is drawn.
#[derive(Clone, Copy)]
pub struct Pen {
    pub colour: Colour,
    pub width: f64,
    /// The length of each dash and gap.
    pub dash: Option<f64>,
}

/// How text is written.
#[derive(Clone, Copy)]
pub struct Ink {
    pub colour: Colour,
    pub size: f64,
    pub is_bold: bool,
}

impl Ink {
    pub const fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }
}

/// Which part of a text stands at its point.
#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

pub enum Mark {
    Fill(BezPath, Colour),
    Stroke(BezPath, Pen),
    Text { text: String, baseline: Point, anchor: Anchor, ink: Ink },
}

/// Marks on a white sheet, the later over the earlier.
pub struct Drawing {
    pub(super) size: Size,
    pub(super) marks: Vec<Mark>,
}

impl Drawing {
    pub(super) fn new(size: Size) -> Self {
        Self { size, marks: Vec::new() }
    }

    pub(super) fn fill(&mut self, shape: impl Shape, colour: Colour) {
        self.marks.push(Mark::Fill(shape.into_path(0.1), colour));
    }

    pub(super) fn stroke(&mut self, shape: impl Shape, pen: Pen) {
        self.marks.push(Mark::Stroke(shape.into_path(0.1), pen));
    }

    pub(super) fn text(
        &mut self,
        text: impl Into<String>,
        baseline: Point,
        anchor: Anchor,
        ink: Ink,
    ) {
        self.marks.push(Mark::Text { text: text.into(), baseline, anchor, ink });
    }

    /// Writes digits or capitals with their middle at `centre`.
    pub(super) fn label(&mut self, text: impl Into<String>, centre: Point, ink: Ink) {
        self.text(
            text,
            centre + Vec2::new(0.0, ink.size * DIGIT_HEIGHT / 2.0),
            Anchor::Middle,
            ink,
        );
    }
}

/// Where the square cells of a grid lie.
#[derive(Clone, Copy)]
pub struct Lattice {
    pub origin: Point,
    /// The side of a cell.
    pub pitch: f64,
    pub rows: usize,
    pub columns: usize,
}

impl Lattice {
    pub fn corner(self, row: usize, col: usize) -> Point {
        self.origin + Vec2::new(col as f64, row as f64) * self.pitch
    }

    pub fn cell(self, at: grid_core::Position) -> Rect {
        Rect::from_points(self.corner(at.row, at.col), self.corner(at.row + 1, at.col + 1))
    }

    pub fn bounds(self) -> Rect {
        Rect::from_points(self.origin, self.corner(self.rows, self.columns))
    }

    /// The inner lines that cut the grid into blocks of `height` × `width` cells.
    pub fn lines(self, height: usize, width: usize) -> BezPath {
        let across = (height..self.rows).step_by(height).map(|row| [(row, 0), (row, self.columns)]);
        let down = (width..self.columns).step_by(width).map(|col| [(0, col), (self.rows, col)]);
        let mut path = BezPath::new();
        for [from, to] in across.chain(down) {
            path.move_to(self.corner(from.0, from.1));
            path.line_to(self.corner(to.0, to.1));
        }
        path
    }

    /// Rings a cell that breaks a rule.
    pub fn mark_fault(self, drawing: &mut Drawing, at: grid_core::Position) {
        let ring = kurbo::Circle::new(self.cell(at).center(), 0.4 * self.pitch);
        drawing.fill(ring, Colour::VERMILION.tint(0.15));
        drawing.stroke(ring, Colour::VERMILION.pen(0.07 * self.pitch));
    }
}
