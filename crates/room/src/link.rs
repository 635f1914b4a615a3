//! Finding a room's link in whatever text surrounds it.

use gridplay_core::plain_text;
use gridplay_relay::{BadLink, RoomLink};

/// How much of a text is searched.
const MAX_BYTES: usize = 1 << 16;
const MARK: &str = "#room=";

/// Finds the first link to a room in `text`, which may be a sentence, or a redirect that holds the
/// link. A link without a scheme is taken to be `http`, as on a home network.
pub fn find_link(text: &str) -> Result<RoomLink, BadLink> {
    let text = plain_text(&text[..text.floor_char_boundary(MAX_BYTES)]);
    let lower_case = text.to_ascii_lowercase();
    let mark = lower_case.find(MARK).ok_or(BadLink::Address)?;

    let ends_name = |letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter);
    let name = text[mark + MARK.len()..].split(ends_name).next().unwrap_or_default().parse()?;

    let ends_word = |letter: char| !letter.is_ascii_graphic() || "<(\"'`".contains(letter);
    let word = lower_case[..mark].rsplit(ends_word).next().unwrap_or_default();
    let word_start = mark - word.len();
    match word.rfind("http://").max(word.rfind("https://")) {
        Some(scheme) => RoomLink::new(&text[word_start + scheme..mark], name),
        None if word.contains("://") => Err(BadLink::Address),
        None => RoomLink::new(&format!("http://{}", &text[word_start..mark]), name),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_found_as_people_paste_it() {
        for text in [
            "http://10.0.0.5:8080/Play/#room=Ab-3",
            " HTTP://10.0.0.5:8080/Play/index.html?from=chat#Room=Ab-3\r\n",
            "10.0.0.5:8080/Play/#room=Ab-3",
            "Join me (http://10.0.0.5:8080/Play/#room=Ab-3), quick!",
            "[my room](http://10.0.0.5:8080/Play/#room=Ab-3)",
            "来玩：http://10.0.0.5:8080/Play/#room=Ab-3。",
            "<http://10.0.0.5:8080/Play/#room=A\u{200b}b-3>",
            "https://mail.example/url?q=http%3A%2F%2F10.0.0.5%3A8080%2FPlay%2F%23room%3DAb-3&sa=D",
        ] {
            let url = find_link(text).map(|link| link.socket_url());
            assert_eq!(url.as_deref(), Ok("ws://10.0.0.5:8080/Play/room/Ab-3"), "{text}");
        }
        let url = find_link("https://[::1]:9#room=x").map(|link| link.socket_url());
        assert_eq!(url.as_deref(), Ok("wss://[::1]:9/room/x"));
    }

    #[test]
    fn other_text_is_refused() {
        for text in ["", "http://host/", "#room=x", "join #room=x", "ftp://host/#room=x"] {
            assert_eq!(find_link(text), Err(BadLink::Address), "{text}");
        }
        assert_eq!(find_link("http://host/#room=../x"), Err(BadLink::Name));
    }
}
