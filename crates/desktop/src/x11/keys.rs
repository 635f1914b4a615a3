//! X key events to keys and text, by the layout that is active.

use gridplay_app::{Input, Key};
use swash::text::Codepoint;
use x11rb::connection::RequestConnection;
use x11rb::errors::ReplyError;
use x11rb::protocol::xkb::{self, KeySymMap, KeyType, MapPart};
use x11rb::protocol::xproto::KeyButMask;
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

use crate::keyboard::{self, HeldKeys};

/// How much higher X numbers a key than its PC scan code.
const SCAN_CODE_OFFSET: u8 = 8;

/// The common dead keys, each with the combining mark that it puts on the next letter.
const ACCENTS: [(Keysym, char); 13] = [
    (Keysym::dead_grave, '\u{300}'),
    (Keysym::dead_acute, '\u{301}'),
    (Keysym::dead_circumflex, '\u{302}'),
    (Keysym::dead_tilde, '\u{303}'),
    (Keysym::dead_macron, '\u{304}'),
    (Keysym::dead_breve, '\u{306}'),
    (Keysym::dead_abovedot, '\u{307}'),
    (Keysym::dead_diaeresis, '\u{308}'),
    (Keysym::dead_abovering, '\u{30a}'),
    (Keysym::dead_doubleacute, '\u{30b}'),
    (Keysym::dead_caron, '\u{30c}'),
    (Keysym::dead_cedilla, '\u{327}'),
    (Keysym::dead_ogonek, '\u{328}'),
];

/// The symbols of one key in the active layout.
#[derive(Clone, Copy)]
pub struct Symbols {
    plain: Keysym,
    shifted: Keysym,
    /// The one that the modifiers of the moment choose.
    typed: Keysym,
}

impl Symbols {
    /// The server is asked each time, so a change of layout takes effect.
    pub fn ask(
        connection: &RustConnection,
        code: u8,
        state: KeyButMask,
    ) -> Result<Option<Self>, ReplyError> {
        let request = xkb::GetMapRequest {
            device_spec: xkb::ID::USE_CORE_KBD.into(),
            full: MapPart::KEY_TYPES,
            partial: MapPart::KEY_SYMS,
            first_key_sym: code,
            n_key_syms: 1,
            ..Default::default()
        };
        let map = connection.send_trait_request_with_reply(request)?.reply()?.map;
        let (types, keys) = (map.types_rtrn.unwrap_or_default(), map.syms_rtrn.unwrap_or_default());
        Ok(keys.first().and_then(|key| Self::choose(key, &types, state.into())))
    }

    /// A key has a row of symbols for each layout, and its type says which modifiers choose which.
    fn choose(key: &KeySymMap, types: &[KeyType], state: u16) -> Option<Self> {
        let (active_layout, layouts) = (state >> 13 & 3, key.group_info & 0xf);
        let layout = usize::from(active_layout.checked_rem(layouts.into())?);
        let key_type = types.get(usize::from(key.kt_index[layout]))?;
        let modifiers = state & u16::from(key_type.mods_mask);
        let entry = (key_type.map.iter())
            .find(|entry| entry.active && u16::from(entry.mods_mask) == modifiers);
        let row = key.syms.chunks(key.width.max(1).into()).nth(layout)?;
        let at = |level: u8| Keysym::new(row.get(usize::from(level)).copied().unwrap_or_default());
        Some(Self { plain: at(0), shifted: at(1), typed: at(entry.map_or(0, |entry| entry.level)) })
    }

    fn key(self, code: u8) -> Option<Key> {
        // The keypad has its digits behind Shift.
        if let Some(pad @ Key::Pad(_)) = Key::of_keysym(self.shifted.raw()) {
            return Some(pad);
        }
        match Key::of_keysym(self.plain.raw()) {
            Some(Key::Char(_)) | None => {
                let us_key = code.checked_sub(SCAN_CODE_OFFSET).and_then(keyboard::us_key);
                Key::of_layout(self.plain.key_char(), us_key)
            }
            named => named,
        }
    }
}

pub struct Keyboard {
    pub held: HeldKeys<u8>,
    /// The mark of a dead key that waits for its letter.
    accent: Option<char>,
}

impl Keyboard {
    pub const fn new() -> Self {
        Self { held: HeldKeys::new(), accent: None }
    }

    /// A key has gone down, or repeats.
    pub fn press(&mut self, code: u8, symbols: Symbols, state: KeyButMask) -> Vec<Input> {
        let mut inputs = Vec::new();
        if let Some(key) = symbols.key(code) {
            inputs.extend(self.held.press(code, key));
        }
        let (ctrl, alt, logo) = (KeyButMask::CONTROL, KeyButMask::MOD1, KeyButMask::MOD4);
        if !state.intersects(ctrl | alt | logo) {
            inputs.extend(self.compose(symbols.typed).and_then(keyboard::text));
        }
        inputs
    }

    fn compose(&mut self, symbol: Keysym) -> Option<char> {
        if let Some(&(_, mark)) = ACCENTS.iter().find(|accent| accent.0 == symbol) {
            self.accent = Some(mark);
            return None;
        }
        let letter = symbol.key_char()?;
        Some(self.accent.take().and_then(|mark| char::compose(letter, mark)).unwrap_or(letter))
    }
}

#[cfg(test)]
mod tests {
    use x11rb::protocol::xkb::KTMapEntry;

    use super::*;

    const SHIFT: u16 = 1;
    const CTRL: u16 = 4;
    const ALT_GR: u16 = 0x80;
    const SECOND_LAYOUT: u16 = 1 << 13;

    /// Presses a key that has these rows of symbols: plain, with Shift and with AltGr.
    fn press(keyboard: &mut Keyboard, code: u8, rows: &[[Keysym; 3]], state: u16) -> String {
        let entry = |modifiers: u16, level| KTMapEntry {
            active: true,
            mods_mask: modifiers.into(),
            level,
            ..Default::default()
        };
        let key_type = KeyType {
            mods_mask: (SHIFT | ALT_GR).into(),
            map: vec![entry(SHIFT, 1), entry(ALT_GR, 2)],
            ..Default::default()
        };
        let syms = rows.as_flattened().iter().map(|symbol| symbol.raw()).collect();
        let key = KeySymMap { kt_index: [0; 4], group_info: rows.len() as u8, width: 3, syms };
        let symbols = Symbols::choose(&key, &[key_type], state).unwrap();
        format!("{:?}", keyboard.press(code, symbols, state.into()))
    }

    fn first_press(code: u8, rows: &[[Keysym; 3]], state: u16) -> String {
        press(&mut Keyboard::new(), code, rows, state)
    }

    fn row(letters: [char; 3]) -> [Keysym; 3] {
        letters.map(Keysym::from_char)
    }

    #[test]
    fn the_active_layout_names_the_key_and_the_modifiers_choose_the_text() {
        let us_and_german = [row(['y', 'Y', 'y']), row(['z', 'Z', '←'])];
        let press = |state| first_press(29, &us_and_german, state);
        assert_eq!(press(0), r#"[KeyDown(Char('y')), Text("y")]"#);
        assert_eq!(press(SECOND_LAYOUT | SHIFT), r#"[KeyDown(Char('z')), Text("Z")]"#);
        assert_eq!(press(SECOND_LAYOUT | ALT_GR), r#"[KeyDown(Char('z')), Text("←")]"#);
        assert_eq!(press(SECOND_LAYOUT | CTRL), "[KeyDown(Char('z'))]");
    }

    #[test]
    fn other_layouts_keep_their_digits_and_letters() {
        let press = |code, row| first_press(code, &[row], SECOND_LAYOUT);
        assert_eq!(press(10, row(['&', '1', '¹'])), r#"[KeyDown(Char('1')), Text("&")]"#);
        assert_eq!(press(52, row(['я', 'Я', 'я'])), r#"[KeyDown(Char('z')), Text("я")]"#);
        assert_eq!(
            press(87, [Keysym::KP_End, Keysym::KP_1, Keysym::NoSymbol]),
            "[KeyDown(Pad(1))]"
        );
        assert_eq!(press(82, [Keysym::KP_Subtract; 3]), r#"[KeyDown(Char('-')), Text("-")]"#);
        assert_eq!(press(36, [Keysym::Return; 3]), "[KeyDown(Enter)]");
        assert_eq!(press(66, [Keysym::Caps_Lock; 3]), "[]");
    }

    #[test]
    fn a_dead_key_marks_one_letter_and_a_held_key_goes_on_typing() {
        let mut keyboard = Keyboard::new();
        press(&mut keyboard, 21, &[[Keysym::dead_acute; 3]], 0);
        press(&mut keyboard, 50, &[[Keysym::Shift_L; 3]], 0);
        let e = [row(['e', 'E', '€'])];
        assert_eq!(press(&mut keyboard, 26, &e, SHIFT), r#"[KeyDown(Char('e')), Text("É")]"#);
        assert_eq!(press(&mut keyboard, 26, &e, SHIFT), r#"[Text("E")]"#);
    }
}
