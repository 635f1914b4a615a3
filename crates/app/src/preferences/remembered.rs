//! What the app remembers by itself, in the settings file.

use gridplay_core::Setup;
use gridplay_session::{Header, player_name};
use gridplay_ui::settings::{SettingPath, Settings};

use crate::context::Entry;

const LAST_PLAYED: &str = "last_played";
const PROMPTS: &str = "prompts";
const SEEN: &str = "seen";

/// What the player has typed as their name.
pub const NAME: SettingPath = ("friends", "name");
/// The page of the server on which the player was last in a room.
pub const SERVER: SettingPath = ("friends", "server");
/// What is remembered apart from any game.
pub const GENERAL_PATHS: [SettingPath; 2] = [NAME, SERVER];

pub fn paths(game: &'static str) -> [SettingPath; 2] {
    [(LAST_PLAYED, game), (PROMPTS, game)]
}

/// A mode and its options, as in `expert rules=casual deal=safe`.
pub fn mode_text(setup: &Setup) -> String {
    format!("{} {}", setup.mode().name, setup.options()).trim().into()
}

pub fn remember_setup(settings: &mut Settings, game: &'static str, setup: &Setup) {
    settings.set_text((LAST_PLAYED, game), mode_text(setup));
}

/// The mode and options that a game was last played with, or else its defaults.
pub fn last_setup(settings: &Settings, entry: &Entry, seed: u64) -> Setup {
    read_mode(settings.text((LAST_PLAYED, entry.info.name)).trim(), entry, seed)
}

/// The setup for a [`mode_text`], or the game's defaults if no game could start from that.
pub fn read_mode(text: &str, entry: &Entry, seed: u64) -> Setup {
    let (mode, options) = text.split_once(' ').unwrap_or((text, ""));
    let remembered =
        Setup::named(entry.info.modes, mode, seed).and_then(|setup| setup.with_options(options));
    let can_start = |setup: &Setup| entry.start(Header::new(setup.clone(), 0)).is_ok();
    remembered.ok().filter(can_start).unwrap_or_else(|| Setup::new(entry.info.modes, seed))
}

pub fn has_seen_prompts(settings: &Settings, game: &'static str) -> bool {
    settings.text((PROMPTS, game)) == SEEN
}

pub fn see_prompts(settings: &mut Settings, game: &'static str) {
    settings.set_text((PROMPTS, game), SEEN.into());
}

/// The name that friends see, which is empty until the player gives one.
pub fn name(settings: &Settings) -> String {
    player_name(settings.text(NAME))
}
