//! The Mines coach.
