//! A bit for each cell of the lower part of a field, packed so that all can be moved at once.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::geometry::Offset;
use super::{MODERN, Stack};

/// Column `x` lies in word `x % WORDS`, so a sideways shift mostly just renames the words. Fewer
/// words are faster, and hold fewer rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Plane<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Plane<WORDS> {
    const COLUMNS_A_WORD: usize = MODERN.div_ceil(WORDS);
    pub const ROWS: u32 = u64::BITS / Self::COLUMNS_A_WORD as u32;
    pub const EMPTY: Self = Self([0; WORDS]);

    /// The cells of a stack that is no higher than [`Self::ROWS`].
    #[inline]
    pub fn of<const W: usize>(stack: &Stack<W>) -> Self {
        let mut plane = Self::EMPTY;
        for x in 0..W {
            plane |= Self::column(x, stack.0[x].into());
        }
        plane
    }

    #[inline]
    pub fn column(x: usize, bits: u64) -> Self {
        let mut words = [0; WORDS];
        words[x % WORDS] = bits << ((x / WORDS) as u32 * Self::ROWS);
        Self(words)
    }

    /// The rows from `low` up to but not including `high`, in the first `width` columns.
    #[inline]
    pub fn area(width: usize, low: u32, high: u32) -> Self {
        let below = |row: u32| !u64::MAX.unbounded_shl(row.min(Self::ROWS));
        let rows = below(high) & !below(low);
        Self::from_fn(|word| Self::floor((width + WORDS - 1 - word) / WORDS) * rows)
    }

    /// Every bit moved right and up. Those that leave the plane are lost.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn shifted(self, (dx, dy): Offset) -> Self {
        let rows = u64::MAX >> (64 - Self::ROWS + u32::from(dy.unsigned_abs())) << dy.max(0);
        self.carried((dx, dy)) & Self([Self::floor(Self::COLUMNS_A_WORD) * rows; WORDS])
    }

    /// The same, and quicker, for bits that are known to stay within the plane's rows.
    #[inline]
    pub fn carried(self, (dx, dy): Offset) -> Self {
        let (dx, dy, rows) = (i32::from(dx), i32::from(dy), Self::ROWS as i32);
        // A word's columns move by one of two distances: the greater if they wrap round the words.
        let moved = |by: i32| {
            let (left, right) = (by.max(0), (-by).max(0));
            Self::from_fn(|word| self.0[word] << left >> right).0
        };
        let (slots, words) = (dx.div_euclid(WORDS as i32), dx.rem_euclid(WORDS as i32) as usize);
        let both = [moved((slots + 1) * rows + dy), moved(slots * rows + dy)];
        Self::from_fn(|word| both.as_flattened()[WORDS - words + word])
    }

    /// The cells from which a step by an offset lands on a bit.
    #[inline]
    pub fn seen_at(self, (dx, dy): Offset) -> Self {
        self.shifted((-dx, -dy))
    }

    /// Each bit with the fifteen cells under it.
    #[inline]
    pub fn with_shadow(mut self) -> Self {
        self |= self.shifted((0, -1));
        self |= self.shifted((0, -2));
        self |= self.shifted((0, -4));
        self | self.shifted((0, -8))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, BitOr::bitor) == 0
    }

    #[inline]
    pub fn count(self) -> u32 {
        let mut count = 0;
        for word in self.0 {
            count += word.count_ones();
        }
        count
    }

    /// Calls `visit` with the column and row of each bit.
    #[inline]
    pub fn for_each(self, mut visit: impl FnMut(u8, u8)) {
        for (word, mut bits) in self.0.into_iter().enumerate() {
            while bits != 0 {
                let (slot, y) = (bits.trailing_zeros() / Self::ROWS, bits.trailing_zeros());
                visit((slot as usize * WORDS + word) as u8, (y % Self::ROWS) as u8);
                bits &= bits - 1;
            }
        }
    }

    /// The lowest bit of each of a word's first columns.
    #[inline]
    fn floor(columns: usize) -> u64 {
        let all = const {
            let bits = Self::ROWS * Self::COLUMNS_A_WORD as u32;
            (((1_u128 << bits) - 1) / ((1 << Self::ROWS) - 1)) as u64
        };
        all & !u64::MAX.unbounded_shl(columns as u32 * Self::ROWS)
    }

    #[inline]
    fn from_fn(word: impl Fn(usize) -> u64) -> Self {
        let (mut words, mut index) = ([0; WORDS], 0);
        while index < WORDS {
            words[index] = word(index);
            index += 1;
        }
        Self(words)
    }
}

impl<const WORDS: usize> BitAnd for Plane<WORDS> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self::from_fn(|word| self.0[word] & other.0[word])
    }
}

impl<const WORDS: usize> BitOr for Plane<WORDS> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self::from_fn(|word| self.0[word] | other.0[word])
    }
}

impl<const WORDS: usize> BitOrAssign for Plane<WORDS> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// The difference of two sets.
impl<const WORDS: usize> Sub for Plane<WORDS> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::from_fn(|word| self.0[word] & !other.0[word])
    }
}
