//! What the windows and the command line read alike in their arguments.

use gridplay_backup::BACKUP_ENDING;
use gridplay_formats::{ENDINGS, Format, Import, ending_of, file_text};
use gridplay_session::{CodeError, GameInfo, read_challenge, read_code};

use crate::open::{OpenError, RECORD_ENDING, is_binary, unsupported};
use crate::puzzle_code::read_puzzle_code;

/// What stands in the place of a game or a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    /// The name of a game, or a word that means nothing.
    Name,
    /// A share code, perhaps in a sentence or a link, and perhaps with a typo.
    Code,
    /// A fumen, a challenge, a puzzle's code or a link, to be read as if it had been pasted.
    Text,
    /// The name of a file, which need not exist.
    File,
}

impl Argument {
    /// What `argument` is meant as. `exists` says whether a file has that name.
    pub fn of<'a>(
        games: impl IntoIterator<Item = &'a GameInfo> + Clone,
        argument: &str,
        exists: bool,
    ) -> Self {
        let is_link = argument.contains("://");
        let ending = ending_of(argument);
        if GameInfo::named(games.clone(), argument).is_ok() {
            return Self::Name;
        } else if exists {
            return Self::File;
        } else if argument.contains("#room=")
            || Format::of_text(argument) == Some(Format::Fumen)
            || read_challenge(games.clone(), argument).err() != Some(CodeError::NotACode)
            || read_puzzle_code(games.clone(), argument).err() != Some(CodeError::NotACode)
        {
            return Self::Text;
        } else if !is_link && ending.is_some_and(is_known_ending) {
            return Self::File;
        }
        match read_code(games, argument) {
            Ok(_) => Self::Code,
            Err(CodeError::NotACode) if is_link => Self::Text,
            Err(_) if !is_link && ending.is_some() => Self::File,
            Err(CodeError::NotACode) => Self::Name,
            Err(_) => Self::Code,
        }
    }

    /// Whether the argument itself is the text to read.
    pub fn is_pasted(self) -> bool {
        matches!(self, Self::Code | Self::Text)
    }
}

/// Whether Gridplay opens files with this ending, in any letter case.
pub fn is_known_ending(ending: &str) -> bool {
    ENDINGS
        .iter()
        .chain(&[RECORD_ENDING, BACKUP_ENDING])
        .any(|known| known.eq_ignore_ascii_case(ending))
}

/// The text of a position of a game, from a file that holds one, or a board or a fumen.
pub fn position(
    info: &GameInfo,
    file_name: &str,
    bytes: &[u8],
) -> Result<Option<String>, OpenError> {
    let format = Format::of_file(file_name, bytes);
    if matches!(format, None | Some(Format::Position)) {
        let text = file_text(bytes);
        if format.is_none() && (is_binary(&text) || text.contains("://")) {
            return Err(unsupported(file_name, &text));
        }
        // The game is known, so its own rules can say best what is wrong with the text.
        return Ok(Some(text.into()));
    }
    let (game, setup) = match gridplay_formats::read(file_name, bytes)? {
        Import::Replay(recording) | Import::Position(recording) => {
            (recording.game, recording.setup)
        }
        Import::Pages(pages) => (pages.game(), pages[0].setup()),
    };
    if game == info.name { Ok(setup.position) } else { Err(OpenError::OtherGame(game)) }
}

/// Reads a size such as `1280x800`.
pub fn parse_size(text: &str) -> Result<(i32, i32), &'static str> {
    let side = |text: &str| text.trim().parse().ok();
    let size = text.split_once(['x', 'X', '×']).and_then(|(w, h)| side(w).zip(side(h)));
    size.ok_or("expected a size such as 1280x800")
}
