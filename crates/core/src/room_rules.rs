//! What a game supplies so that friends can play it together in a room.

use crate::{Game, Millis};

/// The modes that a room offers, and what it needs to know of them.
#[derive(Debug)]
pub struct RoomRules<G: Game> {
    /// The modes in which several players race, each on their own copy of one game.
    pub races: &'static [&'static str],
    /// How far a game has come.
    pub progress: fn(&G) -> Progress,
    /// The action that is made for every player as a race starts, if there is one.
    pub opening: fn(&G) -> Option<G::Action>,
    /// The mode in which two players attack each other, if there is one.
    pub versus: Option<VersusRules<G>>,
}

/// How far a game has come, in steps such as cleared lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The steps that were taken.
    pub done: u32,
    /// The steps of a whole game.
    pub total: u32,
}

/// A match in which each player owns a board and a clock. A board changes only by its owner's
/// actions, so it is the same for everyone who plays those, however late they arrive.
#[derive(Debug)]
pub struct VersusRules<G: Game> {
    /// The name of the mode.
    pub mode: &'static str,
    /// The first action of such a match, which takes the rival's board off the player's clock.
    pub first_action: fn() -> G::Action,
    /// If the game is such a match, the action after which a bot can play on in the rival's place.
    pub hand_to_bot: fn(&G) -> Option<G::Action>,
    /// The action that shows in this game what the rival did in theirs, at a time on their clock.
    /// There is none for an action that is not the rival's own, such as one that this gave.
    pub mirror: fn(Millis, RivalStep<'_, G>) -> Option<G::Action>,
    /// The action by which the player must now take what the rival has sent, such as garbage.
    pub owed: fn(&G) -> Option<G::Action>,
    /// How many rounds the player's board has left behind.
    pub round: fn(&G) -> u32,
}

/// Something that a rival did in their own game.
#[derive(Debug)]
pub enum RivalStep<'a, G: Game> {
    /// They acted.
    Act(&'a G::Action),
    /// They let time pass.
    Wait,
    /// They gave up, left or were put out.
    Forfeit,
}
