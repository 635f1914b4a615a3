//! One side of a game: its field, its pieces and their timers, and its figures.

use std::collections::VecDeque;

use super::finesse::Presses;
use super::queue::Queue;
use super::start::Start;
use super::{
    Award, Change, Event, Falling, Field, Micros, Piece, PieceControl, PieceKind, Rules, Side,
    Spin, Streak, Tile, Variant,
};
use crate::Rng;

const LINES_A_LEVEL: u32 = 10;
const SOFT_DROP_POINTS: u64 = 1;
const HARD_DROP_POINTS: u64 = 2;

/// A side's figures, over all rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Points.
    pub score: u64,
    /// Rows cleared.
    pub lines: u32,
    /// Those of them that held garbage.
    pub garbage_lines: u32,
    /// Pieces locked.
    pub pieces: u64,
    /// Rows of attack earned, before any cancelling.
    pub attack: u64,
    /// Pieces placed with more presses than they need.
    pub faults: u64,
    /// Rounds won.
    pub rounds: u32,
}

/// How a piece's life ended.
pub(super) enum PieceEnd {
    /// It locked, and earned this.
    Locked(Award),
    /// It locked too high, or the piece that came from the hold had no room.
    ToppedOut,
}

/// Everything that one side has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    side: Side,
    variant: Variant,
    field: Field,
    queue: Queue,
    falling: Option<Falling>,
    /// When the piece next falls or locks.
    due: Micros,
    hold: Option<PieceKind>,
    hold_used: bool,
    streak: Streak,
    first_level: u32,
    /// The rows of each attack that has yet to rise, the oldest first.
    waiting: VecDeque<u32>,
    holes: Rng,
    last_hole: Option<usize>,
    pub(super) presses: Presses,
    pub(super) tally: Tally,
    /// Counts the pieces that have entered, so that a new one can be told from the last.
    pub(super) spawns: u64,
}

impl Board {
    /// The locked cells.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The rule set's sizes, shapes and features.
    pub fn rules(&self) -> &'static Rules {
        self.field.rules()
    }

    /// The piece in play, unless this side's game has ended.
    pub fn falling(&self) -> Option<Falling> {
        self.falling
    }

    /// Where that piece is.
    pub fn piece(&self) -> Option<Piece> {
        self.falling.map(Falling::piece)
    }

    /// Where it would land, if the rules show that.
    pub fn ghost(&self) -> Option<Piece> {
        if self.rules().ghost { Some(self.field.landing(self.piece()?)) } else { None }
    }

    /// The piece on hold.
    pub fn hold(&self) -> Option<PieceKind> {
        self.hold
    }

    /// Whether the piece in play can go on hold.
    pub fn can_hold(&self) -> bool {
        let has_other_piece = self.hold.is_some() || !self.previews().is_empty();
        self.rules().hold && !self.hold_used && has_other_piece
    }

    /// The coming pieces that are in view, the next first.
    pub fn previews(&self) -> &[PieceKind] {
        self.queue.previews(self.rules())
    }

    /// In a puzzle, all the coming pieces, the next first.
    pub fn fixed_queue(&self) -> Option<&[PieceKind]> {
        self.queue.fixed()
    }

    /// The kinds that can come after the previews, as a player who counts the bag knows.
    pub fn unseen(&self) -> Vec<PieceKind> {
        self.queue.unseen()
    }

    /// The combo and the back-to-back chain that the next clear would continue.
    pub fn streak(&self) -> Streak {
        self.streak
    }

    /// The level.
    pub fn level(&self) -> u32 {
        let gained = if self.variant.has_levels() { self.tally.lines / LINES_A_LEVEL } else { 0 };
        self.first_level + gained
    }

    /// The time that a piece takes to fall a row at this level.
    pub fn gravity(&self) -> Micros {
        self.rules().gravity(self.level())
    }

    /// The rows of garbage that rise when a piece locks without clearing.
    pub fn waiting_garbage(&self) -> u32 {
        self.waiting.iter().sum()
    }

    /// Its figures.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// A board with no piece in play yet. Equal generators give equal pieces and holes.
    pub(super) fn new(side: Side, variant: Variant, level: u32, start: &Start, rng: &Rng) -> Self {
        let mut rng = rng.clone();
        Self {
            side,
            variant,
            field: start.field.clone(),
            queue: Queue::new(start, rng.fork()),
            falling: None,
            due: 0,
            hold: start.hold,
            hold_used: false,
            streak: Streak::default(),
            first_level: level,
            waiting: VecDeque::new(),
            holes: rng.fork(),
            last_hole: None,
            presses: Presses::default(),
            tally: Tally::default(),
            spawns: 0,
        }
    }

    /// Empties the board for another round, and keeps its figures.
    pub(super) fn next_round(&mut self, rng: &Rng) {
        let start = Start::empty(self.field.rule_set());
        let new = Self::new(self.side, self.variant, self.first_level, &start, rng);
        *self = Self { presses: self.presses, tally: self.tally, spawns: self.spawns, ..new };
    }

    /// Brings in the next piece, or after a puzzle's queue the one on hold. Gives false if there is
    /// none, or the stack is in its way.
    pub(super) fn spawn(&mut self, now: Micros) -> bool {
        let kind = self.queue.take().or_else(|| self.hold.take());
        kind.is_some_and(|kind| self.enter(kind, now))
    }

    /// When the piece next falls or locks by itself.
    pub(super) fn due(&self) -> Option<Micros> {
        if self.falling.is_some() && self.variant.has_gravity() { Some(self.due) } else { None }
    }

    /// Does what is [due](Self::due).
    pub(super) fn tick(&mut self, events: &mut Vec<Event>) -> Option<PieceEnd> {
        let falling = self.falling?;
        match falling.moved(&self.field, PieceControl::Down) {
            Some(lower) => self.move_to(lower, true, self.due, events),
            None => Some(self.lock(falling, events)),
        }
    }

    /// Uses a control.
    pub(super) fn act(
        &mut self,
        control: PieceControl,
        now: Micros,
        events: &mut Vec<Event>,
    ) -> Option<PieceEnd> {
        let falling = self.falling?;
        let change = match control {
            PieceControl::Hold => return self.swap_with_hold(falling, now, events),
            PieceControl::Drop => return Some(self.hard_drop(falling, events)),
            PieceControl::Left | PieceControl::Right => Change::Shifted,
            PieceControl::Down => Change::Lowered,
            PieceControl::Turn(turn) => Change::Turned(turn),
        };
        let lowers = control == PieceControl::Down;
        let has_lock_delay = self.rules().lock_delay.is_some();
        let Some(moved) = falling.moved(&self.field, control) else {
            if lowers && !has_lock_delay {
                return Some(self.lock(falling, events));
            }
            return None;
        };
        self.report(change, events);
        if lowers {
            self.tally.score += SOFT_DROP_POINTS;
        }
        let grounded = falling.rests(&self.field) || moved.rests(&self.field);
        self.move_to(moved, lowers || (has_lock_delay && grounded), now, events)
    }

    /// Cancels waiting garbage with an attack, and gives the rows that are left to send.
    pub(super) fn cancel(&mut self, mut attack: u32) -> u32 {
        while attack > 0
            && let Some(oldest) = self.waiting.front_mut()
        {
            let cancelled = attack.min(*oldest);
            attack -= cancelled;
            *oldest -= cancelled;
            self.waiting.pop_front_if(|rows| *rows == 0);
        }
        attack
    }

    pub(super) fn receive(&mut self, attack: u32) {
        self.waiting.push_back(attack);
    }

    /// Raises the waiting garbage. Gives false if it pushes the stack through the ceiling.
    pub(super) fn raise_waiting(&mut self, events: &mut Vec<Event>) -> bool {
        let width = usize::from(self.rules().width);
        let mut holes = Vec::new();
        while let Some(rows) = self.waiting.pop_front() {
            holes.extend(std::iter::repeat_n(self.holes.below(width), rows as usize));
        }
        self.raise(&holes, events)
    }

    /// Raises garbage until `rows` of it show, with no hole under the one before.
    /// Gives false if it pushes the stack through the ceiling.
    pub(super) fn refill(&mut self, rows: u32, events: &mut Vec<Event>) -> bool {
        let width = usize::from(self.rules().width);
        let missing = self.field.garbage_rows()..rows;
        let next_hole = |_| {
            let hole = match self.last_hole {
                Some(last) => (last + 1 + self.holes.below(width - 1)) % width,
                None => self.holes.below(width),
            };
            *self.last_hole.insert(hole)
        };
        let holes: Vec<_> = missing.map(next_hole).collect();
        self.raise(&holes, events)
    }

    pub(super) fn report(&self, change: Change, events: &mut Vec<Event>) {
        events.push(Event { side: self.side, change });
    }

    fn raise(&mut self, holes: &[usize], events: &mut Vec<Event>) -> bool {
        if !holes.is_empty() {
            self.report(Change::GarbageRose(holes.len() as u32), events);
        }
        holes.iter().all(|&hole| self.field.raise(hole as i8))
    }

    fn enter(&mut self, kind: PieceKind, now: Micros) -> bool {
        self.spawns += 1;
        self.presses.restart();
        self.falling = Falling::enter(&self.field, kind);
        self.restart_timer(now);
        self.falling.is_some()
    }

    pub(super) fn restart_timer(&mut self, now: Micros) {
        let rests = self.falling.is_some_and(|falling| falling.rests(&self.field));
        self.due = match self.rules().lock_delay {
            Some(delay) if rests => now + delay,
            _ => now + self.gravity(),
        };
    }

    /// Puts the piece in its new place, and locks it if it has used up its moves on the ground.
    fn move_to(
        &mut self,
        moved: Falling,
        restarts_timer: bool,
        now: Micros,
        events: &mut Vec<Event>,
    ) -> Option<PieceEnd> {
        self.falling = Some(moved);
        if restarts_timer {
            self.restart_timer(now);
        }
        if self.variant.has_gravity() && moved.is_spent(&self.field) {
            return Some(self.lock(moved, events));
        }
        None
    }

    fn swap_with_hold(
        &mut self,
        falling: Falling,
        now: Micros,
        events: &mut Vec<Event>,
    ) -> Option<PieceEnd> {
        if !self.can_hold() {
            return None;
        }
        self.hold_used = true;
        self.report(Change::Held, events);
        let incoming = self.hold.replace(falling.piece().kind).or_else(|| self.queue.take())?;
        if self.enter(incoming, now) { None } else { Some(PieceEnd::ToppedOut) }
    }

    fn hard_drop(&mut self, falling: Falling, events: &mut Vec<Event>) -> PieceEnd {
        let dropped = falling.dropped(&self.field);
        let (from, to) = (falling.piece(), dropped.piece());
        self.tally.score += u64::from(from.origin.y.abs_diff(to.origin.y)) * HARD_DROP_POINTS;
        self.report(Change::HardDropped { from, to }, events);
        self.lock(dropped, events)
    }

    fn lock(&mut self, falling: Falling, events: &mut Vec<Event>) -> PieceEnd {
        let (piece, spin, level) = (falling.piece(), falling.spin(&self.field), self.level());
        self.falling = None;
        self.hold_used = false;
        self.report(Change::Locked { piece, spin }, events);
        // A spin is worth its extra presses, even where a plain drop reaches the same cells.
        if spin == Spin::None
            && let Some(fault) = self.presses.fault(&self.field, piece)
        {
            self.tally.faults += 1;
            self.report(Change::FinesseFault(fault), events);
        }

        let rows = self.field.lock(piece);
        let (lines, empty) = (rows.len() as u8, self.field.stack_height() == 0);
        let award = self.streak.lock(self.field.rules(), level, lines, spin, empty);
        let garbage = rows.iter().filter(|row| row.tiles.contains(&Tile::Garbage));
        self.tally.garbage_lines += garbage.count() as u32;
        self.tally.lines += u32::from(lines);
        self.tally.pieces += 1;
        self.tally.score += award.points;
        self.tally.attack += u64::from(award.attack);

        if lines > 0 {
            self.report(Change::Cleared(rows), events);
        }
        if award.points > 0 {
            self.report(Change::Scored(award), events);
        }
        if self.level() > level {
            self.report(Change::LevelUp(self.level()), events);
        }
        if falling.locks_out(lines > 0) { PieceEnd::ToppedOut } else { PieceEnd::Locked(award) }
    }
}
