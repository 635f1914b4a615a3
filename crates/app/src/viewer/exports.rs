//! The dialog that makes a file of what is being watched.

use gridplay_formats::{Exporter, Pages};

use super::words;
use crate::export::{Export, Moment, Source};
use crate::open::RECORD_ENDING;
use crate::settings::keys;
use crate::shell::{self, Shell};
use crate::ui::{Button, Face, Style, Ui};
use crate::{Phrase, Request, play};

pub struct Exports {
    pub is_open: bool,
    source: Source,
    /// The start of the file's name.
    stem: String,
    offers: Vec<Offer>,
}

#[derive(Clone, Copy)]
struct Offer {
    label: Phrase,
    ending: &'static str,
    is_copied: bool,
}

impl Offer {
    const fn file(label: Phrase, ending: &'static str) -> Self {
        Self { label, ending, is_copied: false }
    }

    fn of_format(ending: &'static str, is_for_pasting: bool) -> impl Iterator<Item = Self> {
        let copy =
            is_for_pasting.then_some(Self { label: words::COPY_AS, ending, is_copied: true });
        [Self::file(words::SAVE_AS, ending)].into_iter().chain(copy)
    }
}

const PICTURES: [Offer; 3] = [
    Offer::file(words::PICTURE, "png"),
    Offer::file(words::ANIMATION, "gif"),
    Offer::file(words::DRAW_LIST, "txt"),
];

impl Exports {
    pub fn of_game(source: Source, stem: String, exporters: &'static [Exporter]) -> Self {
        let own = exporters
            .iter()
            .flat_map(|exporter| Offer::of_format(exporter.ending, exporter.is_for_pasting));
        let offers = PICTURES
            .into_iter()
            .chain(own)
            .chain([Offer::file(words::RECORD, RECORD_ENDING)])
            .collect();
        Self { is_open: false, source, stem, offers }
    }

    pub fn of_pages(source: Source, stem: String) -> Self {
        let offers = PICTURES.into_iter().chain(Offer::of_format(Pages::ENDING, true)).collect();
        Self { is_open: false, source, stem, offers }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, moment: Moment) {
        if !self.is_open {
            return;
        }
        let rows = self.offers.len() + 1;
        let chosen = ui.dialog("export", (340, 84 + 46 * rows as i32), |ui, mut card| {
            ui.label(card.cut_top(ui.px(32)), words::EXPORT, Style::TITLE.centred());
            card.cut_top(ui.px(14));
            let (mut rows, mut chosen) = (card.rows(rows, ui.px(8)), None);
            for (&offer, rect) in self.offers.iter().zip(&mut rows) {
                if ui.button(rect, Button::new(offer.label.with(ui.language, &[&offer.ending]))) {
                    chosen = Some(offer);
                }
            }
            let close = Button::new(play::words::CLOSE).key(&keys::BACK).face(Face::Label);
            self.is_open = !ui.button(rows.next()?, close) && chosen.is_none();
            chosen
        });
        let Some(Offer { ending, is_copied, .. }) = chosen else { return };
        let export =
            Export::as_seen(ui, self.source.clone(), format!("{}.{ending}", self.stem), moment);
        if !is_copied {
            shell.toasts.show(ui, words::EXPORTING);
            return shell.requests.push(Request::Export(export));
        }
        match export.make(shell.games) {
            Ok(bytes) => {
                shell.requests.push(Request::Copy(String::from_utf8_lossy(&bytes).trim().into()));
                shell.toasts.show(ui, shell::words::COPIED.with(ui.language, &[&ending]));
            }
            Err(error) => {
                shell.notices.add(shell::words::NOT_EXPORTED.with(ui.language, &[&error]));
            }
        }
    }
}
