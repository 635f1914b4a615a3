//! The board and its events in words, for screen readers.

use gridplay_core::Cell;
use gridplay_core::mines::{Event, Look, Mines};
use gridplay_ui::Language;

use super::words;
use crate::common_words::place;

gridplay_ui::phrases! {
    CLOSED = "Closed" | "未翻开" | "未翻開";
    SAFE_START = "Closed, ticked as safe" | "未翻开，已打勾，安全" | "未翻開，已打勾，安全";
    QUESTION = "Question mark" | "问号" | "問號";
    MINE = "Mine" | "雷" | "地雷";
    EXPLODED = "Exploded mine" | "踩中的雷" | "踩中的地雷";
    WRONG_FLAG = "Wrong flag" | "插错的旗" | "插錯的旗";

    WITH_RISK = "{0}, {1} risk" | "{0}，风险 {1}" | "{0}，風險 {1}";
    HOW_TO_PLAY = "Press a cell to open it, or a number to chord. To flag, use {0}, or switch on Flag mode."
        | "按格子可翻开，按数字可双击。插旗请用 {0}，或打开插旗模式。"
        | "按格子可翻開，按數字可雙擊。插旗請用 {0}，或開啟插旗模式。";

    CELL_IS = "{0}: {1}." | "{0}：{1}。" | "{0}：{1}。";
    OPENED = "Opened {0} cells." | "翻开了 {0} 格。" | "翻開了 {0} 格。";
}

/// Up to this many cells that open together are each told.
const MOST_TOLD: usize = 4;

pub fn cell(game: &Mines, cell: Cell, look: Look, language: Language) -> String {
    let name = match look {
        Look::Open(number) => return number.to_string(),
        Look::Closed if game.start_cell() == Some(cell) => SAFE_START,
        Look::Closed => CLOSED,
        Look::Flag | Look::Avoided => words::FLAG,
        Look::Question => QUESTION,
        Look::Mine => MINE,
        Look::Exploded => EXPLODED,
        Look::WrongFlag => WRONG_FLAG,
    };
    name.of(language).into()
}

pub fn event(event: &Event, game: &Mines, language: Language) -> Option<String> {
    let changed = match event {
        Event::Opened { cells, .. } if cells.len() > MOST_TOLD => {
            return Some(OPENED.with(language, &[&cells.len()]));
        }
        Event::Opened { cells, .. } | Event::Exploded(cells) => cells.as_slice(),
        Event::Flagged(cell) | Event::Questioned(cell) | Event::Unflagged(cell) => &[*cell],
        Event::Won => return None,
    };
    let tell = |&changed: &Cell| {
        let name = cell(game, changed, game.looks()[changed], language);
        CELL_IS.with(language, &[&place(changed, language), &name])
    };
    Some(changed.iter().map(tell).collect::<Vec<_>>().join(" "))
}
