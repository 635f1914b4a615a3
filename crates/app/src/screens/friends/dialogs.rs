//! The menu over a game, and the question before leaving the lobby.

use gridplay_ui::settings::keys;
use gridplay_ui::{Button, ButtonContent, Phrase, Style, Ui};

use super::command::RoomCommand;
use super::words;

pub fn menu(ui: &mut Ui) -> Option<RoomCommand> {
    let buttons = [
        (way_back(words::PLAY_ON), RoomCommand::CloseMenu),
        (Button::new(words::GIVE_UP), RoomCommand::GiveUp),
        (Button::new(words::LEAVE), RoomCommand::Leave),
    ];
    let pressed = dialog(ui, words::MENU, words::NO_PAUSE, &buttons);
    if ui.shortcut(&keys::PAUSE) { Some(RoomCommand::CloseMenu) } else { pressed }
}

pub fn leaving(ui: &mut Ui) -> Option<RoomCommand> {
    let buttons = [
        (way_back(words::STAY), RoomCommand::ShowLobby),
        (Button::new(words::LEAVE), RoomCommand::Leave),
    ];
    dialog(ui, words::REALLY_LEAVE, words::WINS_ARE_LOST, &buttons)
}

fn way_back(label: Phrase) -> Button<Phrase> {
    Button::new(label).key(&keys::BACK).content(ButtonContent::Label).primary(true).default(true)
}

fn dialog(
    ui: &mut Ui,
    title: Phrase,
    note: Phrase,
    buttons: &[(Button<Phrase>, RoomCommand)],
) -> Option<RoomCommand> {
    ui.dialog("menu", (340, 114 + 52 * buttons.len() as i32), |ui, mut card| {
        ui.label(card.cut_top(ui.px(32)), title, Style::TITLE.centred());
        ui.paragraph_centred(card.take_top(ui.px(44), ui.px(4)), note, Style::QUIET.centred());
        RoomCommand::offer(ui, buttons.iter().copied(), card.rows(buttons.len(), ui.px(8)))
    })
}
