//! The scene of Lines.

mod about;
mod advice;
pub(crate) mod art;
mod board;
mod help;
mod input;
mod panels;
mod turn;
mod words;

use gridplay_coach::{Advice, Verdict};
use gridplay_core::lines::{Event, Lines};
use gridplay_core::{Cell, Game, Millis, Standing};
use gridplay_render::{Rect, Role};

use super::Lattice;
use super::cursor::Cursor;
use crate::language::{clock, grouped};
use crate::play::{self, About, BoardInput, Cues, Hand, Scene, Sight, Slots, Speech, Topic};
use crate::ui::Ui;
use crate::{Language, Phrase};
use input::{Drag, Held};
use panels::Layout;
use turn::Turn;

#[derive(Default)]
pub struct LinesScene {
    lattice: Lattice,
    cursor: Cursor,
    hovered: Option<Cell>,
    held: Option<Held>,
    held_since: Millis,
    drag: Option<Drag>,
    /// The ball that was last let go, and when.
    released: Option<(Cell, Millis)>,
    /// The ball that last had no way, and when.
    shaken: Option<(Cell, Millis)>,
    turn: Turn,
}

impl Scene for LinesScene {
    type Game = Lines;

    const ABOUT: &'static About = &about::ABOUT;

    fn input(&mut self, input: BoardInput<'_>, hand: &mut Hand<'_, Lines>) {
        self.take_input(input, hand);
    }

    fn observe(&mut self, events: &[Event], _: &Lines, cues: &mut Cues) {
        self.jump();
        self.turn = Turn::of(events, cues);
    }

    fn jump(&mut self) {
        *self = Self {
            lattice: self.lattice,
            cursor: self.cursor,
            hovered: self.hovered,
            ..Self::default()
        };
    }

    fn let_go(&mut self) -> bool {
        self.drag = None;
        self.held.take().is_some()
    }

    fn draw(&mut self, ui: &mut Ui, area: Rect, sight: &Sight<'_, Lines>) -> Slots {
        let layout = Layout::new(ui, area, sight);
        self.lattice = layout.lattice;
        let moment = self.turn.moment(ui);
        ui.group("board", layout.slots.board, |ui| {
            ui.well(layout.slots.board);
            self.draw_board(ui, sight, moment);
        });
        let held = if let Some(Held::Award(award)) = self.held { Some(award) } else { None };
        let (places, pressed) = layout.draw(ui, sight, moment, held);
        ui.group("turn", layout.slots.board, |ui| moment.draw(ui, &self.lattice, &places));
        if let Some(award) = pressed {
            self.hold((held != pressed).then_some(Held::Award(award)), ui.now);
        }
        layout.slots
    }

    fn picture(ui: &mut Ui, rect: Rect, game: Option<&Lines>) {
        let Some(board) = game.map(Lines::board) else {
            help::sketch(ui, rect, &help::POSTER);
            return;
        };
        let lattice = Lattice::fit(rect, board.size());
        board::cells(ui, &lattice, |_| Role::Cell.into());
        board.balls().for_each(|(cell, ball)| art::ball(ui, lattice.rect(cell), ball, 1.0, 1.0));
    }

    fn explain(advice: &Advice<Lines>, ui: &Ui) -> Speech {
        advice::explain(&advice.reason, ui.language)
    }

    fn remark(verdict: &Verdict<Lines>, language: Language) -> Speech {
        advice::remark(verdict, language)
    }

    fn figures(game: &Lines, standing: Standing) -> Vec<(Phrase, String)> {
        vec![
            (play::words::SCORE, grouped(standing.score)),
            (play::words::MOVES, grouped(standing.moves)),
            (words::CLEARS, grouped(game.clears().iter().sum())),
            (play::words::TIME, clock(standing.time_ms, 0)),
        ]
    }

    fn prompt(game: &Lines, ui: &Ui) -> Option<String> {
        let prompts = [words::PROMPT_MOVE, words::PROMPT_LINE, words::PROMPT_BATCH];
        prompts
            .get(game.standing().moves.div_ceil(2) as usize)
            .map(|prompt| prompt.of(ui.language).into())
    }

    fn help(game: &Lines, language: Language) -> Vec<Topic> {
        help::topics(game, language)
    }
}
