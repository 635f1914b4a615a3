//! What stands between Quit and the end of the program while there is something to lose.

use gridplay_render::{Rect, Role};
use gridplay_session::UnsavedGame;
use gridplay_ui::settings::keys;
use gridplay_ui::{Button, ButtonContent, Language, Phrase, Style, Ui};

use super::words;
use crate::boundary::{Input, Request};
use crate::context::{Context, Navigation, Screen, words as common_words};

pub struct QuitScreen {
    /// False if the window's close button would not work a second time.
    can_cancel: bool,
    step: QuitStep,
    /// What has become of the exports that ended while this screen was open.
    written: Vec<String>,
    failure: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum QuitStep {
    Asking,
    /// The unsaved games have been sent to be written elsewhere.
    SavingElsewhere,
}

impl QuitScreen {
    /// Quits, unless games are unsaved or an export is under way. Then it asks first.
    pub fn quit_or_ask(context: &mut Context, can_cancel: bool) {
        context.library.catch_up();
        context.save_journals();
        if context.could_lose_work() {
            context.push_essential(Self {
                can_cancel,
                step: QuitStep::Asking,
                written: Vec::new(),
                failure: None,
            });
        } else {
            context.requests.push(Request::Quit);
        }
    }

    fn message(&self, context: &Context, unsaved: usize, language: Language) -> String {
        let mut sentences = Vec::new();
        if context.exports_under_way > 0 {
            sentences.push(words::EXPORT_UNDER_WAY.of(language).to_owned());
        } else if let Some(cause) = &self.failure {
            sentences.push(common_words::NOT_EXPORTED.with(language, &[cause]));
        } else if !self.written.is_empty() {
            let paths = self.written.join(", ");
            sentences.push(common_words::EXPORTED.with(language, &[&paths]));
        }
        if unsaved > 0 && self.step == QuitStep::Asking {
            sentences.push(words::UNSAVED_GAMES.with(language, &[&unsaved]));
        }
        if context.has_unsaved_notes() {
            sentences.push(common_words::UNSAVED_NOTES.of(language).into());
        }
        sentences.join("\n")
    }

    fn buttons(
        &mut self,
        ui: &mut Ui,
        context: &mut Context,
        area: Rect,
        unsaved: Vec<UnsavedGame>,
    ) {
        let mut places = area.rows(3, ui.px(8));
        let mut button = |ui: &mut Ui, is_shown: bool, button: Button<Phrase>| {
            places.next().is_some_and(|place| is_shown && ui.button(place, button))
        };
        let is_idle = context.exports_under_way == 0;
        let would_lose = !unsaved.is_empty() && self.step == QuitStep::Asking;
        let save = Button::new(words::SAVE_ELSEWHERE).primary(true).default(true).enabled(is_idle);
        if button(ui, would_lose, save) {
            self.step = QuitStep::SavingElsewhere;
            self.failure = None;
            for game in unsaved {
                context.download(game.file_name, game.record.into());
            }
        }
        let quit = Button::new(if would_lose || context.has_unsaved_notes() {
            words::QUIT_ANYWAY
        } else {
            keys::QUIT.label
        });
        if button(ui, context.can_quit(), quit.enabled(is_idle).default(!would_lose)) {
            quit_now(context);
        }
        let cancel = Button::new(words::CANCEL).key(&keys::BACK).content(ButtonContent::Label);
        if button(ui, self.can_cancel, cancel) {
            context.navigation = Some(Navigation::Back);
        }
    }
}

fn quit_now(context: &mut Context) {
    context.requests.push(Request::Quit);
    context.navigation = Some(Navigation::Back);
}

impl Screen for QuitScreen {
    fn draw(&mut self, ui: &mut Ui, context: &mut Context, _: Rect) {
        let has_nothing_to_say = self.step == QuitStep::Asking && self.failure.is_none();
        if has_nothing_to_say && !context.could_lose_work() {
            return quit_now(context);
        }
        let unsaved = Vec::from_iter(context.library.unsaved());
        let message = self.message(context, unsaved.len(), ui.language);
        ui.dialog("quit", (420, 340), |ui, mut card| {
            ui.label(card.take_top(ui.px(30), ui.px(6)), words::BEFORE_YOU_GO, Style::HEADING);
            let buttons = card.take_bottom(3 * ui.button_height() + ui.px(16), ui.px(8));
            ui.paragraph(card, message, Style::QUIET.sized(15).colored(Role::Text).may_be_cut());
            self.buttons(ui, context, buttons, unsaved);
        });
    }

    fn asks_to_quit(&self) -> bool {
        true
    }

    fn receive(&mut self, input: &Input) {
        match input {
            Input::Exported(Ok(path)) => self.written.push(path.clone()),
            Input::Exported(Err(cause)) => {
                self.failure = Some(cause.clone());
                self.step = QuitStep::Asking;
            }
            _ => {}
        }
    }
}
