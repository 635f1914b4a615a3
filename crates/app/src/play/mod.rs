//! Playing a game, written once: the clock, undo, the coach, the menu and the result card. Each
//! game adds only a scene.
//!
//! `screen` holds the state and updates it, `draw` paints it and gives back a command, and
//! `execute` carries that command out.

mod autoplay;
mod best_game;
mod coach_panel;
mod coached;
mod commands;
mod contest_game;
mod countdown;
mod draw;
mod execute;
mod ghost_race;
mod held_keys;
mod hints;
mod menu;
mod phase;
mod policy;
mod restart;
mod result;
mod sandbox;
mod screen;
mod toolbar;
mod words;

pub use contest_game::ContestGame;
pub use sandbox::Sandbox;
pub use screen::PlayScreen;
