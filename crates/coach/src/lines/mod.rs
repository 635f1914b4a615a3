//! The Lines coach.

mod explain;
mod reason;
mod review;
mod search;
mod view;

use gridplay_core::lines::{Action, Lines};

use crate::{Advice, Coach, Effort, Played, Verdict};
pub use reason::{Insight, Prospect, Reason, Remark};
use search::Search;
pub use view::View;

impl Coach for Lines {
    type View = View;
    type Reason = Reason;
    type Insight = Insight;
    type Remark = Remark;
    type Chore = ();

    fn view(&self) -> View {
        let (board, next) = (self.board().clone(), self.next().to_vec());
        View { rules: self.rules(), board, next, tray: self.tray() }
    }

    fn advise(view: &View, effort: Effort) -> Option<Advice<Self>> {
        let best = Search::new(view, effort).best()?;
        Some(explain::advice(view, best))
    }

    fn choose(view: &View, effort: Effort) -> Vec<Action> {
        Search::new(view, effort).best().map(|best| best.action).into_iter().collect()
    }

    fn judge(before: &View, played: Played<'_, Self>, effort: Effort) -> Option<Verdict<Self>> {
        review::judge(before, *played.actions.last()?, effort)
    }
}
