//! `gridplay-cli join`

use std::fmt;
use std::path::PathBuf;

use gridplay_app::{Entry, GAMES};
use gridplay_core::{Millis, Mode, Setup};
use gridplay_room::{
    Choice, Contest, Ending, MOST_PLAYERS, Person, Room, RoomBot, Seat, Status, find_link,
};
use gridplay_session::{Origin, SetupFlags};
use serde::Serialize;

use crate::output::clock;
use crate::room_connection::RoomConnection;
use crate::save_target::SaveTarget;
use crate::setup::{EffortArg, GameArgs, unix_time};
use crate::{Failure, Output, Result};

const EXAMPLES: &str = "\
Examples:
  gridplay-cli join 'http://192.168.1.20:8080/#room=k3v9x2m7q4w8r5t1'
  gridplay-cli join \"$LINK\" blocks --mode versus --players 2 --pace 600 --save match.gridplay
  gridplay-cli join \"$LINK\" mines --mode expert --players 4 --name Sweeper --json";

/// How long the last player to arrive has to name a game, where nobody has.
const TIME_TO_CHOOSE: Millis = 1000;

/// Put the coach in a live room for one race or match, and print the places
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The room's link, as http://HOST:PORT/#room=NAME
    link: String,
    /// lines, blocks, mines or a share code, which the room plays if this is the first to arrive
    game: Option<String>,
    #[command(flatten)]
    flags: SetupFlags,
    /// Start when this many players are there, and not at the host's word
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=MOST_PLAYERS as i64))]
    players: Option<u8>,
    /// The name that the others see
    #[arg(long, value_name = "NAME", default_value = "Coach")]
    name: String,
    /// How hard the coach thinks
    #[arg(long, default_value = "normal")]
    effort: EffortArg,
    /// The least time that each move takes
    #[arg(long, value_name = "MS", default_value_t = 250)]
    pace: Millis,
    /// Keep the coach's record in this file, as it plays
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Let --save replace another game
    #[arg(long, requires = "save")]
    force: bool,
}

/// The game that the arguments ask for.
struct Wish {
    choice: Choice,
    has_seed: bool,
}

#[derive(Serialize)]
struct Outcome<'a> {
    game: &'static str,
    mode: &'static str,
    seed: String,
    code: String,
    /// The coach's place, unless it watched.
    place: Option<usize>,
    places: Vec<Place<'a>>,
}

#[derive(Serialize)]
struct Place<'a> {
    place: usize,
    name: &'a str,
    bot: bool,
    ending: &'static str,
    time_ms: Millis,
    score: u64,
    moves: u64,
    done: u32,
    total: u32,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result {
        let link = find_link(&self.link).map_err(Failure::usage)?;
        let wish = self.wish()?;
        let save = self.save.clone().map(|path| SaveTarget::new(path, "", self.force));
        let save = save.transpose()?;
        let mut connection = RoomConnection::open(link, Person::new(&self.name, true))?;
        while *connection.room.status() == Status::Connecting {
            connection.wait(None)?;
        }
        self.ask_for_game(&mut connection.room, wish)?;
        let number = self.play(&mut connection, save)?;
        let room = &connection.room;
        let contest = room.contest_numbered(number).ok_or(Failure::input("the game is gone"))?;
        let outcome = Outcome::of(contest, room.me());
        out.result(&outcome, &outcome)
    }

    fn wish(&self) -> Result<Option<Wish>> {
        let Some(game) = self.game.clone() else {
            if self.flags.is_empty() {
                return Ok(None);
            }
            return Err(Failure::usage("--mode, --seed, --set and --position need a game"));
        };
        let mut flags = self.flags.clone();
        if let (None, Ok(entry)) = (&flags.mode, Entry::named(&GAMES, &game)) {
            flags.mode = first_mode(entry).map(|mode| mode.name.into());
        }
        let (entry, header) = GameArgs { game, flags }.header()?;
        let has_seed = self.flags.seed.is_some() || header.origin == Origin::Shared;
        let choice = Choice::new(entry.room_game, header.setup).map_err(Failure::usage)?;
        let most = choice.format.most_players();
        if self.players.is_some_and(|players| usize::from(players) > most) {
            let mode = choice.setup.mode().name;
            return Err(Failure::usage(format_args!("{mode} is for {most} players")));
        }
        Ok(Some(Wish { choice, has_seed }))
    }

    fn ask_for_game(&self, room: &mut Room, wish: Option<Wish>) -> Result {
        // The seat of an earlier run that was stopped may still be held, so only the connected count.
        let first = room.members().iter().find(|member| !member.is_away);
        let is_first = first.map(|first| first.seat) == room.me();
        if let Some(Wish { choice, has_seed }) = wish
            && (is_first || room.choice().is_none())
        {
            let choose = if has_seed { Room::choose_seeded } else { Room::choose };
            choose(room, &choice.game.info, &choice.setup).map_err(Failure::usage)?;
        }
        if let Some(players) = self.players {
            room.expect(players.into());
        }
        Ok(())
    }

    /// Plays or watches the contest that is running, or else the next, and gives its number.
    fn play(&self, connection: &mut RoomConnection, mut save: Option<SaveTarget>) -> Result<u32> {
        let number = match connection.room.contest() {
            Some(last) if last.is_over() => last.number().wrapping_add(1),
            Some(running) => running.number(),
            None => 1,
        };
        let mut bot =
            RoomBot::new(self.effort.into(), self.pace, gridplay_app::work).only_in(number);
        let mut lacks_game_since = None;
        loop {
            let now = connection.now();
            if !lacks_only_a_game(&connection.room) {
                lacks_game_since = None;
            } else if now >= *lacks_game_since.get_or_insert(now) + TIME_TO_CHOOSE {
                choose_first_game(&mut connection.room)?;
                lacks_game_since = None;
            }
            let next_move = bot.play(&mut connection.room, now, unix_time());
            if let Some((save, session)) = save.as_mut().zip(bot.session()) {
                save.update(session.record())?;
            }
            if connection.room.contest_numbered(number).is_some_and(Contest::is_over) {
                return Ok(number);
            }
            connection.wait(next_move)?;
        }
    }
}

/// Whether the coach is the host of a room that would start if it had a game.
fn lacks_only_a_game(room: &Room) -> bool {
    let is_full = room.expected().is_some_and(|players| room.next_players().len() >= players);
    is_full && room.choice().is_none() && room.host() == room.me()
}

fn choose_first_game(room: &mut Room) -> Result {
    let Some((entry, mode)) = GAMES.iter().find_map(|entry| Some((entry, first_mode(entry)?)))
    else {
        return Ok(());
    };
    room.choose(&entry.info, &Setup::of_mode(entry.info.modes, mode, 0)).map_err(Failure::usage)
}

fn first_mode(entry: &Entry) -> Option<&'static Mode> {
    Some(entry.room_game.modes().next()?.0)
}

impl<'a> Outcome<'a> {
    fn of(contest: &'a Contest, me: Option<Seat>) -> Self {
        let mut own_place = None;
        let mut places = Vec::new();
        for (place, player) in contest.places() {
            if Some(player.seat) == me {
                own_place = Some(place);
            }
            let (standing, progress) = (player.standing(), player.progress());
            places.push(Place {
                place,
                name: &player.name,
                bot: player.is_bot,
                ending: player.ending.map_or("playing", ending_word),
                time_ms: player.time(),
                score: standing.score,
                moves: standing.moves,
                done: progress.done,
                total: progress.total,
            });
        }
        let choice = contest.choice();
        Self {
            game: choice.game.info.name,
            mode: choice.setup.mode().name,
            seed: choice.setup.seed.to_string(),
            code: choice.code(),
            place: own_place,
            places,
        }
    }
}

impl fmt::Display for Outcome<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}, code {}\nplaces", self.game, self.mode, self.code)?;
        for Place { place, name, bot, ending, time_ms, score, done, total, .. } in &self.places {
            let (mark, time) = (if *bot { " (bot)" } else { "" }, clock(*time_ms));
            writeln!(
                f,
                "{place:3}  {name}{mark}: {ending}, time {time}, score {score}, {done} of {total}"
            )?;
        }
        Ok(())
    }
}

fn ending_word(ending: Ending) -> &'static str {
    match ending {
        Ending::Won => "won",
        Ending::Lost => "lost",
        Ending::GaveUp => "gave-up",
        Ending::Left => "left",
        Ending::TimedOut => "timed-out",
        Ending::BrokeRules => "broke-rules",
    }
}
