//! One race or one match of versus, worked out from the room's log alone.

mod places;
mod player;

use gridplay_core::{Millis, RankBy, Status};
use gridplay_relay::Seat;

pub use player::{Ending, Player};

use crate::message::{Play, read_line};
use crate::{Choice, Format, Member};

/// The time before a contest, and between the rounds of versus.
pub const COUNTDOWN: Millis = 3_000;
/// Once a person has won a race, the others have as long again, and at least this.
const LEAST_TIME_TO_FINISH: Millis = 120_000;

/// A race or a match of versus.
#[derive(Debug)]
pub struct Contest {
    number: u32,
    choice: Choice,
    /// When the countdown ends, on the room's clock.
    pub(crate) starts_at: Millis,
    /// When all who are still racing are timed out, once that is known.
    pub(crate) closes_at: Option<Millis>,
    players: Vec<Player>,
    /// All that the players have done, in the log's order.
    pub(crate) steps: Vec<Step>,
}

/// A line of a player's record, or their forfeit.
#[derive(Debug)]
pub(crate) struct Step {
    pub seat: Seat,
    /// The time on their game's clock.
    pub at: Millis,
    /// There is none in a forfeit.
    pub command: Option<Box<str>>,
}

impl Contest {
    /// Its number in the room, from 1.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// The game, with this contest's seed.
    pub fn choice(&self) -> &Choice {
        &self.choice
    }

    /// Its players, in order of arrival.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The player in a seat, unless that seat watches.
    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.players.iter().find(|player| player.seat == seat)
    }

    /// Whether every player's part has ended, so that the places are final.
    pub fn is_over(&self) -> bool {
        self.players.iter().all(|player| player.ending.is_some())
    }

    /// A contest before its first line, unless it has too few or too many players.
    pub(crate) fn new(
        number: u32,
        choice: Choice,
        members: &[&Member],
        starts_at: Millis,
    ) -> Option<Self> {
        if !(2..=choice.format.most_players()).contains(&members.len()) {
            return None;
        }
        let mut players = Vec::new();
        for member in members {
            players.push(Player::new(member, choice.start(0)?, starts_at));
        }
        Some(Self { number, choice, starts_at, closes_at: None, players, steps: Vec::new() })
    }

    /// The next time on the room's clock at which a player is timed out, and that player's index.
    pub(crate) fn next_limit(&self) -> Option<(Millis, usize)> {
        let limit = |player: &Player| player.stalls_at().min(self.closes_at.unwrap_or(Millis::MAX));
        let playing = self.players.iter().enumerate().filter(|(_, player)| player.ending.is_none());
        playing.map(|(index, player)| (limit(player), index)).min()
    }

    /// Times out each player whose limit has come by `room_time`.
    pub(crate) fn pass_time(&mut self, room_time: Millis) {
        while let Some((limit, index)) = self.next_limit()
            && limit <= room_time
        {
            self.end(index, Ending::TimedOut, limit);
        }
    }

    pub(crate) fn leave(&mut self, seat: Seat, room_time: Millis) {
        if let Some(index) = self.still_playing(seat) {
            self.end(index, Ending::Left, room_time);
        }
    }

    /// Plays the lines that a seat has sent through the rules.
    pub(crate) fn play(&mut self, seat: Seat, play: Play<'_>, room_time: Millis) {
        let Some(index) = self.still_playing(seat) else { return };
        let player = &mut self.players[index];
        let Some(repeated) = player.lines.checked_sub(play.first) else {
            return self.end(index, Ending::BrokeRules, room_time);
        };
        player.stopped = play.stopped;
        player.count_message(play.lines);
        for line in play.lines.lines().skip(repeated) {
            if let Some(ending) = self.play_line(index, line, room_time) {
                return self.end(index, ending, room_time);
            }
        }
    }

    /// Gives the ending that the line brings about, if any.
    fn play_line(&mut self, index: usize, line: &str, room_time: Millis) -> Option<Ending> {
        let Some((at, command)) = read_line(line) else { return Some(Ending::BrokeRules) };
        if let Err(ending) = self.players[index].play(at, command, room_time) {
            return Some(ending);
        }
        self.add_step(index, at, Some(command));
        match self.players[index].standing().status {
            Status::Playing => None,
            Status::Won => Some(Ending::Won),
            Status::Lost if command == "resign" => Some(Ending::GaveUp),
            Status::Lost => Some(Ending::Lost),
        }
    }

    fn add_step(&mut self, index: usize, at: Millis, command: Option<&str>) {
        if self.choice.format == Format::Versus {
            let rival = self.players[1 - index].session.as_mut();
            rival.follow_rival(at, command);
            rival.drop_updates();
        }
        let seat = self.players[index].seat;
        self.steps.push(Step { seat, at, command: command.map(Box::from) });
    }

    fn end(&mut self, index: usize, ending: Ending, room_time: Millis) {
        self.players[index].ending = Some(ending);
        match self.choice.format {
            Format::Race => self.limit_race(index, room_time),
            Format::Versus if self.players[1 - index].ending.is_none() => {
                self.add_step(index, self.players[index].session.now(), None);
            }
            // The win was theirs to take, and only their line failed them.
            Format::Versus if matches!(ending, Ending::Left | Ending::TimedOut) => {
                self.players[index].ending = Some(Ending::Won);
            }
            Format::Versus => {}
        }
    }

    /// Gives the others a limit if this player has won a race against the clock. A bot sets none,
    /// since it may be far quicker than any person.
    fn limit_race(&mut self, index: usize, room_time: Millis) {
        let player = &self.players[index];
        let is_timed = self.choice.setup.mode().rank_by == RankBy::Time;
        if is_timed && player.ending == Some(Ending::Won) && !player.is_bot {
            let time = room_time.saturating_sub(self.starts_at).max(LEAST_TIME_TO_FINISH);
            self.closes_at.get_or_insert(room_time.saturating_add(time));
        }
    }

    fn still_playing(&self, seat: Seat) -> Option<usize> {
        self.players.iter().position(|player| player.seat == seat && player.ending.is_none())
    }
}
