//! All that the members of a room agree on. It depends on the log alone.

use std::fmt;

use gridplay_core::{Millis, Words};
use gridplay_relay::{Checkpoint, Entry, EntryKind, Seat};

use crate::lobby::Lobby;
use crate::message::{Message, number};
use crate::{COUNTDOWN, Choice, Contest, MOST_PLAYERS, RoomGame};

#[derive(Debug)]
pub struct State {
    pub games: Vec<RoomGame>,
    pub lobby: Lobby,
    /// The one that is running, or else the last.
    pub contest: Option<Contest>,
    /// The one before, whose end a slow line can bring together with the next start.
    pub previous: Option<Contest>,
}

impl State {
    pub fn new(games: Vec<RoomGame>) -> Self {
        Self { games, lobby: Lobby::default(), contest: None, previous: None }
    }

    pub fn running(&self) -> Option<&Contest> {
        self.contest.as_ref().filter(|contest| !contest.is_over())
    }

    pub fn next_number(&self) -> u32 {
        self.contest.as_ref().map_or(1, |contest| contest.number().wrapping_add(1))
    }

    /// Whether this seat could start a contest now.
    pub fn may_start(&self, seat: Seat) -> bool {
        self.running().is_none()
            && self.lobby.host() == Some(seat)
            && self.lobby.choice.is_some()
            && self.lobby.next_players().len() >= 2
    }

    pub fn follow(&mut self, &Entry { at, seat, ref kind }: &Entry) {
        self.update_contest(|contest| contest.pass_time(at));
        match kind {
            EntryKind::Joined(person) => self.lobby.join(seat, person),
            EntryKind::Dropped => self.lobby.update(seat, |member| member.is_away = true),
            EntryKind::Returned => self.lobby.update(seat, |member| member.is_away = false),
            EntryKind::Left => {
                self.lobby.members.retain(|member| member.seat != seat);
                self.update_contest(|contest| contest.leave(seat, at));
            }
            EntryKind::Said(text) => {
                if let Some(message) = Message::read(text) {
                    self.hear(seat, message, at);
                }
            }
        }
    }

    /// The text that stands for the whole log, just after a contest has started.
    pub fn checkpoint(&self) -> String {
        let write = |f: &mut fmt::Formatter<'_>| {
            let Some(contest) = &self.contest else { return Ok(()) };
            write!(f, "{} {} {}", contest.number(), contest.starts_at, contest.choice().code())?;
            for player in contest.players() {
                write!(f, " {}", player.seat.0)?;
            }
            writeln!(f)?;
            self.lobby.write_members(f)
        };
        fmt::from_fn(write).to_string()
    }

    /// Starts from the place where the server's log does.
    pub fn restore(&mut self, checkpoint: &Checkpoint) {
        for member in &checkpoint.members {
            self.lobby.join(member.seat, &member.person);
            self.lobby.update(member.seat, |ours| ours.is_away = !member.is_connected);
        }
        let mut lines = checkpoint.state.lines();
        let contest = lines.next().unwrap_or_default();
        while let Some((figures, name)) = lines.next().zip(lines.next()) {
            self.lobby.read_member(figures, name);
        }
        self.contest = self.read_contest(contest);
        self.lobby.choice = self.contest.as_ref().map(|contest| contest.choice().clone());
    }

    fn read_contest(&self, line: &str) -> Option<Contest> {
        let words = &mut Words::new(line);
        let (contest, starts_at) = (number(words)?, number(words)?);
        let choice = Choice::of_code(&self.games, words.word())?;
        let seats: Vec<_> = std::iter::from_fn(|| number(words).map(Seat)).collect();
        let members = self.lobby.members.iter().filter(|member| seats.contains(&member.seat));
        Contest::new(contest, choice, &members.collect::<Vec<_>>(), starts_at)
    }

    fn hear(&mut self, seat: Seat, message: Message<'_>, at: Millis) {
        match message {
            Message::Choose { code, keeps_seed } if self.lobby.may_choose(seat) => {
                if let Some(choice) = Choice::of_code(&self.games, code) {
                    self.lobby.choice = Some(choice);
                    self.lobby.keeps_seed = keeps_seed;
                }
            }
            Message::Expect(players @ 2..=MOST_PLAYERS) if self.running().is_none() => {
                if self.lobby.expected().is_none() || self.lobby.may_choose(seat) {
                    self.lobby.asked_start = Some((seat, players));
                }
            }
            Message::Start { number, seed } => self.start(seat, number, seed, at),
            Message::Ready(is_on) => self.lobby.update(seat, |member| member.is_ready = is_on),
            Message::Watch(is_on) => self.lobby.update(seat, |member| member.is_watching = is_on),
            Message::Name(name) => self.lobby.rename(seat, name),
            Message::Play(play) => self.update_contest(|contest| {
                if contest.number() == play.contest {
                    contest.play(seat, play, at);
                }
            }),
            Message::Choose { .. } | Message::Expect(_) | Message::Time => {}
        }
    }

    fn start(&mut self, seat: Seat, number: u32, seed: u64, at: Millis) {
        if number != self.next_number() || !self.may_start(seat) {
            return;
        }
        let Some(mut choice) = self.lobby.choice.clone() else { return };
        if !self.lobby.keeps_seed {
            choice.setup.seed = seed;
        }
        let starts_at = at.saturating_add(COUNTDOWN);
        if let Some(contest) = Contest::new(number, choice, &self.lobby.next_players(), starts_at) {
            self.previous = self.contest.replace(contest);
            self.lobby.clear_wishes();
        }
    }

    /// Changes the running contest, and adds it to the tally if that ends it.
    fn update_contest(&mut self, change: impl FnOnce(&mut Contest)) {
        if let Some(contest) = &mut self.contest
            && !contest.is_over()
        {
            change(contest);
            if contest.is_over() {
                add_to_tally(contest, &mut self.lobby);
            }
        }
    }
}

fn add_to_tally(contest: &Contest, lobby: &mut Lobby) {
    let places = contest.places();
    let is_draw = places.iter().all(|&(place, _)| place == 1);
    for (place, player) in places {
        lobby.update(player.seat, |member| {
            member.wins = member.wins.saturating_add(u32::from(place == 1 && !is_draw));
            member.last_contest = contest.number();
            member.last_place = place;
        });
    }
}
