//! What the shell knows of a game without playing it.

use gridplay_core::{Millis, Setup};
use gridplay_formats::Exporter;
use gridplay_render::Shape;

use super::words;
use crate::settings::{Control, Setting};
use crate::{Language, Phrase};

/// A game's names, keys and settings.
#[derive(Debug)]
pub struct About {
    /// Its name.
    pub title: Phrase,
    /// A line for its card on the home screen.
    pub tagline: Phrase,
    /// A name for each mode, parameter and worded value. Any other is shown as it is spelled.
    pub glossary: &'static [(&'static str, Phrase)],
    /// A sentence or two on each mode.
    pub blurbs: &'static [(&'static str, Phrase)],
    /// What sets a game apart from others of its mode, such as `level 5`.
    pub particulars: fn(&Setup, Language) -> Vec<String>,
    /// All that its keys do.
    pub controls: &'static [&'static Control],
    /// Those of its controls that have a button in the toolbar.
    pub tools: &'static [Tool],
    /// The button that keeps the coach's insight on the board from move to move.
    pub overlay: Option<Tool>,
    /// Its own settings.
    pub settings: &'static [&'static Setting],
    /// The mode in which those settings can be tried out.
    pub sandbox: Option<&'static str>,
    /// The formats that only it can be written in.
    pub exporters: &'static [Exporter],
    /// How long a move takes to watch.
    pub move_time: Millis,
    /// Whether a board is a puzzle: it can be played again, and the coach says what lost it.
    pub is_puzzle: bool,
}

/// A switch in the toolbar.
#[derive(Clone, Copy, Debug)]
pub struct Tool {
    /// Its name and keys.
    pub control: &'static Control,
    /// What stands for it in a narrow window.
    pub icon: &'static Shape,
}

impl About {
    /// A game with nothing but a name.
    pub const fn new(title: Phrase, tagline: Phrase) -> Self {
        Self {
            title,
            tagline,
            glossary: &[],
            blurbs: &[],
            particulars: |_, _| Vec::new(),
            controls: &[],
            tools: &[],
            overlay: None,
            settings: &[],
            sandbox: None,
            exporters: &[],
            move_time: 600,
            is_puzzle: false,
        }
    }

    /// The name of a mode, parameter or worded value.
    pub fn term(&self, word: &'static str, language: Language) -> &'static str {
        let common =
            [("custom", words::CUSTOM), ("width", words::WIDTH), ("height", words::HEIGHT)];
        look_up(self.glossary, word)
            .or(look_up(&common, word))
            .map_or(word, |phrase| phrase.of(language))
    }

    /// What there is to say of a mode.
    pub fn blurb(&self, mode: &str, language: Language) -> &'static str {
        look_up(self.blurbs, mode).map_or("", |phrase| phrase.of(language))
    }

    /// A setup in a few words, such as `Expert · no guessing`.
    pub fn describe(&self, setup: &Setup, language: Language) -> String {
        let mode = self.term(setup.mode().name, language).to_owned();
        [vec![mode], (self.particulars)(setup, language)].concat().join(" · ")
    }
}

fn look_up(table: &[(&str, Phrase)], word: &str) -> Option<Phrase> {
    table.iter().find(|(key, _)| *key == word).map(|&(_, phrase)| phrase)
}
