//! The player behind the Lines coach. It is public for the sake of the program that trains it.

mod arena;
mod cells;
mod chance;
pub mod danger;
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
