//! Painting: the draw list's commands, and the surfaces that every screen is made of.

use accesskit::Node;
use gridplay_render::{Color, Command, Point, Rect, Role, Shape};

use super::Ui;

impl Ui {
    /// Fills a rectangle with rounded corners.
    #[inline]
    pub fn fill(&mut self, rect: Rect, radius: i32, color: impl Into<Color>) {
        self.rect(rect, radius, None, color.into());
    }

    /// Draws a line of some `width` just inside a rectangle with rounded corners.
    pub fn outline(&mut self, rect: Rect, radius: i32, width: i32, color: impl Into<Color>) {
        self.rect(rect, radius, Some(width.max(1)), color.into());
    }

    /// Fills a rectangle whose ends are fully round.
    pub fn pill(&mut self, rect: Rect, color: impl Into<Color>) {
        self.fill(rect, i32::MAX, color);
    }

    /// Draws a picture.
    #[inline]
    pub fn shape(&mut self, rect: Rect, shape: &'static Shape, color: impl Into<Color>) {
        self.list.push(Command::Shape { rect, shape, color: color.into() });
    }

    /// Draws a straight line.
    pub fn line(&mut self, from: Point, to: Point, width: i32, color: impl Into<Color>) {
        self.list.push(Command::Line { from, to, width: width.max(1), color: color.into() });
    }

    /// Fills a rectangle, and gives it an edge if the theme has those.
    pub fn surface(&mut self, rect: Rect, radius: i32, color: impl Into<Color>) {
        self.fill(rect, radius, color);
        if self.list.theme.has_borders() {
            self.outline(rect, radius, self.px(1), Role::Border);
        }
    }

    /// Draws a card, and gives the space inside its padding.
    pub fn panel(&mut self, rect: Rect) -> Rect {
        self.surface(rect, self.px(16).min(rect.h / 4), Role::Panel);
        self.inside_panel(rect)
    }

    /// The space inside a card's padding, which is less in a small card.
    pub fn inside_panel(&self, rect: Rect) -> Rect {
        let across = if rect.w < self.px(170) || self.is_narrow() { 12 } else { 20 };
        let down = if rect.h < self.px(76) { 8 } else { 13 };
        rect.inset_by(self.px(across).min(rect.w / 10), self.px(down))
    }

    /// Draws the recess that holds a board.
    pub fn recess(&mut self, rect: Rect) {
        self.surface(rect, self.px(16).min(rect.w.min(rect.h) / 12), Role::Well);
    }

    /// Names what `show` paints, for snapshots and in the semantic tree.
    pub fn group<T>(
        &mut self,
        name: &'static str,
        rect: Rect,
        show: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.list.push(Command::Group { name, rect });
        let container = || {
            let mut node = Node::new(accesskit::Role::GenericContainer);
            node.set_author_id(name);
            node
        };
        let result = self.describe_container(self.child_id(name), rect, container, show);
        self.list.push(Command::Ungroup);
        result
    }

    /// Keeps what `show` paints, and its widgets, within a rectangle.
    pub fn clip<T>(&mut self, rect: Rect, show: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.widgets.clips.last().copied().unwrap_or(rect);
        self.widgets.clips.push(outer.intersection(rect));
        self.list.push(Command::Clip(rect));
        let result = show(self);
        self.list.push(Command::Unclip);
        self.widgets.clips.pop();
        result
    }

    /// Dims the screen and shows a card of up to `width` by `height` units in its middle.
    pub fn dialog<T>(
        &mut self,
        name: &'static str,
        (width, height): (i32, i32),
        show: impl FnOnce(&mut Self, Rect) -> T,
    ) -> T {
        // Nothing under a dialog can be used.
        self.widgets.all.clear();
        self.widgets.dialog = name;
        if let Some(tree) = &mut self.tree {
            tree.clear();
        }
        let room = self.window().inset(self.px(8));
        let card = room.centred(self.px(width).min(room.w), self.px(height).min(room.h));
        self.fill(self.window(), 0, Role::Shade.faded(0.6));
        let dialog = || {
            let mut node = Node::new(accesskit::Role::Dialog);
            node.set_modal();
            // Some readers say only the focused button when a dialog opens, and not its question.
            node.set_live(accesskit::Live::Polite);
            node
        };
        self.describe_container(self.child_id(name), card, dialog, |ui| {
            ui.group(name, card, |ui| {
                ui.floating(card);
                show(ui, card.inset(ui.px(20)))
            })
        })
    }

    /// Draws a card that lies over other things, and shields them from the pointer.
    pub fn floating(&mut self, rect: Rect) {
        let radius = self.px(16).min(rect.h / 3);
        self.fill(rect, radius, Role::Panel);
        self.outline(rect, radius, self.px(1), Role::Border);
        self.block_pointer(rect);
    }

    #[inline]
    fn rect(&mut self, rect: Rect, radius: i32, outline: Option<i32>, color: Color) {
        let radius = radius.min(rect.w.min(rect.h) / 2).max(0);
        self.list.push(Command::Rect { rect, radius, outline, color });
    }
}
