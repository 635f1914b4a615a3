//! Drawing the puzzle screen. Nothing here changes a try: a press comes back as a command.

use gridplay_render::Rect;
use gridplay_scenes::{CoachMarks, Panels, Scene, SceneView};
use gridplay_ui::settings::keys;
use gridplay_ui::{Button, ButtonContent, Ui, icons};

use super::card::{Card, PuzzleCommand};
use super::screen::{Phase, PuzzleScreen};
use super::series::{Manner, Onward};
use super::{card_content, words};
use crate::context::{Context, words as common_words};

impl<S: Scene> PuzzleScreen<S> {
    /// Draws the whole screen, and gives what the player pressed.
    pub(super) fn draw_all(
        &mut self,
        ui: &mut Ui,
        context: &mut Context,
        mut area: Rect,
    ) -> Option<PuzzleCommand> {
        let mut pressed = self.draw_header(ui, &mut area);
        self.message_place = ui.title_row();
        let is_wide = area.w * 4 >= area.h * 5;
        let place = if is_wide {
            area.take_right(ui.px(300), ui.gap())
        } else {
            let strip =
                area.take_bottom(ui.px(if area.h >= ui.px(560) { 176 } else { 150 }), ui.gap());
            strip.centred(strip.w.min(ui.px(640)), strip.h)
        };
        self.draw_board(ui, area);
        let (card, figures) = (self.card(ui), self.series.figures(ui, context));
        pressed = pressed.or(if is_wide {
            card.show_in_column(ui, place, &figures)
        } else {
            card.show_as_strip(ui, place, &figures)
        });
        if let Phase::MovingOn(due) = self.phase {
            ui.wake_at(due);
        }
        if self.has_menu {
            pressed = menu(ui, context);
        }
        pressed
    }

    fn draw_header(&self, ui: &mut Ui, area: &mut Rect) -> Option<PuzzleCommand> {
        let mut row = ui.header_row(area);
        let mut pressed = None;
        let shortcuts = [
            (&keys::BACK, PuzzleCommand::Back),
            (&keys::COPY, PuzzleCommand::CopyLink),
            (&keys::HELP, PuzzleCommand::Rules),
        ];
        for (control, command) in shortcuts {
            if ui.shortcut(control) {
                pressed = Some(command);
            }
        }
        ui.group("toolbar", row, |ui| {
            if ui.button(row.cut_left(row.h), Button::icon(keys::BACK.label, &icons::BACK)) {
                pressed = Some(PuzzleCommand::Go(Onward::Leave));
            }
            let menu = Button::icon(words::MENU, &icons::MENU).key(&keys::PAUSE);
            if ui.button_from_right(&mut row, menu.enabled(self.board.is_some())) {
                pressed = Some(PuzzleCommand::OpenMenu);
            }
            let content = if ui.is_narrow() { ButtonContent::Icon } else { ButtonContent::Full };
            for tool in S::ABOUT.tools {
                let is_on = self
                    .board
                    .as_ref()
                    .is_some_and(|board| board.game.tools_on.contains(&tool.control));
                let button = Button::icon(tool.control.label, tool.icon).key(tool.control);
                if ui.button_from_right(&mut row, button.content(content).on(is_on)) {
                    pressed = Some(PuzzleCommand::ToggleTool(tool.control));
                }
            }
            if self.series.manner() == Manner::FirstLesson && self.is_in_puzzle() {
                let label = if ui.is_narrow() { words::SKIP } else { words::SKIP_LESSON };
                if ui.button_from_right(&mut row, Button::new(label).id("skip")) {
                    pressed = Some(PuzzleCommand::Go(Onward::Play));
                }
            }
            ui.title(row, self.series.title(), &[S::ABOUT.title.of(ui.language).into()]);
        });
        pressed
    }

    fn draw_board(&mut self, ui: &mut Ui, area: Rect) {
        let Some(board) = &mut self.board else { return };
        board.ask_for_frames(ui);
        let (state, session) = (board.state(), &board.game.session);
        let view = SceneView {
            state,
            panels: Panels::Figures,
            marks: CoachMarks { attempt: session.attempt(), ..CoachMarks::default() },
            ..SceneView::of(session.game(), session.standing())
        };
        let layout = board.game.scene.draw(ui, area, &view);
        ui.board(layout.touch_area.unwrap_or(layout.board), true);
    }

    fn card(&self, ui: &Ui) -> Card {
        match (&self.phase, &self.board) {
            (Phase::Ended(ending), _) => card_content::of_ending(ending),
            (Phase::Waiting, _) | (_, None) => card_content::of_waiting(ui.language),
            (_, Some(board)) => card_content::of_puzzle(
                board,
                self.learning,
                self.series.manner(),
                ui.text_options(),
            ),
        }
    }
}

fn menu(ui: &mut Ui, context: &Context) -> Option<PuzzleCommand> {
    let link = if context.shares_links() { words::COPY_LINK } else { words::COPY_CODE };
    let offers = [
        (
            Button::new(ui.sending_label(link)).key(&keys::COPY).default(true),
            PuzzleCommand::CopyLink,
        ),
        (Button::new(words::COPY_TEXT), PuzzleCommand::CopyText),
        (Button::new(keys::HELP.label).key(&keys::HELP), PuzzleCommand::Rules),
        (Button::new(common_words::CLOSE).key(&keys::BACK), PuzzleCommand::CloseMenu),
    ];
    ui.dialog("menu", (320, 234), |ui, inside| {
        ui.describe_heading(inside, words::MENU.of(ui.language));
        let mut pressed = None;
        let places = inside.rows(offers.len(), ui.px(8));
        for ((button, command), place) in offers.into_iter().zip(places) {
            if ui.button(place, button.content(ButtonContent::Label)) {
                pressed = Some(command);
            }
        }
        pressed
    })
}
