//! The clock of a player's own game.

use gridplay_core::Millis;

use crate::COUNTDOWN;

/// A game that moves by itself is looked at every second, so a longer step means that the device
/// slept or the page was hidden.
const LONGEST_STEP: Millis = 2_000;
/// A smaller gap between the game's clock and the room's is only the error in knowing the room's.
const CLOCK_ERROR: Millis = 1_000;

/// It follows the room's clock, unless the game moves by itself. Then it never jumps, so that no
/// piece falls while its player is away, and the time that it loses is counted apart.
#[derive(Debug)]
pub struct Clock {
    time: Millis,
    /// How far it has fallen behind the room's clock.
    pub stopped: Millis,
    /// When it was last moved, on the host's clock.
    moved_at: Millis,
    /// When the break between two rounds ends, on the host's clock.
    pub resumes_at: Millis,
}

impl Clock {
    pub fn new(time: Millis, stopped: Millis, now: Millis) -> Self {
        Self { time, stopped, moved_at: now, resumes_at: 0 }
    }

    pub fn time(&self) -> Millis {
        self.time
    }

    /// Stands still for a countdown.
    pub fn take_break(&mut self, now: Millis) {
        self.resumes_at = now + COUNTDOWN;
    }

    /// Lets the host's clock come to `now` without the game's.
    pub fn skip_to(&mut self, now: Millis) {
        self.moved_at = now;
    }

    /// Moves to `elapsed`, which is the time since the start on the room's clock.
    pub fn follow_room(&mut self, elapsed: Millis) {
        self.time = self.time.max(elapsed);
    }

    /// Moves as far as the host's clock has, unless that is a jump.
    pub fn follow_host(&mut self, now: Millis, elapsed: Millis) {
        let step = now.saturating_sub(self.moved_at.max(self.resumes_at));
        self.moved_at = self.moved_at.max(now);
        if step <= LONGEST_STEP {
            self.time += step;
        }
        let behind = elapsed.saturating_sub(self.time);
        self.stopped = if behind > CLOCK_ERROR { behind } else { 0 };
    }
}
