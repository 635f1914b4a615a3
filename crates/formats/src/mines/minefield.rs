//! Where the mines are: as the binary formats list them, and as the rules take them.

use gridplay_core::mines::{HEIGHT, MINES, Mines, RULES, WIDTH};
use gridplay_core::{Cell, Game, Grid, Setup, SetupError, Size};

use super::bytes::Bytes;
use crate::error::Fault;

/// Whether each cell is a mine.
pub type Minefield = Grid<bool>;

/// Reads a board's two sides, in the order of the file. Neither may be 0.
pub fn read_sides(bytes: &mut Bytes) -> Result<[u8; 2], Fault> {
    let place = bytes.place();
    let sides = bytes.array()?;
    if sides.contains(&0) { Err(place.fault("the board has a side of 0 cells")) } else { Ok(sides) }
}

/// Reads a width, a height, a count, then a column and a row for each mine.
pub fn read_board(bytes: &mut Bytes) -> Result<Minefield, Fault> {
    let [width, height] = read_sides(bytes)?;
    let count = bytes.u16()?;
    read_mines(bytes, Size::new(width, height), count, |[x, y]| Cell::new(x, y))
}

/// Reads `count` mines of two bytes each, which `cell` decodes.
pub fn read_mines(
    bytes: &mut Bytes,
    size: Size,
    count: u16,
    cell: impl Fn([u8; 2]) -> Cell,
) -> Result<Minefield, Fault> {
    bytes.begin("list of mines");
    let mut layout = Grid::filled(size, false);
    for _ in 0..count {
        let place = bytes.place();
        let mine = cell(bytes.array()?);
        match layout.get(mine) {
            Some(false) => layout[mine] = true,
            Some(true) => return Err(place.fault(format!("the mine at {mine} is listed twice"))),
            None => return Err(place.fault(format!("the mine at {mine} is off the {size} board"))),
        }
    }
    Ok(layout)
}

pub fn count_mines(layout: &Minefield) -> usize {
    layout.values().iter().filter(|&&mine| mine).count()
}

/// A game on these mines, in the mode of their size.
pub fn setup(layout: &Minefield) -> Result<Setup, Fault> {
    let Size { width, height } = layout.size();
    let figures = [width.into(), height.into(), count_mines(layout) as u32];
    let fits = |setup: &Setup| [WIDTH, HEIGHT, MINES].map(|key| setup.number(&key)) == figures;
    let mut modes = Mines::MODES.iter().map(|mode| Setup::of_mode(Mines::MODES, mode, 0));
    let mut setup = modes.find(fits).map_or_else(|| custom(figures), Ok)?;
    setup.position = Some(layout.rows(|&mine| if mine { '*' } else { '.' }).join("\n"));
    Ok(setup)
}

/// A new game after this one should be as like it as the dealer allows.
fn custom(figures: [u32; 3]) -> Result<Setup, SetupError> {
    let usual = Setup::named(Mines::MODES, "custom", 0)?;
    let mut alike = usual.clone();
    let mut pairs = [WIDTH, HEIGHT, MINES].into_iter().zip(figures);
    let set = pairs.try_for_each(|(param, figure)| alike.set(param.key, &figure.to_string()));
    Ok(if set.and_then(|()| Mines::start(&alike)).is_ok() { alike } else { usual })
}

/// A game on these mines, under the rules that the other programs play by.
pub fn ranked_setup(layout: &Minefield) -> Result<Setup, Fault> {
    let mut setup = setup(layout)?;
    setup.set(RULES.key, "ranked")?;
    Ok(setup)
}

/// The mines of a game, for writing them out.
pub fn minefield_of(game: &Mines) -> Result<Minefield, Fault> {
    let layout = game.layout().ok_or_else(|| Fault::whole("the mines have not been laid"))?;
    Ok(Grid::from_fn(layout.size(), |cell| layout.is_mine(cell)))
}
