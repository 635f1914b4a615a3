//! The scene of Blocks.

mod about;
mod advice;
mod art;
mod effects;
mod help;
mod input;
mod layout;
mod panels;
mod words;

use gridplay_coach::{Advice, Verdict};
use gridplay_core::blocks::{Blocks, Board, Change, Event, Fault, Repeater, Side, Tile, Variant};
use gridplay_core::{Game, Grid, Millis, Size, Standing, Status};
use gridplay_formats::Square;
use gridplay_render::{Rect, Role};

use super::Lattice;
use crate::play::{About, BoardInput, Cues, Hand, Scene, Sight, Slots, Speech, Topic};
use crate::settings::Control;
use crate::ui::{Align, Style, Ui};
use crate::{Language, Phrase, Sound};
use art::Well;
use effects::Effects;
use input::Swipe;
use layout::Layout;

#[derive(Default)]
pub struct BlocksScene {
    repeater: Repeater,
    swipe: Option<Swipe>,
    /// The side of a cell, which a swipe is measured in.
    pitch: i32,
    /// The player's and the rival's.
    effects: [Effects; 2],
    /// In practice, the last piece's finesse fault.
    fault: Option<Fault>,
    /// Whether that piece is still to be taken back, if the player wants that.
    is_new_fault: bool,
}

impl Scene for BlocksScene {
    type Game = Blocks;

    const ABOUT: &'static About = &about::ABOUT;

    fn input(&mut self, input: BoardInput<'_>, hand: &mut Hand<'_, Blocks>) {
        self.take_input(input, hand);
    }

    fn poll(&mut self, hand: &mut Hand<'_, Blocks>) {
        if std::mem::take(&mut self.is_new_fault)
            && hand.settings.is_on(&about::REDO_FAULTS)
            && hand.undo()
        {
            hand.cues.sound(Sound::Refuse);
        }
        self.repeat_keys(hand);
    }

    fn next_due(&self, game: &Blocks) -> Option<Millis> {
        self.is_new_fault.then_some(0).or(self.repeater.next_due(game))
    }

    fn observe(&mut self, events: &[Event], game: &Blocks, cues: &mut Cues) {
        for Event { side, change } in events {
            self.effects[*side as usize].observe(change, cues.now);
            if *side == Side::Player {
                effects::sound(change, cues);
            }
            match change {
                Change::Locked { .. } => self.fault = None,
                Change::RoundWon if *side == Side::Rival => {
                    self.effects[Side::Player as usize].lose_round(cues.now);
                }
                Change::FinesseFault(fault) if game.variant() == Variant::Practice => {
                    (self.fault, self.is_new_fault) = (Some(fault.clone()), true);
                }
                _ => {}
            }
        }
    }

    fn jump(&mut self) {
        (self.effects, self.is_new_fault) = Default::default();
    }

    fn let_go(&mut self) -> bool {
        self.repeater.reset();
        self.swipe = None;
        false
    }

    fn is_timed(game: &Blocks) -> bool {
        game.variant().has_gravity()
    }

    fn counts_down(game: &Blocks) -> bool {
        matches!(game.variant(), Variant::Sprint | Variant::Ultra | Variant::Dig | Variant::Versus)
    }

    fn round(game: &Blocks) -> u32 {
        game.rival().map_or(0, |rival| rival.tally().rounds + game.player().tally().rounds)
    }

    fn offers(game: &Blocks, key: &'static Control) -> bool {
        about::bound_to(key).into_iter().all(|control| game.player().rules().offers(control))
    }

    fn progress(game: &Blocks) -> Option<usize> {
        (game.variant() == Variant::Sprint).then(|| game.player().tally().lines as usize)
    }

    fn draw(&mut self, ui: &mut Ui, area: Rect, sight: &Sight<'_, Blocks>) -> Slots {
        let layout = Layout::new(ui, area, sight);
        self.pitch = layout.player.0.pitch;
        let [own, rivals] = &self.effects;
        draw_side(ui, (layout.player, layout.margin), (sight.game.player(), own), sight, true);
        if let Some((well, board)) = layout.rival.zip(sight.game.rival()) {
            draw_side(ui, (well, layout.margin), (board, rivals), sight, false);
            if layout.is_roomy {
                // It lies below the rows in which a piece appears.
                let place = well.0.bounds().cut_top(ui.px(260)).cut_bottom(ui.px(140));
                rivals.draw_callout(ui, place, Style::BODY.centred());
            }
        }
        panels::draw(ui, &layout, sight);
        let style = Style::BODY.aligned(if layout.is_roomy { Align::Right } else { Align::Centre });
        let callout = if sight.is_bare {
            layout.player.0.bounds().cut_top(ui.px(160))
        } else {
            layout.callout
        };
        match self.fault.as_ref().filter(|_| sight.is_live) {
            Some(fault) => {
                ui.paragraph_centred(
                    callout,
                    advice::fault(fault, ui),
                    style.colored(Role::Accent),
                );
            }
            None if sight.has_card => {}
            None => own.draw_callout(ui, callout, style),
        }
        layout.slots
    }

    fn picture(ui: &mut Ui, rect: Rect, game: Option<&Blocks>) {
        let Some(field) = game.map(|game| game.player().field()) else {
            return help::sketch(ui, rect, &help::POSTER);
        };
        let Size { width, height } = Well::size(field.rules());
        let rows = (field.stack_height() as u8 + 2).max(width).min(height);
        let well = Well(Lattice::fit(rect, Size::new(width, rows)));
        well.draw_cells(ui);
        well.draw_tiles(ui, field.tiles(), 1.0);
    }

    fn diagram(ui: &mut Ui, rect: Rect, page: &Grid<Option<Square>>) {
        help::diagram(ui, rect, page);
    }

    fn explain(advice: &Advice<Blocks>, ui: &Ui) -> Speech {
        advice::explain(advice, ui)
    }

    fn remark(verdict: &Verdict<Blocks>, language: Language) -> Speech {
        advice::remark(verdict, language)
    }

    fn figures(game: &Blocks, standing: Standing) -> Vec<(Phrase, String)> {
        panels::final_figures(game, standing)
    }

    fn prompt(game: &Blocks, ui: &Ui) -> Option<String> {
        let [left, right, turn, drop, hold] =
            [&about::LEFT, &about::RIGHT, &about::CW, &about::DROP, &about::HOLD]
                .map(|key| ui.settings.key_name(key));
        match game.standing().moves {
            0..2 => Some(words::PROMPT_MOVE.with(ui.language, &[&left, &right, &turn, &drop])),
            2..4 if game.player().rules().hold => {
                Some(words::PROMPT_HOLD.with(ui.language, &[&hold]))
            }
            _ => None,
        }
    }

    fn help(game: &Blocks, language: Language) -> Vec<Topic> {
        help::topics(game, language)
    }
}

fn draw_side(
    ui: &mut Ui,
    (well, margin): (Well, i32),
    (board, effects): (&Board, &Effects),
    sight: &Sight<'_, Blocks>,
    is_own: bool,
) {
    let bounds = well.0.bounds();
    ui.group(if is_own { "well" } else { "rival" }, bounds.inset(-margin), |ui| {
        ui.well(bounds.inset(-margin));
        well.draw_cells(ui);
        if sight.is_hidden {
            return;
        }
        ui.group("trail", bounds, |ui| effects.draw_trail(ui, &well));
        let opacity = if sight.standing.status == Status::Lost && is_own { 0.55 } else { 1.0 };
        ui.group("stack", bounds, |ui| well.draw_tiles(ui, board.field().tiles(), opacity));
        ui.group("flash", bounds, |ui| effects.draw_flash(ui, &well));
        if let Some(ghost) = board.ghost().filter(|_| sight.review.is_none()) {
            let strength = if sight.advice.is_some() { 0.35 } else { 1.0 };
            well.rects(ghost.cells())
                .for_each(|rect| art::ghost(ui, rect, art::tint(ghost.kind), strength));
        }
        if is_own {
            advice::draw(ui, &well, sight);
        }
        if let Some(piece) = board.piece() {
            ui.group("piece", bounds, |ui| {
                well.draw_tiles(
                    ui,
                    piece.cells().into_iter().map(|cell| (cell, Tile::Piece(piece.kind))),
                    1.0,
                );
            });
        }
        let waiting = (board.waiting_garbage() as i32).saturating_mul(well.0.pitch).min(bounds.h);
        ui.pill(
            Rect::new(
                bounds.x - margin * 5 / 6,
                bounds.bottom() - waiting,
                margin * 2 / 3,
                waiting,
            ),
            Role::Bad,
        );
    });
}
