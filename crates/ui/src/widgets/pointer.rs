//! Reaching every widget by mouse or touch.

use gridplay_render::Point;

use super::Ui;
use super::double_press::PressKind;
use super::widget::{Grab, Id, Interaction, Widget, WidgetKind, Widgets};
use crate::input::Fingers;
use crate::{MouseButton, MouseInput, TouchGesture, TouchPhase};

/// How far, in units, a finger may drift and still be resting.
const TOUCH_SLOP: i32 = 12;
/// How far apart, in units, the two presses of a double click and of a double tap can land.
const DOUBLE_CLICK_REACH: i32 = 12;
const DOUBLE_TAP_REACH: i32 = 32;
const WHEEL_NOTCH: i32 = 56;

impl Ui {
    /// Offers the mouse to the widgets. Gives `true` if the input is for the game's board, so that
    /// the caller must pass it on to the screen.
    pub fn route_mouse(&mut self, input: MouseInput) -> bool {
        match input {
            MouseInput::Press(MouseButton::Left, point) => self.press(point, None),
            MouseInput::Press(_, point) => self.widgets.is_over_board(point),
            MouseInput::Wheel { down, .. } => {
                let pixels = down * self.px(WHEEL_NOTCH) as f32;
                self.widgets.wheel(pixels as i32)
            }
            MouseInput::Move(point) => {
                self.widgets.slide(point, 0);
                self.widgets.grab.is_none()
            }
            MouseInput::Release(MouseButton::Left, point) if self.widgets.is_grabbed_by(None) => {
                self.release(point);
                false
            }
            MouseInput::Release(..) => true,
            MouseInput::Gone => {
                self.widgets.pointer = None;
                true
            }
        }
    }

    /// Offers a finger to the widgets, and gives what it means for the board, if anything.
    pub fn route_touch(
        &mut self,
        finger: u64,
        phase: TouchPhase,
        point: Point,
    ) -> Option<TouchGesture> {
        let slop = self.px(TOUCH_SLOP);
        let holds_widget = self.widgets.is_grabbed_by(Some(finger));
        match phase {
            TouchPhase::Start => self.start_touch(finger, point),
            TouchPhase::Move => {
                if holds_widget {
                    self.widgets.slide(point, slop * 2 / 3);
                }
                self.fingers.slide(finger, point, slop)
            }
            TouchPhase::End => {
                if holds_widget {
                    self.release(point);
                }
                self.widgets.pointer = None;
                self.fingers.end(finger, point, slop)
            }
            TouchPhase::Cancel => {
                self.widgets.grab = None;
                self.widgets.pointer = None;
                self.fingers.lose(finger)
            }
        }
    }

    /// Makes nothing of the press or gesture that is under way, as when the screen changes.
    pub fn cancel_pointer(&mut self) {
        self.widgets.grab = None;
        self.fingers.cancel();
    }

    /// Cancels the press and also forgets every finger. It is for a window that has lost the focus,
    /// and so may never hear of a finger lifting.
    pub fn forget_pointer(&mut self) {
        self.widgets.grab = None;
        self.fingers = Fingers::default();
    }

    fn start_touch(&mut self, finger: u64, point: Point) -> Option<TouchGesture> {
        if self.fingers.would_begin(finger) {
            let is_on_board = self.press(point, Some(finger));
            return self.fingers.start(finger, point, is_on_board);
        }
        let gesture = self.fingers.start(finger, point, self.widgets.is_over_board(point));
        // One finger of a pinch may have landed on a button beside the board.
        if self.fingers.is_on_board() {
            self.widgets.grab = None;
        }
        gesture
    }

    /// Starts a press on the widget at `point`, and says whether that widget is the board.
    fn press(&mut self, point: Point, finger: Option<u64>) -> bool {
        self.uses_touch = finger.is_some();
        self.settings.uses_gamepad = false;
        let reach = self.px(if self.uses_touch { DOUBLE_TAP_REACH } else { DOUBLE_CLICK_REACH });
        let widgets = &mut self.widgets;
        widgets.shows_focus = false;
        widgets.grab = None;
        let Some(widget) = widgets.at(point).cloned() else { return false };
        let press = widgets.judge_press(&widget, point, reach, self.now);
        if press == PressKind::Unmeant {
            return false;
        }
        let Widget { id, kind, .. } = widget;
        if widget.takes_focus() {
            // A click on Undo must not take the arrows away from the game.
            let board =
                widgets.iter().find(|other| other.kind == WidgetKind::Board && other.is_default);
            let focused = if kind == WidgetKind::TextField { None } else { board };
            widgets.focus = widgets.focus_on(focused.or(Some(&widget)));
            widgets.letters_after_caret = 0;
        }
        if kind == WidgetKind::Board {
            widgets.remember_press(&widget, point, self.now);
            return true;
        }
        widgets.pointer = Some(point);
        widgets.grab =
            Some(Grab { id, kind, finger, anchor: point, is_repeat: press == PressKind::Repeat });
        // A finger on a slider may be about to scroll the list that holds it.
        if kind == WidgetKind::Handle || (kind == WidgetKind::Slider && finger.is_none()) {
            widgets.pending = Some((id, Interaction::Drag(point)));
        }
        false
    }

    fn release(&mut self, point: Point) {
        let widgets = &mut self.widgets;
        let Some(grab) = widgets.grab.take() else { return };
        match (grab.kind, widgets.at(point).cloned()) {
            (WidgetKind::Button, Some(widget)) if widget.id == grab.id => {
                widgets.pending = Some((grab.id, Interaction::Activate));
                widgets.remember_press(&widget, point, self.now);
                self.is_repeated_press = grab.is_repeat;
            }
            (WidgetKind::Slider, _) if grab.finger.is_some() => {
                widgets.pending = Some((grab.id, Interaction::Drag(point)));
            }
            _ => {}
        }
    }
}

impl Widgets {
    /// Whether this finger, or with `None` the mouse, is holding a widget.
    fn is_grabbed_by(&self, finger: Option<u64>) -> bool {
        self.grab.is_some_and(|grab| grab.finger == finger)
    }

    fn is_over_board(&self, point: Point) -> bool {
        self.at(point).is_some_and(|widget| widget.kind == WidgetKind::Board)
    }

    fn slide(&mut self, point: Point, slop: i32) {
        self.pointer = Some(point);
        let Some(grab) = self.grab else { return };
        let moved = point - grab.anchor;
        let is_swipe = grab.finger.is_some() && moved.y.abs() > slop.max(moved.x.abs());
        let scrolled_list = match grab.kind {
            WidgetKind::Scroll => Some(grab.id),
            WidgetKind::Handle => None,
            _ if is_swipe => self.list_at(grab.anchor),
            _ => None,
        };
        if let Some(id) = scrolled_list {
            self.grab = Some(Grab { id, kind: WidgetKind::Scroll, anchor: point, ..grab });
            self.pending = Some((id, Interaction::Scroll(-moved.y)));
        } else if grab.kind != WidgetKind::Button && (grab.finger.is_none() || moved.x.abs() > slop)
        {
            self.pending = Some((grab.id, Interaction::Drag(point)));
        }
    }

    /// Scrolls a list, or gives `true` if the pointer is over the board, which then gets the wheel.
    fn wheel(&mut self, pixels: i32) -> bool {
        let Some(point) = self.pointer else { return false };
        if self.is_over_board(point) {
            return true;
        }
        let list = self.iter().rfind(|widget| widget.kind == WidgetKind::Scroll);
        let list = self.list_at(point).or(list.map(|list| list.id));
        self.pending = list.map(|id| (id, Interaction::Scroll(pixels)));
        false
    }

    fn list_at(&self, point: Point) -> Option<Id> {
        let holds =
            |widget: &&Widget| widget.kind == WidgetKind::Scroll && widget.rect.contains(point);
        self.iter().rfind(holds).map(|widget| widget.id)
    }
}
