//! What a player starts from.

use std::rc::Rc;

use gridplay_app::{App, Entry, GAMES, Host, Launch, OpenError, Start};
use gridplay_core::Setup;
use gridplay_session::MemoryStorage;

use crate::Player;

/// A data folder and a registry. Clones share the folder.
#[derive(Clone)]
pub struct Rig {
    /// The data folder.
    pub storage: MemoryStorage,
    /// The registry.
    pub games: &'static [Entry],
    /// The system's language tag.
    pub locale: &'static str,
    /// The host's secrets count up from here.
    pub first_secret: u128,
    /// What a page would have kept of its seat in a room.
    pub room_ticket: Option<String>,
    /// The address of a web page. Without one, the app is in a window.
    pub page: Option<&'static str>,
    /// Whether the keyboard is a Mac's.
    pub has_command_key: bool,
    /// Whether the frontend can quit, as a page cannot.
    pub can_quit: bool,
}

impl Default for Rig {
    /// A player who has seen the first-time prompts.
    fn default() -> Self {
        Self::with_settings("[prompts]\nlines = 'seen'\nblocks = 'seen'\nmines = 'seen'\n")
    }
}

impl Rig {
    /// A data folder that holds nothing but this `settings.toml`.
    pub fn with_settings(settings: &str) -> Self {
        let storage = MemoryStorage::default();
        storage.put("settings.toml", settings);
        Self {
            storage,
            games: &GAMES,
            locale: "en-GB",
            first_secret: 0,
            room_ticket: None,
            page: None,
            has_command_key: false,
            can_quit: true,
        }
    }

    /// Starts the app.
    pub fn launch(&self, start: Start) -> Result<Player, OpenError> {
        Ok(Player::new(self.app(start)?, self.games))
    }

    fn app(&self, start: Start) -> Result<App, OpenError> {
        let mut secrets = self.first_secret..;
        let host = Host {
            storage: Rc::new(self.storage.clone()),
            entropy: self.storage.paths().len() as u64,
            new_secret: Box::new(move || secrets.next().unwrap_or_default()),
            room_ticket: self.room_ticket.clone(),
            locale: self.locale.into(),
            utc_offset: 0,
            can_fullscreen: true,
            can_quit: self.can_quit,
            starts_with_touch: false,
            has_command_key: self.has_command_key,
            has_share_sheet: false,
            link_prefix: self.page.map(|page| format!("{page}#")),
        };
        App::with_games(
            self.games,
            host,
            Launch { start, ..Launch::default() },
            Player::FIRST_CLOCK,
        )
    }

    /// Starts on the home screen.
    pub fn home(&self) -> Player {
        self.launch(Start::Home).expect("the home screen opens")
    }

    /// Starts a game with seed 1 from words such as `mines expert deal=safe`.
    pub fn play(&self, game: &str) -> Player {
        self.play_from(game, "")
    }

    /// The same, from position text.
    pub fn play_from(&self, game: &str, position: &str) -> Player {
        let mut words = game.splitn(3, ' ');
        let (name, mode) = (words.next(), words.next().expect("a mode"));
        let info = self
            .games
            .iter()
            .map(|entry| entry.info)
            .find(|info| Some(info.name) == name)
            .expect("a game");
        let setup = Setup::named(info.modes, mode, 1).expect("a mode of that game");
        let mut setup = setup.with_options(words.next().unwrap_or_default()).expect("its options");
        setup.position = (!position.is_empty()).then(|| position.into());
        self.launch(Start::New(info.name, setup)).expect("the game starts")
    }

    /// The text of a file in the data folder, which is empty if there is none.
    pub fn file(&self, path: &str) -> String {
        let bytes = gridplay_session::Storage::read(&self.storage, path, usize::MAX);
        String::from_utf8_lossy(&bytes.unwrap_or_default()).into()
    }
}
