//! Lights in the window.

use gridplay_app::play::{About, BoardInput, Hand, Scene, Sight, Slots, Speech};
use gridplay_app::ui::Ui;
use gridplay_app::{Input, Language, Lattice, phrases};
use gridplay_coach::{Advice, Verdict};
use gridplay_core::Size;
use gridplay_render::{Rect, Role};

use super::rules::{LAMPS, Lights, Press};

phrases! {
    TITLE = "Lights" | "灯" | "燈";
    TAGLINE = "Put them all out." | "全部熄灭。" | "全部熄滅。";
    ROW = "Row" | "一行" | "一行";
    LEFT = "{0} to go." | "还差 {0} 步。" | "還差 {0} 步。";
}

#[derive(Default)]
pub struct LightsScene {
    lattice: Lattice,
}

fn lamps(ui: &mut Ui, rect: Rect, lamps: u8) -> Lattice {
    let lattice = Lattice::fit(rect, Size::new(LAMPS, 1));
    ui.group("cells", lattice.bounds(), |ui| {
        for cell in lattice.size.cells() {
            ui.pill(
                lattice.rect(cell),
                if lamps >> cell.x & 1 == 1 { Role::Primary } else { Role::Cell },
            );
        }
    });
    lattice
}

impl Scene for LightsScene {
    type Game = Lights;

    const ABOUT: &'static About =
        &About { glossary: &[("row", ROW)], ..About::new(TITLE, TAGLINE) };

    fn input(&mut self, input: BoardInput<'_>, hand: &mut Hand<'_, Lights>) {
        if let BoardInput::Pointer(&Input::Press(_, point)) = input
            && let Some(cell) = self.lattice.cell_at(point)
        {
            hand.act(Press(cell.x));
        }
    }

    fn draw(&mut self, ui: &mut Ui, mut area: Rect, sight: &Sight<'_, Lights>) -> Slots {
        let panel = area.cut_bottom(ui.card_height(area.w));
        self.lattice = lamps(ui, area, sight.game.lamps);
        Slots { board: self.lattice.bounds(), coach: panel, keeps_coach: true, card: panel }
    }

    fn picture(ui: &mut Ui, rect: Rect, game: Option<&Lights>) {
        lamps(ui, rect, game.map_or(0b101101, |game| game.lamps));
    }

    fn explain(advice: &Advice<Lights>, ui: &Ui) -> Speech {
        Speech::new(ui.language, "", LEFT.with(ui.language, &[&advice.reason]))
    }

    fn remark(verdict: &Verdict<Lights>, language: Language) -> Speech {
        Speech::new(language, "", verdict.remark.as_str())
    }
}
