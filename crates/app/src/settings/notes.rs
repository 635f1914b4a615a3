//! What the app remembers by itself, in the settings file.

use gridplay_core::Setup;
use gridplay_session::{Header, Kind};

use super::{Path, Settings};

const LAST_PLAYED: &str = "last_played";
const PROMPTS: &str = "prompts";
const SEEN: &str = "seen";

pub fn paths(game: &'static str) -> [Path; 2] {
    [(LAST_PLAYED, game), (PROMPTS, game)]
}

/// Notes a mode and its options, as in `expert rules=casual deal=safe`.
pub fn remember_setup(settings: &mut Settings, game: &'static str, setup: &Setup) {
    let text = format!("{} {}", setup.mode().name, setup.options());
    settings.set_note((LAST_PLAYED, game), text.trim().into());
}

/// The mode and options that a game was last played with, or else its defaults.
pub fn last_setup(settings: &Settings, kind: &Kind, seed: u64) -> Setup {
    let text = settings.note((LAST_PLAYED, kind.name)).trim();
    let (mode, options) = text.split_once(' ').unwrap_or((text, ""));
    let remembered =
        Setup::named(kind.modes, mode, seed).and_then(|setup| setup.with_options(options));
    let can_start = |setup: &Setup| kind.start(Header::new(setup.clone(), 0)).is_ok();
    remembered.ok().filter(can_start).unwrap_or_else(|| Setup::new(kind.modes, seed))
}

pub fn has_seen_prompts(settings: &Settings, game: &'static str) -> bool {
    settings.note((PROMPTS, game)) == SEEN
}

pub fn see_prompts(settings: &mut Settings, game: &'static str) {
    settings.set_note((PROMPTS, game), SEEN.into());
}
