//! The buttons above a game, which say as much as there is room for.

use gridplay_core::Game;
use gridplay_render::{Rect, Shape};

use super::orders::Order;
use super::tutor::{Tutor, Wish};
use super::{Scene, Table, Tool};
use crate::Phrase;
use crate::settings::{Control, keys};
use crate::ui::{Button, Face, Ui, icons};

/// Cuts the buttons off the right of `row`, and gives what one was pressed for.
pub fn show<S: Scene>(
    ui: &mut Ui,
    row: &mut Rect,
    table: &Table<S>,
    tutor: &Tutor<S>,
) -> Option<Order> {
    let fits = |ui: &mut Ui, face, spare| {
        let widths = buttons(table, tutor, face)
            .into_iter()
            .map(|(button, _)| ui.button_width(&button) + ui.px(8));
        widths.sum::<i32>() + ui.px(spare) <= row.w
    };
    let faces = [(Face::Full, 260), (Face::Label, 120)];
    let face = faces
        .into_iter()
        .find(|&(face, spare)| fits(ui, face, spare))
        .map_or(Face::Icon, |(face, _)| face);
    let mut buttons = buttons(table, tutor, face);
    if !fits(ui, face, 0) {
        buttons.retain(|(_, order)| *order != Order::Redo);
    }
    let gap = ui.px(if ui.is_narrow() { 6 } else { 8 });
    let widths: Vec<_> = buttons.iter().map(|(button, _)| ui.button_width(button)).collect();
    let mut strip = row.cut_right(widths.iter().map(|width| width + gap).sum());
    let mut pressed = None;
    for ((button, order), width) in buttons.into_iter().zip(widths) {
        strip.cut_left(gap);
        if ui.button(strip.cut_left(width), button) {
            pressed = Some(order);
        }
    }
    pressed
}

fn buttons<S: Scene>(
    table: &Table<S>,
    tutor: &Tutor<S>,
    face: Face,
) -> Vec<(Button<Phrase>, Order)> {
    let button = |control: &'static Control, icon: &'static Shape| {
        Button::icon(control.label, icon).key(control).face(face)
    };
    let (session, is_playing) = (&table.session, !table.is_over());
    let tool = |Tool { control, icon }| button(control, icon).enabled(is_playing);
    let hint = button(&keys::HINT, &icons::BULB).primary(true).enabled(is_playing);
    let mut buttons = vec![(hint, Order::Ask(Wish::Hint))];
    let overlay = S::ABOUT.overlay.map(|overlay| tool(overlay).on(tutor.shows_overlay()));
    buttons.extend(overlay.map(|overlay| (overlay, Order::Ask(Wish::Overlay))));
    for &own in S::ABOUT.tools {
        buttons.push((tool(own).on(table.scene.is_on(own.control)), Order::Use(own.control)));
    }
    if session.game().allows_undo() {
        buttons.push((
            button(&keys::UNDO, &icons::UNDO).enabled(session.can_undo()),
            Order::Ask(Wish::Undo),
        ));
        let redo = button(&keys::REDO, &icons::REDO).face(Face::Icon);
        buttons.push((redo.enabled(session.can_redo()), Order::Redo));
    }
    buttons.push((button(&keys::NEW, &icons::PLUS), Order::New));
    let menu = match session.game().next_change() {
        Some(_) => button(&keys::PAUSE, &icons::PAUSE),
        None => Button::icon(super::words::MENU, &icons::MENU).key(&keys::PAUSE),
    };
    buttons.push((menu, Order::Pause));
    buttons
}
