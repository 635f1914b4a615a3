//! Putting another game in the place of the one that is being played.

use gridplay_core::{Game, Millis};
use gridplay_scenes::Scene;
use gridplay_session::{Header, Origin, Session};
use gridplay_ui::{Phrase, Ui};

use super::coached::Coached;
use super::countdown::Countdown;
use super::phase::Phase;
use super::{PlayScreen, words};
use crate::context::{Context, Navigation};

/// A race against the clock that has lasted less than this is short.
const SHORT_RACE: Millis = 3 * 60_000;
/// Any other game is short while it is below both of these.
const SHORT_TIME: Millis = 60_000;
const SHORT_MOVES: u64 = 10;

impl<S: Scene> PlayScreen<S> {
    /// Starts an ordinary game in the same mode, and sets this one aside.
    pub(super) fn new_game(&mut self, ui: &Ui, context: &mut Context) {
        let mut header = self.with_fresh_seed(context);
        header.setup.position = None;
        if self.is_in_progress() {
            context.toasts.show(ui, words::SET_ASIDE);
        }
        self.replace_game(header, Countdown::full(), context);
    }

    /// Starts over in the way that suits how this game began, and says what that gave.
    pub(super) fn restart(&mut self, ui: &Ui, context: &mut Context) {
        let old = self.game.session.header();
        let (header, board) = if old.setup.position.is_some() && old.ghost.is_none() {
            (Header { origin: old.origin, ..self.with_fresh_seed(context) }, words::SAME_POSITION)
        } else if old.origin == Origin::New {
            (self.with_fresh_seed(context), words::NEW_BOARD)
        } else {
            (self.with_same_board(context), words::SAME_BOARD_AGAIN)
        };
        let board = board.of(ui.language);
        match self.put_away(context) {
            Some(fate) => {
                let fate = fate.of(ui.language);
                context.toasts.show(ui, words::RESTARTED.with(ui.language, &[&board, &fate]));
            }
            None => context.toasts.show(ui, board),
        }
        self.replace_game(header, Countdown::short(), context);
    }

    pub(super) fn play_same_board(&mut self, context: &mut Context) {
        self.replace_game(self.with_same_board(context), Countdown::short(), context);
    }

    fn is_in_progress(&self) -> bool {
        self.game.session.is_begun() && !self.game.is_over()
    }

    /// Whether so little has been played that nobody would come back to it.
    fn is_short(&self) -> bool {
        let standing = self.game.session.standing();
        if self.game.is_race() {
            standing.time_ms < SHORT_RACE
        } else {
            standing.time_ms < SHORT_TIME && standing.moves < SHORT_MOVES
        }
    }

    /// Ends a short game, and says where a game in progress has gone.
    fn put_away(&mut self, context: &mut Context) -> Option<Phrase> {
        if !self.is_in_progress() {
            return None;
        }
        self.release_board();
        if self.is_short() && context.library.abandon(&mut self.game.session, context.unix_time) {
            Some(words::ABANDONED)
        } else {
            Some(words::SET_ASIDE)
        }
    }

    fn with_fresh_seed(&self, context: &mut Context) -> Header {
        let mut setup = self.game.session.header().setup.clone();
        setup.seed = context.fresh_seed(S::Game::NAME);
        setup.first_cell = None;
        Header::new(setup, context.unix_time)
    }

    fn with_same_board(&self, context: &Context) -> Header {
        let mut setup = self.game.session.header().setup.clone();
        self.game.session.game().pin(&mut setup);
        let ghost = self.game.session.header().ghost.clone();
        Header { setup, origin: Origin::Again, started: context.unix_time, ghost }
    }

    /// `countdown` is for a game that begins with one.
    fn replace_game(&mut self, header: Header, countdown: Countdown, context: &mut Context) {
        let Ok(session) = Session::new(header) else { return };
        let mut next = Self::new(session);
        if matches!(next.phase, Phase::Countdown(_)) {
            next.phase = Phase::Countdown(countdown);
        }
        if self.coached.is_some() {
            next.coached = Some(Coached::new(&next.game));
        }
        next.held_keys.clone_from(&self.held_keys);
        context.navigation = Some(Navigation::Replace(Box::new(next)));
    }
}
