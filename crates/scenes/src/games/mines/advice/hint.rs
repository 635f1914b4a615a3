//! A hint in words.

use gridplay_coach::mines::{GuessReason, Method, Proof, Reason};
use gridplay_ui::language::percent;
use gridplay_ui::{Phrase, TextOptions};

use super::proof::{self, SAFE, places};
use crate::{Explanation, Nudge};

gridplay_ui::phrases! {
    LOOK_SAFE = "A cell in the frame can be proved safe." | "框内有一格可以推出是安全的。" | "框內有一格可以推出是安全的。";
    LOOK_TOTAL = "Count the mines that are left, and a cell in the frame is safe."
        | "数一数剩余的雷，框内有一格是安全的。" | "數一數剩餘的地雷，框內有一格是安全的。";
    LOOK_FLAG = "A flag in the frame is wrong." | "框内有一面旗插错了。" | "框內有一面旗插錯了。";
    FIRST = "Start here" | "从这里开始" | "從這裡開始";
    FIRST_WHY = "The first cell is always safe." | "第一格总是安全的。" | "第一格總是安全的。";
    WRONG_FLAG = "That flag is wrong" | "这面旗插错了" | "這面旗插錯了";
    GUESS = "Nothing can be proved" | "无法推出安全格" | "無法推出安全格";
    SAFEST = "Guess the lit cell, at {0} risk. No cell is safer."
        | "猜亮框这一格，是雷的概率为 {0}，没有更安全的了。" | "猜亮框這一格，是地雷的機率為 {0}，沒有更安全的了。";
    INFORMATIVE = "Guess the lit cell, at {0} risk. Its number is likelier to help than a safer cell's."
        | "猜亮框这一格，是雷的概率为 {0}。它比更安全的格子更可能带来线索。"
        | "猜亮框這一格，是地雷的機率為 {0}。它比更安全的格子更可能帶來線索。";
    UNAVOIDABLE = "Guess the lit cell, at {0} risk. Nothing can ever settle it, so waiting gains nothing."
        | "猜亮框这一格，是雷的概率为 {0}。它永远无法推出，晚猜不如早猜。"
        | "猜亮框這一格，是地雷的機率為 {0}。它永遠無法推出，晚猜不如早猜。";
    BEST_CHANCE = "Guess the lit cell, at {0} risk. It leaves the best chance to win."
        | "猜亮框这一格，是雷的概率为 {0}。这样获胜的机会最大。" | "猜亮框這一格，是地雷的機率為 {0}。這樣獲勝的機會最大。";
    ESTIMATE = "Only an estimate" | "只是估计" | "只是估計";
    ESTIMATE_WHY = "This is too tangled to count. The lit cell looks best, at about {0} risk."
        | "局面太复杂，无法精确计算。亮框这一格看来最好，是雷的概率约 {0}。"
        | "局面太複雜，無法精確計算。亮框這一格看來最好，是地雷的機率約 {0}。";

    FRAMED = "The frame is around: {0}." | "框住的是这些格子的周围：{0}。" | "框住的是這些格子的周圍：{0}。";
    BEST_GUESS = "Best guess: {0}." | "最佳猜法：{0}。" | "最佳猜法：{0}。";
    FLAG = "Flag: {0}." | "旗：{0}。" | "旗：{0}。";
}

pub fn explain(reason: &Reason, options: TextOptions<'_>) -> Explanation {
    let language = options.language;
    let place = |label| places([(label, &[reason.cell()])], options);
    let (title, text, risk) = match *reason {
        Reason::FirstCell { .. } => {
            return Explanation {
                places: place(SAFE),
                ..Explanation::new(language, FIRST, FIRST_WHY)
            };
        }
        Reason::Proved { ref proof } => {
            let nudge = if proof.step.method == Method::Total { LOOK_TOTAL } else { LOOK_SAFE };
            let nudge = Some(nudge_at(nudge, proof, options));
            return Explanation { nudge, ..proof::explain(proof, options) };
        }
        Reason::WrongFlag { ref proof, .. } => {
            let why = proof::explain(proof, options);
            return Explanation {
                places: format!("{} {}", place(FLAG), why.places),
                nudge: Some(nudge_at(LOOK_FLAG, proof, options)),
                ..Explanation::new(language, WRONG_FLAG, why.text)
            };
        }
        Reason::Guess { risk, merit: GuessReason::Safest, .. } => (GUESS, SAFEST, risk),
        Reason::Guess { risk, merit: GuessReason::Informative, .. } => (GUESS, INFORMATIVE, risk),
        Reason::Guess { risk, merit: GuessReason::Unavoidable, .. } => (GUESS, UNAVOIDABLE, risk),
        Reason::Guess { risk, merit: GuessReason::BestChance, .. } => (GUESS, BEST_CHANCE, risk),
        Reason::Estimate { risk, .. } => (ESTIMATE, ESTIMATE_WHY, risk),
    };
    let text = text.with(language, &[&percent(risk)]);
    Explanation { places: place(BEST_GUESS), ..Explanation::new(language, title, text) }
}

fn nudge_at(text: Phrase, proof: &Proof, options: TextOptions<'_>) -> Nudge {
    let mut cells = proof::nudged_cells(proof);
    cells.sort_unstable();
    cells.dedup();
    Nudge { text: text.of(options.language).into(), places: places([(FRAMED, &cells)], options) }
}
