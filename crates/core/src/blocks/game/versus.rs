//! What passes between the two sides of a match: attacks, top-outs and rounds.

use super::super::remote::Remote;
use super::super::{Board, Change, Delivery, Event, Micros, RemoteStep, Side, Target};
use super::{Blocks, END_OF_TIME};
use crate::{Millis, Rng, Status};

/// What only a match has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Rival {
    pub board: Board,
    pub strength: u32,
    /// See [`Action::RivalReady`](super::Action::RivalReady).
    pub ready: bool,
    /// Seeds each later round.
    pub rounds: Rng,
    /// With none, both boards are on the player's clock and begin each round together.
    pub remote: Option<Remote>,
}

impl Blocks {
    pub(in crate::blocks) fn remote(&self) -> Option<&Remote> {
        self.rival.as_ref()?.remote.as_ref()
    }

    fn remote_mut(&mut self) -> Option<&mut Remote> {
        self.rival.as_mut()?.remote.as_mut()
    }

    /// The time on the clock that a side's board is on.
    pub(super) fn clock(&self, side: Side) -> Micros {
        match (side, self.remote()) {
            (Side::Rival, Some(remote)) => remote.now,
            _ => self.now,
        }
    }

    pub(super) fn attack(&mut self, side: Side, attack: u32, events: &mut Vec<Event>) {
        let rows = self.board_mut(side).cancel(attack);
        if rows == 0 || self.rival.is_none() {
            return;
        }
        match self.remote_mut() {
            Some(remote) => remote.send(side, rows),
            None => self.board_mut(side.other()).receive(rows),
        }
        self.board_mut(side).report(Change::Sent(rows), events);
    }

    pub(super) fn top_out(&mut self, loser: Side, events: &mut Vec<Event>) {
        let Some(rival) = &mut self.rival else {
            self.status = Status::Lost;
            return;
        };
        let winner = if loser == Side::Rival { &mut self.player } else { &mut rival.board };
        winner.tally.rounds += 1;
        // Against a remote rival, the player's round goes on until the player takes the win.
        if loser == Side::Player || rival.remote.is_none() {
            winner.report(Change::RoundWon, events);
        }
        let ends_match = self.target == Target::Rounds(winner.tally.rounds);
        match &mut rival.remote {
            _ if ends_match && loser == Side::Player => self.status = Status::Lost,
            None if ends_match => self.status = Status::Won,
            Some(remote) if ends_match => remote.lose_match(loser),
            Some(_) => self.begin_own_round(loser),
            None => {
                let rng = rival.rounds.fork();
                rival.ready = false;
                for board in [&mut self.player, &mut rival.board] {
                    board.next_round(&rng);
                    board.spawn(self.now);
                }
            }
        }
    }

    pub(super) fn can_take(&self, side: Side, delivery: Delivery) -> bool {
        self.remote().is_some_and(|remote| remote.waiting_for(side).any(|it| it == delivery))
    }

    /// Has a side take a delivery that waits for it.
    pub(super) fn take(&mut self, side: Side, delivery: Delivery, events: &mut Vec<Event>) {
        let Some(remote) = self.remote_mut() else { return };
        match delivery {
            Delivery::Garbage(rows) => {
                remote.take_attack(side);
                self.board_mut(side).receive(rows);
                return;
            }
            Delivery::Round => self.begin_own_round(side),
            Delivery::Win => self.status = Status::Won,
        }
        if side == Side::Player {
            self.player.report(Change::RoundWon, events);
        }
    }

    /// Repeats on a remote rival's board what they did at `time` on their clock.
    pub(super) fn follow_rival(&mut self, time: Millis, step: RemoteStep, events: &mut Vec<Event>) {
        self.advance_rival(time.min(END_OF_TIME) * 1000, events);
        let Some(remote) = self.remote_mut() else { return };
        match step {
            _ if remote.has_lost_match(Side::Rival) => {}
            RemoteStep::Control(control) => self.act(Side::Rival, control, events),
            RemoteStep::Forfeit => remote.lose_match(Side::Rival),
            RemoteStep::Take(delivery) if self.can_take(Side::Rival, delivery) => {
                self.take(Side::Rival, delivery, events);
            }
            RemoteStep::Take(_) | RemoteStep::Wait => {}
        }
    }

    /// Delivers all that is on its way, and puts both boards on one clock.
    pub(super) fn make_rival_local(&mut self, events: &mut Vec<Event>) {
        for side in [Side::Player, Side::Rival] {
            while !self.status.is_over()
                && let Some(delivery) = self.remote().and_then(|it| it.waiting_for(side).next())
            {
                self.take(side, delivery, events);
            }
        }
        if let Some(rival) = &mut self.rival
            && let Some(remote) = rival.remote.take()
        {
            rival.rounds = remote.into_later_rounds();
            rival.board.restart_timer(self.now);
        }
    }

    fn advance_rival(&mut self, until: Micros, events: &mut Vec<Event>) {
        while let Some(Rival { board, remote: Some(remote), .. }) = self.rival.as_deref_mut()
            && !remote.has_lost_match(Side::Rival)
        {
            let Some(due) = board.due().filter(|&due| due <= until) else {
                remote.now = remote.now.max(until);
                return;
            };
            remote.now = due;
            if let Some(end) = board.tick(events) {
                self.after_piece(Side::Rival, &end, events);
            }
        }
    }

    /// Begins the next round on one board alone.
    fn begin_own_round(&mut self, side: Side) {
        let now = self.clock(side);
        let Some(rng) = self.remote_mut().map(|remote| remote.next_round(side)) else { return };
        let board = self.board_mut(side);
        board.next_round(&rng);
        board.spawn(now);
    }
}
