//! The way from any screen to a game's lessons and puzzles, and the journals that those write.

use gridplay_learn::{Journal, Learner, Note};
use gridplay_parts::with_screens;
use gridplay_ui::Language;

use super::{Activity, Context, Entry, Navigation, storage_trouble, words};

impl Context {
    /// Opens an activity over this screen, if the game has it.
    pub fn learn(&mut self, entry: &Entry, activity: Activity) {
        if let Some(screen) = entry.game.learn_screen(activity) {
            self.navigation = Some(Navigation::Push(screen));
        }
    }

    /// What a Train button does: opens puzzles of the theme with this name, or else its lesson.
    /// Where it has neither, the puzzles are of any theme.
    pub fn train(&mut self, entry: &Entry, theme: &'static str) {
        let has_puzzles = entry.puzzle_themes().iter().any(|&(name, _)| name == theme);
        let activity = match entry.game.lessons().iter().position(|lesson| lesson.id == theme) {
            _ if has_puzzles => Activity::Puzzles(Some(theme)),
            Some(index) => Activity::Lesson(index),
            None => Activity::Puzzles(None),
        };
        self.learn(entry, activity);
    }

    /// How far the player has come in a game, in any window.
    pub fn learner(&mut self, game: &'static str) -> &Learner {
        let storage = self.storage.clone();
        let journal = self.journal(game);
        with_screens(|| journal.refresh(&*storage));
        journal.learner()
    }

    /// Stores something that the player did while learning.
    pub fn note(&mut self, game: &'static str, note: Note) {
        let (storage, now) = (self.storage.clone(), self.unix_time);
        self.journal(game).add(&*storage, now, note);
        self.ask_to_keep_storage();
    }

    /// Tries again to store the notes that the storage refused.
    pub fn save_journals(&mut self) {
        for journal in self.journals.values_mut() {
            with_screens(|| journal.save(&*self.storage));
        }
    }

    pub fn has_unsaved_notes(&self) -> bool {
        self.journals.values().any(Journal::has_unsaved)
    }

    /// Tells the player, once, when a journal begins to fail. Says whether it did.
    pub fn report_journal_trouble(&mut self, language: Language) -> bool {
        let error = self.journals.values().find_map(Journal::error).cloned();
        if error == self.journal_error {
            return false;
        }
        if let Some(error) = &error {
            let cause = storage_trouble(error, language);
            self.notices.add(words::LEARNING_NOT_SAVED.with(language, &[&cause]));
        }
        self.journal_error = error;
        self.journal_error.is_some()
    }

    /// A seed for a puzzle.
    pub fn random_seed(&mut self) -> u64 {
        self.seeds.next_u64()
    }

    fn journal(&mut self, game: &'static str) -> &mut Journal {
        // Reading a journal must not change the seeds that games get.
        let entropy = self.seeds.clone().fork().next_u64();
        self.journals.entry(game).or_insert_with(|| Journal::new(game, entropy))
    }
}
