//! What the keyboards of all platforms share.

use gridplay_app::{Input, Key};

/// The keys that are down, each under a platform's own code for it.
///
/// A key comes up as what it went down as, even if the layout has changed in between. Two keys with
/// one meaning, such as the two Shifts, are down until both are up.
pub struct HeldKeys<Code>(Vec<(Code, Key)>);

impl<Code: PartialEq> HeldKeys<Code> {
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    /// Gives nothing for the system's repeats.
    pub fn press(&mut self, code: Code, key: Key) -> Option<Input> {
        if self.contains(&code) {
            return None;
        }
        let was_down = self.is_down(key);
        self.0.push((code, key));
        if was_down { None } else { Some(Input::KeyDown(key)) }
    }

    pub fn release(&mut self, code: &Code) -> Option<Input> {
        let index = self.0.iter().position(|held| held.0 == *code)?;
        let (_, key) = self.0.remove(index);
        if self.is_down(key) { None } else { Some(Input::KeyUp(key)) }
    }

    /// For when the window stops hearing the keyboard.
    pub fn release_all(&mut self) -> Vec<Input> {
        let mut releases = Vec::new();
        while let Some((_, key)) = self.0.pop() {
            if !self.is_down(key) {
                releases.push(Input::KeyUp(key));
            }
        }
        releases
    }

    pub fn contains(&self, code: &Code) -> bool {
        self.0.iter().any(|held| held.0 == *code)
    }

    pub fn is_down(&self, key: Key) -> bool {
        self.0.iter().any(|held| held.1 == key)
    }
}

/// A typed character as an input. Systems also report Enter, Tab and the like as characters, which
/// are not text.
pub fn text(typed: char) -> Option<Input> {
    if typed.is_control() { None } else { Some(Input::Text(typed.into())) }
}

/// The letter, digit or sign at a PC scan code on a US keyboard.
#[cfg(not(target_os = "macos"))]
pub fn us_key(scan_code: u8) -> Option<Key> {
    /// Each row, after the code of its first key.
    const ROWS: [(u8, &str); 4] =
        [(2, "1234567890-="), (16, "qwertyuiop[]"), (30, "asdfghjkl;'`"), (43, "\\zxcvbnm,./")];
    let in_row = |&(first, row): &(u8, &str)| row.chars().nth(scan_code.checked_sub(first)?.into());
    ROWS.iter().find_map(in_row).map(Key::Char)
}
