//! The player behind the Lines coach. It is public for the sake of the program that trains it.

mod arena;
mod cells;
pub mod features;
mod free;
mod lookahead;
mod model;
pub mod network;
mod position;
mod ranker;
mod survey;
mod turn;
mod value;

pub use arena::Arena;
pub use cells::{Cells, LARGE, SMALL};
pub use lookahead::{Lookahead, Rival};
pub use model::Model;
pub use position::{COLOURS, Position, Step};
pub use ranker::{Ranked, Ranker};
pub use turn::{Breadth, Plan, Planner};
pub use value::{DISCOUNT, Scales};

/// Runs `work` with wider vector instructions where the processor has them, which reach whatever
/// is inlined into it. The arithmetic is the same, so the result is too.
#[inline(always)]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::is_x86_feature_detected as has;

        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn wide<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt") {
            // SAFETY: the processor has every feature that `wide` is compiled for.
            #[expect(unsafe_code, reason = "measured: see docs/coach-lines.md")]
            return unsafe { wide(work) };
        }
    }
    work()
}
