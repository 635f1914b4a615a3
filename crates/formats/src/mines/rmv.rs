//! RMV 1 and 2, the replays of Viennasweeper.

use gridplay_core::mines::Button;

use super::bytes::Bytes;
use super::minefield::read_board;
use super::video::{Input, Video, check_mode, unknown_event};
use crate::encoding::{LEGACY_TEXT, UTF_8, decode};
use crate::error::Fault;

pub const SIGNATURE: &[u8] = b"*rmv";

/// Where the board begins in the window, whose pixels version 1 counts in.
const BOARD_IN_WINDOW: (i32, i32) = (12, 56);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Version {
    One,
    Two,
}

/// The sections that a replay needs.
struct Sections<'a> {
    program: Bytes<'a>,
    player: Bytes<'a>,
    board: Bytes<'a>,
    early_flags: Bytes<'a>,
    properties: Bytes<'a>,
    events: Bytes<'a>,
}

pub fn read(file: &[u8]) -> Result<Video, Fault> {
    let mut bytes = Bytes::new(file);
    let version = read_version(&mut bytes)?;
    let mut sections = read_sections(&mut bytes, version)?;

    let _date = sections.board.u32()?;
    let mut video = Video::new(read_board(&mut sections.board)?);
    let is_utf8 = read_properties(&mut sections.properties, version, &mut video)?;
    let encoding = if is_utf8 { UTF_8 } else { LEGACY_TEXT };
    video.player = decode(encoding, read_name(&mut sections.player)?).into();
    let banner = decode(encoding, sections.program.rest());
    video.program = banner.split(" Copyright").next().unwrap_or_default().to_owned();
    read_early_flags(&mut sections.early_flags, &mut video)?;
    read_events(&mut sections.events, version, &mut video)?;
    Ok(video)
}

fn read_version(bytes: &mut Bytes) -> Result<Version, Fault> {
    let start = bytes.place();
    if bytes.take(SIGNATURE.len())? != SIGNATURE {
        return Err(start.fault("the file does not begin with `*rmv`"));
    }
    let place = bytes.place();
    match bytes.u16()? {
        1 => Ok(Version::One),
        2 => Ok(Version::Two),
        other => Err(place.fault(format!("this is version {other}, and only 1 and 2 are read"))),
    }
}

fn read_sections<'a>(bytes: &mut Bytes<'a>, version: Version) -> Result<Sections<'a>, Fault> {
    // The file's own size is among these bytes, but real files get it wrong.
    bytes.take(if version == Version::One { 4 } else { 6 })?;
    let mut lengths = bytes.section("header", 18)?;
    let mut next = |part, width| {
        let length = lengths.take(width)?.iter().fold(0, |sum, &byte| sum << 8 | usize::from(byte));
        bytes.section(part, length)
    };
    if version == Version::One {
        next("result", 2)?;
    }
    let program = next("program's name", 2)?;
    let player = next("player's name", 2)?;
    let board = next("board", 2)?;
    let early_flags = next("early flags", 2)?;
    let properties = next("properties", 2)?;
    if version == Version::Two {
        next("extensions", 2)?;
    }
    let events = next("events", 4)?;
    next("checksum", 2)?;
    Ok(Sections { program, player, board, early_flags, properties, events })
}

/// Gives whether the file's text is UTF-8.
fn read_properties(bytes: &mut Bytes, version: Version, video: &mut Video) -> Result<bool, Fault> {
    let [marks, _no_flags] = bytes.array()?;
    video.marks = marks != 0;
    check_mode(bytes.place(), bytes.u8()?.into())?;
    let _level = bytes.u8()?;
    if version == Version::One {
        return Ok(bytes.rest().first().is_some_and(|&is_utf8| is_utf8 != 0));
    }
    let _bbbv = bytes.take(2)?;
    video.set_cell_size(bytes.place(), bytes.u8()?)?;
    Ok(true)
}

/// The player's name, or failing that the nickname. The fields after those can be secret.
fn read_name<'a>(bytes: &mut Bytes<'a>) -> Result<&'a [u8], Fault> {
    for _ in 0..bytes.u16()?.min(2) {
        let length = bytes.u8()?;
        if length > 0 {
            return bytes.take(length.into());
        }
    }
    Ok(&[])
}

fn read_early_flags(bytes: &mut Bytes, video: &mut Video) -> Result<(), Fault> {
    let count = if bytes.rest().is_empty() { 0 } else { bytes.u16()? };
    let size = i32::from(video.cell_size);
    for _ in 0..count {
        let place = bytes.place();
        let [x, y] = bytes.array()?.map(|cell| i32::from(cell) * size + size / 2);
        video.push(place, Input::EarlyFlag, 0, (x, y))?;
    }
    Ok(())
}

fn read_events(bytes: &mut Bytes, version: Version, video: &mut Video) -> Result<(), Fault> {
    let (left, top) = if version == Version::One { BOARD_IN_WINDOW } else { (0, 0) };
    let (mut at, mut x, mut y) = (0, 0, 0);
    let mut is_first = true;
    loop {
        let place = bytes.place();
        let code = bytes.u8()?;
        match (code, Input::from_code(code)) {
            (1..=7, Some(input)) => {
                at = bytes.u24()?.into();
                let _held_buttons = bytes.u8()?;
                (x, y) = (i32::from(bytes.i16()?) - left, i32::from(bytes.i16()?) - top);
                // The recording starts at the first release, so its press is missing.
                if std::mem::take(&mut is_first) && input == Input::Release(Button::Left) {
                    video.push(place, Input::Press(Button::Left), at, (x, y))?;
                }
                video.push(place, input, at, (x, y))?;
            }
            (28, _) if version == Version::Two => {
                let [delay, nibbles] = bytes.array()?;
                at += i64::from(delay);
                x += i32::from(nibbles.cast_signed() >> 4);
                y += i32::from((nibbles << 4).cast_signed() >> 4);
                video.push(place, Input::Move, at, (x, y))?;
            }
            // A change of date, and a cell's new look.
            (0, _) if version == Version::One => _ = bytes.take(4)?,
            (9..=14 | 18..=27, _) => _ = bytes.take(2)?,
            (15..=17, _) => {
                video.claims_win = code == 16;
                return Ok(());
            }
            _ => return Err(unknown_event(place, code)),
        }
    }
}
