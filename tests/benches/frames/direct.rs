//! The peer: tiny-skia drawing every command of every frame, with the product's own paths and paints.
//! It keeps the outlines of glyphs, and is spared clips and fades.

#[path = "../../../crates/raster/src/vector.rs"]
mod vector;

use std::collections::HashMap;

use gridplay_render::{Command, DrawList, Glyph, Role};
use swash::CacheKey;
use swash::scale::ScaleContext;
use swash::zeno::{self, PathData};
use tiny_skia::{Color, FillRule, Paint, Path, PathBuilder, Pixmap, Transform};
use vector::Pen;

pub struct Direct {
    pub pixmap: Pixmap,
    outlines: HashMap<(CacheKey, u16), Option<Path>>,
}

impl Direct {
    pub fn new(list: &DrawList) -> Self {
        let pixmap = Pixmap::new(list.window.w as u32, list.window.h as u32).expect("a window");
        Self { pixmap, outlines: HashMap::new() }
    }

    pub fn draw(&mut self, list: &DrawList) {
        let (pixmap, theme) = (&mut self.pixmap, &list.theme);
        let solid = |role| {
            let [red, green, blue] = theme.rgb(role).channels();
            Color::from_rgba8(red, green, blue, u8::MAX)
        };
        pixmap.fill(solid(Role::Background));
        for command in &list.commands {
            match *command {
                Command::Rect { rect, radius, outline, color } => {
                    Pen { pixmap, theme, role: color.role }.rounded_rect(rect, radius, outline);
                }
                Command::Shape { rect, shape, color } => {
                    Pen { pixmap, theme, role: color.role }.shape(rect, shape);
                }
                Command::Line { from, to, width, color } => {
                    Pen { pixmap, theme, role: color.role }.line(from, to, width);
                }
                Command::Text { origin, size, ref run, color } => {
                    let (mut paint, em) = (Paint::default(), size as f32);
                    paint.set_color(solid(color.role));
                    for glyph in run.glyphs() {
                        let key = (glyph.font.face().key, glyph.id);
                        if let Some(path) =
                            self.outlines.entry(key).or_insert_with(|| outline(glyph))
                        {
                            let (x, y) =
                                (origin.x as f32 + glyph.x * em, origin.y as f32 + glyph.y * em);
                            let place = Transform::from_row(em / EM, 0.0, 0.0, -em / EM, x, y);
                            pixmap.fill_path(path, &paint, FillRule::Winding, place, None);
                        }
                    }
                }
                _ => {}
            }
        }
    }
}

/// The size at which outlines are kept.
const EM: f32 = 1000.0;

fn outline(glyph: &Glyph) -> Option<Path> {
    let mut context = ScaleContext::new();
    let outline = context.builder(glyph.font.face()).size(EM).build().scale_outline(glyph.id)?;
    let mut path = PathBuilder::new();
    for step in outline.path().commands() {
        match step {
            zeno::Command::MoveTo(to) => path.move_to(to.x, to.y),
            zeno::Command::LineTo(to) => path.line_to(to.x, to.y),
            zeno::Command::QuadTo(by, to) => path.quad_to(by.x, by.y, to.x, to.y),
            zeno::Command::CurveTo(a, b, to) => path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            zeno::Command::Close => path.close(),
        }
    }
    path.finish()
}
