//! The player's own game: its clock, the lines that it sends, and what it takes from the rival.

use std::any::Any;

use gridplay_coach::Coach;
use gridplay_core::Millis;
use gridplay_relay::{Seat, limits};
use gridplay_session::{Session, UnixTime, recorded_commands};

use super::clock::Clock;
use super::ticket::Unconfirmed;
use super::{Room, Status};
use crate::message::{Message, Play, read_line};
use crate::{Contest, Ending, Format, RoomSession};

/// The most bytes of lines in one message, which leaves room for its head.
const LINES_BYTES: usize = limits::TEXT_BYTES - 100;

/// What the room knows of the session that it gave out.
#[derive(Debug)]
pub struct OwnGame {
    contest: u32,
    clock: Clock,
    phase: Phase,
    /// How many of the contest's steps it has been shown.
    steps_seen: usize,
    /// How much of its record has been sent.
    bytes_sent: usize,
    /// When time alone will next change its board, if ever.
    next_change: Option<Millis>,
    round: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Countdown,
    Playing,
    Over,
}

impl Room {
    /// The player's own game in [`contest`](Self::contest), unless they watch. It is new, or after
    /// a reload it is as they left it. Ask once for each contest, and give it to
    /// [`sync`](Self::sync) from then on.
    pub fn session<G: Coach>(&mut self, started: UnixTime) -> Option<Session<G>> {
        if self.contest()?.choice().game.info.name != G::NAME {
            return None;
        }
        let session: Box<dyn Any> = self.any_session(started)?;
        Some(*session.downcast().ok()?)
    }

    /// The same, for a caller that does not know the game's type.
    pub fn any_session(&mut self, started: UnixTime) -> Option<Box<dyn RoomSession>> {
        let (contest, seat) = (self.contest()?, self.me()?);
        let player = contest.player(seat)?;
        let mut session = contest.choice().start(started)?;
        for step in &contest.steps {
            match step.command.as_deref() {
                Some(command) if step.seat == seat => _ = session.play(step.at, command),
                command if step.seat != seat && contest.choice().format == Format::Versus => {
                    session.follow_rival(step.at, command);
                }
                _ => {}
            }
        }
        let bytes_sent = session.record().len();
        // These lines may never have reached the server, so the first `sync` sends them again.
        let unconfirmed = &self.ticket.unconfirmed;
        if unconfirmed.contest == contest.number() && unconfirmed.first == player.lines {
            for (at, command) in unconfirmed.lines.iter().filter_map(|line| read_line(line)) {
                session.play(at, command);
            }
        }
        session.drop_updates();
        let own = OwnGame {
            contest: contest.number(),
            clock: Clock::new(session.now(), player.stopped, self.now),
            phase: if session.standing().moves > 0 { Phase::Playing } else { Phase::Countdown },
            steps_seen: contest.steps.len(),
            bytes_sent,
            next_change: session.next_change(),
            round: session.round(),
        };
        self.ticket.unconfirmed =
            Unconfirmed { contest: own.contest, first: player.lines, ..Unconfirmed::default() };
        self.own = Some(own);
        self.send_new_lines(session.as_ref());
        Some(session)
    }

    /// The time to which the player's game should be moved before it takes input at `now`.
    pub fn clock(&mut self, now: Millis) -> Millis {
        self.note_time(now);
        let elapsed = self.own_contest().and_then(|contest| self.elapsed(contest, now));
        let Some(own) = &mut self.own else { return 0 };
        match (own.phase, own.next_change) {
            (Phase::Playing, Some(_)) => own.clock.follow_host(now, elapsed.unwrap_or(0)),
            (Phase::Playing, None) => own.clock.follow_room(elapsed.unwrap_or(0)),
            (Phase::Countdown | Phase::Over, _) => {}
        }
        own.clock.time()
    }

    /// The time left until the contest starts, or until the player's next round of versus does.
    /// Meanwhile their game must be given no input.
    pub fn countdown(&self, now: Millis) -> Option<Millis> {
        let contest = self.contest().filter(|contest| !contest.is_over())?;
        let own = self.own.as_ref().filter(|own| own.contest == contest.number());
        let left = match own.map(|own| (own.phase, own.clock.resumes_at)) {
            Some((Phase::Playing, resumes_at)) => resumes_at.saturating_sub(now),
            Some((Phase::Over, _)) => 0,
            _ => contest.starts_at.saturating_sub(self.client.room_time(now)?),
        };
        if left > 0 { Some(left) } else { None }
    }

    /// Sends what the player's game has gained, and gives it what the rival has sent. It also
    /// makes a race's opening action, and resigns a game that the room has ended.
    ///
    /// Call it in every frame until the contest is over, after the input and before the session's
    /// jobs and updates are taken.
    pub fn sync(&mut self, session: &mut dyn RoomSession, now: Millis) {
        self.note_time(now);
        let (Some(mut own), Some(seat)) = (self.own.take(), self.me()) else { return };
        let contest = self.contest_numbered(own.contest);
        let ending = contest.and_then(|contest| contest.player(seat)).map(|player| player.ending);
        let is_versus = contest.is_some_and(|contest| contest.choice().format == Format::Versus);
        // A race can be played to its end alone, but a match cannot.
        let has_lost_rival = is_versus && matches!(self.status, Status::Ended(_));
        let mut must_resign = !matches!(ending, Some(None | Some(Ending::Won)));

        if let Some(contest) = contest
            && !must_resign
        {
            own.start_when_due(session, self.elapsed(contest, now), now);
            own.record_fall(session);
            if is_versus {
                own.follow_rival(session, contest, seat, now);
            }
            must_resign = has_lost_rival;
        }
        if must_resign {
            session.play(session.now(), "resign");
        }
        if session.standing().status.is_over() {
            own.phase = Phase::Over;
        }
        own.next_change = session.next_change();
        self.own = Some(own);
        self.send_new_lines(session);
    }

    /// When the player's game next needs a frame, on the host's clock.
    pub(super) fn own_wake(&self) -> Option<Millis> {
        let own = self.own.as_ref()?;
        match own.phase {
            Phase::Countdown => {
                Some(self.now.saturating_add(self.countdown(self.now).unwrap_or(0)))
            }
            Phase::Playing => {
                let wait = own.next_change?.saturating_sub(own.clock.time());
                Some(self.now.max(own.clock.resumes_at) + wait)
            }
            Phase::Over => None,
        }
    }

    fn own_contest(&self) -> Option<&Contest> {
        self.contest_numbered(self.own.as_ref()?.contest)
    }

    /// The time since a contest's start on the room's clock, once it has started.
    fn elapsed(&self, contest: &Contest, now: Millis) -> Option<Millis> {
        self.client.room_time(now)?.checked_sub(contest.starts_at)
    }

    fn send_new_lines(&mut self, session: &dyn RoomSession) {
        let is_race = self.own_contest().is_some_and(|it| it.choice().format == Format::Race);
        let Some(own) = &mut self.own else { return };
        let record = session.record();
        let commands = recorded_commands(record.get(own.bytes_sent..).unwrap_or_default());
        own.bytes_sent = record.len();
        let (contest, stopped) = (own.contest, if is_race { own.clock.stopped } else { 0 });

        let sent = commands.filter(|(_, command)| session.is_sent(command));
        let mut lines = sent.map(|(at, command)| format!("{at} {command}")).peekable();
        while lines.peek().is_some() {
            let unconfirmed = &mut self.ticket.unconfirmed;
            let first = unconfirmed.first + unconfirmed.lines.len();
            let mut text = String::new();
            while let Some(line) =
                lines.next_if(|line| text.is_empty() || text.len() + line.len() < LINES_BYTES)
            {
                text.extend([&line, "\n"]);
                unconfirmed.lines.push_back(line);
            }
            self.say(Message::Play(Play { contest, first, stopped, lines: text.trim_end() }));
        }
    }
}

impl OwnGame {
    /// Has the deal made in the countdown, so that a slow device loses no time by it.
    fn start_when_due(
        &mut self,
        session: &mut dyn RoomSession,
        elapsed: Option<Millis>,
        now: Millis,
    ) {
        if self.phase != Phase::Countdown {
            return;
        }
        session.prepare_opening();
        if elapsed.is_some() {
            session.open();
            self.clock.skip_to(now);
            self.phase = Phase::Playing;
        }
    }

    /// Puts the time on record when it has changed the board, so that the others see that too.
    fn record_fall(&self, session: &mut dyn RoomSession) {
        let has_new_lines = session.record().len() > self.bytes_sent;
        if !has_new_lines && self.next_change.is_some_and(|change| change <= session.now()) {
            session.play(session.now(), "wait");
        }
    }

    fn follow_rival(
        &mut self,
        session: &mut dyn RoomSession,
        contest: &Contest,
        seat: Seat,
        now: Millis,
    ) {
        for step in contest.steps[self.steps_seen..].iter().filter(|step| step.seat != seat) {
            session.follow_rival(step.at, step.command.as_deref());
        }
        self.steps_seen = contest.steps.len();
        while session.owed().is_some_and(|action| session.play(session.now(), &action)) {}
        if session.round() != self.round {
            self.round = session.round();
            self.clock.take_break(now);
        }
    }
}
