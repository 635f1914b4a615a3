//! AVF, the replays of Minesweeper Arbiter.

use gridplay_core::mines::Button;
use gridplay_core::{Cell, Size};

use super::bytes::Bytes;
use super::minefield::{Minefield, read_mines};
use super::video::{CLASSIC_CELL, Input, Video, unknown_event};
use crate::encoding::{LEGACY_TEXT, decode};
use crate::error::Fault;

/// The value of the setting's byte when question marks are on.
const MARKS_ON: u8 = 17;

/// The oldest version whose closing text is known, and so can be insisted on.
const KNOWN_TAIL: u8 = 47;

pub fn read(file: &[u8]) -> Result<Video, Fault> {
    let mut bytes = Bytes::new(file);
    let [version, ..] = bytes.array::<5>()?;
    let mut video = Video::new(read_layout(&mut bytes)?);
    video.marks = read_summary(&mut bytes)?;
    read_events(&mut bytes, &mut video)?;
    bytes.begin("closing text");
    match read_names(bytes.rest(), version) {
        Some(names) => (video.player, video.program) = names,
        None if version >= KNOWN_TAIL => return Err(bytes.cut_short()),
        None => {}
    }
    Ok(video)
}

fn read_layout(bytes: &mut Bytes) -> Result<Minefield, Fault> {
    let place = bytes.place();
    let (size, count) = match bytes.u8()? {
        3 => (Size::new(8, 8), 10),
        4 => (Size::new(16, 16), 40),
        5 => (Size::new(30, 16), 99),
        6 => match bytes.array()?.map(|side| side.checked_add(1)) {
            [Some(width), Some(height)] => (Size::new(width, height), bytes.u16()?),
            _ => return Err(place.fault("a board is at most 255 cells a side")),
        },
        level => return Err(place.fault(format!("the level is {level}, and must be 3 to 6"))),
    };
    read_mines(bytes, size, count, |[row, column]| {
        Cell::new(column.wrapping_sub(1), row.wrapping_sub(1))
    })
}

/// Passes the filler and the `[level|date|...]` text, whose figures are not to be trusted, and
/// gives whether question marks are on.
fn read_summary(bytes: &mut Bytes) -> Result<bool, Fault> {
    bytes.begin("summary");
    let start =
        bytes.rest().windows(5).position(|at| matches!(at, [_, _, b'[', b'0'..=b'3', b'|']));
    bytes.take(start.ok_or_else(|| bytes.cut_short())?)?;
    let [marks, _] = bytes.array()?;
    bytes.until(b']')?;
    Ok(marks == MARKS_ON)
}

fn read_events(bytes: &mut Bytes, video: &mut Video) -> Result<(), Fault> {
    bytes.begin("events");
    let start = find_events(bytes.rest(), video.layout.size());
    bytes.take(start.ok_or_else(|| bytes.cut_short())?)?;
    loop {
        let place = bytes.place();
        let record = Record::new(bytes.array()?);
        if record.seconds == 0 {
            return Ok(());
        }
        let input = record.input().ok_or_else(|| unknown_event(place, record.code))?;
        let at = (i64::from(record.seconds) - 1) * 1000 + i64::from(record.hundredths) * 10;
        video.push(place, input, at, (record.x.into(), record.y.into()))?;
    }
}

/// The length of the filler before the events. The first of them is in the first second, and near
/// enough to the board. On a wide board the byte before it can pass for one too, further right.
fn find_events(rest: &[u8], size: Size) -> Option<usize> {
    let widest = (i16::from(size.width) * i16::from(CLASSIC_CELL)).max(512);
    let first_x = |offset: usize| {
        let record = Record::new(*rest.get(offset..)?.first_chunk()?);
        let fits = record.input().is_some() && record.seconds == 1;
        (fits && (0..widest).contains(&record.x)).then_some(record.x)
    };
    let (offset, x) = (0..rest.len()).find_map(|offset| Some((offset, first_x(offset)?)))?;
    Some(offset + usize::from(x >= 512 && first_x(offset + 1).is_some()))
}

/// The player and the program: the last two fields of the text that follows the checksum.
fn read_names(tail: &[u8], version: u8) -> Option<(String, String)> {
    const CHECKSUM: usize = b"cs=".len() + 16;
    let checksum = tail.windows(3).position(|at| at == b"cs=")?;
    let mut fields = tail.get(checksum + CHECKSUM..)?.rsplit(|&byte| byte == b'\r');
    let (banner, player) = (fields.next()?, fields.next()?);
    let is_setting = |field: &[u8]| field.starts_with(b"RealTime:") || field.starts_with(b"Skin:");
    let lacks_settings = version >= KNOWN_TAIL && !fields.any(is_setting);
    if lacks_settings || is_setting(player) || banner.is_empty() {
        return None;
    }
    let banner = String::from_utf8_lossy(banner);
    let program = banner.split(". Copyright").next().unwrap_or_default();
    Some((decode(LEGACY_TEXT, player).into(), program.to_owned()))
}

/// An event, whose numbers have their bytes shuffled in the file.
struct Record {
    code: u8,
    /// The time plus one second, or 0 at the end of the list.
    seconds: u16,
    hundredths: u8,
    x: i16,
    y: i16,
}

impl Record {
    fn new(bytes: [u8; 8]) -> Self {
        let [code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] = bytes;
        Self {
            code,
            seconds: u16::from_be_bytes([seconds_high, seconds_low]),
            hundredths,
            x: i16::from_be_bytes([x_high, x_low]),
            y: i16::from_be_bytes([y_high, y_low]),
        }
    }

    fn input(&self) -> Option<Input> {
        Some(match self.code {
            1 => Input::Move,
            3 => Input::Press(Button::Left),
            5 | 21 => Input::Release(Button::Left),
            9 => Input::Press(Button::Right),
            17 | 145 => Input::Release(Button::Right),
            33 => Input::Press(Button::Middle),
            65 | 193 => Input::Release(Button::Middle),
            11 => Input::ShiftPress,
            _ => return None,
        })
    }
}
