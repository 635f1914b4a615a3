//! The whole program but for its window: inputs in, a draw list and requests out.

mod input;
mod inspect;
mod keyboard;

use gridplay_core::Millis;
use gridplay_render::DrawList;
use gridplay_session::Header;
use keyboard::Keyboard;

use crate::open::{self, OpenError};
use crate::settings::{SettingsFile, general, keys, notes};
use crate::shell::{Route, Shell, Stack};
use crate::ui::Ui;
use crate::{Clock, Entry, Frame, GAMES, Host, Language, Launch, Request, Start, Timed};

/// A pass can change what an earlier part of it drew, so a few may be needed for one frame.
const MOST_PASSES: usize = 4;
const SAVE_RETRY: Millis = 1000;

/// The whole program but for its window.
pub struct App {
    ui: Ui,
    shell: Shell,
    stack: Stack,
    keyboard: Keyboard,
    settings_file: SettingsFile,
    /// The language of the system, and the one that was asked for at the start.
    languages: (Language, Option<Language>),
    shown: DrawList,
    title: String,
    frames: u64,
    /// Whether the widgets of the last pass may no longer be what the player would see.
    is_stale: bool,
    is_closing: bool,
    save_retry: Option<Millis>,
}

impl App {
    /// Opens what `launch` asks for.
    pub fn new(host: Host, launch: Launch, clock: Clock) -> Result<Self, OpenError> {
        Self::with_games(&GAMES, host, launch, clock)
    }

    /// The same, with another registry than [`GAMES`].
    pub fn with_games(
        games: &'static [Entry],
        host: Host,
        launch: Launch,
        clock: Clock,
    ) -> Result<Self, OpenError> {
        let abouts = || games.iter().map(|entry| entry.about);
        let mut settings_file = SettingsFile::new(
            host.storage.clone(),
            general::all().chain(abouts().flat_map(|about| about.settings.iter().copied())),
            keys::all().chain(abouts().flat_map(|about| about.controls.iter().copied())),
            games.iter().flat_map(|entry| notes::paths(entry.kind.name)),
        );
        let (settings, faults) = settings_file.load();
        let system = Language::from_tag(&host.locale).unwrap_or_default();
        let language = launch.language.or(settings.language()).unwrap_or(system);
        let mut ui = Ui::new(settings, language);
        ui.now = clock.now;
        let mut app = Self {
            shown: DrawList::new(0, 0, ui.list.theme),
            ui,
            shell: Shell::new(host, games, clock.unix_time),
            stack: Stack::default(),
            keyboard: Keyboard::default(),
            settings_file,
            languages: (system, launch.language),
            title: String::new(),
            frames: 0,
            is_stale: true,
            is_closing: false,
            save_retry: None,
        };
        app.shell.has_outside_rival = launch.outside_rival;
        faults.iter().for_each(|fault| app.shell.notices.add_fault(fault, language));
        let route = app.first_route(launch.start)?;
        app.stack.follow(route, &mut app.ui, &mut app.shell);
        Ok(app)
    }

    /// The size to open the window at, in the system's logical pixels: the one that it last had.
    pub fn window_size(&self) -> (i32, i32) {
        let side = |setting| self.ui.settings.get(setting) as i32;
        (side(&general::WINDOW_WIDTH), side(&general::WINDOW_HEIGHT))
    }

    /// Takes the inputs since the last frame, in order, and brings the draw list up to date.
    /// Whatever it shows has been saved by the time that this returns.
    pub fn frame(&mut self, clock: Clock, inputs: impl IntoIterator<Item = Timed>) -> Frame {
        self.shell.unix_time = clock.unix_time;
        self.frames += 1;
        if self.frames == 2 {
            self.shell.read_results();
            self.stack.top().see_results(&self.shell);
        }
        for Timed { at, input } in inputs {
            self.tick(at.min(clock.now));
            self.take(input);
        }
        self.tick(clock.now);
        self.repeat_key();
        self.keep_files();
        self.settle();

        let changed = self.ui.list != self.shown;
        if changed {
            std::mem::swap(&mut self.ui.list.commands, &mut self.shown.commands);
            (self.shown.window, self.shown.theme) = (self.ui.list.window, self.ui.list.theme);
        }
        self.ask_for_title_and_fonts();
        // A widget may have changed a setting, or a save may have failed, in that last pass.
        self.keep_files();
        let first = (self.frames == 1).then_some(self.ui.now);
        let wishes = [
            first,
            self.ui.next_frame,
            self.keyboard.next_repeat(),
            self.settings_file.due(),
            self.save_retry,
        ];
        Frame {
            changed,
            requests: std::mem::take(&mut self.shell.requests),
            next_frame: wishes.into_iter().flatten().min(),
        }
    }

    /// What the window should show.
    pub fn draw_list(&self) -> &DrawList {
        &self.shown
    }

    fn first_route(&mut self, start: Start) -> Result<Route, OpenError> {
        let (games, now) = (self.shell.games, self.shell.unix_time);
        let entry = |name| Entry::named(games, name).ok_or(OpenError::UnknownGame(name));
        Ok(Route::Root(match start {
            Start::Home => return Ok(Route::Home),
            Start::Resume(name) => {
                match entry(name)?.window.resume_latest(&mut self.shell.library, now) {
                    Some(screen) => screen,
                    None => {
                        let setup = notes::last_setup(
                            &self.ui.settings,
                            &entry(name)?.kind,
                            self.shell.fresh_seed(),
                        );
                        entry(name)?.window.start(Header::new(setup, now), false)?
                    }
                }
            }
            Start::New(name, setup) => entry(name)?.window.start(Header::new(setup, now), false)?,
            Start::Text(text) => open::text_screen(games, &text, now)?,
            Start::File { name, bytes } => {
                open::rescued_file_screen(&mut self.shell, self.ui.language, name, bytes)?
            }
        }))
    }

    fn tick(&mut self, now: Millis) {
        self.ui.now = self.ui.now.max(now);
        self.stack.top().tick(&mut self.ui, &mut self.shell);
    }

    /// Makes passes until the list is true to the state.
    fn settle(&mut self) {
        self.is_stale = (0..MOST_PASSES).all(|_| self.pass());
    }

    /// Has the top screen describe itself once, and says whether that changed anything.
    fn pass(&mut self) -> bool {
        let Self { ui, shell, stack, languages: (system, asked), .. } = self;
        let (was_used, chosen) = (ui.widgets.has_pending(), ui.settings.get(&general::LANGUAGE));
        ui.speak(asked.or(ui.settings.language()).unwrap_or(*system));
        ui.begin();
        let mut area = ui.window();
        shell.draw_notices(ui, &mut area);
        stack.top().draw(ui, shell, area);
        shell.toasts.draw(ui, area);
        let is_unsettled = ui.finish() | shell.collect_notices(ui);
        // A choice in the settings outranks the flag that the program was started with.
        *asked = asked.filter(|_| chosen == ui.settings.get(&general::LANGUAGE));
        self.follow_route() || was_used || is_unsettled
    }

    fn follow_route(&mut self) -> bool {
        let route = self.shell.route.take();
        route.map(|route| self.stack.follow(route, &mut self.ui, &mut self.shell)).is_some()
    }

    fn keep_files(&mut self) {
        let Self { ui, shell, .. } = self;
        if let Some(fault) = self.settings_file.keep_up(&mut ui.settings, ui.now, self.is_closing) {
            shell.notices.add_fault(&fault, ui.language);
            ui.wake_at(ui.now);
        }
        if self.save_retry.take_if(|due| *due <= ui.now).is_some() || self.is_closing {
            shell.library.catch_up();
        }
        self.save_retry =
            shell.library.trouble().map(|_| self.save_retry.unwrap_or(ui.now + SAVE_RETRY));
    }

    fn ask_for_title_and_fonts(&mut self) {
        let title = match self.stack.top().title(self.ui.language) {
            Some(game) => format!("{game} – Gridplay"),
            None => "Gridplay".into(),
        };
        if title != self.title {
            self.shell.requests.push(Request::Title(title.clone()));
            self.title = title;
        }
        let letters = self.ui.letters_to_ask_for();
        if !letters.is_empty() {
            self.shell.requests.push(Request::Fonts(letters));
        }
    }
}
