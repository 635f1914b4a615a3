//! A canvas means nothing to a screen reader, so the web page keeps unseen elements over it, one for
//! each node of the app's semantic tree. This crate decides what those elements are.
//!
//! A [`Mirror`] takes each tree and gives the [`Changes`] since the last, for a script to apply. What
//! is then done to an element comes back as an [`Event`]. This crate must not know the app, nor any
//! browser's interfaces.

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod element;
mod event;
mod mirror;
mod tree;

pub use element::{Element, ElementId};
pub use event::Event;
pub use mirror::{Changes, Mirror};
