//! Several players' boards, side by side under their names.

use gridplay_render::{Rect, Role};
use gridplay_room::{Player, Room};
use gridplay_ui::{Style, Ui};

use crate::context::Entry;

#[derive(Default)]
pub struct Boards {
    /// Whether those of the last pass were wells, about twice as high as wide, and not squares.
    are_tall: bool,
}

impl Boards {
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        room: &Room,
        entry: &Entry,
        area: Rect,
        players: &[&Player],
    ) {
        let (gap, caption) = (ui.gap() / 2, ui.px(22));
        let count = players.len().max(1);
        let height_in_widths = if self.are_tall { 2 } else { 1 };
        let board_width = |across: usize| {
            let rows = count.div_ceil(across) as i32;
            (area.w / across as i32).min((area.h / rows - caption) / height_in_widths)
        };
        let across = (1..=count).max_by_key(|&across| board_width(across)).unwrap_or(1);
        let rows = area.rows(count.div_ceil(across), gap);
        let places = rows.flat_map(|row| row.columns(across, gap));
        for (player, mut place) in players.iter().zip(places) {
            ui.group("player", place, |ui| {
                let line = place.cut_top(caption);
                let board = ui.scope(player.seat, |ui| entry.game.draw_player(ui, place, player));
                let is_tall = board.h * 2 > board.w * 3;
                if std::mem::replace(&mut self.are_tall, is_tall) != is_tall {
                    ui.ask_for_another_pass();
                }
                let ink = if room.me() == Some(player.seat) { Role::Accent } else { Role::Quiet };
                let name = player.name.as_str();
                let style = Style::BODY.sized(14).colored(ink).centred().may_be_cut();
                ui.undescribed(|ui| ui.label(Rect { y: board.y - caption, ..line }, name, style));
            });
        }
    }
}
