//! What a page keeps in the browser's history.

use serde::{Deserialize, Serialize};

/// Enough about a screen to open it again, after a reload or with the browser's Forward button.
///
/// A `game` is a game's name. A `header` is the first line of a record, which tells one game from
/// another wherever it is stored. A `mode` is a mode with its options, as in `expert deal=safe`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the variants are named after their screens")]
pub enum Place {
    /// What follows the `#` of a link: a game's name, or any text that could be pasted.
    Link(String),
    Game {
        game: String,
        header: String,
        is_begun: bool,
    },
    /// A replay of the player's own, after so many moves.
    Replay {
        game: String,
        header: String,
        moves: usize,
    },
    Modes {
        game: String,
        mode: String,
    },
    Help {
        game: String,
        mode: String,
    },
    Learn {
        game: String,
    },
    Puzzles {
        game: String,
        theme: Option<String>,
    },
    Rush {
        game: String,
    },
    Mistakes {
        game: String,
    },
    Lesson {
        game: String,
        index: usize,
    },
    Today {
        date: String,
    },
    Settings {
        tab: usize,
    },
    Friends,
    Progress,
    Replays,
    SavedGames,
    DeletedGames,
    Open,
}
