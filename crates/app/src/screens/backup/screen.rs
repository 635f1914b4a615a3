//! The screen that shows a backup or a restore as it goes, and then how it ended.

use gridplay_backup::{Backup, BackupError, Restore, Restored, Task, backup_file_name};
use gridplay_core::Millis;
use gridplay_render::{Rect, Role};
use gridplay_ui::settings::keys;
use gridplay_ui::{Button, ButtonContent, Language, Phrase, Style, Ui};

use super::{sentences, words};
use crate::boundary::Input;
use crate::context::{Context, Navigation, Screen, words as common_words};

pub struct BackupScreen {
    title: Phrase,
    state: State,
    /// A step waits for a later frame than this, so that each takes one, however many inputs it has.
    drawn_at: Option<Millis>,
}

enum State {
    Packing(Box<Backup>),
    /// The file of so many games is with the frontend.
    Saving {
        games: usize,
    },
    /// Where it was put, or why it was not.
    Saved {
        games: usize,
        place: Result<String, String>,
    },
    NotPacked(BackupError),
    Merging(Box<Restore>),
    Merged(Result<Restored, BackupError>),
}

impl BackupScreen {
    pub fn back_up(context: &Context) -> Self {
        let backup = Backup::new(context.storage.clone(), context.unix_time)
            .and_then(|backup| backup.with_unsaved(context.library.unsaved()));
        let state = match backup {
            Ok(backup) => State::Packing(Box::new(backup)),
            Err(error) => State::NotPacked(error),
        };
        Self { title: words::BACK_UP, state, drawn_at: None }
    }

    pub fn restore(context: &Context, bytes: Vec<u8>) -> Self {
        let state = match Restore::new(context.storage.clone(), bytes) {
            Ok(restore) => State::Merging(Box::new(restore)),
            Err(error) => State::Merged(Err(error)),
        };
        Self { title: words::RESTORE, state, drawn_at: None }
    }

    fn step(&mut self, context: &mut Context) {
        match &mut self.state {
            State::Packing(backup) => match backup.step() {
                Ok(None) => {}
                Ok(Some(packed)) => {
                    let name = backup_file_name(context.local_date(context.unix_time));
                    context.download(name, packed.bytes);
                    self.state = State::Saving { games: packed.games };
                }
                Err(error) => self.state = State::NotPacked(error),
            },
            State::Merging(restore) => {
                if let Some(ending) = restore.step().transpose() {
                    context.wants_settings_read = true;
                    self.state = State::Merged(ending);
                }
            }
            _ => {}
        }
    }

    /// How much is done, unless it has ended.
    fn progress(&self) -> Option<f32> {
        match &self.state {
            State::Packing(backup) => Some(backup.progress()),
            State::Merging(restore) => Some(restore.progress()),
            State::Saving { .. } => Some(1.0),
            _ => None,
        }
    }

    fn message(&self, language: Language) -> String {
        match &self.state {
            State::Packing(_) | State::Saving { .. } => words::PACKING.of(language).into(),
            State::Saved { games, place: Ok(path) } => {
                let saved = common_words::EXPORTED.with(language, &[path]);
                format!("{saved}\n{}", words::PACKED.with(language, &[games]))
            }
            State::Saved { place: Err(cause), .. } => words::NOT_BACKED_UP.with(language, &[cause]),
            State::NotPacked(error) => sentences::not_backed_up(error, language),
            State::Merging(_) => words::MERGING.of(language).into(),
            State::Merged(Ok(restored)) => sentences::restored(*restored, language),
            State::Merged(Err(error)) => sentences::not_restored(error, language),
        }
    }
}

impl Screen for BackupScreen {
    fn enter(&mut self, _: &mut Ui, context: &mut Context) {
        context.wants_settings_saved = true;
    }

    fn update(&mut self, ui: &mut Ui, context: &mut Context) {
        if self.drawn_at.take_if(|drawn_at| *drawn_at < ui.now).is_some() {
            self.step(context);
        }
    }

    fn draw(&mut self, ui: &mut Ui, context: &mut Context, area: Rect) {
        const WIDTH: i32 = 440;
        /// The margins, the title, the meter and the button.
        const HEIGHT_WITHOUT_TEXT: i32 = 150;
        self.drawn_at = Some(ui.now);
        let (message, progress) = (self.message(ui.language), self.progress());
        let style = Style::QUIET.sized(15).colored(Role::Text).may_be_cut();
        let width = ui.px(WIDTH).min(area.w - ui.px(16)) - ui.px(40);
        let text_height = ui.height_of(message.as_str(), width, style) * 100 / ui.px(100);
        ui.dialog("backup", (WIDTH, HEIGHT_WITHOUT_TEXT + text_height), |ui, mut card| {
            ui.label(card.take_top(ui.px(30), ui.px(6)), self.title, Style::HEADING);
            let row = card.take_bottom(ui.button_height(), ui.px(12));
            if let Some(share) = progress {
                ui.meter(card.cut_bottom(ui.px(8)), share, Role::Accent);
            }
            ui.live_region("message", card, |ui| ui.paragraph(card, message, style));
            let button = match progress {
                Some(_) => Button::new(words::STOP),
                None => Button::new(words::DONE).primary(true).default(true),
            };
            if ui.button(row, button.key(&keys::BACK).content(ButtonContent::Label)) {
                context.navigation = Some(Navigation::Back);
            }
        });
        if matches!(self.state, State::Packing(_) | State::Merging(_)) {
            ui.wake_at(ui.now);
        }
    }

    fn leave(&mut self, _: &mut Ui, context: &mut Context) {
        // A restore that is stopped may have written the settings by then.
        context.wants_settings_read |= matches!(self.state, State::Merging(_));
    }

    fn reports_exports(&self) -> bool {
        matches!(self.state, State::Saving { .. })
    }

    fn receive(&mut self, input: &Input) {
        if let (&State::Saving { games }, Input::Exported(place)) = (&self.state, input) {
            self.state = State::Saved { games, place: place.clone() };
        }
    }
}
