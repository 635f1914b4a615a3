//! The pause menu, and the keys of what is in it.

use gridplay_scenes::Scene;
use gridplay_ui::settings::{Control, keys};
use gridplay_ui::{Button, ButtonContent, Style, Ui};

use super::coached::COACHED_GAME;
use super::commands::{AssistRequest, PlayCommand};
use super::words;
use crate::context::words as common_words;
use crate::live_game::LiveGame;

/// The commands whose keys work whether or not their buttons are in view.
pub fn shortcuts(ui: &mut Ui) -> Option<PlayCommand> {
    let shortcuts = [
        (&keys::BACK, PlayCommand::Back),
        (&keys::RESTART, PlayCommand::Restart),
        (&keys::REDO, PlayCommand::Redo),
        (&keys::WATCH, PlayCommand::Assist(AssistRequest::Autoplay)),
        (&keys::COPY, PlayCommand::CopyCode),
        (&keys::HELP, PlayCommand::Help),
    ];
    let mut pressed = None;
    for (control, command) in shortcuts {
        if ui.shortcut(control) {
            pressed = Some(command);
        }
    }
    pressed
}

pub fn draw<S: Scene>(
    ui: &mut Ui,
    game: &LiveGame<S>,
    is_coached: bool,
    asks_to_resign: bool,
) -> Option<PlayCommand> {
    let resign = if asks_to_resign { words::REALLY_RESIGN } else { words::RESIGN };
    let (session, is_playing) = (&game.session, !game.is_over());
    let code = session.share_code();
    let policy = game.policy();
    let copy =
        if code.is_some() { ui.sending_label(keys::COPY.label) } else { words::COPY_POSITION };
    let keyed = |control: &'static Control| Button::new(control.label).key(control);
    let buttons = [
        (Button::new(common_words::NEW_GAME).key(&keys::NEW), PlayCommand::New),
        (
            Button::new(words::RESTART).key(&keys::RESTART).enabled(policy.allows_restart),
            PlayCommand::Restart,
        ),
        (Button::new(common_words::MODES), PlayCommand::Modes),
        (keyed(&keys::REDO).enabled(session.can_redo()), PlayCommand::Redo),
        (
            Button::new(words::WATCH).key(&keys::WATCH).enabled(policy.allows_coach),
            PlayCommand::Assist(AssistRequest::Autoplay),
        ),
        (
            Button::new(words::REPLAY).enabled(session.is_begun()),
            PlayCommand::Assist(AssistRequest::Review),
        ),
        (Button::new(copy).key(&keys::COPY).content(ButtonContent::Label), PlayCommand::CopyCode),
        (Button::new(resign).enabled(is_playing && session.is_begun()), PlayCommand::Resign),
        (keyed(&keys::HELP), PlayCommand::Help),
        (Button::new(common_words::SETTINGS), PlayCommand::Settings),
        (
            Button::new(COACHED_GAME).on(is_coached).enabled(policy.allows_coach),
            if is_coached {
                PlayCommand::StopCoaching
            } else {
                PlayCommand::Assist(AssistRequest::CoachedGame)
            },
        ),
        (Button::new(words::HOME), PlayCommand::Home),
    ];
    ui.dialog("menu", (400, 430), |ui, mut card| {
        let mut pressed = None;
        let mut offer = |ui: &mut Ui, rect, button, command| {
            if ui.button(rect, button) {
                pressed = Some(command);
            }
        };
        let title = if is_playing { words::PAUSED } else { words::MENU };
        ui.label(card.cut_top(ui.px(32)), title, Style::TITLE.centred());
        ui.label(
            card.cut_top(ui.px(28)),
            code.unwrap_or_default(),
            Style::QUIET.centred().may_be_cut(),
        );
        card.cut_top(ui.px(8));
        let gap = ui.px(8);
        let mut rows = card.rows(1 + buttons.len() / 2, gap);
        let resume = Button::new(words::RESUME)
            .key(&keys::BACK)
            .content(ButtonContent::Label)
            .primary(true)
            .default(true);
        offer(ui, rows.next()?, resume, PlayCommand::Resume);
        for pair in buttons.chunks(2) {
            for (&(button, command), rect) in pair.iter().zip(rows.next()?.columns(2, gap)) {
                offer(ui, rect, button, command);
            }
        }

        if ui.shortcut(&keys::PAUSE) { Some(PlayCommand::Resume) } else { pressed }
    })
}
