#![no_main]

use gridplay_core::{Game, Setup, blocks::Blocks, lines::Lines, mines::Mines};

libfuzzer_sys::fuzz_target!(|text: &str| {
    gridplay_fuzz::file("a.txt", text.as_bytes());
    start_every_mode::<Lines>(text);
    start_every_mode::<Blocks>(text);
    start_every_mode::<Mines>(text);
});

fn start_every_mode<G: Game>(text: &str) {
    for mode in G::MODES {
        let mut setup = Setup::named(G::MODES, mode.name, 1).expect("its own mode");
        setup.position = Some(text.to_owned());
        if let Some(game) = gridplay_fuzz::accepted(G::start(&setup)) {
            game.rows();
        }
    }
}
