//! The digits that codes are written in: Crockford's base 32, which survives any letter case.

use crate::GameInfo;

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// A number has four bits a digit, and the fifth says that more follow.
const MORE: u8 = 16;
pub const CHECK_DIGITS: usize = 3;

pub fn letter_of(digit: u8) -> char {
    ALPHABET[usize::from(digit % 32)].into()
}

/// Adds the bits of some bytes, after their count.
pub fn push_bytes(digits: &mut Vec<u8>, bytes: &[u8]) {
    push_number(digits, bytes.len() as u64);
    digits.extend(regroup_bits(bytes, 8, 5));
}

pub fn take_bytes(digits: &mut &[u8]) -> Option<Vec<u8>> {
    let count = usize::try_from(take_number(digits)?).ok()?;
    let mut bytes = regroup_bits(digits.split_off(..count.checked_mul(8)?.div_ceil(5))?, 5, 8);
    bytes.truncate(count);
    Some(bytes)
}

/// The same bits in groups of another width, with zeros to fill the last.
fn regroup_bits(groups: &[u8], from: usize, to: usize) -> Vec<u8> {
    let mut regrouped = vec![0; (groups.len() * from).div_ceil(to)];
    for bit in 0..groups.len() * from {
        regrouped[bit / to] |= (groups[bit / from] >> (bit % from) & 1) << (bit % to);
    }
    regrouped
}

pub fn push_number(digits: &mut Vec<u8>, mut number: u64) {
    while number >= u64::from(MORE) {
        digits.push(MORE | (number as u8 % MORE));
        number /= u64::from(MORE);
    }
    digits.push(number as u8);
}

pub fn take_number(digits: &mut &[u8]) -> Option<u64> {
    let last = digits.iter().position(|&digit| digit < MORE)?;
    assemble(digits.split_off(..=last)?, MORE)
}

/// The number with these digits, the lowest first, unless it is too large.
pub fn assemble(digits: &[u8], base: u8) -> Option<u64> {
    let add =
        |sum: u64, digit: &u8| sum.checked_mul(base.into())?.checked_add((digit % base).into());
    digits.iter().rev().try_fold(0, add)
}

pub fn digit_of(letter: u8) -> Option<u8> {
    let letter = match letter.to_ascii_uppercase() {
        b'O' => b'0',
        b'I' | b'L' => b'1',
        other => other,
    };
    ALPHABET.iter().position(|&known| known == letter).map(|digit| digit as u8)
}

/// A 15-bit CRC, which catches every slip within three neighbouring digits.
pub fn check_digits(info: &GameInfo, digits: &[u8]) -> [u8; CHECK_DIGITS] {
    const POLYNOMIAL: u16 = 0xc599;
    let mut sum: u16 = 0;
    for digit in info.name.bytes().map(|letter| letter % 32).chain(digits.iter().copied()) {
        sum ^= u16::from(digit) << 10;
        for _ in 0..5 {
            sum = if sum >> 14 == 1 { sum << 1 ^ POLYNOMIAL } else { sum << 1 };
        }
    }
    [10, 5, 0].map(|shift| (sum >> shift) as u8 % 32)
}
