//! The Lines coach.
