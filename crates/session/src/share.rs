//! Share codes, such as `LINES-100K-7QZM-3XA4`.
//!
//! After the game's name come digits in Crockford's base 32: the edition of the rules, the mode, a
//! mask of what differs from the mode's defaults, those values, the seed, and three check digits.
//! Each number but the seed has four bits a digit, and the fifth says that more follow.

use gridplay_core::{Cell, Domain, Param, Setup, Value};

use crate::GameInfo;
use crate::digits::{assemble, check_digits, digit_of, letter_of, push_number, take_number};

/// The mask's bit for a first cell. Each higher bit stands for one of the mode's options.
const FIRST_CELL: u64 = 1;

/// Why text gives no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum CodeError {
    #[error("this is not a share code")]
    NotACode,
    #[error("the share code has a typo, or a part of it is missing")]
    Typo,
    #[error("the share code is from another version of Gridplay")]
    OtherVersion,
}

/// The code for a setup, unless it has a position, which is too large for one.
pub fn share_code(info: &GameInfo, setup: &Setup) -> Option<String> {
    if setup.position.is_some() {
        return None;
    }
    let mut digits = setup_digits(info, setup)?;
    digits.extend(check_digits(info, &digits));
    let mut code = info.name.to_ascii_uppercase();
    for group in digits.chunks(4) {
        code.push('-');
        code.extend(group.iter().copied().map(letter_of));
    }
    Some(code)
}

/// All of a setup but its position.
pub(crate) fn setup_digits(info: &GameInfo, setup: &Setup) -> Option<Vec<u8>> {
    let mode = info.modes.iter().position(|mode| mode == setup.mode())?;
    let (mut mask, mut values) = (0, Vec::new());
    if let Some(Cell { x, y }) = setup.first_cell {
        mask |= FIRST_CELL;
        values.extend([u64::from(x), u64::from(y)]);
    }
    for (bit, &(param, default)) in (1..).zip(setup.mode().options) {
        if let Some(value) = setup.value(param).filter(|&value| value != default) {
            mask |= 1 << bit;
            values.push(number_of(param, value)?);
        }
    }
    let mut digits = Vec::new();
    for number in [info.edition, mode as u64, mask].into_iter().chain(values) {
        push_number(&mut digits, number);
    }
    let seed_digits = (u64::BITS - setup.seed.leading_zeros()).div_ceil(5);
    digits.extend((0..seed_digits).map(|place| (setup.seed >> (5 * place)) as u8 % 32));
    Some(digits)
}

/// The setup that the letters after a game's name stand for.
pub(crate) fn decode(info: &GameInfo, letters: &[u8]) -> Result<Setup, CodeError> {
    let digits: Option<Vec<u8>> = letters.iter().copied().map(digit_of).collect();
    let digits = digits.ok_or(CodeError::Typo)?;
    match digits.split_last_chunk() {
        Some((body, check)) if *check == check_digits(info, body) => {
            setup_of(info, body).ok_or(CodeError::OtherVersion)
        }
        _ => Err(CodeError::Typo),
    }
}

pub(crate) fn setup_of(info: &GameInfo, mut digits: &[u8]) -> Option<Setup> {
    let mut next = || take_number(&mut digits);
    next().filter(|&edition| edition == info.edition)?;
    let mode = info.modes.get(usize::try_from(next()?).ok()?)?;
    let mask = next().filter(|mask| mask >> mode.options.len() <= FIRST_CELL)?;
    let mut setup = Setup::of_mode(info.modes, mode, 0);
    if mask & FIRST_CELL != 0 {
        setup.first_cell = Some(Cell::new(next()?.try_into().ok()?, next()?.try_into().ok()?));
    }
    for (_, (param, _)) in (1..).zip(mode.options).filter(|(bit, _)| mask >> bit & 1 == 1) {
        setup.set(param.key, &text_of(param, next()?)?).ok()?;
    }
    setup.seed = assemble(digits, 32)?;
    Some(setup)
}

fn number_of(param: &Param, value: Value) -> Option<u64> {
    match (value, &param.domain) {
        (Value::Number(number), _) => Some(number.into()),
        (Value::Word(word), Domain::Words(words)) => {
            words.iter().position(|&other| other == word).map(|place| place as u64)
        }
        (Value::Word(_), Domain::Range(..)) => None,
    }
}

fn text_of(param: &Param, number: u64) -> Option<String> {
    match param.domain {
        Domain::Range(..) => Some(number.to_string()),
        Domain::Words(words) => words.get(usize::try_from(number).ok()?).map(|&word| word.into()),
    }
}
