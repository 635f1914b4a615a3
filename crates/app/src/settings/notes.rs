//! What the app remembers by itself, in the settings file.

use gridplay_core::Setup;
use gridplay_session::Kind;

use super::{Path, Settings};

const LAST_PLAYED: &str = "last_played";
const PROMPTS: &str = "prompts";
const SEEN: &str = "seen";

pub fn paths(game: &'static str) -> [Path; 2] {
    [(LAST_PLAYED, game), (PROMPTS, game)]
}

/// Notes a mode and its options, as in `expert rules=casual deal=safe`.
pub fn remember_setup(settings: &mut Settings, game: &'static str, setup: &Setup) {
    let options = setup.values().skip(setup.mode().fixed.len());
    let text = options.fold(setup.mode().name.to_owned(), |text, (param, value)| {
        format!("{text} {}={value}", param.key)
    });
    settings.set_note((LAST_PLAYED, game), text);
}

/// The mode and options that a game was last played with, or else its defaults.
pub fn last_setup(settings: &Settings, kind: &Kind, seed: u64) -> Setup {
    let mut words = settings.note((LAST_PLAYED, kind.name)).split_whitespace();
    let remembered = words.next().and_then(|mode| {
        let mut setup = Setup::named(kind.modes, mode, seed).ok()?;
        words.try_for_each(|pair| {
            pair.split_once('=').and_then(|(key, value)| setup.set(key, value).ok())
        })?;
        kind.start(gridplay_session::Header::new(setup.clone(), 0)).is_ok().then_some(setup)
    });
    remembered.unwrap_or_else(|| Setup::new(kind.modes, seed))
}

pub fn has_seen_prompts(settings: &Settings, game: &'static str) -> bool {
    settings.note((PROMPTS, game)) == SEEN
}

pub fn see_prompts(settings: &mut Settings, game: &'static str) {
    settings.set_note((PROMPTS, game), SEEN.into());
}
