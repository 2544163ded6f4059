//! The steps of a hint, each on a board of its own.

use std::f64::consts::PI;

use anyhow::{Result, ensure};
use kurbo::{BezPath, Circle, Line, ParamCurve, Point, QuadBez, Rect, Size, Vec2};
use sudoku_engine::logic::{Candidate, Game, Link, LinkKind, Step};
use sudoku_sets::text::Symbols;

use super::drawing::{Anchor, Colour, Drawing, Lattice, Pen};
use super::sudoku::Figure;

/// The side of the square that one pencil mark stands in.
const MARK: f64 = 21.0;
const CELL_PADDING: f64 = 4.0;
const RADIUS: f64 = 0.44 * MARK;
/// There is room in the margin for the numbers of rows and columns.
const MARGIN: f64 = 30.0;
const TEXT_SIZE: f64 = 14.0;
const LINE_HEIGHT: f64 = 1.4 * TEXT_SIZE;
const NARROWEST_TEXT: f64 = 540.0;
/// Past so many pencil marks in all, viewers give up.
const MOST_MARKS: usize = 500_000;

/// What a pencil mark has to do with a step. Each role has a shape of its own, as well as a colour.
#[derive(Clone, Copy)]
enum Role {
    Pattern,
    Placed,
    Removed,
}

/// Each step on the board as it stands before that step.
pub fn draw(game: &Game, steps: &[Step], symbols: Symbols) -> Result<Drawing> {
    let (mut game, side) = (game.clone(), game.givens().shape().side());
    ensure!(
        side.pow(3) * steps.len() <= MOST_MARKS,
        "{} steps on a {side} × {side} board are too many to draw",
        steps.len()
    );
    let across = (1..).find(|across| across * across >= side).unwrap_or(1);
    let pitch = MARK * across as f64 + 2.0 * CELL_PADDING;
    let text_width = NARROWEST_TEXT.max(pitch * side as f64);
    let abreast = if side <= 9 { steps.len().clamp(1, 2) } else { 1 };
    let mut drawing = Drawing::new(Size::new(abreast as f64 * (text_width + 2.0 * MARGIN), 0.0));

    for row in steps.chunks(abreast) {
        let mut origin = Point::new(MARGIN, drawing.size.height + MARGIN);
        for step in row {
            let figure = Figure { board: game.board(), givens: game.givens(), symbols };
            let lattice = figure.lattice(origin, pitch);
            Panel { figure, lattice, across }.draw(&mut drawing, &game, step);

            let mut baseline = Point::new(origin.x, lattice.bounds().y1 + 0.4 * LINE_HEIGHT);
            let words = step.with_symbols(|digit| symbols.name(digit));
            for line in textwrap::wrap(&words, (text_width / (0.56 * TEXT_SIZE)) as usize) {
                baseline.y += LINE_HEIGHT;
                drawing.text(line, baseline, Anchor::Start, Colour::BLACK.ink(TEXT_SIZE));
            }
            drawing.size.height = drawing.size.height.max(baseline.y + LINE_HEIGHT);
            origin.x += text_width + 2.0 * MARGIN;
            game.apply(step)?;
        }
    }
    draw_legend(&mut drawing);
    Ok(drawing)
}

struct Panel<'a> {
    figure: Figure<'a>,
    lattice: Lattice,
    /// How many pencil marks stand side by side in a cell.
    across: usize,
}

impl Panel<'_> {
    fn draw(&self, drawing: &mut Drawing, game: &Game, step: &Step) {
        let (board, lattice) = (self.figure.board, self.lattice);
        for at in step.units.iter().flat_map(|&unit| board.shape().squares_of(unit)) {
            drawing.fill(lattice.cell(at), Colour::ORANGE.tint(0.2));
        }
        step.mistakes.iter().for_each(|mistake| lattice.mark_fault(drawing, mistake.position));
        self.figure.draw_on(drawing, lattice);
        for index in 0..lattice.rows {
            let (ink, middle) = (Colour::grey(90).ink(11.0), (index as f64 + 0.5) * lattice.pitch);
            drawing.label(
                format!("c{}", index + 1),
                lattice.origin + Vec2::new(middle, -12.0),
                ink,
            );
            drawing.label(
                format!("r{}", index + 1),
                lattice.origin + Vec2::new(-15.0, middle),
                ink,
            );
        }

        step.links.iter().for_each(|link| self.draw_link(drawing, link));
        for position in board.grid().positions() {
            for digit in game.marks(position) {
                let candidate = Candidate { position, digit };
                let roles = [
                    (Role::Placed, &step.placements),
                    (Role::Removed, &step.eliminations),
                    (Role::Pattern, &step.pattern),
                ];
                let role = roles.into_iter().find(|(_, all)| all.contains(&candidate));
                let (centre, size) = (self.centre(&candidate), MARK * self.figure.digit_scale());
                role.inspect(|(role, _)| role.draw(drawing, centre));
                let ink = if role.is_some() {
                    Colour::BLACK.ink(size).bold()
                } else {
                    Colour::grey(105).ink(size)
                };
                drawing.label(self.figure.symbols.name(digit), centre, ink);
            }
        }
    }

    fn centre(&self, candidate: &Candidate) -> Point {
        let (index, down) =
            (usize::from(candidate.digit) - 1, self.lattice.rows.div_ceil(self.across));
        let from_middle = |place: usize, places: usize| place as f64 - (places - 1) as f64 / 2.0;
        let offset = Vec2::new(
            from_middle(index % self.across, self.across),
            from_middle(index / self.across, down),
        );
        self.lattice.cell(candidate.position).center() + offset * MARK
    }

    fn draw_link(&self, drawing: &mut Drawing, link: &Link) {
        for (from, to) in link.from.iter().flat_map(|from| link.to.iter().map(move |to| (from, to)))
        {
            // Bowing towards the middles of its cells keeps it off the grid's lines.
            let middle = |end: &Candidate| self.lattice.cell(end.position).center();
            let line = Line::new(self.centre(from), self.centre(to));
            draw_arrow(drawing, line, middle(from).midpoint(middle(to)), link.kind);
        }
    }
}

impl Role {
    fn draw(self, drawing: &mut Drawing, centre: Point) {
        let (circle, square) = (
            Circle::new(centre, RADIUS),
            Rect::from_center_size(centre, (1.9 * RADIUS, 1.9 * RADIUS)),
        );
        match self {
            Self::Pattern => {
                drawing.fill(circle, Colour::BLUE.tint(0.25));
                drawing.stroke(circle, Colour::BLUE.pen(1.0));
            }
            Self::Placed => {
                drawing.fill(square, Colour::GREEN.tint(0.35));
                drawing.stroke(square, Colour::GREEN.pen(2.0));
            }
            Self::Removed => {
                let Rect { x0, y0, x1, y1 } = square;
                drawing.fill(circle, Colour::VERMILION.tint(0.2));
                drawing.stroke(Line::new((x0, y0), (x1, y1)), Colour::VERMILION.pen(2.0));
                drawing.stroke(Line::new((x0, y1), (x1, y0)), Colour::VERMILION.pen(2.0));
            }
        }
    }
}

/// An arrow between the rims of two marks. It bows, so as not to run over the marks in between.
fn draw_arrow(drawing: &mut Drawing, line: Line, towards: Point, kind: LinkKind) {
    let (along, length) = (line.p1 - line.p0, line.length());
    if length == 0.0 {
        return;
    }
    let sideways = along.turn_90() / length;
    let sideways = if sideways.dot(towards - line.p0) < 0.0 { -sideways } else { sideways };
    let via = line.midpoint() + sideways * (0.1 * length).clamp(0.9 * MARK, 1.3 * MARK);
    let rim = |centre: Point| centre + (via - centre).normalize() * RADIUS;
    let curve = QuadBez::new(rim(line.p0), via, rim(line.p1));
    let dash = match kind {
        LinkKind::Strong => None,
        LinkKind::Weak => Some(5.0),
        LinkKind::Nested => Some(1.5),
    };
    drawing.stroke(curve, Pen { dash, ..Colour::BLUE.pen(1.6) });

    let (tip, heading) = (curve.end(), (curve.end() - via).angle());
    let mut head = BezPath::new();
    head.move_to(tip);
    head.line_to(tip + Vec2::from_angle(heading + 0.87 * PI) * 8.0);
    head.line_to(tip + Vec2::from_angle(heading - 0.87 * PI) * 8.0);
    drawing.fill(head, Colour::BLUE);
}

fn draw_legend(drawing: &mut Drawing) {
    let mut centre = Point::new(MARGIN + RADIUS, drawing.size.height + RADIUS);
    let mut name = |drawing: &mut Drawing, text: &str, symbol_width: f64| {
        let start = centre;
        drawing.text(
            text,
            start + Vec2::new(symbol_width, 4.0),
            Anchor::Start,
            Colour::grey(60).ink(12.0),
        );
        centre.x += symbol_width + 7.0 * text.len() as f64 + 1.2 * MARK;
        start
    };
    for (role, text) in
        [(Role::Pattern, "pattern"), (Role::Placed, "enter"), (Role::Removed, "erase")]
    {
        let centre = name(drawing, text, 0.7 * MARK);
        role.draw(drawing, centre);
    }
    for (kind, text) in [(LinkKind::Strong, "strong link"), (LinkKind::Weak, "weak link")] {
        let start = name(drawing, text, 1.5 * MARK) - Vec2::new(RADIUS, 0.4 * RADIUS);
        draw_arrow(
            drawing,
            Line::new(start - Vec2::new(RADIUS, 0.0), start + Vec2::new(2.0 * MARK, 0.0)),
            start,
            kind,
        );
    }
    drawing.size.height += MARK + MARGIN / 2.0;
}
