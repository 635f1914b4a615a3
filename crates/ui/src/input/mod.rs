//! Keys, the mouse, fingers and gamepads.

mod gamepad;
mod key;
mod mouse;
mod touch;

pub use gamepad::{Gamepad, GamepadButton, GamepadChange, GamepadState};
pub use key::{Device, Key};
pub use mouse::{MouseButton, MouseInput};
pub(crate) use touch::Fingers;
pub use touch::{TouchGesture, TouchPhase};
