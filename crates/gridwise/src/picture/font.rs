//! The typeface that books carry with them.

use std::collections::HashMap;

use anyhow::{Context, Result, bail};
use krilla::text::{Font, GlyphId, KrillaGlyph};
use rustybuzz::{Direction, Face, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;

/// One weight of DejaVu Sans.
pub struct Typeface {
    pub font: Font,
    face: Face<'static>,
    /// A book sets the same few digits over and over.
    lines: HashMap<String, Line>,
}

/// A text as glyphs, from left to right.
pub struct Line {
    pub glyphs: Vec<KrillaGlyph>,
    /// As a part of the font's size.
    pub width: f64,
}

impl Typeface {
    pub fn new(is_bold: bool) -> Result<Self> {
        let data = if is_bold { dejavu::sans::bold() } else { dejavu::sans::regular() };
        let loaded = Font::new(data.into(), 0).zip(Face::from_slice(data, 0));
        let (font, face) = loaded.context("the built-in font is damaged")?;
        Ok(Self { font, face, lines: HashMap::new() })
    }

    /// Sets a text, unless the font lacks one of its characters.
    pub fn set(&mut self, text: &str) -> Result<&Line> {
        if !self.lines.contains_key(text) {
            let glyphs = self.glyphs(text)?;
            let width = glyphs.iter().map(|glyph| f64::from(glyph.x_advance)).sum();
            self.lines.insert(text.into(), Line { glyphs, width });
        }
        Ok(&self.lines[text])
    }

    fn glyphs(&self, text: &str) -> Result<Vec<KrillaGlyph>> {
        if let Some(lacking) =
            text.chars().find(|&it| it.is_control() || self.face.glyph_index(it).is_none())
        {
            bail!("the book's font, DejaVu Sans, lacks {lacking:?} (U+{:04X})", u32::from(lacking));
        }
        if text.is_empty() {
            return Ok(Vec::new());
        }
        let ems = |units: i32| units as f32 / self.face.units_per_em() as f32;
        let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        let mut glyphs = Vec::new();
        for run in runs {
            let mut buffer = UnicodeBuffer::new();
            buffer.push_str(&text[run.clone()]);
            buffer.set_direction(if levels[run.start].is_rtl() {
                Direction::RightToLeft
            } else {
                Direction::LeftToRight
            });
            let shaped = rustybuzz::shape(&self.face, &[], buffer);
            let starts =
                shaped.glyph_infos().iter().map(|glyph| run.start + glyph.cluster as usize);
            for ((glyph, at), start) in
                shaped.glyph_infos().iter().zip(shaped.glyph_positions()).zip(starts.clone())
            {
                // Each glyph names the text that it stands for, so that the text can be copied out.
                let source =
                    start..starts.clone().filter(|&other| other > start).min().unwrap_or(run.end);
                let [advance, right, up] = [at.x_advance, at.x_offset, at.y_offset].map(ems);
                glyphs.push(KrillaGlyph::new(
                    GlyphId::new(glyph.glyph_id),
                    advance,
                    right,
                    up,
                    0.0,
                    source,
                    None,
                ));
            }
        }
        Ok(glyphs)
    }
}
