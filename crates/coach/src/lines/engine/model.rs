//! The learned weights, and their form in a file.

use super::danger::Danger;
use super::network::{ROWS, Row, WIDTH};
use super::ranker::RANKER_WEIGHTS;

/// A stored weight is a whole number of steps, and a step is a whole number of these.
const UNIT: f32 = 1.0 / 1024.0;
/// The finest steps that are worth their bits, in units.
const NETWORK_STEP: u8 = 6;
const RANKER_STEP: u8 = 40;

/// A network and the ranker that picks moves for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    /// The network's rows.
    pub network: Vec<Row>,
    /// The ranker's weights.
    pub ranker: Vec<f32>,
    /// What the network's loads mean for the chance of losing.
    pub danger: Danger,
}

impl Model {
    /// All zero.
    pub fn zero() -> Self {
        let (network, ranker) = (vec![Row::ZERO; ROWS], vec![0.0; RANKER_WEIGHTS]);
        Self { network, ranker, danger: Danger::default() }
    }

    /// Rounds the weights to bytes. Each group of them is its step and then a signed byte for
    /// each, or a lone 0 if they are all zero, as those of boards that cannot occur are. The danger's
    /// weights follow in full.
    pub fn to_bytes(&self) -> Vec<u8> {
        let network = self.network.iter().map(|row| (&row.0[..], NETWORK_STEP));
        let ranker = self.ranker.chunks(WIDTH).map(|group| (group, RANKER_STEP));
        let mut bytes = Vec::new();
        for (group, finest) in network.chain(ranker) {
            let largest = group.iter().fold(0.0, |largest, weight| weight.abs().max(largest));
            let step = ((largest / UNIT / f32::from(i8::MAX)).ceil() as u8).max(finest);
            let steps = |weight: &f32| (weight / UNIT / f32::from(step)).round() as i8;
            if steps(&largest) == 0 {
                bytes.push(0);
            } else {
                bytes.push(step);
                bytes.extend(group.iter().map(|weight| steps(weight).cast_unsigned()));
            }
        }
        bytes.extend(self.danger.0.iter().flat_map(|weight| weight.to_le_bytes()));
        bytes
    }

    /// Reads what [`Self::to_bytes`] wrote, unless it was for a model of another shape.
    pub fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        let mut model = Self::zero();
        let network = model.network.iter_mut().map(|row| &mut row.0[..]);
        for group in network.chain(model.ranker.chunks_mut(WIDTH)) {
            let step = *bytes.split_off_first()?;
            let stored = bytes.split_off(..if step == 0 { 0 } else { group.len() })?;
            for (weight, steps) in group.iter_mut().zip(stored) {
                *weight = f32::from(steps.cast_signed()) * f32::from(step) * UNIT;
            }
        }
        for weight in &mut model.danger.0 {
            *weight = f32::from_le_bytes(bytes.split_off(..size_of::<f32>())?.try_into().ok()?);
        }
        bytes.is_empty().then_some(model)
    }
}
