//! Seeded randomness that is the same on every machine and in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

/// A portable generator. Ranges and shuffles are written here because rand's own have changed
/// between its versions, which would change every stored game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// The generator for a seed.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A generator of its own, so that drawing from one leaves the other alone.
    pub fn fork(&mut self) -> Self {
        Self::new(self.next_u64())
    }

    /// 64 random bits.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to but not including `bound`; 0 if `bound` is 0.
    /// The bias is below `bound` in 2^64.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next_u64()) * bound as u128) >> 64) as usize
    }

    /// One of the items, if there are any.
    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Stored games depend on these values. If this fails, fix the code and not the values.
    #[test]
    fn results_are_pinned() {
        assert_eq!(Rng::new(0).next_u64(), 5_987_356_902_031_041_503);
        let mut rng = Rng::new(1);
        let mut items = [0, 1, 2, 3, 4, 5, 6];
        rng.shuffle(&mut items);
        assert_eq!((items, rng.below(1000)), ([3, 1, 6, 2, 0, 4, 5], 986));
    }
}
