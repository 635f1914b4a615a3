//! The app, with everything that it asks of a computer but for its window.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant, SystemTime};

use gridplay_app::{App, Clock, Host, Input, Request, Timed};
use gridplay_core::Millis;
use gridplay_outside_bot::OutsideBot;
use gridplay_render::DrawList;

use crate::connection::{Connection, new_secret};
use crate::input_sender::Message;
use crate::services::Services;
use crate::{DiskStorage, Error, Flags, InputSender, default_data_dir};

/// A window's title until the app gives it one.
pub const TITLE: &str = "Gridplay";

/// A title that no other window has, by which to find one whose library does not tell its id.
pub fn unique_title() -> String {
    format!("{TITLE} {}", std::process::id())
}

/// The least time from one frame of an animation to the next. It is a little short of a 60 Hz
/// screen's, so that a frontend that waits for the screen misses none. Input never waits for it.
const FRAME: Duration = Duration::from_millis(15);

/// The requests that only a window can meet.
pub trait Window {
    /// Sets the title.
    fn set_title(&mut self, title: &str);

    /// Fills the screen, or stops filling it.
    fn set_fullscreen(&mut self, fullscreen: bool);

    /// Says whether a text field has the keyboard, for a window that has an input method to turn on.
    fn set_typing(&mut self, _is_typing: bool) {}
}

/// What a frame leaves for the frontend to do.
#[derive(Clone, Copy, Debug, Default)]
pub struct Repaint {
    /// The draw list is new.
    pub changed: bool,
    /// The window lost its pixels, and all of them must be shown again.
    pub exposed: bool,
}

/// A running app.
pub struct Desktop {
    app: App,
    sender: InputSender,
    inbox: Receiver<Message>,
    /// The message that ended a wait, which the next frame reads first.
    woken_by: Option<Message>,
    services: Services,
    connection: Connection,
    #[cfg(feature = "sound")]
    speaker: crate::speaker::Speaker,
    window_size: (i32, i32),
    /// The last time that the app was given.
    latest: Millis,
    next_frame: Option<Instant>,
    is_typing: bool,
    is_open: bool,
}

impl Desktop {
    /// Opens what the flags ask for. `display` is called once they are known to be good and before
    /// anything is saved, so that a start without a display changes nothing.
    pub fn start<D>(
        flags: &Flags,
        can_fullscreen: bool,
        display: impl FnOnce() -> Result<D, Error>,
    ) -> Result<(Self, D), Error> {
        let entropy = RandomState::new().hash_one(SystemTime::now());
        let launch = flags.launch(entropy)?;
        let outside_bot = OutsideBot::start(&flags.outside_bot)?;
        let display = display()?;
        let data_dir = flags.data_dir.clone().or_else(default_data_dir).ok_or(Error::NoDataDir)?;
        let host = Host {
            storage: Rc::new(DiskStorage::new(data_dir)),
            entropy,
            new_secret: Box::new(new_secret),
            room_ticket: None,
            locale: sys_locale::get_locale().unwrap_or_default(),
            utc_offset: chrono::Local::now().offset().local_minus_utc(),
            can_fullscreen,
            can_quit: true,
            starts_with_touch: false,
            has_command_key: cfg!(target_os = "macos"),
            has_share_sheet: false,
            link_prefix: None,
        };
        let (sender, inbox) = InputSender::new();
        let app = App::new(host, launch, clock(&sender))?;
        let desktop = Self {
            window_size: flags.window.unwrap_or(app.window_size()),
            connection: Connection::default(),
            services: Services::new(sender.clone(), outside_bot),
            #[cfg(feature = "sound")]
            speaker: Default::default(),
            woken_by: None,
            latest: sender.now(),
            next_frame: None,
            is_typing: false,
            is_open: true,
            app,
            sender,
            inbox,
        };
        Ok((desktop, display))
    }

    /// The size to open the window at, where a logical pixel is `density` of the window's.
    pub fn window_size(&self, density: f32) -> (i32, i32) {
        let scale = |side: i32| (side as f32 * density).round() as i32;
        (scale(self.window_size.0), scale(self.window_size.1))
    }

    /// Where the window's events go. The first must be an [`Input::Resize`].
    pub fn input_sender(&self) -> &InputSender {
        &self.sender
    }

    /// Opens a file that was dropped on the window.
    pub fn open(&mut self, path: PathBuf) {
        self.services.read(path);
    }

    /// Sleeps until a frame is due, but no longer than `limit`, and says whether one is.
    pub fn wait(&mut self, limit: Duration) -> bool {
        let left = |time: Instant| time.saturating_duration_since(Instant::now());
        if self.woken_by.is_none() {
            let timeout = self.next_frame.map_or(limit, |time| left(time).min(limit));
            self.woken_by = self.inbox.recv_timeout(timeout).ok();
        }
        self.woken_by.is_some() || self.next_frame.is_some_and(|time| left(time).is_zero())
    }

    /// When a frame is due if no input comes before.
    pub fn next_frame(&self) -> Option<Instant> {
        self.next_frame
    }

    /// Makes a frame due after this long at the latest.
    pub fn want_frame_within(&mut self, delay: Duration) {
        let latest = Instant::now() + delay;
        self.next_frame = Some(self.next_frame.map_or(latest, |due| due.min(latest)));
    }

    /// Gives the app the inputs that have been sent, and does what it asks.
    pub fn frame(&mut self, window: &mut impl Window) -> Repaint {
        let began = Instant::now();
        let mut exposed = false;
        let mut inputs: Vec<Timed> = Vec::new();
        for message in self.woken_by.take().into_iter().chain(self.inbox.try_iter()) {
            match message {
                Message::Exposed => exposed = true,
                Message::FromSocket(number, _) if !self.connection.is_current(number) => {}
                Message::Input(mut timed) | Message::FromSocket(_, mut timed) => {
                    // Another thread may stamp an input first and deliver it second.
                    timed.at = timed.at.max(self.latest);
                    self.latest = timed.at;
                    inputs.push(timed);
                }
            }
        }
        let clock = clock(&self.sender);
        self.latest = clock.now;
        let frame = self.app.frame(clock, inputs);
        let wanted = frame.next_frame.and_then(|time| self.sender.instant(time));
        self.next_frame = wanted.map(|time| time.max(began + FRAME));
        for request in frame.requests {
            self.serve(request, window);
        }
        if self.is_typing != self.app.is_typing() {
            self.is_typing = !self.is_typing;
            window.set_typing(self.is_typing);
        }
        Repaint { changed: frame.changed, exposed }
    }

    /// What the window should show.
    pub fn draw_list(&self) -> &DrawList {
        self.app.draw_list()
    }

    /// False once the app has asked to quit.
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Whether the storage has refused a game, so that the window must not close unasked.
    pub fn could_lose_work(&self) -> bool {
        self.app.could_lose_work()
    }

    /// Runs the last frame, in which the app saves what it must, and finishes any export.
    ///
    /// If the window closed before the app could ask about unsaved games, they are written to the
    /// downloads folder. That is an error, as is an export that fails now, since no window is left
    /// to tell the player.
    pub fn close(&mut self) -> Result<(), Error> {
        let could_ask = !self.is_open;
        self.sender.send(Input::Close);
        self.frame(&mut ClosedWindow);
        let unsaved = if could_ask { Vec::new() } else { self.app.unsaved_games() };
        let has_unsaved = !unsaved.is_empty();
        for game in unsaved {
            self.services.download(game.file_name, game.record.into());
        }
        self.services.finish();
        self.connection.finish();
        let mut written = Vec::new();
        for message in self.inbox.try_iter() {
            if let Message::Input(Timed { input: Input::Exported(result), .. }) = message {
                match result {
                    Ok(path) => written.push(path),
                    Err(cause) if has_unsaved => return Err(Error::GamesLost(cause)),
                    Err(cause) => return Err(Error::Export(cause)),
                }
            }
        }
        if has_unsaved { Err(Error::SavedElsewhere(written)) } else { Ok(()) }
    }

    fn serve(&mut self, request: Request, window: &mut impl Window) {
        match request {
            Request::Title(title) => window.set_title(&title),
            Request::Fullscreen(fullscreen) => window.set_fullscreen(fullscreen),
            #[cfg(feature = "sound")]
            Request::Sound(sound, volume) => self.speaker.play(sound, volume),
            #[cfg(not(feature = "sound"))]
            Request::Sound(..) => {}
            Request::Copy(text) | Request::Share(text) => self.services.copy(text),
            Request::Paste => self.services.paste(),
            Request::Job(job) => self.services.job(job),
            Request::Browse(folder) => self.services.browse(folder),
            Request::Read(path) => self.services.read(path.into()),
            Request::Export(export) => self.services.export(export),
            Request::Download { name, bytes } => self.services.download(name, bytes),
            // Nothing but the player clears a folder.
            Request::KeepStorage => {}
            Request::Socket(request) => self.connection.serve(request, &self.sender),
            // A window is never reloaded.
            Request::KeepTicket(_) => {}
            Request::Fonts(letters) => self.services.fonts(letters),
            Request::Quit => self.is_open = false,
        }
    }
}

/// A window that has closed.
struct ClosedWindow;

impl Window for ClosedWindow {
    fn set_title(&mut self, _: &str) {}

    fn set_fullscreen(&mut self, _: bool) {}
}

fn clock(sender: &InputSender) -> Clock {
    let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    Clock { now: sender.now(), unix_time: since_1970.as_secs() }
}
