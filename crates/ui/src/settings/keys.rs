//! The controls that belong to no one game.

#![expect(missing_docs, reason = "each control has its label")]

use super::{Control, KeyCombo, words};
use crate::{GamepadButton as Button, Key, Phrase};

/// The table of gamepad buttons in the settings file.
const GAMEPAD: &str = "gamepad";

const fn control(key: &'static str, label: Phrase, default: &'static [KeyCombo]) -> Control {
    Control::new(("keys", key), label, default)
}

pub static BACK: Control = control("back", words::BACK, &[KeyCombo::key(Key::Escape)])
    .with_gamepad(GAMEPAD, &[KeyCombo::gamepad(Button::B)]);
pub static PAUSE: Control = control("pause", words::PAUSE, &[KeyCombo::char('p')])
    .with_gamepad(GAMEPAD, &[KeyCombo::gamepad(Button::Start)]);
pub static HINT: Control = control("hint", words::HINT, &[KeyCombo::char('h')])
    .with_gamepad(GAMEPAD, &[KeyCombo::gamepad(Button::Y)]);
pub static ACCEPT: Control = control("accept", words::ACCEPT, &[KeyCombo::key(Key::Enter)])
    .with_gamepad(GAMEPAD, &[KeyCombo::gamepad(Button::RightTrigger)]);
pub static UNDO: Control =
    control("undo", words::UNDO, &[KeyCombo::char('u'), KeyCombo::ctrl('z')])
        .repeating()
        .with_gamepad(GAMEPAD, &[KeyCombo::gamepad(Button::LeftTrigger)]);
pub static REDO: Control =
    control("redo", words::REDO, &[KeyCombo::char('y'), KeyCombo::ctrl('y')])
        .repeating()
        .with_gamepad(GAMEPAD, &[]);
pub static NEW: Control =
    control("new", words::NEW, &[KeyCombo::char('n')]).with_gamepad(GAMEPAD, &[]);
pub static RESTART: Control =
    control("restart", words::RESTART, &[KeyCombo::char('r')]).with_gamepad(GAMEPAD, &[]);
pub static WATCH: Control =
    control("watch", words::WATCH, &[KeyCombo::char('w')]).with_gamepad(GAMEPAD, &[]);
pub static HELP: Control =
    control("help", words::HELP, &[KeyCombo::key(Key::Function(1))]).with_gamepad(GAMEPAD, &[]);
pub static FULLSCREEN: Control =
    control("fullscreen", words::FULLSCREEN, &[KeyCombo::key(Key::Function(11))]);
pub static COPY: Control = control("copy", words::COPY, &[KeyCombo::ctrl('c')]);
pub static PASTE: Control = control("paste", words::PASTE, &[KeyCombo::ctrl('v')]);
pub static QUIT: Control = control("quit", words::QUIT, &[KeyCombo::ctrl('q')]);

/// Those that work during a game, and so can clash with the game's own.
pub static EVERYWHERE: [&Control; 14] = [
    &BACK,
    &PAUSE,
    &HINT,
    &ACCEPT,
    &UNDO,
    &REDO,
    &NEW,
    &RESTART,
    &WATCH,
    &HELP,
    &FULLSCREEN,
    &COPY,
    &PASTE,
    &QUIT,
];

pub static PLAY: Control = control("play", words::PLAY, &[KeyCombo::key(Key::Space)])
    .with_gamepad(GAMEPAD, &[KeyCombo::gamepad(Button::A)]);
pub static STEP_BACK: Control =
    control("step_back", words::STEP_BACK, &[KeyCombo::key(Key::Left)]).repeating().with_gamepad(
        GAMEPAD,
        &[KeyCombo::gamepad(Button::Left), KeyCombo::gamepad(Button::StickLeft)],
    );
pub static STEP: Control =
    control("step", words::STEP, &[KeyCombo::key(Key::Right)]).repeating().with_gamepad(
        GAMEPAD,
        &[KeyCombo::gamepad(Button::Right), KeyCombo::gamepad(Button::StickRight)],
    );
pub static KEY_MOMENT_BACK: Control =
    control("previous_key_move", words::KEY_MOMENT_BACK, &[KeyCombo::key(Key::Up)]).with_gamepad(
        GAMEPAD,
        &[KeyCombo::gamepad(Button::Up), KeyCombo::gamepad(Button::StickUp)],
    );
pub static KEY_MOMENT: Control =
    control("next_key_move", words::KEY_MOMENT, &[KeyCombo::key(Key::Down)]).with_gamepad(
        GAMEPAD,
        &[KeyCombo::gamepad(Button::Down), KeyCombo::gamepad(Button::StickDown)],
    );

/// Those of the replay viewer.
pub static VIEWER: [&Control; 5] = [&PLAY, &STEP_BACK, &STEP, &KEY_MOMENT_BACK, &KEY_MOMENT];

const fn cursor(key: &'static str, label: Phrase, default: &'static [KeyCombo]) -> Control {
    control(key, label, default).repeating()
}

pub static LEFT: Control = cursor("cursor_left", words::LEFT, &[KeyCombo::key(Key::Left)])
    .with_gamepad(
        GAMEPAD,
        &[KeyCombo::gamepad(Button::Left), KeyCombo::gamepad(Button::StickLeft)],
    );
pub static RIGHT: Control = cursor("cursor_right", words::RIGHT, &[KeyCombo::key(Key::Right)])
    .with_gamepad(
        GAMEPAD,
        &[KeyCombo::gamepad(Button::Right), KeyCombo::gamepad(Button::StickRight)],
    );
pub static UP: Control = cursor("cursor_up", words::UP, &[KeyCombo::key(Key::Up)])
    .with_gamepad(GAMEPAD, &[KeyCombo::gamepad(Button::Up), KeyCombo::gamepad(Button::StickUp)]);
pub static DOWN: Control = cursor("cursor_down", words::DOWN, &[KeyCombo::key(Key::Down)])
    .with_gamepad(
        GAMEPAD,
        &[KeyCombo::gamepad(Button::Down), KeyCombo::gamepad(Button::StickDown)],
    );

pub fn all() -> impl Iterator<Item = &'static Control> {
    EVERYWHERE.into_iter().chain(VIEWER)
}
