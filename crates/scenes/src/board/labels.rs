//! The tags that tell the played move from the better one.

use gridplay_coach::Grade;
use gridplay_core::Cell;
use gridplay_render::{Point, Rect, Role};
use gridplay_ui::{Language, Phrase, Style, Ui};

use crate::common_words::place;

gridplay_ui::phrases! {
    YOURS = "Yours" | "你的" | "你的";
    BETTER = "Better" | "更好" | "更好";

    YOUR_MOVE = "Your move: {0}." | "你的走法：{0}。" | "你的走法：{0}。";
    BETTER_MOVE = "The better move: {0}." | "更好的走法：{0}。" | "更好的走法：{0}。";
    FROM_TO = "from {0} to {1}" | "从{0}到{1}" | "從{0}到{1}";
}

/// Tells a screen reader what the tags show. Each move is the cells that it passes through.
pub fn describe_moves(ui: &mut Ui, board: Rect, played: &[Cell], better: &[Cell]) {
    if !ui.wants_semantics() {
        return;
    }
    for (phrase, path) in [(YOUR_MOVE, played), (BETTER_MOVE, better)] {
        if let Some(path) = describe_path(path, ui.language) {
            ui.describe_text(board, &phrase.with(ui.language, &[&path]));
        }
    }
}

/// Where a move starts and ends, or its one cell.
pub fn describe_path(path: &[Cell], language: Language) -> Option<String> {
    match *path {
        [] => None,
        [cell] => Some(place(cell, language)),
        [from, .., to] => {
            Some(FROM_TO.with(language, &[&place(from, language), &place(to, language)]))
        }
    }
}

/// Tags the places where the played move and the better one end. Each tag goes on the side away
/// from the other place, and stays within `board`. A place that is out of view gets none.
pub fn label_moves(
    ui: &mut Ui,
    board: Rect,
    played: Option<Rect>,
    better: Option<Rect>,
    grade: Grade,
) {
    let played_is_above = match (played, better) {
        (Some(played), Some(better)) => played.centre().y <= better.centre().y,
        _ => played.is_some(),
    };
    let tone = if grade.is_fault() { Role::Bad } else { Role::Text };
    let mut taken = Rect::default();
    ui.group("labels", board, |ui| {
        if let Some(place) = played {
            taken = tag(ui, board, place, played_is_above, (YOURS, tone), taken);
        }
        if let Some(place) = better {
            tag(ui, board, place, !played_is_above, (BETTER, Role::Good), taken);
        }
    });
}

/// Gives the space that the tag took. It changes sides where the board ends or `taken` lies.
fn tag(
    ui: &mut Ui,
    board: Rect,
    place: Rect,
    prefers_above: bool,
    (text, tone): (Phrase, Role),
    taken: Rect,
) -> Rect {
    if !board.contains(place.centre()) {
        return Rect::default();
    }
    let style = Style::BODY.sized(12).colored(Role::Background).centred();
    let (width, height) = (ui.width_of(text, style) + ui.px(16), ui.px(19));
    let reach = place.h / 2 + height / 2 - (place.h / 8).min(ui.px(7));
    let x = place.centre().x.min(board.right() - width / 2).max(board.x + width / 2);
    let at = |offset: i32| Rect::around(Point::new(x, place.centre().y + offset), width, height);
    let toward = if prefers_above { -1 } else { 1 };
    let choices =
        [reach, -reach, reach + height, -reach - height].map(|offset| at(toward * offset));
    let is_free = |rect: &Rect| {
        board.y <= rect.y && rect.bottom() <= board.bottom() && rect.intersection(taken).is_empty()
    };
    let rect = choices.into_iter().find(is_free).unwrap_or(choices[0]);
    ui.pill(rect, tone);
    ui.undescribed(|ui| ui.label(rect, text, style));
    rect
}
