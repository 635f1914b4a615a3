//! EVF 3 and 4, the replays of Metasweeper.

use gridplay_core::{Grid, Size};

use super::bytes::Bytes;
use super::minefield::{count_mines, read_sides};
use super::video::{Input, Video, check_mode, unknown_event};
use crate::Place;
use crate::encoding::{UTF_8, decode};
use crate::error::Fault;

const WON: u8 = 0x80;
const CONVERTED: u8 = 0x08;
/// The specification gives this bit the opposite sense, but real games replay only with this one.
const MARKS_ON: u8 = 0x80;

pub fn read(file: &[u8]) -> Result<Video, Fault> {
    let mut bytes = Bytes::new(file);
    let [version, summary, settings] = bytes.array()?;
    if !matches!(version, 3 | 4) {
        let cause = format!("this is version {version}, and only 3 and 4 are read");
        return Err(Place::Byte(0).fault(cause));
    }
    let [height, width] = read_sides(&mut bytes)?;
    let mut video = Video::new(Grid::filled(Size::new(width, height), false));
    video.claims_win = summary & WON != 0;
    video.marks = settings & MARKS_ON != 0;
    let mines = bytes.u16()?;
    video.set_cell_size(bytes.place(), bytes.u8()?)?;
    check_mode(bytes.place(), bytes.u16()?)?;
    let _bbbv = bytes.u16()?;
    if version == 3 {
        read_names_3(&mut bytes, &mut video)?;
        read_bitmap(&mut bytes, mines, &mut video)?;
        read_events_3(&mut bytes, &mut video)?;
    } else {
        read_names_4(&mut bytes, summary & CONVERTED != 0, &mut video)?;
        read_bitmap(&mut bytes, mines, &mut video)?;
        read_events_4(&mut bytes, &mut video)?;
    }
    Ok(video)
}

fn skip_strings(bytes: &mut Bytes, count: u16) -> Result<(), Fault> {
    (0..count).try_for_each(|_| bytes.until(0).map(drop))
}

fn read_names_3(bytes: &mut Bytes, video: &mut Video) -> Result<(), Fault> {
    let _time = bytes.u24()?;
    bytes.begin("names");
    video.program = decode(UTF_8, bytes.until(0)?).into();
    video.player = decode(UTF_8, bytes.until(0)?).into();
    // The contest, the player's id, two dates, the country and the device.
    skip_strings(bytes, 6)
}

fn read_names_4(bytes: &mut Bytes, is_converted: bool, video: &mut Video) -> Result<(), Fault> {
    // The time, the country and two dates.
    bytes.take(4 + 2 + 8 + 8)?;
    bytes.begin("names");
    video.program = decode(UTF_8, bytes.until(0)?).into();
    let mut encoding = UTF_8;
    if is_converted {
        let _converter = bytes.until(0)?;
        encoding = bytes.until(0)?;
    }
    video.player = decode(encoding, bytes.until(0)?).into();
    // The contest and the player's id.
    skip_strings(bytes, 2)?;
    let _device = bytes.counted()?;
    Ok(())
}

fn read_bitmap(bytes: &mut Bytes, mines: u16, video: &mut Video) -> Result<(), Fault> {
    bytes.begin("board");
    let (place, size) = (bytes.place(), video.layout.size());
    let bitmap = bytes.take(size.area().div_ceil(8))?;
    video.layout = Grid::from_fn(size, |cell| {
        let bit = size.index(cell);
        bitmap[bit / 8] & (0x80 >> (bit % 8)) != 0
    });
    match count_mines(&video.layout) {
        found if found == mines.into() => Ok(()),
        found => Err(place.fault(format!("the board has {found} mines; the header says {mines}"))),
    }
}

fn read_events_3(bytes: &mut Bytes, video: &mut Video) -> Result<(), Fault> {
    bytes.begin("events");
    loop {
        let place = bytes.place();
        match bytes.u8()? {
            0 => return bytes.section("checksum", 32).map(drop),
            255 => return Ok(()),
            code => {
                let input = Input::from_code(code).ok_or_else(|| unknown_event(place, code))?;
                let at = bytes.u24()?.into();
                video.push(place, input, at, (bytes.u16()?.into(), bytes.u16()?.into()))?;
            }
        }
    }
}

/// Each event holds its differences from the one before.
fn read_events_4(bytes: &mut Bytes, video: &mut Video) -> Result<(), Fault> {
    bytes.begin("names of metrics");
    let metrics = bytes.u16()?;
    skip_strings(bytes, metrics)?;
    bytes.begin("events");
    let (mut at, mut x, mut y) = (0, 0_i32, 0_i32);
    loop {
        let place = bytes.place();
        let code = bytes.u8()?;
        at += match code {
            0 => break,
            255 => i64::from(bytes.u16()?),
            _ => i64::from(bytes.u8()?),
        };
        match (code, Input::from_code(code)) {
            (_, Some(input)) => {
                x = x.saturating_add(bytes.i16()?.into());
                y = y.saturating_add(bytes.i16()?.into());
                video.push(place, input, at, (x, y))?;
            }
            // A pause, and the ways that a game ends.
            (255 | 81..=83 | 99, _) => {}
            // A cell's new look, and a metric that is a number or a string.
            (100..=121, _) => _ = bytes.take(2 + 2)?,
            (200, _) => _ = bytes.take(2 + 8)?,
            (201, _) => _ = (bytes.take(2)?, bytes.until(0)?),
            _ => return Err(unknown_event(place, code)),
        }
    }
    bytes.begin("checksum");
    bytes.counted().map(drop)
}
