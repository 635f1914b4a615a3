//! Layout by advances and kerning pairs alone, which is all that the Latin font has. The web page
//! uses it until the full shaper, which is a tenth of its first download, has come.

use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId};

/// The glyph of each letter, and its advance in ems.
pub(crate) fn advances(face: &Face<'_>, text: &str) -> Vec<(u16, f32)> {
    let glyph_of = |letter| face.glyph_index(letter).unwrap_or_default();
    let glyphs: Vec<_> = text.chars().map(glyph_of).collect();
    let mut advances = Vec::new();
    for (index, &glyph) in glyphs.iter().enumerate() {
        let own = face.glyph_hor_advance(glyph).unwrap_or(0);
        let kerning = glyphs.get(index + 1).and_then(|&next| kerning(face, glyph, next));
        let units = f32::from(own) + f32::from(kerning.unwrap_or(0));
        advances.push((glyph.0, units / f32::from(face.units_per_em())));
    }
    advances
}

/// The change to the advance of `left`, by the first table that has the pair.
fn kerning(face: &Face<'_>, left: GlyphId, right: GlyphId) -> Option<i16> {
    let lookups = face.tables().gpos?.lookups.into_iter();
    let mut tables = lookups.flat_map(|lookup| lookup.subtables.into_iter());
    let (change, _) = tables.find_map(|table| {
        let PositioningSubtable::Pair(pairs) = table else { return None };
        let index = pairs.coverage().get(left)?;
        match pairs {
            PairAdjustment::Format1 { sets, .. } => sets.get(index)?.get(right),
            PairAdjustment::Format2 { classes, matrix, .. } => {
                matrix.get((classes.0.get(left), classes.1.get(right)))
            }
        }
    })?;
    Some(change.x_advance)
}
