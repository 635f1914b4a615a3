//! The deleted games that are still kept.

use std::collections::HashMap;

use gridplay_render::Rect;
use gridplay_session::{DeletedGame, LibraryError, StoredGame};
use gridplay_ui::{Button, Scroll, Style, Ui};

use super::delete_dialog::{Choice, DeleteDialog, WayBack};
use super::list::{self, Pressed, Row};
use super::words;
use crate::boundary::Place;
use crate::context::{Context, Entry, Preview, Screen};

#[derive(Default)]
pub struct DeletedGames {
    games: Vec<DeletedGame>,
    /// Each is read when its row first comes into view. A file that cannot be read has none.
    previews: HashMap<DeletedGame, Option<(&'static Entry, Preview)>>,
    dialog: Option<DeleteDialog>,
    scroll: Scroll,
}

impl Screen for DeletedGames {
    fn place(&self) -> Option<Place> {
        Some(Place::DeletedGames)
    }

    fn lists_stored_games(&self) -> bool {
        true
    }

    fn read_stored_games(&mut self, _: &Ui, context: &mut Context) {
        self.games = context.library.deleted();
    }

    fn draw(&mut self, ui: &mut Ui, context: &mut Context, mut area: Rect) {
        context.page(ui, &mut area, words::DELETED, 760);
        self.footer(ui, context, &mut area);
        if self.games.is_empty() {
            list::nothing(ui, area, words::NONE_DELETED);
        } else {
            let height = ui.height_of(words::HOW_TO_BRING_BACK, area.w, Style::QUIET);
            ui.paragraph(area.take_top(height, ui.gap()), words::HOW_TO_BRING_BACK, Style::QUIET);
            match self.rows(ui, context, area) {
                Some((game, Pressed::Row)) => bring_back(ui, context, &[game]),
                Some((game, Pressed::Delete)) => self.ask_to_delete(vec![game]),
                None => {}
            }
        }
        if let Some(dialog) = self.dialog.take() {
            match dialog.show(ui) {
                None => self.dialog = Some(dialog),
                Some(Choice::Cancel) => {}
                Some(Choice::Delete) => context.delete_for_good(ui, &dialog.games),
            }
        }
    }
}

impl DeletedGames {
    fn footer(&mut self, ui: &mut Ui, context: &mut Context, area: &mut Rect) {
        let [left, right] = list::footer(ui, area);
        let count = self.games.len();
        let label = words::BRING_BACK.with(ui.language, &[&count]);
        if ui.button(left, Button::new(label).id("bring-back").enabled(count > 0)) {
            bring_back(ui, context, &self.games);
        }
        let label = words::DELETE_ALL.with(ui.language, &[&count]);
        if ui.button(right, Button::new(label).id("delete-all").enabled(count > 0)) {
            self.ask_to_delete(self.games.clone());
        }
    }

    fn rows(
        &mut self,
        ui: &mut Ui,
        context: &Context,
        area: Rect,
    ) -> Option<(DeletedGame, Pressed)> {
        let mut chosen = None;
        let height = ui.px(list::PICTURE_ROW_HEIGHT);
        ui.scroll(&mut self.scroll, area, |ui, column| {
            for (index, rect) in ui.rows_in_view(column, self.games.len(), height) {
                let game = &self.games[index];
                let day = context.date(game.deleted_at());
                let when = words::DELETED_ON.with(ui.language, &[&day]);
                if !self.previews.contains_key(game) {
                    match context.library.deleted_record(game) {
                        Err(LibraryError::Loading) => continue,
                        record => {
                            let preview = preview_of(context, game, &record.unwrap_or_default());
                            self.previews.insert(game.clone(), preview);
                        }
                    }
                }
                let row = match &self.previews[game] {
                    Some((entry, preview)) => Row::of(entry, preview, when, ui.language),
                    None => Row { title: game.path(), details: vec![when], picture: None },
                };
                if let Some(pressed) = ui.scope(game, |ui| row.show(ui, rect)) {
                    chosen = Some((game.clone(), pressed));
                }
            }
        });
        chosen
    }

    fn ask_to_delete(&mut self, games: Vec<DeletedGame>) {
        let games = games.into_iter().map(StoredGame::Deleted).collect();
        self.dialog = Some(DeleteDialog { games, way_back: WayBack::None });
    }
}

fn preview_of(
    context: &Context,
    game: &DeletedGame,
    record: &[u8],
) -> Option<(&'static Entry, Preview)> {
    let entry = Entry::named(context.games, game.game()).ok()?;
    Some((entry, entry.game.preview(record)?))
}

fn bring_back(ui: &Ui, context: &mut Context, games: &[DeletedGame]) {
    match context.library.restore(games) {
        Ok(()) => context.toasts.show(ui, words::BROUGHT_BACK.with(ui.language, &[&games.len()])),
        Err(error) => context.report(ui, error),
    }
}
