//! Phrases that more than one game uses.

use gridplay_core::Cell;
use gridplay_ui::{CellNames, Language, TextOptions};

gridplay_ui::phrases! {
    CUSTOM = "Custom" | "自定义" | "自訂";
    WIDTH = "Width" | "宽度" | "寬度";
    HEIGHT = "Height" | "高度" | "高度";
    SCORE = "Score" | "得分" | "分數";
    TIME = "Time" | "时间" | "時間";
    MOVES = "Moves" | "步数" | "步數";
    BEST = "Best {0}" | "最佳 {0}" | "最佳 {0}";
    NEXT = "Next" | "下一组" | "下一組";
    RECORD_FULL = "This game has reached the greatest length that can be saved."
        | "本局已达到可保存的最大长度。" | "本局已達到可儲存的最大長度。";
    LOOK_HERE = "Look here" | "看这里" | "看這裡";

    EMPTY = "Empty" | "空" | "空";
    PLACE = "row {0}, column {1}" | "第 {0} 行第 {1} 列" | "第 {0} 列第 {1} 欄";
}

/// A cell as a screen reader counts it, from 1.
pub fn place(cell: Cell, language: Language) -> String {
    PLACE.with(language, &[&(u32::from(cell.y) + 1), &(u32::from(cell.x) + 1)])
}

/// A cell, in the way that `options` asks for.
pub fn cell_name(cell: Cell, options: TextOptions<'_>) -> String {
    match options.cell_names {
        CellNames::Coordinates => cell.to_string(),
        CellNames::RowAndColumn => place(cell, options.language),
    }
}

/// Several cells, one after another.
pub fn cell_list(cells: &[Cell], options: TextOptions<'_>) -> String {
    let names: Vec<_> = cells.iter().map(|&cell| cell_name(cell, options)).collect();
    names.join(if options.cell_names == CellNames::Coordinates { " " } else { "; " })
}
