//! The dialog that makes a file of what is being watched.

use gridplay_files::{Export, Moment, RECORD_ENDING, ReviewNote, SourceFile};
use gridplay_formats::{Exporter, Pages};
use gridplay_ui::settings::keys;
use gridplay_ui::{Button, ButtonContent, Phrase, Style, Ui};

use super::words;
use crate::boundary::Request;
use crate::context::{Context, waiting_text, words as common_words};
use crate::files;

pub struct ExportDialog {
    pub is_open: bool,
    source: SourceFile,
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

impl ExportDialog {
    pub fn of_game(source: SourceFile, stem: String, exporters: &'static [Exporter]) -> Self {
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

    pub fn of_pages(source: SourceFile, stem: String) -> Self {
        let offers = PICTURES.into_iter().chain(Offer::of_format(Pages::ENDING, true)).collect();
        Self { is_open: false, source, stem, offers }
    }

    /// `review` is asked what the coach says of that moment, once a file has been chosen.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        context: &mut Context,
        moment: Moment,
        review: impl FnOnce() -> Option<ReviewNote>,
    ) {
        if !self.is_open {
            return;
        }
        let rows = self.offers.len() + 1;
        let chosen = ui.dialog("export", (340, 84 + 46 * rows as i32), |ui, mut card| {
            ui.label(card.cut_top(ui.px(32)), common_words::EXPORT, Style::TITLE.centred());
            card.cut_top(ui.px(14));
            let (mut rows, mut chosen) = (card.rows(rows, ui.px(8)), None);
            for (&offer, rect) in self.offers.iter().zip(&mut rows) {
                let button = Button::new(offer.label.with(ui.language, &[&offer.ending]));
                if ui.scope(offer.is_copied, |ui| ui.button(rect, button.id(offer.ending))) {
                    chosen = Some(offer);
                }
            }
            let close =
                Button::new(common_words::CLOSE).key(&keys::BACK).content(ButtonContent::Label);
            self.is_open = !ui.button(rows.next()?, close) && chosen.is_none();
            chosen
        });
        let Some(Offer { ending, is_copied, .. }) = chosen else { return };
        let mut export =
            Export::as_seen(ui, self.source.clone(), format!("{}.{ending}", self.stem), moment);
        export.review = review();
        if !is_copied {
            let waiting = waiting_text(export.part(), ui.language);
            context.toasts.show(ui, waiting.unwrap_or(words::EXPORTING.of(ui.language).into()));
            return context.export(export);
        }
        match files::export(context.games, &export) {
            Ok(bytes) => {
                context.requests.push(Request::Copy(String::from_utf8_lossy(&bytes).trim().into()));
                context.toasts.show(ui, common_words::COPIED.with(ui.language, &[&ending]));
            }
            Err(error) => {
                context.notices.add(common_words::NOT_EXPORTED.with(ui.language, &[&error]));
            }
        }
    }
}
