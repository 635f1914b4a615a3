//! Adds up the sounds that are playing.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

/// More sounds at once than this would only be noise.
const VOICES: usize = 12;

/// A sound that is playing.
pub struct Voice {
    samples: Arc<[f32]>,
    played: usize,
    volume: f32,
}

impl Voice {
    pub fn new(samples: Arc<[f32]>, volume: f32) -> Self {
        Self { samples, played: 0, volume }
    }
}

pub struct Mixer {
    arrivals: Receiver<Voice>,
    voices: Vec<Voice>,
}

impl Mixer {
    /// A mixer, and where to send it voices.
    pub fn new() -> (Sender<Voice>, Self) {
        let (sender, arrivals) = channel();
        (sender, Self { arrivals, voices: Vec::with_capacity(VOICES) })
    }

    /// Writes the next samples.
    pub fn fill(&mut self, output: &mut [f32]) {
        for voice in self.arrivals.try_iter() {
            if self.voices.len() < VOICES {
                self.voices.push(voice);
            }
        }
        output.fill(0.0);
        self.voices.retain_mut(|voice| {
            for (sum, sample) in output.iter_mut().zip(&voice.samples[voice.played..]) {
                *sum += sample * voice.volume;
            }
            voice.played += output.len();
            voice.played < voice.samples.len()
        });
        // A soft limiter: one sound stays almost as it is, and many at once do not clip.
        for sum in output {
            *sum = sum.tanh();
        }
    }
}

#[cfg(test)]
mod tests {
    use gridplay_app::Sound;

    use super::*;

    #[test]
    fn a_pile_of_sounds_plays_to_its_end_without_clipping() {
        let samples: Arc<[f32]> = Sound::Drop.samples().into();
        let (voices, mut mixer) = Mixer::new();
        for _ in 0..VOICES {
            voices.send(Voice::new(samples.clone(), 1.0)).unwrap();
        }
        let mut heard = Vec::new();
        while heard.is_empty() || !mixer.voices.is_empty() {
            let mut period = [9.0; 441];
            mixer.fill(&mut period);
            heard.extend(period);
        }
        assert_eq!(heard.len(), samples.len().next_multiple_of(441));
        assert!(heard.iter().all(|sample| sample.abs() < 1.0));
        assert!(heard.iter().zip(&*samples).all(|(mixed, one)| mixed.abs() >= one.abs()));
    }
}
