//! What can be opened in a game's Learn screens.

use crate::boundary::Place;

/// Something to do in a game's Learn screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// The screen that offers all the others.
    Overview,
    /// Rated puzzles, of the theme with this name or of any.
    Puzzles(Option<&'static str>),
    Rush,
    Mistakes,
    /// The lesson at this place among the game's.
    Lesson(usize),
}

impl Activity {
    /// Its place in the game of this name.
    pub fn place(self, game: &str) -> Place {
        let game = game.into();
        match self {
            Self::Overview => Place::Learn { game },
            Self::Puzzles(theme) => Place::Puzzles { game, theme: theme.map(String::from) },
            Self::Rush => Place::Rush { game },
            Self::Mistakes => Place::Mistakes { game },
            Self::Lesson(index) => Place::Lesson { game, index },
        }
    }
}
