//! A browser's key events to inputs.

use gridplay_app::{Input, Key};
use serde::{Deserialize, Serialize};

/// The parts of the DOM's `KeyboardEvent` that matter.
#[derive(Serialize, Deserialize)]
pub struct KeyEvent {
    /// What the key types in the player's layout, or else its name.
    key: String,
    /// The key's place, by its name on a US keyboard.
    code: String,
    repeat: bool,
    shift: bool,
    ctrl: bool,
    alt: bool,
    meta: bool,
}

/// The signs of a US keyboard, by the DOM's names for their places.
const US_SIGNS: [(&str, char); 11] = [
    ("Backquote", '`'),
    ("Minus", '-'),
    ("Equal", '='),
    ("BracketLeft", '['),
    ("BracketRight", ']'),
    ("Backslash", '\\'),
    ("Semicolon", ';'),
    ("Quote", '\''),
    ("Comma", ','),
    ("Period", '.'),
    ("Slash", '/'),
];

/// The place of a modifier whose press the page did not see.
const UNKNOWN: &str = "?";

pub struct Keyboard {
    has_command_key: bool,
    /// The keys that are down, by their places. What a key types can change before it comes up.
    held: Vec<(String, Key)>,
}

impl Keyboard {
    pub fn new(has_command_key: bool) -> Self {
        Self { has_command_key, held: Vec::new() }
    }

    pub fn key_down(&mut self, event: KeyEvent) -> Vec<Input> {
        let mut inputs = Vec::new();
        // Elsewhere than on a Mac, such keys are the system's shortcuts.
        if event.meta && !self.has_command_key {
            return inputs;
        }
        match self.key_of(&event) {
            // A Mac tells of no release while Command is down, so each repeat is a whole press.
            Some(key) if event.meta && !is_modifier(key) => {
                self.match_modifiers(&event, &mut inputs);
                inputs.extend([Input::KeyDown(key), Input::KeyUp(key)]);
            }
            Some(key) if !event.repeat => {
                if !is_modifier(key) {
                    self.match_modifiers(&event, &mut inputs);
                }
                self.release(|(code, _)| *code == event.code, &mut inputs);
                self.held.push((event.code.clone(), key));
                inputs.push(Input::KeyDown(key));
            }
            _ => {}
        }
        // A Mac's Option key types letters, where Alt is for shortcuts.
        let is_shortcut = event.ctrl || event.meta || (event.alt && !self.has_command_key);
        if !is_shortcut && one_letter(&event.key).is_some() {
            inputs.push(Input::Text(event.key));
        }
        inputs
    }

    pub fn key_up(&mut self, event: &KeyEvent) -> Vec<Input> {
        let mut inputs = Vec::new();
        let key = self.key_of(event);
        let is_released = |(code, held): &(String, Key)| {
            *code == event.code || (code == UNKNOWN && Some(*held) == key)
        };
        self.release(is_released, &mut inputs);
        if event.key == "Meta" {
            self.release(|&(_, key)| !is_modifier(key), &mut inputs);
        }
        inputs
    }

    /// Forgets the keys that are down, as the app does when the focus is lost.
    pub fn forget(&mut self) {
        self.held.clear();
    }

    /// Catches up with modifiers that went down or came up while the page was not told.
    fn match_modifiers(&mut self, event: &KeyEvent, inputs: &mut Vec<Input>) {
        let modifiers = [
            (Key::Control, event.ctrl || event.meta),
            (Key::Alt, event.alt),
            (Key::Shift, event.shift),
        ];
        for (modifier, is_down) in modifiers {
            if !is_down {
                self.release(|&(_, key)| key == modifier, inputs);
            } else if !self.holds(modifier) {
                self.held.push((UNKNOWN.into(), modifier));
                inputs.push(Input::KeyDown(modifier));
            }
        }
    }

    /// Lets go of the places that `is_released` picks. A key stays down while its twin is.
    fn release(&mut self, is_released: impl Fn(&(String, Key)) -> bool, inputs: &mut Vec<Input>) {
        while let Some(index) = self.held.iter().position(&is_released) {
            let (_, key) = self.held.remove(index);
            if !self.holds(key) {
                inputs.push(Input::KeyUp(key));
            }
        }
    }

    fn holds(&self, key: Key) -> bool {
        self.held.iter().any(|held| held.1 == key)
    }

    fn key_of(&self, event: &KeyEvent) -> Option<Key> {
        let us_key = us_key(&event.code);
        let typed = one_letter(&event.key);
        match event.key.as_str() {
            // The keypad is the same with Num Lock off.
            _ if matches!(us_key, Some(Key::Pad(_))) => us_key,
            " " => Some(Key::Space),
            "Meta" if self.has_command_key => Some(Key::Control),
            "Dead" | "Process" | "Unidentified" => us_key,
            name if typed.is_none() => name.trim_start_matches("Arrow").parse().ok(),
            // The DOM does not say which sign such a key has without Shift.
            _ if event.shift && !is_letter(typed) && is_sign(us_key) => us_key,
            _ => Key::of_layout(typed, us_key),
        }
    }
}

fn is_modifier(key: Key) -> bool {
    matches!(key, Key::Shift | Key::Control | Key::Alt)
}

fn is_letter(typed: Option<char>) -> bool {
    typed.is_some_and(|letter| letter.is_ascii_alphabetic())
}

fn is_sign(key: Option<Key>) -> bool {
    matches!(key, Some(Key::Char(sign)) if sign.is_ascii_punctuation())
}

fn one_letter(text: &str) -> Option<char> {
    text.parse().ok()
}

/// The letter, digit or sign that a US keyboard has in a place.
fn us_key(code: &str) -> Option<Key> {
    if let Some(digit) = code.strip_prefix("Numpad") {
        return digit.parse().ok().map(Key::Pad);
    }
    if let Some(letter) = code.strip_prefix("Key").or(code.strip_prefix("Digit")) {
        return Some(Key::Char(one_letter(letter)?.to_ascii_lowercase()));
    }
    US_SIGNS.iter().find(|sign| sign.0 == code).map(|sign| Key::Char(sign.1))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each event is `+` for down, `*` for a repeat or `-` for up, then its key, its place and the
    /// modifiers that it reports, such as `+z:KeyY:ctrl`.
    fn translate(has_command_key: bool, events: &str) -> String {
        let (mut keyboard, mut inputs) = (Keyboard::new(has_command_key), Vec::new());
        for text in events.split(' ') {
            if text == "blur" {
                keyboard.forget();
                continue;
            }
            let parts: Vec<_> = text[1..].split(':').collect();
            let event = KeyEvent {
                key: parts[0].replace('␣', " "),
                code: parts[1].into(),
                repeat: text.starts_with('*'),
                shift: parts.contains(&"shift"),
                ctrl: parts.contains(&"ctrl"),
                alt: parts.contains(&"alt"),
                meta: parts.contains(&"meta"),
            };
            if text.starts_with('-') {
                inputs.extend(keyboard.key_up(&event));
            } else {
                inputs.extend(keyboard.key_down(event));
            }
        }
        let show = |input: &Input| match input {
            Input::KeyDown(key) => format!("+{key}"),
            Input::KeyUp(key) => format!("-{key}"),
            Input::Text(text) => format!("{text:?}"),
            other => panic!("{other:?}"),
        };
        inputs.iter().map(show).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_key_goes_by_what_it_types() {
        for (case, events, expected) in [
            ("German", "+Control:ControlLeft:ctrl +z:KeyY:ctrl", "+Ctrl +Z"),
            ("AZERTY", "+a:KeyQ -a:KeyQ +&:Digit1", r#"+A "a" -A +1 "&""#),
            ("Russian", "+я:KeyZ", r#"+Z "я""#),
            ("signs", "+':Quote +/:Slash +␣:Space", r#"+' "'" +/ "/" +Space " ""#),
            ("dead key", "+Dead:Equal", "+="),
            (
                "keypad",
                "+End:Numpad1 +Enter:NumpadEnter +*:NumpadMultiply",
                r#"+Num1 +Enter +* "*""#,
            ),
            ("names", "+ArrowLeft:ArrowLeft +F5:F5 +F13:F13 +CapsLock:CapsLock", "+Left +F5"),
            ("Caps Lock as Esc", "+Escape:CapsLock", "+Esc"),
            ("repeats", "+a:KeyA *a:KeyA -a:KeyA", r#"+A "a" "a" -A"#),
            ("Windows key", "+Meta:MetaLeft:meta +z:KeyZ:meta", ""),
        ] {
            assert_eq!(translate(false, events), expected, "{case}");
        }
    }

    #[test]
    fn no_key_is_left_down() {
        for (case, events, expected) in [
            (
                "Shift comes up first",
                "+Shift:ShiftLeft:shift +?:Slash:shift -Shift:ShiftLeft -/:Slash",
                r#"+Shift +/ "?" -Shift -/"#,
            ),
            (
                "both Shifts",
                "+Shift:ShiftLeft +Shift:ShiftRight -Shift:ShiftLeft +F1:F1:shift -Shift:ShiftRight",
                "+Shift +Shift +F1 -Shift",
            ),
            ("focus lost", "+Alt:AltLeft:alt blur +F1:F1:alt", "+Alt +Alt +F1"),
            ("a lost release", "+F1:F1 +F1:F1", "+F1 -F1 +F1"),
            ("Alt's release is lost", "+Alt:AltLeft:alt +F1:F1", "+Alt -Alt +F1"),
            (
                "Ctrl was down before",
                "+z:KeyZ:ctrl -z:KeyZ -Control:ControlLeft",
                "+Ctrl +Z -Z -Ctrl",
            ),
        ] {
            assert_eq!(translate(false, events), expected, "{case}");
        }
    }

    #[test]
    fn command_serves_on_a_mac_which_hides_releases() {
        let undo_twice = "+Meta:MetaLeft:meta +z:KeyZ:meta +z:KeyZ:meta -Meta:MetaLeft";
        assert_eq!(translate(true, undo_twice), "+Ctrl +Z -Z +Z -Z -Ctrl");
        let held_before = "+ArrowLeft:ArrowLeft +Meta:MetaLeft:meta -Meta:MetaLeft";
        assert_eq!(translate(true, held_before), "+Left +Ctrl -Ctrl -Left");
        assert_eq!(translate(true, "+Alt:AltLeft:alt +@:KeyL:alt"), r#"+Alt +@ "@""#);
    }
}
