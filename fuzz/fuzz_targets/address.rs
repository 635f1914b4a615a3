#![no_main]

use gridplay_relay::RoomLink;
use gridplay_server::Trust;

// Two lines, read as a room's link and the address in a welcome, and as `Origin` and `Host`.
libfuzzer_sys::fuzz_target!(|text: &str| {
    let (first, second) = text.split_once('\n').unwrap_or((text, ""));
    if let Ok(link) = first.parse::<RoomLink>() {
        let shared = link.for_friends(Some(second));
        assert_eq!(shared.to_string().parse().as_ref(), Ok(&shared));
        assert!(shared.socket_url().bytes().all(|byte| byte.is_ascii_graphic()));
    }
    let trust = Trust { sites: Vec::new() };
    if trust.allows_origin(first, second) {
        assert!(trust.allows_host(second));
    }
});
