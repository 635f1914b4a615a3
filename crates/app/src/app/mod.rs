//! The whole program but for its window: inputs in, a draw list and requests out.

mod gamepad;
mod history;
mod input;
mod inspect;
mod keyboard;
mod keys;
mod leaving;
mod semantics;
mod stack;

use gridplay_core::Millis;
use gridplay_files::OpenError;
use gridplay_parts::Part;
use gridplay_render::DrawList;
use gridplay_session::Header;
use gridplay_ui::settings::{self, general};
use gridplay_ui::{Gamepad, Language, Ui};

use crate::boundary::{Clock, Frame, Host, Launch, Request, Start, Timed};
use crate::context::{Context, Entry, Navigation};
use crate::preferences::{SettingsFile, remembered};
use crate::registry::GAMES;
use crate::screens::{file_screen, latest_or_new_screen, text_screen, watch};
use keyboard::Keyboard;
use semantics::TreeSchedule;
use stack::Stack;

/// A pass can change what an earlier part of it drew, so a few may be needed for one frame.
const MOST_PASSES: usize = 4;
const SAVE_RETRY: Millis = 1000;

/// The whole program but for its window.
pub struct App {
    ui: Ui,
    context: Context,
    stack: Stack,
    keyboard: Keyboard,
    gamepad: Gamepad,
    settings_file: SettingsFile,
    system_language: Language,
    /// The language that was asked for at the start, until the player chooses one in the settings.
    launch_language: Option<Language>,
    shown: DrawList,
    title: String,
    frames: u64,
    /// Whether the widgets of the last pass may no longer be what the player would see.
    is_stale: bool,
    /// Whether a key that went down in this frame did something.
    has_used_key: bool,
    is_closing: bool,
    /// Whether the typesetter was made with every embedded font.
    has_all_fonts: bool,
    save_retry: Option<Millis>,
    tree_schedule: TreeSchedule,
    /// Whether passes build the semantic tree, which only the last ones of a frame need to.
    builds_tree: bool,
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
            settings::keys::all().chain(abouts().flat_map(|about| about.controls.iter().copied())),
            games
                .iter()
                .flat_map(|entry| remembered::paths(entry.info.name))
                .chain(remembered::GENERAL_PATHS),
        );
        let (mut settings, faults) = settings_file.load(launch.language);
        settings.has_command_key = host.has_command_key;
        let system = Language::from_tag(&host.locale).unwrap_or_default();
        let language = launch.language.or(settings.language()).unwrap_or(system);
        let mut ui = Ui::new(settings, language);
        ui.now = clock.now;
        ui.uses_touch = host.starts_with_touch;
        ui.has_share_sheet = host.has_share_sheet;
        let mut app = Self {
            shown: DrawList::new(0, 0, ui.list.theme),
            ui,
            context: Context::new(host, games, clock.unix_time),
            stack: Stack::default(),
            keyboard: Keyboard::default(),
            gamepad: Gamepad::default(),
            settings_file,
            system_language: system,
            launch_language: launch.language,
            title: String::new(),
            frames: 0,
            is_stale: true,
            has_used_key: false,
            is_closing: false,
            has_all_fonts: Part::Coach.is_loaded(),
            save_retry: None,
            tree_schedule: TreeSchedule::default(),
            builds_tree: false,
        };
        app.context.has_outside_rival = launch.outside_rival;
        for fault in faults {
            app.context.notices.add(fault.message(language));
        }
        let navigation = app.first_screen(launch.start)?;
        app.stack.navigate(navigation, &mut app.ui, &mut app.context);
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
        self.context.unix_time = clock.unix_time;
        self.frames += 1;
        if !self.has_all_fonts && Part::Coach.is_loaded() {
            self.has_all_fonts = true;
            self.ui.reset_fonts();
        }
        // The results can be long, and the window must not wait for them to show its first frame.
        if self.frames == 2 {
            self.context.can_read_results = true;
            self.context.read_results();
            self.stack.top().results_changed(&self.context);
        }
        self.take_fetched_replays();
        for Timed { at, input } in inputs {
            self.update(at.min(clock.now));
            self.take_input(input);
        }
        self.update(clock.now);
        self.repeat_key();
        self.save_files();
        // This comes after the inputs, which must act on the lists that the player was shown.
        self.stack.refresh_lists(&self.ui, &mut self.context);
        self.builds_tree = self.is_tree_due();
        self.draw_until_stable();
        self.builds_tree = false;

        let changed = self.ui.list != self.shown;
        if changed {
            std::mem::swap(&mut self.ui.list.commands, &mut self.shown.commands);
            self.shown.window = self.ui.list.window;
            self.shown.theme = self.ui.list.theme;
        }
        self.ask_for_title_and_fonts();
        // A widget may have changed a setting, or a save may have failed, in that last pass.
        self.save_files();
        // The first frame asks for a second at once, so that the results are read.
        let second_frame = if self.frames == 1 { Some(self.ui.now) } else { None };
        let wake_times = [
            second_frame,
            self.ui.next_frame,
            self.stack.next_wake(),
            self.keyboard.next_repeat(),
            self.settings_file.due(),
            self.save_retry,
            self.tree_schedule.due(),
        ];
        Frame {
            changed,
            has_used_key: std::mem::take(&mut self.has_used_key),
            requests: std::mem::take(&mut self.context.requests),
            next_frame: wake_times.into_iter().flatten().min(),
            semantics: self.ui.take_semantic_tree(&self.title),
        }
    }

    /// The language of what the window shows.
    pub fn language(&self) -> Language {
        self.ui.language
    }

    /// What the window should show.
    pub fn draw_list(&self) -> &DrawList {
        &self.shown
    }

    fn first_screen(&mut self, start: Start) -> Result<Navigation, OpenError> {
        let Self { ui, context, .. } = self;
        let now = context.unix_time;
        let screen = match start {
            Start::Home => return Ok(Navigation::Home),
            Start::Resume(name) => {
                latest_or_new_screen(Entry::named(context.games, name)?, ui, context)?
            }
            Start::New(name, setup) => Entry::named(context.games, name)?
                .game
                .play_screen(Header::new(setup, now), false)?,
            Start::Text(text) => text_screen(ui, context, &text)?,
            Start::File { name, bytes } => file_screen(context, ui.language, &name, bytes)?,
        };
        Ok(Navigation::OverHome(screen))
    }

    /// Goes on with whatever was waiting for a browser to fetch a replay.
    fn take_fetched_replays(&mut self) {
        if self.context.library.take_has_waited() {
            self.stack.top().results_changed(&self.context);
        }
        if let Some(outcome) = self.context.awaited_replay.take() {
            gridplay_parts::with_screens(|| watch(&self.ui, &mut self.context, &outcome));
            self.is_stale |= self.navigate();
        }
    }

    fn update(&mut self, now: Millis) {
        self.ui.now = self.ui.now.max(now);
        self.stack.update(&mut self.ui, &mut self.context);
    }

    /// Makes passes until one changes nothing, so that the draw list is true to the state.
    fn draw_until_stable(&mut self) {
        for _ in 0..MOST_PASSES {
            self.is_stale = self.pass();
            if !self.is_stale {
                return;
            }
        }
    }

    /// Has the top screen draw itself once, and says whether that changed anything.
    fn pass(&mut self) -> bool {
        let Self { ui, context, stack, .. } = self;
        let was_used = ui.widgets.has_pending();
        let language_setting = ui.settings.get(&general::LANGUAGE);
        ui.set_language(
            self.launch_language.or(ui.settings.language()).unwrap_or(self.system_language),
        );

        if self.builds_tree {
            ui.begin_with_semantics();
        } else {
            ui.begin();
        }
        let mut area = ui.window();
        if stack.top().message_place().is_none() {
            context.draw_notices(ui, &mut area);
        }
        stack.top().draw(ui, context, area);
        let message_place = stack.top().message_place();
        if let Some(mut place) = message_place
            && !place.is_empty()
        {
            context.draw_notices(ui, &mut place);
        }
        context.toasts.draw(ui, message_place.unwrap_or_default());
        let is_outdated = ui.finish();

        if was_used {
            stack.top().update(ui, context);
        }
        let has_new_notices =
            context.collect_notices(ui) | context.report_journal_trouble(ui.language);
        if ui.settings.get(&general::LANGUAGE) != language_setting {
            self.launch_language = None;
        }
        let has_navigated = self.navigate();
        was_used || is_outdated || has_new_notices || has_navigated
    }

    /// Changes the screen if one has asked for that, and says whether one had.
    fn navigate(&mut self) -> bool {
        let Some(navigation) = self.context.navigation.take() else { return false };
        self.stack.navigate(navigation, &mut self.ui, &mut self.context);
        true
    }

    fn save_files(&mut self) {
        let Self { ui, context, .. } = self;
        let is_urgent = std::mem::take(&mut context.wants_settings_saved)
            || context.wants_settings_read
            || self.is_closing;
        let mut faults =
            Vec::from_iter(self.settings_file.save_when_due(&mut ui.settings, ui.now, is_urgent));
        if std::mem::take(&mut context.wants_settings_read) && !ui.settings.has_unsaved() {
            let (mut settings, load_faults) = self.settings_file.load(self.launch_language);
            settings.has_command_key = ui.settings.has_command_key;
            ui.settings = settings;
            faults.extend(load_faults);
            ui.wake_at(ui.now);
        }
        for fault in faults {
            context.notices.add(fault.message(ui.language));
            ui.wake_at(ui.now);
        }
        if self.save_retry.take_if(|due| *due <= ui.now).is_some() || self.is_closing {
            context.library.catch_up();
            context.save_journals();
        }
        if context.library.write_error().is_some() || context.has_unsaved_notes() {
            self.save_retry.get_or_insert(ui.now + SAVE_RETRY);
        } else {
            self.save_retry = None;
        }
    }

    fn ask_for_title_and_fonts(&mut self) {
        let title = match self.stack.top().title(self.ui.language) {
            Some(game) => format!("{game} – Gridplay"),
            None => "Gridplay".into(),
        };
        if title != self.title {
            self.context.requests.push(Request::Title(title.clone()));
            self.title = title;
        }
        let letters = self.ui.letters_to_ask_for();
        if !letters.is_empty() {
            self.context.requests.push(Request::Fonts(letters));
        }
    }
}
