//! What stands on the board, and what is about to.

use serde::{Deserialize, Serialize};

use crate::{Cell, Rng};

/// One of the seven colours. Its text form is its number, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Colour(u8);

impl Colour {
    /// Every colour, in the order of their numbers.
    pub const ALL: [Self; 7] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// The colour's place in [`Self::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    /// The colour's number, from 1 to 7.
    pub const fn number(self) -> u8 {
        self.0
    }

    pub(super) fn from_digit(digit: char) -> Option<Self> {
        u8::try_from(digit).ok()?.checked_sub(b'0')?.try_into().ok()
    }

    /// One of the first `colours`, each as likely as the others.
    pub(super) fn random(colours: u8, rng: &mut Rng) -> Self {
        Self::ALL[rng.below(colours.into())]
    }
}

impl TryFrom<u8> for Colour {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::ALL.into_iter().find(|colour| colour.0 == number).ok_or("a colour is from 1 to 7")
    }
}

/// Anything that fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ball {
    /// A ball of one colour.
    Plain(Colour),
    /// A wild star, which counts as every colour.
    Star,
    /// A wild star that takes every ball of its line's colour with it.
    Super,
}

impl Ball {
    /// The ball's colour, unless it is a star.
    #[inline]
    pub const fn colour(self) -> Option<Colour> {
        match self {
            Self::Plain(colour) => Some(colour),
            Self::Star | Self::Super => None,
        }
    }

    /// Whether it can stand in a line of `colour`, or with `None`, in a line of stars.
    #[inline]
    pub fn fits(self, colour: Option<Colour>) -> bool {
        self.colour().is_none() || self.colour() == colour
    }

    pub(super) fn letter(self) -> char {
        match self {
            Self::Plain(colour) => char::from(b'0' + colour.0),
            Self::Star => '*',
            Self::Super => 'S',
        }
    }

    pub(super) fn from_letter(letter: char) -> Option<Self> {
        match letter {
            '*' => Some(Self::Star),
            'S' => Some(Self::Super),
            digit => Colour::from_digit(digit).map(Self::Plain),
        }
    }
}

/// A ball of the next batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Coming {
    /// Its colour.
    pub colour: Colour,
    /// Where it lands if that cell is free by then. Without one, any free cell is as likely.
    pub cell: Option<Cell>,
}
