//! A goal, and why a try failed, in words.

use gridplay_coach::Attempt;
use gridplay_coach::mines::{Aim, MinesFailure, MinesGoal};
use gridplay_core::mines::Mines;
use gridplay_ui::language::percent;
use gridplay_ui::{Phrase, TextOptions};

use crate::Explanation;
use crate::common_words::cell_name;
use crate::games::mines::advice::{known_mine, wrong_flag};

gridplay_ui::phrases! {
    SAFE = "Open {0} safe {0:cell/cells}" | "翻开 {0} 个安全格" | "翻開 {0} 個安全格";
    SAFE_RULE = "Open only what the numbers prove. A lucky guess fails."
        | "只翻开能推出的格子，猜对也算失败。" | "只翻開能推出的格子，猜對也算失敗。";
    FEW_CLICKS_RULE = "Every flag counts as a move, and a chord opens several cells in one."
        | "每插一面旗算一步，双击一步能翻开多格。" | "每插一面旗算一步，雙擊一步能翻開多格。";
    MINES = "Flag {0} {0:mine/mines}" | "标出 {0} 颗雷" | "標出 {0} 顆地雷";
    MINES_RULE = "Flag only what the numbers prove. A lucky guess fails."
        | "只给能推出的雷插旗，猜对也算失败。" | "只給能推出的地雷插旗，猜對也算失敗。";
    CLEAR = "Clear the board" | "扫清雷区" | "清除雷區";
    GUESS = "Make the safest guess" | "选最安全的一格" | "選最安全的一格";
    GUESS_RULE = "Nothing can be proved safe. Open the cell that is least likely to be a mine."
        | "无法推出安全格。请翻开最不可能是雷的一格。" | "無法推出安全格。請翻開最不可能是地雷的一格。";
    IN_FRAME = "{0} in the frame" | "在框内{0}" | "在框內{0}";
    FRAME = "The frame runs from {0} to {1}." | "框的范围是 {0} 到 {1}。" | "框的範圍是 {0} 到 {1}。";

    TO_OPEN = "To open" | "待翻开" | "待翻開";
    TO_FLAG = "To flag" | "待插旗" | "待插旗";
    CLOSED = "Closed cells" | "未翻开" | "未翻開";

    LUCKY = "Only a lucky guess" | "只是猜对了" | "只是猜對了";
    UNLUCKY = "A guess, and a mine" | "猜错了，是雷" | "猜錯了，是地雷";
    GUESS_WHY = "Nothing proved that cell safe: it had a {0} chance of being a mine."
        | "没有依据能推出那一格安全，它是雷的概率为 {0}。" | "沒有依據能推出那一格安全，它是地雷的機率為 {0}。";
    UNPROVED = "A flag without proof" | "插旗没有依据" | "插旗沒有依據";
    UNPROVED_WHY = "That cell could still be safe: it has only a {0} chance of being a mine."
        | "那一格仍可能安全，它是雷的概率只有 {0}。" | "那一格仍可能安全，它是地雷的機率只有 {0}。";
    RISKIER = "There is a safer guess" | "有更安全的猜法" | "有更安全的猜法";
    RISKIER_WHY = "That cell had a {0} chance of being a mine, and the safest has {1}."
        | "那一格是雷的概率为 {0}，最安全的一格只有 {1}。" | "那一格是地雷的機率為 {0}，最安全的一格只有 {1}。";
    CELL = "Cell: {0}." | "格子：{0}。" | "格子：{0}。";
}

pub fn goal(attempt: &Attempt<Mines>, options: TextOptions<'_>) -> Explanation {
    let (goal, language) = (attempt.goal(), options.language);
    let count = goal.targets().len();
    let (title, rule) = match goal.aim() {
        Aim::Safe => (SAFE.with(language, &[&count]), SAFE_RULE),
        Aim::Mines => (MINES.with(language, &[&count]), MINES_RULE),
        Aim::Clear => (CLEAR.of(language).into(), SAFE_RULE),
        Aim::Guess => (GUESS.of(language).into(), GUESS_RULE),
    };
    let needs_chords =
        rule == SAFE_RULE && attempt.limit().is_some_and(|limit| (limit as usize) < count);
    let rule = if needs_chords { FEW_CLICKS_RULE } else { rule };
    match goal.frame() {
        None => Explanation::new(language, title, rule),
        Some(frame) => Explanation {
            places: FRAME.with(
                language,
                &[&cell_name(frame.first, options), &cell_name(frame.last, options)],
            ),
            ..Explanation::new(language, IN_FRAME.with(language, &[&title]), rule)
        },
    }
}

pub fn failure(failure: &MinesFailure, options: TextOptions<'_>) -> Explanation {
    let language = options.language;
    let with_odds = |title: Phrase, text: Phrase, risks: [f64; 2]| {
        let [first, second] = risks.map(percent);
        Explanation::new(language, title, text.with(language, &[&first, &second]))
    };
    let (cell, why) = match *failure {
        MinesFailure::LuckyGuess { cell, risk } => (cell, with_odds(LUCKY, GUESS_WHY, [risk; 2])),
        MinesFailure::UnluckyGuess { cell, risk } => {
            (cell, with_odds(UNLUCKY, GUESS_WHY, [risk; 2]))
        }
        MinesFailure::KnownMine { cell, ref proof } => (cell, known_mine(proof, options)),
        MinesFailure::WrongFlag { cell, ref proof } => (cell, wrong_flag(proof, options)),
        MinesFailure::UnprovedFlag { cell, risk } => {
            (cell, with_odds(UNPROVED, UNPROVED_WHY, [risk; 2]))
        }
        MinesFailure::RiskierGuess { cell, risk, least } => {
            (cell, with_odds(RISKIER, RISKIER_WHY, [risk, least]))
        }
    };
    // A proof's own list of cells would give the answer away.
    Explanation { places: CELL.with(language, &[&cell_name(cell, options)]), ..why }
}

/// The figure that stands where the clock would. A guess is weighed against the closed cells.
pub fn figure(goal: &MinesGoal, game: &Mines) -> (Phrase, usize) {
    match goal.aim() {
        Aim::Safe | Aim::Clear => (TO_OPEN, goal.left()),
        Aim::Mines => (TO_FLAG, goal.left()),
        Aim::Guess => {
            let looks = goal.looks_before_verdict().unwrap_or(game.looks());
            (CLOSED, looks.values().iter().filter(|look| look.can_open()).count())
        }
    }
}
