//! Reaching every widget by mouse or touch.

use gridplay_render::Point;

use super::Ui;
use super::widget::{Id, Kind, Use, Widget, Widgets};
use crate::{Button, Input, TouchPhase};

/// The widget that a button or a finger came down on. It gets the rest of the gesture.
#[derive(Clone, Copy, Debug)]
pub struct Grab {
    pub id: Id,
    kind: Kind,
    finger: Option<u64>,
    /// Where the gesture began, or in a list, where it last scrolled from.
    pub anchor: Point,
}

impl Ui {
    /// Offers a mouse or touch input to the widgets, and says whether it is the board's instead.
    pub(crate) fn point(&mut self, input: &Input) -> bool {
        let (slop, notch) = (self.px(8), self.px(56));
        let widgets = &mut self.widgets;
        let was_free = widgets.grab.is_none();
        let holds = |finger| widgets.grab.is_some_and(|grab| grab.finger == finger);
        match *input {
            Input::Press(Button::Left, point) => widgets.press(point, None),
            Input::Touch(finger, TouchPhase::Start, point) => widgets.press(point, Some(finger)),
            Input::Press(_, point) => widgets.is_over_board(point),
            Input::Wheel { down, .. } => widgets.wheel((down * notch as f32) as i32),
            Input::PointerMove(point) => {
                widgets.slide(point, slop);
                was_free
            }
            Input::Touch(finger, TouchPhase::Move, point) if holds(Some(finger)) => {
                widgets.slide(point, slop);
                false
            }
            Input::Release(Button::Left, point) if holds(None) => widgets.release(Some(point)),
            Input::Touch(finger, phase, point) if holds(Some(finger)) => {
                widgets.pointer = None;
                widgets.release((phase == TouchPhase::End).then_some(point))
            }
            Input::PointerGone => {
                widgets.pointer = None;
                true
            }
            _ => true,
        }
    }
}

impl Widgets {
    /// Lets go of whatever the pointer holds, without using it.
    pub fn let_go(&mut self) {
        self.grab = None;
    }

    fn is_over_board(&self, point: Point) -> bool {
        self.at(point).is_some_and(|widget| widget.kind == Kind::Board)
    }

    fn press(&mut self, point: Point, finger: Option<u64>) -> bool {
        self.shows_focus = false;
        self.grab = None;
        let Some(widget @ &Widget { id, kind, .. }) = self.at(point) else { return false };
        // A click on Undo must not take the arrows away from the game.
        let board = self.iter().find(|widget| widget.kind == Kind::Board && widget.is_default);
        if widget.takes_focus() {
            self.focus = self.focus_on(board.or(Some(widget)));
        }
        if kind != Kind::Board {
            self.pointer = Some(point);
            self.grab = Some(Grab { id, kind, finger, anchor: point });
            // A finger on a slider may be about to scroll the list that holds it.
            if kind == Kind::Handle || (kind == Kind::Slider && finger.is_none()) {
                self.pending = Some((id, Use::Drag(point)));
            }
        }
        kind == Kind::Board
    }

    fn slide(&mut self, point: Point, slop: i32) {
        self.pointer = Some(point);
        let Some(grab) = self.grab else { return };
        let moved = point - grab.anchor;
        let is_swipe = grab.finger.is_some() && moved.y.abs() > slop.max(moved.x.abs());
        let list = self.list_at(grab.anchor).filter(|_| is_swipe && grab.kind != Kind::Handle);
        if let Some(id) = list.or((grab.kind == Kind::Scroll).then_some(grab.id)) {
            self.grab = Some(Grab { id, kind: Kind::Scroll, anchor: point, ..grab });
            self.pending = Some((id, Use::Scroll(-moved.y)));
        } else if grab.kind != Kind::Button && (grab.finger.is_none() || moved.x.abs() > slop) {
            self.pending = Some((grab.id, Use::Drag(point)));
        }
    }

    fn release(&mut self, point: Option<Point>) -> bool {
        if let (Some(grab), Some(point)) = (self.grab.take(), point) {
            let is_over = self.at(point).is_some_and(|widget| widget.id == grab.id);
            self.pending = match grab.kind {
                Kind::Button if is_over => Some((grab.id, Use::Activate)),
                Kind::Slider if grab.finger.is_some() => Some((grab.id, Use::Drag(point))),
                _ => None,
            };
        }
        false
    }

    fn wheel(&mut self, pixels: i32) -> bool {
        let Some(point) = self.pointer else { return false };
        if self.is_over_board(point) {
            return true;
        }
        let list = self.iter().rfind(|widget| widget.kind == Kind::Scroll);
        let list = self.list_at(point).or(list.map(|list| list.id));
        self.pending = list.map(|id| (id, Use::Scroll(pixels)));
        false
    }

    fn list_at(&self, point: Point) -> Option<Id> {
        let holds = |widget: &&Widget| widget.kind == Kind::Scroll && widget.rect.contains(point);
        self.iter().rfind(holds).map(|widget| widget.id)
    }
}
