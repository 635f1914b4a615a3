//! The state of a game, and what each action does to it.

use super::columns::COLUMNS;
use super::modes::{MODES, check_deal};
use super::tally::Tally;
use super::{Action, ClickKind, Clicks, Deal, Details, Event, Layout, Look, Refusal, Rules};
use super::{HEIGHT, Logic, MINES, WIDTH, position};
use crate::{
    Cell, Column, Effect, Game, Grid, Millis, Mode, RoomRules, Setup, SetupError, Size, Standing,
    Status,
};

/// A game of Mines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mines {
    rules: Rules,
    /// None if a position gave the board.
    deal: Option<Deal>,
    logic: Logic,
    seed: u64,
    mines: u32,
    start_cell: Option<Cell>,
    layout: Option<Layout>,
    looks: Grid<Look>,
    tally: Tally,
    status: Status,
    moves: u64,
    clicks: Clicks,
    now: Millis,
    first_opened_at: Option<Millis>,
}

impl Mines {
    /// The board's size.
    pub fn size(&self) -> Size {
        self.looks.size()
    }

    /// What the player sees in each cell.
    pub fn looks(&self) -> &Grid<Look> {
        &self.looks
    }

    /// The number of mines.
    pub fn mine_count(&self) -> u32 {
        self.mines
    }

    /// The number of open cells.
    pub fn open_count(&self) -> u32 {
        self.tally.open
    }

    /// Whether a cell is on the board and open.
    pub fn is_open(&self, cell: Cell) -> bool {
        matches!(self.looks.get(cell), Some(Look::Open(_)))
    }

    /// The clicks so far. Those that left the board as it was at the start are forgotten.
    pub fn clicks(&self) -> Clicks {
        self.clicks
    }

    /// The counter: mines minus flags.
    pub fn mines_left(&self) -> i64 {
        i64::from(self.mines) - i64::from(self.tally.flags)
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The deal that lays the mines, unless a position gave the board.
    pub fn deal(&self) -> Option<Deal> {
        self.deal
    }

    /// The logic that a no-guess deal must need.
    pub fn logic(&self) -> Logic {
        self.logic
    }

    /// The seed for that deal.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The cell that is promised to be safe, once it is fixed. While it is closed, as in a shared
    /// game or after undoing the first opening, the player should be shown it.
    pub fn start_cell(&self) -> Option<Cell> {
        self.start_cell
    }

    /// Whether the clock is running.
    pub fn is_timing(&self) -> bool {
        self.first_opened_at.is_some() && !self.status.is_over()
    }

    /// The mines, once they are laid.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// Position text for playing the same board again.
    pub fn layout_text(&self) -> Option<String> {
        Some(position::write(self.layout.as_ref()?, self.start_cell))
    }

    /// The cell to deal around, if the mines must be laid before `next` can be applied.
    pub fn deal_needed_for(&self, next: &Action) -> Option<Cell> {
        let &Action::Open(cell) = next else { return None };
        let undealt = self.layout.is_none() && self.deal.is_some();
        (undealt && self.looks.get(cell)?.can_open()).then(|| self.start_cell.unwrap_or(cell))
    }

    fn new(setup: &Setup, looks: Grid<Look>, mines: u32) -> Self {
        Self {
            rules: Rules::of(setup),
            deal: Some(Deal::of(setup)),
            logic: Logic::of(setup),
            seed: setup.seed,
            mines,
            start_cell: setup.first_cell,
            layout: None,
            tally: Tally::of(&looks, None),
            looks,
            status: Status::Playing,
            moves: 0,
            clicks: Clicks::default(),
            now: 0,
            first_opened_at: None,
        }
    }

    fn from_position(setup: &Setup, text: &str) -> Result<Self, SetupError> {
        let given = position::read(text)?;
        let mut game = Self::new(setup, given.looks, given.mines);
        // Flags must not end a puzzle before its goal is met.
        if given.has_goal {
            game.rules = Rules::Ranked;
        }
        // A view with nothing open is an ordinary board, which the seed can deal.
        let dealable = given.layout.is_none()
            && game.looks.values().iter().all(|look| look.number().is_none())
            && check_deal(setup, game.size(), game.mines).is_ok();
        if !dealable {
            (game.deal, game.start_cell) = (None, given.start);
        }
        if let Some(layout) = given.layout {
            game.install(layout);
            game.check_win(&mut Vec::new());
        }
        Ok(game)
    }

    fn lay(&mut self, around: Cell, layout: &Layout) -> Result<(), Refusal> {
        let (None, Some(deal)) = (&self.layout, self.deal) else {
            let is_laid = self.layout.is_some();
            return Err(if is_laid { Refusal::AlreadyLaid } else { Refusal::OnlyAView });
        };
        let fits = (layout.size(), layout.mine_count()) == (self.size(), self.mines)
            && self.start_cell.is_none_or(|fixed| fixed == around)
            && layout.number(around).is_some_and(|n| n == 0 || !deal.clears_neighbours());
        if !fits {
            return Err(Refusal::WrongLayout);
        }
        self.start_cell = Some(around);
        self.install(layout.clone());
        Ok(())
    }

    fn fix_start(&mut self, cell: Cell) -> Result<(), Refusal> {
        if self.deal.is_none() || self.start_cell.is_some() {
            return Err(Refusal::StartIsFixed);
        }
        self.start_cell = Some(cell);
        Ok(())
    }

    fn install(&mut self, layout: Layout) {
        self.tally = Tally::of(&self.looks, Some(&layout));
        self.layout = Some(layout);
    }

    /// Puts `mark` on a closed cell, or takes it off.
    fn toggle(&mut self, cell: Cell, mark: Look, events: &mut Vec<Event>) -> Effect {
        let old = self.looks[cell];
        let (new, event) = match (old, mark) {
            (Look::Open(_), _) => return Effect::Minor,
            _ if old == mark => (Look::Closed, Event::Unflagged(cell)),
            (_, Look::Flag) => (mark, Event::Flagged(cell)),
            _ => (mark, Event::Questioned(cell)),
        };
        self.looks[cell] = new;
        self.tally.count_mark(old, new, self.layout.as_ref().is_some_and(|l| l.is_mine(cell)));
        events.push(event);
        Effect::Move
    }

    fn chord(&mut self, cell: Cell, events: &mut Vec<Event>) -> Result<Effect, Refusal> {
        let around = self.size().neighbours(cell);
        let flags = around.clone().filter(|&cell| self.looks[cell] == Look::Flag).count() as u8;
        let ready = self.looks[cell].number().is_some_and(|number| match self.rules {
            Rules::Casual => flags >= number,
            Rules::Ranked => flags == number,
        });
        if !ready {
            return Ok(Effect::Minor);
        }
        self.open(cell, around, events)
    }

    /// Opens those of `targets` that can be, and spreads from every 0.
    fn open(
        &mut self,
        origin: Cell,
        targets: impl Iterator<Item = Cell> + Clone,
        events: &mut Vec<Event>,
    ) -> Result<Effect, Refusal> {
        if !targets.clone().any(|cell| self.looks[cell].can_open()) {
            return Ok(Effect::Minor);
        }
        let Self { layout: Some(layout), looks, tally, .. } = self else {
            return Err(if self.deal.is_some() { Refusal::NotLaid } else { Refusal::OnlyAView });
        };
        let (mut cells, mut exploded) = (Vec::new(), Vec::new());
        let mut uncover = |cell: Cell, cells: &mut Vec<Cell>| match layout.number(cell) {
            _ if !looks[cell].can_open() => {}
            Some(number) => {
                looks[cell] = Look::Open(number);
                tally.count_open(layout.spot(cell));
                cells.push(cell);
            }
            None => exploded.push(cell),
        };
        for cell in targets {
            uncover(cell, &mut cells);
        }
        let mut spread = 0;
        while let Some(&cell) = cells.get(spread) {
            spread += 1;
            if layout.number(cell) == Some(0) {
                for neighbour in layout.size().neighbours(cell) {
                    uncover(neighbour, &mut cells);
                }
            }
        }
        self.first_opened_at.get_or_insert(self.now);
        if !cells.is_empty() {
            events.push(Event::Opened { origin, cells });
        }
        if !exploded.is_empty() {
            self.finish(Status::Lost);
            for &cell in &exploded {
                self.looks[cell] = Look::Exploded;
            }
            events.push(Event::Exploded(exploded));
        }
        Ok(Effect::Move)
    }

    fn count_click(&mut self, kind: ClickKind) {
        self.clicks.add(kind);
        let is_untouched = self.tally.open == 0 && self.tally.flags == 0;
        if is_untouched && !self.status.is_over() {
            self.clicks = Clicks::default();
        }
    }

    fn check_win(&mut self, events: &mut Vec<Event>) {
        let Tally { open, flags, flagged_mines, .. } = self.tally;
        let cleared = (open + self.mines) as usize == self.size().area();
        let flagged = self.rules == Rules::Casual && flags == self.mines && flagged_mines == flags;
        if !self.status.is_over() && open > 0 && (cleared || flagged) {
            self.finish(Status::Won);
            events.push(Event::Won);
        }
    }

    /// Ends the game and shows where the mines were.
    fn finish(&mut self, status: Status) {
        self.status = status;
        let Some(layout) = &self.layout else { return };
        for cell in layout.size().cells() {
            self.looks[cell] = self.looks[cell].at_end(layout.is_mine(cell), status);
        }
    }
}

impl Game for Mines {
    const NAME: &'static str = "mines";
    const RULES_VERSION: u32 = 1;
    const MODES: &'static [Mode] = MODES;
    const COLUMNS: &'static [Column] = COLUMNS;
    const ROOM: Option<RoomRules<Self>> = Some(super::room::RULES);

    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type Details = Details;

    fn start(setup: &Setup) -> Result<Self, SetupError> {
        let game = if let Some(text) = &setup.position {
            Self::from_position(setup, text)?
        } else {
            let size = Size::new(setup.number(&WIDTH) as u8, setup.number(&HEIGHT) as u8);
            let mines = setup.number(&MINES);
            check_deal(setup, size, mines)?;
            Self::new(setup, Grid::filled(size, Look::Closed), mines)
        };
        match game.start_cell {
            Some(cell) if !game.size().contains(cell) => Err(SetupError::FirstCell(cell)),
            _ => Ok(game),
        }
    }

    fn apply(&mut self, action: &Action, events: &mut Vec<Event>) -> Result<Effect, Refusal> {
        if self.status.is_over() {
            return Err(Refusal::Over);
        }
        if let Some(cell) = action.cell().filter(|&cell| !self.size().contains(cell)) {
            return Err(Refusal::OffBoard(cell, self.size()));
        }
        let kind = self.kind_of(action);
        let effect = match *action {
            Action::Start(cell) => self.fix_start(cell).map(|()| Effect::Setup)?,
            Action::Lay { around, ref layout } => {
                self.lay(around, layout).map(|()| Effect::Setup)?
            }
            Action::Open(cell) if !self.is_open(cell) => {
                self.open(cell, [cell].into_iter(), events)?
            }
            Action::Open(cell) | Action::Chord(cell) => self.chord(cell, events)?,
            Action::Flag(cell) => self.toggle(cell, Look::Flag, events),
            Action::Question(cell) => self.toggle(cell, Look::Question, events),
            Action::Waste(_) | Action::Miss(_) => Effect::Minor,
        };
        if let Some(kind) = kind {
            self.count_click(kind);
        }
        self.moves += u64::from(effect == Effect::Move);
        self.check_win(events);
        Ok(effect)
    }

    fn advance_to(&mut self, now: Millis, _: &mut Vec<Event>) -> Effect {
        if !self.status.is_over() {
            self.now = self.now.max(now);
        }
        Effect::Minor
    }

    fn pin(&self, setup: &mut Setup) {
        if self.deal.is_some() {
            setup.first_cell = Some(self.start_cell.unwrap_or(self.size().centre()));
        }
    }

    fn pinning_action(&self) -> Option<Action> {
        if self.deal.is_none() || self.start_cell.is_some() {
            return None;
        }
        Some(Action::Start(self.size().centre()))
    }

    fn progress(&self) -> Option<usize> {
        Some(self.details().solved_bbbv as usize)
    }

    fn standing(&self) -> Standing {
        Standing {
            status: self.status,
            score: self.tally.solved_bbbv.into(),
            moves: self.moves,
            time_ms: self.first_opened_at.map_or(0, |start| self.now - start),
        }
    }

    fn rows(&self) -> Vec<String> {
        self.looks.rows(|look| look.letter())
    }

    fn position(&self) -> String {
        position::write_game(&self.looks, self.layout.as_ref(), self.mines, self.start_cell)
    }

    fn details(&self) -> Details {
        Details::of(self)
    }
}
