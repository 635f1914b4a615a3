//! How a scene acts on its game, and what it asks to be heard and read.

use gridplay_coach::Coach;
use gridplay_core::Millis;
use gridplay_session::{Command, Refused, Session};

use crate::settings::Settings;
use crate::shell::Shell;
use crate::ui::Ui;
use crate::{Phrase, Sound};

/// A scene's hold on the game.
pub struct Hand<'a, G: Coach> {
    pub(super) session: &'a mut Session<G>,
    /// The time on the game's clock.
    pub time: Millis,
    /// What the player has set.
    pub settings: &'a Settings,
    /// For sounds and messages.
    pub cues: &'a mut Cues,
}

impl<G: Coach> Hand<'_, G> {
    /// The game as it is now.
    pub fn game(&self) -> &G {
        self.session.game()
    }

    /// Applies an action.
    pub fn act(&mut self, action: G::Action) -> Option<Refused<G::Refusal>> {
        self.act_at(self.time, action)
    }

    /// Applies an action that was due a little earlier. Both give the reason if it is refused.
    pub fn act_at(&mut self, time: Millis, action: G::Action) -> Option<Refused<G::Refusal>> {
        let refused = self.session.submit(time, Command::Act(action)).err();
        if matches!(refused, Some(Refused::Full)) {
            self.cues.refuse(super::words::RECORD_FULL);
        }
        refused
    }

    /// Takes back the last move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.session.submit(self.time, Command::Undo).is_ok()
    }
}

/// Sounds and messages that wait for their time.
#[derive(Debug, Default)]
pub struct Cues {
    /// The time on the window's clock, which animations start from.
    pub now: Millis,
    motion_speed: Option<f32>,
    sounds: Vec<(Millis, Sound)>,
    message: Option<Phrase>,
}

impl Cues {
    /// Plays a sound at once.
    pub fn sound(&mut self, sound: Sound) {
        self.sound_after(0.0, sound);
    }

    /// Plays a sound some milliseconds into an animation.
    pub fn sound_after(&mut self, delay: f32, sound: Sound) {
        let due =
            (self.now + self.motion_speed.map_or(0.0, |speed| delay / speed) as Millis, sound);
        if !self.sounds.contains(&due) {
            self.sounds.push(due);
        }
    }

    /// Says briefly why something cannot be done.
    pub fn refuse(&mut self, why: Phrase) {
        self.sound(Sound::Refuse);
        self.message = Some(why);
    }

    pub(crate) fn prepare(&mut self, ui: &Ui) -> &mut Self {
        (self.now, self.motion_speed) = (ui.now, ui.settings.motion_speed());
        self
    }

    /// Hands on what is due.
    pub(crate) fn flush(&mut self, ui: &Ui, shell: &mut Shell) {
        for (_, sound) in self.sounds.extract_if(.., |(due, _)| *due <= ui.now) {
            shell.sound(ui, sound);
        }
        if let Some(message) = self.message.take() {
            shell.toasts.show(ui, message);
        }
    }

    pub(crate) fn next_due(&self) -> Option<Millis> {
        self.sounds.iter().map(|&(due, _)| due).min()
    }
}
