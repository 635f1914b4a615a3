//! Gridplay's screens, widgets, input mapping and animation.

mod boundary;
mod sound;

pub use boundary::*;
pub use sound::Sound;

use gridplay_render::*;
use gridplay_session::{Answer, Job};

/// A language of the windows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// `en`
    #[default]
    English,
}

impl Language {
    /// Every language.
    pub const ALL: [Self; 1] = [Self::English];

    /// The tag that names it after `--lang` and in the settings.
    pub fn tag(self) -> &'static str {
        "en"
    }

    /// The language for a tag such as `zh-TW`, if Gridplay has it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        (tag == "en").then_some(Self::English)
    }
}

/// A file to be made. It can be sent to a worker.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Export {
    /// A name for the file.
    pub file_name: String,
}

/// Why a file could not be made.
#[derive(Debug, thiserror::Error)]
#[error("nothing can be exported")]
pub struct ExportError;

impl Export {
    /// Makes the file's contents, which may take seconds.
    pub fn make(&self) -> Result<Vec<u8>, ExportError> {
        Err(ExportError)
    }
}

/// Why the app could not open what it was started with.
#[derive(Debug, thiserror::Error)]
#[error("nothing can be opened")]
pub struct OpenError;

/// The largest file that Gridplay opens, in bytes.
pub const MAX_FILE_BYTES: u64 = 128 << 20;

/// Does a job. It blocks, so a host calls it on a worker.
pub fn work(job: &Job) -> Answer {
    unimplemented!("{job:?}")
}

/// The whole program but for its window.
pub struct App {
    list: DrawList,
    typesetter: Typesetter,
}

impl App {
    /// Opens what `launch` asks for.
    pub fn new(_host: Host, _launch: Launch, _clock: Clock) -> Result<Self, OpenError> {
        let list = DrawList::new(1040, 720, Theme::DARK);
        Ok(Self { list, typesetter: Typesetter::new(HanStyle::Simplified) })
    }

    /// The size to open the window at: the one that it last had.
    pub fn window_size(&self) -> (i32, i32) {
        (1040, 720)
    }

    /// Takes the inputs since the last frame, in order, and brings the draw list up to date.
    pub fn frame(&mut self, _clock: Clock, inputs: impl IntoIterator<Item = Timed>) -> Frame {
        let mut frame = Frame::default();
        for Timed { input, .. } in inputs {
            if let Input::Resize { width, height, .. } = input {
                self.list.window = Rect::new(0, 0, width, height);
            }
            let (run, color) = (self.typesetter.line(&format!("{input:?}")), Role::Text.into());
            let rect = self.list.window.inset(20);
            self.list.commands = vec![
                Command::Rect { rect, radius: 16, outline: None, color: Role::Panel.into() },
                Command::Text { origin: Point::new(40, 80), size: 24, run, color },
            ];
            frame.changed = true;
        }
        frame
    }

    /// What the window should show.
    pub fn draw_list(&self) -> &DrawList {
        &self.list
    }
}

/// A row of the registry.
pub struct Row {
    /// The game.
    pub kind: gridplay_session::Kind,
}

/// Every game.
pub static GAMES: &[Row] = &[];

/// The program's icon.
pub fn icon(size: i32) -> DrawList {
    DrawList::new(size, size, Theme::DARK)
}
