//! The coach as a player in a room.

use std::collections::VecDeque;

use gridplay_coach::Effort;
use gridplay_core::Millis;
use gridplay_session::{Answer, Job, UnixTime};

use crate::{Format, Room, RoomSession};

/// A match has no fixed length, so a quicker bot would fill the server's log within a minute.
const QUICKEST_VERSUS_PACE: Millis = 20;

/// Plays each contest in which its room's seat has a part.
#[derive(Debug)]
pub struct RoomBot {
    effort: Effort,
    pace: Millis,
    /// Does a job on the spot.
    work: fn(&Job) -> Answer,
    game: Option<BotGame>,
    only_contest: Option<u32>,
}

#[derive(Debug)]
struct BotGame {
    contest: u32,
    session: Box<dyn RoomSession>,
    pace: Millis,
    /// When the next move is due, on the game's clock.
    moves_at: Millis,
    /// The actions of later moves that the coach gave with an earlier one.
    planned: VecDeque<String>,
}

impl RoomBot {
    /// A bot that takes `pace` over each move, or as long as `work` needs.
    pub fn new(effort: Effort, pace: Millis, work: fn(&Job) -> Answer) -> Self {
        Self { effort, pace, work, game: None, only_contest: None }
    }

    /// Has it begin no contest but this one, so that its [`session`](Self::session) stays that one's.
    pub fn only_in(self, contest: u32) -> Self {
        Self { only_contest: Some(contest), ..self }
    }

    /// Its latest game.
    pub fn session(&self) -> Option<&dyn RoomSession> {
        Some(self.game.as_ref()?.session.as_ref())
    }

    /// Makes a move if one is due, and gives the time of the next on the host's clock. `date` is
    /// for the record of a game that begins now.
    pub fn play(&mut self, room: &mut Room, now: Millis, date: UnixTime) -> Option<Millis> {
        let (contest, format) = room.contest().map(|it| (it.number(), it.choice().format))?;
        if self.game.as_ref().is_none_or(|game| game.contest != contest)
            && self.only_contest.is_none_or(|only| only == contest)
            && let Some(mut session) = room.any_session(date)
        {
            session.play(session.now(), "assist");
            let pace = match format {
                Format::Race => self.pace,
                Format::Versus => self.pace.max(QUICKEST_VERSUS_PACE),
            };
            let moves_at = session.now().saturating_add(pace);
            self.game =
                Some(BotGame { contest, session, pace, moves_at, planned: VecDeque::new() });
        }
        let game = self.game.as_mut()?;
        let time = room.clock(now);
        game.session.advance_to(time);
        room.sync(game.session.as_mut(), now);
        for job in game.session.jobs() {
            game.session.receive(&(self.work)(&job));
        }
        if game.is_playing() && room.countdown(now).is_none() && time >= game.moves_at {
            game.make_move(self.effort, self.work);
            game.moves_at = game.moves_at.saturating_add(game.pace).max(time);
        }
        room.sync(game.session.as_mut(), now);
        game.session.drop_updates();
        let wait =
            game.moves_at.saturating_sub(time).saturating_add(room.countdown(now).unwrap_or(0));
        if game.is_playing() { Some(now.saturating_add(wait)) } else { None }
    }
}

impl BotGame {
    fn is_playing(&self) -> bool {
        !self.session.standing().status.is_over()
    }

    /// Gives up if the coach has no move, so that nobody waits for it.
    fn make_move(&mut self, effort: Effort, work: fn(&Job) -> Answer) {
        let session = self.session.as_mut();
        // A plan does not outlast a board that moves by itself.
        if self.planned.is_empty() || session.next_change().is_some() {
            let (job, pending) = session.ask_bot_actions(effort);
            self.planned =
                pending.read(&work(&job)).and_then(Result::ok).unwrap_or_default().into();
        }
        if self.planned.is_empty() {
            session.play(session.now(), "resign");
        }
        let moves = session.standing().moves;
        while session.standing().moves == moves
            && let Some(action) = self.planned.pop_front()
        {
            session.play(session.now(), &action);
        }
    }
}
