//! A challenge as one word, such as `challenge-mines-R4…`, in the digits of a share code.
//!
//! After the game's name come the count of the digits that follow, the version of this layout, the
//! setup, a position if there is one, flags, the finishes, the name, the pace and check digits.

use gridplay_core::{Position, plain_text};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use super::{Challenge, Finish, Ghost, RaceClock};
use crate::code_search::MAX_BYTES;
use crate::digits::{
    CHECK_DIGITS, check_digits, digit_of, letter_of, push_bytes, push_number, take_bytes,
    take_number,
};
use crate::share::{setup_digits, setup_of};
use crate::{CodeError, GameInfo};

/// The most characters in a challenge's code or link.
pub const LONGEST_CHALLENGE: usize = 300;

const PREFIX: &str = "challenge-";
const VERSION: u64 = 1;
/// A pace in fewer parts than this would say nothing.
const FEWEST_PARTS: usize = 4;
const BY_MOVES: u64 = 1;
const ASSISTED: u64 = 2;
const KNEW_BOARD: u64 = 4;
const IS_ANSWER: u64 = 8;

/// The code of a challenge in at most `room` characters, with as fine a pace as fits. There is none
/// if a position leaves too little room.
pub fn challenge_code(info: &GameInfo, challenge: &Challenge, room: usize) -> Option<String> {
    let start = digits_before_pace(info, challenge)?;
    let finest = challenge.ghost.pace.len() + 1;
    for parts in (FEWEST_PARTS.min(finest)..=finest).rev() {
        let pace = if parts == finest {
            challenge.ghost.pace.clone()
        } else {
            challenge.ghost.pace_in(parts)
        };
        let mut body = start.clone();
        let mut before = 0;
        for progress in pace {
            push_number(&mut body, progress.saturating_sub(before));
            before = progress;
        }
        body.extend(check_digits(info, &body));
        let mut digits = Vec::new();
        push_number(&mut digits, body.len() as u64);
        let letters: String = digits.into_iter().chain(body).map(letter_of).collect();
        let code = format!("{PREFIX}{}-{letters}", info.name);
        if code.len() <= room {
            return Some(code);
        }
    }
    None
}

/// Finds the first challenge in `text`, which may be a link or a sentence. Letter case, spaces and
/// line breaks within the code do not matter.
pub fn read_challenge<'a>(
    games: impl IntoIterator<Item = &'a GameInfo>,
    text: &str,
) -> Result<(&'a GameInfo, Challenge), CodeError> {
    let mut text = plain_text(&text[..text.floor_char_boundary(MAX_BYTES)]).to_ascii_lowercase();
    text.retain(|letter| !letter.is_whitespace());
    for info in games {
        let Some((_, letters)) = text.split_once(&format!("{PREFIX}{}-", info.name)) else {
            continue;
        };
        let digits: Vec<u8> = letters.bytes().map_while(digit_of).take(LONGEST_CHALLENGE).collect();
        let mut body = checked_body(info, &digits).ok_or(CodeError::Typo)?;
        return Ok((info, take_challenge(info, &mut body).ok_or(CodeError::OtherVersion)?));
    }
    Err(CodeError::NotACode)
}

fn digits_before_pace(info: &GameInfo, Challenge { setup, ghost }: &Challenge) -> Option<Vec<u8>> {
    const BEST_COMPRESSION: u8 = 9;
    let mut digits = Vec::new();
    push_number(&mut digits, VERSION);
    let board = setup_digits(info, setup)?;
    push_number(&mut digits, board.len() as u64);
    digits.extend(board);
    let position =
        setup.position.as_ref().map(|text| compress_to_vec(text.as_bytes(), BEST_COMPRESSION));
    push_bytes(&mut digits, &position.unwrap_or_default());

    let flags = [
        (BY_MOVES, ghost.clock == RaceClock::Moves),
        (ASSISTED, ghost.assisted),
        (KNEW_BOARD, ghost.knew_board),
        (IS_ANSWER, ghost.answers.is_some()),
    ];
    push_number(&mut digits, flags.iter().map(|&(flag, is_set)| flag * u64::from(is_set)).sum());
    for finish in [ghost.finish].into_iter().chain(ghost.answers) {
        for number in [finish.won.into(), finish.length, finish.progress] {
            push_number(&mut digits, number);
        }
    }
    push_bytes(&mut digits, ghost.name.as_bytes());
    Some(digits)
}

/// The digits between the count and the check digits, if those agree with them.
fn checked_body<'a>(info: &GameInfo, mut digits: &'a [u8]) -> Option<&'a [u8]> {
    let count = usize::try_from(take_number(&mut digits)?).ok()?;
    let (body, check) = digits.get(..count)?.split_last_chunk::<CHECK_DIGITS>()?;
    // A fuzzer would seldom hit on the check digits, and so would never reach the rest.
    (*check == check_digits(info, body) || cfg!(fuzzing)).then_some(body)
}

fn take_challenge(info: &GameInfo, digits: &mut &[u8]) -> Option<Challenge> {
    if take_number(digits)? != VERSION {
        return None;
    }
    let board_length = usize::try_from(take_number(digits)?).ok()?;
    let mut setup = setup_of(info, digits.split_off(..board_length)?)?;
    let position = take_bytes(digits)?;
    if !position.is_empty() {
        let bytes = decompress_to_vec_with_limit(&position, Position::MAX_BYTES).ok()?;
        setup.position = Some(String::from_utf8(bytes).ok()?);
    }

    let flags = take_number(digits)?;
    let finish = take_finish(digits)?;
    let answers = if flags & IS_ANSWER != 0 { Some(take_finish(digits)?) } else { None };
    let name = String::from_utf8(take_bytes(digits)?).ok()?;
    let mut pace: Vec<u64> = Vec::new();
    while !digits.is_empty() {
        pace.push(take_number(digits)?.checked_add(pace.last().copied().unwrap_or(0))?);
    }
    let ghost = Ghost {
        name,
        sent: true,
        clock: if flags & BY_MOVES != 0 { RaceClock::Moves } else { RaceClock::Time },
        finish,
        assisted: flags & ASSISTED != 0,
        knew_board: flags & KNEW_BOARD != 0,
        pace,
        answers,
    };
    Some(Challenge { setup, ghost: ghost.checked()? })
}

fn take_finish(digits: &mut &[u8]) -> Option<Finish> {
    Some(Finish {
        won: take_number(digits)? != 0,
        length: take_number(digits)?,
        progress: take_number(digits)?,
    })
}
