//! Fills the outline of a glyph.

use gridplay_render::Font;
use ttf_parser::{GlyphId, OutlineBuilder};
use zeno::{Command, Mask, Placement, Point, Vector};

/// How much of each pixel a glyph covers, row by row, and where those pixels lie from its origin.
/// An em is `size` pixels, and the origin is `shift` pixels right of a pixel's edge.
pub(crate) fn coverage(
    font: &Font,
    id: u16,
    size: i32,
    shift: f32,
) -> Option<(Vec<u8>, Placement)> {
    let face = font.tables()?;
    let scale = size as f32 / f32::from(face.units_per_em());
    let mut outline = Outline { scale, shift, commands: Vec::new() };
    face.outline_glyph(GlyphId(id), &mut outline)?;
    Some(Mask::new(&outline.commands[..]).render())
}

/// An outline in pixels, with y downward.
struct Outline {
    scale: f32,
    shift: f32,
    commands: Vec<Command>,
}

impl Outline {
    fn point(&self, x: f32, y: f32) -> Point {
        Vector::new(x * self.scale + self.shift, -y * self.scale)
    }
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.commands.push(Command::MoveTo(self.point(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.commands.push(Command::LineTo(self.point(x, y)));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.commands.push(Command::QuadTo(self.point(x1, y1), self.point(x, y)));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let curve = Command::CurveTo(self.point(x1, y1), self.point(x2, y2), self.point(x, y));
        self.commands.push(curve);
    }

    fn close(&mut self) {
        self.commands.push(Command::Close);
    }
}
