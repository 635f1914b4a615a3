//! Tests of the whole app, through the same boundary that a frontend uses.

mod animations;
mod blocks;
mod challenges;
mod crates;
mod files;
mod fourth_game;
mod jobs;
mod keeping;
mod learn;
mod lines;
mod mines;
mod progress;
mod purity;
mod quitting;
mod random_input;
mod ranking;
mod restarting;
mod review;
mod screens;
mod semantics;
mod settings;
mod sprint_review;
mod today;
mod touch;
mod two_windows;
mod unmeant;
