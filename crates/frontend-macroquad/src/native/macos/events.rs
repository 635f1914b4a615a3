//! What macroquad reports on a Mac, to inputs.

use gridplay_app::{Input, Key, MouseButton};
use gridplay_desktop::mac::{MacKey, Side, Translator};
use gridplay_render::Point;
use macroquad::miniquad::{self, EventHandler, KeyCode, KeyMods};

/// What miniquad reports for one notch of the wheel.
const NOTCH: f32 = 10.0;

#[derive(Default)]
pub struct Events {
    translator: Translator,
    /// The size and the density that were last reported.
    measures: ((f32, f32), f32),
}

impl Events {
    /// Takes the window's present size, in physical pixels.
    pub fn measure(&mut self, size: (f32, f32), density: f32) {
        if self.measures != (size, density) {
            self.measures = (size, density);
            let (width, height) = (size.0 as i32, size.1 as i32);
            self.translator.push(Input::Resize { width, height, density });
        }
    }

    /// What has happened since the last call.
    pub fn take(&mut self) -> Vec<Input> {
        self.translator.take()
    }

    /// Modifiers go by the flags that come with every key. miniquad's own events for them miss a
    /// press, once a release has gone to another program, as after Cmd+Tab.
    fn key(&mut self, code: KeyCode, modifiers: KeyMods, is_down: bool) {
        self.translator.key(MacKey::Shift(Side::Left), modifiers.shift);
        self.translator.key(MacKey::Control(Side::Left), modifiers.ctrl);
        self.translator.key(MacKey::Option(Side::Left), modifiers.alt);
        self.translator.key(MacKey::Command(Side::Left), modifiers.logo);
        // miniquad numbers its keys by their X11 symbols.
        match Key::of_keysym(code as u32) {
            None | Some(Key::Shift | Key::Control | Key::Alt) => {}
            Some(place) => self.translator.key(MacKey::At(place), is_down),
        }
    }

    fn button(&mut self, theirs: miniquad::MouseButton, is_down: bool, x: f32, y: f32) {
        let button = match theirs {
            miniquad::MouseButton::Left => MouseButton::Left,
            miniquad::MouseButton::Middle => MouseButton::Middle,
            miniquad::MouseButton::Right => MouseButton::Right,
            miniquad::MouseButton::Unknown => return,
        };
        self.translator.button(button, is_down, Point::new(x as i32, y as i32));
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.translator.push(Input::PointerMove(Point::new(x as i32, y as i32)));
    }

    fn mouse_wheel_event(&mut self, left: f32, up: f32) {
        self.translator.push(Input::Wheel { right: -left / NOTCH, down: -up / NOTCH });
    }

    fn mouse_button_down_event(&mut self, button: miniquad::MouseButton, x: f32, y: f32) {
        self.button(button, true, x, y);
    }

    fn mouse_button_up_event(&mut self, button: miniquad::MouseButton, x: f32, y: f32) {
        self.button(button, false, x, y);
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, _repeat: bool) {
        self.key(code, modifiers, true);
    }

    fn key_up_event(&mut self, code: KeyCode, modifiers: KeyMods) {
        self.key(code, modifiers, false);
    }

    fn char_event(&mut self, character: char, _: KeyMods, _repeat: bool) {
        self.translator.typed(character);
    }

    /// Losing the keyboard comes as this too.
    fn window_minimized_event(&mut self) {
        self.translator.lose_focus();
    }
}

/// The sequences are those of `native/macos.rs` in miniquad 0.4.11.
#[cfg(test)]
mod tests {
    use super::*;

    const NONE: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
    const SHIFT: KeyMods = KeyMods { shift: true, ..NONE };
    const CONTROL: KeyMods = KeyMods { ctrl: true, ..NONE };
    const COMMAND: KeyMods = KeyMods { logo: true, ..NONE };

    /// `key_down` reports the place, and then the first character, also for a repeat.
    fn press(events: &mut Events, place: KeyCode, modifiers: KeyMods, character: char) {
        events.key_down_event(place, modifiers, false);
        events.char_event(character, modifiers, false);
    }

    fn inputs(events: &mut Events) -> String {
        format!("{:?}", events.take())
    }

    #[test]
    fn command_with_a_letter_goes_by_the_layout_and_types_nothing() {
        let mut events = Events::default();
        events.key_down_event(KeyCode::RightSuper, COMMAND, false);
        press(&mut events, KeyCode::Q, COMMAND, 'a');
        // AppKit swallows this release, and `generate_swallowed_key_events` sends it.
        events.key_up_event(KeyCode::Q, COMMAND);
        events.key_up_event(KeyCode::RightSuper, NONE);
        assert_eq!(
            inputs(&mut events),
            "[KeyDown(Control), KeyDown(Char('a')), KeyUp(Char('a')), KeyUp(Control)]"
        );
    }

    #[test]
    fn a_held_key_repeats_its_text_and_shift_changes_only_the_text() {
        let mut events = Events::default();
        events.key_down_event(KeyCode::LeftShift, SHIFT, false);
        press(&mut events, KeyCode::Equal, SHIFT, '+');
        press(&mut events, KeyCode::Equal, SHIFT, '+');
        press(&mut events, KeyCode::Y, SHIFT, 'Z');
        assert_eq!(
            inputs(&mut events),
            "[KeyDown(Shift), KeyDown(Char('=')), Text(\"+\"), Text(\"+\"), \
             KeyDown(Char('z')), Text(\"Z\")]"
        );
    }

    #[test]
    fn named_keys_are_not_text() {
        let mut events = Events::default();
        press(&mut events, KeyCode::Enter, NONE, '\r');
        press(&mut events, KeyCode::Backspace, NONE, '\u{7f}');
        press(&mut events, KeyCode::F1, NONE, '\u{f704}');
        let expected = "[KeyDown(Enter), KeyDown(Backspace), KeyDown(Function(1))]";
        assert_eq!(inputs(&mut events), expected);
    }

    #[test]
    fn control_makes_a_click_the_right_button_and_command_does_not() {
        for (key, modifiers, button) in
            [(KeyCode::LeftControl, CONTROL, "Right"), (KeyCode::LeftSuper, COMMAND, "Left")]
        {
            let mut events = Events::default();
            events.key_down_event(key, modifiers, false);
            events.mouse_button_down_event(miniquad::MouseButton::Left, 1.0, 2.0);
            let expected = format!("[KeyDown(Control), Press({button}, Point {{ x: 1, y: 2 }})]");
            assert_eq!(inputs(&mut events), expected);
        }
    }

    #[test]
    fn command_still_works_after_it_came_up_in_another_program() {
        let mut events = Events::default();
        events.key_down_event(KeyCode::LeftSuper, COMMAND, false);
        events.window_minimized_event();
        // `flags_changed` takes Command to be down still, and so reports no new press of it.
        press(&mut events, KeyCode::Z, COMMAND, 'z');
        assert_eq!(
            inputs(&mut events),
            "[KeyDown(Control), FocusLost, KeyDown(Control), KeyDown(Char('z'))]"
        );
    }

    #[test]
    fn a_size_is_reported_when_it_or_the_density_is_new() {
        let mut events = Events::default();
        for density in [1.0, 1.0, 2.0] {
            events.measure((800.0, 600.0), density);
        }
        assert_eq!(events.take().len(), 2);
    }
}
