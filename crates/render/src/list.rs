//! The draw list: everything in one frame, from back to front.

use std::rc::Rc;

use crate::{Color, Point, Rect, Run, Shape, Theme};

/// One step in painting a frame.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    /// A rectangle, filled or outlined.
    Rect {
        /// Its outer bounds.
        rect: Rect,
        /// The radius of its corners, at most half of its shorter side.
        radius: i32,
        /// The width of an outline inside the bounds, or `None` to fill them.
        outline: Option<i32>,
        /// Its colour.
        color: Color,
    },
    /// A picture.
    Shape {
        /// The rectangle that its unit square is stretched over.
        rect: Rect,
        /// What to draw.
        shape: &'static Shape,
        /// The role that is its own ink, and the opacity of the whole.
        color: Color,
    },
    /// A straight line with round ends.
    Line {
        /// One end.
        from: Point,
        /// The other.
        to: Point,
        /// Its width.
        width: i32,
        /// Its colour.
        color: Color,
    },
    /// One line of text.
    Text {
        /// The left end of its baseline.
        origin: Point,
        /// The height of an em.
        size: i32,
        /// The glyphs and their places.
        run: Rc<Run>,
        /// Its colour.
        color: Color,
    },
    /// Paints only within a rectangle, and within any outer clip, until the matching `Unclip`.
    Clip(Rect),
    /// Ends a `Clip`.
    Unclip,
    /// Names the commands up to the matching `Ungroup`, for dumps. Backends ignore it.
    Group {
        /// What they show.
        name: &'static str,
        /// Where they show it.
        rect: Rect,
    },
    /// Ends a `Group`.
    Ungroup,
}

impl Command {
    /// The box that the command paints in, if it paints. Text counts by its advance and its em, so
    /// a glyph's ink may reach a little further.
    pub fn bounds(&self) -> Option<Rect> {
        match *self {
            Self::Rect { rect, .. } | Self::Shape { rect, .. } => Some(rect),
            Self::Line { from, to, width, .. } => {
                let end = |point: Point| Rect::new(point.x, point.y, 0, 0);
                Some(end(from).union(end(to)).inset(-(width + 1) / 2))
            }
            Self::Text { origin, size, ref run, .. } => {
                Some(Rect::new(origin.x, origin.y - size * 5 / 6, run.width(size), size))
            }
            Self::Clip(_) | Self::Unclip | Self::Group { .. } | Self::Ungroup => None,
        }
    }
}

/// A whole frame. A backend clears the window to [`Role::Background`](crate::Role::Background) and
/// then paints the commands in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DrawList {
    /// The window, with its top left corner at 0, 0.
    pub window: Rect,
    /// The value of each colour role.
    pub theme: Theme,
    /// What to paint.
    pub commands: Vec<Command>,
}

impl DrawList {
    /// An empty frame.
    pub fn new(width: i32, height: i32, theme: Theme) -> Self {
        Self { window: Rect::new(0, 0, width, height), theme, commands: Vec::new() }
    }

    /// Adds a command, unless it would paint nothing.
    #[inline]
    pub fn push(&mut self, command: Command) {
        let invisible = match &command {
            Command::Rect { rect, color, .. } | Command::Shape { rect, color, .. } => {
                color.alpha == 0 || rect.is_empty()
            }
            Command::Line { width, color, .. } => color.alpha == 0 || *width <= 0,
            Command::Text { size, run, color, .. } => {
                color.alpha == 0 || *size <= 0 || run.glyphs().is_empty()
            }
            _ => false,
        };
        if !invisible {
            self.commands.push(command);
        }
    }
}
