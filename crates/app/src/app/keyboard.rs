//! Which keys are down, and when one repeats. The system's own repeats are ignored, since they
//! differ between platforms and cannot always be told from presses.

use gridplay_core::Millis;
use gridplay_ui::Key;
use gridplay_ui::settings::Control;

const FIRST_REPEAT: Millis = 350;
const LATER_REPEATS: Millis = 60;

#[derive(Default)]
pub struct Keyboard {
    /// The keys that are down. One that went to the board has its control, so that the board can
    /// be told when it comes up.
    held: Vec<(Key, Option<&'static Control>)>,
    repeat: Option<(Key, Millis)>,
    /// Whether the last key that went down did something other than type, until it comes up.
    pub was_shortcut: bool,
}

impl Keyboard {
    pub fn is_down(&self, key: Key) -> bool {
        self.held.iter().any(|held| held.0 == key)
    }

    /// Whether a key is down, and went to the board.
    pub fn went_to_board(&self, key: Key) -> bool {
        self.held.iter().any(|held| held.0 == key && held.1.is_some())
    }

    /// Notes a key, and says whether it has newly gone down.
    pub fn press(&mut self, key: Key) -> bool {
        let is_new = !self.is_down(key);
        if is_new {
            self.held.push((key, None));
            self.repeat = None;
        }
        is_new
    }

    /// Notes the control of the board that a key went to.
    pub fn give_to_board(&mut self, key: Key, control: &'static Control) {
        if let Some(held) = self.held.iter_mut().find(|held| held.0 == key) {
            held.1 = Some(control);
        }
    }

    /// Gives the control that the key went to, unless another key holds it too.
    pub fn release(&mut self, key: Key) -> Option<&'static Control> {
        self.was_shortcut = false;
        self.repeat = self.repeat.filter(|repeat| repeat.0 != key);
        let (_, control) = self.held.extract_if(.., |held| held.0 == key).last()?;
        let is_still_held = self.held.iter().any(|held| held.1 == control);
        if is_still_held { None } else { control }
    }

    pub fn repeat(&mut self, key: Key, now: Millis, is_again: bool) {
        self.repeat = Some((key, now + if is_again { LATER_REPEATS } else { FIRST_REPEAT }));
    }

    pub fn next_repeat(&self) -> Option<Millis> {
        self.repeat.map(|(_, due)| due)
    }

    pub fn take_repeat(&mut self, now: Millis) -> Option<Key> {
        self.repeat.take_if(|(_, due)| *due <= now).map(|(key, _)| key)
    }
}
