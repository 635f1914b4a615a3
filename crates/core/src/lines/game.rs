//! The course of a game.

use serde::Serialize;

use super::position::Start;
use super::rules::{MODES, board_size, move_limit};
use super::{
    Action, Award, Ball, Board, Colour, Coming, Event, LINE, Landing, Preview, Refusal, Rules, Tray,
};
use crate::{
    Cell, Effect, Game, Millis, Mode, Rng, RoomRules, Setup, SetupError, Standing, Status,
};

/// A race opens with this many batches, so that its first moves already count.
const RACE_OPENING_BATCHES: usize = 4;

/// A game of Lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lines {
    rules: Rules,
    /// The length of a race.
    move_limit: Option<u64>,
    /// In a puzzle no batch falls and no award is earned, whatever the mode.
    is_puzzle: bool,
    board: Board,
    batch: Vec<Coming>,
    tray: Tray,
    clears: [u64; 4],
    standing: Standing,
    rng: Rng,
}

/// What Lines adds to a printed state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Details {
    /// The colours of the next batch, where the mode shows them.
    pub next: Vec<Colour>,
    /// The cells of the next batch, where the mode shows them, as `X,Y`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub next_cells: Vec<String>,
    /// The awards in the tray.
    pub awards: Vec<Award>,
    /// The moves that are left of a race.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves_left: Option<u64>,
}

impl Lines {
    /// The mode's parameters.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What the player sees of the next batch: nothing, in a mode with no preview.
    pub fn next(&self) -> &[Coming] {
        if self.rules.preview == Preview::None { &[] } else { &self.batch }
    }

    /// The awards that the player holds.
    pub fn tray(&self) -> Tray {
        self.tray
    }

    /// How many clears there have been of 5, 6, 7, and 8 or more balls.
    pub fn clears(&self) -> [u64; 4] {
        self.clears
    }

    /// The moves that are left, if this is a race.
    pub fn moves_left(&self) -> Option<u64> {
        self.move_limit.map(|limit| limit.saturating_sub(self.standing.moves))
    }

    fn move_ball(&mut self, from: Cell, to: Cell, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.check_on_board(from)?;
        let ball = self.board.get(from).ok_or(Refusal::NoBall(from))?;
        self.check_free(to)?;
        let path = self.board.path(from, to).ok_or(Refusal::NoPath { from, to })?;
        self.board.set(from, None);
        self.board.set(to, Some(ball));
        events.push(Event::Moved { ball, path });
        if !self.clear_lines(&[to], events) && !self.is_puzzle {
            self.land_batch(events);
        }
        Ok(())
    }

    fn use_award(
        &mut self,
        award: Award,
        at: Cell,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if self.tray.count(award) == 0 {
            return Err(Refusal::NotHeld(award));
        }
        match award.ball() {
            Some(ball) => {
                self.check_free(at)?;
                // First, to make room for what the star may earn.
                self.tray.remove(award);
                self.board.set(at, Some(ball));
                events.push(Event::Placed { ball, at });
                self.clear_lines(&[at], events);
            }
            None => {
                self.check_on_board(at)?;
                let removed = self.board.blast(at);
                if removed.is_empty() {
                    return Err(Refusal::NothingToBomb(at));
                }
                self.tray.remove(award);
                for &(cell, _) in &removed {
                    self.board.set(cell, None);
                }
                events.push(Event::Bombed { at, removed });
            }
        }
        Ok(())
    }

    fn check_on_board(&self, cell: Cell) -> Result<(), Refusal> {
        self.board.size().contains(cell).then_some(()).ok_or(Refusal::OffBoard(cell))
    }

    fn check_free(&self, cell: Cell) -> Result<(), Refusal> {
        self.check_on_board(cell)?;
        self.board.is_free(cell).then_some(()).ok_or(Refusal::Occupied(cell))
    }

    /// Clears and scores the lines through the cells just filled, and tells whether there were any.
    fn clear_lines(&mut self, filled: &[Cell], events: &mut Vec<Event>) -> bool {
        let Some(clear) = self.board.clear_through(filled.iter().copied()) else { return false };
        for cell in clear.cells() {
            self.board.set(cell, None);
        }
        let points = self.rules.scoring.points(clear.count) + clear.extras.len() as u64;
        let award = if self.rules.awards { Award::for_clear(clear.count) } else { None };
        self.standing.score += points;
        self.clears[(clear.count - LINE).min(self.clears.len() - 1)] += 1;
        events.push(Event::Cleared { clear, points });
        events.extend(award.map(|award| Event::Earned { award, kept: self.tray.add(award) }));
        true
    }

    fn land_batch(&mut self, events: &mut Vec<Event>) {
        let mut landings = Vec::new();
        let mut homeless = Vec::new();
        for (slot, Coming { colour, cell }) in self.batch.drain(..).enumerate() {
            match cell.filter(|&cell| self.board.is_free(cell)) {
                Some(at) => {
                    self.board.set(at, Some(Ball::Plain(colour)));
                    landings.push(Landing { slot, colour, at });
                }
                None => homeless.push((slot, colour)),
            }
        }
        let mut free = self.board.free_cells().collect();
        for (slot, colour) in homeless {
            let Some(at) = self.draw_landing_cell(&mut free) else { continue };
            self.board.set(at, Some(Ball::Plain(colour)));
            landings.push(Landing { slot, colour, at });
        }
        let filled: Vec<_> = landings.iter().map(|landing| landing.at).collect();
        events.push(Event::Landed(landings));
        self.clear_lines(&filled, events);
        self.complete_batch();
        events.push(Event::NewBatch(self.next().to_vec()));
    }

    /// Takes the cell that a ball lands on out of `free`.
    fn draw_landing_cell(&mut self, free: &mut Vec<Cell>) -> Option<Cell> {
        if self.move_limit.is_none() {
            return take_any(free, &mut self.rng);
        }
        // In a race a ball takes as many draws on any board, so no move changes the balls to come.
        // Each has its own order of cells, and so lands on the same cell for all who left it free.
        let mut order: Vec<_> = self.board.size().cells().collect();
        self.rng.shuffle(&mut order);
        let place = order.iter().find_map(|cell| free.iter().position(|other| other == cell))?;
        Some(free.swap_remove(place))
    }

    /// Draws the colours that the batch lacks and, where they are shown, the cells.
    fn complete_batch(&mut self) {
        while self.batch.len() < usize::from(self.rules.batch) {
            let colour = Colour::random(self.rules.colours, &mut self.rng);
            self.batch.push(Coming { colour, cell: None });
        }
        if self.rules.preview == Preview::Cells {
            let unclaimed = |cell: &Cell| self.batch.iter().all(|ball| ball.cell != Some(*cell));
            let mut free = self.board.free_cells().filter(unclaimed).collect();
            for ball in self.batch.iter_mut().filter(|ball| ball.cell.is_none()) {
                ball.cell = take_any(&mut free, &mut self.rng);
            }
        }
    }

    /// Refills an empty board, and ends the game if no action is left.
    fn finish_turn(&mut self, events: &mut Vec<Event>) {
        // A batch of five or more can land as a line, and leave the board empty again.
        while self.board.is_empty() && !self.is_puzzle {
            self.land_batch(events);
        }
        if self.moves_left() == Some(0) {
            self.standing.status = Status::Won;
        } else if self.board.is_full() && self.tray.count(Award::Bomb) == 0 {
            self.standing.status = Status::Lost;
            events.push(Event::Lost);
        } else if self.board.is_empty() && self.tray.iter().all(|award| award == Award::Bomb) {
            // Only a puzzle's board stays empty. Its goal decides whether that is a win.
            self.standing.status = Status::Won;
        }
    }
}

fn take_any(cells: &mut Vec<Cell>, rng: &mut Rng) -> Option<Cell> {
    (!cells.is_empty()).then(|| cells.swap_remove(rng.below(cells.len())))
}

impl Game for Lines {
    const NAME: &'static str = "lines";
    const RULES_VERSION: u32 = 1;
    const MODES: &'static [Mode] = MODES;
    const ROOM: Option<RoomRules<Self>> = Some(super::room::RULES);

    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type Details = Details;

    fn start(setup: &Setup) -> Result<Self, SetupError> {
        let mut rules = Rules::of(setup);
        let Start { board, batch, tray, is_puzzle } = match &setup.position {
            Some(text) => Start::parse(text, rules)?,
            None => Start::empty(board_size(setup)),
        };
        if is_puzzle {
            rules.awards = false;
            rules.preview = Preview::None;
        }
        let mut game = Self {
            rules,
            move_limit: if is_puzzle { None } else { move_limit(setup) },
            is_puzzle,
            board,
            batch,
            tray,
            clears: [0; 4],
            standing: Standing::default(),
            rng: Rng::new(setup.seed),
        };
        game.complete_batch();
        if game.move_limit.is_some() && setup.position.is_none() {
            for _ in 0..RACE_OPENING_BATCHES {
                game.land_batch(&mut Vec::new());
            }
        }
        game.finish_turn(&mut Vec::new());
        Ok(game)
    }

    fn apply(&mut self, action: &Action, events: &mut Vec<Event>) -> Result<Effect, Refusal> {
        if self.standing.status.is_over() {
            return Err(Refusal::Over);
        }
        match *action {
            Action::Move { from, to } => self.move_ball(from, to, events)?,
            Action::Use { award, at } => self.use_award(award, at, events)?,
        }
        self.standing.moves += 1;
        self.finish_turn(events);
        Ok(Effect::Move)
    }

    fn advance_to(&mut self, now: Millis, _events: &mut Vec<Event>) -> Effect {
        if !self.standing.status.is_over() {
            self.standing.time_ms = self.standing.time_ms.max(now);
        }
        Effect::Minor
    }

    fn standing(&self) -> Standing {
        self.standing
    }

    fn rows(&self) -> Vec<String> {
        self.board.rows()
    }

    fn position(&self) -> String {
        super::position::write(&self.board, self.next(), self.tray)
    }

    fn details(&self) -> Details {
        Details {
            next: self.next().iter().map(|ball| ball.colour).collect(),
            next_cells: self
                .next()
                .iter()
                .filter_map(|ball| Some(ball.cell?.to_string()))
                .collect(),
            awards: self.tray.iter().collect(),
            moves_left: self.moves_left(),
        }
    }
}
