//! Drawing the review screen. A press is kept as a command, for the next update.

use gridplay_files::ReviewNote;
use gridplay_render::Rect;
use gridplay_scenes::{CoachMarks, Panels, Scene, SceneView};
use gridplay_session::{Challenge, Origin};
use gridplay_ui::{Button, ButtonContent, Choice, TextOptions, Ui, icons};

use super::card::Card;
use super::command::Command;
use super::layout::{Layout, Page};
use super::screen::{Mode, ReplayScreen};
use super::sections::Sections;
use super::shown_move::{ShownMove, overview};
use super::timeline::Timeline;
use super::{accuracy, words};
use crate::context::{Context, Navigation, words as common_words};
use crate::screens::challenge::words as challenge_words;

impl<S: Scene> ReplayScreen<S> {
    pub(super) fn draw_all(&mut self, ui: &mut Ui, context: &mut Context, mut area: Rect) {
        let row = ui.header_row(&mut area);
        let has_pages = Layout::has_pages(ui, area);
        ui.group("toolbar", row, |ui| self.header(ui, context, row, has_pages));
        let layout = Layout::new(ui, area, self.page);
        let mut commands = Vec::new();
        if !layout.scene.is_empty() {
            self.board(ui, layout.scene);
            commands.extend(self.card(ui.text_options()).show(ui, layout.card));
            commands.extend(self.timeline().show(ui, layout.transport));
        }
        let sections = Sections::<S> {
            findings: &self.findings,
            topic: self.topic,
            index: self.playback.replay.moves_done(),
            hides_answers: matches!(self.mode, Mode::Retrying(_)),
            command: None,
        };
        if !has_pages {
            accuracy::show(ui, layout.accuracy, &self.findings);
            commands.extend(self.report.panel(ui, layout.sections, sections));
        } else if self.page == Page::Report {
            commands.extend(self.report.page(ui, layout.report_page, sections));
        }
        if let Some(command) = commands.pop() {
            self.pressed = Some(command);
        }
        if self.exports.is_open {
            let note = self.note(ui.text_options());
            let replay = &self.playback.replay;
            let moment = gridplay_files::Moment::Step(replay.steps_done(), replay.now());
            self.exports.show(ui, context, moment, || note);
        }
        self.ask_for_frames(ui);
    }

    fn header(&mut self, ui: &mut Ui, context: &mut Context, mut row: Rect, has_pages: bool) {
        if ui.back_button(&mut row) {
            match self.mode {
                Mode::Following(_) | Mode::Retrying(_) => self.pressed = Some(Command::Browse),
                _ => context.navigation = Some(Navigation::Back),
            }
        }
        let face = if ui.is_narrow() { ButtonContent::Icon } else { ButtonContent::Label };
        let export = Button::icon(common_words::EXPORT, &icons::EXPORT).content(face);
        self.exports.is_open |= ui.button_from_right(&mut row, export);
        self.buttons_to_play(ui, context, &mut row, has_pages);
        let replay = &self.playback.replay;
        let mut tags = Vec::new();
        if let Some(recording) = &self.playback.recording
            && !recording.player.is_empty()
        {
            tags.push(recording.player.chars().take(24).collect());
        }
        tags.push(S::ABOUT.describe(&replay.header().setup, ui.language));
        if has_pages {
            let tabs = row.cut_right((row.w - ui.px(6)).min(ui.px(170)));
            let chosen = usize::from(self.page == Page::Board);
            if let Some(picked) =
                ui.choice(tabs, Choice { names: &[words::REPORT, words::BOARD], chosen })
            {
                self.pressed = Some(Command::ShowPage([Page::Report, Page::Board][picked]));
            }
        }
        ui.title(row, S::ABOUT.title, &tags);
    }

    /// A narrow window has room for one of the two: Take over while there is a board to go on from.
    fn buttons_to_play(&self, ui: &mut Ui, context: &mut Context, row: &mut Rect, has_pages: bool) {
        let replay = &self.playback.replay;
        let can_take_over = !replay.standing().status.is_over();
        // A game of the player's that still goes on has no finish to beat.
        let can_race =
            self.findings.review.course().end.status.is_over() || self.playback.recording.is_some();
        let is_board_hidden = has_pages && self.page == Page::Report;
        let prefers_race = can_race && (is_board_hidden || !can_take_over);

        if !(ui.is_narrow() && prefers_race)
            && ui.button_from_right(row, Button::new(words::TAKE_OVER).enabled(can_take_over))
        {
            let screen = (self.play_on)(replay.take_over(context.unix_time));
            context.navigation = Some(Navigation::OverHome(screen));
        }
        if (!ui.is_narrow() || prefers_race)
            && ui.button_from_right(row, Button::new(challenge_words::RACE).enabled(can_race))
            && let Some(entry) = context.entry::<S>()
        {
            let name = self.playback.recording.as_ref().map_or("", |recording| &recording.player);
            let header = Challenge::of(replay, name).into_header(Origin::Again, context.unix_time);
            context.play(ui, entry, header, false);
        }
    }

    fn board(&mut self, ui: &mut Ui, area: Rect) {
        let panels = if area.h < ui.px(280) { Panels::BoardOnly } else { Panels::Figures };
        let replay = &self.playback.replay;
        let layout = match &mut self.mode {
            Mode::Following(follow) => {
                self.playback.scene.draw(ui, area, &SceneView { panels, ..follow.view() })
            }
            Mode::Retrying(retry) => {
                let (scene, view) = retry.scene_and_view();
                scene.draw(ui, area, &SceneView { panels, ..view })
            }
            Mode::Browsing if replay.moves_done() < replay.move_count() => {
                let shown = ShownMove::<S> {
                    findings: &self.findings,
                    topic: self.topic,
                    index: replay.moves_done(),
                };
                let mut events = Vec::new();
                replay.clone().step_move(&mut events);
                self.playback.draw(ui, area, panels, shown.marks(&events))
            }
            Mode::Opening | Mode::Browsing | Mode::Playing(_) => {
                self.playback.draw(ui, area, panels, CoachMarks::default())
            }
        };
        ui.board(layout.board, true);
    }

    fn card(&self, options: TextOptions<'_>) -> Card<S::Game> {
        let (index, count) = (self.playback.replay.moves_done(), self.playback.replay.move_count());
        match &self.mode {
            Mode::Following(follow) => follow.card(options),
            Mode::Retrying(retry) => retry.card(options),
            Mode::Browsing if index < count => {
                ShownMove::<S> { findings: &self.findings, topic: self.topic, index }.card(options)
            }
            Mode::Opening | Mode::Browsing | Mode::Playing(_) => {
                let caption =
                    words::MOVE_OF.with(options.language, &[&(index + 1).min(count), &count]);
                let card = overview::<S>(&self.findings, vec![caption], options.language);
                match self.findings.review.verdict(count.saturating_sub(1)) {
                    Some(verdict) if index == count && self.is_lost_by_one_move() => {
                        Card { explanation: S::remark(verdict, options), ..card }
                    }
                    _ => card,
                }
            }
        }
    }

    /// What an exported picture of this moment says, if it shows the game as it was played.
    fn note(&self, options: TextOptions<'_>) -> Option<ReviewNote> {
        if matches!(self.mode, Mode::Following(_) | Mode::Retrying(_)) {
            return None;
        }
        let Card { caption, tone, explanation, .. } = self.card(options);
        let verdict = self.findings.review.verdict(self.playback.replay.moves_done());
        Some(ReviewNote::new((&caption.join(" · "), tone), &explanation, verdict))
    }

    fn timeline(&self) -> Timeline<'_, S> {
        Timeline {
            findings: &self.findings,
            plot: &self.plot,
            moves_done: self.playback.replay.moves_done(),
            is_at_end: self.playback.is_at_end(),
            is_playing: matches!(self.mode, Mode::Playing(_)),
            speed: self.speed,
            has_keys: !matches!(self.mode, Mode::Retrying(_)),
        }
    }

    fn ask_for_frames(&self, ui: &mut Ui) {
        let change = match &self.mode {
            Mode::Playing(_) => Some(ui.now + self.speed.shorten(self.playback.time_to_change())),
            Mode::Following(follow) => follow.next_step(),
            Mode::Retrying(retry) => return retry.ask_for_frames(ui),
            Mode::Opening | Mode::Browsing => None,
        };
        for time in [change, self.playback.feedback.next_sound()].into_iter().flatten() {
            ui.wake_at(time);
        }
    }
}
