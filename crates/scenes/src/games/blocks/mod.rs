//! The scene of Blocks.

mod about;
mod advice;
mod art;
mod effects;
mod help;
mod input;
mod layout;
mod learning;
mod panels;
mod progress;
mod words;

use gridplay_coach::blocks::Theme;
use gridplay_coach::{Advice, Slip, Verdict};
use gridplay_core::blocks::{
    Blocks, Board, Change, Event, Fault, Point, Repeater, Side, Tile, Variant,
};
use gridplay_core::{Game, Size, Standing, Status};
use gridplay_render::{Rect, Role};
use gridplay_ui::{Align, Language, Phrase, Style, TextOptions, Ui};

use crate::board::BoardGrid;
use crate::{
    About, BoardInput, Explanation, Feedback, HelpPage, Learning, Scene, SceneInput, SceneLayout,
    SceneView, ThemeWords, Timing, common_words,
};
use art::Well;
use effects::Effects;
use input::Swipe;
use layout::Layout;

pub use help::draw_fumen_picture;

/// Blocks on the screen.
#[derive(Default)]
pub struct BlocksScene {
    repeater: Repeater,
    swipe: Option<Swipe>,
    /// The side of a cell, which a swipe is measured in.
    pitch: i32,
    /// Where the player's well and the hold panel were last drawn.
    well: Rect,
    hold_panel: Rect,
    /// Where a tap turns the piece the other way.
    turn_back_panel: Rect,
    /// In a window so small that the well must shrink for the coach's panel, it stays that size.
    has_made_room_for_coach: bool,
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
    const LEARNING: Option<Learning<Blocks>> = Some(learning::LEARNING);

    fn input(&mut self, input: BoardInput, player: &mut SceneInput<'_, Blocks>) {
        match input {
            _ if !player.is_live() => {}
            BoardInput::Down(key) => {
                if let Some(control) = about::bound_to(key) {
                    self.repeater.press(control, player.time);
                }
            }
            BoardInput::Up(key) => {
                if let Some(control) = about::bound_to(key) {
                    self.repeater.release(control, player.time);
                }
            }
            BoardInput::Mouse(input) => self.take_mouse(input, player),
            BoardInput::Touch(gesture) => self.take_touch(gesture, player),
            BoardInput::CursorTo(_) | BoardInput::PressCursor => {}
            BoardInput::Tick => {
                self.take_back_fault(player);
                self.repeat_keys(player);
            }
        }
    }

    fn observe(&mut self, events: &[Event], game: &Blocks, feedback: &mut Feedback) {
        for Event { side, change } in events {
            self.effects[*side as usize].observe(change, feedback.now);
            if *side == Side::Player {
                effects::sound(change, feedback);
                let well = Well::size(game.player().rules());
                if let Some(feat) = self.effects[*side as usize].feat(change, well) {
                    feedback.celebrate(0.0, feat);
                }
                feedback.announce(|language| effects::announcement(change, language));
            }
            match change {
                Change::Locked { .. } => self.fault = None,
                Change::RoundWon => {
                    if *side == Side::Rival {
                        self.effects[Side::Player as usize].lose_round(feedback.now);
                    }
                    feedback.start_countdown();
                }
                Change::FinesseFault(fault) if game.allows_undo() => {
                    self.fault = Some(fault.clone());
                    self.is_new_fault = true;
                }
                _ => {}
            }
        }
    }

    fn stop_animations(&mut self) {
        self.effects = Default::default();
        self.is_new_fault = false;
    }

    fn cancel_input(&mut self) -> bool {
        self.repeater.reset();
        self.swipe = None;
        false
    }

    fn timing(game: &Blocks) -> Timing {
        match game.variant() {
            Variant::Sprint | Variant::Ultra | Variant::Dig | Variant::Versus => {
                Timing::TimedFromCountdown
            }
            variant if variant.has_gravity() => Timing::Timed,
            _ => Timing::Untimed,
        }
    }

    fn draw(&mut self, ui: &mut Ui, area: Rect, view: &SceneView<'_, Blocks>) -> SceneLayout {
        self.has_made_room_for_coach |= view.is_live() && view.has_coach_panel();
        let layout = Layout::new(ui, area, view, self.has_made_room_for_coach);
        self.well = layout.slots.board;
        self.hold_panel = layout.hold;
        self.turn_back_panel = layout.turn_back;
        self.pitch = layout.player.0.pitch;
        if self.is_new_fault {
            view.wake_at_game_time(ui, 0);
        } else if let Some(due) = self.repeater.next_due(view.game) {
            view.wake_at_game_time(ui, due);
        }
        describe_well(ui, layout.player, view);
        let [own, rivals] = &self.effects;
        draw_side(ui, (layout.player, layout.margin), (view.game.player(), own), view, true);
        if let Some((well, board)) = layout.rival.zip(view.game.rival()) {
            draw_side(ui, (well, layout.margin), (board, rivals), view, false);
            if layout.is_roomy {
                // It lies below the rows in which a piece appears.
                let place = well.0.bounds().cut_top(ui.px(260)).cut_bottom(ui.px(140));
                rivals.draw_callout(ui, place, Style::BODY.centred());
            }
        }
        panels::draw(ui, &layout, view);
        let style = Style::BODY.aligned(if layout.is_roomy { Align::Right } else { Align::Centre });
        let mut callout = if view.is_bare() {
            layout.player.0.bounds().cut_top(ui.px(160))
        } else {
            layout.callout
        };
        match &self.fault {
            Some(fault) if view.is_live() => {
                if let Some(height) = own.callout_height(ui) {
                    own.draw_callout(ui, callout.cut_top(height.min(callout.h / 2)), style);
                }
                ui.paragraph_centred(
                    callout,
                    advice::finesse_fault(fault, ui.text_options()),
                    style.colored(Role::Accent),
                );
            }
            _ if view.has_result_card() => {}
            _ => own.draw_callout(ui, callout, style),
        }
        // A thumb beside the well does not hide the piece.
        SceneLayout { touch_area: Some(area), ..layout.slots }
    }

    fn picture(ui: &mut Ui, rect: Rect, game: Option<&Blocks>) {
        let Some(field) = game.map(|game| game.player().field()) else {
            return help::sketch(ui, rect, &help::POSTER);
        };
        let Size { width, height } = Well::size(field.rules());
        let rows = (field.stack_height() as u8 + 2).max(width).min(height);
        let well = Well(BoardGrid::fit(rect, Size::new(width, rows)));
        well.draw_cells(ui);
        well.draw_tiles(ui, field.tiles(), 1.0);
    }

    fn explain(advice: &Advice<Blocks>, options: TextOptions<'_>) -> Explanation {
        advice::explain(advice, options)
    }

    fn remark(verdict: &Verdict<Blocks>, options: TextOptions<'_>) -> Explanation {
        advice::remark(verdict, options)
    }

    fn theme_words(theme: Theme) -> ThemeWords {
        advice::theme_words(theme)
    }

    fn slip(
        slip: &Slip<Blocks>,
        verdict: Option<&Verdict<Blocks>>,
        options: TextOptions<'_>,
    ) -> String {
        advice::slip(slip, verdict, options)
    }

    fn figures(game: &Blocks, standing: Standing) -> Vec<(Phrase, String)> {
        panels::final_figures(game, standing)
    }

    fn prompt(game: &Blocks, options: TextOptions<'_>) -> Option<String> {
        let [left, right, turn, drop, hold] =
            [&about::LEFT, &about::RIGHT, &about::CW, &about::DROP, &about::HOLD]
                .map(|key| options.settings.key_name(key));
        match game.standing().moves {
            0..2 if options.uses_touch => {
                Some(words::PROMPT_MOVE_TOUCH.of(options.language).into())
            }
            2..4 if options.uses_touch && game.player().rules().hold => {
                Some(words::PROMPT_HOLD_TOUCH.of(options.language).into())
            }
            0..2 => Some(words::PROMPT_MOVE.with(options.language, &[&left, &right, &turn, &drop])),
            2..4 if game.player().rules().hold => {
                Some(words::PROMPT_HOLD.with(options.language, &[&hold]))
            }
            _ => None,
        }
    }

    fn help(game: &Blocks, language: Language) -> HelpPage {
        let rules = game.player().rules();
        let mut controls = about::ABOUT.controls.to_vec();
        controls.retain(|key| about::bound_to(key).is_none_or(|control| rules.offers(control)));
        HelpPage { topics: help::topics(game, language), controls }
    }
}

/// Names each cell by the letter of its piece.
fn describe_well(ui: &mut Ui, Well(grid): Well, view: &SceneView<'_, Blocks>) {
    if view.is_hidden() {
        return;
    }
    let board = view.game.player();
    grid.describe(ui, grid.bounds(), [None, None], |cell, language| {
        let point = Point { x: cell.x as i8, y: (grid.size.height - 1 - cell.y) as i8 };
        match (board.piece(), board.field().tile(point)) {
            (Some(piece), _) if piece.cells().contains(&point) => {
                words::FALLING.with(language, &[&piece.kind])
            }
            (_, Some(Tile::Piece(kind))) => kind.to_string(),
            (_, Some(Tile::Garbage)) => words::GARBAGE_CELL.of(language).into(),
            (_, None) => common_words::EMPTY.of(language).into(),
        }
    });
}

fn draw_side(
    ui: &mut Ui,
    (well, margin): (Well, i32),
    (board, effects): (&Board, &Effects),
    view: &SceneView<'_, Blocks>,
    is_own: bool,
) {
    let bounds = well.0.bounds();
    ui.group(if is_own { "well" } else { "rival" }, bounds.inset(-margin), |ui| {
        ui.recess(bounds.inset(-margin));
        well.draw_cells(ui);
        if view.is_hidden() {
            return;
        }
        ui.group("trail", bounds, |ui| effects.draw_trail(ui, &well));
        let has_topped_out = view.standing.status == Status::Lost && !view.game.is_puzzle();
        let opacity = if has_topped_out && is_own { 0.55 } else { 1.0 };
        ui.group("stack", bounds, |ui| well.draw_tiles(ui, board.field().tiles(), opacity));
        ui.group("flash", bounds, |ui| effects.draw_flash(ui, &well));
        if let Some(attempt) = view.marks.attempt {
            learning::draw(ui, &well, board.field(), attempt);
        }
        if let Some(ghost) = board.ghost()
            && view.marks.review.is_none()
        {
            let strength = if view.marks.advice.is_some() { 0.35 } else { 1.0 };
            well.rects(ghost.cells())
                .for_each(|rect| art::ghost(ui, rect, art::tint(ghost.kind), strength));
        }
        if is_own {
            advice::draw(ui, &well, view);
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
