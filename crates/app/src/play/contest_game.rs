//! The player's own game in a room. The room keeps its clock, and it has no coach, undo or pause.

use gridplay_coach::Coach;
use gridplay_core::{Game, Millis};
use gridplay_render::Rect;
use gridplay_room::{Player, Room};
use gridplay_scenes::{BoardInput, BoardState, Panels, Scene, SceneView};
use gridplay_session::{Answer, Command, Origin, Replay, Session, StoredGame, Update};
use gridplay_ui::{ButtonContent, Ui};

use super::held_keys::HeldKeys;
use super::{PlayScreen, countdown, toolbar};
use crate::context::{AnyContestGame, Context, Screen, words};
use crate::live_game::LiveGame;
use crate::viewer::ReplayScreen;

pub struct ContestGame<S: Scene> {
    game: LiveGame<S>,
    held_keys: HeldKeys,
    /// The time left before the board takes input.
    countdown: Option<Millis>,
    /// Whether it ended, and so became a replay, before the page was reloaded.
    is_filed: bool,
}

impl<S: Scene> ContestGame<S> {
    /// After a reload the room has rebuilt the game, which takes the place of its earlier save.
    pub fn new(session: Session<S::Game>, context: &mut Context) -> Self {
        let had_save = session.standing().moves > 0 && delete_earlier_save(&session, context);
        let game = LiveGame::new(session);
        let is_filed = game.is_over() && !had_save;
        Self { game, held_keys: HeldKeys::default(), countdown: None, is_filed }
    }

    fn save(&mut self, context: &mut Context) {
        let is_worth_keeping = self.game.session.standing().moves > 0 || self.game.is_over();
        if is_worth_keeping && !self.is_filed {
            context.library.save(&mut self.game.session, context.unix_time);
        }
    }

    pub fn draw_player(ui: &mut Ui, rect: Rect, player: &Player) -> Rect {
        let Some(game) = player.game::<S::Game>() else { return rect };
        if S::ABOUT.has_hidden_board {
            // Such a board can be too large for its place, and the scene would show only a part.
            let board = fitted(rect, &Game::rows(game));
            S::picture(ui, board, Some(game));
            return board;
        }
        let view =
            SceneView { panels: Panels::BoardOnly, ..SceneView::of(game, player.standing()) };
        // The tree's one board is the player's own.
        ui.undescribed(|ui| S::default().draw(ui, rect, &view).board)
    }
}

impl<S: Scene> AnyContestGame for ContestGame<S> {
    fn update(&mut self, ui: &mut Ui, context: &mut Context, room: &mut Room) {
        self.game.advance_clock_to(ui, room.clock(ui.now));
        room.sync(&mut self.game.session, ui.now);
        let countdown = room.countdown(ui.now);
        match (self.countdown, countdown) {
            (None, Some(_)) => _ = self.game.scene.cancel_input(),
            (Some(_), None) => self.held_keys.press(ui, &mut self.game),
            _ => {}
        }
        self.countdown = countdown;
        for update in self.game.take_updates(ui, context) {
            if let Update::Failed(cause) = update {
                context.notices.add(words::COACH_FAILED.with(ui.language, &[&cause]));
            }
        }
        self.save(context);
    }

    fn input(&mut self, ui: &Ui, input: BoardInput) {
        self.held_keys.observe(input);
        if self.countdown.is_none() {
            self.game.input(ui, input);
        }
    }

    fn receive(&mut self, answer: &Answer) {
        self.game.session.receive(answer);
    }

    fn release_board(&mut self) {
        self.game.scene.cancel_input();
        self.held_keys.clear();
    }

    fn give_up(&mut self, context: &mut Context) {
        self.game.run(Command::Resign);
        self.save(context);
    }

    fn hand_over(&mut self, context: &mut Context) {
        if !self.game.is_over() {
            context.library.abandon(&mut self.game.session, context.unix_time);
        }
    }

    fn is_over(&self) -> bool {
        self.game.is_over()
    }

    fn is_begun(&self) -> bool {
        self.game.session.is_begun()
    }

    fn review_screen(&self) -> Box<dyn Screen> {
        Box::new(ReplayScreen::<S>::review(Replay::of(&self.game.session), PlayScreen::<S>::boxed))
    }

    fn draw_tools(&mut self, ui: &mut Ui, row: &mut Rect) {
        let content = if ui.is_narrow() { ButtonContent::Icon } else { ButtonContent::Full };
        for &tool in S::ABOUT.tools {
            if ui.button_from_right(row, toolbar::tool_button(&self.game, tool).content(content)) {
                self.game.toggle_tool(tool.control);
            }
        }
    }

    fn draw(&mut self, ui: &mut Ui, area: Rect) {
        let is_running = self.countdown.is_none() && !self.game.is_over();
        let view = SceneView {
            state: if is_running { BoardState::Running } else { BoardState::Stopped },
            panels: Panels::Figures,
            ..SceneView::of(self.game.session.game(), self.game.session.standing())
        };
        let layout = self.game.scene.draw(ui, area, &view);
        ui.board(layout.touch_area.unwrap_or(layout.board), true);
        self.game.feedback.draw_celebrations(ui, layout.board);
        if let Some(left) = self.countdown {
            countdown::draw_seconds(ui, layout.board, left);
        }
        if is_running {
            self.game.wake_at_next_change(ui);
        }
        if let Some(time) = self.game.feedback.next_sound() {
            ui.wake_at(time);
        }
    }
}

/// Says whether there was one. Another tab's game on the same board is in use, and so stays.
fn delete_earlier_save<G: Coach>(session: &Session<G>, context: &mut Context) -> bool {
    let setup = &session.header().setup;
    for save in context.library.saves_of_seed::<G>(setup.seed, context.unix_time) {
        let is_same = save.header.origin == Origin::Room
            && save.header.setup == *setup
            && save.standing.moves == session.standing().moves;
        if is_same && context.library.delete_for_good(&[StoredGame::Save(save.id)]).is_ok() {
            return true;
        }
    }
    false
}

/// The largest part of `rect` that has the shape of a board with these rows.
fn fitted(rect: Rect, rows: &[String]) -> Rect {
    let columns = rows.first().map_or(1, |row| row.chars().count()).max(1) as i32;
    let rows = rows.len().max(1) as i32;
    let pitch = (rect.w / columns).min(rect.h / rows);
    rect.centred(pitch * columns, pitch * rows)
}
