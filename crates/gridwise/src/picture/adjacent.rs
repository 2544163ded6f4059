//! An adjacent-numbers grid, shaded by value.

use adjacent_numbers::{neighbour_digits, sum, violations};
use anyhow::Result;
use grid_core::{Grid, Neighbourhood, Position};
use kurbo::{Point, Rect, Size};

use super::check_size;
use super::drawing::{Anchor, Colour, Drawing, Lattice};

const PITCH: f64 = 40.0;
const MARGIN: f64 = 12.0;
const CAPTION_SIZE: f64 = 14.0;
/// The colour of a 9. Lower digits are thinner, so the order survives in grey.
const NAVY: Colour = Colour([8, 48, 107]);

/// What to point out.
#[derive(Clone, Copy, PartialEq)]
pub enum Emphasis {
    None,
    /// Rings the cells that break the rule.
    Violations,
    /// Frames a cell and its neighbours.
    Around(Position),
}

pub fn draw(grid: &Grid<u8>, neighbourhood: Neighbourhood, emphasis: Emphasis) -> Result<Drawing> {
    let (rows, columns) = (grid.rows(), grid.columns());
    check_size(rows, columns)?;
    let lattice = Lattice { origin: Point::new(MARGIN, MARGIN), pitch: PITCH, rows, columns };
    let broken = violations(grid, neighbourhood)?.filter(|_| emphasis == Emphasis::Violations);
    let broken: Vec<_> = broken.map(|violation| violation.position).collect();
    let caption = match (emphasis, broken.len()) {
        (Emphasis::None, _) => format!("sum {}", sum(grid)),
        (Emphasis::Violations, 0) => format!("valid, sum {}", sum(grid)),
        (Emphasis::Violations, count) => format!("invalid ({count} ringed), sum {}", sum(grid)),
        (Emphasis::Around(at), _) => {
            format!("around {at}: {}", neighbour_digits(grid, at, neighbourhood)?)
        }
    };
    let baseline = Point::new(MARGIN, lattice.bounds().y1 + 1.6 * CAPTION_SIZE);
    let caption_end = MARGIN + 0.6 * CAPTION_SIZE * caption.len() as f64;
    let mut drawing =
        Drawing::new(Size::new(lattice.bounds().x1.max(caption_end) + MARGIN, baseline.y + MARGIN));

    for at in grid.positions() {
        let mut ink = if grid[at] > 5 { Colour::WHITE } else { Colour::BLACK };
        drawing.fill(lattice.cell(at), NAVY.tint(f64::from(grid[at]) / 9.0 - 0.06));
        if broken.binary_search(&at).is_ok() {
            lattice.mark_fault(&mut drawing, at);
            ink = Colour::BLACK;
        }
        drawing.label(grid[at].to_string(), lattice.cell(at).center(), ink.ink(0.5 * PITCH));
    }
    drawing.stroke(lattice.lines(1, 1), Colour::WHITE.pen(1.0));
    drawing.stroke(lattice.bounds(), NAVY.pen(1.0));
    if let Emphasis::Around(centre) = emphasis {
        for at in grid.neighbours(centre, neighbourhood) {
            frame(&mut drawing, lattice.cell(at), Colour::ORANGE, 3.0);
        }
        frame(&mut drawing, lattice.cell(centre), Colour::BLACK, 5.0);
    }
    drawing.text(caption, baseline, Anchor::Start, Colour::BLACK.ink(CAPTION_SIZE));
    Ok(drawing)
}

/// A frame with a white edge, so that it stands out from any shade.
fn frame(drawing: &mut Drawing, cell: Rect, colour: Colour, width: f64) {
    let line = cell.inset(-1.0 - width / 2.0);
    drawing.stroke(line, Colour::WHITE.pen(width + 2.0));
    drawing.stroke(line, colour.pen(width));
}
