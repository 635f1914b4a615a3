//! A race against a ghost: its lanes while it runs, and who won.

use std::cmp::Ordering;

use gridplay_coach::Coach;
use gridplay_core::{Millis, RankBy};
use gridplay_render::{Rect, Role};
use gridplay_session::{Finish, Ghost, RaceClock, Session};
use gridplay_ui::language::grouped;
use gridplay_ui::{Language, Ui};

use crate::charts::numbers;
use crate::charts::race_bar::{self, Racer};
use crate::screens::challenge::{ghost_name, result_text, words};

/// How often a ghost's bar moves, when nothing else asks for a frame.
const STEP: Millis = 100;

pub struct GhostRace<'a> {
    ghost: &'a Ghost,
    player: Finish,
    rank_by: RankBy,
    is_over: bool,
    is_assisted: bool,
}

impl<'a> GhostRace<'a> {
    /// The race that a game is, if it is one.
    pub fn of<G: Coach>(session: &'a Session<G>) -> Option<Self> {
        let ghost = session.header().ghost.as_ref()?;
        Some(Self {
            ghost,
            player: ghost.racer(session),
            rank_by: session.header().setup.mode().rank_by,
            is_assisted: session.is_assisted(),
            is_over: session.standing().status.is_over(),
        })
    }

    /// Cuts the two lanes off the top of `area`.
    pub fn draw(&self, ui: &mut Ui, area: &mut Rect, is_clock_running: bool) {
        let Self { ghost, player, rank_by, .. } = *self;
        let has_ghost_ended =
            self.is_over || player.length >= ghost.finish.length && player.length > 0;
        let moment = if has_ghost_ended { ghost.finish.length } else { player.length };
        let total = ghost.finish.progress.max(player.progress).max(1) as f64;
        let lane = |name: &str, finish: Finish, progress: f64, has_ended: bool| Racer {
            name: name.into(),
            share: (progress / total) as f32,
            note: match finish.result(rank_by) {
                Some(result) if has_ended => numbers::result(result, rank_by),
                _ if rank_by != RankBy::Time => grouped(progress as u64),
                // Only a ghost that reached the goal tells how far that is.
                _ if ghost.finish.won => format!("{:.0}%", (100.0 * progress / total).floor()),
                _ => String::new(),
            },
            is_player: false,
            is_dimmed: has_ended && finish.result(rank_by).is_none(),
        };
        let own = lane(words::YOU.of(ui.language), player, player.progress as f64, self.is_over);
        let name = ghost_name(ghost, ui.language);
        let theirs = lane(name, ghost.finish, ghost.progress_at(moment), has_ghost_ended);
        race_bar::draw(ui, area, &[Racer { is_player: true, ..own }, theirs]);

        let is_ghost_moving =
            ghost.clock == RaceClock::Time && player.length > 0 && !has_ghost_ended;
        if is_clock_running && is_ghost_moving {
            ui.wake_at(ui.now + STEP - player.length % STEP);
        }
    }

    pub fn is_won(&self) -> bool {
        self.outcome() == Ordering::Greater
    }

    /// Who won.
    pub fn title(&self, language: Language) -> (String, Role) {
        let name = ghost_name(self.ghost, language);
        match self.outcome() {
            Ordering::Greater => (words::YOU_BEAT.with(language, &[&name]), Role::Good),
            Ordering::Equal => (words::DRAW.of(language).into(), Role::Accent),
            Ordering::Less => (words::THEY_WON.with(language, &[&name]), Role::Text),
        }
    }

    /// By how much.
    pub fn note(&self, language: Language) -> String {
        let margin = self.margin(language);
        if self.is_assisted {
            format!("{margin} · {}", words::WITH_HELP.of(language))
        } else {
            margin
        }
    }

    fn margin(&self, language: Language) -> String {
        let Self { ghost, player, rank_by, .. } = *self;
        let to_beat = result_text(ghost.finish, rank_by, language);
        match (player.result(rank_by), ghost.finish.result(rank_by)) {
            (Some(own), Some(theirs)) if self.outcome() != Ordering::Equal => {
                let phrase = if self.is_won() { words::BETTER_THAN } else { words::SHORT_OF };
                phrase
                    .with(language, &[&numbers::distance(own, theirs, rank_by, language), &to_beat])
            }
            (None, None) => words::CAME_FURTHER.of(language).into(),
            _ => words::THEIR_RESULT.with(language, &[&ghost_name(ghost, language), &to_beat]),
        }
    }

    fn outcome(&self) -> Ordering {
        self.player.compare(self.ghost.finish, self.rank_by)
    }
}
