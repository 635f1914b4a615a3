//! Stepping through the pages of another program's diagram.

use gridplay_formats::Pages;
use gridplay_render::Rect;
use gridplay_session::{Header, Origin};

use super::words;
use crate::Entry;
use crate::export::{Moment, Source};
use crate::settings::keys;
use crate::shell::{Route, Screen, Shell};
use crate::ui::{Button, Face, Style, Ui, icons};
use crate::viewer::{self, Exports};

pub struct Book {
    entry: &'static Entry,
    pages: Pages,
    page: usize,
    exports: Exports,
}

impl Book {
    pub fn new(entry: &'static Entry, pages: Pages, source: Source) -> Self {
        Self { entry, pages, page: 0, exports: Exports::of_pages(source, entry.kind.name.into()) }
    }

    fn practise(&self, ui: &Ui, shell: &mut Shell, wants_hint: bool) {
        let Some(mut setup) = self.pages.get(self.page).map(gridplay_formats::Page::setup) else {
            return;
        };
        setup.seed = shell.fresh_seed();
        shell.play(
            ui,
            self.entry,
            Header { setup, origin: Origin::Imported, started: shell.unix_time },
            wants_hint,
        );
        // The pages stay underneath, to come back to.
        if let Some(Route::Root(screen)) = shell.route.take() {
            shell.route = Some(Route::Push(screen));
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
        self.page = ui.scrubber(track, "pages", self.page, last).unwrap_or(self.page);
    }
}

/// Draws a page with its comment, and gives the place of its picture.
pub fn draw_page(ui: &mut Ui, mut area: Rect, entry: &Entry, pages: &Pages, index: usize) -> Rect {
    let Some(page) = pages.get(index) else { return area };
    let (picture, gap) = (page.picture(), ui.gap());
    let width = (area.h * i32::from(picture.size().width) / i32::from(picture.size().height) + gap)
        .min(area.w * 11 / 20);
    area = area.centred(area.w.min(width + gap + ui.px(380)), area.h);
    let well = area.take_left(width, gap);
    ui.well(well);
    ui.group("picture", well, |ui| entry.window.diagram(ui, well.inset(gap / 2), &picture));
    let mut inside = ui.panel(area);
    ui.label(
        inside.cut_top(ui.px(28)),
        words::PAGE_OF.with(ui.language, &[&(index + 1), &pages.len()]),
        Style::CAPTION,
    );
    ui.paragraph(inside, page.comment(), Style::BODY.sized(17).foreign());
    well
}

impl Screen for Book {
    fn draw(&mut self, ui: &mut Ui, shell: &mut Shell, mut area: Rect) {
        let mut row = ui.header_row(&mut area);
        if ui.back_button(&mut row) {
            shell.route = Some(Route::Back);
        }
        let face = if ui.is_narrow() { Face::Icon } else { Face::Full };
        self.exports.is_open |= ui.button_from_right(
            &mut row,
            Button::icon(viewer::words::EXPORT, &icons::EXPORT).face(face),
        );
        let hint = ui.button_from_right(
            &mut row,
            Button::icon(keys::HINT.label, &icons::BULB).key(&keys::HINT).face(face),
        );
        if ui.button_from_right(
            &mut row,
            Button::new(words::PRACTISE).key(&keys::ACCEPT).primary(true),
        ) || hint
        {
            self.practise(ui, shell, hint);
        }
        ui.title(row, self.entry.about.title, &[]);
        let turner = area.take_bottom(ui.button_height(), ui.gap());
        self.turner(ui, turner.centred(turner.w.min(ui.px(640)), turner.h));
        let picture = draw_page(ui, area, self.entry, &self.pages, self.page);
        ui.board(picture, true);
        self.exports.show(ui, shell, Moment::Step(self.page, 0));
    }
}
