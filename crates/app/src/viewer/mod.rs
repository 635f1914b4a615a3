//! Watching and reviewing a game that was played.

mod exports;
mod playback;
mod timeline;
pub mod words;

use gridplay_coach::{Effort, Grade, Verdict};
use gridplay_core::{Game, Millis, Status};
use gridplay_formats::Recording;
use gridplay_render::{Rect, Role};
use gridplay_session::{Date, Replay, Review, Session};
pub use playback::Playback;
use timeline::Timeline;

use crate::export::{Moment, Source};
use crate::open::RECORD_ENDING;
use crate::play::{self, BoardInput, Play, Scene, Speech, Speed};
use crate::settings::keys;
use crate::shell::{Route, Screen, Shell};
use crate::ui::{Button, Face, Ui, icons};
use crate::{Input, Language, Request};
pub use exports::Exports;

/// A game with more moves than this is reviewed at the coach's quick effort.
const LONG_GAME: usize = 1000;

pub struct Viewer<S: Scene> {
    playback: Playback<S>,
    review: Review<S::Game>,
    timeline: Timeline,
    exports: Exports,
    /// When it was last moved on, while it plays.
    playing: Option<Millis>,
    starts_playing: bool,
    speed: Speed,
}

impl<S: Scene> Viewer<S> {
    /// Plays a game from its start.
    pub fn new(replay: Replay<S::Game>, source: Source, recording: Option<Recording>) -> Self {
        let effort = if replay.move_count() > LONG_GAME { Effort::Quick } else { Effort::Normal };
        let header = replay.header();
        let stem =
            format!("{}-{}-{}", S::Game::NAME, header.setup.mode().name, Date::of(header.started));
        Self {
            review: Review::new(&replay, effort),
            playback: Playback::new(replay, recording),
            timeline: Timeline::default(),
            exports: Exports::of_game(source, stem, S::ABOUT.exporters),
            playing: None,
            starts_playing: true,
            speed: Speed::default(),
        }
    }

    /// Shows the player's own game at its end.
    pub fn review(session: &Session<S::Game>) -> Self {
        let source = Source { name: format!(".{RECORD_ENDING}"), bytes: session.record().into() };
        let mut viewer =
            Self { starts_playing: false, ..Self::new(Replay::of(session), source, None) };
        // Only before the fatal move of a puzzle can the board show what was better.
        let is_fatal = S::ABOUT.is_puzzle && session.game().standing().status == Status::Lost;
        viewer.playback.seek(viewer.playback.replay.move_count().saturating_sub(is_fatal.into()));
        viewer
    }

    fn header(&mut self, ui: &mut Ui, shell: &mut Shell, area: &mut Rect) {
        let mut row = ui.header_row(area);
        ui.group("toolbar", row, |ui| {
            if ui.back_button(&mut row) {
                shell.route = Some(Route::Back);
            }
            let face = if ui.is_narrow() { Face::Icon } else { Face::Label };
            self.exports.is_open |= ui.button_from_right(
                &mut row,
                Button::icon(words::EXPORT, &icons::EXPORT).face(face),
            );
            let replay = &self.playback.replay;
            if ui.button_from_right(
                &mut row,
                Button::new(words::TAKE_OVER).enabled(!replay.standing().status.is_over()),
            ) {
                shell.route =
                    Some(Route::Root(Box::new(Play::<S>::new(replay.take_over(shell.unix_time)))));
            }
            let player = self
                .playback
                .recording
                .as_ref()
                .map(|recording| recording.player.chars().take(24).collect::<String>());
            let mode = S::ABOUT.describe(&replay.header().setup, ui.language);
            let tags: Vec<_> =
                player.into_iter().filter(|name| !name.is_empty()).chain([mode]).collect();
            ui.title(row, S::ABOUT.title, &tags);
        });
    }

    fn transport(&mut self, ui: &mut Ui, area: &mut Rect) {
        let is_stacked = area.w < ui.px(760);
        let mut row = area.take_bottom(ui.px(if is_stacked { 76 } else { 44 }), ui.gap());
        ui.group("transport", row, |ui| {
            let mut buttons = if is_stacked {
                row.cut_bottom(ui.px(36))
            } else {
                row.cut_left(ui.px(310)).inset_by(0, ui.px(3))
            };
            row = row.inset_by(ui.px(if is_stacked { 8 } else { 16 }), 0);
            let (done, count) =
                (self.playback.replay.moves_done(), self.playback.replay.move_count());
            let speed = buttons.take_right(ui.px(58), ui.px(6));
            let toggle = if self.playing.is_some() { &icons::PAUSE } else { &icons::PLAY };
            let controls = [
                (
                    &keys::KEY_MOMENT_BACK,
                    &icons::STEP_BACK,
                    self.timeline.key_move_before(done).or((done > 0).then_some(0)),
                ),
                (&keys::STEP_BACK, &icons::BACK, done.checked_sub(1)),
                (&keys::PLAY, toggle, Some(done)),
                (&keys::STEP, &icons::FORWARD, (!self.playback.is_at_end()).then_some(done + 1)),
                (
                    &keys::KEY_MOMENT,
                    &icons::STEP,
                    self.timeline.key_move_after(done).or((done < count).then_some(count)),
                ),
            ];
            for ((control, icon, target), rect) in
                controls.into_iter().zip(buttons.columns(5, ui.px(6)))
            {
                let button =
                    Button::icon(control.label, icon).key(control).primary(*control == keys::PLAY);
                match target
                    .zip(ui.button(rect, button.enabled(target.is_some())).then_some(control))
                {
                    Some((_, control)) if *control == keys::PLAY => self.toggle(ui),
                    Some((_, control)) if *control == keys::STEP => {
                        self.playing = None;
                        self.playback.step(ui);
                    }
                    Some((moves, _)) => self.seek(moves),
                    None => {}
                }
            }
            if ui.button(speed, Button::new(self.speed.label())) {
                self.speed = self.speed.next();
            }
            if let Some(moves) = self.timeline.show(ui, row, done, count) {
                self.seek(moves);
            }
        });
    }

    fn toggle(&mut self, ui: &Ui) {
        if self.playing.is_none() && self.playback.is_at_end() {
            self.seek(0);
        }
        self.playing = self.playing.xor(Some(ui.now));
    }

    fn seek(&mut self, moves: usize) {
        self.playing = None;
        self.playback.seek(moves);
    }

    /// The verdict on the move that comes next, or at the end, on the last.
    fn speech(&self, language: Language) -> (String, Role, Speech) {
        let (verdicts, done) = (self.review.verdicts(), self.playback.replay.moves_done());
        let caption =
            words::MOVE_OF.with(language, &[&(done + 1).min(verdicts.len()), &verdicts.len()]);
        let verdict = verdicts
            .get(done)
            .or(verdicts.last())
            .and_then(Option::as_ref)
            .filter(|_| self.playing.is_none());
        let summary = match (self.review.failure(), self.review.is_done()) {
            (Some(cause), _) => play::words::COACH_FAILED.with(language, &[&cause]),
            (_, true) if self.timeline.mistakes + self.timeline.inaccuracies == 0 => {
                words::FAULTLESS.of(language).into()
            }
            (_, true) => words::SUMMARY
                .with(language, &[&self.timeline.mistakes, &self.timeline.inaccuracies]),
            _ => words::REVIEWING
                .with(language, &[&(100 * self.review.judged() / verdicts.len().max(1))]),
        };
        match verdict.filter(|_| done < verdicts.len() || S::ABOUT.is_puzzle) {
            Some(verdict) => {
                let (grade, tone) = grade(verdict);
                (format!("{caption} · {}", grade.of(language)), tone, S::remark(verdict, language))
            }
            None => (caption, Role::Quiet, Speech::new(language, play::words::REVIEW, summary)),
        }
    }
}

fn grade<G: gridplay_coach::Coach>(verdict: &Verdict<G>) -> (crate::Phrase, Role) {
    match verdict.grade {
        Grade::Best => (words::BEST, Role::Good),
        Grade::Good => (words::GOOD, Role::Good),
        Grade::Inaccurate => (words::INACCURATE, Role::Accent),
        Grade::Mistake => (words::MISTAKE, Role::Bad),
    }
}

impl<S: Scene> Screen for Viewer<S> {
    fn title(&self, language: Language) -> Option<&'static str> {
        Some(S::ABOUT.title.of(language))
    }

    fn draw(&mut self, ui: &mut Ui, shell: &mut Shell, mut area: Rect) {
        self.header(ui, shell, &mut area);
        self.transport(ui, &mut area);
        let replay = &self.playback.replay;
        let verdict = self
            .review
            .verdicts()
            .get(replay.moves_done())
            .and_then(Option::as_ref)
            .filter(|_| self.playing.is_none());
        let mut coming = Vec::new();
        if verdict.is_some() {
            replay.clone().step_move(&mut coming);
        }
        let review = verdict.map(|verdict| (verdict, coming.as_slice()));
        let slots = self.playback.draw(ui, area, true, review);
        ui.board(slots.board, true);
        let (caption, tone, speech) = self.speech(ui.language);
        let [] =
            ui.group("coach", slots.coach, |ui| speech.show(ui, slots.coach, (&caption, tone)));
        let replay = &self.playback.replay;
        self.exports.show(ui, shell, Moment::Step(replay.steps_done(), replay.now()));
        let change =
            self.playing.map(|_| ui.now + self.speed.shorten(self.playback.time_to_change()));
        [change, self.playback.cues.next_due()]
            .into_iter()
            .flatten()
            .for_each(|time| ui.wake_at(time));
    }

    fn enter(&mut self, ui: &mut Ui, _: &mut Shell) {
        self.playing = std::mem::take(&mut self.starts_playing).then_some(ui.now);
    }

    fn tick(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if let Some(since) = self.playing {
            self.playback.advance(ui, (ui.now - since) as f32 * self.speed.factor());
            self.playing = (!self.playback.is_at_end() && !self.exports.is_open).then_some(ui.now);
        }
        if self.speed.factor() > 2.0 && self.playing.is_some() {
            self.playback.cues = Default::default();
        }
        self.playback.cues.flush(ui, shell);
        self.timeline.follow(&self.review);
        shell.requests.extend(self.review.job().map(Request::Job));
    }

    fn input(&mut self, _: &mut Ui, _: &mut Shell, input: BoardInput<'_>) {
        if let BoardInput::Pointer(input) = input {
            self.playback.scene.browse(input);
        }
    }

    fn receive(&mut self, input: &Input) {
        if let Input::Answer(answer) = input {
            self.review.receive(answer);
        }
    }
}
