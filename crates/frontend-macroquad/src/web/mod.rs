//! The program in a web page. The scripts in `web/` do what `gridplay_desktop` does on a desktop.

mod bridge;
mod display;
mod format_1;
mod keyboard;
mod pointer;
mod socket;
mod storage;
mod worker;

use std::collections::HashSet;
use std::process::ExitCode;
use std::rc::Rc;

use gridplay_app::{
    App, Clock, Download, GamepadState, Host, Input, Language, Launch, MAX_FILE_BYTES, OpenError,
    Place, Request, Sound, Timed,
};
use gridplay_aria::Mirror;
use gridplay_backup::{BACKUP_ENDING, MAX_BACKUP_BYTES};
use gridplay_raster::Canvas;
use gridplay_render::{Font, Point};
use gridplay_session::Answer;
use macroquad::miniquad::{self, EventHandler};
use serde::{Deserialize, Serialize};

use bridge::{ask, exchange, tell};
use display::Display;
use keyboard::{KeyEvent, Keyboard};
use pointer::PointerAction;
use socket::SocketNews;
use storage::WebStorage;
use worker::Task;

/// What the page knows at the start.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Visit {
    entropy: u64,
    locale: String,
    utc_offset: i32,
    can_fullscreen: bool,
    starts_with_touch: bool,
    has_command_key: bool,
    has_share_sheet: bool,
    link_prefix: String,
    /// The `lang` in the address's query.
    language: String,
}

/// Something that has happened to the page. Points and sizes are in physical pixels.
#[derive(Serialize, Deserialize)]
enum News {
    Resize {
        width: i32,
        height: i32,
        density: f32,
    },
    Fullscreen(bool),
    /// The browser has replaced a GL context that was lost.
    NewContext,
    Back,
    /// A [`Place`] as JSON, which another release may have written.
    Reopen(String),
    /// The bytes of a font are waiting to be taken.
    Font,
    KeyDown(KeyEvent),
    KeyUp(KeyEvent),
    Pointer(PointerAction, i32, i32),
    Wheel {
        right: f32,
        down: f32,
    },
    PointerGone,
    /// The buttons and the stick.
    Gamepad(u16, [f32; 2]),
    GamepadGone,
    Mirror(gridplay_aria::Event),
    FocusLost,
    QuitRequested,
    Close,
    Paste(String),
    /// A file's name, and whether its bytes are waiting to be taken.
    File(String, Result<(), String>),
    Answer(Answer),
    Socket(SocketNews),
    Exported(Result<String, String>),
    StorageMayBeCleared,
    OldFilesLeft(String),
}

/// What lasts from frame to frame.
struct Page {
    app: App,
    display: Display,
    keyboard: Keyboard,
    mirror: Mirror,
    /// The sounds whose samples the scripts have.
    sounds: HashSet<Sound>,
    /// The language that the document is marked with.
    language: Option<Language>,
    screens: Option<Screens>,
}

/// What the browser's history and address are to show.
#[derive(PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct Screens {
    places: Vec<Option<Place>>,
    keeps_language: bool,
}

pub fn main() -> ExitCode {
    ask::<Download>("download", ()).set_current();
    let visit: Visit = ask("visit", ());
    let mut app = match open(&visit) {
        Ok(app) => app,
        Err(error) => {
            tell("fail", error.to_string());
            return ExitCode::FAILURE;
        }
    };
    // A page cannot tell whether a screen reader is running, so the mirror is always on.
    app.use_lean_semantics();
    tell("limitFiles", (MAX_FILE_BYTES, BACKUP_ENDING, MAX_BACKUP_BYTES));
    show_icon(64);
    let page = Page {
        app,
        display: Display::default(),
        keyboard: Keyboard::new(visit.has_command_key),
        mirror: Mirror::default(),
        sounds: HashSet::new(),
        language: None,
        screens: None,
    };
    miniquad::start(miniquad::conf::Conf::default(), || Box::new(page));
    tell("openFirstPlaces", ());
    ExitCode::SUCCESS
}

/// The scripts decide when there is a frame, and report all input as [`News`].
impl EventHandler for Page {
    fn update(&mut self) {}

    fn draw(&mut self) {
        ask::<Download>("download", ()).set_current();
        let inputs = self.take_inputs();
        let app = &mut self.app;
        let frame = app.frame(clock(), inputs);
        if frame.has_used_key {
            tell("useKey", ());
        }
        for request in frame.requests {
            serve(request, &mut self.sounds, app.language());
        }
        self.display.show(app.draw_list(), frame.changed);
        if let Some(tree) = &frame.semantics {
            let changes = self.mirror.update(tree);
            if !changes.is_empty() {
                tell("changeMirror", changes);
            }
        }
        if self.language.replace(app.language()) != self.language {
            tell("setLanguage", app.language().tag());
        }
        let screens = Screens { places: app.places(), keeps_language: app.keeps_launch_language() };
        if self.screens.as_ref() != Some(&screens) {
            tell("showPlaces", self.screens.insert(screens));
        }
        tell("guardLeaving", app.could_lose_work());
        tell("wakeAt", frame.next_frame);
    }
}

impl Page {
    fn take_inputs(&mut self) -> Vec<Timed> {
        let mut timed = Vec::new();
        for (at, news) in ask::<Vec<(_, News)>>("takeNews", ()) {
            timed.extend(self.inputs_of(news).into_iter().map(|input| Timed { at, input }));
        }
        timed
    }

    fn inputs_of(&mut self, news: News) -> Vec<Input> {
        let input = match news {
            News::KeyDown(event) => return self.keyboard.key_down(event),
            News::KeyUp(event) => return self.keyboard.key_up(&event),
            News::NewContext => {
                self.display = Display::default();
                return Vec::new();
            }
            News::Reopen(json) => {
                return Vec::from_iter(serde_json::from_str(&json).map(Input::Reopen));
            }
            News::Font => {
                return Vec::from_iter(
                    Font::new(exchange("takeFont", (), &[]), 0).map(Input::Font),
                );
            }
            News::Back => Input::Back,
            News::Resize { width, height, density } => {
                self.mirror.set_density(density);
                Input::Resize { width, height, density }
            }
            News::Fullscreen(is_fullscreen) => Input::Fullscreen(is_fullscreen),
            News::Pointer(action, x, y) => action.input(Point::new(x, y)),
            News::Wheel { right, down } => Input::Wheel { right, down },
            News::PointerGone => Input::PointerGone,
            News::Gamepad(buttons, stick) => Input::Gamepad(GamepadState { buttons, stick }),
            News::GamepadGone => Input::GamepadGone,
            News::Mirror(event) => Input::Action(self.mirror.receive(event)),
            News::FocusLost => {
                self.keyboard.forget();
                Input::FocusLost
            }
            News::QuitRequested => Input::QuitRequested { can_cancel: true },
            News::Close => Input::Close,
            News::Paste(text) => Input::Paste(text),
            News::File(name, read) => {
                Input::File { name, bytes: read.map(|()| exchange("takeFile", (), &[])) }
            }
            News::Answer(answer) => Input::Answer(answer),
            News::Socket(news) => Input::Socket(news.event()),
            News::Exported(result) => Input::Exported(result),
            News::StorageMayBeCleared => Input::StorageMayBeCleared,
            News::OldFilesLeft(cause) => Input::OldFilesLeft(cause),
        };
        vec![input]
    }
}

fn open(visit: &Visit) -> Result<App, OpenError> {
    let host = Host {
        storage: Rc::new(WebStorage),
        entropy: visit.entropy,
        new_secret: Box::new(socket::secret),
        room_ticket: ask("keptTicket", ()),
        locale: visit.locale.clone(),
        utc_offset: visit.utc_offset,
        can_fullscreen: visit.can_fullscreen,
        can_quit: false,
        starts_with_touch: visit.starts_with_touch,
        has_command_key: visit.has_command_key,
        has_share_sheet: visit.has_share_sheet,
        link_prefix: Some(visit.link_prefix.clone()),
    };
    let launch = Launch { language: Language::from_tag(&visit.language), ..Launch::default() };
    App::new(host, launch, clock())
}

fn clock() -> Clock {
    let (now, unix_time) = ask("clock", ());
    Clock { now, unix_time }
}

/// `sounds` are those whose samples the page has.
fn serve(request: Request, sounds: &mut HashSet<Sound>, language: Language) {
    match request {
        Request::Title(title) => tell("setTitle", title),
        Request::Sound(sound, volume) => {
            let samples = if sounds.insert(sound) { sound.samples() } else { Vec::new() };
            let bytes: Vec<u8> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
            exchange("play", (format!("{sound:?}"), Sound::RATE, volume), &bytes);
        }
        Request::Fullscreen(fullscreen) => tell("setFullscreen", fullscreen),
        Request::Copy(text) => tell("copy", text),
        Request::Share(text) => tell("share", text),
        Request::Paste => tell("paste", ()),
        Request::Job(job) => Task::Job(job).send(),
        Request::Export(export) => Task::Export(export).send(),
        Request::Download { name, bytes } => drop(exchange("downloadFile", name, &bytes)),
        Request::KeepStorage => tell("keepStorage", ()),
        Request::Socket(request) => socket::serve(request),
        Request::KeepTicket(ticket) => tell("keepTicket", ticket),
        Request::Browse(_) => tell("pickFile", ()),
        Request::Fonts(letters) => tell("makeFont", (letters, language.tag())),
        // A page has no paths to read, and no say in when it closes.
        Request::Read(_) | Request::Quit => {}
    }
}

fn show_icon(size: i32) {
    let mut canvas = Canvas::transparent();
    canvas.paint(&gridplay_app::icon(size));
    exchange("setIcon", size, &canvas.to_rgba());
}
