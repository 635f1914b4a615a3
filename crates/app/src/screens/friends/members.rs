//! The card of those who are in the room, with the tally of their wins.

use gridplay_render::{Rect, Role};
use gridplay_room::{Member, Room};
use gridplay_ui::{Align, Language, Style, Ui, icons};

use super::{labels, words};
use crate::screens::name_field;

/// In units, with the gap under a row.
const ROW_HEIGHT: i32 = 50;

/// The height that the card needs at a width.
pub fn height(ui: &Ui, room: &Room, width: i32) -> i32 {
    let rows = room.members().len().max(2).div_ceil(columns(ui, width));
    ui.px(100 + ROW_HEIGHT * rows as i32)
}

fn columns(ui: &Ui, width: i32) -> usize {
    if width >= ui.px(500) { 2 } else { 1 }
}

pub fn draw(ui: &mut Ui, room: &mut Room, rect: Rect) {
    ui.group("members", rect, |ui| {
        let mut inside = ui.panel(rect);
        ui.label(inside.take_top(ui.px(20), ui.px(6)), words::PLAYERS, Style::CAPTION);
        let own_row = inside.take_bottom(ui.button_height(), 0);
        let (across, gap) = (columns(ui, rect.w), ui.px(6));
        let mut places = Vec::new();
        while places.len() < room.members().len().max(2) {
            let row = inside.take_top(ui.px(ROW_HEIGHT) - gap, gap);
            places.extend(row.columns(across, gap));
        }
        for (member, &place) in room.members().iter().zip(&places) {
            draw_member(ui, room, member, place);
        }
        if let ([_], [_, empty, ..]) = (room.members(), &places[..]) {
            ui.outline(*empty, ui.px(10), ui.px(1), Role::Hover);
            ui.label(empty.inset_by(ui.px(12), 0), words::NOBODY_YET, Style::QUIET);
        }
        draw_own_row(ui, room, own_row);
    });
}

/// What the player can change of their own seat.
fn draw_own_row(ui: &mut Ui, room: &mut Room, mut row: Rect) {
    let me = room.me().and_then(|me| labels::member(room, me));
    let is_watching = me.is_some_and(|me| me.is_watching);
    let mut switch = row.take_right((row.w / 2).min(ui.px(150)), ui.px(14));
    let name = labels::own_name(ui);
    if row.w >= ui.px(300) {
        labels::field_caption(ui, &mut row, words::PLAY_AS);
    }
    name_field(ui, row);
    let typed = labels::own_name(ui);
    if typed != name {
        room.rename(&typed);
    }
    if let Some(is_watching) = ui.toggle_row(&mut switch, words::JUST_WATCH, is_watching) {
        room.set_watching(is_watching);
    }
}

fn draw_member(ui: &mut Ui, room: &Room, member: &Member, rect: Rect) {
    let language = ui.language;
    let name = member.name.as_str();
    let marks = marks(room, member, language);
    let has_tally = room.contest().is_some();
    let wins = if has_tally { words::WINS.with(language, &[&member.wins]) } else { String::new() };
    let parts = [name, &marks, &wins];
    ui.describe_text(
        rect,
        &Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(", "),
    );

    ui.undescribed(|ui| {
        ui.surface(rect, ui.px(10), Role::Well);
        let mut inside = rect.inset_by(ui.px(8), ui.px(3));
        let disc = inside.take_left(ui.px(30), ui.px(8)).centred(ui.px(30), ui.px(30));
        let is_me = room.me() == Some(member.seat);
        if member.is_ready {
            ui.pill(disc, Role::Good);
            ui.shape(disc.scaled(0.6), &icons::CHECK, Role::Well);
        } else {
            ui.pill(disc, if is_me { Role::Primary } else { Role::Cell });
            let initial: String = name.chars().take(1).flat_map(char::to_uppercase).collect();
            let ink = if is_me { Role::OnPrimary } else { Role::Text };
            ui.label(disc, initial, Style::BODY.colored(ink).centred().may_be_cut());
        }
        let tally = Style::BODY.sized(14).aligned(Align::Right);
        let place = inside.take_right(ui.width_of(wins.as_str(), tally), ui.px(4));
        ui.label(place, wins, if member.wins > 0 { tally } else { tally.colored(Role::Quiet) });
        if !marks.is_empty() {
            let ink = if member.is_away { Role::Bad } else { Role::Quiet };
            let style = Style::QUIET.sized(12).colored(ink).may_be_cut();
            ui.label(inside.cut_bottom(ui.px(17)), marks, style);
        }
        ui.label(inside, name, Style::BODY.may_be_cut());
    });
}

fn marks(room: &Room, member: &Member, language: Language) -> String {
    let marks = [
        (room.me() == Some(member.seat), words::YOU),
        (room.host() == Some(member.seat), words::HOST),
        (member.is_bot, words::BOT),
        (member.is_away, words::AWAY_MARK),
        (member.is_watching, words::WATCHING_MARK),
        (member.is_ready, words::READY_MARK),
    ];
    let shown = marks.into_iter().filter(|&(applies, _)| applies);
    Vec::from_iter(shown.map(|(_, word)| word.of(language))).join(" · ")
}
