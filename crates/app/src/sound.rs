//! Sounds, synthesised in code.

/// A short sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    /// A ball is picked up, a piece turns, or a cell opens.
    Select,
    /// A ball glides, or a piece shifts.
    Move,
    /// A move is refused.
    Refuse,
    /// Something clears. The pitch rises with the number, from 0, up to a limit.
    Clear(u8),
    /// A piece lands, or a bomb goes off.
    Drop,
    /// A flag goes up or comes down.
    Flag,
    /// The game is won.
    Win,
    /// The game is lost.
    Lose,
}
