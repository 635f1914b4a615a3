//! The game as a whole: its clock, its goal and its actions.

mod versus;

use serde::Serialize;

use super::board::PieceEnd;
use super::modes::MODES;
use super::remote::Remote;
use super::start::Start;
use super::{
    Action, Board, Event, LEVEL, Micros, PieceControl, PieceKind, Refusal, STRENGTH, Side, Target,
    Variant,
};
use crate::{Effect, Game, Millis, Mode, Rng, RoomRules, Setup, SetupError, Standing, Status};
use versus::Rival;

/// The most rows of garbage that show in a dig.
const DIG_ROWS_IN_VIEW: u32 = 10;
/// The clock stops here, after some 280,000 years, so that timers cannot overflow.
const END_OF_TIME: Millis = Micros::MAX / 2000;

/// A game of Blocks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blocks {
    variant: Variant,
    target: Target,
    status: Status,
    now: Micros,
    player: Board,
    rival: Option<Box<Rival>>,
}

/// The figures that Blocks adds to a printed state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Details {
    /// Rows cleared.
    pub lines: u32,
    /// Rows of attack earned.
    pub attack: u64,
    /// The level.
    pub level: u32,
    /// Pieces placed with more presses than they need.
    pub finesse_faults: u64,
    /// In versus, the rounds that the player and the rival have won.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rounds: Option<[u32; 2]>,
    /// The piece in play and its cells, as `T 3,19 4,19 4,20 5,19`, with rows counted from the floor.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub piece: Option<String>,
    /// The piece on hold.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hold: Option<PieceKind>,
    /// The letters of the previews.
    pub queue: String,
}

impl Blocks {
    /// The mode.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Whether its position has a goal. The game then ends with the position's last piece.
    pub fn is_puzzle(&self) -> bool {
        self.player.fixed_queue().is_some()
    }

    /// What wins the game.
    pub fn target(&self) -> Target {
        self.target
    }

    /// The player's side.
    pub fn player(&self) -> &Board {
        &self.player
    }

    /// The rival's side, in versus.
    pub fn rival(&self) -> Option<&Board> {
        self.rival.as_ref().map(|rival| &rival.board)
    }

    /// The rival's strength, from 1 to 5, in versus against a bot.
    pub fn strength(&self) -> Option<u32> {
        self.local_rival().map(|rival| rival.strength)
    }

    /// The rows of garbage that are still to be cleared, in a dig.
    pub fn garbage_left(&self) -> Option<u32> {
        let Target::Garbage(rows) = self.target else { return None };
        Some(rows.saturating_sub(self.player.tally.garbage_lines))
    }

    /// The time played.
    pub fn time(&self) -> Millis {
        self.now.div_ceil(1000)
    }

    /// The rival, unless it has a clock of its own.
    fn local_rival(&self) -> Option<&Rival> {
        self.rival.as_deref().filter(|rival| rival.remote.is_none())
    }

    /// A side's board; outside versus there is only the player's.
    fn board_mut(&mut self, side: Side) -> &mut Board {
        match (side, &mut self.rival) {
            (Side::Rival, Some(rival)) => &mut rival.board,
            _ => &mut self.player,
        }
    }

    fn act(&mut self, side: Side, control: PieceControl, events: &mut Vec<Event>) {
        let now = self.clock(side);
        if let Some(end) = self.board_mut(side).act(control, now, events) {
            self.after_piece(side, &end, events);
        }
    }

    /// The earliest fall or lock on the player's clock. The player's comes first in a tie.
    fn next_tick(&self) -> Option<(Micros, Side)> {
        let rival = self.local_rival().and_then(|rival| Some((rival.board.due()?, Side::Rival)));
        let player = self.player.due().map(|due| (due, Side::Player));
        player.into_iter().chain(rival).min_by_key(|&(due, _)| due)
    }

    fn time_limit(&self) -> Option<Millis> {
        let Target::Time(limit) = self.target else { return None };
        Some(limit)
    }

    /// Does all that follows a piece: attack, garbage, the end of the game or the next piece.
    fn after_piece(&mut self, side: Side, end: &PieceEnd, events: &mut Vec<Event>) {
        let PieceEnd::Locked(award) = end else {
            return self.top_out(side, events);
        };
        let lines = self.player.tally.lines;
        if matches!(self.target, Target::Lines(goal) if lines >= goal)
            || self.garbage_left() == Some(0)
        {
            self.status = Status::Won;
            return;
        }
        self.attack(side, award.attack, events);
        let (now, to_dig) = (self.clock(side), self.garbage_left());
        let board = self.board_mut(side);
        let fits = match to_dig {
            Some(left) => board.refill(left.min(DIG_ROWS_IN_VIEW), events),
            None => award.lines > 0 || board.raise_waiting(events),
        };
        if !(fits && board.spawn(now)) {
            self.top_out(side, events);
        }
    }

    fn effect_since(&self, pieces: u64) -> Effect {
        if self.player.tally.pieces > pieces { Effect::Move } else { Effect::Minor }
    }

    fn check(&self, action: Action) -> Result<(), Refusal> {
        match action {
            _ if self.status.is_over() => Err(Refusal::Over),
            Action::Rival(_) | Action::RivalReady | Action::RivalRemote if self.rival.is_none() => {
                Err(Refusal::NoRival)
            }
            Action::Rival(_) | Action::RivalReady | Action::RivalRemote
                if self.remote().is_some() =>
            {
                Err(Refusal::RivalIsRemote)
            }
            Action::RivalRemote if self.now > 0 => Err(Refusal::MatchHasBegun),
            Action::Remote(..) | Action::RivalLocal if self.remote().is_none() => {
                Err(Refusal::NoRemoteRival)
            }
            Action::Take(delivery) if !self.can_take(Side::Player, delivery) => {
                Err(Refusal::NotSent(delivery))
            }
            Action::Repeat(control) if !control.repeats() => Err(Refusal::NoRepeat(control)),
            Action::Press(control) if !self.player.rules().offers(control) => {
                Err(Refusal::NoSuchControl(control))
            }
            _ => Ok(()),
        }
    }
}

impl Game for Blocks {
    const NAME: &'static str = "blocks";
    const RULES_VERSION: u32 = 1;
    const MODES: &'static [Mode] = MODES;
    const ROOM: Option<RoomRules<Self>> = Some(super::room::RULES);

    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type Details = Details;

    fn start(setup: &Setup) -> Result<Self, SetupError> {
        let rule_set = Variant::of(setup).rule_set();
        let start = match &setup.position {
            Some(text) => Start::read(rule_set, text)?,
            None => Start::empty(rule_set),
        };
        // Whatever the mode, a puzzle has no gravity, clock or rival.
        let variant = if start.is_puzzle { Variant::Practice } else { Variant::of(setup) };
        let mut rounds = Rng::new(setup.seed);
        let first_round = rounds.fork();
        let level = setup.number(&LEVEL).max(1);
        let board = |side| Board::new(side, variant, level, &start, &first_round);
        let rival = if variant == Variant::Versus {
            let strength = setup.number(&STRENGTH);
            let board = board(Side::Rival);
            Some(Box::new(Rival { board, strength, ready: true, rounds, remote: None }))
        } else {
            None
        };
        let (target, player) = (variant.target(setup), board(Side::Player));
        let mut game = Self { variant, target, status: Status::Playing, now: 0, player, rival };

        let events = &mut Vec::new();
        if !start.has_rows
            && let Some(rows) = game.garbage_left()
        {
            game.player.refill(rows.min(DIG_ROWS_IN_VIEW), events);
        }
        if let Some(rival) = &mut game.rival {
            rival.board.spawn(0);
        }
        if !game.player.spawn(0) {
            game.top_out(Side::Player, events);
        }
        Ok(game)
    }

    fn apply(&mut self, action: &Action, events: &mut Vec<Event>) -> Result<Effect, Refusal> {
        self.check(*action)?;
        let pieces = self.player.tally.pieces;
        match (*action, &mut self.rival) {
            (Action::Press(control), _) => {
                self.player.presses.note(control);
                self.act(Side::Player, control, events);
            }
            (Action::Repeat(control), _) => self.act(Side::Player, control, events),
            (Action::Rival(control), Some(rival)) if rival.ready => {
                self.act(Side::Rival, control, events);
            }
            (Action::RivalReady, Some(rival)) => rival.ready = true,
            (Action::RivalRemote, Some(rival)) => {
                rival.remote = Some(Remote::new(rival.rounds.clone()));
            }
            (Action::Rival(_) | Action::RivalReady | Action::RivalRemote, _) => {}
            (Action::RivalLocal, _) => self.make_rival_local(events),
            (Action::Remote(time, step), _) => self.follow_rival(time, step, events),
            (Action::Take(delivery), _) => self.take(Side::Player, delivery, events),
        }
        Ok(self.effect_since(pieces))
    }

    /// Pieces that nobody moves pile up in the middle, so even the longest step soon ends the game.
    fn advance_to(&mut self, now: Millis, events: &mut Vec<Event>) -> Effect {
        let pieces = self.player.tally.pieces;
        let limit = self.time_limit();
        let until = self.now.max(now.min(limit.unwrap_or(END_OF_TIME)) * 1000);
        while !self.status.is_over() {
            let Some((due, side)) = self.next_tick().filter(|&(due, _)| due <= until) else {
                self.now = until;
                if limit == Some(self.time()) {
                    self.status = Status::Won;
                }
                break;
            };
            self.now = due;
            if let Some(end) = self.board_mut(side).tick(events) {
                if side == Side::Rival
                    && let Some(rival) = &mut self.rival
                {
                    rival.ready = false;
                }
                self.after_piece(side, &end, events);
            }
        }
        self.effect_since(pieces)
    }

    fn next_change(&self) -> Option<Millis> {
        if self.status.is_over() {
            return None;
        }
        let tick = self.next_tick().map(|(due, _)| due.div_ceil(1000));
        tick.into_iter().chain(self.time_limit()).min()
    }

    fn allows_undo(&self) -> bool {
        self.variant == Variant::Practice && !self.is_puzzle()
    }

    fn progress(&self) -> Option<usize> {
        match self.variant {
            Variant::Sprint => Some(self.player.tally.lines as usize),
            Variant::Dig => Some(self.player.tally.garbage_lines as usize),
            _ => None,
        }
    }

    fn is_match(&self) -> bool {
        self.rival.is_some()
    }

    fn standing(&self) -> Standing {
        let tally = self.player.tally;
        let (status, time_ms) = (self.status, self.time());
        Standing { status, score: tally.score, moves: tally.pieces, time_ms }
    }

    fn rows(&self) -> Vec<String> {
        self.player.field().text_rows()
    }

    fn position(&self) -> String {
        let in_play = self.player.piece().map(|piece| piece.kind);
        let queue = in_play.iter().chain(self.player.previews()).map(|kind| kind.letter());
        let hold = self.player.hold().map(|kind| kind.to_string()).unwrap_or_default();
        crate::Position::write(&[("queue", queue.collect()), ("hold", hold)], &self.rows())
    }

    fn details(&self) -> Details {
        let tally = self.player.tally;
        Details {
            lines: tally.lines,
            attack: tally.attack,
            level: self.player.level(),
            finesse_faults: tally.faults,
            rounds: self.rival().map(|rival| [tally.rounds, rival.tally.rounds]),
            piece: self.player.piece().map(|piece| {
                let cells = piece.footprint().map(|cell| format!("{},{}", cell.x, cell.y));
                format!("{} {}", piece.kind, cells.join(" "))
            }),
            hold: self.player.hold(),
            queue: self.player.previews().iter().map(|kind| kind.letter()).collect(),
        }
    }
}
