//! Text laid out as glyphs. Layout is in ems, so one [`Run`] serves every size.

use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use gridplay_parts::{Part, with_coach};
use rustc_hash::FxHashMap;
use swash::shape::{Direction, ShapeContext};
use swash::text::{Codepoint, Script};

use crate::{Font, HanStyle, kerning};

/// One glyph of a [`Run`].
#[derive(Clone, Debug, PartialEq)]
pub struct Glyph {
    /// The face that it comes from.
    pub font: Font,
    /// Its number in that face. Number 0 is the box that stands for a letter no font has.
    pub id: u16,
    /// Ems to the right of the run's origin.
    pub x: f32,
    /// Ems below the baseline.
    pub y: f32,
}

/// One line of text, laid out.
#[derive(Debug, PartialEq)]
pub struct Run {
    text: Box<str>,
    glyphs: Vec<Glyph>,
    ems: f32,
}

impl Run {
    /// The text that it shows.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Its glyphs, from left to right.
    pub fn glyphs(&self) -> &[Glyph] {
        &self.glyphs
    }

    /// Its width in pixels when an em is `size` pixels.
    pub fn width(&self, size: i32) -> i32 {
        (self.ems * size as f32).ceil() as i32
    }

    /// The largest size at which it is no wider than `width`.
    pub fn size_to_fit(&self, width: i32) -> i32 {
        (width as f32 / self.ems - 0.001) as i32
    }
}

impl Eq for Run {}

impl Hash for Run {
    fn hash<H: Hasher>(&self, state: &mut H) {
        for glyph in &self.glyphs {
            (glyph.font.face().key, glyph.id, glyph.x.to_bits()).hash(state);
        }
    }
}

/// The lines of a wrapped text.
pub type Lines = Rc<[Rc<Run>]>;

/// Lays text out, and remembers what it laid out lately.
pub struct Typesetter {
    fonts: Vec<Font>,
    shaper: ShapeContext,
    plain: FxHashMap<Box<str>, Rc<Run>>,
    spaced: FxHashMap<Box<str>, Rc<Run>>,
    /// For each text, the size and width that it was last wrapped to, and the lines that this gave.
    wrapped: FxHashMap<Box<str>, ((i32, i32), Lines)>,
    missing: BTreeSet<char>,
}

impl Typesetter {
    /// The height of a capital letter, in ems. Centring by it makes text look centred.
    pub const CAP_HEIGHT: f32 = 0.705;

    /// A running clock makes a new text every frame, so the caches start afresh at this size.
    const CACHED: usize = 2048;

    /// A typesetter with the embedded fonts.
    pub fn new(style: HanStyle) -> Self {
        Self::with_fonts(Font::embedded(style))
    }

    fn with_fonts(fonts: Vec<Font>) -> Self {
        Self {
            fonts,
            shaper: ShapeContext::new(),
            plain: FxHashMap::default(),
            spaced: FxHashMap::default(),
            wrapped: FxHashMap::default(),
            missing: BTreeSet::new(),
        }
    }

    /// Adds a font for letters that the others lack.
    pub fn add_font(&mut self, font: Font) {
        self.fonts.push(font);
        *self = Self::with_fonts(std::mem::take(&mut self.fonts));
    }

    /// The letters that no font had, since this was last asked.
    pub fn take_missing(&mut self) -> BTreeSet<char> {
        std::mem::take(&mut self.missing)
    }

    /// Lays out one line.
    pub fn line(&mut self, text: &str) -> Rc<Run> {
        if let Some(run) = self.plain.get(text) {
            return run.clone();
        }
        let run = Rc::new(self.shape(text, 0.0));
        remember(&mut self.plain, text, run)
    }

    /// Lays out one line in spaced capitals, for a caption.
    pub fn caption(&mut self, text: &str) -> Rc<Run> {
        if let Some(run) = self.spaced.get(text) {
            return run.clone();
        }
        let run = Rc::new(self.shape(&text.to_uppercase(), 0.09));
        remember(&mut self.spaced, text, run)
    }

    /// Breaks text into lines no wider than `width` at `size`. Only a single word can be wider.
    pub fn wrap(&mut self, text: &str, size: i32, width: i32) -> Lines {
        if let Some((measure, lines)) = self.wrapped.get(text)
            && *measure == (size, width)
        {
            return lines.clone();
        }
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let (mut start, mut end) = (0, 0);
            for next in line_breaks(paragraph) {
                let longer = self.shape(paragraph[start..next].trim_end(), 0.0);
                if end > start && longer.width(size) > width {
                    lines.push(self.line(paragraph[start..end].trim_end()));
                    start = end;
                }
                end = next;
            }
            lines.push(self.line(paragraph[start..].trim_end()));
        }
        remember(&mut self.wrapped, text, ((size, width), lines.into())).1
    }

    fn shape(&mut self, text: &str, spacing: f32) -> Run {
        let letters: Vec<(usize, char)> = text
            .chars()
            .map(|letter| if letter.is_control() { ' ' } else { letter })
            .map(|letter| (self.font_for(letter), letter))
            .collect();
        let mut run = Run { text: text.into(), glyphs: Vec::new(), ems: 0.0 };
        for part in letters.chunk_by(|a, b| a.0 == b.0) {
            let text: String = part.iter().map(|&(_, letter)| letter).collect();
            let font = part[0].0;
            if Part::Coach.is_loaded() {
                with_coach(|| self.shape_part(&mut run, font, &text, spacing));
            } else {
                self.kern_part(&mut run, font, &text, spacing);
            }
        }
        run
    }

    fn kern_part(&self, run: &mut Run, font: usize, text: &str, spacing: f32) {
        let Some(font) = self.fonts.get(font) else { return };
        let Some(face) = font.tables() else { return };
        for (id, advance) in kerning::advances(&face, text) {
            run.glyphs.push(Glyph { font: font.clone(), id, x: run.ems, y: 0.0 });
            run.ems += advance + spacing;
        }
    }

    fn shape_part(&mut self, run: &mut Run, font: usize, text: &str, spacing: f32) {
        let Some(font) = self.fonts.get(font) else { return };
        let mut scripts = text.chars().map(Codepoint::script);
        let script = scripts.find(|&script| script != Script::Common).unwrap_or(Script::Latin);
        let backward = matches!(script, Script::Arabic | Script::Hebrew);
        let direction = if backward { Direction::RightToLeft } else { Direction::LeftToRight };
        let builder = self.shaper.builder(font.face()).script(script).direction(direction);
        let mut shaper = builder.size(1.0).build();
        shaper.add_str(text);
        let mut glyphs = Vec::new();
        shaper.shape_with(|cluster| glyphs.extend_from_slice(cluster.glyphs));
        // The shaper gives logical order whatever the direction.
        if backward {
            glyphs.reverse();
        }
        for glyph in glyphs {
            let (x, y) = (run.ems + glyph.x, -glyph.y);
            run.glyphs.push(Glyph { font: font.clone(), id: glyph.id, x, y });
            run.ems += glyph.advance + spacing;
        }
    }

    fn font_for(&mut self, letter: char) -> usize {
        self.fonts.iter().position(|font| font.has(letter)).unwrap_or_else(|| {
            self.missing.insert(letter);
            0
        })
    }
}

fn remember<T: Clone>(cache: &mut FxHashMap<Box<str>, T>, text: &str, value: T) -> T {
    if cache.len() >= Typesetter::CACHED {
        cache.clear();
    }
    cache.insert(text.into(), value.clone());
    value
}

/// The byte offsets at which a line may end, in order. They follow Unicode's rules, except that a
/// term such as "T-spin" stays whole, and a path may break after any of its folders.
fn line_breaks(text: &str) -> BTreeSet<usize> {
    let unicode = unicode_linebreak::linebreaks(text).map(|(offset, _)| offset);
    let unicode = unicode.filter(|&offset| offset == text.len() || !text[..offset].ends_with('-'));
    unicode.chain(text.match_indices(['/', '\\']).map(|(offset, _)| offset + 1)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrap(text: &str, width: i32) -> Vec<String> {
        let lines = Typesetter::new(HanStyle::Simplified).wrap(text, 10, width);
        lines.iter().map(|line| line.text().to_owned()).collect()
    }

    #[test]
    fn digits_are_all_as_wide_so_a_clock_does_not_jitter() {
        let mut typesetter = Typesetter::new(HanStyle::Simplified);
        assert_eq!(typesetter.line("1111").width(100), typesetter.line("4780").width(100));
    }

    #[test]
    fn pairs_are_kerned() {
        let mut typesetter = Typesetter::new(HanStyle::Simplified);
        let apart = typesetter.line("A").width(100) + typesetter.line("V").width(100);
        assert!(typesetter.line("AV").width(100) < apart - 2);
    }

    #[test]
    fn kerning_alone_lays_out_the_latin_font_as_the_shaper_does() {
        let letters: Vec<_> = (' '..='~').chain("·–…×é’".chars()).collect();
        for first in &letters {
            let pairs: String = letters.iter().flat_map(|second| [first, second]).collect();
            let [kerned, shaped] = [Part::First, Part::Coach].map(|loaded| {
                gridplay_parts::Download::of(loaded).set_current();
                Typesetter::new(HanStyle::Simplified).line(&pairs)
            });
            assert_eq!(kerned.glyphs().len(), shaped.glyphs().len());
            for (a, b) in kerned.glyphs().iter().zip(shaped.glyphs()) {
                assert!(a.id == b.id && (a.x - b.x).abs() < 0.0005, "{first}: {a:?}, {b:?}");
            }
        }
    }

    #[test]
    fn lines_break_at_spaces_and_between_chinese_characters() {
        assert_eq!(wrap("Line up five balls", 60), ["Line up five", "balls"]);
        assert_eq!(wrap("五彩连珠。扫雷", 41), ["五彩连", "珠。扫雷"]);
    }

    #[test]
    fn a_term_stays_whole_and_a_path_breaks_after_its_folders() {
        assert_eq!(wrap("a T-spin", 1), ["a", "T-spin"]);
        assert_eq!(wrap(r"C:\My\2027/01.png", 66), [r"C:\My\2027/", "01.png"]);
    }

    #[test]
    fn a_letter_that_no_font_has_is_a_box_and_is_reported() {
        let mut typesetter = Typesetter::new(HanStyle::Simplified);
        assert_eq!(typesetter.line("ก").glyphs()[0].id, 0);
        assert_eq!(typesetter.take_missing(), BTreeSet::from(['ก']));
    }
}
