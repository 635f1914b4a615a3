//! The names and keys of Lines.

use gridplay_core::Setup;
use gridplay_core::lines::{BATCH, COLOURS, HEIGHT, MOVES, Preview, Rules, WIDTH};
use gridplay_daily::{DayPlan, Week};
use gridplay_ui::settings::{Control, KeyCombo, keys};
use gridplay_ui::{GamepadButton as Button, Key, Language, Phrase};

use super::{progress, words};
use crate::About;

/// The table of gamepad buttons in the settings file.
const GAMEPAD: &str = "lines_gamepad";

const fn control(key: &'static str, label: Phrase, default: &'static [KeyCombo]) -> Control {
    Control::new(("lines_keys", key), label, default)
}

pub static PICK: Control = control("pick", words::PICK, &[KeyCombo::key(Key::Space)])
    .with_gamepad(GAMEPAD, &[KeyCombo::gamepad(Button::A)]);
/// In the order of the tray.
pub static AWARD_KEYS: [Control; 3] = [
    control("star", words::TAKE_STAR, &[KeyCombo::char('1'), KeyCombo::key(Key::Pad(1))])
        .with_gamepad(GAMEPAD, &[KeyCombo::gamepad(Button::X)]),
    control("super", words::TAKE_SUPER, &[KeyCombo::char('2'), KeyCombo::key(Key::Pad(2))])
        .with_gamepad(GAMEPAD, &[KeyCombo::gamepad(Button::LeftBumper)]),
    control("bomb", words::TAKE_BOMB, &[KeyCombo::char('3'), KeyCombo::key(Key::Pad(3))])
        .with_gamepad(GAMEPAD, &[KeyCombo::gamepad(Button::RightBumper)]),
];

/// More colours make lines scarcer. A race has no clock, so the pace does not matter.
static DAILIES: Week = [
    DayPlan::new("race colours=4", 0),
    DayPlan::new("race colours=5", 0),
    DayPlan::new("race colours=5", 0),
    DayPlan::new("race colours=6", 0),
    DayPlan::new("race colours=6", 0),
    DayPlan::new("race colours=7", 0),
    DayPlan::new("race colours=7", 0),
];

pub static ABOUT: About = About {
    glossary: &[
        ("easy", words::EASY),
        ("hard", words::HARD),
        ("classic", words::CLASSIC),
        ("lines98", Phrase::name("Lines 98")),
        ("race", words::RACE),
        ("colours", words::COLOURS),
        ("batch", words::BATCH),
        ("preview", words::PREVIEW),
        ("cells", words::CELLS),
        ("none", words::NOTHING),
        ("awards", words::AWARDS),
    ],
    blurbs: &[
        ("easy", words::EASY_BLURB),
        ("hard", words::HARD_BLURB),
        ("classic", words::CLASSIC_BLURB),
        ("lines98", words::LINES98_BLURB),
        ("custom", words::CUSTOM_BLURB),
        ("race", words::RACE_BLURB),
        ("colours", words::HELP_COLOURS_SHOWN),
        ("cells", words::HELP_CELLS_SHOWN),
        ("none", words::HELP_NOTHING_SHOWN),
    ],
    setup_details,
    dailies: Some(&DAILIES),
    controls: &[
        &keys::LEFT,
        &keys::RIGHT,
        &keys::UP,
        &keys::DOWN,
        &PICK,
        &AWARD_KEYS[0],
        &AWARD_KEYS[1],
        &AWARD_KEYS[2],
    ],
    medals: progress::MEDALS,
    move_time: 900,
    gauge: words::BALLS_ON_BOARD,
    cost: |cost, language| words::COST.with(language, &[&format!("{cost:.1}")]),
    ..About::new(words::TITLE, words::TAGLINE)
};

fn setup_details(setup: &Setup, language: Language) -> Vec<String> {
    let mut parts = vec![words::COLOUR_COUNT.with(language, &[&setup.number(&COLOURS)])];
    if let Some(moves) = setup.value(&MOVES) {
        parts.insert(0, words::MOVE_NUMBER.with(language, &[&moves]));
    } else if !setup.mode().options.is_empty() {
        let rules = Rules::of(setup);
        if setup.position.is_none() {
            parts.insert(0, format!("{}×{}", setup.number(&WIDTH), setup.number(&HEIGHT)));
        }
        parts.push(format!("+{}", setup.number(&BATCH)));
        let extras = [
            (rules.preview == Preview::Cells, words::CELLS),
            (rules.preview == Preview::None, words::BLIND),
            (rules.awards, words::AWARDS),
        ];
        parts.extend(
            extras.iter().filter(|extra| extra.0).map(|extra| extra.1.of(language).to_lowercase()),
        );
    }
    parts
}
