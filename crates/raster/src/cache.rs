//! The sprites that have been drawn so far.

use gridplay_render::{Font, Point, Rect, Role, Shape, Theme};
use rustc_hash::FxHashMap;
use swash::CacheKey;
use tiny_skia::Pixmap;

use crate::vector::Pen;
use crate::{Sprite, SpriteId, glyph, pixel};

/// A glyph can start at this many places within a pixel, which keeps small text evenly spaced.
pub(crate) const GLYPH_PHASES: i32 = 4;

/// What a sprite other than a glyph shows, but for its colour.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum FigureKey {
    Rect { w: i32, h: i32, radius: i32, outline: Option<i32> },
    Shape { w: i32, h: i32, shape: &'static Shape },
    Line { reach: Point, width: i32 },
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct GlyphKey {
    font: CacheKey,
    id: u16,
    size: i32,
    phase: i32,
}

pub(crate) struct Cache {
    theme: Theme,
    figures: FxHashMap<(FigureKey, Role), SpriteId>,
    glyphs: FxHashMap<(GlyphKey, Role), SpriteId>,
    sprites: Vec<Sprite>,
    bytes: usize,
}

impl Cache {
    pub fn new(theme: Theme) -> Self {
        Self {
            theme,
            figures: FxHashMap::default(),
            glyphs: FxHashMap::default(),
            sprites: Vec::new(),
            bytes: 0,
        }
    }

    pub fn theme(&self) -> &Theme {
        &self.theme
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn sprite(&self, id: SpriteId) -> &Sprite {
        &self.sprites[id.index()]
    }

    #[inline]
    pub fn figure(&mut self, key: FigureKey, role: Role) -> SpriteId {
        if let Some(&id) = self.figures.get(&(key, role)) {
            return id;
        }
        let id = self.store(draw_figure(key, &self.theme, role));
        self.figures.insert((key, role), id);
        id
    }

    #[inline]
    pub fn glyph(&mut self, font: &Font, id: u16, size: i32, phase: i32, role: Role) -> SpriteId {
        let key = GlyphKey { font: font.face().key, id, size, phase };
        if let Some(&id) = self.glyphs.get(&(key, role)) {
            return id;
        }
        let sprite = self.draw_glyph(font, key, role);
        let id = self.store(sprite);
        self.glyphs.insert((key, role), id);
        id
    }

    fn store(&mut self, sprite: Option<Sprite>) -> SpriteId {
        let sprite = sprite.unwrap_or_default();
        self.bytes += sprite.bytes();
        self.sprites.push(sprite);
        SpriteId(self.sprites.len() as u32 - 1)
    }

    #[cold]
    fn draw_glyph(&self, font: &Font, key: GlyphKey, role: Role) -> Option<Sprite> {
        let shift = key.phase as f32 / GLYPH_PHASES as f32;
        let (mask, place) = glyph::coverage(font, key.id, key.size, shift)?;
        let ink = pixel::opaque(self.theme.rgb(role));
        let pixels = mask.iter().map(|&coverage| pixel::fade(ink, coverage)).collect();
        Some(Sprite::new(place.width as usize, pixels, Point::new(place.left, place.top)))
    }
}

#[cold]
fn draw_figure(key: FigureKey, theme: &Theme, role: Role) -> Option<Sprite> {
    let bounds = match key {
        FigureKey::Rect { w, h, .. } | FigureKey::Shape { w, h, .. } => Rect::new(0, 0, w, h),
        FigureKey::Line { reach, width } => {
            Rect::default().union(Rect::around(reach, 0, 0)).inset(-(width + 1) / 2)
        }
    };
    let mut pixmap = Pixmap::new(bounds.w as u32, bounds.h as u32)?;
    let mut pen = Pen { pixmap: &mut pixmap, theme, role };
    match key {
        FigureKey::Rect { radius, outline, .. } => pen.rounded_rect(bounds, radius, outline),
        FigureKey::Shape { shape, .. } => pen.shape(bounds, shape),
        FigureKey::Line { reach, width } => {
            pen.line(Point::default() - bounds.origin(), reach - bounds.origin(), width);
        }
    }
    // Rounding can leave a channel above its alpha, which blending would carry into the next one.
    let pack = |pixel: &tiny_skia::PremultipliedColorU8| {
        let channels = [pixel.alpha(), pixel.red(), pixel.green(), pixel.blue()];
        u32::from_be_bytes(channels.map(|channel| channel.min(pixel.alpha())))
    };
    Some(Sprite::new(
        bounds.w as usize,
        pixmap.pixels().iter().map(pack).collect(),
        bounds.origin(),
    ))
}
