//! A verdict in words.

use gridplay_coach::mines::{Proof, Reason, Remark};
use gridplay_coach::{Grade, Verdict};
use gridplay_core::mines::Mines;
use gridplay_ui::language::percent;
use gridplay_ui::{Phrase, TextOptions};

use super::hint::{BEST_GUESS, ESTIMATE, FLAG};
use super::proof::{self, SAFE, evidence, places};
use crate::Explanation;

gridplay_ui::phrases! {
    FIRST_CELL = "The first cell" | "第一格" | "第一格";
    FIRST_CELL_WHY = "No number was showing yet." | "当时还没有任何数字。" | "當時還沒有任何數字。";
    WRONG_FLAG = "A flag on a safe cell" | "旗插在了安全格上" | "旗插在了安全格上";
    KNOWN_MINE = "A mine that could be seen" | "本可推出的雷" | "本可推出的地雷";
    NEEDLESS = "A needless guess" | "不必要的猜测" | "不必要的猜測";
    NEEDLESS_WHY = "{0} showed a safe cell, yet you risked {1}."
        | "由{0}可以推出安全格，你却冒了 {1} 的风险。" | "由{0}可以推出安全格，你卻冒了 {1} 的風險。";
    NOT_THE_START = "The starting cell was safe, yet you risked {0}."
        | "起始格是安全的，你却冒了 {0} 的风险。" | "起始格是安全的，你卻冒了 {0} 的風險。";
    WAS_A_MINE = "{0} showed that the cell was a mine." | "由{0}可以推出那是雷。" | "由{0}可以推出那是地雷。";
    WAS_SAFE = "{0} showed that it was safe." | "由{0}可以推出它是安全的。" | "由{0}可以推出它是安全的。";
    FORCED = "A forced guess" | "不得不猜" | "不得不猜";
    NONE_BETTER = "Nothing could be proved, and no guess was better. The risk was {0}."
        | "当时无法推出安全格，也没有更好的猜法。风险为 {0}。" | "當時無法推出安全格，也沒有更好的猜法。風險為 {0}。";
    EARLY = "No other cell could ever have settled these, so guessing now cost nothing. The risk was {0}."
        | "别处的格子永远帮不上这里，所以现在猜并不吃亏。风险为 {0}。"
        | "別處的格子永遠幫不上這裡，所以現在猜並不吃虧。風險為 {0}。";
    SAFER = "A safer guess was there" | "有更安全的猜法" | "有更安全的猜法";
    SAFER_WHY = "You had to guess, and risked {0}. The best guess risked only {1}."
        | "当时不得不猜，你冒了 {0} 的风险，最佳猜法只有 {1}。" | "當時不得不猜，你冒了 {0} 的風險，最佳猜法只有 {1}。";
    MORE_USEFUL = "Another guess told more" | "有更有用的猜法" | "有更有用的猜法";
    MORE_USEFUL_WHY = "You had to guess, and risked {0}. The best guess, at {1}, was likelier to spare you the next one."
        | "当时不得不猜，你冒了 {0} 的风险。最佳猜法的风险为 {1}，但更可能免去下一次猜测。"
        | "當時不得不猜，你冒了 {0} 的風險。最佳猜法的風險為 {1}，但更可能免去下一次猜測。";
    AS_RISKY_WHY = "You had to guess. Another cell had the same {0} risk, and was likelier to spare you the next guess."
        | "当时不得不猜。另一格的风险同样是 {0}，但更可能免去下一次猜测。"
        | "當時不得不猜。另一格的風險同樣是 {0}，但更可能免去下一次猜測。";
    WRONG_CHORD = "A chord on a wrong flag" | "靠错旗双击" | "靠錯旗雙擊";
    WRONG_CHORD_WHY = "The crossed flag stood on a safe cell, so the chord ran a {0} risk."
        | "打叉的旗插在安全格上，所以这次双击有 {0} 的风险。" | "打叉的旗插在安全格上，所以這次雙擊有 {0} 的風險。";
    WRONG_CHORD_FATAL = "The crossed flag stood on a safe cell, so the chord was sure to open a mine."
        | "打叉的旗插在安全格上，所以这次双击必定踩雷。" | "打叉的旗插在安全格上，所以這次雙擊必定踩雷。";
    RASH_CHORD = "A chord on a guessed flag" | "靠猜的旗双击" | "靠猜的旗雙擊";
    RASH_CHORD_WHY = "The crossed flag was not proved: its chance of being right was {0}."
        | "打叉的旗没有推理依据，插对的概率只有 {0}。" | "打叉的旗沒有推理依據，插對的機率只有 {0}。";
    ESTIMATED_RISK = "It was too tangled to count. The risk was about {0}."
        | "局面太复杂，无法精确计算。风险约 {0}。" | "局面太複雜，無法精確計算。風險約 {0}。";
}

pub fn remark(verdict: &Verdict<Mines>, options: TextOptions<'_>) -> Explanation {
    let language = options.language;
    let say = |title: Phrase, text: Phrase, risks: [f64; 2]| {
        let [first, second] = risks.map(percent);
        Explanation::new(language, title, text.with(language, &[&first, &second]))
    };
    match verdict.remark {
        Remark::FirstCell { .. } => Explanation::new(language, FIRST_CELL, FIRST_CELL_WHY),
        Remark::Proved { ref proof, .. } => proof::explain(proof, options),
        Remark::ProvedMine { ref proof, .. } => proof::explain_mine(proof, options),
        Remark::WrongFlag { ref proof, .. } => wrong_flag(proof, options),
        Remark::KnownMine { ref proof, .. } => known_mine(proof, options),
        Remark::NeedlessGuess { risk, safe, .. } => {
            let text = match verdict.better.as_ref().map(|better| &better.reason) {
                Some(Reason::Proved { proof } | Reason::WrongFlag { proof, .. }) => {
                    NEEDLESS_WHY.with(language, &[&evidence(proof, language), &percent(risk)])
                }
                _ => NOT_THE_START.with(language, &[&percent(risk)]),
            };
            let places = places([(SAFE, &[safe])], options);
            Explanation { places, ..Explanation::new(language, NEEDLESS, text) }
        }
        Remark::ForcedGuess { risk, is_early, .. } if verdict.grade == Grade::Best => {
            say(FORCED, if is_early { EARLY } else { NONE_BETTER }, [risk; 2])
        }
        Remark::ForcedGuess { risk, best, best_risk, .. } => {
            let (title, text) = if percent(best_risk) == percent(risk) {
                (MORE_USEFUL, AS_RISKY_WHY)
            } else if best_risk < risk {
                (SAFER, SAFER_WHY)
            } else {
                (MORE_USEFUL, MORE_USEFUL_WHY)
            };
            let places = places([(BEST_GUESS, &[best])], options);
            Explanation { places, ..say(title, text, [risk, best_risk]) }
        }
        Remark::RashChord { risk, flag, flag_risk, .. } => {
            let explanation = if flag_risk > 0.0 {
                say(RASH_CHORD, RASH_CHORD_WHY, [flag_risk; 2])
            } else {
                let text = if risk == 1.0 { WRONG_CHORD_FATAL } else { WRONG_CHORD_WHY };
                say(WRONG_CHORD, text, [risk; 2])
            };
            Explanation { places: places([(FLAG, &[flag])], options), ..explanation }
        }
        Remark::Estimate { risk, .. } => say(ESTIMATE, ESTIMATED_RISK, [risk; 2]),
    }
}

/// That a flag stood on a cell that could be proved safe.
pub fn wrong_flag(proof: &Proof, options: TextOptions<'_>) -> Explanation {
    overlooked(WRONG_FLAG, WAS_SAFE, proof, options)
}

/// That an opened cell could be proved to be a mine.
pub fn known_mine(proof: &Proof, options: TextOptions<'_>) -> Explanation {
    overlooked(KNOWN_MINE, WAS_A_MINE, proof, options)
}

/// A fault is also told on the result card and in puzzles, where no proof is drawn to point at.
fn overlooked(title: Phrase, text: Phrase, proof: &Proof, options: TextOptions<'_>) -> Explanation {
    let language = options.language;
    Explanation {
        places: proof::explain(proof, options).places,
        ..Explanation::new(language, title, text.with(language, &[&evidence(proof, language)]))
    }
}
