//! Keeps the page's canvas showing the draw list.

use gridplay_render::{DrawList, Rgb, Role};

use super::bridge::{ask, tell};
use crate::painter::Painter;

#[derive(Default)]
pub struct Display {
    painter: Option<Painter>,
    /// Whether the canvas shows the latest list. It keeps its picture until it is painted again.
    is_current: bool,
    background: Option<Rgb>,
}

impl Display {
    /// Paints the list if the canvas lacks it, and the browser is about to show the canvas.
    pub fn show(&mut self, list: &DrawList, has_changed: bool) {
        self.is_current &= !has_changed;
        if self.is_current || !ask::<bool>("askToPaint", ()) {
            return;
        }
        let painter = match self.painter.take().map_or_else(Painter::new, Ok) {
            Ok(painter) => self.painter.insert(painter),
            Err(error) => return tell("fail", error.to_string()),
        };
        painter.prepare(list);
        painter.draw();
        self.is_current = true;
        let background = list.theme.rgb(Role::Background);
        if self.background.replace(background) != Some(background) {
            tell("setBackground", background.channels());
        }
    }
}
