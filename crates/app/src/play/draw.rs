//! Drawing the play screen. Nothing here changes the game: a press comes back as a command.

use gridplay_core::Game;
use gridplay_render::{Rect, Role};
use gridplay_scenes::{BoardState, Panels, Scene, SceneLayout, SceneView};

use gridplay_ui::settings::keys;
use gridplay_ui::{Button, Language, Style, Ui, icons};

use super::coached::Coached;
use super::commands::PlayCommand;
use super::ghost_race::GhostRace;
use super::phase::Phase;
use super::policy::Counting;
use super::{PlayScreen, coach_panel, menu, toolbar, words};
use crate::context::words as common_words;
use crate::preferences::remembered;

impl<S: Scene> PlayScreen<S> {
    /// Draws the whole screen, and gives what the player pressed.
    pub(super) fn draw_all(&mut self, ui: &mut Ui, mut area: Rect) -> Option<PlayCommand> {
        let mut pressed = menu::shortcuts(ui).or(self.draw_header(ui, &mut area));
        // The card says who won, and in a low window it needs the room.
        let has_room_for_lanes = self.phase.shown_card().is_none() || area.h >= ui.px(560);
        if has_room_for_lanes && let Some(race) = GhostRace::of(&self.game.session) {
            race.draw(ui, &mut area, self.board_state(ui) == BoardState::Running);
        }

        let prompt = self.prompt(ui);
        let panels = if self.phase.shown_card().is_some() && !self.asks_about_fault() {
            Panels::WithResult
        } else if self.hints.is_speaking() || prompt.is_some() || self.coached.is_some() {
            Panels::WithCoach
        } else {
            Panels::Own
        };
        let layout = self.draw_scene(ui, area, panels);
        ui.board(layout.touch_area.unwrap_or(layout.board), panels != Panels::WithResult);
        self.message_place = if self.hints.is_speaking() {
            Rect::default()
        } else if layout.coach.is_empty() {
            ui.title_row()
        } else {
            layout.coach
        };

        self.game.feedback.draw_celebrations(ui, layout.board);

        if let Phase::Over { card: Some(card), .. } = &mut self.phase
            && panels == Panels::WithResult
        {
            pressed = card.draw(ui, layout.card, &self.game.session).or(pressed);
        } else if let Some(coached) = &self.coached
            && !self.hints.is_speaking()
        {
            pressed =
                ui.group("coach", layout.coach, |ui| coached.draw(ui, layout.coach)).or(pressed);
        } else if panels == Panels::WithCoach || layout.always_shows_coach {
            let instruction = layout.instruction.map(|phrase| phrase.of(ui.language).into());
            let idle = instruction.or(prompt).unwrap_or_else(|| self.idle_text(ui));
            let panel = |ui: &mut Ui| {
                if self.is_newcomer && !self.game.session.is_begun() && !self.hints.is_speaking() {
                    coach_panel::offer_lesson(ui, layout.coach, idle)
                } else {
                    coach_panel::draw(ui, layout.coach, &self.hints, self.game.policy(), idle)
                }
            };
            pressed = ui.group("coach", layout.coach, panel).or(pressed);
        }
        if matches!(self.phase, Phase::Playing)
            && self.is_suspended(ui)
            && !self.hints.is_speaking()
        {
            ui.paragraph_centred(
                layout.board.inset(ui.gap()),
                words::KEYS_ELSEWHERE.with(ui.language, &[&ui.settings.next_widget_key()]),
                Style::BODY.centred(),
            );
        }
        if let Phase::Countdown(countdown) = &self.phase {
            countdown.draw(ui, layout.board);
        }
        if self.phase.has_menu() {
            let asks_to_resign = matches!(self.phase, Phase::Paused { asks_to_resign: true });
            pressed =
                menu::draw(ui, &self.game, self.coached.is_some(), asks_to_resign).or(pressed);
        }
        self.ask_for_frames(ui);
        pressed
    }

    fn draw_header(&self, ui: &mut Ui, area: &mut Rect) -> Option<PlayCommand> {
        /// The least room, in units, that holds the game's name and its last tag.
        const ROOM_FOR_A_TAG: i32 = 250;
        let mut row = ui.header_row(area);
        ui.group("toolbar", row, |ui| {
            let leaves = ui.button(row.cut_left(row.h), Button::icon(words::HOME, &icons::BACK));
            let pressed = toolbar::draw(ui, &mut row, &self.game, &self.hints);
            let tags = self.tags(ui.language);
            if row.w >= ui.px(ROOM_FOR_A_TAG) {
                ui.title(row, S::ABOUT.title, &tags);
            } else {
                ui.title(row, S::ABOUT.title, &[]);
                self.draw_tag_line(ui, area, &tags);
            }
            if leaves { Some(PlayCommand::Leave) } else { pressed }
        })
    }

    /// The mode, and whatever sets this game apart. Whether it counts comes last.
    fn tags(&self, language: Language) -> Vec<String> {
        let session = &self.game.session;
        let mut tags = vec![S::ABOUT.describe(&session.header().setup, language)];
        if session.header().origin.is_daily() {
            tags.push(common_words::DAILY.of(language).into());
        }
        if session.is_assisted() {
            tags.push(common_words::ASSISTED.of(language).into());
        }
        if self.game.policy().counting == Counting::NotAtAll {
            tags.push(common_words::NOT_RANKED.of(language).into());
        }
        tags
    }

    /// The line is there whatever it says, so that a new tag does not move the board.
    fn draw_tag_line(&self, ui: &mut Ui, area: &mut Rect, tags: &[String]) {
        let mut line = area.cut_top(ui.px(14));
        // It takes half of the gap under the toolbar too.
        line.y -= ui.gap() / 2;
        let style = Style::QUIET.sized(12);
        let Some((mode, marks)) = tags.split_first() else { return };
        let marks = marks.join(" · ");
        let place = line.take_right(ui.width_of(marks.as_str(), style), ui.px(8));
        ui.label(line, mode.as_str(), style.may_be_cut());
        ui.label(place, marks, style.colored(Role::Accent));
    }

    fn draw_scene(&mut self, ui: &mut Ui, area: Rect, panels: Panels) -> SceneLayout {
        let session = &self.game.session;
        let marks = match self.coached.as_ref().and_then(Coached::marks) {
            Some(marks) if !self.hints.is_speaking() => marks,
            _ => self.hints.marks(ui.text_options()),
        };
        let view = SceneView {
            game: session.game(),
            standing: session.standing(),
            state: self.board_state(ui),
            panels,
            best: self.best_game.so_far,
            marks,
        };
        self.game.scene.draw(ui, area, &view)
    }

    fn board_state(&self, ui: &Ui) -> BoardState {
        let is_covered = self.phase.has_menu() || self.is_suspended(ui);
        if is_covered && S::timing(self.game.session.game()).is_timed() && !self.game.is_over() {
            BoardState::Hidden
        } else if self.clock_limit(ui) > self.game.session.now() {
            BoardState::Running
        } else {
            BoardState::Stopped
        }
    }

    /// What a first-time player is told now.
    fn prompt(&self, ui: &Ui) -> Option<String> {
        if self.game.is_over() || remembered::has_seen_prompts(&ui.settings, S::Game::NAME) {
            return None;
        }
        S::prompt(self.game.session.game(), ui.text_options())
    }

    /// What the coach's panel says when nothing has been asked of it.
    fn idle_text(&self, ui: &Ui) -> String {
        if self.game.is_over() {
            return words::IDLE_OVER.of(ui.language).into();
        }
        if ui.uses_touch {
            return words::IDLE_TOUCH.of(ui.language).into();
        }
        words::IDLE.with(ui.language, &[&ui.settings.key_name(&keys::HINT)])
    }

    fn ask_for_frames(&self, ui: &mut Ui) {
        if self.board_state(ui) == BoardState::Running {
            self.game.wake_at_next_change(ui);
        }
        if let Phase::Over { card: Some(card), .. } = &self.phase {
            card.wake_when_due(ui);
        }
        if !self.phase.has_menu()
            && let Some(time) = self.hints.next_action(ui.now)
        {
            ui.wake_at(time);
        }
        if let Some(time) = self.game.feedback.next_sound() {
            ui.wake_at(time);
        }
    }
}
