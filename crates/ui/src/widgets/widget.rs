//! The widgets of the latest pass, and which of them has the focus or the pointer.

use std::hash::{BuildHasher, Hash};

use gridplay_render::{Point, Rect};
use rustc_hash::FxBuildHasher;

use super::text_field::TextEdit;
use crate::settings::Control;
use crate::{Key, Millis};

/// Tells a widget from the others. It is the same from pass to pass, and in every language.
pub type Id = u64;

pub fn id_of(key: impl Hash) -> Id {
    FxBuildHasher.hash_one(key)
}

/// Which inputs a widget takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WidgetKind {
    /// Clicks, Enter and Space.
    Button,
    /// Drags, left and right, and typed digits.
    Slider,
    /// Typed text, the keys that edit it, and Enter.
    TextField,
    /// The wheel, and a finger's drag.
    Scroll,
    /// Drags alone. It has no focus, since keys do its job another way.
    Handle,
    /// A game's board. Whatever lands on it goes to the screen, arrows and Space included.
    Board,
    /// Takes nothing, and keeps the pointer from what lies under it.
    Blocker,
}

/// What the player did to a widget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interaction {
    Activate,
    /// Moved it by so many steps.
    Step(i32),
    TypeDigit(u32),
    SetNumber(u32),
    /// Changed its text as [`Widgets::text_edit`] says.
    Edit,
    Drag(Point),
    /// Scrolled it down by so many pixels.
    Scroll(i32),
    /// Scrolled it to so many pixels from its top.
    ScrollTo(i32),
}

#[derive(Clone, Debug)]
pub struct Widget {
    /// Until the widget is added, this only tells it from the others in its scope.
    pub id: Id,
    pub kind: WidgetKind,
    pub rect: Rect,
    /// The part of the window that it shows in.
    pub clip: Rect,
    pub radius: i32,
    pub control: Option<&'static Control>,
    /// Whether the focus starts here.
    pub is_default: bool,
    pub skips_focus: bool,
    /// Whether quick presses on it each count, as on an arrow. On most buttons a double click is one.
    pub may_repeat: bool,
}

impl Widget {
    pub fn new(kind: WidgetKind, name: impl Hash, rect: Rect) -> Self {
        Self {
            id: id_of(name),
            kind,
            rect,
            clip: rect,
            radius: 0,
            control: None,
            is_default: false,
            skips_focus: false,
            may_repeat: kind != WidgetKind::Button,
        }
    }

    pub fn visible(&self) -> Rect {
        self.rect.intersection(self.clip)
    }

    pub fn takes_focus(&self) -> bool {
        !matches!(self.kind, WidgetKind::Scroll | WidgetKind::Handle | WidgetKind::Blocker)
            && !self.skips_focus
            && !self.rect.is_empty()
    }
}

/// Where the keyboard is. A screen gets its own back when the one above it closes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Focus {
    pub(super) id: Option<Id>,
    pub(super) rect: Rect,
    /// The name of the dialog that it is in, which is empty outside one.
    pub(super) dialog: &'static str,
    pub(super) is_on_board: bool,
}

impl Focus {
    /// Whether it is on the board.
    pub fn is_on_board(&self) -> bool {
        self.is_on_board
    }

    /// Whether it is on a widget other than the board.
    pub fn is_off_board(&self) -> bool {
        self.id.is_some() && !self.is_on_board
    }
}

/// The widget that a button or a finger came down on. It gets the rest of the gesture.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grab {
    pub id: Id,
    pub kind: WidgetKind,
    pub finger: Option<u64>,
    /// Where the gesture began, or in a list, where it last scrolled from.
    pub anchor: Point,
    /// Whether it came quickly after another press on the same widget.
    pub is_repeat: bool,
}

/// The last press of the left button or of a finger.
#[derive(Clone, Copy, Debug)]
pub(super) struct LastPress {
    pub point: Point,
    pub target: Id,
    pub rect: Rect,
    pub may_repeat: bool,
    pub at: Millis,
    pub guards_until: Millis,
}

/// The last key that pressed the focused button.
#[derive(Clone, Copy, Debug)]
pub(super) struct LastKey {
    pub key: Key,
    pub at: Millis,
}

/// The digits that have been typed into the focused slider.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TypedNumber {
    pub value: u32,
    pub last_digit_at: Millis,
}

/// The widgets of the latest pass, which is what the next input is matched against.
#[derive(Default)]
pub struct Widgets {
    pub(super) all: Vec<Widget>,
    pub(super) clips: Vec<Rect>,
    pub(super) scope: Id,
    /// The name of the dialog that covers the screen, which is empty if there is none.
    pub(super) dialog: &'static str,
    /// Where the keyboard is.
    pub focus: Focus,
    /// The focus ring appears when a key is pressed, and goes at the next click.
    pub(super) shows_focus: bool,
    pub(super) pointer: Option<Point>,
    pub(super) hovered: Option<Id>,
    pub(super) grab: Option<Grab>,
    /// What the next pass is to tell a widget.
    pub(super) pending: Option<(Id, Interaction)>,
    /// A key moved the focus, so a list should scroll to it.
    pub(super) scrolls_to_focus: bool,
    /// This pass changed something that it had already painted.
    pub(super) needs_another_pass: bool,
    pub(super) typed: TypedNumber,
    pub(super) text_edit: Option<TextEdit>,
    /// Where the caret is in the focused text field.
    pub(super) letters_after_caret: usize,
    pub(super) last_press: Option<LastPress>,
    pub(super) last_key: Option<LastKey>,
}

/// A widget's state in this pass.
#[derive(Clone, Copy, Debug)]
pub struct Response {
    pub id: Id,
    pub interaction: Option<Interaction>,
    pub is_hovered: bool,
    pub is_held_down: bool,
}

impl Widgets {
    pub(super) fn begin(&mut self, window: Rect) {
        self.all.clear();
        self.clips = vec![window];
        self.dialog = "";
    }

    /// Ends a pass, and says whether what it painted is already out of date.
    pub(super) fn finish(&mut self) -> bool {
        self.pending = None;
        self.scrolls_to_focus = false;
        let hovered = self.pointer.and_then(|point| self.at(point)).map(|widget| widget.id);
        let hover_moved = std::mem::replace(&mut self.hovered, hovered) != hovered;
        let focus_moved = self.refocus();
        std::mem::take(&mut self.needs_another_pass) || hover_moved || focus_moved
    }

    pub(super) fn add(&mut self, mut widget: Widget) -> Response {
        let mut id = self.scoped(widget.id);
        while self.get(id).is_some() {
            id = id.wrapping_add(1);
        }
        widget.id = id;
        widget.clip = self.clips.last().copied().unwrap_or_default();
        self.all.push(widget);

        let grabbed = self.grab.map(|grab| grab.id);
        let is_hovered = self.hovered == Some(id) && grabbed.is_none_or(|grabbed| grabbed == id);
        let pending = self.pending.take_if(|(target, _)| *target == id);
        Response {
            id,
            interaction: pending.map(|(_, interaction)| interaction),
            is_hovered,
            is_held_down: is_hovered && grabbed.is_some(),
        }
    }

    /// The id that the board has, or will have once it is added.
    pub(super) fn board_id(&self) -> Id {
        self.scoped(id_of(BOARD))
    }

    pub(super) fn iter(&self) -> impl DoubleEndedIterator<Item = &Widget> + Clone {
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

    fn scoped(&self, id: Id) -> Id {
        id_of((self.dialog, self.scope, id))
    }
}

/// The name of the board's widget.
pub const BOARD: &str = "board";
