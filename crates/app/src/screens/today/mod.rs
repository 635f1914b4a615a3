//! The daily games: their panel on the home screen, and their own screen with the calendar.

mod daily_game;
mod month;
mod panel;
mod screen;
mod streak;
mod words;

pub use panel::TodayPanel;
pub use screen::TodayScreen;
