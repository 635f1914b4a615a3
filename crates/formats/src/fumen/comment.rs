//! A comment: text in the escapes of JavaScript's `escape`, packed four characters to a number.

use super::digits::{Reader, Writer};

const BASE: u32 = 96;
const FIRST: u8 = b' ';

/// Reads a comment, and leaves its escapes in.
pub fn read(reader: &mut Reader) -> Result<String, String> {
    let length = reader.number(2)? as usize;
    let mut escaped = String::new();
    while escaped.len() < length {
        let number = reader.number(5)?;
        let letter = |place| char::from(FIRST + (number / BASE.pow(place) % BASE) as u8);
        escaped.extend((0..4).map(letter));
    }
    escaped.truncate(length);
    Ok(escaped)
}

/// Writes a comment that is escaped already, and at most 4,095 characters long.
pub fn write(writer: &mut Writer, escaped: &str) {
    writer.number(escaped.len() as u32, 2);
    for letters in escaped.as_bytes().chunks(4) {
        let digits = letters.iter().rev().map(|letter| u32::from(letter - FIRST));
        writer.number(digits.fold(0, |sum, digit| sum * BASE + digit), 5);
    }
}

pub fn escape(text: &str) -> String {
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii_alphanumeric() || b"@*_+-./".contains(&byte) => {
            char::from(byte).to_string()
        }
        Ok(byte) => format!("%{byte:02X}"),
        Err(_) => format!("%u{unit:04X}"),
    };
    text.encode_utf16().map(escape).collect()
}

/// Undoes `%XX` and `%uXXXX`, each of which is a UTF-16 unit. Any other `%` stays.
pub fn unescape(text: &str) -> String {
    let unit = |text: &str, digits| {
        let hex = text.get(..digits).filter(|hex| hex.bytes().all(|at| at.is_ascii_hexdigit()))?;
        u16::from_str_radix(hex, 16).ok()
    };
    let mut parts = text.split('%');
    let mut units: Vec<u16> = parts.next().unwrap_or_default().encode_utf16().collect();
    for part in parts {
        let wide = part.strip_prefix('u').and_then(|hex| Some((unit(hex, 4)?, 5)));
        let (unit, used) = wide.or_else(|| Some((unit(part, 2)?, 2))).unwrap_or(('%' as u16, 0));
        units.push(unit);
        units.extend(part[used..].encode_utf16());
    }
    String::from_utf16_lossy(&units)
}
