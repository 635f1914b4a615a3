//! The value of a position: a small network over its [`Features`], run in whole numbers.

use std::sync::OnceLock;

use super::{Features, MODERN, Outlook, RETRO, input_count};
use crate::blocks::Aim;

/// The width of the first layer, which sums a row of weights for each active input.
pub const HIDDEN: usize = 64;
/// The width of the second. Its first unit is linear, and the others are rectified.
pub const UNITS: usize = 16;

/// The whole numbers that stand for 1, in each layer's weights.
const INPUT_SCALE: f32 = 128.0;
const UNIT_SCALE: f32 = 16384.0;
const OUTPUT_SCALE: f32 = 1024.0;
/// The first layer's sums are capped and raised so that their products with the second layer's
/// weights, cut to the upper 16 bits, have the scale of its biases.
const MAX_HIDDEN: i16 = 1023;
const HIDDEN_GAIN: i16 = (OUTPUT_SCALE * 65536.0 / (INPUT_SCALE * UNIT_SCALE)) as i16;

/// The least that each unit gives.
const FLOORS: [i16; UNITS] = {
    let mut floors = [0; UNITS];
    floors[0] = i16::MIN;
    floors
};

/// The first layer's sums.
pub type Sums = [i16; HIDDEN];

/// A network's weights as the trainer has them.
#[derive(Clone, Copy)]
pub struct Weights<'a> {
    /// For each input, from -1 to 1.
    pub inputs: &'a [[f32; HIDDEN]],
    /// For each unit of the second layer, from -2 to 2.
    pub units: &'a [[f32; HIDDEN]],
    /// Those units' biases.
    pub biases: &'a [f32],
    /// Their weights in the value.
    pub outputs: &'a [f32],
}

impl Weights<'_> {
    /// The stored form: the upper layers in 16 bits, then the inputs in 8.
    pub fn to_bytes(self) -> Vec<u8> {
        let units = self.units.as_flattened().iter().map(|weight| weight * UNIT_SCALE);
        let outputs = self.biases.iter().chain(self.outputs).map(|weight| weight * OUTPUT_SCALE);
        let upper = units.chain(outputs).flat_map(|weight| (weight.round() as i16).to_le_bytes());
        let inputs = self.inputs.as_flattened().iter();
        upper.chain(inputs.map(|weight| (weight * INPUT_SCALE).round() as i8 as u8)).collect()
    }
}

/// Keeps a row of weights to two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row(Sums);

/// The estimate of all the rewards that an aim will pay from a position on.
pub struct Network {
    inputs: Vec<Row>,
    units: [Row; UNITS],
    biases: [i16; UNITS],
    outputs: [f32; UNITS],
}

impl Network {
    /// The trained network for an aim.
    pub fn of(aim: Aim) -> &'static Self {
        static LOADED: [OnceLock<Network>; 6] = [const { OnceLock::new() }; 6];
        let (bytes, width): (&[u8], _) = match aim {
            Aim::Attack => (include_bytes!("../../../weights/blocks-attack.bin"), MODERN),
            Aim::Duel => (include_bytes!("../../../weights/blocks-duel.bin"), MODERN),
            Aim::Score => (include_bytes!("../../../weights/blocks-score.bin"), MODERN),
            Aim::Lines => (include_bytes!("../../../weights/blocks-lines.bin"), MODERN),
            Aim::Dig => (include_bytes!("../../../weights/blocks-dig.bin"), MODERN),
            Aim::Survive => (include_bytes!("../../../weights/blocks-survive.bin"), RETRO),
        };
        LOADED[aim as usize].get_or_init(|| Self::from_bytes(bytes, width))
    }

    /// Reads what [`Weights::to_bytes`] wrote for a field of this width.
    pub fn from_bytes(bytes: &[u8], width: usize) -> Self {
        let mut bytes = bytes.iter().copied();
        let mut byte = || bytes.next().unwrap_or(0);
        let mut upper = || i16::from_le_bytes([byte(), byte()]);
        let units = std::array::from_fn(|_| Row(std::array::from_fn(|_| upper())));
        let biases = std::array::from_fn(|_| upper());
        let outputs = std::array::from_fn(|_| f32::from(upper()) / (OUTPUT_SCALE * OUTPUT_SCALE));
        let row = |_| Row(std::array::from_fn(|_| (byte() as i8).into()));
        Self { inputs: (0..input_count(width)).map(row).collect(), units, biases, outputs }
    }

    /// The part of the first layer that depends only on what is to come.
    pub(super) fn context<const W: usize>(&self, outlook: Outlook<'_>, grounded: bool) -> Sums {
        let mut sums = [0.0; HIDDEN];
        for (input, chance) in Features::<W>::context(outlook, grounded) {
            for (sum, weight) in sums.iter_mut().zip(self.inputs[usize::from(input)].0) {
                *sum += chance * f32::from(weight);
            }
        }
        sums.map(|sum| (sum + 0.5_f32.copysign(sum)) as i16)
    }

    #[inline(always)]
    pub(super) fn value(&self, context: &Sums, active: &[u16]) -> f32 {
        let mut sums = *context;
        for &input in active {
            let Row(weights) = &self.inputs[usize::from(input)];
            for at in 0..HIDDEN {
                sums[at] = sums[at].wrapping_add(weights[at]);
            }
        }
        for sum in &mut sums {
            *sum = (*sum).clamp(0, MAX_HIDDEN).wrapping_mul(HIDDEN_GAIN);
        }
        let mut units = self.biases;
        for (unit, Row(weights)) in units.iter_mut().zip(&self.units) {
            for at in 0..HIDDEN {
                let product = (i32::from(sums[at]) * i32::from(weights[at])) >> 16;
                *unit = unit.wrapping_add(product as i16);
            }
        }
        let mut terms = [0.0; UNITS];
        for at in 0..UNITS {
            terms[at] = self.outputs[at] * f32::from(units[at].max(FLOORS[at]));
        }
        for half in [UNITS / 2, UNITS / 4, UNITS / 8] {
            for at in 0..half {
                terms[at] += terms[at + half];
            }
        }
        terms[0] + terms[1]
    }
}
