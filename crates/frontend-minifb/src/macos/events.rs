//! What minifb reports on a Mac, to inputs.

use std::cell::RefCell;
use std::rc::Rc;

use gridplay_app::{Input, Key, MouseButton};
use gridplay_desktop::mac::{MacKey, Side, Translator};
use gridplay_render::Point;
use minifb::{InputCallback, Key as K};

/// The window and the mouse at one moment, in logical pixels. minifb has no middle button here.
#[derive(Clone, Copy, Default)]
pub struct State {
    pub size: (usize, usize),
    pub density: f32,
    pub has_focus: bool,
    pub pointer: (f32, f32),
    pub left_is_down: bool,
    pub right_is_down: bool,
    /// Notches to the left and upward since the last poll.
    pub wheel: Option<(f32, f32)>,
}

#[derive(Default)]
pub struct Events {
    translator: Rc<RefCell<Translator>>,
    last: State,
}

impl Events {
    /// Polling misses quick taps of keys; this gets them all, in order.
    pub fn callback(&self) -> impl InputCallback + use<> {
        Keys(self.translator.clone())
    }

    /// The keys since the last call, and what else has changed.
    pub fn take(&mut self, now: State) -> Vec<Input> {
        let last = std::mem::replace(&mut self.last, now);
        let mut translator = self.translator.borrow_mut();
        let physical = |length: f32| (length * now.density) as i32;
        if (now.size, now.density) != (last.size, last.density) {
            let (width, height) = (physical(now.size.0 as f32), physical(now.size.1 as f32));
            translator.push(Input::Resize { width, height, density: now.density });
        }
        if last.has_focus && !now.has_focus {
            translator.lose_focus();
        }
        let point = Point::new(physical(now.pointer.0), physical(now.pointer.1));
        // The pointer is reported wherever it is, also over another program's window.
        if now.has_focus && now.pointer != last.pointer {
            translator.push(Input::PointerMove(point));
        }
        if now.left_is_down != last.left_is_down {
            translator.button(MouseButton::Left, now.left_is_down, point);
        }
        if now.right_is_down != last.right_is_down {
            translator.button(MouseButton::Right, now.right_is_down, point);
        }
        if let Some((left, up)) = now.wheel {
            translator.push(Input::Wheel { right: -left, down: -up });
        }
        translator.take()
    }
}

struct Keys(Rc<RefCell<Translator>>);

impl InputCallback for Keys {
    fn add_char(&mut self, code: u32) {
        if let Some(character) = char::from_u32(code) {
            self.0.borrow_mut().typed(character);
        }
    }

    fn set_key_state(&mut self, theirs: K, is_down: bool) {
        if let Some(key) = mac_key(theirs) {
            self.0.borrow_mut().key(key, is_down);
        }
    }
}

fn mac_key(theirs: K) -> Option<MacKey> {
    Some(match theirs {
        K::LeftShift => MacKey::Shift(Side::Left),
        K::RightShift => MacKey::Shift(Side::Right),
        K::LeftCtrl => MacKey::Control(Side::Left),
        K::RightCtrl => MacKey::Control(Side::Right),
        K::LeftAlt => MacKey::Option(Side::Left),
        K::RightAlt => MacKey::Option(Side::Right),
        K::LeftSuper => MacKey::Command(Side::Left),
        K::RightSuper => MacKey::Command(Side::Right),
        _ => MacKey::At(us_key(theirs)?),
    })
}

fn us_key(theirs: K) -> Option<Key> {
    let is_among = |first: K, last: K| (first..=last).contains(&theirs);
    let after = |first: K| theirs as u8 - first as u8;
    Some(match theirs {
        _ if is_among(K::Key0, K::Z) => Key::Char(char::from_digit(after(K::Key0).into(), 36)?),
        _ if is_among(K::NumPad0, K::NumPad9) => Key::Pad(after(K::NumPad0)),
        _ if is_among(K::F1, K::F12) => Key::Function(after(K::F1) + 1),
        K::Left => Key::Left,
        K::Right => Key::Right,
        K::Up => Key::Up,
        K::Down => Key::Down,
        K::Space => Key::Space,
        K::Enter | K::NumPadEnter => Key::Enter,
        K::Tab => Key::Tab,
        K::Escape => Key::Escape,
        K::Backspace => Key::Backspace,
        K::Delete => Key::Delete,
        K::Insert => Key::Insert,
        K::Home => Key::Home,
        K::End => Key::End,
        K::PageUp => Key::PageUp,
        K::PageDown => Key::PageDown,
        K::Apostrophe => Key::Char('\''),
        K::Backquote => Key::Char('`'),
        K::Backslash => Key::Char('\\'),
        K::Comma => Key::Char(','),
        K::Equal => Key::Char('='),
        K::LeftBracket => Key::Char('['),
        K::RightBracket => Key::Char(']'),
        K::Semicolon => Key::Char(';'),
        K::Minus | K::NumPadMinus => Key::Char('-'),
        K::Period | K::NumPadDot => Key::Char('.'),
        K::Slash | K::NumPadSlash => Key::Char('/'),
        K::NumPadPlus => Key::Char('+'),
        K::NumPadAsterisk => Key::Char('*'),
        _ => return None,
    })
}

/// The sequences are those of `OSXWindow.m` in minifb 0.29.
#[cfg(test)]
mod tests {
    use super::*;

    const FOCUSED: State = State {
        size: (400, 500),
        density: 2.0,
        has_focus: true,
        pointer: (10.5, 20.0),
        left_is_down: false,
        right_is_down: false,
        wheel: None,
    };

    fn opened() -> Events {
        let mut events = Events::default();
        let first = format!("{:?}", events.take(FOCUSED)[0]);
        assert_eq!(first, "Resize { width: 800, height: 1000, density: 2.0 }");
        events
    }

    /// `flagsChanged` reports all eight modifiers, whichever has changed.
    fn hold(events: &Events, down: &[K]) {
        let ctrl_and_shift = [K::LeftCtrl, K::RightCtrl, K::LeftShift, K::RightShift];
        let alt_and_command = [K::LeftAlt, K::RightAlt, K::LeftSuper, K::RightSuper];
        for key in ctrl_and_shift.into_iter().chain(alt_and_command) {
            events.callback().set_key_state(key, down.contains(&key));
        }
    }

    /// `keyDown` reports the place and then the characters, and `keyUp` only the place.
    fn tap(events: &Events, place: K, characters: &str) {
        let mut callback = events.callback();
        callback.set_key_state(place, true);
        for character in characters.chars() {
            callback.add_char(character.into());
        }
        callback.set_key_state(place, false);
    }

    fn inputs(events: &mut Events, state: State) -> String {
        format!("{:?}", events.take(state))
    }

    #[test]
    fn either_command_key_makes_a_shortcut_of_the_letter_typed() {
        for command in [K::LeftSuper, K::RightSuper] {
            let mut events = opened();
            hold(&events, &[command]);
            tap(&events, K::Y, "z");
            hold(&events, &[]);
            assert_eq!(
                inputs(&mut events, FOCUSED),
                "[KeyDown(Control), KeyDown(Char('z')), KeyUp(Char('z')), KeyUp(Control)]"
            );
        }
    }

    #[test]
    fn shift_is_down_until_both_are_up() {
        let mut events = opened();
        for down in [&[K::LeftShift][..], &[K::LeftShift, K::RightShift], &[K::RightShift]] {
            hold(&events, down);
        }
        assert_eq!(inputs(&mut events, FOCUSED), "[KeyDown(Shift)]");
        hold(&events, &[]);
        assert_eq!(inputs(&mut events, FOCUSED), "[KeyUp(Shift)]");
    }

    #[test]
    fn arrows_and_dead_keys_type_nothing() {
        let mut events = opened();
        tap(&events, K::Left, "\u{f702}");
        tap(&events, K::Equal, "");
        tap(&events, K::Z, "я");
        assert_eq!(
            inputs(&mut events, FOCUSED),
            "[KeyDown(Left), KeyUp(Left), KeyDown(Char('=')), KeyUp(Char('=')), \
             KeyDown(Char('z')), Text(\"я\"), KeyUp(Char('z'))]"
        );
    }

    #[test]
    fn a_click_with_control_is_the_right_button_to_its_end() {
        let mut events = opened();
        hold(&events, &[K::LeftCtrl]);
        assert_eq!(
            inputs(&mut events, State { left_is_down: true, ..FOCUSED }),
            "[KeyDown(Control), Press(Right, Point { x: 21, y: 40 })]"
        );
        hold(&events, &[]);
        assert_eq!(
            inputs(&mut events, FOCUSED),
            "[KeyUp(Control), Release(Right, Point { x: 21, y: 40 })]"
        );
    }

    #[test]
    fn a_switch_to_another_program_pauses_and_leaves_no_key_down() {
        let mut events = opened();
        hold(&events, &[K::LeftSuper]);
        let away = State { has_focus: false, ..FOCUSED };
        assert_eq!(inputs(&mut events, away), "[KeyDown(Control), FocusLost]");
        tap(&events, K::A, "a");
        assert_eq!(
            inputs(&mut events, FOCUSED),
            r#"[KeyDown(Char('a')), Text("a"), KeyUp(Char('a'))]"#
        );
    }
}
