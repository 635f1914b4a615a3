//! The pause menu, and the keys of what is in it.

use super::orders::Order;
use super::tutor::Wish;
use super::{Scene, Table, words};
use crate::settings::{Control, keys};
use crate::ui::{Button, Face, Style, Ui};

/// The orders whose keys work whether or not their buttons are in view.
pub fn shortcuts(ui: &mut Ui) -> Option<Order> {
    let shortcuts = [
        (&keys::BACK, Order::Back),
        (&keys::RESTART, Order::Restart),
        (&keys::REDO, Order::Redo),
        (&keys::WATCH, Order::Ask(Wish::Watch)),
        (&keys::COPY, Order::CopyCode),
        (&keys::HELP, Order::Help),
    ];
    shortcuts.into_iter().filter(|(control, _)| ui.shortcut(control)).last().map(|(_, order)| order)
}

pub fn show<S: Scene>(ui: &mut Ui, table: &Table<S>, is_resigning: bool) -> Option<Order> {
    let resign = if is_resigning { words::REALLY_RESIGN } else { words::RESIGN };
    let (session, is_playing) = (&table.session, !table.is_over());
    let code = session.share_code();
    let keyed = |control: &'static Control| Button::new(control.label).key(control);
    let buttons = [
        (Button::new(words::NEW_GAME).key(&keys::NEW), Order::New),
        (Button::new(words::RESTART).key(&keys::RESTART), Order::Restart),
        (Button::new(words::MODES), Order::Modes),
        (keyed(&keys::REDO).enabled(session.can_redo()), Order::Redo),
        (Button::new(words::WATCH).key(&keys::WATCH).enabled(is_playing), Order::Ask(Wish::Watch)),
        (Button::new(words::REPLAY).enabled(session.is_begun()), Order::Ask(Wish::Review)),
        (keyed(&keys::COPY).face(Face::Label).enabled(code.is_some()), Order::CopyCode),
        (Button::new(resign).enabled(is_playing && session.is_begun()), Order::Resign),
        (keyed(&keys::HELP), Order::Help),
        (Button::new(words::SETTINGS), Order::Settings),
    ];
    ui.dialog("menu", (400, 430), |ui, mut card| {
        let mut pressed = None;
        let mut offer = |ui: &mut Ui, rect, button, order| {
            if ui.button(rect, button) {
                pressed = Some(order);
            }
        };
        let title = if is_playing { words::PAUSED } else { words::MENU };
        ui.label(card.cut_top(ui.px(32)), title, Style::TITLE.centred());
        ui.label(
            card.cut_top(ui.px(28)),
            code.unwrap_or_default(),
            Style::QUIET.centred().foreign(),
        );
        card.cut_top(ui.px(8));
        let gap = ui.px(8);
        let mut rows = card.rows(2 + buttons.len() / 2, gap);
        let resume = Button::new(words::RESUME)
            .key(&keys::BACK)
            .face(Face::Label)
            .primary(true)
            .default(true);
        offer(ui, rows.next()?, resume, Order::Resume);
        for pair in buttons.chunks(2) {
            for (&(button, order), rect) in pair.iter().zip(rows.next()?.columns(2, gap)) {
                offer(ui, rect, button, order);
            }
        }
        offer(ui, rows.next()?, Button::new(words::HOME), Order::Home);

        ui.shortcut(&keys::PAUSE).then_some(Order::Resume).or(pressed)
    })
}
