//! What a screen is, and what every screen can reach: the games, the library, messages and requests.

mod activity;
mod clearing;
mod contest;
mod daily_result;
mod entry;
mod figure;
mod learning;
mod messages;
mod notices;
mod pars;
mod reviewing;
mod screen;
mod storing;
mod toasts;
mod waiting;
pub mod words;

use std::collections::BTreeMap;
use std::rc::Rc;

use gridplay_core::{Game, Rng, Setup};
use gridplay_daily::Calendar;
use gridplay_learn::Journal;
use gridplay_parts::{Part, with_screens};
use gridplay_render::Rect;
use gridplay_scenes::{Feedback, Scene};
use gridplay_session::{
    Date, Header, Library, Outcome, Results, SaveId, Storage, StorageError, UnixTime, fresh_seed,
};
use gridplay_ui::settings::{Control, general, keys};
use gridplay_ui::{Phrase, Sound, Translatable, Ui};

use crate::boundary::{Host, Request};
use clearing::Clearing;
use pars::Pars;
use toasts::Toasts;

pub use activity::Activity;
pub use contest::AnyContestGame;
pub use daily_result::DailyResultText;
pub use entry::{AnyGame, Entry, Preview, SaveSummary};
pub use figure::figure;
pub use messages::{cannot_open, storage_trouble};
pub use notices::Notices;
pub use reviewing::{AnyReview, MOST_MOVES_REVIEWED_UNASKED, WeakTheme};
pub use screen::{Closing, Navigation, Screen};
pub use waiting::{Waiting, waiting_text};

/// What the screens share.
pub struct Context {
    pub games: &'static [Entry],
    pub library: Library,
    pub storage: Rc<dyn Storage>,
    /// As they were last read. They are empty in the first frame, which must not wait for them.
    pub results: Results,
    /// The dailies among the results.
    pub calendar: Calendar,
    pub pars: Pars,
    /// False in the first frame.
    pub can_read_results: bool,
    results_revision: Option<u64>,
    /// How many exports have been asked for and not yet answered.
    pub exports_under_way: usize,
    /// A replay that the player has asked to watch, while the storage fetches it.
    pub awaited_replay: Option<Outcome>,
    pub clearing: Clearing,
    /// Whether the settings file is to be written, or read again, before the next frame.
    pub wants_settings_saved: bool,
    pub wants_settings_read: bool,
    pub requests: Vec<Request>,
    pub toasts: Toasts,
    pub notices: Notices,
    /// Where to go after this pass.
    pub navigation: Option<Navigation>,
    pub unix_time: UnixTime,
    utc_offset: i32,
    pub can_fullscreen: bool,
    pub is_fullscreen: bool,
    can_quit: bool,
    pub has_outside_rival: bool,
    /// Whether a gamepad has been connected since the start, so that the settings offer its buttons.
    pub has_gamepad: bool,
    link_prefix: Option<String>,
    seeds: Rng,
    secrets: Box<dyn FnMut() -> u128>,
    /// The seat that the player had before a reload, until a room is joined.
    pub room_ticket: Option<String>,
    /// By the name of each game whose journal has been asked for.
    journals: BTreeMap<&'static str, Journal>,
    /// The trouble with a journal that the player has been told of.
    journal_error: Option<StorageError>,
}

impl Context {
    pub fn new(host: Host, games: &'static [Entry], unix_time: UnixTime) -> Self {
        Self {
            games,
            library: Library::new(host.storage.clone()),
            storage: host.storage,
            results: Results::default(),
            calendar: Calendar::default(),
            pars: Pars::default(),
            can_read_results: false,
            results_revision: None,
            exports_under_way: 0,
            awaited_replay: None,
            clearing: Clearing::default(),
            wants_settings_saved: false,
            wants_settings_read: false,
            requests: Vec::new(),
            toasts: Toasts::default(),
            notices: Notices::default(),
            navigation: None,
            unix_time,
            utc_offset: host.utc_offset,
            can_fullscreen: host.can_fullscreen,
            is_fullscreen: false,
            can_quit: host.can_quit,
            has_outside_rival: false,
            has_gamepad: false,
            link_prefix: host.link_prefix,
            seeds: Rng::new(host.entropy),
            secrets: host.new_secret,
            room_ticket: host.room_ticket,
            journals: BTreeMap::new(),
            journal_error: None,
        }
    }

    pub fn entry<S: Scene>(&self) -> Option<&'static Entry> {
        Entry::named(self.games, S::Game::NAME).ok()
    }

    /// The local date of a moment, as text.
    pub fn date(&self, time: UnixTime) -> String {
        self.local_date(time).to_string()
    }

    pub fn local_date(&self, time: UnixTime) -> Date {
        Date::of(time.saturating_add_signed(self.utc_offset.into()))
    }

    /// The date of the dailies, which is in UTC so that everyone has the same.
    pub fn today(&self) -> Date {
        Date::of(self.unix_time)
    }

    /// A seed whose board the player has not seen, so that its game can count.
    pub fn fresh_seed(&mut self, game: &str) -> u64 {
        loop {
            let seed = fresh_seed(self.seeds.next_u64());
            if !self.library.has_seen(game, seed) {
                return seed;
            }
        }
    }

    /// Bits that nobody can guess, even from the seeds of games that were shared.
    pub fn new_secret(&mut self) -> u128 {
        (self.secrets)()
    }

    /// Opens a screen over this one. The web page loads that screen's code after it has started.
    pub fn push(&mut self, screen: impl Screen + 'static) {
        self.push_made_by(|_| screen);
    }

    /// The same for a screen that takes much code even to make.
    pub fn push_made_by<T: Screen + 'static>(&mut self, make: impl FnOnce(&Self) -> T + 'static) {
        let open = |context: &Self| with_screens(|| Box::new(make(context)) as Box<dyn Screen>);
        let screen = if Part::Screens.is_loaded() {
            open(self)
        } else {
            Waiting::until(Part::Screens, |_, context| Some(open(context)))
        };
        self.navigation = Some(Navigation::Push(screen));
    }

    /// The same for a screen that cannot wait, and so adds to the page's first download.
    pub fn push_essential(&mut self, screen: impl Screen + 'static) {
        self.navigation = Some(Navigation::Push(Box::new(screen)));
    }

    /// Starts an ordinary game with a new seed.
    pub fn start(&mut self, ui: &Ui, entry: &Entry, mut setup: Setup) {
        setup.seed = self.fresh_seed(entry.info.name);
        self.play(ui, entry, Header::new(setup, self.unix_time), false);
    }

    pub fn play(&mut self, ui: &Ui, entry: &Entry, header: Header, wants_hint: bool) {
        match entry.game.play_screen(header, wants_hint) {
            Ok(screen) => self.navigation = Some(Navigation::OverHome(screen)),
            Err(error) => self.notices.add(words::CANNOT_START.with(ui.language, &[&error])),
        }
    }

    pub fn resume(&mut self, ui: &Ui, entry: &Entry, id: &SaveId) {
        match entry.game.resumed_screen(&mut self.library, id) {
            Ok(screen) => self.navigation = Some(Navigation::OverHome(screen)),
            Err(error) => self.notices.add(messages::library_trouble(&error, ui.language)),
        }
    }

    pub fn report(&mut self, ui: &Ui, error: impl Into<gridplay_session::LibraryError>) {
        self.notices.add(messages::library_trouble(&error.into(), ui.language));
    }

    pub fn sound(&mut self, ui: &Ui, sound: Sound) {
        let volume = ui.settings.get(&general::VOLUME);
        if volume > 0 {
            self.requests.push(Request::Sound(sound, volume as f32 / 100.0));
        }
    }

    /// Plays the sounds and shows the messages that a scene has asked for, once they are due.
    pub fn play_feedback(&mut self, ui: &mut Ui, feedback: &mut Feedback) {
        for sound in feedback.take_sounds(ui.now) {
            self.sound(ui, sound);
        }
        if let Some(message) = feedback.take_message() {
            self.toasts.show(ui, message);
        }
        for text in feedback.take_announcements() {
            ui.announce(text);
        }
    }

    /// Sends a share code out, on the web as a link.
    pub fn share(&mut self, ui: &Ui, code: &str) {
        self.send_out(ui, self.link_to(code), words::COPIED.with(ui.language, &[&code]));
    }

    /// A link to this page that opens a code, or in a window the code itself.
    pub fn link_to(&self, code: &str) -> String {
        format!("{}{code}", self.link_prefix.as_deref().unwrap_or_default())
    }

    /// Offers text for a friend to the share sheet. Without one, copies it and shows `copied`.
    pub fn send_out(&mut self, ui: &Ui, text: String, copied: impl Translatable) {
        if ui.has_share_sheet {
            self.requests.push(Request::Share(text));
        } else {
            self.requests.push(Request::Copy(text));
            self.toasts.show(ui, copied);
        }
    }

    /// Whether a code is copied as a link.
    pub fn shares_links(&self) -> bool {
        self.link_prefix.is_some()
    }

    /// Whether the frontend can do what a control asks. The others are neither listed nor obeyed.
    pub fn offers(&self, control: &Control) -> bool {
        (self.can_quit || *control != keys::QUIT)
            && (self.can_fullscreen || *control != keys::FULLSCREEN)
    }

    /// The controls that all games share, as far as the frontend offers them.
    pub fn shared_controls(&self) -> Vec<&'static Control> {
        keys::EVERYWHERE.into_iter().filter(|control| self.offers(control)).collect()
    }

    pub fn toggle_fullscreen(&mut self) {
        if self.can_fullscreen {
            self.is_fullscreen = !self.is_fullscreen;
            self.requests.push(Request::Fullscreen(self.is_fullscreen));
        }
    }

    /// Shows a title and a way back over a column of at most `width` units, and leaves that column
    /// in `area`.
    pub fn page(&mut self, ui: &mut Ui, area: &mut Rect, title: Phrase, width: i32) {
        let mut row = ui.header_row(area);
        ui.group("header", row, |ui| {
            if ui.back_button(&mut row) {
                self.navigation = Some(Navigation::Back);
            }
            ui.title(row, title, &[]);
        });
        *area = area.centred(area.w.min(ui.px(width)), area.h);
    }
}
