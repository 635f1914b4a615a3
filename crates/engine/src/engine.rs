//! An outside bot at one board of Blocks.

use std::thread;
use std::time::{Duration, Instant};

use gridplay_coach::Delayed;
use gridplay_coach::blocks::{View, actions_to};
use gridplay_core::Millis;
use gridplay_core::blocks::{Action, Blocks, Control, RuleSet};
use gridplay_formats::tbp::{FromBot, Move, Situation, ToBot};
use gridplay_session::{Answer, Job};

use crate::EngineFlags;
use crate::process::Process;

/// The game time that the rival takes over a piece, by its strength.
const PACES: [Millis; 5] = [2500, 1300, 650, 350, 150];

/// A bot that has had no time to think can suggest nothing, so it is asked this often.
const ASKS: u32 = 5;
const BETWEEN_ASKS: Duration = Duration::from_millis(100);

/// Why an outside bot cannot play on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum EngineError {
    #[error("the engine {command} cannot be started: {cause}")]
    CannotStart { command: String, cause: String },
    #[error("the engine stalled: it sent no `{awaited}` in {timeout:?}")]
    Stalled { awaited: &'static str, timeout: Duration },
    #[error("the engine exited before it sent `{awaited}` ({how})")]
    Exited { awaited: &'static str, how: String },
    #[error("the engine's output is garbled: {0}")]
    Garbled(String),
    #[error("the engine refused to play: {0}")]
    Refused(String),
    #[error("the engine sent an illegal move: {0}")]
    Illegal(Move),
    #[error("the engine gave up: it suggested no move")]
    GaveUp,
    #[error("an engine can play only Blocks, and not its retro mode")]
    WrongRules,
}

/// An outside bot. After a fault its process is ended, and the next question starts another.
#[derive(Debug)]
pub struct Engine {
    command: String,
    think: Duration,
    timeout: Duration,
    talk: Option<Conversation>,
}

impl Engine {
    /// Starts the bot that the flags name, if they name one, and waits until it is ready.
    pub fn start(flags: &EngineFlags) -> Result<Option<Self>, EngineError> {
        let Some(command) = flags.engine.clone() else { return Ok(None) };
        let [think, timeout] =
            [flags.engine_time, flags.engine_timeout].map(|ms| Duration::from_millis(ms.into()));
        let talk = Some(Conversation::open(&command, timeout)?);
        Ok(Some(Self { command, think, timeout, talk }))
    }

    /// The actions that make the bot's move, with no time between them.
    pub fn choose(&mut self, view: &View) -> Result<Vec<Action>, EngineError> {
        if view.field.rule_set() != RuleSet::Modern {
            return Err(EngineError::WrongRules);
        }
        let mut talk = match self.talk.take() {
            Some(talk) => talk,
            None => Conversation::open(&self.command, self.timeout)?,
        };
        let actions = talk.choose(view, self.think)?;
        self.talk = Some(talk);
        Ok(actions)
    }

    /// Does a job if it is the rival's turn in versus. A piece takes `pace` of game time, or else
    /// the time that the match's strength gives.
    pub fn answer(&mut self, job: &Job, pace: Option<Millis>) -> Option<Answer> {
        let turn = job.chore::<Blocks>()?;
        let pace = pace.unwrap_or(PACES[(turn.strength as usize).clamp(1, PACES.len()) - 1]);
        Some(match self.choose(&turn.view) {
            Ok(actions) => Answer::of_chore::<Blocks>(job, &as_rival(&actions, pace)),
            Err(error) => Answer { id: job.id, payload: Err(error.to_string()) },
        })
    }
}

/// The piece is steered at once, before gravity can change its way, and dropped when time is up.
fn as_rival(actions: &[Action], pace: Millis) -> Vec<Delayed<Action>> {
    let keys = actions.iter().filter_map(|action| match *action {
        Action::Press(control) | Action::Repeat(control) => {
            let delay = if control == Control::Drop { pace } else { 0 };
            Some(Delayed { delay, action: Action::Rival(control) })
        }
        _ => None,
    });
    keys.chain([Delayed { delay: pace, action: Action::RivalReady }]).collect()
}

/// A bot that is ready, and what it has been told.
#[derive(Debug)]
struct Conversation {
    process: Process,
    /// The game as the bot knows it, once it has been started on one.
    known: Option<Situation>,
    thinking_since: Instant,
}

impl Conversation {
    fn open(command: &str, timeout: Duration) -> Result<Self, EngineError> {
        let mut process = Process::spawn(command, timeout)?;
        process.receive("info", |said| matches!(said, FromBot::Info { .. }).then_some(()))?;
        process.send(ToBot::Rules { randomizer: "seven_bag".into() });
        process.receive("ready", |said| (said == FromBot::Ready).then_some(()))?;
        Ok(Self { process, known: None, thinking_since: Instant::now() })
    }

    fn choose(&mut self, view: &View, think: Duration) -> Result<Vec<Action>, EngineError> {
        let mut game = situation(view);
        self.tell(&game);
        thread::sleep(think.saturating_sub(self.thinking_since.elapsed()));
        let moves = self.suggestions()?;
        let first_legal = |view: &View| {
            moves.iter().find_map(|&to| Some((to, actions_to(view, to.piece(), to.spin)?)))
        };
        if let Some((played, actions)) = first_legal(view) {
            game.play(played).map_err(|_| EngineError::Illegal(played))?;
            self.process.send(ToBot::Play { played });
            (self.known, self.thinking_since) = (Some(game), Instant::now());
            return Ok(actions);
        }
        // The protocol cannot say that a piece has already moved, as it has in a resumed game.
        let just_spawned = View::bare(game.field.clone(), &game.queue, game.hold, game.streak());
        self.known = Some(game);
        match first_legal(&just_spawned) {
            Some(_) => Ok(vec![Action::Press(Control::Drop)]),
            None => Err(EngineError::Illegal(moves[0])),
        }
    }

    /// Brings the bot up to date: by the new pieces if that is all, so that it keeps its thoughts,
    /// and otherwise, as after garbage, by a fresh start.
    fn tell(&mut self, game: &Situation) {
        if let Some(mut known) = self.known.take() {
            let new = game.queue.strip_prefix(&known.queue[..]).unwrap_or_default();
            if new.iter().all(|&piece| known.add_piece(piece).is_ok()) && known == *game {
                return new.iter().for_each(|&piece| self.process.send(ToBot::NewPiece { piece }));
            }
            self.process.send(ToBot::Stop);
        }
        self.process.send(ToBot::Start(game.clone()));
        self.thinking_since = Instant::now();
    }

    /// One move or more.
    fn suggestions(&mut self) -> Result<Vec<Move>, EngineError> {
        for _ in 0..ASKS {
            self.process.send(ToBot::Suggest);
            let moves = self.process.receive("suggestion", |said| match said {
                FromBot::Suggestion { moves } => Some(moves),
                _ => None,
            })?;
            if !moves.is_empty() {
                return Ok(moves);
            }
            thread::sleep(BETWEEN_ASKS);
        }
        Err(EngineError::GaveUp)
    }
}

fn situation(view: &View) -> Situation {
    let current = view.falling.map(|falling| falling.piece().kind);
    Situation {
        field: view.field.clone(),
        queue: current.iter().chain(&view.next).copied().collect(),
        hold: view.hold,
        combo: view.streak.clears,
        back_to_back: view.streak.difficult > 0,
        bag: Some(view.unseen.clone()),
    }
}
