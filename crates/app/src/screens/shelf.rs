//! The games that were set aside when others were begun.

use gridplay_render::Rect;

use super::list::{self, Bin, Footer, Pressed, Row};
use super::words;
use crate::Entry;
use crate::language::date;
use crate::registry::Save;
use crate::shell::{Screen, Shell};
use crate::ui::{Scroll, Ui};

#[derive(Default)]
pub struct Shelf {
    saves: Vec<(&'static Entry, Save)>,
    bin: Bin,
    scroll: Scroll,
}

impl Shelf {
    fn delete(&mut self, ui: &mut Ui, shell: &mut Shell, which: std::ops::Range<usize>) {
        let mut deletions = Vec::new();
        for (_, save) in &self.saves[which] {
            match shell.library.discard(&save.id, shell.unix_time) {
                Ok(deletion) => deletions.push(deletion),
                Err(error) => shell.report(ui, error),
            }
        }
        self.bin.0.push(deletions);
        self.enter(ui, shell);
    }
}

impl Screen for Shelf {
    fn enter(&mut self, _: &mut Ui, shell: &mut Shell) {
        // The latest game of each kind is on its card.
        let aside = |entry: &'static Entry| {
            entry
                .window
                .saves(&mut shell.library, shell.unix_time)
                .into_iter()
                .skip(1)
                .map(move |save| (entry, save))
        };
        self.saves = shell.games.iter().flat_map(aside).collect();
    }

    fn draw(&mut self, ui: &mut Ui, shell: &mut Shell, mut area: Rect) {
        shell.page(ui, &mut area, words::SET_ASIDE, 760);
        match self.bin.footer(ui, shell, &mut area, self.saves.len()) {
            Some(Footer::DeleteAll) => self.delete(ui, shell, 0..self.saves.len()),
            Some(Footer::Restored) => self.enter(ui, shell),
            None => {}
        }
        if self.saves.is_empty() {
            return list::nothing(ui, area, words::NONE_SET_ASIDE);
        }
        let (language, mut chosen) = (ui.language, None);
        ui.scroll(&mut self.scroll, area, |ui, column| {
            for (index, rect) in ui.rows_in_view(column, self.saves.len(), ui.px(88)) {
                let (entry, Save { header, standing, picture, .. }) = &self.saves[index];
                let title = format!(
                    "{} · {}",
                    entry.about.title.of(language),
                    entry.about.describe(&header.setup, language)
                );
                let detail = format!(
                    "{} · {}",
                    list::figure(&header.setup, *standing, language),
                    date(header.started, shell.utc_offset)
                );
                let (pressed, square) =
                    ui.scope(index, |ui| Row { title, detail }.show(ui, rect, true));
                ui.well(square);
                ui.group("picture", square, |ui| picture(ui, square.inset(ui.px(3))));
                chosen = pressed.map(|pressed| (index, pressed)).or(chosen);
            }
        });
        match chosen {
            Some((index, Pressed::Open)) => {
                shell.resume(ui, self.saves[index].0, &self.saves[index].1.id);
            }
            Some((index, Pressed::Delete)) => self.delete(ui, shell, index..index + 1),
            None => {}
        }
    }
}
