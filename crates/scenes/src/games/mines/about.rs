//! The names, keys and settings of Mines.

use gridplay_core::Setup;
use gridplay_core::mines::{Deal, HEIGHT, Logic, MINES, RULES, WIDTH};
use gridplay_daily::{DayPlan, Week};
use gridplay_formats::MINES_EXPORTERS;
use gridplay_ui::language::percent;
use gridplay_ui::settings::{Control, KeyCombo, Setting, keys};
use gridplay_ui::{GamepadButton as Button, Key, Language, Phrase, icons};

use super::{progress, words};
use crate::{About, Tool};

/// The table of gamepad buttons in the settings file.
const GAMEPAD: &str = "mines_gamepad";

const fn control(key: &'static str, label: Phrase, default: &'static [KeyCombo]) -> Control {
    Control::new(("mines_keys", key), label, default)
}

pub static OPEN: Control = control("open", words::OPEN, &[KeyCombo::key(Key::Space)])
    .with_gamepad(GAMEPAD, &[KeyCombo::gamepad(Button::A)]);
pub static FLAG: Control = control("flag", words::FLAG, &[KeyCombo::char('f')])
    .with_gamepad(GAMEPAD, &[KeyCombo::gamepad(Button::X)]);
pub static FLAG_MODE: Control =
    control("flag_mode", words::FLAG_MODE, &[KeyCombo::char('m')]).with_gamepad(GAMEPAD, &[]);
pub static ODDS: Control =
    control("odds", words::ODDS, &[KeyCombo::char('o')]).with_gamepad(GAMEPAD, &[]);
pub static ZOOM_IN: Control =
    control("zoom_in", words::ZOOM_IN, &[KeyCombo::char('='), KeyCombo::char('+')])
        .repeating()
        .with_gamepad(GAMEPAD, &[KeyCombo::gamepad(Button::RightBumper)]);
pub static ZOOM_OUT: Control = control("zoom_out", words::ZOOM_OUT, &[KeyCombo::char('-')])
    .repeating()
    .with_gamepad(GAMEPAD, &[KeyCombo::gamepad(Button::LeftBumper)]);

pub static QUESTION_MARKS: Setting =
    Setting::toggle(("mines", "question_marks"), words::QUESTION_MARKS, false);

/// The logic gets harder and the mines more, on a board that a phone shows whole.
static DAILIES: Week = [
    DayPlan::new("intermediate logic=simple", 1500),
    DayPlan::new("intermediate logic=patterns", 1500),
    DayPlan::new("custom width=16 height=16 mines=45 logic=patterns", 1500),
    DayPlan::new("custom width=16 height=16 mines=50 logic=patterns", 1500),
    DayPlan::new("intermediate logic=hard", 1700),
    DayPlan::new("custom width=16 height=16 mines=45 logic=hard", 1700),
    DayPlan::new("custom width=16 height=16 mines=50 logic=hard", 1700),
];

pub static ABOUT: About = About {
    glossary: &[
        ("beginner", words::BEGINNER),
        ("intermediate", words::INTERMEDIATE),
        ("expert", words::EXPERT),
        ("mines", words::MINE_COUNT),
        ("rules", words::RULES),
        ("casual", words::CASUAL),
        ("ranked", words::RANKED),
        ("deal", words::DEAL),
        ("no-guess", words::NO_GUESS),
        ("opening", words::OPENING),
        ("safe", words::SAFE),
        ("logic", words::LOGIC),
        ("any", words::ANY_LOGIC),
        ("simple", words::SIMPLE_LOGIC),
        ("patterns", words::PATTERN_LOGIC),
        ("hard", words::HARD_LOGIC),
        ("clicks", words::CLICKS),
        ("efficiency", words::EFFICIENCY_PERCENT),
        ("bbbv-per-second", Phrase::name("3BV/s")),
    ],
    blurbs: &[
        ("beginner", words::BEGINNER_BLURB),
        ("intermediate", words::INTERMEDIATE_BLURB),
        ("expert", words::EXPERT_BLURB),
        ("custom", words::CUSTOM_BLURB),
        ("casual", words::CASUAL_BLURB),
        ("ranked", words::RANKED_BLURB),
        ("no-guess", words::NO_GUESS_BLURB),
        ("opening", words::OPENING_BLURB),
        ("safe", words::SAFE_BLURB),
    ],
    setup_details,
    dailies: Some(&DAILIES),
    controls: &[
        &keys::LEFT,
        &keys::RIGHT,
        &keys::UP,
        &keys::DOWN,
        &OPEN,
        &FLAG,
        &FLAG_MODE,
        &ODDS,
        &ZOOM_IN,
        &ZOOM_OUT,
    ],
    tools: &[Tool { control: &FLAG_MODE, icon: &icons::FLAG }],
    overlay: Some(Tool { control: &ODDS, icon: &icons::PERCENT }),
    settings: &[&QUESTION_MARKS],
    exporters: MINES_EXPORTERS,
    gauge: words::OPEN_CELLS,
    cost: |cost, language| words::COST.with(language, &[&percent(cost.into())]),
    medals: progress::MEDALS,
    measures: progress::MEASURES,
    move_time: 350,
    has_hidden_board: true,
    ..About::new(words::TITLE, words::TAGLINE)
};

fn setup_details(setup: &Setup, language: Language) -> Vec<String> {
    let [width, height, mines] = [&WIDTH, &HEIGHT, &MINES].map(|param| setup.number(param));
    let mut details = Vec::new();
    // A position brings its own board, whatever the parameters say.
    if setup.position.is_none() {
        if setup.mode().fixed.is_empty() {
            details.push(format!("{width}×{height}/{mines}"));
        }
        let deal = match (Deal::of(setup), Logic::of(setup)) {
            (Deal::Opening, _) => words::OPENING,
            (Deal::Safe, _) => words::SAFE,
            (Deal::NoGuess, Logic::Any) => words::NO_GUESS,
            (Deal::NoGuess, Logic::Simple) => words::NEEDS_SIMPLE,
            (Deal::NoGuess, Logic::Patterns) => words::NEEDS_PATTERNS,
            (Deal::NoGuess, Logic::Hard) => words::NEEDS_HARD,
        };
        details.push(deal.of(language).to_lowercase());
    }
    if setup.word(&RULES) == "ranked" {
        details.push(words::RANKED.of(language).to_lowercase());
    }
    details
}
