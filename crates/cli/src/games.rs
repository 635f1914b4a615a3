//! The games that the command line knows, which are those of the windows.

use gridplay_app::GAMES;
pub use gridplay_app::work;
use gridplay_session::Kind;

pub fn kinds() -> impl Iterator<Item = &'static Kind> + Clone {
    GAMES.iter().map(|game| &game.kind)
}
