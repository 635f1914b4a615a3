//! The board and its events in words, for screen readers.

use gridplay_core::Cell;
use gridplay_core::lines::{Award, Ball, Event, Lines};
use gridplay_ui::{Language, Phrase};

use super::words;
use crate::board::describe_path;
use crate::common_words::{self, place};

gridplay_ui::phrases! {
    RED = "Red" | "红色" | "紅色";
    ORANGE = "Orange" | "橙色" | "橙色";
    YELLOW = "Yellow" | "黄色" | "黃色";
    GREEN = "Green" | "绿色" | "綠色";
    CYAN = "Light blue" | "浅蓝色" | "淺藍色";
    BLUE = "Dark blue" | "深蓝色" | "深藍色";
    PURPLE = "Purple" | "紫色" | "紫色";

    COMING = "Empty, {0} next" | "空，即将落下{0}" | "空，即將落下{0}";
    OUT_OF_REACH = "{0}, out of reach" | "{0}，到不了" | "{0}，到不了";
    HOW_TO_MOVE = "Press a ball, and then an empty cell." | "先按一个球，再按一个空格。" | "先按一顆球，再按一個空格。";
    PICKED_UP = "Picked up: {0}." | "拿起：{0}。" | "拿起：{0}。";
    PUT_BACK = "Put back." | "已放回。" | "已放回。";
    THE_MOVE = "The move: {0}." | "走法：{0}。" | "走法：{0}。";
    BALL_AT = "{0} to {1}." | "{0}到{1}。" | "{0}到{1}。";
    NEW_BALLS = "New balls: {0}" | "新球：{0}" | "新球：{0}";
    BOMBED = "The bomb removed {0} {0:ball/balls}." | "炸弹炸掉了 {0} 个球。" | "炸彈炸掉了 {0} 顆球。";
    CLEARED = "Cleared {0} balls for {1} points." | "消除 {0} 个球，得 {1} 分。" | "消除 {0} 顆球，得 {1} 分。";
    EARNED = "Earned: {0}." | "获得：{0}。" | "獲得：{0}。";
}

const COLOURS: [Phrase; 7] = [RED, ORANGE, YELLOW, GREEN, CYAN, BLUE, PURPLE];

/// The name of a ball, by its default colour.
pub fn ball(ball: Ball, language: Language) -> &'static str {
    let name = match ball {
        Ball::Plain(colour) => COLOURS[colour.index()],
        Ball::Star => words::STAR,
        Ball::Super => words::SUPER,
    };
    name.of(language)
}

pub fn award(award: Award) -> Phrase {
    [words::STAR, words::SUPER, words::BOMB][award as usize]
}

pub fn cell(game: &Lines, cell: Cell, language: Language) -> String {
    let coming = game.next().iter().find(|coming| coming.cell == Some(cell));
    match (game.board().get(cell), coming) {
        (Some(there), _) => ball(there, language).into(),
        (None, Some(coming)) => {
            COMING.with(language, &[&ball(Ball::Plain(coming.colour), language)])
        }
        (None, None) => common_words::EMPTY.of(language).into(),
    }
}

pub fn advised_move(path: &[Cell], language: Language) -> String {
    describe_path(path, language).map(|path| THE_MOVE.with(language, &[&path])).unwrap_or_default()
}

pub fn event(event: &Event, language: Language) -> Option<String> {
    let ball_at =
        |which, cell| BALL_AT.with(language, &[&ball(which, language), &place(cell, language)]);
    Some(match event {
        Event::Moved { ball, path } => ball_at(*ball, *path.last()?),
        Event::Placed { ball, at } => ball_at(*ball, *at),
        Event::Bombed { removed, .. } => BOMBED.with(language, &[&removed.len()]),
        Event::Landed(landings) => {
            let balls = landings.iter().map(|new| ball_at(Ball::Plain(new.colour), new.at));
            NEW_BALLS.with(language, &[&balls.collect::<Vec<_>>().join(" ")])
        }
        Event::Cleared { clear, points } => CLEARED.with(language, &[&clear.count, points]),
        Event::Earned { award: earned, kept: true } => {
            EARNED.with(language, &[&award(*earned).of(language)])
        }
        Event::Earned { .. } | Event::NewBatch(_) | Event::Lost => return None,
    })
}
