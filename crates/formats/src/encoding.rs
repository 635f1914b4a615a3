//! From bytes to text. An encoding is named by its label in the WHATWG Encoding Standard.

use std::borrow::Cow;

/// The encoding of all text but old replays' names.
pub const UTF_8: &[u8] = b"utf-8";

/// What names are read as where a file does not say. It is the writer's code page, and the largest
/// ranking site, and so most of such files with names beyond ASCII, are Chinese.
pub const LEGACY_TEXT: &[u8] = b"gb18030";

#[cfg(not(target_arch = "wasm32"))]
pub fn decode<'a>(label: &[u8], bytes: &'a [u8]) -> Cow<'a, str> {
    let encoding = encoding_rs::Encoding::for_label_no_replacement(label);
    encoding.unwrap_or(encoding_rs::UTF_8).decode(bytes).0
}

/// The web page has no fonts for names in other encodings, so it is spared their tables.
#[cfg(target_arch = "wasm32")]
pub fn decode<'a>(_label: &[u8], bytes: &'a [u8]) -> Cow<'a, str> {
    String::from_utf8_lossy(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))
}
