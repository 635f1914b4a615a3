//! The names, keys and settings of Blocks.

use gridplay_core::blocks::{self, ENDLESS, GARBAGE, Handling, LEVEL, STRENGTH, Turn};
use gridplay_core::{Setup, Value};
use gridplay_daily::{DayPlan, Week};
use gridplay_formats::BLOCKS_EXPORTERS;
use gridplay_ui::settings::{Control, KeyCombo, Range, Setting, Settings};
use gridplay_ui::{GamepadButton as Button, Key, Language, Phrase};

use super::{advice, progress, words};
use crate::About;

/// The table of gamepad buttons in the settings file.
const GAMEPAD: &str = "blocks_gamepad";

const fn control(key: &'static str, label: Phrase, default: &'static [KeyCombo]) -> Control {
    Control::new(("blocks_keys", key), label, default)
}

pub static LEFT: Control =
    control("left", words::LEFT, &[KeyCombo::key(Key::Left)]).held().with_gamepad(
        GAMEPAD,
        &[KeyCombo::gamepad(Button::Left), KeyCombo::gamepad(Button::StickLeft)],
    );
pub static RIGHT: Control =
    control("right", words::RIGHT, &[KeyCombo::key(Key::Right)]).held().with_gamepad(
        GAMEPAD,
        &[KeyCombo::gamepad(Button::Right), KeyCombo::gamepad(Button::StickRight)],
    );
pub static DOWN: Control =
    control("soft_drop", words::SOFT_DROP, &[KeyCombo::key(Key::Down)]).held().with_gamepad(
        GAMEPAD,
        &[KeyCombo::gamepad(Button::Down), KeyCombo::gamepad(Button::StickDown)],
    );
pub static DROP: Control = control("hard_drop", words::HARD_DROP, &[KeyCombo::key(Key::Space)])
    .with_gamepad(GAMEPAD, &[KeyCombo::gamepad(Button::Up)]);
pub static CW: Control =
    control("turn_clockwise", words::CW, &[KeyCombo::key(Key::Up), KeyCombo::char('x')])
        .with_gamepad(GAMEPAD, &[KeyCombo::gamepad(Button::A)]);
pub static CCW: Control = control("turn_anticlockwise", words::CCW, &[KeyCombo::char('z')])
    .with_gamepad(GAMEPAD, &[KeyCombo::gamepad(Button::B)]);
pub static FLIP: Control = control("flip", words::FLIP, &[KeyCombo::char('a')])
    .with_gamepad(GAMEPAD, &[KeyCombo::gamepad(Button::X)]);
pub static HOLD: Control =
    control("hold", words::HOLD, &[KeyCombo::char('c'), KeyCombo::key(Key::Shift)]).with_gamepad(
        GAMEPAD,
        &[KeyCombo::gamepad(Button::LeftBumper), KeyCombo::gamepad(Button::RightBumper)],
    );

pub fn key_for(control: blocks::PieceControl) -> &'static Control {
    match control {
        blocks::PieceControl::Left => &LEFT,
        blocks::PieceControl::Right => &RIGHT,
        blocks::PieceControl::Down => &DOWN,
        blocks::PieceControl::Drop => &DROP,
        blocks::PieceControl::Turn(Turn::Cw) => &CW,
        blocks::PieceControl::Turn(Turn::Ccw) => &CCW,
        blocks::PieceControl::Turn(Turn::Flip) => &FLIP,
        blocks::PieceControl::Hold => &HOLD,
    }
}

pub fn bound_to(key: &Control) -> Option<blocks::PieceControl> {
    blocks::PieceControl::NAMED
        .into_iter()
        .map(|(_, control)| control)
        .find(|&control| key_for(control) == key)
}

const fn delay(key: &'static str, label: Phrase, most: u32, default: u64) -> Setting {
    Setting::range(
        ("blocks", key),
        label,
        Range::new(0, most, 1, words::MILLISECONDS),
        default as u32,
    )
}

const INSTANT: u32 = 41;

static DAS: Setting = delay("das", words::DAS, 500, Handling::DEFAULT.das);
static ARR: Setting = delay("arr", words::ARR, 200, Handling::DEFAULT.arr);
static DCD: Setting = delay("dcd", words::DCD, 200, Handling::DEFAULT.dcd);
static SOFT_DROP: Setting = Setting::range(
    ("blocks", "soft_drop"),
    words::SOFT_DROP_SPEED,
    Range::new(1, INSTANT, 1, Phrase::name("{0}×")).naming(INSTANT, "instant", words::INSTANT),
    Handling::DEFAULT.soft_drop_factor.expect("the default is a factor"),
);
static AT_SPAWN: Setting =
    Setting::toggle(("blocks", "act_at_spawn"), words::AT_SPAWN, Handling::DEFAULT.acts_at_spawn);
static RESTART_DAS: Setting = Setting::toggle(
    ("blocks", "direction_restarts_das"),
    words::RESTART_DAS,
    Handling::DEFAULT.direction_restarts_das,
);
pub static REDO_FAULTS: Setting =
    Setting::toggle(("blocks", "redo_finesse_faults"), words::REDO_FAULTS, false);

pub static LEFT_TAP: Setting =
    Setting::toggle(("blocks", "left_tap_turns_back"), words::LEFT_TAP, false);

pub fn handling(settings: &Settings) -> Handling {
    Handling {
        das: settings.get(&DAS).into(),
        arr: settings.get(&ARR).into(),
        soft_drop_factor: Some(settings.get(&SOFT_DROP)).filter(|&factor| factor != INSTANT),
        dcd: settings.get(&DCD).into(),
        acts_at_spawn: settings.is_on(&AT_SPAWN),
        direction_restarts_das: settings.is_on(&RESTART_DAS),
    }
}

/// Each kind of game comes back later in the week with a faster par, or with more rows.
static DAILIES: Week = [
    DayPlan::new("dig garbage=10", 4000),
    DayPlan::new("sprint", 2000),
    DayPlan::new("ultra", 3000),
    DayPlan::new("dig garbage=18", 3500),
    DayPlan::new("sprint", 1400),
    DayPlan::new("ultra", 2000),
    DayPlan::new("dig garbage=18", 2500),
];

pub static ABOUT: About = About {
    glossary: &[
        ("marathon", words::MARATHON),
        ("sprint", words::SPRINT),
        ("ultra", words::ULTRA),
        ("dig", words::DIG),
        ("practice", words::PRACTICE),
        ("versus", words::VERSUS),
        ("retro", words::RETRO),
        ("level", words::STARTING_LEVEL),
        ("endless", words::ENDLESS),
        ("garbage", words::GARBAGE),
        ("strength", words::STRENGTH),
        ("pieces-a-second", words::PIECES_A_SECOND),
        ("finesse", words::FINESSE),
        ("keys-a-piece", advice::KEYS_A_PIECE),
        ("holds-a-piece", advice::HOLDS_A_PIECE),
        ("attack-a-piece", advice::ATTACK_A_PIECE),
    ],
    blurbs: &[
        ("marathon", words::MARATHON_BLURB),
        ("sprint", words::SPRINT_BLURB),
        ("ultra", words::ULTRA_BLURB),
        ("dig", words::DIG_BLURB),
        ("practice", words::PRACTICE_BLURB),
        ("versus", words::VERSUS_BLURB),
        ("retro", words::RETRO_BLURB),
    ],
    setup_details,
    dailies: Some(&DAILIES),
    controls: &[&LEFT, &RIGHT, &DOWN, &DROP, &CW, &CCW, &FLIP, &HOLD],
    settings: &[&DAS, &ARR, &SOFT_DROP, &DCD, &AT_SPAWN, &RESTART_DAS, &REDO_FAULTS, &LEFT_TAP],
    sandbox: Some("practice"),
    exporters: BLOCKS_EXPORTERS,
    gauge: advice::STACK_HEIGHT,
    cost: advice::cost,
    medals: progress::MEDALS,
    measures: progress::MEASURES,
    move_time: 400,
    ..About::new(words::TITLE, words::TAGLINE)
};

fn setup_details(setup: &Setup, language: Language) -> Vec<String> {
    let parts = [
        (&LEVEL, words::LEVEL_NUMBER, Some(Value::Number(1))),
        (&ENDLESS, words::ENDLESS, Some(Value::Word("off"))),
        (&GARBAGE, words::ROW_COUNT, None),
        (&STRENGTH, words::STRENGTH_NUMBER, None),
    ];
    let part = |(param, phrase, unsaid): (_, Phrase, _)| {
        let value = setup.value(param).filter(|&value| Some(value) != unsaid)?;
        Some(phrase.with(language, &[&value]).to_lowercase())
    };
    parts.into_iter().filter_map(part).collect()
}
