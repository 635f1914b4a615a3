//! The draw list that the app writes and every frontend reads, with geometry, themes and text
//! measurement.
//!
//! This crate must not know any game or any backend. Coordinates are whole pixels, colours are
//! roles in a [`Theme`], pictures are [`Shape`]s given as data, and text arrives already laid out,
//! so a backend only has to paint.

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod dump;
mod font;
mod geometry;
mod kerning;
mod list;
mod shape;
mod text;
mod theme;

pub use font::{Font, HanStyle};
pub use geometry::{Point, Rect};
pub use list::{Command, DrawList};
pub use shape::{Figure, Ink, Layer, Paint, Shape, Unit};
pub use text::{Glyph, Lines, Run, Typesetter};
pub use theme::{Color, Rgb, Role, Theme};
