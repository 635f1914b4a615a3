//! The little that is kept of each review, and the list that holds it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::string::FromUtf8Error;

use gridplay_coach::{Coach, GameTheme};
use gridplay_core::{Millis, Status};
use gridplay_session::{Origin, Storage, StorageError, UnixTime, fingerprint};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{HabitKind, Report, Review};

const FORMAT: u32 = 1;
/// How many earlier games a game's accuracy is set beside.
const RECENT_GAMES: usize = 10;

/// A finished game's report, without its moves. It is one line of the list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// The format's version.
    gridplay: u32,
    /// A fingerprint of the game's record.
    pub id: String,
    /// The game's name.
    pub game: String,
    /// The mode's name.
    pub mode: String,
    /// The values of the mode's options.
    pub options: String,
    /// Where the game came from.
    pub origin: Origin,
    /// When it began.
    pub started: UnixTime,
    /// Whether the player had help.
    pub assisted: bool,
    /// Whether it was won.
    pub won: bool,
    /// The time played.
    pub time_ms: Millis,
    /// From 0 to 100.
    pub accuracy: u8,
    /// How many moves were best, good, inaccurate and mistakes.
    pub grades: [usize; 4],
    /// The habits that cost most, the costliest first.
    pub habits: Vec<HabitSummary>,
    /// The decisions of each theme, by its name.
    pub themes: BTreeMap<String, ThemeSummary>,
    /// The game's own figures, by their names.
    pub figures: BTreeMap<String, f32>,
}

/// A habit's kind, the name of its theme, and how many moves showed it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HabitSummary(pub HabitKind, pub String, pub usize);

/// How many moves had a theme, how many of them were faults, and their milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ThemeSummary(pub usize, pub usize, pub Millis);

impl Summary {
    /// The summary of a whole review of a finished game, if any of its moves was a decision.
    pub fn of<G: Coach>(review: &Review<G>, report: &Report<G>) -> Option<Self> {
        let end = review.course().end;
        if !review.is_done() || review.failure().is_some() || !end.status.is_over() {
            return None;
        }
        let replay = review.replay();
        let header = replay.header();
        let habits = report.habits.iter();
        let themes = report.themes.iter().map(|total| {
            (total.theme.name().into(), ThemeSummary(total.moves, total.faults, total.time_ms))
        });
        // JSON has no way to write a number that is not finite.
        let figures = review.figures().iter().filter(|figure| figure.value.is_finite());
        Some(Self {
            gridplay: FORMAT,
            id: format!("{:016x}", fingerprint(replay.record().as_bytes())),
            game: G::NAME.into(),
            mode: header.setup.mode().name.into(),
            options: header.setup.options(),
            origin: header.origin,
            started: header.started,
            assisted: replay.is_assisted(),
            won: end.status == Status::Won,
            time_ms: end.time_ms,
            accuracy: report.accuracy?,
            grades: report.grades,
            habits: habits
                .map(|habit| HabitSummary(habit.kind, habit.theme.name().into(), habit.moves.len()))
                .collect(),
            themes: themes.collect(),
            figures: figures.map(|figure| (figure.name.clone(), figure.value as f32)).collect(),
        })
    }

    /// Whether it shows the player's own unaided play.
    pub fn is_own_play(&self) -> bool {
        !self.assisted && self.origin != Origin::Imported
    }
}

/// The stored summaries, as the list stood when it was read. Lines are parsed only when they are
/// asked for, so the latest few cost little however long the list is.
#[derive(Clone, Debug, Default)]
pub struct Summaries {
    text: String,
}

impl Summaries {
    /// Where the list is.
    pub const PATH: &str = "reviews.jsonl";
    /// The longest list, in bytes: about half a million games.
    pub const MAX_BYTES: usize = 256 << 20;

    /// Reads the list, with what other windows have added.
    pub fn read(storage: &dyn Storage) -> Result<Self, StorageError> {
        match storage.read(Self::PATH, Self::MAX_BYTES) {
            Ok(bytes) => {
                // Checking sound text is much quicker than mending it.
                let mend =
                    |error: FromUtf8Error| String::from_utf8_lossy(error.as_bytes()).into_owned();
                Ok(Self { text: String::from_utf8(bytes).unwrap_or_else(mend) })
            }
            Err(StorageError::NotFound) => Ok(Self::default()),
            Err(error) => Err(error),
        }
    }

    /// Stores a summary, unless its game has one.
    pub fn add(&mut self, storage: &dyn Storage, summary: &Summary) -> Result<(), StorageError> {
        let mentions = self.lines().filter(|line| line.contains(&summary.id));
        if mentions.filter_map(parse).any(|known| known.id == summary.id) {
            return Ok(());
        }
        // The line feed comes first, to close a line that any window has left torn. Thus a single
        // append is always right, and the list needs no lock.
        let json = serde_json::to_string(summary).expect("a summary is plain data");
        let line = format!("\n{json}");
        storage.append(Self::PATH, &line)?;
        self.text.push_str(&line);
        Ok(())
    }

    /// Each game's summary once, the latest to be reviewed first. A line that is torn, damaged or
    /// from a newer version is passed over: reviewing its game again makes it anew.
    pub fn latest_first(&self) -> impl Iterator<Item = Summary> {
        parse_once(self.lines().rev())
    }

    /// Those of one game. The other lines are not parsed.
    pub fn of_game(&self, game: &str) -> impl Iterator<Item = Summary> + use<'_> {
        parse_once(self.lines_holding(game_field(game)))
    }

    /// Those of one mode with one set of options. The other lines are not parsed.
    pub fn of_table(
        &self,
        game: &str,
        mode: &str,
        options: &str,
    ) -> impl Iterator<Item = Summary> + use<'_> {
        let [game, mode, options] = [game, mode, options].map(|text| json!(text));
        parse_once(
            self.lines_holding(format!(r#""game":{game},"mode":{mode},"options":{options}"#)),
        )
    }

    /// The last `count` games that the player played unaided, of those that `is_wanted`. Any number
    /// of old games may have been reviewed or restored after them.
    pub fn last_played(
        &self,
        game: &str,
        count: usize,
        is_wanted: impl Fn(&Summary) -> bool,
    ) -> Vec<Summary> {
        let mut lines: Vec<_> = self.lines_holding(game_field(game)).collect();
        lines.sort_by_cached_key(|line| Reverse(start_time(line)));
        let wanted = parse_once(lines).filter(|one| one.is_own_play() && is_wanted(one));
        wanted.take(count).collect()
    }

    /// The mean accuracy of the player's last few games of the same mode before this one, and how
    /// many they are.
    pub fn recent_accuracy(&self, of: &Summary) -> Option<(f32, usize)> {
        let is_earlier = |other: &Summary| other.id != of.id && other.started <= of.started;
        let recent =
            self.last_played(&of.game, RECENT_GAMES, |one| one.mode == of.mode && is_earlier(one));
        let accuracies: Vec<f32> = recent.iter().map(|one| one.accuracy.into()).collect();
        match accuracies.len() {
            0 => None,
            count => Some((accuracies.iter().sum::<f32>() / count as f32, count)),
        }
    }

    /// The lines that hold some text, the last first.
    fn lines_holding(&self, text: String) -> impl Iterator<Item = &str> {
        self.lines().rev().filter(move |line| line.contains(&text))
    }

    /// A power cut may leave zeros, and an editor a byte-order mark.
    fn lines(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.text.split('\n').map(|line| line.trim_matches(['\0', '\u{feff}']))
    }
}

fn game_field(game: &str) -> String {
    format!(r#""game":{}"#, json!(game))
}

/// When a line's game began, which is found without parsing the line.
fn start_time(line: &str) -> Option<UnixTime> {
    line.split_once(r#""started":"#)?.1.split([',', '}']).next()?.parse().ok()
}

/// The summaries in some lines. Of two with one id, the first is taken.
fn parse_once<'a>(lines: impl IntoIterator<Item = &'a str>) -> impl Iterator<Item = Summary> {
    let mut seen = HashSet::new();
    lines.into_iter().filter_map(parse).filter(move |summary| seen.insert(summary.id.clone()))
}

fn parse(line: &str) -> Option<Summary> {
    let summary: Summary = serde_json::from_str(line).ok()?;
    if summary.gridplay == FORMAT { Some(summary) } else { None }
}
