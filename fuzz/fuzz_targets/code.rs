#![no_main]

use gridplay_core::{Game, Setup, blocks::Blocks, lines::Lines, mines::Mines};
use gridplay_fuzz::{GAME_INFOS, accepted};
use gridplay_session::{LONGEST_CHALLENGE, challenge_code, read_challenge, read_code, share_code};

// A code that is read can be written again, and its game starts or is refused.
libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some((info, challenge)) = accepted(read_challenge(&GAME_INFOS, text)) {
        let ghost = &challenge.ghost;
        assert!(ghost.progress_at(ghost.finish.length / 2) <= ghost.finish.progress as f64);
        challenge_code(info, &challenge, LONGEST_CHALLENGE);
    }
    let Some((info, setup)) = accepted(read_code(&GAME_INFOS, text)) else { return };
    let code = share_code(info, &setup).expect("it has no position");
    assert_eq!(read_code(&GAME_INFOS, &code).expect("our own code").1, setup);
    start::<Lines>(info.name, &setup);
    start::<Blocks>(info.name, &setup);
    start::<Mines>(info.name, &setup);
});

fn start<G: Game>(name: &str, setup: &Setup) {
    if name == G::NAME {
        accepted(G::start(setup));
    }
}
