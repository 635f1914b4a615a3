//! Proofs, guesses and verdicts on the board.

use gridplay_coach::mines::{Proof, Reason, Remark, Theme};
use gridplay_coach::{Slip, Verdict};
use gridplay_core::Cell;
use gridplay_core::mines::{Look, Mines};
use gridplay_render::{Rect, Role};
use gridplay_ui::Ui;

use super::proof::{concluded_mines, known_mines, nudged_cells};
use crate::board::{BoardGrid, describe_moves, label_moves};
use crate::games::mines::art;
use crate::{CoachMarks, SceneView};

/// The cells that must be in view for the marks to make sense: the advised one, and the played one.
pub fn cells_to_show(marks: &CoachMarks<'_, Mines>) -> [Option<Cell>; 2] {
    let played = match (marks.slip, marks.review) {
        (Some(slip), _) => slip.cells.first().copied(),
        (None, Some((verdict, _))) => Some(verdict.remark.cell()),
        (None, None) => None,
    };
    [marks.advice.map(|advice| advice.reason.cell()), played]
}

/// Draws the coach's marks. `shown` is the part of the window in which the board shows.
pub fn draw(ui: &mut Ui, grid: &BoardGrid, shown: Rect, view: &SceneView<'_, Mines>) {
    let marks = &view.marks;
    let reason = marks.advice.map(|advice| &advice.reason);
    ui.group("advice", grid.bounds(), |ui| {
        let mut painter = Painter { ui, grid, game: view.game };
        match (marks.slip, marks.review, reason) {
            (Some(slip), ..) => painter.slip(slip),
            (None, Some((verdict, _)), better) => painter.verdict(verdict, better, shown),
            (None, None, Some(reason)) if marks.is_nudge => painter.nudge(reason),
            (None, None, Some(reason)) => painter.reason(reason),
            (None, None, None) => {}
        }
    });
}

/// Draws marks on one board.
pub struct Painter<'a> {
    pub ui: &'a mut Ui,
    pub grid: &'a BoardGrid,
    pub game: &'a Mines,
}

impl Painter<'_> {
    fn reason(&mut self, reason: &Reason) {
        match reason {
            Reason::Proved { proof } | Reason::WrongFlag { proof, .. } => self.proof(proof),
            _ => self.advised_cell(reason),
        }
    }

    /// The cell of a reason, without the numbers that prove it.
    fn advised_cell(&mut self, reason: &Reason) {
        match *reason {
            Reason::Guess { cell, risk, .. } | Reason::Estimate { cell, risk } => {
                art::guess(self.ui, self.grid.rect(cell), risk);
                self.ring(cell, Role::Accent, 1.0);
            }
            _ => self.safe(reason.cell()),
        }
    }

    /// Frames the numbers and their neighbours, which does not give away the cell.
    fn nudge(&mut self, reason: &Reason) {
        let (Reason::Proved { proof } | Reason::WrongFlag { proof, .. }) = reason else {
            return self.reason(reason);
        };
        let grid = self.grid;
        let rects = nudged_cells(proof).into_iter().map(|cell| grid.rect(cell));
        if let Some(area) = rects.reduce(Rect::union) {
            let area = area.inset(-grid.pitch).intersection(grid.bounds());
            self.ui.fill(area, grid.radius(), Role::Primary.faded(0.12));
            self.ui.outline(area, grid.radius(), grid.stroke(), Role::Accent);
        }
    }

    fn proof(&mut self, proof: &Proof) {
        for cell in known_mines(proof) {
            art::known_mine(self.ui, self.grid.rect(cell));
        }
        for cell in concluded_mines(proof) {
            art::proved_mine(self.ui, self.grid.rect(cell));
        }
        let lit = &proof.hardest_step().numbers;
        for &cell in proof.step.numbers.iter().filter(|cell| !lit.contains(cell)) {
            self.ring(cell, Role::Accent, 0.4);
        }
        for &cell in lit {
            self.ring(cell, Role::Accent, 1.0);
        }
        for &cell in &proof.step.safe {
            self.safe(cell);
        }
    }

    /// Draws one proof at most, since the words speak of "the lit numbers".
    fn verdict(&mut self, verdict: &Verdict<Mines>, better: Option<&Reason>, shown: Rect) {
        let played = verdict.remark.cell();
        let rect = self.grid.rect(played);
        match verdict.remark {
            Remark::FirstCell { .. } => {}
            Remark::Proved { ref proof, .. }
            | Remark::ProvedMine { ref proof, .. }
            | Remark::KnownMine { ref proof, .. } => self.proof(proof),
            Remark::WrongFlag { ref proof, .. } => {
                self.proof(proof);
                art::cell(self.ui, rect, Look::WrongFlag);
            }
            Remark::RashChord { risk, flag, .. } => {
                art::cell(self.ui, self.grid.rect(flag), Look::WrongFlag);
                art::guess(self.ui, rect, risk);
            }
            Remark::ForcedGuess { risk, .. }
            | Remark::NeedlessGuess { risk, .. }
            | Remark::Estimate { risk, .. } => art::guess(self.ui, rect, risk),
        }
        match (better, &verdict.remark) {
            (Some(reason), Remark::NeedlessGuess { .. }) => self.reason(reason),
            (Some(reason), _) => self.advised_cell(reason),
            (None, _) => {}
        }
        self.ring(played, if verdict.grade.is_fault() { Role::Bad } else { Role::Text }, 1.0);
        if better.is_some() || verdict.grade.is_fault() {
            let better = better.map(Reason::cell);
            describe_moves(self.ui, shown, &[played], better.as_slice());
            let better = better.map(|cell| self.grid.rect(cell));
            label_moves(self.ui, shown, Some(rect), better, verdict.grade);
        }
    }

    fn slip(&mut self, slip: &Slip<Mines>) {
        let Some((&first, rest)) = slip.cells.split_first() else { return };
        if matches!(slip.theme, Theme::UnusedFlag | Theme::ShortChord) {
            art::known_mine(self.ui, self.grid.rect(first));
        }
        for &cell in rest {
            self.safe(cell);
        }
        self.ring(first, Role::Accent, 1.0);
    }

    fn safe(&mut self, cell: Cell) {
        match self.game.looks().get(cell) {
            Some(Look::Flag) => art::cell(self.ui, self.grid.rect(cell), Look::WrongFlag),
            _ => art::safe(self.ui, self.grid.rect(cell)),
        }
    }

    pub fn ring(&mut self, cell: Cell, color: Role, opacity: f32) {
        let grid = self.grid;
        self.ui.outline(grid.rect(cell), grid.radius(), grid.stroke(), color.faded(opacity));
    }
}
