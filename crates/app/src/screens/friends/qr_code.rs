//! A link as a QR code, for a phone's camera.

use gridplay_render::{Rect, Role};
use gridplay_ui::Ui;
use qrcodegen::QrCodeEcc;

/// The light margin that the standard asks for, in modules.
const QUIET_ZONE: i32 = 4;

pub struct QrCode(qrcodegen::QrCode);

impl QrCode {
    /// There is none for a text of more than about 2,900 bytes.
    pub fn of(text: &str) -> Option<Self> {
        // A screen has no smudges to correct, and fewer modules can be read from further away.
        qrcodegen::QrCode::encode_text(text, QrCodeEcc::Low).ok().map(Self)
    }

    /// Draws it in the middle of `rect`. It is dark on light in every theme, and each module has
    /// the same number of whole pixels, since scanners depend on both.
    pub fn draw(&self, ui: &mut Ui, rect: Rect) {
        let (size, square) = (self.0.size(), rect.square());
        let pitch = square.w / (size + 2 * QUIET_ZONE);
        let code = square.centred(size * pitch, size * pitch);
        ui.group("qr-code", square, |ui| {
            ui.fill(square, ui.px(12), Role::Light);
            for y in 0..size {
                let row: Vec<bool> = (0..size).map(|x| self.0.get_module(x, y)).collect();
                let mut rest = Rect { y: code.y + y * pitch, h: pitch, ..code };
                for run in row.chunk_by(|one, next| one == next) {
                    let rect = rest.cut_left(run.len() as i32 * pitch);
                    if run[0] {
                        ui.fill(rect, 0, Role::Shade);
                    }
                }
            }
        });
    }
}
