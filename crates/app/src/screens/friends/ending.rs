//! The card for a player who is not in the room: not yet, or no longer.

use gridplay_render::{Rect, Role};
use gridplay_room::{Refusal, Room, RoomEnding, RoomLink};
use gridplay_ui::{Button, Language, Phrase, Style, Ui, icons};

use super::command::RoomCommand;
use super::words;
use crate::context::words as common_words;

pub fn draw_connecting(ui: &mut Ui, link: &RoomLink, area: Rect) {
    let rect = area.centred(area.w.min(ui.px(440)), ui.px(120));
    ui.panel(rect);
    let mut text = rect.centred(rect.w - ui.px(32), ui.px(60));
    ui.live_region("connection", rect, |ui| {
        ui.label(text.cut_top(ui.px(34)), words::CONNECTING, Style::HEADING.centred());
        ui.label(text, link.page(), Style::QUIET.centred().may_be_cut());
    });
}

/// `has_record` says whether the player has a game from this room to review.
pub fn draw(
    ui: &mut Ui,
    room: &Room,
    ending: &RoomEnding,
    has_record: bool,
    area: Rect,
) -> Option<RoomCommand> {
    let was_inside = room.me().is_some();
    let (heading, why) = explain(room.link(), ending, ui.language);
    let rect = area.centred(area.w.min(ui.px(460)), area.h.min(ui.px(300)));
    ui.group("ending", rect, |ui| {
        ui.panel(rect);
        let mut inside = rect.inset(ui.px(20));
        let icon = inside.take_top(ui.px(44), ui.px(6));
        ui.shape(icon.square(), &icons::ALERT, Role::Bad);
        let row = inside.take_bottom(ui.px(44), ui.px(10));
        ui.live_region("connection", inside, |ui| {
            ui.label(inside.cut_top(ui.px(36)), heading, Style::TITLE.centred());
            let kept = inside.cut_bottom(if has_record { ui.px(26) } else { 0 });
            ui.paragraph_centred(inside, why, Style::QUIET.sized(15).centred().may_be_cut());
            if has_record {
                ui.label(kept, words::RECORD_KEPT, Style::BODY.centred());
            }
        });
        let again = if was_inside { words::JOIN_AGAIN } else { words::TRY_AGAIN };
        let mut buttons =
            vec![(Button::new(again).primary(true).default(true), RoomCommand::JoinAgain)];
        if has_record {
            buttons.push((Button::new(common_words::REVIEW), RoomCommand::Review));
        }
        buttons.push((Button::new(common_words::CLOSE), RoomCommand::Leave));
        let places = row.columns(buttons.len(), ui.px(6));
        RoomCommand::offer(ui, buttons, places)
    })
}

/// A heading, and what there is to say under it.
pub fn explain(link: &RoomLink, ending: &RoomEnding, language: Language) -> (Phrase, String) {
    let plain = |why: Phrase| why.of(language).to_owned();
    match ending {
        RoomEnding::Unreachable => {
            (words::NO_SERVER, words::NO_SERVER_AT.with(language, &[&link.page()]))
        }
        RoomEnding::ServerLost | RoomEnding::Refused(Refusal::Stopped | Refusal::RoomGone) => {
            (words::SERVER_GONE, plain(words::SERVER_GONE_WHY))
        }
        RoomEnding::Refused(Refusal::RoomFull) => (words::ROOM_FULL, plain(words::ROOM_FULL_WHY)),
        RoomEnding::Refused(Refusal::ServerFull) => {
            (words::SERVER_FULL, plain(words::SERVER_FULL_WHY))
        }
        RoomEnding::Refused(Refusal::Version { room, client }) => {
            (words::OTHER_VERSION, words::OTHER_VERSION_WHY.with(language, &[room, client]))
        }
        RoomEnding::Refused(Refusal::Protocol { server, client }) => {
            (words::OTHER_VERSION, words::OTHER_PROTOCOL_WHY.with(language, &[server, client]))
        }
        RoomEnding::Refused(Refusal::SeatLost) => (words::OUT_OF_ROOM, plain(words::SEAT_LOST_WHY)),
        RoomEnding::Refused(Refusal::Replaced) => (words::OUT_OF_ROOM, plain(words::REPLACED_WHY)),
        RoomEnding::Refused(Refusal::Idle) => (words::OUT_OF_ROOM, plain(words::IDLE_WHY)),
        other => (words::OUT_OF_ROOM, common_words::FAILED.with(language, &[other])),
    }
}
