//! A browser's pointer events to inputs.

use gridplay_app::{Input, MouseButton, TouchPhase};
use gridplay_render::Point;
use serde::{Deserialize, Serialize};

/// What a mouse or a finger did.
#[derive(Serialize, Deserialize)]
pub enum PointerAction {
    Move,
    Press(Button),
    Release(Button),
    TouchStart(u32),
    TouchMove(u32),
    TouchEnd(u32),
    TouchCancel(u32),
}

#[derive(Serialize, Deserialize)]
pub enum Button {
    Left,
    Middle,
    Right,
}

impl PointerAction {
    pub fn input(self, point: Point) -> Input {
        let touch = |finger: u32, phase| Input::Touch(finger.into(), phase, point);
        match self {
            Self::Move => Input::PointerMove(point),
            Self::Press(button) => Input::Press(button.into(), point),
            Self::Release(button) => Input::Release(button.into(), point),
            Self::TouchStart(finger) => touch(finger, TouchPhase::Start),
            Self::TouchMove(finger) => touch(finger, TouchPhase::Move),
            Self::TouchEnd(finger) => touch(finger, TouchPhase::End),
            Self::TouchCancel(finger) => touch(finger, TouchPhase::Cancel),
        }
    }
}

impl From<Button> for MouseButton {
    fn from(button: Button) -> Self {
        match button {
            Button::Left => Self::Left,
            Button::Middle => Self::Middle,
            Button::Right => Self::Right,
        }
    }
}
