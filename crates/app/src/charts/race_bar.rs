//! How far each racer has come, as lanes over the board.

use gridplay_render::{Color, Rect, Role};
use gridplay_ui::{Align, Style, Ui};

/// These lengths are in units.
const LANE_HEIGHT: i32 = 18;
const WIDEST_COLUMN: i32 = 640;

/// One lane.
pub struct Racer {
    pub name: String,
    /// How much of the way is done, from 0 to 1.
    pub share: f32,
    /// A figure or a word after the bar.
    pub note: String,
    pub is_player: bool,
    /// Whether they are out of the race, or out of touch.
    pub is_dimmed: bool,
}

/// Cuts the lanes off the top of `area`. Their height depends only on how many there are.
pub fn draw(ui: &mut Ui, area: &mut Rect, racers: &[Racer]) {
    let most_columns = if ui.is_narrow() { 2 } else { 4 };
    let rows = if racers.len() == 3 { 3 } else { racers.len().div_ceil(most_columns).max(2) };
    let columns = racers.len().div_ceil(rows).max(1);
    let strip = area.take_top(ui.px(LANE_HEIGHT) * rows as i32, ui.gap() / 2);
    let strip = strip.centred(strip.w.min(ui.px(WIDEST_COLUMN) * columns as i32), strip.h);
    ui.group("race", strip, |ui| {
        for (column, racers) in strip
            .columns(columns, ui.px(if ui.is_narrow() { 18 } else { 36 }))
            .zip(racers.chunks(rows))
        {
            for (lane, racer) in column.rows(rows, 0).zip(racers) {
                draw_lane(ui, lane, racer);
            }
        }
    });
}

fn draw_lane(ui: &mut Ui, mut lane: Rect, racer: &Racer) {
    let opacity = if racer.is_dimmed { 0.45 } else { 1.0 };
    let (ink, bar) =
        if racer.is_player { (Role::Accent, Role::Primary) } else { (Role::Text, Role::Quiet) };
    let style = Style::BODY.sized(13).colored(ink).faded(opacity).may_be_cut();
    let name = lane.take_left((lane.w * 3 / 10).min(ui.px(110)), ui.px(4));
    let note = lane.take_right((lane.w * 2 / 5).min(ui.px(60)), ui.px(4));
    ui.label(name, racer.name.as_str(), style);
    ui.label(note, racer.note.as_str(), style.aligned(Align::Right));
    draw_track(ui, lane, racer.share, bar.faded(opacity));
}

/// Draws a bar that is filled to a share, from 0 to 1.
pub fn draw_track(ui: &mut Ui, lane: Rect, share: f32, color: Color) {
    let track = lane.centred(lane.w, ui.px(8));
    ui.pill(track, Role::Cell);
    let way = (track.w - track.h).max(0) as f32;
    let done = track.h + (way * share.clamp(0.0, 1.0)) as i32;
    ui.pill(Rect { w: done, ..track }, color);
}
