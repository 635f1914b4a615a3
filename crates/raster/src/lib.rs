//! Paints draw lists.
//!
//! A [`QuadBuilder`] turns commands into [`Quad`]s, each a flat colour or part of a [`Sprite`] that is
//! drawn once and then cached. A GPU can show those quads as they are. A [`Canvas`] paints them on
//! the CPU, where they changed, and [`picture`] makes files from that.
//!
//! This crate must not know any game or any window.

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod cache;
mod canvas;
mod damage;
mod glyph;
pub mod picture;
mod pixel;
mod quads;
mod sprite;
mod vector;

pub use canvas::Canvas;
pub use quads::{Fill, Quad, QuadBuilder};
pub use sprite::{Sprite, SpriteId};
