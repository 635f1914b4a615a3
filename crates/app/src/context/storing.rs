//! Reading the results, deleting for good, and knowing what is not yet safe.

use gridplay_daily::Calendar;
use gridplay_files::Export;
use gridplay_session::StoredGame;
use gridplay_ui::Ui;

use super::Context;
use crate::boundary::Request;

impl Context {
    /// Reads the results, if they have changed since they were last read.
    pub fn read_results(&mut self) {
        let revision = Some(self.library.results_revision());
        if self.can_read_results && self.results_revision != revision {
            self.results_revision = revision;
            self.results = self.library.results();
            self.calendar = Calendar::of(&self.results);
            if self.results.all().next().is_some() {
                self.ask_to_keep_storage();
            }
        }
    }

    pub fn delete_for_good(&mut self, ui: &Ui, games: &[StoredGame]) {
        if let Err(error) = self.library.delete_for_good(games) {
            self.report(ui, error);
        }
    }

    pub fn export(&mut self, export: Export) {
        self.exports_under_way += 1;
        self.requests.push(Request::Export(export));
    }

    pub fn download(&mut self, name: String, bytes: Vec<u8>) {
        self.exports_under_way += 1;
        self.requests.push(Request::Download { name, bytes });
    }

    /// Whether something would be lost, or could fail unseen, if the program ended now.
    pub fn could_lose_work(&self) -> bool {
        self.library.has_unsaved() || self.has_unsaved_notes() || self.exports_under_way > 0
    }

    /// A web page has no say in when it closes.
    pub fn can_quit(&self) -> bool {
        self.can_quit
    }
}
