//! A gamepad, whose buttons and stick become keys.

use std::fmt;

/// How far the stick must lean to press a direction, and to keep it pressed. The gap between the
/// two keeps a stick that trembles from pressing again and again.
const STICK_PRESSES: f32 = 0.55;
const STICK_HOLDS: f32 = 0.35;
/// A pressed direction is kept until the stick leans this many times as far across it.
const STICK_TURNS: f32 = 1.4;

/// A button, named as on an Xbox pad, or a direction of the left stick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it")]
pub enum GamepadButton {
    A,
    B,
    X,
    Y,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStickClick,
    RightStickClick,
    Up,
    Down,
    Left,
    Right,
    StickUp,
    StickDown,
    StickLeft,
    StickRight,
}

/// The real buttons come first, in the order of the W3C's standard gamepad.
const NAMES: [(GamepadButton, &str); 20] = [
    (GamepadButton::A, "Pad-A"),
    (GamepadButton::B, "Pad-B"),
    (GamepadButton::X, "Pad-X"),
    (GamepadButton::Y, "Pad-Y"),
    (GamepadButton::LeftBumper, "LB"),
    (GamepadButton::RightBumper, "RB"),
    (GamepadButton::LeftTrigger, "LT"),
    (GamepadButton::RightTrigger, "RT"),
    (GamepadButton::Select, "Select"),
    (GamepadButton::Start, "Start"),
    (GamepadButton::LeftStickClick, "L3"),
    (GamepadButton::RightStickClick, "R3"),
    (GamepadButton::Up, "Pad-Up"),
    (GamepadButton::Down, "Pad-Down"),
    (GamepadButton::Left, "Pad-Left"),
    (GamepadButton::Right, "Pad-Right"),
    (GamepadButton::StickUp, "Stick-Up"),
    (GamepadButton::StickDown, "Stick-Down"),
    (GamepadButton::StickLeft, "Stick-Left"),
    (GamepadButton::StickRight, "Stick-Right"),
];

impl GamepadButton {
    /// Every button and direction.
    pub fn all() -> impl Iterator<Item = Self> {
        NAMES.into_iter().map(|(button, _)| button)
    }
}

impl fmt::Display for GamepadButton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        NAMES[*self as usize].1.fmt(f)
    }
}

/// How a gamepad stands at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GamepadState {
    /// A bit for each button that is down, numbered as on the W3C's standard gamepad.
    pub buttons: u16,
    /// How far the left stick leans right and down, each from -1 to 1.
    pub stick: [f32; 2],
}

/// What is down on a gamepad.
#[derive(Debug, Default)]
pub struct Gamepad {
    down: Vec<GamepadButton>,
}

/// What has changed on a gamepad from one state to the next.
#[derive(Debug, PartialEq, Eq)]
pub struct GamepadChange {
    /// The buttons that have come up.
    pub released: Vec<GamepadButton>,
    /// The buttons that have gone down.
    pub pressed: Vec<GamepadButton>,
}

impl Gamepad {
    /// Takes the gamepad's next state.
    pub fn update(&mut self, state: GamepadState) -> GamepadChange {
        let buttons = (0..u16::BITS).zip(GamepadButton::all());
        let pressed = buttons.filter(|(bit, _)| state.buttons & (1 << bit) != 0);
        let mut down: Vec<_> = pressed.map(|(_, button)| button).collect();
        down.extend(self.stick_direction(state.stick));
        let only_in = |one: &[GamepadButton], other: &[GamepadButton]| {
            one.iter().copied().filter(|button| !other.contains(button)).collect()
        };
        let change = GamepadChange {
            released: only_in(&self.down, &down),
            pressed: only_in(&down, &self.down),
        };
        self.down = down;
        change
    }

    /// The stick presses one direction at a time, so that a shift does not also drop the piece.
    fn stick_direction(&self, [right, down]: [f32; 2]) -> Option<GamepadButton> {
        let leans = [
            (GamepadButton::StickUp, -down, right.abs()),
            (GamepadButton::StickDown, down, right.abs()),
            (GamepadButton::StickLeft, -right, down.abs()),
            (GamepadButton::StickRight, right, down.abs()),
        ];
        let held = leans.iter().find(|&&(button, along, across)| {
            self.down.contains(&button) && along >= STICK_HOLDS && along * STICK_TURNS >= across
        });
        let pressed =
            leans.iter().find(|&&(_, along, across)| along >= STICK_PRESSES && along >= across);
        held.or(pressed).map(|&(button, ..)| button)
    }
}

#[cfg(test)]
mod tests {
    use super::GamepadButton::{StickDown, StickRight};
    use super::*;

    #[test]
    fn each_button_has_its_own_name() {
        assert!(NAMES.iter().all(|(button, name)| button.to_string() == *name));
    }

    #[test]
    fn a_stick_presses_one_direction_and_holds_it_through_a_tremble() {
        let mut gamepad = Gamepad::default();
        for (stick, expected) in [
            ([0.5, 0.1], None),
            ([0.6, 0.1], Some(StickRight)),
            ([0.4, 0.1], Some(StickRight)),
            ([0.65, 0.75], Some(StickRight)),
            ([0.4, 0.9], Some(StickDown)),
            ([0.0, 0.3], None),
            ([f32::NAN, f32::NAN], None),
        ] {
            gamepad.update(GamepadState { buttons: 0, stick });
            assert_eq!(gamepad.down, Vec::from_iter(expected), "{stick:?}");
        }
    }
}
