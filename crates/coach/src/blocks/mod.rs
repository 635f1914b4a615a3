//! The Blocks coach.
