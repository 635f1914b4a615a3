//! A session of any game, so that the rest of the crate is compiled once for all games.

use std::any::Any;
use std::fmt::Debug;

use gridplay_coach::{Coach, Effort};
use gridplay_core::{Game, Millis, Progress, RivalStep, Standing, VersusRules};
use gridplay_session::{Answer, Command, Job, Question, Session, ask_bot_actions};

/// What a room needs of a [`Session`]. Commands are in the text that records hold.
pub trait RoomSession: Any + Debug {
    /// The whole record so far.
    fn record(&self) -> &str;

    /// The time on the game's clock.
    fn now(&self) -> Millis;

    /// How the game stands.
    fn standing(&self) -> Standing;

    /// How far the game has come.
    fn progress(&self) -> Progress;

    /// When time alone will next change the board, if ever.
    fn next_change(&self) -> Option<Millis>;

    /// Moves the clock forward.
    fn advance_to(&mut self, time: Millis);

    /// Whether a command is one that a player sends to the room. Undo and hints are not, nor is
    /// what the record holds of the rival.
    fn is_sent(&self, command: &str) -> bool;

    /// Carries out a command at a time, and says whether it was allowed.
    fn play(&mut self, at: Millis, command: &str) -> bool;

    /// Whether commands are waiting for a deal.
    fn awaits_deal(&self) -> bool;

    /// Asks for the deal that a race's opening action needs.
    fn prepare_opening(&mut self);

    /// Makes a race's opening action, if the game has one.
    fn open(&mut self);

    /// Makes a new game one side of a match of versus.
    fn begin_versus(&mut self);

    /// Shows what the rival did at a time on their clock. With no command, they have forfeited.
    fn follow_rival(&mut self, at: Millis, command: Option<&str>);

    /// The action that takes the next thing that the rival has sent, such as garbage.
    fn owed(&self) -> Option<String>;

    /// How many rounds of versus the player's board has left behind.
    fn round(&self) -> u32;

    /// Asks what a bot would do next.
    fn ask_bot_actions(&self, effort: Effort) -> Question<Vec<String>>;

    /// Takes the work that the host should start now.
    fn jobs(&mut self) -> Vec<Job>;

    /// Takes in the answer to a job.
    fn receive(&mut self, answer: &Answer);

    /// Forgets the events that no window is going to show.
    fn drop_updates(&mut self);
}

impl<G: Coach> RoomSession for Session<G> {
    fn record(&self) -> &str {
        self.record()
    }

    fn now(&self) -> Millis {
        self.now()
    }

    fn standing(&self) -> Standing {
        self.standing()
    }

    fn progress(&self) -> Progress {
        G::ROOM.map(|rules| (rules.progress)(self.game())).unwrap_or_default()
    }

    fn next_change(&self) -> Option<Millis> {
        self.next_change()
    }

    fn advance_to(&mut self, time: Millis) {
        self.advance_to(time);
    }

    fn is_sent(&self, command: &str) -> bool {
        match (command.parse(), versus::<G>()) {
            (Ok(Command::Act(action)), Some(versus)) => {
                (versus.mirror)(0, RivalStep::Act(&action)).is_some()
            }
            (Ok(Command::Act(_) | Command::Wait | Command::Resign), _) => true,
            (Ok(Command::Undo | Command::Redo | Command::Assist) | Err(_), _) => false,
        }
    }

    fn play(&mut self, at: Millis, command: &str) -> bool {
        command.parse().is_ok_and(|command| self.submit(at, command).is_ok())
    }

    fn awaits_deal(&self) -> bool {
        self.awaits_deal()
    }

    fn prepare_opening(&mut self) {
        if let Some(action) = opening(self.game()) {
            self.deal_ahead(&action);
        }
    }

    fn open(&mut self) {
        act(self, opening(self.game()));
    }

    fn begin_versus(&mut self) {
        act(self, versus::<G>().map(|versus| (versus.first_action)()));
    }

    fn follow_rival(&mut self, at: Millis, command: Option<&str>) {
        let Some(versus) = versus::<G>() else { return };
        let command = command.map(str::parse);
        let step = match &command {
            Some(Ok(Command::Act(action))) => RivalStep::Act(action),
            Some(_) => RivalStep::Wait,
            None => RivalStep::Forfeit,
        };
        act(self, (versus.mirror)(at, step));
    }

    fn owed(&self) -> Option<String> {
        Some((versus::<G>()?.owed)(self.game())?.to_string())
    }

    fn round(&self) -> u32 {
        versus::<G>().map_or(0, |versus| (versus.round)(self.game()))
    }

    fn ask_bot_actions(&self, effort: Effort) -> Question<Vec<String>> {
        ask_bot_actions(self.game(), effort)
    }

    fn jobs(&mut self) -> Vec<Job> {
        self.jobs()
    }

    fn receive(&mut self, answer: &Answer) {
        self.receive(answer);
    }

    fn drop_updates(&mut self) {
        self.updates();
    }
}

fn versus<G: Game>() -> Option<VersusRules<G>> {
    G::ROOM?.versus
}

fn opening<G: Game>(game: &G) -> Option<G::Action> {
    (G::ROOM?.opening)(game)
}

/// Makes an action that the rules themselves gave, and so refuse only once the game is over.
fn act<G: Coach>(session: &mut Session<G>, action: Option<G::Action>) {
    if let Some(action) = action {
        let _ = session.submit(session.now(), Command::Act(action));
    }
}
