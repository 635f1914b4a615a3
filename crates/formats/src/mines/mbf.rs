//! MBF, a Minesweeper board with no moves.

use gridplay_core::Game;
use gridplay_core::mines::Mines;

use super::bytes::Bytes;
use super::minefield::{count_mines, minefield_of, read_board, setup};
use crate::Recording;
use crate::error::Fault;

/// Whether bytes with no file name are in this format: its length is all that it has to show.
pub fn recognises(file: &[u8]) -> bool {
    let [width, height, high, low, ref mines @ ..] = *file else { return false };
    let count = usize::from(u16::from_be_bytes([high, low]));
    mines.len() == 2 * count && mines.chunks(2).all(|mine| mine[0] < width && mine[1] < height)
}

pub fn read(file: &[u8]) -> Result<Recording, Fault> {
    let mut bytes = Bytes::new(file);
    let layout = read_board(&mut bytes)?;
    if !bytes.rest().is_empty() {
        return Err(bytes.place().fault("the file goes on after its last mine"));
    }
    let setup = setup(&layout)?;
    Mines::start(&setup)?;
    Ok(Recording::new(Mines::NAME, setup, Vec::new()))
}

pub fn write(recording: &Recording) -> Result<Vec<u8>, Fault> {
    let layout = minefield_of(&recording.play::<Mines>(|_| {})?)?;
    let mut file = vec![layout.size().width, layout.size().height];
    // The largest board has fewer than 2^16 cells.
    file.extend((count_mines(&layout) as u16).to_be_bytes());
    file.extend(layout.iter().filter(|&(_, &mine)| mine).flat_map(|(cell, _)| [cell.x, cell.y]));
    Ok(file)
}
