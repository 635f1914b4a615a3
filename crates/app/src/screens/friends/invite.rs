//! The card that brings friends in: the room's link, as a QR code, as text and behind a button.

use gridplay_render::{Rect, Role};
use gridplay_room::RoomLink;
use gridplay_ui::{Button, Style, Ui};

use super::qr_code::QrCode;
use super::words;
use crate::context::Context;

pub struct Invite {
    link: RoomLink,
    code: Option<QrCode>,
}

impl Invite {
    /// The height, in units, of a card that has its code at the side.
    pub const LOW_HEIGHT: i32 = 212;

    pub fn new(link: RoomLink) -> Self {
        Self { code: QrCode::of(&link.to_string()), link }
    }

    pub fn is_for(&self, link: &RoomLink) -> bool {
        self.link == *link
    }

    /// With `is_next`, sharing the link is what the player should do now.
    pub fn draw(&self, ui: &mut Ui, context: &mut Context, rect: Rect, is_next: bool) {
        ui.group("invite", rect, |ui| {
            let mut inside = ui.panel(rect);
            let (gap, is_tall) = (ui.px(10), rect.h >= ui.px(340));
            let link = self.link.to_string();
            let (code, address) = if is_tall {
                let side = inside.w.min(inside.h - ui.px(200));
                let code = inside.take_top(side, gap);
                let button = inside.take_bottom(ui.px(44), gap);
                let address = inside.take_bottom(ui.px(44), gap / 2);
                inside.h = button.bottom() - inside.y;
                (code, address)
            } else {
                let address = inside.take_bottom(ui.px(44), gap * 2 / 3);
                (inside.take_left(inside.h, gap), address)
            };
            if let Some(qr_code) = &self.code {
                qr_code.draw(ui, code);
                ui.describe_image(code.square(), words::QR_CODE);
            }

            let button = inside.cut_bottom(if is_tall { ui.px(44) } else { ui.button_height() });
            inside.h = inside.h.min(address.y - inside.y);
            let size = if is_tall { 15 } else { 13 };
            if self.link.is_local() {
                ui.paragraph(
                    inside,
                    words::ONLY_HERE,
                    Style::BODY.sized(size).colored(Role::Accent),
                );
            } else {
                ui.label(inside.cut_top(ui.px(30)), words::INVITE, Style::HEADING);
                let how =
                    if inside.h >= ui.px(110) && is_tall { words::WAYS_IN } else { words::SCAN };
                ui.paragraph(inside, how, Style::QUIET.sized(15));
            }
            draw_address(ui, address, &link);
            let share = Button::new(words::SHARE_LINK).primary(is_next).default(is_next);
            if ui.button(button, share) {
                context.send_out(ui, link, words::LINK_COPIED);
            }
        });
    }
}

/// The link in two lines, large enough to be read out or typed.
fn draw_address(ui: &mut Ui, rect: Rect, link: &str) {
    ui.surface(rect, ui.px(10), Role::Well);
    ui.describe_text(rect, link);
    let (page, room) = link.split_at(link.find('#').unwrap_or(0));
    let lines = rect.inset_by(ui.px(8), ui.px(4)).rows(2, 0);
    for (text, line) in [page, room].into_iter().zip(lines) {
        ui.undescribed(|ui| ui.label(line, text, Style::BODY.sized(14).centred().may_be_cut()));
    }
}
