//! Judging a move that was played.

use gridplay_core::lines::{Action, Lines};

use super::explain::{self, Change};
use super::{Remark, View, search};
use crate::{Effort, Grade, Verdict};

/// The most that a move of each grade costs.
const GRADES: [f32; 3] = [0.1, 1.0, 2.5];

pub fn judge(view: &View, played: Action, effort: Effort) -> Option<Verdict<Lines>> {
    let (best, cost) = search::compare(view, played, effort)?;
    let grade = Grade::of(cost, GRADES);
    let change = Change::new(view, played);
    let remark = match grade {
        Grade::Best | Grade::Good => Remark::Sound { reason: change.reason() },
        Grade::Inaccurate | Grade::Mistake => change.fault(&Change::new(view, best.action)),
    };
    let better = (grade != Grade::Best).then(|| explain::advice(view, best));
    Some(Verdict { grade, cost, danger: best.danger, remark, better })
}
