//! Drawing a room's screen: its header, and whichever page it is on.

use gridplay_render::{Rect, Role};
use gridplay_room::{Contest, Status};
use gridplay_ui::language::clock;
use gridplay_ui::settings::keys;
use gridplay_ui::{Button, Style, Ui, icons};

use super::command::RoomCommand;
use super::room_screen::{Page, RoomScreen};
use super::{dialogs, ending, labels, race, words};
use crate::context::Context;

impl RoomScreen {
    /// Draws the whole screen, and gives what the player pressed.
    pub(super) fn draw_all(
        &mut self,
        ui: &mut Ui,
        context: &mut Context,
        mut area: Rect,
    ) -> Option<RoomCommand> {
        let row = ui.header_row(&mut area);
        let in_header = ui.group("header", row, |ui| self.draw_header(ui, row));
        let in_page = self.draw_page(ui, context, area);
        self.feedback.draw_celebrations(ui, self.results.card);
        if let Page::LastLook(due) = self.page {
            ui.wake_at(due);
        }
        if let Some(time) = self.feedback.next_sound() {
            ui.wake_at(time);
        }
        match self.page {
            Page::Menu => dialogs::menu(ui),
            Page::Leaving => dialogs::leaving(ui),
            _ => in_header.or(in_page),
        }
    }

    fn draw_page(&mut self, ui: &mut Ui, context: &mut Context, area: Rect) -> Option<RoomCommand> {
        let is_on_board = self.is_on_board();
        let can_review = self.own_game().is_some_and(|game| game.is_over() && game.is_begun());
        let room = &mut self.room;
        match (room.status(), &mut self.shown, room.contest()) {
            // A race can be finished alone, so the board comes before the news that the room is gone.
            (_, Some(shown), Some(contest)) if is_on_board => {
                let game = shown.own_game.as_deref_mut()?;
                race::draw(ui, room, (contest, shown.entry), game, &mut self.rivals, area);
                None
            }
            (Status::Connecting, ..) => {
                ending::draw_connecting(ui, room.link(), area);
                None
            }
            (Status::Ended(ending), ..) => ending::draw(ui, room, ending, can_review, area),
            (_, Some(shown), Some(contest)) if self.page == Page::Results => {
                self.results.draw(ui, room, (contest, shown.entry), can_review, area)
            }
            _ => self.lobby.draw(ui, context, room, area),
        }
    }

    fn draw_header(&mut self, ui: &mut Ui, mut row: Rect) -> Option<RoomCommand> {
        let is_open = matches!(self.room.status(), Status::Connected | Status::Reconnecting);
        let mut pressed = None;
        if ui.back_button(&mut row) {
            pressed = match self.page {
                Page::Board | Page::Menu => Some(RoomCommand::OpenMenu),
                Page::LastLook(_) => Some(RoomCommand::ShowResults),
                Page::Results if is_open => Some(RoomCommand::ShowLobby),
                Page::Lobby if is_open && self.room.members().len() > 1 => {
                    Some(RoomCommand::AskToLeave)
                }
                Page::Results | Page::Lobby | Page::Leaving => Some(RoomCommand::Leave),
            };
        }
        if self.is_on_board() {
            let menu = Button::icon(words::MENU, &icons::MENU).key(&keys::PAUSE);
            if ui.button_from_right(&mut row, menu.enabled(!matches!(self.page, Page::LastLook(_))))
            {
                pressed = Some(RoomCommand::OpenMenu);
            }
            if let Some(game) = self.own_game() {
                game.draw_tools(ui, &mut row);
            }
        } else if let Some(contest) = self.room.contest()
            && self.is_in_lobby()
            && is_open
        {
            let label = if contest.is_over() { words::RESULTS } else { words::WATCH };
            if ui.button_from_right(&mut row, Button::new(label)) {
                pressed = Some(RoomCommand::ShowResults);
            }
        }

        if let Some((text, color)) = self.alert(ui) {
            draw_alert(ui, row, &text, color);
        } else if let (Some(shown), Some(contest)) = (&self.shown, self.room.contest())
            && !self.is_in_lobby()
        {
            let mode = labels::mode(shown.entry, contest.choice(), ui.language);
            ui.title(row, shown.entry.about.title, &[mode]);
        } else {
            ui.title(row, words::ROOM, &[]);
        }
        pressed
    }

    /// What the player must know for as long as it lasts. It takes the title's place, so that the
    /// board does not move.
    fn alert(&self, ui: &mut Ui) -> Option<(String, Role)> {
        let language = ui.language;
        match self.room.status() {
            Status::Reconnecting => {
                return Some((words::RECONNECTING.of(language).into(), Role::Bad));
            }
            Status::Ended(ending) if self.is_on_board() => {
                let (heading, _) = ending::explain(self.room.link(), ending, language);
                return Some((heading.of(language).into(), Role::Bad));
            }
            Status::Connected if !self.is_in_lobby() => {}
            _ => return None,
        }
        if let Some(left) = self.room.time_left(ui.now) {
            // A screen reader says each change, so it counts in fives until the end is near.
            let step = if left > 10_000 { 5000 } else { 1000 };
            ui.wake_at(ui.now + (left + step - 1) % step + 1);
            let time = clock(left.next_multiple_of(step), 0);
            return Some((words::TIME_LEFT.with(language, &[&time]), Role::Accent));
        }
        let players = self.room.contest().map_or(&[][..], Contest::players);
        let away = players.iter().find(|player| labels::is_awaited(&self.room, player))?;
        Some((words::WAITING_FOR.with(language, &[&away.name]), Role::Accent))
    }
}

fn draw_alert(ui: &mut Ui, mut row: Rect, text: &str, color: Role) {
    row.cut_left(ui.px(8));
    let style = Style::BODY.sized(15).may_be_cut();
    let mut pill = row.cut_left(ui.width_of(text, style) + ui.px(52));
    ui.surface(pill, ui.px(10), Role::Panel);
    ui.outline(pill, ui.px(10), ui.px(1), color);
    ui.shape(pill.cut_left(ui.px(38)).centred(ui.px(18), ui.px(18)), &icons::ALERT, color);
    ui.live_region("alert", pill, |ui| ui.label(pill, text, style));
}
