//! The frontends' command line.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::{CommandFactory, FromArgMatches, Parser};
use gridplay_app::{Language, Launch, Start, game_infos};
use gridplay_files::Argument;
use gridplay_outside_bot::OutsideBotFlags;
use gridplay_session::{FlagError, GameInfo, Origin, SetupFlags, fresh_seed};

use crate::{Error, files};

/// The sides that `--window` takes.
const SIDES: RangeInclusive<i32> = 200..=8192;

/// Grid games, each with a coach.
#[derive(Debug, Parser)]
#[command(version)]
pub struct Flags {
    /// A game to resume or start, a share code, a room's link, or a file to open [default: the home screen]
    #[arg(value_name = "GAME|FILE")]
    target: Option<PathBuf>,
    #[command(flatten)]
    setup: SetupFlags,
    /// The window's size [default: the size that it last had]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    pub(crate) window: Option<(i32, i32)>,
    /// The language for this run [default: the one in the settings, or the system's]
    #[arg(long, value_name = "TAG", value_parser = parse_language)]
    lang: Option<Language>,
    /// Where games, scores and settings are kept
    #[arg(long, value_name = "DIR")]
    pub(crate) data_dir: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) outside_bot: OutsideBotFlags,
}

impl Flags {
    /// Reads this process's arguments. Bad usage and `--help` print and exit.
    pub fn read(program: &'static str) -> Self {
        let matches = Self::command().name(program).after_help(examples(program)).try_get_matches();
        matches.and_then(|matches| Self::from_arg_matches(&matches)).unwrap_or_else(|error| {
            #[cfg(windows)]
            crate::win32::console::attach();
            error.exit()
        })
    }

    pub(crate) fn launch(&self, entropy: u64) -> Result<Launch, Error> {
        Ok(Launch {
            start: self.start(entropy)?,
            language: self.lang,
            outside_rival: self.outside_bot.engine.is_some(),
        })
    }

    fn start(&self, entropy: u64) -> Result<Start, Error> {
        let alone =
            |start| if self.setup.is_empty() { Ok(start) } else { Err(Error::SetupWithoutGame) };
        let Some(target) = &self.target else { return alone(Start::Home) };
        let word = target.to_string_lossy();
        match Argument::of(game_infos(), &word, target.exists()) {
            Argument::Text => return alone(Start::Text(word.into())),
            Argument::File => {
                return alone(Start::File { name: files::name_of(target), bytes: read(target)? });
            }
            Argument::Name | Argument::Code => {}
        }
        match self.setup.resolve(game_infos(), &word, fresh_seed(entropy)) {
            Ok((_, _, Origin::Shared)) => Ok(Start::Text(word.into())),
            Ok((info, ..)) if self.setup.is_empty() => Ok(Start::Resume(info.name)),
            Ok((info, mut setup, _)) => {
                if let Some(path) = &self.setup.position {
                    setup.position = position(info, path)?;
                }
                Ok(Start::New(info.name, setup))
            }
            Err(FlagError::UnknownGame(unknown)) => Err(Error::UnknownTarget(unknown)),
            Err(error) => Err(error.into()),
        }
    }
}

fn position(info: &GameInfo, path: &Path) -> Result<Option<String>, Error> {
    let name = path.to_string_lossy();
    if Argument::of(game_infos(), &name, path.exists()).is_pasted() {
        return Ok(gridplay_files::position(info, "", name.as_bytes())?);
    }
    Ok(gridplay_files::position(info, &name, &read(path)?)?)
}

fn read(path: &Path) -> Result<Vec<u8>, Error> {
    files::read(path).map_err(|cause| Error::Unreadable { path: path.display().to_string(), cause })
}

fn examples(program: &str) -> String {
    let example = |info: &GameInfo| {
        let modes: Vec<_> = info.modes.iter().map(|mode| mode.name).collect();
        format!("  {program} {} [--mode {}]\n", info.name, modes.join("|"))
    };
    let games: String = game_infos().map(example).collect();
    format!("Examples:\n{games}  {program} game.gridplay --window 1280x800 --lang zh-Hans")
}

fn parse_size(text: &str) -> Result<(i32, i32), String> {
    let ((width, height), (least, most)) = (gridplay_files::parse_size(text)?, SIDES.into_inner());
    let fits = SIDES.contains(&width) && SIDES.contains(&height);
    if fits { Ok((width, height)) } else { Err(format!("a side is from {least} to {most}")) }
}

fn parse_language(tag: &str) -> Result<Language, String> {
    let tags = Language::ALL.map(Language::tag).join(", ");
    Language::from_tag(tag).ok_or(format!("expected one of {tags}"))
}
