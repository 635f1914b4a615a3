//! Who is in a room, and what they will play next.

use std::fmt;

use gridplay_core::Words;
use gridplay_relay::{Person, Seat, limits};
use gridplay_session::player_name;

use crate::message::{number, switch, word};
use crate::{Choice, MOST_PLAYERS};

/// Someone who has joined and not left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// Their seat.
    pub seat: Seat,
    /// Their name, which is not empty and is no other member's.
    pub name: String,
    /// Whether they say that they are a program.
    pub is_bot: bool,
    /// Whether their connection is lost, and their seat is held for them.
    pub is_away: bool,
    /// Whether they sit the next contests out.
    pub is_watching: bool,
    /// Whether they have asked for the next contest.
    pub is_ready: bool,
    /// The contests that they have won.
    pub wins: u32,
    /// The number of the last contest that they finished, or 0.
    pub last_contest: u32,
    /// Their place in it, or 0.
    pub last_place: usize,
}

#[derive(Debug, Default)]
pub struct Lobby {
    /// In order of arrival.
    pub members: Vec<Member>,
    pub choice: Option<Choice>,
    /// Whether the next contest has the seed in `choice`, and not a fresh one.
    pub keeps_seed: bool,
    /// Who has asked for the next contest to start by itself, and with how many players.
    pub asked_start: Option<(Seat, usize)>,
}

impl Lobby {
    pub fn join(&mut self, seat: Seat, person: &Person) {
        if self.members.len() >= limits::SEATS || self.member(seat).is_some() {
            return;
        }
        self.members.push(Member {
            seat,
            name: self.free_name(seat, person.name()),
            is_bot: person.is_bot(),
            is_away: false,
            is_watching: false,
            is_ready: false,
            wins: 0,
            last_contest: 0,
            last_place: 0,
        });
    }

    pub fn member(&self, seat: Seat) -> Option<&Member> {
        self.members.iter().find(|member| member.seat == seat)
    }

    /// Changes a member, if there is one in this seat.
    pub fn update(&mut self, seat: Seat, change: impl FnOnce(&mut Member)) {
        if let Some(member) = self.members.iter_mut().find(|member| member.seat == seat) {
            change(member);
        }
    }

    pub fn rename(&mut self, seat: Seat, wanted: &str) {
        let name = self.free_name(seat, wanted);
        self.update(seat, |member| member.name = name);
    }

    /// The first to arrive of those who are connected. A person comes before a bot, which cannot
    /// press a button.
    pub fn host(&self) -> Option<Seat> {
        let connected = self.members.iter().filter(|member| !member.is_away);
        Some(connected.min_by_key(|member| member.is_bot)?.seat)
    }

    pub fn may_choose(&self, seat: Seat) -> bool {
        let is_first = self.members.first().is_some_and(|first| first.seat == seat);
        self.choice.is_none() || is_first || self.host() == Some(seat)
    }

    /// The number of players with which the next contest starts by itself. It lapses when the
    /// member who asked has left.
    pub fn expected(&self) -> Option<usize> {
        let (seat, players) = self.asked_start?;
        self.member(seat).map(|_| players)
    }

    /// Who would play if a contest started now, in order of arrival. With too many for it, those
    /// who have waited longest play, and then the best placed.
    pub fn next_players(&self) -> Vec<&Member> {
        let most = self.choice.as_ref().map_or(MOST_PLAYERS, |choice| choice.format.most_players());
        let most = most.min(self.expected().unwrap_or(most));
        let turn = |member: &Member| (member.last_contest, member.last_place, member.seat);
        let ahead_of = |member| self.willing().filter(|other| turn(other) < turn(member)).count();
        self.willing().filter(|member| ahead_of(member) < most).collect()
    }

    /// Whether the next contest should start without the host's word.
    pub fn is_due(&self) -> bool {
        self.expected().is_some_and(|expected| self.willing().count() >= expected)
            || self.next_players().iter().all(|member| member.is_ready)
    }

    /// Forgets what was asked of the contest that has now started.
    pub fn clear_wishes(&mut self) {
        self.keeps_seed = false;
        self.asked_start = None;
        for member in &mut self.members {
            member.is_ready = false;
        }
    }

    /// Writes two lines for each member, with what the relay does not know of them.
    pub fn write_members(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Member { seat, name, is_watching, wins, last_contest, last_place, .. } in &self.members
        {
            let watching = word(*is_watching);
            writeln!(f, "{} {wins} {last_contest} {last_place} {watching}\n{name}", seat.0)?;
        }
        Ok(())
    }

    /// Takes in the two lines that [`Self::write_members`] wrote of a member.
    pub fn read_member(&mut self, figures: &str, name: &str) -> Option<()> {
        let words = &mut Words::new(figures);
        let seat = Seat(number(words)?);
        let member = self.members.iter_mut().find(|member| member.seat == seat)?;
        member.wins = number(words)?;
        member.last_contest = number(words)?;
        member.last_place = number(words)?;
        member.is_watching = switch(words)?;
        member.name = tidy(name);
        Some(())
    }

    fn willing(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.is_away && !member.is_watching)
    }

    /// `wanted`, with a number after it if it is empty or another member has it.
    fn free_name(&self, seat: Seat, wanted: &str) -> String {
        let wanted = player_name(wanted);
        let is_taken = |name: &str| {
            name.is_empty() || self.members.iter().any(|it| it.seat != seat && it.name == name)
        };
        let mut name = wanted.clone();
        let mut number = u32::from(!wanted.is_empty());
        while is_taken(&name) {
            number += 1;
            name = format!("{wanted} #{number}").trim_start().into();
        }
        name
    }
}

/// A name that [`Lobby::free_name`] gave stays as it is, and any other is made safe to show.
fn tidy(name: &str) -> String {
    match name.rsplit_once(" #").map(|(name, number)| (name, number.parse::<u8>())) {
        Some((name, Ok(number))) => format!("{} #{number}", player_name(name)),
        _ => player_name(name),
    }
}
