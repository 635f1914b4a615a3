//! The lines of a record, format 1. These types exist for the file alone, so that changing the
//! program's own types cannot change what is stored.

use std::collections::BTreeMap;
use std::fmt;

use gridplay_core::{Game, Millis, Setup, Standing, Status, Value, excerpt};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::{Ghost, Header, Origin, UnixTime};

/// Raised whenever an older release could misread what is stored.
pub const FORMAT: u32 = 1;

/// What the first line has in every format, now and later.
#[derive(Deserialize)]
pub struct Signature {
    pub gridplay: u32,
    pub game: Option<Json>,
    pub rules: Option<Json>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeaderLine {
    gridplay: u32,
    game: String,
    rules: u32,
    mode: String,
    params: BTreeMap<String, Json>,
    /// Text, since JavaScript rounds large numbers.
    seed: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_cell: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<String>,
    origin: Origin,
    started: UnixTime,
    #[serde(skip_serializing_if = "Option::is_none")]
    ghost: Option<Ghost>,
}

impl HeaderLine {
    pub fn new<G: Game>(Header { setup, origin, started, ghost }: &Header) -> Self {
        let json = |value| match value {
            Value::Number(number) => Json::from(number),
            Value::Word(word) => Json::from(word),
        };
        Self {
            gridplay: FORMAT,
            game: G::NAME.into(),
            rules: G::RULES_VERSION,
            mode: setup.mode().name.into(),
            params: setup
                .stored_values()
                .map(|(param, value)| (param.key.into(), json(value)))
                .collect(),
            seed: setup.seed.to_string(),
            first_cell: setup.first_cell.map(|cell| cell.to_string()),
            position: setup.position.clone(),
            origin: *origin,
            started: *started,
            ghost: ghost.clone(),
        }
    }

    pub fn into_dealt_seed(self) -> Option<(String, u64)> {
        match self.position {
            Some(_) => None,
            None => Some((self.game, self.seed.parse().ok()?)),
        }
    }

    pub fn into_header<G: Game>(self) -> Result<Header, Box<dyn std::error::Error>> {
        if (self.gridplay, &*self.game, self.rules) != (FORMAT, G::NAME, G::RULES_VERSION) {
            let (game, rules) = (G::NAME, G::RULES_VERSION);
            return Err(format!("expected format {FORMAT} of {game} under rules {rules}").into());
        }
        let seed = self.seed.parse().map_err(|_| format!("{} is no seed", excerpt(&self.seed)))?;
        let mut setup = Setup::named(G::MODES, &self.mode, seed)?;
        let mode = setup.mode();
        for (key, value) in &self.params {
            setup.set(key, &value.as_str().map_or_else(|| value.to_string(), String::from))?;
        }
        if setup.mode() != mode {
            return Err(format!("the parameters are not those of {}", mode.name).into());
        }
        setup.first_cell = self.first_cell.map(|cell| cell.parse()).transpose()?;
        setup.position = self.position;
        let ghost =
            self.ghost.map(|ghost| ghost.checked().ok_or("the ghost's pace is not possible"));
        Ok(Header { setup, origin: self.origin, started: self.started, ghost: ghost.transpose()? })
    }
}

/// Any later line: either a time and a command, or a result.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Millis>,
    #[serde(rename = "do", skip_serializing_if = "Option::is_none")]
    pub command: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<ResultLine>,
}

impl Line {
    pub fn command(at: Millis, text: String) -> Self {
        Self { at: Some(at), command: Some(text), result: None }
    }

    pub fn result(result: ResultLine) -> Self {
        Self { at: None, command: None, result: Some(result) }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ResultLine {
    won: bool,
    score: u64,
    moves: u64,
    time_ms: Millis,
    pub assisted: bool,
}

impl ResultLine {
    pub fn new(Standing { status, score, moves, time_ms }: Standing, assisted: bool) -> Self {
        Self { won: status == Status::Won, score, moves, time_ms, assisted }
    }

    pub fn standing(self) -> Standing {
        let status = if self.won { Status::Won } else { Status::Lost };
        Standing { status, score: self.score, moves: self.moves, time_ms: self.time_ms }
    }
}

impl fmt::Display for ResultLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { won, score, moves, time_ms, assisted } = *self;
        let help = if assisted { "an assisted" } else { "a" };
        let ending = if won { "win" } else { "loss" };
        write!(f, "{help} {ending} with score {score}, moves {moves} and time {time_ms} ms")
    }
}
