//! Awards for long lines, and the tray that holds them.

use serde::{Deserialize, Serialize};

use super::Ball;

/// What a clear of more than five earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Award {
    /// A wild star, for six.
    Star,
    /// A super star, for seven.
    Super,
    /// A bomb, for eight or more.
    Bomb,
}

impl Award {
    /// Every award, in the order of the tray.
    pub const ALL: [Self; 3] = [Self::Star, Self::Super, Self::Bomb];

    /// The award for clearing `balls` at once.
    pub const fn for_clear(balls: usize) -> Option<Self> {
        match balls {
            ..6 => None,
            6 => Some(Self::Star),
            7 => Some(Self::Super),
            8.. => Some(Self::Bomb),
        }
    }

    /// Its name in actions and positions.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Star => "star",
            Self::Super => "super",
            Self::Bomb => "bomb",
        }
    }

    /// What it puts on the board, unless it is the bomb.
    pub const fn ball(self) -> Option<Ball> {
        match self {
            Self::Star => Some(Ball::Star),
            Self::Super => Some(Ball::Super),
            Self::Bomb => None,
        }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|award| award.name().eq_ignore_ascii_case(name))
    }
}

/// The awards that the player holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tray([u8; 3]);

impl Tray {
    /// The most that it holds of each award.
    pub const ROOM: u8 = 3;

    /// How many of an award it holds.
    #[inline]
    pub const fn count(self, award: Award) -> u8 {
        self.0[award as usize]
    }

    /// Every award held, as often as it is held.
    pub fn iter(self) -> impl Iterator<Item = Award> {
        let copies = move |award| std::iter::repeat_n(award, self.count(award).into());
        Award::ALL.into_iter().flat_map(copies)
    }

    /// Adds an award, and tells whether there was room for it.
    pub fn add(&mut self, award: Award) -> bool {
        let has_room = self.count(award) < Self::ROOM;
        self.0[award as usize] += u8::from(has_room);
        has_room
    }

    /// Takes an award out, if there is one.
    pub fn remove(&mut self, award: Award) {
        self.0[award as usize] = self.count(award).saturating_sub(1);
    }
}
