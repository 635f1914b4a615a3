//! The controls that belong to no one game.

use super::{Chord, Control, words};
use crate::{Key, Phrase};

const fn control(key: &'static str, label: Phrase, default: &'static [Chord]) -> Control {
    Control::new(("keys", key), label, default)
}

pub static BACK: Control = control("back", words::BACK, &[Chord::key(Key::Escape)]);
pub static PAUSE: Control = control("pause", words::PAUSE, &[Chord::char('p')]);
pub static HINT: Control = control("hint", words::HINT, &[Chord::char('h')]);
pub static ACCEPT: Control = control("accept", words::ACCEPT, &[Chord::key(Key::Enter)]);
pub static UNDO: Control =
    control("undo", words::UNDO, &[Chord::char('u'), Chord::ctrl('z')]).repeating();
pub static REDO: Control =
    control("redo", words::REDO, &[Chord::char('y'), Chord::ctrl('y')]).repeating();
pub static NEW: Control = control("new", words::NEW, &[Chord::char('n')]);
pub static RESTART: Control = control("restart", words::RESTART, &[Chord::char('r')]);
pub static WATCH: Control = control("watch", words::WATCH, &[Chord::char('w')]);
pub static HELP: Control = control("help", words::HELP, &[Chord::key(Key::Function(1))]);
pub static FULLSCREEN: Control =
    control("fullscreen", words::FULLSCREEN, &[Chord::key(Key::Function(11))]);
pub static COPY: Control = control("copy", words::COPY, &[Chord::ctrl('c')]);
pub static PASTE: Control = control("paste", words::PASTE, &[Chord::ctrl('v')]);
pub static QUIT: Control = control("quit", words::QUIT, &[Chord::ctrl('q')]);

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

pub static PLAY: Control = control("play", words::PLAY, &[Chord::key(Key::Space)]);
pub static STEP_BACK: Control =
    control("step_back", words::STEP_BACK, &[Chord::key(Key::Left)]).repeating();
pub static STEP: Control = control("step", words::STEP, &[Chord::key(Key::Right)]).repeating();
pub static KEY_MOMENT_BACK: Control =
    control("previous_key_move", words::KEY_MOMENT_BACK, &[Chord::key(Key::Up)]);
pub static KEY_MOMENT: Control =
    control("next_key_move", words::KEY_MOMENT, &[Chord::key(Key::Down)]);

/// Those of the replay viewer.
pub static VIEWER: [&Control; 5] = [&PLAY, &STEP_BACK, &STEP, &KEY_MOMENT_BACK, &KEY_MOMENT];

const fn cursor(key: &'static str, label: Phrase, default: &'static [Chord]) -> Control {
    control(key, label, default).repeating()
}

pub static LEFT: Control = cursor("cursor_left", words::LEFT, &[Chord::key(Key::Left)]);
pub static RIGHT: Control = cursor("cursor_right", words::RIGHT, &[Chord::key(Key::Right)]);
pub static UP: Control = cursor("cursor_up", words::UP, &[Chord::key(Key::Up)]);
pub static DOWN: Control = cursor("cursor_down", words::DOWN, &[Chord::key(Key::Down)]);

pub fn all() -> impl Iterator<Item = &'static Control> {
    EVERYWHERE.into_iter().chain(VIEWER)
}
