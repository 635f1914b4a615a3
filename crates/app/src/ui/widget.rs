//! The widgets of the latest pass, and which of them has the focus or the pointer.

use std::hash::{BuildHasher, Hash};

use gridplay_render::{Point, Rect};
use rustc_hash::FxBuildHasher;

use super::Ui;
use crate::settings::Control;

/// Tells a widget from the others, from one pass to the next.
pub type Id = u64;

/// What a widget takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Clicks, Enter and Space.
    Button,
    /// Drags, left and right, and typed digits.
    Slider,
    /// The wheel, and a finger's drag.
    Scroll,
    /// Drags alone. It has no focus, since keys do its job another way.
    Handle,
    /// Nothing: what lands on it goes to the screen, arrows and Space included.
    Board,
    /// Nothing, and it shields what lies under it.
    Cover,
}

/// What the player did to a widget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Activate,
    Nudge(i32),
    Type(u32),
    Drag(Point),
    Scroll(i32),
}

#[derive(Clone, Debug)]
pub struct Widget {
    pub id: Id,
    pub kind: Kind,
    pub label: String,
    pub rect: Rect,
    /// The part of the window that it shows in.
    pub clip: Rect,
    pub radius: i32,
    pub control: Option<&'static Control>,
    /// Whether the focus starts here.
    pub is_default: bool,
    pub skips_focus: bool,
}

impl Widget {
    pub fn new(kind: Kind, label: &str, rect: Rect) -> Self {
        let (label, clip) = (label.to_owned(), rect);
        Self {
            id: 0,
            kind,
            label,
            rect,
            clip,
            radius: 0,
            control: None,
            is_default: false,
            skips_focus: false,
        }
    }

    pub fn visible(&self) -> Rect {
        self.rect.intersection(self.clip)
    }

    pub fn takes_focus(&self) -> bool {
        matches!(self.kind, Kind::Button | Kind::Slider | Kind::Board)
            && !self.skips_focus
            && !self.rect.is_empty()
    }
}

/// Where the keyboard is. A screen gets its own back when the one above it closes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Focus {
    pub(super) id: Option<Id>,
    pub(super) rect: Rect,
    /// The dialog that it is in.
    pub(super) layer: &'static str,
}

#[derive(Default)]
pub struct Widgets {
    pub(super) all: Vec<Widget>,
    pub(super) clips: Vec<Rect>,
    scope: u64,
    pub(super) layer: &'static str,
    pub focus: Focus,
    /// The focus shows from a key until a click.
    pub shows_focus: bool,
    pub(super) pointer: Option<Point>,
    pub(super) hovered: Option<Id>,
    pub(super) grab: Option<super::pointer::Grab>,
    /// What the next pass is to tell a widget.
    pub(super) pending: Option<(Id, Use)>,
    /// A key moved the focus, so a list should scroll to it.
    pub(super) reveal: bool,
    pub(super) unsettled: bool,
    /// The number that was typed into the focused slider, and when.
    pub(super) typed: (u32, gridplay_core::Millis),
}

/// A widget's state in this pass.
#[derive(Clone, Copy, Debug, Default)]
pub struct Response {
    pub used: Option<Use>,
    pub hovered: bool,
    pub pressed: bool,
}

impl Widgets {
    pub(super) fn begin(&mut self, window: Rect) {
        self.all.clear();
        self.clips = vec![window];
        self.layer = "";
    }

    pub(super) fn finish(&mut self) -> bool {
        self.pending = None;
        self.reveal = false;
        let hovered = self.pointer.and_then(|point| self.at(point)).map(|widget| widget.id);
        let moved = std::mem::replace(&mut self.hovered, hovered) != hovered;
        self.settle_focus() | moved | std::mem::take(&mut self.unsettled)
    }

    pub(super) fn add(&mut self, mut widget: Widget) -> Response {
        let mut id = FxBuildHasher.hash_one((self.layer, self.scope, &widget.label));
        while self.get(id).is_some() {
            id = id.wrapping_add(1);
        }
        widget.id = id;
        widget.clip = self.clips.last().copied().unwrap_or_default();
        self.all.push(widget);
        let held = self.grab.map(|grab| grab.id);
        let hovered = self.hovered == Some(id) && held.is_none_or(|held| held == id);
        let used = self.pending.take_if(|(target, _)| *target == id).map(|(_, used)| used);
        Response { used, hovered, pressed: hovered && held.is_some() }
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Widget> + Clone {
        self.all.iter()
    }

    /// Whether a pass is needed to tell a widget that it was used.
    pub fn has_pending(&self) -> bool {
        self.pending.is_some()
    }

    pub(super) fn get(&self, id: Id) -> Option<&Widget> {
        self.iter().find(|widget| widget.id == id)
    }

    pub(super) fn at(&self, point: Point) -> Option<&Widget> {
        self.iter().rfind(|widget| widget.visible().contains(point))
    }
}

impl Ui {
    /// Keeps widgets with the same label apart, as in the rows of a list.
    pub fn scope<T>(&mut self, key: impl Hash, show: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.widgets.scope;
        self.widgets.scope = FxBuildHasher.hash_one((outer, key));
        let result = show(self);
        self.widgets.scope = outer;
        result
    }

    /// Makes everything so far deaf, for a dialog.
    pub(crate) fn new_layer(&mut self, name: &'static str) {
        self.widgets.all.clear();
        self.widgets.layer = name;
    }

    /// Marks where a board lies. While it has the focus, arrows and Space go to the screen.
    pub(crate) fn board(&mut self, rect: Rect, is_default: bool) {
        let radius = self.px(16);
        self.widgets.add(Widget { radius, is_default, ..Widget::new(Kind::Board, "board", rect) });
    }

    /// Keeps clicks from reaching what lies under `rect`.
    pub(crate) fn cover(&mut self, rect: Rect) {
        self.widgets.add(Widget::new(Kind::Cover, "", rect));
    }

    /// Where the pointer is dragging within `rect`, if it is.
    pub(crate) fn handle(&mut self, label: &str, rect: Rect) -> Option<Point> {
        match self.widgets.add(Widget::new(Kind::Handle, label, rect)).used {
            Some(Use::Drag(point)) => Some(point),
            _ => None,
        }
    }

    /// Whether the key of a control was pressed, for one whose button is not in view.
    pub fn shortcut(&mut self, control: &'static Control) -> bool {
        let unseen = Widget::new(Kind::Button, control.path.1, Rect::default());
        self.widgets.add(Widget { control: Some(control), ..unseen }).used.is_some()
    }

    /// Whether the pointer is in `rect`, or while it is in none of `others`, the focus.
    pub(crate) fn is_current(&self, rect: Rect, others: Rect) -> bool {
        let widgets = &self.widgets;
        let pointer =
            widgets.pointer.filter(|&point| !widgets.shows_focus && others.contains(point));
        widgets.layer == widgets.focus.layer
            && rect.contains(pointer.unwrap_or(widgets.focus.rect.centre()))
    }
}
