//! `--engine`: an outside bot at a board of Blocks.

use gridplay_coach::Coach;
use gridplay_core::Millis;
use gridplay_core::blocks::{Blocks, RuleSet};
use gridplay_engine::{Engine, EngineError, EngineFlags};
use gridplay_session::{Answer, AnySession, Bot, Job, RunError};

use crate::{Failure, Result};

/// Starts the bot that the flags name, if they name one, for a game that it can play.
pub fn start(flags: &EngineFlags, session: &mut dyn AnySession) -> Result<Option<Engine>> {
    let is_modern = |game: &Blocks| game.player().field().rule_set() == RuleSet::Modern;
    if flags.engine.is_some() && !blocks(session).is_some_and(is_modern) {
        return Err(Failure::usage(EngineError::WrongRules));
    }
    Engine::start(flags).map_err(Failure::input)
}

/// The same for a game that must have an opponent.
pub fn rival(flags: &EngineFlags, session: &mut dyn AnySession) -> Result<Option<Engine>> {
    if flags.engine.is_some() && blocks(session).and_then(Blocks::rival).is_none() {
        return Err(Failure::usage("here an engine is the opponent; use blocks --mode versus"));
    }
    start(flags, session)
}

fn blocks(session: &mut dyn AnySession) -> Option<&Blocks> {
    Some(session.downcast_mut::<Blocks>()?.game())
}

/// Does a job, with the outside bot if it is the opponent's turn.
pub fn work(rival: Option<&mut Engine>, pace: Option<Millis>, job: &Job) -> Answer {
    rival.and_then(|rival| rival.answer(job, pace)).unwrap_or_else(|| gridplay_app::work(job))
}

/// Lets the outside bot play the game, or in versus play against the coach at the same pace.
pub fn autoplay(
    outside: &mut Engine,
    session: &mut dyn AnySession,
    bot: &Bot,
) -> Result<(), RunError> {
    let wrong_game = || RunError::Failed(EngineError::WrongRules.to_string());
    let session = session.downcast_mut::<Blocks>().ok_or_else(wrong_game)?;
    if session.game().rival().is_some() {
        let mut coach = |game: &Blocks| Ok(Blocks::choose(&game.view(), bot.effort));
        bot.play_with(session, &mut coach, &mut |job| work(Some(outside), Some(bot.pace), job))
    } else {
        let mut ask = |game: &Blocks| outside.choose(&game.view()).map_err(|why| why.to_string());
        bot.play_with(session, &mut ask, &mut gridplay_app::work)
    }
}
