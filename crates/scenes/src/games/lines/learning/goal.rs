//! A puzzle's goal, and why a try failed.

use gridplay_coach::lines::{Cause, LinesGoal, Miss, Target};
use gridplay_coach::{Attempt, Failure};
use gridplay_core::lines::{Award, Lines};
use gridplay_render::Role;
use gridplay_ui::{Phrase, TextOptions, Ui};

use crate::Explanation;
use crate::board::BoardGrid;
use crate::common_words::cell_list;
use crate::games::lines::advice;

gridplay_ui::phrases! {
    CLEAR = "Clear {0} {0:ball/balls}" | "消除 {0} 个球" | "消除 {0} 顆球";
    LINE = "Clear {0} at once" | "一次消除 {0} 个" | "一次消除 {0} 顆";
    JOIN = "Join the empty cells" | "让空格连成一片" | "讓空格連成一片";
    NO_BATCH = "No new balls will land." | "不会有新球落下。" | "不會有新球落下。";
    BOMBED_DO_NOT_COUNT = "No new balls will land. Balls that a bomb removes do not count."
        | "不会有新球落下。炸掉的球不计入。" | "不會有新球落下。炸掉的球不計入。";
    CLEARED = "Cleared" | "已消除" | "已消除";

    TOO_FEW_BALLS_TITLE = "Too few balls" | "球不够了" | "球不夠了";
    TOO_FEW_BALLS = "Too few matching balls are left to reach the goal."
        | "剩下的同色球不够达成目标。" | "剩下的同色球不夠達成目標。";
    OUT_OF_MOVES_TITLE = "Out of moves" | "步数用完了" | "步數用完了";
    UNFINISHED = "The marked line still lacks a ball." | "标出的线还差一个球。" | "標出的線還差一顆球。";
    NO_LINE = "Too few balls cleared, and no line is nearly finished."
        | "消除的球不够，也没有快完成的线。" | "消除的球不夠，也沒有快完成的線。";
    BLOCKED_TITLE = "Still blocked" | "仍被挡着" | "仍被擋著";
    BLOCKED = "The marked ball stands in a line of another colour."
        | "标出的球挡在另一种颜色的线上。" | "標出的球擋在另一種顏色的線上。";
    NO_PATH_TITLE = "No way to the gap" | "到不了缺口" | "到不了缺口";
    NO_PATH = "No matching ball can reach the marked cell."
        | "没有同色球能到标出的格子。" | "沒有同色球能到標出的格子。";
    CUT_OFF_TITLE = "Still cut off" | "仍被隔开" | "仍被隔開";
    CUT_OFF = "The marked cells are walled off from the rest."
        | "标出的格子和其他空格隔开了。" | "標出的格子和其他空格隔開了。";
    WRONG_MOVE = "{0} It went wrong at move {1}." | "{0}问题出在第 {1} 步。" | "{0}問題出在第 {1} 步。";
}

pub fn goal(attempt: &Attempt<Lines>, options: TextOptions<'_>) -> Explanation {
    let (goal, language) = (attempt.goal(), options.language);
    let title = match goal.target() {
        Target::Clear(balls) => CLEAR.with(language, &[&balls]),
        Target::Line(balls) => LINE.with(language, &[&balls]),
        Target::Join => JOIN.of(language).into(),
    };
    let has_bomb = goal.first_tray().count(Award::Bomb) > 0;
    Explanation::new(language, title, if has_bomb { BOMBED_DO_NOT_COUNT } else { NO_BATCH })
}

/// The figure that takes the place of the score, with its caption.
pub fn progress(goal: &LinesGoal) -> (Phrase, String) {
    match goal.target() {
        Target::Clear(balls) => (CLEARED, format!("{} / {balls}", goal.cleared())),
        Target::Line(_) | Target::Join => (CLEARED, goal.cleared().to_string()),
    }
}

pub fn failure(miss: &Miss, options: TextOptions<'_>) -> Explanation {
    let language = options.language;
    let (title, cause) = match miss.cause {
        Cause::TooFewBalls => (TOO_FEW_BALLS_TITLE, TOO_FEW_BALLS),
        Cause::Unfinished => (OUT_OF_MOVES_TITLE, UNFINISHED),
        Cause::NoLine => (OUT_OF_MOVES_TITLE, NO_LINE),
        Cause::Blocked => (BLOCKED_TITLE, BLOCKED),
        Cause::NoPath => (NO_PATH_TITLE, NO_PATH),
        Cause::CutOff => (CUT_OFF_TITLE, CUT_OFF),
    };
    let text = match miss.wrong_move {
        Some(number) => WRONG_MOVE.with(language, &[&cause.of(language), &number]),
        None => cause.of(language).into(),
    };
    let mut explanation = Explanation::new(language, title, text);
    if !miss.cells.is_empty() {
        explanation.places =
            advice::CELLS_PLACE.with(language, &[&cell_list(&miss.cells, options)]);
    }
    explanation
}

/// Marks the cells that a failed try's words are about.
pub fn draw_miss(ui: &mut Ui, grid: &BoardGrid, attempt: &Attempt<Lines>) {
    if let Some(Failure::Own(miss)) = attempt.failure() {
        ui.group("miss", grid.bounds(), |ui| advice::light(ui, grid, &miss.cells, Role::Bad));
    }
}
