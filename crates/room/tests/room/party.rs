//! Players in one room, on the real relay behind a simulated network.

use std::any::Any;
use std::collections::VecDeque;

use gridplay_coach::blocks::BuiltInOpponent;
use gridplay_coach::{Coach, Effort, Opponent, RivalTurn};
use gridplay_core::blocks::{Action, Blocks};
use gridplay_core::lines::Lines;
use gridplay_core::mines::Mines;
use gridplay_core::{Game, Millis, Rng};
use gridplay_relay::{Delay, LineId, Simulation};
use gridplay_room::{Person, Room, RoomGame, RoomSession};
use gridplay_session::{Answer, Job, Session};

pub const GAMES: [RoomGame; 3] =
    [RoomGame::of::<Lines>(), RoomGame::of::<Blocks>(), RoomGame::of::<Mines>()];
/// The time between two frames.
pub const FRAME: Millis = 20;

pub struct Party {
    pub network: Simulation,
    pub now: Millis,
    pub guests: Vec<Guest>,
    pub rng: Rng,
    delay: Delay,
}

/// One player's device.
pub struct Guest {
    pub room: Room,
    pub line: LineId,
    /// Their game, and the number of its contest.
    pub game: Option<(u32, Box<dyn RoomSession>)>,
    /// With none, they make only the moves that a test makes for them.
    pub style: Option<Style>,
    pub is_asleep: bool,
    /// How far the device's clock is ahead of the network's.
    clock_lead: Millis,
    planned: VecDeque<String>,
    acts_at: Millis,
}

/// How a guest plays by themselves.
#[derive(Clone, Copy)]
pub struct Style {
    /// The time between two actions.
    pub pace: Millis,
    pub skill: Skill,
}

#[derive(Clone, Copy)]
pub enum Skill {
    /// They make the coach's moves.
    Coach,
    /// In Blocks they look little ahead, and drop this many pieces in a hundred without steering.
    Careless(usize),
}

pub fn work(job: &Job) -> Answer {
    match job.game.as_str() {
        Lines::NAME => job.work::<Lines>(),
        Blocks::NAME => job.work::<Blocks>(),
        _ => job.work::<Mines>(),
    }
}

impl Party {
    pub fn new(seed: u64, delay: Delay) -> Self {
        let (network, rng) = (Simulation::new(seed), Rng::new(seed));
        Self { network, now: 0, guests: Vec::new(), rng, delay }
    }

    /// Adds a guest, and waits until the room knows of them.
    pub fn join(&mut self, person: Person, games: &[RoomGame]) {
        let link = "http://host/#room=party".parse().unwrap();
        let clock_lead = self.rng.below(100_000) as Millis;
        let entropy = self.rng.next_u64().into();
        self.guests.push(Guest {
            room: Room::join(link, person, games.to_vec(), entropy, self.now + clock_lead),
            line: self.network.add_line(self.delay),
            game: None,
            style: None,
            is_asleep: false,
            clock_lead,
            planned: VecDeque::new(),
            acts_at: 0,
        });
        self.wait(2_000);
    }

    /// Drops all that a guest has but their ticket, as a reload of the page does.
    pub fn reload(&mut self, index: usize) {
        let guest = &mut self.guests[index];
        guest.clock_lead = self.rng.below(100_000) as Millis;
        let (ticket, now) = (guest.room.ticket().unwrap(), self.now + guest.clock_lead);
        guest.room =
            Room::rejoin(&ticket, GAMES.to_vec(), self.rng.next_u64().into(), now).unwrap();
        guest.game = None;
        guest.planned.clear();
    }

    pub fn wait(&mut self, time: Millis) {
        for _ in 0..time / FRAME {
            self.frame();
        }
    }

    /// Waits until every guest sees the contest as over.
    pub fn finish(&mut self) {
        let give_up_at = self.now + 3_600_000;
        while !self.guests.iter().all(|guest| guest.room.contest().is_some_and(|it| it.is_over())) {
            assert!(self.now < give_up_at, "the contest does not end");
            self.frame();
        }
    }

    pub fn frame(&mut self) {
        self.now += FRAME;
        self.network.advance(self.now);
        for guest in self.guests.iter_mut().filter(|guest| !guest.is_asleep) {
            let now = guest.time(self.now);
            while let Some(event) = self.network.next_event(guest.line) {
                guest.room.receive(event, now);
            }
            guest.room.tick(now);
            guest.play(now, &mut self.rng);
            for command in guest.room.commands() {
                self.network.command(guest.line, command);
            }
        }
    }
}

impl Guest {
    /// The time on the device's clock.
    pub fn time(&self, network_time: Millis) -> Millis {
        network_time + self.clock_lead
    }

    pub fn session(&mut self) -> &mut dyn RoomSession {
        self.game.as_mut().unwrap().1.as_mut()
    }

    /// Each player's place, name and ending, as this guest sees them.
    pub fn places(&self) -> String {
        let places = self.room.contest().unwrap().places().into_iter().map(|(place, player)| {
            let ending = player.ending.map_or("Playing".into(), |ending| format!("{ending:?}"));
            format!("{place} {} {ending}", player.name)
        });
        places.collect::<Vec<_>>().join(", ")
    }

    fn play(&mut self, now: Millis, rng: &mut Rng) {
        let Some(number) = self.room.contest().map(|contest| contest.number()) else { return };
        if self.game.as_ref().is_none_or(|(known, _)| *known != number) {
            self.game = self.room.any_session(0).map(|session| (number, session));
            self.acts_at = 0;
        }
        let Some((_, session)) = &mut self.game else { return };
        let time = self.room.clock(now);
        session.advance_to(time);
        let may_act = self.room.countdown(now).is_none() && !session.standing().status.is_over();
        match self.style {
            Some(style) if may_act && time > self.acts_at => {
                if self.planned.is_empty() {
                    self.planned = plan(session.as_ref(), style.skill, rng);
                }
                let action = self.planned.pop_front().unwrap();
                let before = session.record().len();
                assert!(session.play(time, &action), "{action} is refused");
                assert!(session.record().len() > before, "{action} has to wait");
                self.acts_at = time + style.pace - 1;
            }
            _ if !may_act => self.planned.clear(),
            _ => {}
        }
        self.room.sync(session.as_mut(), now);
        for job in session.jobs() {
            session.receive(&work(&job));
        }
        session.drop_updates();
    }
}

fn plan(session: &dyn RoomSession, skill: Skill, rng: &mut Rng) -> VecDeque<String> {
    let actions = match skill {
        Skill::Coach => {
            let (job, pending) = session.ask_bot_actions(Effort::Quick);
            pending.read(&work(&job)).unwrap().unwrap()
        }
        Skill::Careless(percent) if rng.below(100) < percent => Vec::new(),
        Skill::Careless(_) => weak_keys(session),
    };
    if actions.is_empty() { ["drop".into()].into() } else { actions.into() }
}

/// The keys that a weak rival would press in the player's place.
fn weak_keys(session: &dyn Any) -> Vec<String> {
    let view = session.downcast_ref::<Session<Blocks>>().unwrap().game().view();
    let turn = BuiltInOpponent.play(&RivalTurn { view, strength: 2 }).unwrap();
    let key = |action| if let Action::Rival(key) = action { Some(key.to_string()) } else { None };
    turn.into_iter().filter_map(|due| key(due.action)).collect()
}
