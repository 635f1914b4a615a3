#![no_main]

use gridplay_core::{Game, Setup, blocks::Blocks, lines::Lines, mines::Mines};
use gridplay_fuzz::accepted;

libfuzzer_sys::fuzz_target!(|input: (u8, &str)| {
    let (mode, script) = input;
    play::<Lines>(mode, script);
    play::<Blocks>(mode, script);
    play::<Mines>(mode, script);
});

/// An action's text form gives it back, and a refused action changes nothing.
fn play<G: Game>(mode: u8, script: &str) {
    let mode = G::MODES[usize::from(mode) % G::MODES.len()].name;
    let setup = Setup::named(G::MODES, mode, 1).expect("its own mode");
    let mut game = G::start(&setup).expect("a default setup");
    for line in script.lines() {
        if let Ok(time) = line.parse() {
            game.advance_to(time, &mut Vec::new());
        }
        let Some(action) = accepted(line.parse::<G::Action>()) else { continue };
        assert_eq!(action.to_string().parse().as_ref(), Ok(&action));
        let before = game.clone();
        if accepted(game.apply(&action, &mut Vec::new())).is_none() {
            assert_eq!(game, before);
        }
    }
}
