//! Stepping through the pages of a fumen.

use gridplay_files::{Moment, SourceFile, draw_fumen_page};
use gridplay_formats::Pages;
use gridplay_render::Rect;
use gridplay_session::{Header, Origin};
use gridplay_ui::settings::keys;
use gridplay_ui::{Button, ButtonContent, Ui, icons};

use super::{ExportDialog, words};
use crate::context::{Context, Entry, Navigation, Screen, words as common_words};

pub struct FumenScreen {
    entry: &'static Entry,
    pages: Pages,
    page: usize,
    exports: ExportDialog,
}

impl FumenScreen {
    pub fn new(entry: &'static Entry, pages: Pages, source: SourceFile) -> Self {
        Self {
            entry,
            pages,
            page: 0,
            exports: ExportDialog::of_pages(source, entry.info.name.into()),
        }
    }

    fn practise(&self, ui: &Ui, context: &mut Context, wants_hint: bool) {
        let Some(mut setup) = self.pages.get(self.page).map(gridplay_formats::Page::setup) else {
            return;
        };
        setup.seed = context.fresh_seed(self.entry.info.name);
        context.play(
            ui,
            self.entry,
            Header::with_origin(setup, Origin::Imported, context.unix_time),
            wants_hint,
        );
        // The pages stay underneath, to come back to.
        if let Some(Navigation::OverHome(screen)) = context.navigation.take() {
            context.navigation = Some(Navigation::Push(screen));
        }
    }

    fn turner(&mut self, ui: &mut Ui, mut row: Rect) {
        let last = self.pages.len().saturating_sub(1);
        let turns = [
            (&keys::STEP_BACK, &icons::BACK, self.page.checked_sub(1)),
            (&keys::STEP, &icons::FORWARD, (self.page < last).then_some(self.page + 1)),
        ];
        for (control, icon, page) in turns {
            if ui.button(
                row.cut_left(row.h),
                Button::icon(control.label, icon).key(control).enabled(page.is_some()),
            ) {
                self.page = page.unwrap_or(self.page);
            }
            row.cut_left(ui.px(6));
        }
        let track = row.inset_by(ui.px(12), (row.h - ui.px(16)) / 2);
        self.page = ui.scrubber(track, words::PAGES, self.page, last).unwrap_or(self.page);
    }
}

impl Screen for FumenScreen {
    fn draw(&mut self, ui: &mut Ui, context: &mut Context, mut area: Rect) {
        let mut row = ui.header_row(&mut area);
        if ui.back_button(&mut row) {
            context.navigation = Some(Navigation::Back);
        }
        let content = if ui.is_narrow() { ButtonContent::Icon } else { ButtonContent::Full };
        self.exports.is_open |= ui.button_from_right(
            &mut row,
            Button::icon(common_words::EXPORT, &icons::EXPORT).content(content),
        );
        let hint = ui.button_from_right(
            &mut row,
            Button::icon(keys::HINT.label, &icons::BULB).key(&keys::HINT).content(content),
        );
        if ui.button_from_right(
            &mut row,
            Button::new(words::PRACTISE).key(&keys::ACCEPT).primary(true),
        ) || hint
        {
            self.practise(ui, context, hint);
        }
        ui.title(row, self.entry.about.title, &[]);
        let turner = area.take_bottom(ui.button_height(), ui.gap());
        self.turner(ui, turner.centred(turner.w.min(ui.px(640)), turner.h));
        let picture = draw_fumen_page(ui, area, &self.pages, self.page);
        ui.board(picture, true);
        self.exports.show(ui, context, Moment::Step(self.page, 0), || None);
    }
}
