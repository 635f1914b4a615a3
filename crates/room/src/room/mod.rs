//! A player's connection to a room, and what they can do there.

mod clock;
mod own_game;
mod ticket;

use gridplay_core::{Millis, Rng, Setup};
use gridplay_relay::{
    Client, Ending as RoomEnding, Event, Identity, Person, RoomLink, Seat, SocketCommand,
    SocketEvent, Token,
};
use gridplay_session::{GameInfo, fresh_seed};

use crate::message::Message;
use crate::state::State;
use crate::{Choice, ChoiceError, Contest, Member, RoomGame};
use own_game::OwnGame;
use ticket::{Ticket, Unconfirmed};

/// Raised when the same log would give another lobby or other places.
const ROOM_VERSION: u32 = 1;
/// How long after a time limit a client says so, which allows for its error in the room's time.
const LIMIT_MARGIN: Millis = 250;

/// One seat in a room.
///
/// In each frame a host passes in the socket's events, calls [`tick`](Self::tick), plays, and then
/// carries out the [`commands`](Self::commands). Every `now` is on the host's own clock.
#[derive(Debug)]
pub struct Room {
    ticket: Ticket,
    client: Client,
    status: Status,
    /// Whether the log has been read to its end at least once.
    has_caught_up: bool,
    /// The address at which the server says that other machines reach it.
    address: Option<String>,
    state: State,
    own: Option<OwnGame>,
    seeds: Rng,
    now: Millis,
}

/// How the connection stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// The room has not been reached yet.
    Connecting,
    /// All that has happened in the room is known.
    Connected,
    /// The connection was lost. Play goes on, and is sent when it is back.
    Reconnecting,
    /// It is over for good.
    Ended(RoomEnding),
}

/// What all the members of a room must have in common: the release, and a number that rises with
/// any change to the rules.
pub fn version(games: &[RoomGame]) -> String {
    let edition = ROOM_VERSION + games.iter().map(|game| game.edition).sum::<u32>();
    format!("{}+{edition}", env!("CARGO_PKG_VERSION"))
}

impl Room {
    /// Takes a new seat. `entropy` becomes its secret, so it must be real, and used for nothing else.
    pub fn join(
        link: RoomLink,
        person: Person,
        games: Vec<RoomGame>,
        entropy: u128,
        now: Millis,
    ) -> Self {
        let unconfirmed = Unconfirmed::default();
        let ticket = Ticket { link, token: Token(entropy), person, unconfirmed };
        Self::new(ticket, Client::new, games, entropy, now)
    }

    /// Returns to the seat of a [`ticket`](Self::ticket), or takes a new one if that has lapsed.
    pub fn rejoin(ticket: &str, games: Vec<RoomGame>, entropy: u128, now: Millis) -> Option<Self> {
        Some(Self::new(Ticket::read(ticket)?, Client::returning, games, entropy, now))
    }

    /// What to keep for a reload, until the room has ended. It holds the seat's secret and the
    /// lines that the server may not have, so it changes during play.
    pub fn ticket(&self) -> Option<String> {
        if matches!(self.status, Status::Ended(_)) { None } else { Some(self.ticket.to_string()) }
    }

    /// The link by which the room was joined.
    pub fn link(&self) -> &RoomLink {
        &self.ticket.link
    }

    /// The link that works on other machines, if the server knows one.
    pub fn shared_link(&self) -> RoomLink {
        self.ticket.link.for_friends(self.address.as_deref())
    }

    /// How the connection stands.
    pub fn status(&self) -> &Status {
        &self.status
    }

    /// Takes in what happened to the socket.
    pub fn receive(&mut self, event: SocketEvent, now: Millis) {
        self.note_time(now);
        self.client.handle(event, self.now);
        self.read_log();
    }

    /// Does what is due: it starts a contest that needs no word from the host, and has the room
    /// notice a time limit.
    pub fn tick(&mut self, now: Millis) {
        self.note_time(now);
        if !self.is_settled() {
            return;
        }
        if self.can_start() && self.state.lobby.is_due() {
            self.start();
        } else if self.next_limit().is_some_and(|limit| limit <= self.now) {
            self.say(Message::Time);
        }
    }

    /// Takes what the host should do with the socket. It can change the status.
    pub fn commands(&mut self) -> Vec<SocketCommand> {
        let commands = std::iter::from_fn(|| self.client.poll(self.now)).collect();
        self.read_log();
        commands
    }

    /// When the next frame is needed, if the socket stays silent.
    pub fn next_wake(&self) -> Option<Millis> {
        let start = self.countdown(self.now).map(|left| self.now.saturating_add(left));
        let limit = if self.is_settled() { self.next_limit() } else { None };
        [self.client.wake_at(), self.own_wake(), start, limit].into_iter().flatten().min()
    }

    /// Everyone in the room, in order of arrival.
    pub fn members(&self) -> &[Member] {
        &self.state.lobby.members
    }

    /// The player's seat, once they have one.
    pub fn me(&self) -> Option<Seat> {
        self.client.seat()
    }

    /// Who sets the game and starts it: the first to arrive of the people who are connected, or
    /// else of the bots.
    pub fn host(&self) -> Option<Seat> {
        self.state.lobby.host()
    }

    /// The game of the next contest. Until there is one, anyone may choose it.
    pub fn choice(&self) -> Option<&Choice> {
        self.state.lobby.choice.as_ref()
    }

    /// Sets the game of the next contests, each of which gets a fresh seed.
    pub fn choose(&mut self, game: &GameInfo, setup: &Setup) -> Result<(), ChoiceError> {
        self.send_choice(game, setup, false)
    }

    /// The same, but the next contest has the setup's own seed.
    pub fn choose_seeded(&mut self, game: &GameInfo, setup: &Setup) -> Result<(), ChoiceError> {
        self.send_choice(game, setup, true)
    }

    /// Asks for the next contest to start by itself when this many players are there.
    pub fn expect(&mut self, players: usize) {
        self.say(Message::Expect(players));
    }

    /// The number of players with which the next contest starts by itself.
    pub fn expected(&self) -> Option<usize> {
        self.state.lobby.expected()
    }

    /// Who would play if a contest started now. With too many for it, those who have waited
    /// longest play, and then the best placed.
    pub fn next_players(&self) -> Vec<Seat> {
        self.state.lobby.next_players().iter().map(|member| member.seat).collect()
    }

    /// Whether the player is the host, and a contest could start now.
    pub fn can_start(&self) -> bool {
        self.status == Status::Connected && self.me().is_some_and(|me| self.state.may_start(me))
    }

    /// Starts a contest, if the player may when the room hears it.
    pub fn start(&mut self) {
        let seed = fresh_seed(self.seeds.next_u64());
        self.say(Message::Start { number: self.state.next_number(), seed });
    }

    /// Asks for the next contest, which starts by itself when all of its players have.
    pub fn set_ready(&mut self, is_ready: bool) {
        self.say(Message::Ready(is_ready));
    }

    /// Sits the next contests out, or joins in again.
    pub fn set_watching(&mut self, is_watching: bool) {
        self.say(Message::Watch(is_watching));
    }

    /// Changes the player's name.
    pub fn rename(&mut self, name: &str) {
        let person = Person::new(name, self.ticket.person.is_bot());
        self.say(Message::Name(person.name()));
        self.ticket.person = person;
    }

    /// Gives up the seat. The host must still carry out the commands.
    pub fn leave(&mut self) {
        self.client.leave();
        self.read_log();
    }

    /// The contest that is running, or else the last.
    pub fn contest(&self) -> Option<&Contest> {
        if self.has_caught_up { self.state.contest.as_ref() } else { None }
    }

    /// That contest or the one before, by its number.
    pub fn contest_numbered(&self, number: u32) -> Option<&Contest> {
        let mut known = self.state.contest.iter().chain(&self.state.previous);
        known.find(|contest| contest.number() == number)
    }

    /// The time left to finish a race that a person has won.
    pub fn time_left(&self, now: Millis) -> Option<Millis> {
        Some(self.state.running()?.closes_at?.saturating_sub(self.client.room_time(now)?))
    }

    fn new(
        ticket: Ticket,
        new_client: fn(Identity) -> Client,
        games: Vec<RoomGame>,
        entropy: u128,
        now: Millis,
    ) -> Self {
        let version = version(&games);
        let identity = Identity { version, token: ticket.token, person: ticket.person.clone() };
        Self {
            ticket,
            client: new_client(identity),
            status: Status::Connecting,
            has_caught_up: false,
            address: None,
            state: State::new(games),
            own: None,
            // Seeds are public, so they come from only half of the secret.
            seeds: Rng::new(entropy as u64),
            now,
        }
    }

    fn note_time(&mut self, now: Millis) {
        self.now = self.now.max(now);
    }

    /// Whether the state has all that the player has said, so that acting on it repeats nothing.
    fn is_settled(&self) -> bool {
        self.status == Status::Connected && self.client.unconfirmed() == 0
    }

    /// When a player is next timed out, on the host's clock.
    fn next_limit(&self) -> Option<Millis> {
        let (limit, _) = self.state.running()?.next_limit()?;
        let room_time = self.client.room_time(self.now)?;
        Some(self.now.saturating_add(limit.saturating_add(LIMIT_MARGIN).saturating_sub(room_time)))
    }

    fn send_choice(
        &mut self,
        info: &GameInfo,
        setup: &Setup,
        keeps_seed: bool,
    ) -> Result<(), ChoiceError> {
        let game = self.state.games.iter().find(|game| game.info.name == info.name);
        let choice = Choice::new(*game.ok_or(ChoiceError::Game(info.name))?, setup.clone())?;
        self.say(Message::Choose { code: &choice.code(), keeps_seed });
        Ok(())
    }

    fn say(&mut self, message: Message<'_>) {
        let said = self.client.say(&message.to_string());
        debug_assert!(said.is_ok(), "lines are split into messages that fit");
    }

    fn read_log(&mut self) {
        while let Some(event) = self.client.next_event() {
            match event {
                Event::Welcome { address, .. } => self.address = address,
                Event::Checkpoint(checkpoint) => self.state.restore(&checkpoint),
                Event::Entry(entry) => {
                    let next_number = self.state.next_number();
                    self.state.follow(&entry);
                    if self.state.next_number() != next_number {
                        let kept = self.client.checkpoint(&self.state.checkpoint());
                        debug_assert!(kept.is_ok(), "a full room's checkpoint fits");
                    }
                }
                Event::CaughtUp => {
                    self.status = Status::Connected;
                    self.has_caught_up = true;
                }
                Event::Lost if self.has_caught_up => self.status = Status::Reconnecting,
                Event::Lost => {}
                Event::Ended(ending) => self.status = Status::Ended(ending),
            }
        }
        let contest = self.contest_numbered(self.ticket.unconfirmed.contest);
        if let Some(player) = contest.and_then(|contest| contest.player(self.me()?)) {
            self.ticket.unconfirmed.confirm(player.lines);
        }
    }
}
