//! The card that shows a challenge, to the one who sends it and the one who gets it.

use gridplay_core::RankBy;
use gridplay_render::{Rect, Role};
use gridplay_session::{Challenge, Finish, Ghost};
use gridplay_ui::language::clock;
use gridplay_ui::{Language, Style, Ui};

use super::words;
use crate::charts::numbers;
use crate::context::Entry;

/// In units.
pub const WIDTH: i32 = 460;
const HEIGHT: i32 = 680;

/// What a ghost is called in a race.
pub fn ghost_name(ghost: &Ghost, language: Language) -> &str {
    if ghost.name.is_empty() { words::GHOST.of(language) } else { &ghost.name }
}

/// A score, a time, or when a race against the clock was lost.
pub fn result_text(finish: Finish, rank_by: RankBy, language: Language) -> String {
    match finish.result(rank_by) {
        Some(result) => numbers::result(result, rank_by),
        None => words::OUT_AT.with(language, &[&clock(finish.length, 1)]),
    }
}

/// Draws the card at the top of `area`, and gives the `foot` pixels at its bottom that it leaves free.
pub fn draw(
    ui: &mut Ui,
    area: Rect,
    entry: &Entry,
    challenge: &Challenge,
    heading: &str,
    foot: i32,
) -> Rect {
    let Challenge { setup, ghost } = challenge;
    let language = ui.language;
    let mut inside = ui.panel(Rect { h: area.h.min(ui.px(HEIGHT)), ..area });
    let foot = inside.take_bottom(foot, ui.px(12));

    ui.paragraph_centred(inside.cut_top(ui.px(52)), heading, Style::HEADING.centred().may_be_cut());
    let result = result_text(ghost.finish, setup.mode().rank_by, language);
    ui.label(
        inside.cut_top(ui.px(54)),
        result,
        Style::BODY.sized(44).colored(Role::Accent).centred(),
    );
    let mut facts =
        vec![entry.about.title.of(language).into(), entry.about.describe(setup, language)];
    for (is_so, fact) in [(ghost.assisted, words::WITH_HELP), (ghost.knew_board, words::KNEW_BOARD)]
    {
        if is_so {
            facts.push(fact.of(language).into());
        }
    }
    ui.paragraph_centred(
        inside.take_top(ui.px(40), ui.px(4)),
        facts.join(" · "),
        Style::QUIET.centred(),
    );

    if inside.h >= ui.px(220) {
        let poster = inside.take_top(inside.h - ui.px(100), ui.px(12));
        entry.game.draw_poster(ui, poster);
    }
    draw_pace(ui, inside, ghost);
    foot
}

fn draw_pace(ui: &mut Ui, rect: Rect, ghost: &Ghost) {
    let total = ghost.finish.progress.max(1) as f32;
    let points = [&0].into_iter().chain(&ghost.pace).chain([&ghost.finish.progress]);
    let heights: Vec<f32> = points.map(|&progress| progress as f32 / total).collect();
    ui.surface(rect, ui.px(10), Role::Well);
    let mut inside = rect.inset_by(ui.px(10), ui.px(8));
    ui.label(inside.take_top(ui.px(16), ui.px(2)), words::PACE, Style::CAPTION);
    ui.curve(inside, &heights, Role::Primary);
}
