//! Opening a share code, the clipboard or a file.

use gridplay_files::{OpenError, is_known_ending};
use gridplay_formats::ending_of;
use gridplay_render::{Rect, Role};
use gridplay_ui::settings::keys;
use gridplay_ui::{Button, Scroll, Style, TextField, Ui, icons};

use super::{list, text_screen, words};
use crate::boundary::{Folder, FolderItem, Input, Place, Request};
use crate::context::{Context, Navigation, Screen, cannot_open};

const CODE_FIELD: TextField = TextField { label: words::TYPE_A_CODE, most_letters: 1000 };

#[derive(Default)]
pub struct OpenScreen {
    /// What has been typed.
    code: String,
    folder: Option<Folder>,
    scroll: Scroll,
}

impl OpenScreen {
    fn open_code(&self, ui: &Ui, context: &mut Context) {
        match text_screen(ui, context, &self.code) {
            Ok(screen) => context.navigation = Some(Navigation::OverHome(screen)),
            Err(error @ OpenError::Code(_)) => {
                context.toasts.show(ui, cannot_open(&error, None, ui.language));
            }
            Err(_) => context.toasts.show(ui, words::NOT_A_CODE),
        }
    }

    fn code_row(&mut self, ui: &mut Ui, context: &mut Context, mut row: Rect) {
        let go = Button::new(words::GO).enabled(!self.code.is_empty());
        let button = row.take_right(ui.button_width(&go), ui.px(8));
        let is_entered = ui.text_field(row, CODE_FIELD, &mut self.code);
        if ui.button(button, go) || is_entered {
            self.open_code(ui, context);
        }
    }
}

fn files(ui: &mut Ui, context: &mut Context, scroll: &mut Scroll, mut area: Rect, folder: &Folder) {
    let mut row = area.take_top(ui.button_height(), ui.px(8));
    if ui.button(
        row.cut_left(row.h),
        Button::icon(words::FOLDER_ABOVE, &icons::BACK).enabled(folder.parent.is_some()),
    ) {
        context.requests.push(Request::Browse(folder.parent.clone()));
    }
    ui.label(row.inset_by(ui.px(10), 0), folder.path.as_str(), Style::QUIET.may_be_cut());
    if folder.entries.is_empty() {
        return list::nothing(ui, area, words::NO_FILES);
    }
    ui.scroll(scroll, area, |ui, column| {
        for (index, mut row) in ui.rows_in_view(column, folder.entries.len(), ui.px(36)) {
            let FolderItem { name, path, is_folder } = &folder.entries[index];
            let (pressed, hovered) = ui.custom_button(row, ui.px(8), Button::new(name.as_str()));
            ui.fill(row, ui.px(8), Role::Hover.faded(f32::from(hovered)));
            let (icon, color) = if *is_folder {
                (&icons::FOLDER, Role::Accent)
            } else {
                (&icons::FILE, Role::Quiet)
            };
            ui.shape(row.cut_left(row.h).scaled(0.55), icon, color);
            ui.label(row, name.as_str(), Style::BODY.may_be_cut());
            if pressed {
                context.requests.push(if *is_folder {
                    Request::Browse(Some(path.clone()))
                } else {
                    Request::Read(path.clone())
                });
            }
        }
    });
}

impl Screen for OpenScreen {
    fn place(&self) -> Option<Place> {
        Some(Place::Open)
    }

    fn draw(&mut self, ui: &mut Ui, context: &mut Context, mut area: Rect) {
        context.page(ui, &mut area, words::OPEN, 760);
        let mut inside = ui.panel(area).inset_by(0, ui.px(4));
        let mut cut = |ui: &Ui| inside.take_top(ui.button_height(), ui.px(8));
        let (code, buttons) = (cut(ui), cut(ui));
        self.code_row(ui, context, code);
        let paste = Button::new(keys::PASTE.label).key(&keys::PASTE);
        let offers = [
            (Button::new(words::CHOOSE_FILE).primary(true).default(true), Request::Browse(None)),
            (paste, Request::Paste),
        ];
        for ((button, request), rect) in offers.into_iter().zip(buttons.columns(2, ui.px(8))) {
            if ui.button(rect, button) {
                context.requests.push(request);
            }
        }
        match &self.folder {
            Some(folder) => files(ui, context, &mut self.scroll, inside, folder),
            None => list::nothing(ui, inside, words::WHAT_OPENS),
        }
    }

    fn receive(&mut self, input: &Input) {
        let Input::Folder(Ok(folder)) = input else { return };
        let is_shown = |item: &FolderItem| {
            !item.name.starts_with('.')
                && (item.is_folder || ending_of(&item.name).is_some_and(is_known_ending))
        };
        let mut folder = folder.clone();
        folder.entries.retain(is_shown);
        folder.entries.sort_by_cached_key(|item| (!item.is_folder, item.name.to_lowercase()));
        (self.folder, self.scroll) = (Some(folder), Scroll::default());
    }
}
