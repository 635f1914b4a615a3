//! The program's icon.

use gridplay_core::Size;
use gridplay_core::lines::{Ball, Colour};
use gridplay_render::{DrawList, Role};

use crate::Language;
use crate::games::Lattice;
use crate::games::lines::art;
use crate::settings::Settings;
use crate::ui::Ui;

/// The icon, at a side of `size` pixels. Draw it without its background.
pub fn icon(size: i32) -> DrawList {
    let mut ui = Ui::new(Settings::default(), Language::English);
    ui.resize(size, size, 1.0);
    let window = ui.window();
    ui.fill(window, size / 5, Role::Panel);
    let lattice = Lattice::fit(window.inset(size / 12), Size::new(2, 2));
    let [red, _, yellow, _, cyan, ..] = Colour::ALL.map(Ball::Plain);
    for (cell, ball) in lattice.size.cells().zip([red, cyan, yellow, Ball::Star]) {
        art::ball(&mut ui, lattice.rect(cell), ball, 1.2, 1.0);
    }
    ui.list
}
