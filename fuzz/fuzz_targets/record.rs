#![no_main]

use gridplay_fuzz::{KINDS, accepted};
use gridplay_session::Kind;

// What is loaded has a record of its own, which gives the same game.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(kind) = accepted(Kind::of_record(&KINDS, bytes)) else { return };
    let Some(session) = accepted(kind.load(bytes)) else { return };
    let again = kind.load(session.record().as_bytes()).expect("our own record");
    assert_eq!(again.state(), session.state());
});
