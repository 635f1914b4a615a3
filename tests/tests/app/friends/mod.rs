//! Rooms, played through the screens on the real relay.

mod connection;
mod joining;
mod playing;

use gridplay_tests::{Party, Player, Rig};

fn replays(rig: &Rig) -> Vec<String> {
    files_in(rig, "replays/")
}

fn saves(rig: &Rig) -> Vec<String> {
    files_in(rig, "saves/")
}

fn files_in(rig: &Rig, folder: &str) -> Vec<String> {
    let paths = rig.storage.paths().into_iter().filter(|path| path.starts_with(folder));
    paths.map(|path| rig.file(&path)).collect()
}

/// What a screen reader is told of each cell of the player's own board.
fn cells(player: &Player) -> Vec<String> {
    let cells = player.semantics.with_role(accesskit::Role::GridCell);
    cells.map(|cell| cell.name().to_owned()).collect()
}

/// The cells of Blocks without the falling piece.
fn stack(player: &Player) -> Vec<(usize, String)> {
    cells(player).into_iter().enumerate().filter(|(_, name)| name.len() == 1).collect()
}

/// The rows of the places, as a screen reader says them.
fn places(player: &Player) -> Vec<String> {
    let texts = player.semantics.elements.iter().filter_map(|element| element.node.value());
    texts.filter(|text| text.starts_with("Place ")).map(str::to_owned).collect()
}

fn give_up(party: &mut Party, index: usize) {
    party.player(index).keys("Esc");
    party.click(index, "Give up").wait(1000);
}
