//! X key symbols to keys.

use gridplay_app::Key;

/// The rows of a US keyboard, each after the code of its first key.
const US_ROWS: [(u8, &str); 5] = [
    (10, "1234567890-="),
    (24, "qwertyuiop[]"),
    (38, "asdfghjkl;'`"),
    (51, "\\"),
    (52, "zxcvbnm,./"),
];

/// The key with this code, whose symbols are `symbols`: first without Shift, and then with it.
pub fn key(code: u8, symbols: &[u32]) -> Option<Key> {
    let mut keys = symbols.iter().map(|&symbol| Key::of_keysym(symbol));
    let (plain, shifted) = (keys.next()?, keys.next().flatten());
    // The keypad has its digits behind Shift, and so has the top row on AZERTY.
    let digit = shifted.filter(|key| key.digit().is_some());
    digit.or(plain).or_else(|| by_place(code))
}

/// For a key that types no ASCII, as on a Cyrillic layout: the US key in its place.
fn by_place(code: u8) -> Option<Key> {
    let in_row = |&(first, row): &(u8, &str)| row.chars().nth(code.checked_sub(first)?.into());
    US_ROWS.iter().find_map(in_row).map(Key::Char)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_layouts_keep_their_digits_and_letters() {
        let (ampersand, cyrillic_ya, keypad_end) = (0x26, 0x6d1, 0xff9c);
        assert_eq!(key(10, &[ampersand, '1'.into()]), Some(Key::Char('1')));
        assert_eq!(key(24, &['a'.into(), 'A'.into()]), Some(Key::Char('a')));
        assert_eq!(key(52, &[cyrillic_ya, cyrillic_ya + 0x20]), Some(Key::Char('z')));
        assert_eq!(key(87, &[keypad_end, 0xffb1]), Some(Key::Pad(1)));
        assert_eq!(key(66, &[0xffe5, 0]), None, "Caps Lock");
    }
}
