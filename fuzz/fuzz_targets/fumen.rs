#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridplay_fuzz::file("a.fumen", bytes));
