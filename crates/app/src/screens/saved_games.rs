//! The games that were set aside when others were begun.

use gridplay_render::Rect;
use gridplay_session::StoredGame;
use gridplay_ui::{Scroll, Ui};

use super::deleter::Deleter;
use super::list::{self, Pressed, Row};
use super::words;
use crate::boundary::Place;
use crate::context::{Context, Entry, SaveSummary, Screen};

#[derive(Default)]
pub struct SavedGames {
    saves: Vec<(&'static Entry, SaveSummary)>,
    deleter: Deleter,
    scroll: Scroll,
}

impl Screen for SavedGames {
    fn place(&self) -> Option<Place> {
        Some(Place::SavedGames)
    }

    fn lists_stored_games(&self) -> bool {
        true
    }

    fn read_stored_games(&mut self, _: &Ui, context: &mut Context) {
        self.saves.clear();
        for entry in context.games {
            let saves = entry.game.saves(&mut context.library, context.unix_time);
            // The latest game of each kind is on its card on the home screen.
            self.saves.extend(saves.into_iter().skip(1).map(|save| (entry, save)));
        }
        self.deleter.refresh(context);
    }

    fn draw(&mut self, ui: &mut Ui, context: &mut Context, mut area: Rect) {
        context.page(ui, &mut area, words::SET_ASIDE, 760);
        let games = self.saves.iter().map(|(_, save)| StoredGame::Save(save.id));
        self.deleter.footer(ui, context, &mut area, games);
        if self.saves.is_empty() {
            list::nothing(ui, area, words::NONE_SET_ASIDE);
        } else {
            self.rows(ui, context, area);
        }
        self.deleter.dialog(ui, context);
    }
}

impl SavedGames {
    fn rows(&mut self, ui: &mut Ui, context: &mut Context, area: Rect) {
        let height = ui.px(list::PICTURE_ROW_HEIGHT);
        ui.scroll(&mut self.scroll, area, |ui, column| {
            for (index, rect) in ui.rows_in_view(column, self.saves.len(), height) {
                let (entry, SaveSummary { id, preview }) = &self.saves[index];
                let when = context.date(preview.header.started);
                let row = Row::of(entry, preview, when, ui.language);
                // With the id in the scope, a press cannot end on a game that has taken its place.
                match ui.scope((index, id), |ui| row.show(ui, rect)) {
                    Some(Pressed::Row) => context.resume(ui, entry, id),
                    Some(Pressed::Delete) => {
                        self.deleter.delete(ui, context, &[StoredGame::Save(*id)]);
                    }
                    None => {}
                }
            }
        });
    }
}
