//! The Mines coach.

mod deal;
mod english;
mod reason;
mod view;

use gridplay_core::Cell;
use gridplay_core::mines::{Action, Mines};

use crate::{Advice, Coach, Delayed, Effort, Played, Verdict};
pub use deal::{Dealing, deal};
pub use reason::{Insight, Merit, Method, Pattern, Proof, Reason, Remark, Step};
pub use view::{Promise, Seen, View};

impl Coach for Mines {
    const DEAL_VERSION: u32 = 1;

    type View = View;
    type Reason = Reason;
    type Insight = Insight;
    type Remark = Remark;
    type Chore = Dealing;

    fn view(&self) -> View {
        View::of(self)
    }

    fn advise(view: &View, _: Effort) -> Option<Advice<Self>> {
        let size = view.size();
        let is_closed = |cell: &Cell| view.cells[*cell].number().is_none();
        let closed = |cell| size.neighbours(cell).filter(is_closed).collect::<Vec<_>>();
        let numbers = || view.cells.iter().filter_map(|(c, s)| Some((c, usize::from(s.number()?))));
        let mines: Vec<Cell> =
            numbers().filter(|&(c, n)| closed(c).len() == n).flat_map(|(c, _)| closed(c)).collect();
        let step = numbers().find_map(|(cell, number)| {
            let (given, safe): (Vec<_>, Vec<_>) =
                closed(cell).iter().partition(|c| mines.contains(c));
            let (method, numbers) = (Method::Full, vec![cell]);
            (given.len() == number && !safe.is_empty()).then_some(Step {
                method,
                numbers,
                given,
                safe,
                mines: Vec::new(),
            })
        });
        let risk = f64::from(view.mines) / size.cells().filter(is_closed).count() as f64;
        let (cell, reason) = if let Some(promise) = view.promise {
            let cell = promise.cell.unwrap_or(size.centre());
            (cell, Reason::FirstCell { cell })
        } else if let Some(step) = step {
            (step.safe[0], Reason::Proved { proof: Proof { lemmas: Vec::new(), step } })
        } else {
            let cell = size.cells().filter(is_closed).find(|cell| !mines.contains(cell))?;
            (cell, Reason::Estimate { cell, risk })
        };
        let odds = size.cells().map(|cell| is_closed(&cell).then_some(risk)).collect();
        let unflag = (view.cells[cell] == Seen::Flag).then_some(Action::Flag(cell));
        let actions = unflag.into_iter().chain([Action::Open(cell)]).collect();
        (!view.over).then_some(Advice {
            actions,
            reason,
            insight: Insight { odds, estimate: true },
        })
    }

    fn judge(_: &View, _: Played<'_, Self>, _: Effort) -> Option<Verdict<Self>> {
        None
    }

    fn chore(&self, next: Option<&Action>) -> Option<Dealing> {
        Dealing::of(self, self.deal_needed_for(next?)?)
    }

    fn perform(dealing: &Dealing) -> Vec<Delayed<Action>> {
        let action = Action::Lay { around: dealing.start, layout: dealing.layout() };
        vec![Delayed { delay: 0, action }]
    }
}
