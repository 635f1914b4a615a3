//! A proof in words.

use gridplay_coach::mines::{Method, Pattern, Proof, Step, Theme};
use gridplay_core::Cell;
use gridplay_ui::{Language, Phrase, TextOptions};

use crate::Explanation;
use crate::common_words::cell_list;

gridplay_ui::phrases! {
    FULL = "A number is full" | "数字已满" | "數字已滿";
    FULL_WHY = "The lit number touches all its mines, so its other cells are safe."
        | "亮框数字的雷已经找齐，其余邻格都安全。" | "亮框數字的地雷已經找齊，其餘鄰格都安全。";
    JUST_ENOUGH = "Just enough cells" | "格数正好" | "格數正好";
    JUST_ENOUGH_WHY = "The lit number has only as many closed cells as mines."
        | "亮框数字周围未翻开的格数正好等于雷数。" | "亮框數字周圍未翻開的格數正好等於地雷數。";
    PATTERN = "The {0} pattern" | "{0} 定式" | "{0} 定式";
    REDUCED = "A hidden {0} pattern" | "化简后的 {0} 定式" | "化簡後的 {0} 定式";
    ONE_ONE = "Each lit number lacks one mine. The cells they share must hold it, so the ticked cell is safe."
        | "两个亮框数字各缺一颗雷。这颗雷必在共有格中，所以打勾的格子安全。"
        | "兩個亮框數字各缺一顆地雷。這顆地雷必在共有格中，所以打勾的格子安全。";
    ONE_TWO = "One lit number lacks one mine and the other two. They can share only one, which settles their other cells."
        | "亮框数字一个缺一颗雷，一个缺两颗。共有格中只能有一颗，其余格由此确定。"
        | "亮框數字一個缺一顆地雷，一個缺兩顆。共有格中只能有一顆，其餘格由此確定。";
    ONE_TWO_ONE = "The lit numbers lack one, two and one. Only mines beside the outer two fit them all."
        | "亮框数字依次缺一、二、一颗雷，只有雷在两端数字旁才都成立。"
        | "亮框數字依次缺一、二、一顆地雷，只有地雷在兩端數字旁才都成立。";
    ONE_TWO_TWO_ONE = "The lit numbers lack one, two, two and one. Only mines beside the inner two fit them all."
        | "亮框数字依次缺一、二、二、一颗雷，只有雷在中间两个数字旁才都成立。"
        | "亮框數字依次缺一、二、二、一顆地雷，只有地雷在中間兩個數字旁才都成立。";
    PAIR = "Two numbers overlap" | "两个数字重叠" | "兩個數字重疊";
    PAIR_SAFE = "The cells that the lit numbers share hold all the mines that either lacks, so the rest are safe."
        | "两个亮框数字所缺的雷都在共有格中，所以其余格安全。" | "兩個亮框數字所缺的地雷都在共有格中，所以其餘格安全。";
    PAIR_MINES = "The shared cells cannot hold all the mines that one lit number lacks, so its other cells are mines."
        | "共有格容不下其中一个亮框数字所缺的雷，所以它的其余格都是雷。"
        | "共有格容不下其中一個亮框數字所缺的地雷，所以它的其餘格都是地雷。";
    PAIR_BOTH = "One lit number needs the red cells and all that the other allows in the shared ones, so the rest are safe."
        | "一个亮框数字既需要红色格子，也需要另一个在共有格中容许的全部雷，所以其余格安全。"
        | "一個亮框數字既需要紅色格子，也需要另一個在共有格中容許的全部地雷，所以其餘格安全。";
    SEVERAL = "{0} numbers together" | "{0} 个数字联立" | "{0} 個數字聯立";
    SEVERAL_SAFE = "A mine in a ticked cell would leave one of the lit numbers wrong."
        | "打勾的格子若是雷，总有一个亮框数字无法成立。" | "打勾的格子若是地雷，總有一個亮框數字無法成立。";
    SEVERAL_MINES = "Without a mine in each red cell, one of the lit numbers would be wrong."
        | "红色格子若不是雷，总有一个亮框数字无法成立。" | "紅色格子若不是地雷，總有一個亮框數字無法成立。";
    TOTAL = "Count the mines" | "数雷" | "數地雷";
    TOTAL_SAFE = "With the mines that are left, no layout puts one in a ticked cell."
        | "按剩余的雷数，任何排法都不会把雷放在打勾的格子里。" | "按剩餘的地雷數，任何排法都不會把地雷放在打勾的格子裡。";
    TOTAL_MINES = "With the mines that are left, every layout puts one in each red cell."
        | "按剩余的雷数，任何排法都会把雷放在红色格子里。" | "按剩餘的地雷數，任何排法都會把地雷放在紅色格子裡。";
    AFTER_KNOWN_MINES = "The pale flags are known mines. {0}" | "浅色旗是已知的雷。{0}" | "淺色旗是已知的地雷。{0}";
    THEN_SAFE = "{0} The ticked cells follow." | "{0}由此可知打勾的格子安全。" | "{0}由此可知打勾的格子安全。";

    BY_ONE_NUMBER = "One number" | "一个数字" | "一個數字";
    BY_PATTERN = "A {0} pattern" | "一个 {0} 定式" | "一個 {0} 定式";
    BY_TWO_NUMBERS = "Two numbers together" | "两个数字" | "兩個數字";
    BY_TOTAL = "The count of mines left" | "剩余的雷数" | "剩餘的地雷數";

    NUMBERS = "Numbers: {0}." | "数字：{0}。" | "數字：{0}。";
    KNOWN_MINES = "Known mines: {0}." | "已知的雷：{0}。" | "已知的地雷：{0}。";
    MINES = "Mines: {0}." | "雷：{0}。" | "地雷：{0}。";
    SAFE = "Safe: {0}." | "安全：{0}。" | "安全：{0}。";
    AND_MORE = "{0} and {1} more" | "{0} 及另外 {1} 格" | "{0} 及另外 {1} 格";
}

/// A proof is told by its hardest step, since that is what a player has to learn to see.
pub fn explain(proof: &Proof, options: TextOptions<'_>) -> Explanation {
    explain_with(proof, argument(proof.hardest_step()), options)
}

/// The same for a flag, where the point is the mines even if the step also finds safe cells.
pub fn explain_mine(proof: &Proof, options: TextOptions<'_>) -> Explanation {
    let step = proof.hardest_step();
    let argument = match step.method {
        Method::Several if !step.mines.is_empty() => SEVERAL_MINES,
        Method::Total if !step.mines.is_empty() => TOTAL_MINES,
        Method::Pair if !step.mines.is_empty() => PAIR_MINES,
        _ => argument(step),
    };
    explain_with(proof, argument, options)
}

fn explain_with(proof: &Proof, argument: Phrase, options: TextOptions<'_>) -> Explanation {
    let language = options.language;
    let step = proof.hardest_step();
    let mut text: String = argument.of(language).into();
    let known = known_mines(proof);
    // A phone has room for one of these additions.
    if step.safe != proof.step.safe && !proof.step.safe.is_empty() {
        text = THEN_SAFE.with(language, &[&text]);
    } else if !known.is_empty() {
        text = AFTER_KNOWN_MINES.with(language, &[&text]);
    }
    let lists = [
        (NUMBERS, &step.numbers),
        (KNOWN_MINES, &known),
        (MINES, &concluded_mines(proof)),
        (SAFE, &proof.step.safe),
    ];
    let places = places(lists.map(|(label, cells)| (label, cells.as_slice())), options);
    Explanation { places, ..Explanation::new(language, title(step, language), text) }
}

/// What a proof rests on, as the subject of a sentence.
pub fn evidence(proof: &Proof, language: Language) -> String {
    let step = proof.hardest_step();
    match step.method {
        Method::Full | Method::JustEnough => BY_ONE_NUMBER.of(language).into(),
        Method::Pattern(pattern) if step.theme() != Theme::Reduction => {
            BY_PATTERN.with(language, &[&pattern.name()])
        }
        Method::Pattern(_) | Method::Several => title(step, language),
        Method::Pair => BY_TWO_NUMBERS.of(language).into(),
        Method::Total => BY_TOTAL.of(language).into(),
    }
}

/// The cells that a nudge frames, with their neighbours.
pub fn nudged_cells(proof: &Proof) -> Vec<Cell> {
    let step = &proof.step;
    let cells = if step.numbers.is_empty() { &step.safe } else { &step.numbers };
    [cells.as_slice(), &proof.hardest_step().numbers].concat()
}

/// The mines that the hardest step or the last one finds.
pub fn concluded_mines(proof: &Proof) -> Vec<Cell> {
    let mut mines = [proof.hardest_step().mines.as_slice(), &proof.step.mines].concat();
    mines.sort_unstable();
    mines.dedup();
    mines
}

/// The mines without a flag that those two steps take as known.
pub fn known_mines(proof: &Proof) -> Vec<Cell> {
    let concluded = concluded_mines(proof);
    let is_given =
        |cell: &Cell| proof.step.given.contains(cell) || proof.hardest_step().given.contains(cell);
    let unflagged = proof.lemmas.iter().flat_map(|lemma| &lemma.mines).copied();
    unflagged.filter(|cell| is_given(cell) && !concluded.contains(cell)).collect()
}

/// Each list of cells that is not empty, under its label. A long list is cut short.
pub fn places<const N: usize>(lists: [(Phrase, &[Cell]); N], options: TextOptions<'_>) -> String {
    let language = options.language;
    const MOST: usize = 8;
    let mut sentences = Vec::new();
    for (label, cells) in lists.into_iter().filter(|(_, cells)| !cells.is_empty()) {
        let mut list = cell_list(&cells[..cells.len().min(MOST)], options);
        if cells.len() > MOST {
            list = AND_MORE.with(language, &[&list, &(cells.len() - MOST)]);
        }
        sentences.push(label.with(language, &[&list]));
    }
    sentences.join(" ")
}

fn title(step: &Step, language: Language) -> String {
    match step.method {
        Method::Full => FULL.of(language).into(),
        Method::JustEnough => JUST_ENOUGH.of(language).into(),
        Method::Pattern(pattern) => {
            let phrase = if step.theme() == Theme::Reduction { REDUCED } else { PATTERN };
            phrase.with(language, &[&pattern.name()])
        }
        Method::Pair => PAIR.of(language).into(),
        Method::Several => SEVERAL.with(language, &[&step.numbers.len()]),
        Method::Total => TOTAL.of(language).into(),
    }
}

fn argument(step: &Step) -> Phrase {
    match step.method {
        Method::Full => FULL_WHY,
        Method::JustEnough => JUST_ENOUGH_WHY,
        Method::Pattern(Pattern::OneOne) => ONE_ONE,
        Method::Pattern(Pattern::OneTwo) => ONE_TWO,
        Method::Pattern(Pattern::OneTwoOne) => ONE_TWO_ONE,
        Method::Pattern(Pattern::OneTwoTwoOne) => ONE_TWO_TWO_ONE,
        Method::Pair if step.mines.is_empty() => PAIR_SAFE,
        Method::Pair if step.safe.is_empty() => PAIR_MINES,
        Method::Pair => PAIR_BOTH,
        Method::Several if step.safe.is_empty() => SEVERAL_MINES,
        Method::Several => SEVERAL_SAFE,
        Method::Total if step.safe.is_empty() => TOTAL_MINES,
        Method::Total => TOTAL_SAFE,
    }
}
