//! A linear guess at the worth of every move, so that the network sees only the best few.
//!
//! Weights are added into slots: one for each cell, for taking its ball away or filling it, and
//! one for each colour, direction and cell, for bringing that colour there. A move's score is the
//! sum of six slots, so a thousand moves cost little more than the survey.

use gridplay_core::lines::LINE;

use super::arena::{Arena, PLACES};
use super::cells::{Bytes, Cells};
use super::features::Table;
use super::position::{COLOURS, Position};
use super::survey::{PATTERNS, PLENTY, Survey};

/// By slant, least supply, whether the colour is due, pattern, cell, and any ball or the colour's.
const WINDOW: Table = Table { start: 0, rows: 2 * (PLENTY + 1) * 2 * PATTERNS * LINE * 2 };
/// A cell is free, holds a ball, or is about to.
const STATES: usize = 3;
const ROLE: Table = WINDOW.then(STATES * 256);
const AROUND: Table = ROLE.then(STATES * 256);
const PLACE: Table = AROUND.then(STATES * PLACES);
/// For a ball by a gap that no spare ball can reach: by the window's promise and the ball's role.
const DOOR: Table = PLACE.then(4 * 8);
/// For a move along a line: by slant, distance and the promise of the ball's window.
const SLIDE: Table = DOOR.then(2 * 4 * 4);
/// How many weights a ranker has.
pub const RANKER_WEIGHTS: usize = SLIDE.end();

/// A move and its score.
#[derive(Clone, Copy, Debug)]
pub struct Ranked {
    /// Where the ball stands.
    pub from: usize,
    /// Where it goes.
    pub to: usize,
    /// Higher is better.
    pub score: f32,
}

/// Ranks the moves of one position after another.
#[derive(Clone, Debug)]
pub struct Ranker<const W: usize> {
    /// The position as it will be if the balls whose cells are shown land there.
    landed: Position<W>,
    free: Cells<W>,
    survey: Survey<W>,
    slots: Vec<f32>,
    best: Vec<Ranked>,
}

impl<const W: usize> Ranker<W> {
    const CELLS: usize = Cells::<W>::STRIDE * (Cells::<W>::STRIDE - 1);
    /// A star is brought like an eighth colour that no window asks for.
    const SLIDES: usize = Self::CELLS * (1 + 4 * (COLOURS + 1));
    /// How many slots there are.
    pub const SLOTS: usize = Self::SLIDES + SLIDE.rows;

    /// A ranker for an arena.
    pub fn new(arena: &Arena<W>) -> Self {
        Self {
            landed: Position::empty(arena),
            free: arena.board,
            survey: Survey::new(arena),
            slots: vec![0.0; Self::SLOTS],
            best: Vec::new(),
        }
    }

    /// The best `count` moves, best first.
    pub fn rank(
        &mut self,
        weights: &[f32],
        arena: &Arena<W>,
        position: &Position<W>,
        count: usize,
    ) -> &[Ranked] {
        crate::vectorised(
            #[inline(always)]
            || {
                (self.landed, self.free) = (*position, position.free);
                self.landed.land_shown();
                self.survey.take(arena, &self.landed, true);
                let mut slots = std::mem::take(&mut self.slots);
                slots.fill(0.0);
                self.terms(arena, |slot, weight| slots[slot] += weights[weight]);
                self.slots = slots;
                self.select(arena, position, count);
            },
        );
        &self.best
    }

    /// Tells `add` each slot and each weight that goes into it, for the position last ranked.
    #[inline(always)]
    pub fn terms(&self, arena: &Arena<W>, mut add: impl FnMut(usize, usize)) {
        let (survey, position) = (&self.survey, &self.landed);
        let due = position.due();
        for &window in &survey.windows {
            let span = &arena.spans[usize::from(window.span)];
            let colour = usize::from(window.colour);
            let mut least = PLENTY;
            for (nth, supply) in survey.supply(arena, position, window).into_iter().enumerate() {
                let supply = if window.filled >> nth & 1 == 0 { supply } else { PLENTY };
                least = least.min(supply);
                if supply == 0 && window.promise() >= 2 {
                    for ball in survey.shore(span.cell(nth)) & !span.cells {
                        let role = usize::from(survey.roles[ball] >> 5);
                        add(ball, DOOR.start + window.promise() * 8 + role);
                    }
                }
            }
            let (pattern, is_reversed) = window.pattern();
            let kind = (span.slant() * (PLENTY + 1) + least) * 2 + usize::from(due[colour] > 0);
            for nth in 0..LINE {
                let cell = span.cell(if is_reversed { LINE - 1 - nth } else { nth });
                let weight = WINDOW.start + ((kind * PATTERNS + pattern) * LINE + nth) * 2;
                add(cell, weight);
                add(Self::bringing(colour, cell) + usize::from(span.direction), weight + 1);
            }
        }
        let [across, down, falling, rising] = Cells::<W>::STEPS;
        let free = position.free;
        let around = Bytes::of_sets([
            free.forward(across),
            free.back(across),
            free.forward(down),
            free.back(down),
            free.forward(falling),
            free.back(falling),
            free.forward(rising),
            free.back(rising),
        ]);
        let states = [free, arena.board & !self.free, self.free & !free];
        for (state, cells) in states.into_iter().enumerate() {
            for cell in cells {
                add(cell, ROLE.start + state * 256 + usize::from(survey.roles[cell]));
                add(cell, AROUND.start + state * 256 + usize::from(around[cell]));
                add(cell, PLACE.start + state * PLACES + usize::from(arena.places[cell]));
            }
        }
        for slide in 0..SLIDE.rows {
            add(Self::SLIDES + slide, SLIDE.start + slide);
        }
    }

    /// The slots whose sum is a move's score.
    #[inline(always)]
    pub fn slots_of(&self, from: usize, to: usize) -> [usize; 6] {
        let colour = self.landed.bytes[from].trailing_zeros() as usize;
        let first = Self::bringing(if self.landed.stars.has(from) { COLOURS } else { colour }, to);
        let mut slots = [first, first + 1, first + 2, first + 3, from, to];
        // A ball adds nothing to a line that it is in already.
        let (start, end) = (Cells::<W>::cell(from.min(to)), Cells::<W>::cell(from.max(to)));
        let (dx, dy) = (start.x.abs_diff(end.x), end.y - start.y);
        let distance = usize::from(dx.max(dy));
        if distance < LINE && (dx == 0 || dy == 0 || dx == dy) {
            let direction = match (dx, dy) {
                (_, 0) => 0,
                (0, _) => 1,
                _ => 2 + usize::from(end.x < start.x),
            };
            let promise = usize::from(self.survey.roles[from] % 4);
            slots[direction] = Self::SLIDES + (direction / 2 * 4 + distance - 1) * 4 + promise;
        }
        slots
    }

    /// The first of the four slots for bringing a colour to a cell.
    #[inline(always)]
    fn bringing(colour: usize, cell: usize) -> usize {
        Self::CELLS + (colour * Self::CELLS + cell) * 4
    }

    #[inline(always)]
    fn select(&mut self, arena: &Arena<W>, position: &Position<W>, count: usize) {
        self.best.clear();
        let mut bar = f32::MIN;
        for area in position.areas(arena) {
            for colour in 0..=COLOURS {
                let plain = position.fitting.get(colour).map(|&cells| cells & !position.stars);
                let balls = area.shore & plain.unwrap_or(position.stars);
                if !balls.is_some() {
                    continue;
                }
                let best_start = balls.map(|from| self.slots[from]).fold(f32::MIN, f32::max);
                for to in area.cells {
                    let brought = &self.slots[Self::bringing(colour, to)..][..4];
                    let gain =
                        self.slots[to] + (brought[0] + brought[1]) + (brought[2] + brought[3]);
                    if best_start + gain <= bar {
                        continue;
                    }
                    for from in balls {
                        if self.slots[from] + gain > bar {
                            bar = self.offer(from, to, count);
                        }
                    }
                }
            }
        }
    }

    /// Keeps a move if it is among the best, and gives the score that the next one must beat.
    #[inline(always)]
    fn offer(&mut self, from: usize, to: usize, count: usize) -> f32 {
        let score = self.slots_of(from, to).iter().map(|&slot| self.slots[slot]).sum();
        let mut place = self.best.len();
        self.best.push(Ranked { from, to, score });
        while place > 0 && self.best[place - 1].score < score {
            self.best[place] = self.best[place - 1];
            place -= 1;
        }
        self.best[place] = Ranked { from, to, score };
        self.best.truncate(count);
        self.best.get(count - 1).map_or(f32::MIN, |last| last.score)
    }
}
