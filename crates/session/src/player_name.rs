//! The name that a player goes by among friends.

/// The most letters in a name.
pub const MAX_NAME_LETTERS: usize = 16;

/// Makes any text fit to show as a name: one short line, with nothing in it that could reorder the
/// text around it or steer a terminal.
pub fn player_name(text: &str) -> String {
    let sets_direction = |letter| matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let words = text.split(|letter: char| {
        letter.is_whitespace() || letter.is_control() || sets_direction(letter)
    });
    let words = words.filter(|word| !word.is_empty());
    let letters = words.flat_map(|word| word.chars().chain([' ']));
    letters.take(MAX_NAME_LETTERS).collect::<String>().trim_end().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_line() {
        assert_eq!(player_name("  Red \r\n\tFox\u{202e} "), "Red Fox");
        assert_eq!(player_name("\u{1b}[2J"), "[2J");
        assert_eq!(player_name(&"明".repeat(99)), "明".repeat(16));
    }
}
