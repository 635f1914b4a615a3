//! Files made from a game. Pictures come from the draw list, so they need no display.

mod animation;
mod picture;

use gridplay_core::{Game, Millis};
use gridplay_formats::{Pages, RecordedAction, Recording};
use gridplay_parts::{Part, with_coach};
use gridplay_raster::picture::{MAX_SIDE, PictureError, png};
use gridplay_render::DrawList;
use gridplay_scenes::{Playback, Scene};
use gridplay_session::Replay;
use gridplay_ui::settings::{Settings, general};
use gridplay_ui::{Language, Ui};
pub use picture::ReviewNote;
use picture::{draw_game, draw_page, readable_size};
use serde::{Deserialize, Serialize};

use crate::open::{LoadedGame, OpenError, RECORD_ENDING};

const SHORTEST_SIDE: i32 = 160;
const PICTURE_ENDINGS: [&str; 3] = ["png", "gif", "txt"];

/// A file that Gridplay reads.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SourceFile {
    /// Its name, whose ending may tell its format.
    pub name: String,
    /// Its contents.
    pub bytes: Vec<u8>,
}

/// The moment that a still picture shows.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub enum Moment {
    /// The end of a game, or the first page of a fumen.
    #[default]
    End,
    /// A time on the game's clock.
    Time(Millis),
    /// After so many steps, at this time. In a fumen, the number is the index of a page.
    Step(usize, Millis),
}

/// A file to be made. It can be sent to a worker.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Export {
    /// A name for the file, whose ending decides its format.
    pub file_name: String,
    /// What it is made from.
    pub source: SourceFile,
    /// What a `.png` or a `.txt` shows.
    pub moment: Moment,
    /// The size of a picture.
    pub window: (i32, i32),
    /// Whether a still picture is made larger than that, where its board would be hard to read.
    pub may_grow: bool,
    /// What a review says in a still picture.
    pub review: Option<ReviewNote>,
    language: String,
    /// The values of [`general::look`], unless they are the defaults.
    look: Vec<u32>,
}

/// Why a file could not be made.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum ExportError {
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error("this cannot be written as .{found}; the endings are {known}")]
    Ending { found: String, known: String },
    #[error("each side of a picture is from {SHORTEST_SIDE} to {MAX_SIDE} pixels")]
    Size,
    #[error(transparent)]
    Picture(#[from] PictureError),
    #[error(transparent)]
    Format(#[from] gridplay_formats::Error),
}

impl Export {
    /// An export of the end of a game, in English and the default theme and size.
    pub fn new(source: SourceFile, file_name: String) -> Self {
        let window = (general::WINDOW_WIDTH.default as i32, general::WINDOW_HEIGHT.default as i32);
        Self {
            file_name,
            source,
            moment: Moment::End,
            window,
            may_grow: true,
            review: None,
            language: String::new(),
            look: Vec::new(),
        }
    }

    /// An export that looks as the window does.
    pub fn as_seen(ui: &Ui, source: SourceFile, file_name: String, moment: Moment) -> Self {
        let look = general::look().map(|setting| ui.settings.get(setting)).collect();
        let mut export = Self {
            moment,
            language: ui.language.tag().into(),
            look,
            ..Self::new(source, file_name)
        };
        if export.ending() != "gif" {
            export.window = (ui.window().w, ui.window().h);
        }
        export
    }

    /// The part of the web page's program that makes it.
    pub fn part(&self) -> Part {
        if PICTURE_ENDINGS.contains(&self.ending().as_str()) { Part::Coach } else { Part::Screens }
    }

    fn ending(&self) -> String {
        self.file_name.rsplit_once('.').map_or("", |(_, ending)| ending).to_lowercase()
    }

    fn ui(&self, (width, height): (i32, i32)) -> Result<Ui, ExportError> {
        if ![width, height].iter().all(|side| (SHORTEST_SIDE..=MAX_SIDE).contains(side)) {
            return Err(ExportError::Size);
        }
        let mut settings = Settings::default();
        for (setting, &value) in general::look().zip(&self.look) {
            settings.set(setting, value);
        }
        let mut ui = Ui::new(settings, Language::from_tag(&self.language).unwrap_or_default());
        ui.resize(width, height, 1.0);
        ui.is_picture = true;
        Ok(ui)
    }

    /// Writes one picture, or says which endings there are: those of pictures, and `others`.
    fn still(&self, list: &DrawList, others: &[&str]) -> Result<Vec<u8>, ExportError> {
        match self.ending().as_str() {
            "png" => Ok(png(list)?),
            "txt" => Ok(list.dump(&[]).into()),
            found => {
                let known = [&PICTURE_ENDINGS, others].concat().join(", ");
                Err(ExportError::Ending { found: found.escape_debug().to_string(), known })
            }
        }
    }

    /// Makes the file's contents from the pages that its source holds.
    pub fn of_pages(&self, pages: &Pages) -> Result<Vec<u8>, ExportError> {
        if self.ending() == Pages::ENDING {
            return Ok((pages.to_text() + "\n").into());
        }
        with_coach(|| self.picture_of_pages(pages))
    }

    fn picture_of_pages(&self, pages: &Pages) -> Result<Vec<u8>, ExportError> {
        let mut ui = self.ui(self.window)?;
        if self.ending() == "gif" {
            return Ok(animation::of_pages(&mut ui, pages)?);
        }
        draw_page(&mut ui, pages, if let Moment::Step(index, _) = self.moment { index } else { 0 });
        self.still(&ui.list, &[Pages::ENDING])
    }

    /// Makes the file's contents from the game that its source holds, which may take seconds.
    pub fn of_game<S: Scene>(&self, game: &LoadedGame<S>) -> Result<Vec<u8>, ExportError> {
        let (ending, exporters) = (self.ending(), S::ABOUT.exporters);
        if ending == RECORD_ENDING {
            return Ok(game.session.record().into());
        }
        let (replay, recording) = (Replay::of(&game.session), game.recording.as_ref());
        if let Some(exporter) = exporters.iter().find(|exporter| exporter.ending == ending) {
            return Ok(exporter
                .write(&recording.cloned().unwrap_or_else(|| recording_of::<S>(&replay)))?);
        }
        with_coach(|| self.picture_of_game(game, Playback::new(replay, recording.cloned())))
    }

    fn picture_of_game<S: Scene>(
        &self,
        game: &LoadedGame<S>,
        mut playback: Playback<S>,
    ) -> Result<Vec<u8>, ExportError> {
        let (ending, exporters) = (self.ending(), S::ABOUT.exporters);
        if ending == "gif" {
            return Ok(animation::of_game(&mut self.ui(self.window)?, &mut playback)?);
        }
        let least = if self.may_grow { readable_size(game.session.game()) } else { (0, 0) };
        let mut ui = self.ui((self.window.0.max(least.0), self.window.1.max(least.1)))?;
        match self.moment {
            Moment::End => playback.seek_end(),
            Moment::Time(time) => playback.replay.seek_time(time),
            Moment::Step(steps, time) => {
                playback.replay.seek_step(steps);
                if time > playback.replay.now() {
                    playback.replay.play_to(time, &mut Vec::new());
                }
            }
        }
        draw_game(&mut ui, &mut playback, self.review.as_ref());
        let others: Vec<_> =
            exporters.iter().map(|exporter| exporter.ending).chain([RECORD_ENDING]).collect();
        self.still(&ui.list, &others)
    }
}

fn recording_of<S: Scene>(replay: &Replay<S::Game>) -> Recording {
    let actions = replay
        .actions()
        .map(|timed| RecordedAction { at: timed.at, action: timed.action.to_string() });
    Recording {
        end: replay.duration(),
        ..Recording::new(S::Game::NAME, replay.header().setup.clone(), actions.collect())
    }
}
