//! The moments before a clock starts.

use gridplay_core::Millis;
use gridplay_render::{Rect, Role};
use gridplay_ui::{Style, Ui};

use super::words;

const BEAT: Millis = 600;

pub struct Countdown {
    beats: Millis,
    start: Option<Millis>,
}

impl Countdown {
    pub fn full() -> Self {
        Self { beats: 3, start: None }
    }

    pub fn short() -> Self {
        Self { beats: 1, ..Self::full() }
    }

    /// Starts it if need be, and says whether it has run out.
    pub fn is_over(&mut self, now: Millis) -> bool {
        now >= *self.start.get_or_insert(now) + self.beats * BEAT
    }

    pub fn draw(&self, ui: &mut Ui, board: Rect) {
        let start = self.start.unwrap_or(ui.now);
        let gone = (ui.now - start) / BEAT;
        ui.wake_at(start + (gone + 1) * BEAT);
        let text = match self.beats {
            1 => words::READY.of(ui.language).into(),
            beats => beats.saturating_sub(gone).to_string(),
        };
        draw_text(ui, board, text, if self.beats == 1 { 40 } else { 84 });
    }
}

/// Counts down to a start that others share, in whole seconds.
pub fn draw_seconds(ui: &mut Ui, board: Rect, left: Millis) {
    let seconds = left.div_ceil(1000);
    ui.wake_at(ui.now + left - seconds.saturating_sub(1) * 1000);
    // The board is already dealt, so the number needs a ground of its own.
    let disc = board.centred(ui.px(130), ui.px(130));
    ui.pill(disc, Role::Background.faded(0.9));
    ui.live_region("countdown", disc, |ui| draw_text(ui, disc, seconds.to_string(), 84));
}

fn draw_text(ui: &mut Ui, board: Rect, text: String, size: i32) {
    let style = Style::BODY.sized(size).colored(Role::Accent).centred();
    ui.group("countdown", board, |ui| ui.label(board.inset(ui.px(8)), text, style));
}
