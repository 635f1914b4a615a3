//! The next batch, and all else in the engine's rules that is left to chance.

use gridplay_core::Rng;
use gridplay_core::lines::{Ball, Colour, Preview};

use super::arena::Arena;
use super::cells::Cells;
use super::position::{COLOURS, Position, Step};

pub const LARGEST_BATCH: usize = 7;

/// A ball of the next batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coming {
    pub colour: u8,
    pub cell: Option<u16>,
}

impl<const W: usize> Position<W> {
    /// Ends the turn as far as it is certain: the balls whose cells are shown and free land.
    #[inline(always)]
    pub fn settle(&mut self, arena: &Arena<W>) {
        if arena.rules.preview == Preview::Cells {
            let landed = self.land_shown();
            self.clear(arena, landed);
        }
    }

    /// Lands the rest of the batch and draws the next. Each ball goes to its cell of `wishes` if
    /// there is one and it is free, and else to any free cell.
    pub fn land(&mut self, arena: &Arena<W>, wishes: &[u16], rng: &mut Rng) {
        let rules = arena.rules;
        let mut drawn = [None; LARGEST_BATCH];
        for slot in drawn.iter_mut().take(rules.batch.into()) {
            *slot = Some(Coming { colour: rng.below(rules.colours.into()) as u8, cell: None });
        }
        if rules.preview == Preview::None {
            std::mem::swap(&mut self.coming, &mut drawn);
        }
        for (slot, ball) in self.coming.iter_mut().flatten().enumerate() {
            ball.cell = wishes.get(slot).copied();
        }
        let mut landed = self.land_shown();
        for ball in std::mem::replace(&mut self.coming, drawn).into_iter().flatten() {
            if let Some(cell) = any_of(self.free, arena, rng) {
                self.put(cell, Ball::Plain(Colour::ALL[usize::from(ball.colour)]));
                landed |= self.bytes[cell];
            }
        }
        self.clear(arena, landed);
        if rules.preview == Preview::Cells {
            let mut unclaimed = self.free;
            for ball in self.coming.iter_mut().flatten() {
                let Some(cell) = any_of(unclaimed, arena, rng) else { break };
                unclaimed = unclaimed ^ Cells::only(cell);
                ball.cell = Some(cell as u16);
            }
        }
    }

    /// A move to any free cell, by any ball that can reach it.
    pub fn any_move(&self, arena: &Arena<W>, rng: &mut Rng) -> Option<Step> {
        let to = any_of(self.free, arena, rng)?;
        let shore = self.free.area_around(Cells::only(to)).beside() & arena.board & !self.free;
        Some(Step::Move(any_of(shore, arena, rng)?, to))
    }

    /// Puts the coming balls on their cells where those are free, and gives their colours' bits.
    #[inline(always)]
    pub(super) fn land_shown(&mut self) -> u8 {
        let mut landed = 0;
        for slot in 0..LARGEST_BATCH {
            if let Some(Coming { colour, cell: Some(cell) }) = self.coming[slot]
                && self.free.has(cell.into())
            {
                self.put(cell.into(), Ball::Plain(Colour::ALL[usize::from(colour)]));
                self.coming[slot] = None;
                landed |= 1 << colour;
            }
        }
        landed
    }

    /// How many balls of each colour are still to land.
    #[inline(always)]
    pub(super) fn due(&self) -> [u8; COLOURS] {
        let mut due = [0; COLOURS];
        self.coming.iter().flatten().for_each(|ball| due[usize::from(ball.colour)] += 1);
        due
    }
}

/// Draws until it hits, so that like boards get like cells from the same generator.
fn any_of<const W: usize>(cells: Cells<W>, arena: &Arena<W>, rng: &mut Rng) -> Option<usize> {
    let end = usize::from(arena.size.height) * Cells::<W>::STRIDE;
    let mut draws = std::iter::repeat_with(|| rng.below(end));
    cells.is_some().then(|| draws.find(|&cell| cells.has(cell)))?
}
