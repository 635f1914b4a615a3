//! The program in a web page. The scripts in `web/` do what `gridplay_desktop` does on a desktop.

mod bridge;
mod storage;
mod worker;

use std::collections::HashSet;
use std::process::ExitCode;
use std::rc::Rc;

use gridplay_app::{
    App, Clock, Host, Input, Language, Launch, MAX_FILE_BYTES, OpenError, Request, Sound, Start,
    Timed,
};
use gridplay_raster::Canvas;
use gridplay_session::{Answer, GameInfo};
use macroquad::window::next_frame;
use serde::{Deserialize, Serialize};

use crate::events::Events;
use crate::painter::Painter;
use bridge::{ask, exchange, tell};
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
    link_prefix: String,
    /// What follows the `#` in the address: a game's name, a share code or nothing.
    target: String,
    /// The `lang` in the address's query.
    language: String,
}

/// The inputs that do not come through macroquad.
#[derive(Serialize, Deserialize)]
enum News {
    PointerGone,
    FocusLost,
    QuitRequested,
    Close,
    Paste(String),
    /// A file's name, and whether its bytes are waiting to be taken.
    File(String, Result<(), String>),
    Answer(Answer),
    Exported(Result<String, String>),
}

pub fn main() -> ExitCode {
    macroquad::Window::from_config(crate::configuration(""), async {
        if let Err(error) = play().await {
            tell("fail", error.to_string());
        }
    });
    ExitCode::SUCCESS
}

async fn play() -> Result<(), Box<dyn std::error::Error>> {
    let (mut events, mut painter) = (Events::subscribe(), Painter::new()?);
    let (mut app, mut sounds) = (open(&ask("visit", ()))?, HashSet::new());
    tell("limitFiles", MAX_FILE_BYTES);
    show_icon(64);
    loop {
        let (clock, news): (_, Vec<News>) = (clock(), ask("takeNews", ()));
        let inputs = events.take(ask("density", ())).into_iter();
        let inputs = inputs.chain(news.into_iter().map(News::input));
        let frame = app.frame(clock, inputs.map(|input| Timed { at: clock.now, input }));
        for request in frame.requests {
            serve(request, &mut sounds);
        }
        if frame.changed {
            painter.prepare(app.draw_list());
        }
        painter.draw();
        let launch = app.launch_in_force();
        tell("keepInAddress", (launch.start, launch.language));
        tell("guardLeaving", app.could_lose_work());
        tell("wakeAt", frame.next_frame);
        next_frame().await;
    }
}

fn open(visit: &Visit) -> Result<App, OpenError> {
    let open = |start| {
        let host = Host {
            storage: Rc::new(WebStorage),
            entropy: visit.entropy,
            locale: visit.locale.clone(),
            utc_offset: visit.utc_offset,
            can_fullscreen: visit.can_fullscreen,
            has_command_key: false,
            has_share_sheet: false,
            link_prefix: Some(visit.link_prefix.clone()),
        };
        let launch =
            Launch { start, language: Language::from_tag(&visit.language), ..Launch::default() };
        App::new(host, launch, clock())
    };
    let start = match GameInfo::named(gridplay_app::game_infos(), &visit.target) {
        Ok(info) => Start::Resume(info.name),
        Err(_) if visit.target.is_empty() => Start::Home,
        Err(_) => Start::Text(visit.target.clone()),
    };
    // Pasting a bad link's code on the home screen has the app say what is wrong with it.
    open(start).or_else(|_| {
        tell("report", News::Paste(visit.target.clone()));
        open(Start::Home)
    })
}

fn clock() -> Clock {
    let (now, unix_time) = ask("clock", ());
    Clock { now, unix_time }
}

impl News {
    fn input(self) -> Input {
        match self {
            Self::PointerGone => Input::PointerGone,
            Self::FocusLost => Input::FocusLost,
            Self::QuitRequested => Input::QuitRequested { can_cancel: true },
            Self::Close => Input::Close,
            Self::Paste(text) => Input::Paste(text),
            Self::File(name, read) => {
                Input::File { name, bytes: read.map(|()| exchange("takeFile", (), &[])) }
            }
            Self::Answer(answer) => Input::Answer(answer),
            Self::Exported(result) => Input::Exported(result),
        }
    }
}

/// `sounds` are those whose samples the page has.
fn serve(request: Request, sounds: &mut HashSet<Sound>) {
    match request {
        Request::Title(title) => tell("setTitle", title),
        Request::Sound(sound, volume) => {
            let samples = if sounds.insert(sound) { sound.samples() } else { Vec::new() };
            let bytes: Vec<u8> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
            exchange("play", (format!("{sound:?}"), Sound::RATE, volume), &bytes);
        }
        Request::Fullscreen(fullscreen) => tell("setFullscreen", fullscreen),
        Request::Copy(text) | Request::Share(text) => tell("copy", text),
        Request::Paste => tell("paste", ()),
        Request::Job(job) => Task::Job(job).send(),
        Request::Export(export) => Task::Export(export).send(),
        Request::Browse(_) => tell("pickFile", ()),
        // A page has no paths to read, no system fonts, and no say in when it closes.
        Request::Read(_) | Request::Fonts(_) | Request::Quit => {}
    }
}

fn show_icon(size: i32) {
    let mut canvas = Canvas::transparent();
    canvas.paint(&gridplay_app::icon(size));
    exchange("setIcon", size, &canvas.to_rgba());
}
