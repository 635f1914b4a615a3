//! Parts of a screen that take input in some way, but paint nothing.

use std::hash::Hash;

use accesskit::Role;
use gridplay_render::{Point, Rect};

use super::semantics::named;
use super::widget::{BOARD, Interaction, Widget, WidgetKind, id_of};
use super::{Ui, words};
use crate::settings::Control;

impl Ui {
    /// Keeps widgets with the same label apart, as in the rows of a list.
    pub fn scope<T>(&mut self, key: impl Hash, show: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.widgets.scope;
        self.widgets.scope = id_of((outer, key));
        let result = show(self);
        self.widgets.scope = outer;
        result
    }

    /// Marks where a board lies. While it has the focus, arrows and Space go to the screen.
    pub fn board(&mut self, rect: Rect, is_default: bool) {
        let radius = self.px(16);
        let widget = Widget { radius, is_default, ..Widget::new(WidgetKind::Board, BOARD, rect) };
        let id = self.widgets.add(widget).id;
        // A board whose cells were not described still needs a node for the focus to be on.
        if self.tree.as_ref().is_some_and(|tree| !tree.contains(id)) {
            let name = words::BOARD.of(self.language);
            self.describe(id, rect, || named(Role::Canvas, name));
        }
    }

    /// Keeps clicks from reaching what lies under `rect`.
    pub fn block_pointer(&mut self, rect: Rect) {
        self.widgets.add(Widget::new(WidgetKind::Blocker, "blocker", rect));
    }

    /// Whether the key of a control was pressed, for one whose button is not in view.
    pub fn shortcut(&mut self, control: &'static Control) -> bool {
        let unseen = Widget::new(WidgetKind::Button, ("shortcut", control.path), Rect::default());
        self.widgets.add(Widget { control: Some(control), ..unseen }).interaction.is_some()
    }

    /// Whether `rect` is the one that the player is on, among some that share the space `all`.
    /// The pointer decides while it is in that space, and otherwise the focus does.
    pub fn is_current(&self, rect: Rect, all: Rect) -> bool {
        let widgets = &self.widgets;
        let point = match widgets.pointer {
            Some(pointer) if !widgets.shows_focus && all.contains(pointer) => pointer,
            _ => widgets.focus.rect.centre(),
        };
        widgets.dialog == widgets.focus.dialog && rect.contains(point)
    }

    /// Makes `rect` draggable, and gives the point that it is being dragged to.
    pub(super) fn drag_handle(&mut self, name: &str, rect: Rect) -> Option<Point> {
        match self.widgets.add(Widget::new(WidgetKind::Handle, name, rect)).interaction {
            Some(Interaction::Drag(point)) => Some(point),
            _ => None,
        }
    }
}
