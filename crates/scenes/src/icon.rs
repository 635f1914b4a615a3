//! The program's icon.

use gridplay_core::Size;
use gridplay_core::lines::{Ball, Colour};
use gridplay_render::{DrawList, Role};
use gridplay_ui::settings::Settings;
use gridplay_ui::{Language, Ui};

use crate::board::BoardGrid;
use crate::games::lines::art;

/// The icon, at a side of `size` pixels. Draw it without its background.
pub fn icon(size: i32) -> DrawList {
    balls_on_panel(size, size / 5, size / 12)
}

/// The icon for a system that cuts out a shape of its own: square, with `margin` around the balls.
pub fn full_bleed_icon(size: i32, margin: i32) -> DrawList {
    balls_on_panel(size, 0, margin)
}

fn balls_on_panel(size: i32, radius: i32, margin: i32) -> DrawList {
    let mut ui = Ui::new(Settings::default(), Language::English);
    ui.resize(size, size, 1.0);
    let window = ui.window();
    ui.fill(window, radius, Role::Panel);
    let grid = BoardGrid::fit(window.inset(margin), Size::new(2, 2));
    let [red, _, yellow, _, cyan, ..] = Colour::ALL.map(Ball::Plain);
    for (cell, ball) in grid.size.cells().zip([red, cyan, yellow, Ball::Star]) {
        art::ball(&mut ui, grid.rect(cell), ball, 1.2, 1.0);
    }
    ui.list
}
