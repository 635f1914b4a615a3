//! The screens around the games. None of them knows any game but through the registry.

pub mod challenge;
mod delete_dialog;
mod deleted_games;
mod deleter;
mod export_dialog;
mod friends;
mod fumen;
mod help;
mod home;
mod home_card;
pub mod learn_button;
mod list;
mod mode_form;
mod modes;
mod name_field;
mod open;
mod opening;
mod option_limits;
mod progress;
mod quit;
mod reopening;
mod replays;
mod saved_games;
mod settings;
mod today;
mod words;

pub use export_dialog::ExportDialog;
pub use help::Help;
pub use home::Home;
pub use modes::Modes;
pub use name_field::name_field;
pub use opening::{file_screen, text_screen};
pub use quit::QuitScreen;
pub use reopening::{Reopening, latest_or_new_screen};
pub use settings::SettingsScreen;
