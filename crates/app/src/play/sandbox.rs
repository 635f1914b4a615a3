//! A bare board that is never saved, for trying out settings.

use gridplay_core::Millis;
use gridplay_render::Rect;
use gridplay_session::Session;

use super::{BoardInput, Scene, Sight, Table};
use crate::settings::Control;
use crate::shell::{Screen, Shell};
use crate::ui::Ui;

pub struct Sandbox<S: Scene>(Table<S>);

impl<S: Scene> Sandbox<S> {
    pub fn new(session: Session<S::Game>) -> Self {
        Self(Table::new(session))
    }
}

impl<S: Scene> Screen for Sandbox<S> {
    fn draw(&mut self, ui: &mut Ui, _: &mut Shell, area: Rect) {
        let Table { session, scene, .. } = &mut self.0;
        let sight =
            Sight { is_live: true, is_bare: true, ..Sight::of(session.game(), session.standing()) };
        let board = scene.draw(ui, area, &sight).board;
        ui.board(board, false);
        if let Some(time) = self.0.next_change(ui) {
            ui.wake_at(time);
        }
    }

    fn tick(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.0.tick(ui, Millis::MAX);
        self.0.settle(ui, shell);
        if self.0.is_over()
            && let Ok(session) = Session::new(self.0.session.header().clone())
        {
            *self = Self::new(session);
        }
    }

    fn leave(&mut self, _: &mut Ui, _: &mut Shell) {
        self.0.scene.let_go();
    }

    fn controls(&self) -> &'static [&'static Control] {
        S::ABOUT.controls
    }

    fn input(&mut self, ui: &mut Ui, _: &mut Shell, input: BoardInput<'_>) {
        self.0.input(ui, input);
    }
}
