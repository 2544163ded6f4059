//! Drawings as the pages of a PDF document, a unit to a point.

use anyhow::{Context, Result, anyhow};
use krilla::Document;
use krilla::color::{luma, rgb};
use krilla::geom::{Path, PathBuilder, Point};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use kurbo::{BezPath, PathEl};

use super::drawing::{Anchor, Colour, Drawing, Mark};
use super::font::Typeface;

pub fn document(title: &str, pages: impl Iterator<Item = Drawing>) -> Result<Vec<u8>> {
    let mut typefaces = [Typeface::new(false)?, Typeface::new(true)?];
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title.into()).creator("Gridwise".into()));
    for Drawing { size, marks } in pages {
        let settings = PageSettings::from_wh(size.width as f32, size.height as f32);
        let mut page = document.start_page_with(settings.context("a page has no area")?);
        let mut surface = page.surface();
        marks.iter().try_for_each(|mark| draw(mark, &mut surface, &mut typefaces))?;
    }
    document.finish().map_err(|error| anyhow!("cannot make the PDF: {error:?}"))
}

fn draw(mark: &Mark, surface: &mut Surface<'_>, typefaces: &mut [Typeface; 2]) -> Result<()> {
    let fill = |colour| Some(Fill { paint: paint(colour), ..Fill::default() });
    let (fill, stroke) = match mark {
        Mark::Fill(_, colour) => (fill(*colour), None),
        Mark::Text { ink, .. } => (fill(ink.colour), None),
        Mark::Stroke(_, pen) => {
            let dash = pen.dash.map(|dash| StrokeDash { array: vec![dash as f32], offset: 0.0 });
            (
                None,
                Some(Stroke {
                    paint: paint(pen.colour),
                    width: pen.width as f32,
                    dash,
                    ..Stroke::default()
                }),
            )
        }
    };
    surface.set_fill(fill);
    surface.set_stroke(stroke);
    match mark {
        Mark::Fill(path, _) | Mark::Stroke(path, _) => {
            outline(path).iter().for_each(|path| surface.draw_path(path))
        }
        Mark::Text { text, baseline, anchor, ink } => {
            let typeface = &mut typefaces[usize::from(ink.is_bold)];
            let (font, line) = (typeface.font.clone(), typeface.set(text)?);
            let before = match anchor {
                Anchor::Start => 0.0,
                Anchor::Middle => 0.5,
                Anchor::End => 1.0,
            };
            let start = Point::from_xy(
                (baseline.x - before * line.width * ink.size) as f32,
                baseline.y as f32,
            );
            surface.draw_glyphs(start, &line.glyphs, font, text, ink.size as f32, false);
        }
    }
    Ok(())
}

/// Greys are written as greys, so that a press prints them with black ink alone.
fn paint(Colour([red, green, blue]): Colour) -> Paint {
    if red == green && green == blue {
        luma::Color::new(red).into()
    } else {
        rgb::Color::new(red, green, blue).into()
    }
}

fn outline(path: &BezPath) -> Option<Path> {
    let mut builder = PathBuilder::new();
    for part in path {
        match part {
            PathEl::MoveTo(to) => builder.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => builder.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(via, to) => {
                builder.quad_to(via.x as f32, via.y as f32, to.x as f32, to.y as f32)
            }
            PathEl::CurveTo(a, b, to) => builder.cubic_to(
                a.x as f32,
                a.y as f32,
                b.x as f32,
                b.y as f32,
                to.x as f32,
                to.y as f32,
            ),
            PathEl::ClosePath => builder.close(),
        }
    }
    builder.finish()
}
