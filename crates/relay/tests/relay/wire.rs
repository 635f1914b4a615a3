use gridplay_relay::wire::{self, ClientLine, ServerLine};
use gridplay_relay::{Entry, EntryKind, Person, Seat, limits};
use proptest::prelude::*;

/// The lines in the blocks of the protocol's manual that start with this mark.
fn documented(mark: &str) -> Vec<&'static str> {
    let manual = include_str!("../../../../docs/protocol.md");
    let lines: Vec<&str> = manual.lines().filter_map(|line| line.strip_prefix(mark)).collect();
    assert!(lines.len() > 5);
    lines
}

#[test]
fn the_documented_lines_are_read_and_written_back_the_same() {
    for line in documented("C: ") {
        assert_eq!(line.parse::<ClientLine>().unwrap().to_string(), line);
    }
    for line in documented("S: ") {
        assert_eq!(line.parse::<ServerLine>().unwrap().to_string().trim_end(), line);
    }
}

#[test]
fn a_wrong_line_is_refused() {
    let too_long = format!("say {}", "x".repeat(limits::TEXT_BYTES + 1));
    let escape_in_version = "hello 1 \u{1b}[2J 1 new human A";
    for line in ["", "seen 1", "say \\", "say \\t", "checkpoint x", escape_in_version, &too_long] {
        assert!(line.parse::<ClientLine>().is_err(), "{line}");
    }
    for line in ["", "refused why", "1 0 sang", "beat 18446744073709551615 0", "1 0 left early"] {
        assert!(line.parse::<ServerLine>().is_err(), "{line}");
    }
}

#[test]
fn a_name_keeps_its_markup_and_loses_its_controls() {
    let name = |text| Person::new(text, false).name().to_owned();
    assert_eq!(name(" <b>\"小明\"</b> "), "<b>\"小明\"</b>");
    assert_eq!(name("a\u{1b}[2J\n\u{202e}b"), "a[2Jb");
    assert_eq!(name(&"é".repeat(99)).chars().count(), limits::NAME_CHARS);
}

proptest! {
    #[test]
    fn any_text_stays_one_line_and_comes_back(text in "[\\\\ns \n\r\0é]{0,12}") {
        let mut identity = crate::identity(u128::MAX);
        identity.person = Person::new(&text, true);
        identity.version = text.replace(char::is_control, "");
        let said = EntryKind::Said(text.clone());
        let entry = ServerLine::Entry(Entry { at: 1, seat: Seat(2), kind: said });
        prop_assert_eq!(wire::lines(&wire::message(&entry)).collect::<Vec<_>>(), [Ok(entry)]);
        for line in [ClientLine::Say(text), ClientLine::Hello(identity, None)] {
            prop_assert_eq!(wire::lines(&wire::message(&line)).collect::<Vec<_>>(), [Ok(line)]);
        }
    }
}
