//! Turning a board into the rows of weights that describe it. No feature names a colour or tells
//! a board from its mirror image, so all of those share what is learned.

use gridplay_core::lines::{Award, LINE};

use super::arena::{Arena, PLACES, RINGS};
use super::position::{COLOURS, Position};
use super::survey::{PATTERNS, Survey};

/// A run of rows with one meaning.
#[derive(Clone, Copy, Debug)]
pub struct Table {
    /// The first row.
    pub start: usize,
    /// How many there are.
    pub rows: usize,
}

impl Table {
    /// The table that follows this one.
    pub(super) const fn then(self, rows: usize) -> Self {
        Self { start: self.end(), rows }
    }

    /// The row after the last.
    #[inline(always)]
    pub const fn end(self) -> usize {
        self.start + self.rows
    }

    /// The `nth` row, or the last where there are fewer.
    #[inline(always)]
    fn row(self, nth: usize) -> u16 {
        (self.start + nth.min(self.rows - 1)) as u16
    }
}

/// Windows of two, of three, and of more balls have rows of their own.
const STAGES: usize = 3;
/// None to three, or more, balls of a colour in the next batch.
const DUE: usize = 4;

const PATTERN: Table = Table { start: 0, rows: 2 * PATTERNS };
/// Where a window lies. Every window has such a row, so training starts these at random.
pub const PLACE: Table = PATTERN.then(STAGES * 2 * PLACES);
const RESERVE: Table = PLACE.then(STAGES * DUE * 6);
/// By stage, then gap, other ball or own ball, then role.
const MEMBER: Table = RESERVE.then(STAGES * 3 * 256);
const COLOUR: Table = MEMBER.then(DUE * 16);
const CELL: Table = COLOUR.then(2 * 256);
const RING: Table = CELL.then(RINGS);
const OPEN: Table = RING.then(4);
const ROOM: Table = OPEN.then(40);
const SHARE: Table = ROOM.then(21);
const CUT_OFF: Table = SHARE.then(24);
const TRAY: Table = CUT_OFF.then(3 * 4);
const STARS: Table = TRAY.then(2);
const BATCH: Table = STARS.then(8);
const PALETTE: Table = BATCH.then(8);
const KIND: Table = PALETTE.then(3 * 2);
const SIDE: Table = KIND.then(21);
/// The last table of features.
pub(super) const LAST: Table = SIDE;

/// How much one cell's row counts, since so many are added up.
pub const CELL_SHARE: f32 = 0.125;

/// What the network is told of a board.
#[derive(Clone, Debug, Default)]
pub struct Features {
    /// For each window, its colour and its rows.
    pub windows: Vec<(u8, [u16; 3 + LINE])>,
    /// A row for each colour in play.
    pub colours: Vec<u16>,
    /// A row for each cell.
    pub cells: Vec<u16>,
    /// Rows for the whole board, each with how much it counts.
    pub board: Vec<(u16, f32)>,
}

impl Features {
    #[inline(always)]
    pub(super) fn read<const W: usize>(
        &mut self,
        arena: &Arena<W>,
        position: &Position<W>,
        survey: &Survey<W>,
    ) {
        let mut due = [0; COLOURS];
        self.colours.clear();
        for (colour, count) in position.due().into_iter().enumerate() {
            due[colour] = usize::from(count).min(DUE - 1);
            let balls = (position.fitting[colour] & !position.stars).size();
            if colour < arena.colours {
                self.colours.push(COLOUR.row(due[colour] * 16 + balls.min(15)));
            }
        }
        self.windows.clear();
        for &window in &survey.windows {
            let colour = usize::from(window.colour);
            let span = &arena.spans[usize::from(window.span)];
            let stage = (window.own.count_ones() as usize).clamp(2, 4) - 2;
            let mut rows = [0; 3 + LINE];
            rows[0] = PATTERN.row(span.slant() * PATTERNS + window.pattern().0);
            rows[1] = PLACE.row((stage * 2 + span.slant()) * PLACES + usize::from(span.place));
            rows[2] = RESERVE.row((stage * DUE + due[colour]) * 6 + survey.loose[colour].min(5));
            for (nth, supply) in survey.supply(arena, position, window).into_iter().enumerate() {
                let holds = usize::from((window.own >> nth & 1) + (window.filled >> nth & 1));
                let role = usize::from(survey.roles[span.cell(nth)]) | supply;
                rows[3 + nth] = (MEMBER.start + (stage * 3 + holds) * 256 + role) as u16;
            }
            self.windows.push((window.colour, rows));
        }
        self.read_cells(arena, position, survey);
        self.read_board(arena, position, survey);
    }

    #[inline(always)]
    fn read_cells<const W: usize>(
        &mut self,
        arena: &Arena<W>,
        position: &Position<W>,
        survey: &Survey<W>,
    ) {
        let width = usize::from(arena.size.width);
        self.cells.resize(arena.size.area(), 0);
        for (y, rows) in self.cells.chunks_exact_mut(width).enumerate() {
            let first = y * super::Cells::<W>::STRIDE;
            let cells = survey.roles.all()[first..].iter().zip(&position.bytes.all()[first..]);
            for (row, (&role, &byte)) in rows.iter_mut().zip(cells) {
                *row = CELL.start as u16 + u16::from(byte >> COLOURS) * 256 + u16::from(role);
            }
        }
    }

    #[inline(always)]
    fn read_board<const W: usize>(
        &mut self,
        arena: &Arena<W>,
        position: &Position<W>,
        survey: &Survey<W>,
    ) {
        let (rules, size, room) = (arena.rules, arena.size, position.room());
        let held = |award| TRAY.row(award as usize * 4 + usize::from(position.tray.count(award)));
        let facts = [
            ROOM.row(room),
            SHARE.row(20 * room / size.area()),
            CUT_OFF.row(room - survey.largest),
            held(Award::Star),
            held(Award::Super),
            held(Award::Bomb),
            BATCH.row(rules.batch.into()),
            PALETTE.row(rules.colours.into()),
            KIND.row(rules.preview as usize * 2 + usize::from(rules.awards)),
            SIDE.row(size.width.into()),
            SIDE.row(size.height.into()),
        ];
        self.board.clear();
        self.board.extend(facts.map(|row| (row, 0.5)));
        for (ring, &cells) in arena.rings.iter().enumerate() {
            self.board.push((RING.row(ring), (cells & !position.free).size() as f32 * CELL_SHARE));
        }
        for (kind, &count) in survey.open_spans.as_flattened().iter().enumerate() {
            self.board.push((OPEN.row(kind), f32::from(count) * CELL_SHARE));
        }
        self.board.push((STARS.row(0), position.stars.size() as f32));
        self.board.push((STARS.row(1), position.supers.size() as f32));
    }
}
