//! A drawing as an SVG document.

use kurbo::{BezPath, PathEl, Point};
use svg::node::element::path::Data;
use svg::node::element::{Path, Rectangle, Text};
use svg::{Document, Node};

use super::drawing::{Anchor, Colour, Drawing, Mark};

impl Drawing {
    /// The whole document, ending with a line end.
    pub fn to_svg(&self) -> String {
        let (width, height) = (short(self.size.width), short(self.size.height));
        let mut document = Document::new()
            .set("width", width)
            .set("height", height)
            .set("viewBox", (0, 0, width, height))
            .set("font-family", "DejaVu Sans, Verdana, sans-serif")
            .add(Rectangle::new().set("width", width).set("height", height).set("fill", "white"));
        self.marks.iter().for_each(|mark| document.append(element(mark)));
        format!("{document}\n")
    }
}

fn element(mark: &Mark) -> Box<dyn Node> {
    match mark {
        Mark::Fill(path, colour) => Box::new(outline(path).set("fill", hex(*colour))),
        Mark::Stroke(path, pen) => {
            let mut line = outline(path)
                .set("fill", "none")
                .set("stroke", hex(pen.colour))
                .set("stroke-width", short(pen.width));
            if let Some(dash) = pen.dash {
                line.assign("stroke-dasharray", short(dash));
            }
            Box::new(line)
        }
        Mark::Text { text, baseline, anchor, ink } => {
            let anchor = match anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            };
            let mut text = Text::new(text)
                .set("x", short(baseline.x))
                .set("y", short(baseline.y))
                .set("text-anchor", anchor)
                .set("font-size", short(ink.size))
                .set("fill", hex(ink.colour));
            if ink.is_bold {
                text.assign("font-weight", "bold");
            }
            Box::new(text)
        }
    }
}

fn outline(path: &BezPath) -> Path {
    let numbers = |points: &[Point]| -> Vec<f32> {
        points.iter().flat_map(|at| [short(at.x), short(at.y)]).collect()
    };
    let data = path.iter().fold(Data::new(), |data, part| match part {
        PathEl::MoveTo(to) => data.move_to(numbers(&[to])),
        PathEl::LineTo(to) => data.line_to(numbers(&[to])),
        PathEl::QuadTo(via, to) => data.quadratic_curve_to(numbers(&[via, to])),
        PathEl::CurveTo(first, second, to) => data.cubic_curve_to(numbers(&[first, second, to])),
        PathEl::ClosePath => data.close(),
    });
    Path::new().set("d", data)
}

fn hex(Colour([red, green, blue]): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Two decimals are finer than any screen.
fn short(number: f64) -> f32 {
    ((number * 100.0).round() / 100.0) as f32
}
