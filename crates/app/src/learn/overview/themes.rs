//! Every theme that has puzzles, with how the player does in it and a button to train it.

use gridplay_coach::{Coach, GameTheme};
use gridplay_learn::{Evidence, Weakness};
use gridplay_render::{Rect, Role};
use gridplay_scenes::Scene;
use gridplay_ui::{Button, Style, Ui};

use crate::charts;
use crate::context::{Activity, words as common_words};
use crate::learn::words;

/// A theme is marked as weak from this degree up.
const WEAK: f32 = 0.3;

/// Cuts the panel off the top of `column`.
pub fn show<S: Scene>(
    ui: &mut Ui,
    column: &mut Rect,
    weaknesses: &[Weakness<<S::Game as Coach>::Theme>],
) -> Option<Activity> {
    let (padding, gap) = (ui.px(16), ui.px(18));
    let across = ((column.w - padding) / ui.px(190)).max(2) as usize;
    let (rows, height) = (weaknesses.len().div_ceil(across) as i32, ui.px(58) + ui.button_height());
    let panel = column.cut_top(ui.px(28) + rows * (height + gap) - gap + 2 * padding);
    let mut pressed = None;
    ui.group("themes", panel, |ui| {
        ui.panel(panel);
        let mut inside = panel.inset(padding);
        ui.label(inside.take_top(ui.px(20), ui.px(8)), words::THEMES, Style::CAPTION);
        for some in weaknesses.chunks(across) {
            for (weakness, rect) in
                some.iter().zip(inside.take_top(height, gap).columns(across, gap))
            {
                let name = weakness.theme.name();
                if ui.scope(name, |ui| tile::<S>(ui, rect, weakness)) {
                    pressed = Some(Activity::Puzzles(Some(name)));
                }
            }
        }
    });
    pressed
}

fn tile<S: Scene>(
    ui: &mut Ui,
    mut rect: Rect,
    weakness: &Weakness<<S::Game as Coach>::Theme>,
) -> bool {
    let is_weak = weakness.degree >= WEAK;
    ui.label(rect.cut_top(ui.px(22)), S::theme_words(weakness.theme).name, Style::BODY);
    let style = Style::QUIET.sized(13).colored(if is_weak { Role::Bad } else { Role::Quiet });
    ui.label(
        rect.take_top(ui.px(20), ui.px(2)),
        charts::evidence(weakness.evidence, ui.language),
        style,
    );
    let length =
        if weakness.evidence == Evidence::None { 0.0 } else { 0.1 + 0.9 * weakness.degree };
    ui.meter(
        rect.take_top(ui.px(6), ui.px(8)),
        length,
        if is_weak { Role::Bad } else { Role::Good },
    );
    let is_pressed = ui.button(rect, Button::new(common_words::TRAIN));
    ui.add_description(S::theme_words(weakness.theme).name);
    is_pressed
}
