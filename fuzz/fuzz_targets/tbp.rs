#![no_main]

use gridplay_coach::Effort;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    gridplay_fuzz::accepted(gridplay_engine::serve(bytes, std::io::sink(), Effort::Quick));
});
