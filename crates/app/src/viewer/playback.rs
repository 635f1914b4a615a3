//! A replay with its scene, played at a pace that is good to watch.

use gridplay_coach::Verdict;
use gridplay_core::{Game, Millis};
use gridplay_formats::Recording;
use gridplay_render::Rect;
use gridplay_session::Replay;

use crate::play::{Cues, KEY_TIME, Scene, Sight, Slots};
use crate::ui::Ui;

/// A record with less time than this for each move was made by a script, and has no pace of its own.
const QUICKEST_MOVE: Millis = 20;
/// A longer wait for the next action is cut to this.
const LONGEST_WAIT: Millis = 3000;
const CLOCK_TICK: Millis = 100;

type Events<S> = [<<S as Scene>::Game as Game>::Event];

pub struct Playback<S: Scene> {
    pub replay: Replay<S::Game>,
    pub scene: S,
    pub cues: Cues,
    /// What another program's file adds: the player and the pointer.
    pub recording: Option<Recording>,
    /// Whether it plays by its own clock, rather than at so long a move.
    is_timed: bool,
    /// The milliseconds that have passed and are not yet played.
    credit: f32,
}

impl<S: Scene> Playback<S> {
    pub fn new(replay: Replay<S::Game>, recording: Option<Recording>) -> Self {
        let mut halfway = replay.clone();
        halfway.seek_move(replay.move_count() / 2);
        let is_timed = S::is_timed(halfway.game())
            && replay.duration() >= QUICKEST_MOVE * replay.move_count() as Millis;
        Self {
            replay,
            scene: S::default(),
            cues: Cues::default(),
            recording,
            is_timed,
            credit: 0.0,
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.replay.steps_done() == self.replay.step_count()
            && (!self.is_timed || self.replay.now() >= self.replay.duration())
    }

    /// How many milliseconds it takes to play from here.
    pub fn length(&self) -> f32 {
        let (mut replay, mut length) = (self.replay.clone(), 0);
        if !self.is_timed {
            let (steps, moves) = (replay.step_count() as Millis, replay.move_count() as Millis);
            return (moves * S::ABOUT.move_time + (steps - moves) * KEY_TIME) as f32;
        }
        while let Some(next) = replay.next_change() {
            length += next.saturating_sub(replay.now()).min(LONGEST_WAIT);
            replay.play_to(next, &mut Vec::new());
        }
        length as f32
    }

    pub fn seek(&mut self, moves: usize) {
        match moves < self.replay.move_count() {
            true => self.replay.seek_move(moves),
            false => self.seek_end(),
        }
        self.scene.jump();
        self.credit = 0.0;
    }

    pub fn seek_end(&mut self) {
        self.replay.seek_time(self.replay.duration());
    }

    /// Plays one move.
    pub fn step(&mut self, ui: &Ui) {
        let mut events = Vec::new();
        if !self.replay.step_move(&mut events) {
            self.seek_end();
        }
        self.observe(ui, &events);
    }

    /// Plays on for some milliseconds.
    pub fn advance(&mut self, ui: &Ui, elapsed: f32) {
        let mut events = Vec::new();
        self.credit += elapsed;
        if self.is_timed {
            let next = self.replay.next_change().unwrap_or(self.replay.duration());
            let from = self.replay.now().max(next.saturating_sub(LONGEST_WAIT));
            self.replay.play_to(from.saturating_add(self.credit as Millis), &mut events);
            self.credit = self.credit.fract();
        }
        while !self.is_timed && self.credit >= 0.0 {
            let moves = self.replay.moves_done();
            if !self.replay.step(&mut events) {
                break;
            }
            self.credit -=
                if self.replay.moves_done() > moves { S::ABOUT.move_time } else { KEY_TIME } as f32;
        }
        self.observe(ui, &events);
    }

    /// How long it can play before there is something new to draw.
    pub fn time_to_change(&self) -> Millis {
        let has_pointer =
            self.recording.as_ref().is_some_and(|recording| !recording.pointer.is_empty());
        match self.replay.next_change() {
            _ if !self.is_timed => (-self.credit).ceil() as Millis,
            _ if has_pointer => 0,
            next => next
                .map_or(CLOCK_TICK, |next| next.saturating_sub(self.replay.now()).min(CLOCK_TICK)),
        }
    }

    /// Draws the game, with a verdict on the move that comes next and that move's events.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        has_speech: bool,
        review: Option<(&Verdict<S::Game>, &Events<S>)>,
    ) -> Slots {
        let sight = Sight {
            has_speech,
            review,
            advice: review.and_then(|(verdict, _)| verdict.better.as_ref()),
            pointer: self
                .recording
                .as_ref()
                .and_then(|recording| recording.pointer_at(self.replay.now())),
            ..Sight::of(self.replay.game(), self.replay.standing())
        };
        self.scene.draw(ui, area, &sight)
    }

    fn observe(&mut self, ui: &Ui, events: &Events<S>) {
        if !events.is_empty() {
            self.scene.observe(events, self.replay.game(), self.cues.prepare(ui));
        }
    }
}
