//! A room between its games: the invitation, who is there, the next game, and the way to start it.

use gridplay_render::Rect;
use gridplay_room::{Format, Room};
use gridplay_ui::{Button, Language, Scroll, Style, Ui};

use super::command::RoomCommand;
use super::game_picker::GamePicker;
use super::invite::Invite;
use super::{labels, members, words};
use crate::context::Context;

#[derive(Default)]
pub struct Lobby {
    invite: Option<Invite>,
    picker: GamePicker,
    scroll: Scroll,
}

impl Lobby {
    pub fn update(&mut self, ui: &Ui, context: &Context, room: &mut Room) {
        let link = room.shared_link();
        if !self.invite.as_ref().is_some_and(|invite| invite.is_for(&link)) {
            self.invite = Some(Invite::new(link));
        }
        self.picker.update(ui, context, room);
    }

    pub fn draw(
        &mut self,
        ui: &mut Ui,
        context: &mut Context,
        room: &mut Room,
        area: Rect,
    ) -> Option<RoomCommand> {
        let (gap, is_alone) = (ui.gap(), room.members().len() < 2);
        let mut area = area.centred(area.w.min(ui.px(1000)), area.h.min(ui.px(820)));
        let invite = self.invite.as_ref()?;
        let is_wide = area.w >= ui.px(760) && area.h >= ui.px(400);
        if is_wide {
            let card = area.take_left((area.w * 36 / 100).max(ui.px(290)), gap);
            invite.draw(ui, context, card, is_alone);
        }
        let footer = area.take_bottom(ui.px(44), gap);
        // One friend may join while the next is scanning the host's code, so it stays where it is.
        let is_inviting = is_alone || room.host() == room.me() && room.contest().is_none();
        ui.scroll(&mut self.scroll, area, |ui, column| {
            if !is_wide && is_inviting {
                invite.draw(ui, context, column.take_top(ui.px(Invite::LOW_HEIGHT), gap), is_alone);
            }
            let height = members::height(ui, room, column.w);
            members::draw(ui, room, column.take_top(height, gap));
            let least = if is_wide { area.h - height - gap } else { 0 };
            self.picker.draw(ui, context, room, column, least);
            if !is_wide && !is_inviting {
                column.cut_top(gap);
                invite.draw(ui, context, column.cut_top(ui.px(Invite::LOW_HEIGHT)), false);
            }
        });
        ui.group("start", footer, |ui| draw_footer(ui, room, footer))
    }
}

fn draw_footer(ui: &mut Ui, room: &Room, mut row: Rect) -> Option<RoomCommand> {
    let place = row.take_right((row.w * 2 / 5).min(ui.px(240)), ui.px(10));
    let status = status(room, ui.language);
    ui.live_region("status", row, |ui| {
        ui.paragraph_centred(row, status, Style::QUIET.may_be_cut());
    });
    let (button, command) = if room.host() == room.me() {
        (Button::new(words::START).enabled(room.can_start()).primary(true), RoomCommand::Start)
    } else {
        let is_ready = labels::is_ready(room, room.me());
        let plays = labels::plays_next(room);
        let button = Button::new(words::READY).enabled(plays).on(is_ready).primary(!is_ready);
        (button, RoomCommand::SetReady(!is_ready))
    };
    let is_pressed = ui.button(place, button.default(room.members().len() > 1));
    if is_pressed { Some(command) } else { None }
}

/// What the next game waits for.
fn status(room: &Room, language: Language) -> String {
    let name = |seat| labels::member(room, seat).map_or("", |member| &member.name);
    let is_versus = room.choice().is_some_and(|choice| choice.format == Format::Versus);
    match (&room.next_players()[..], room.host()) {
        ([] | [_], _) => words::NEEDS_TWO.of(language).into(),
        (&[one, other], _) if is_versus && room.members().len() > 2 => {
            words::NEXT_MATCH.with(language, &[&name(one), &name(other)])
        }
        (_, Some(host)) if Some(host) != room.me() => {
            words::HOST_STARTS.with(language, &[&name(host)])
        }
        _ => labels::ready_count(room, language),
    }
}
