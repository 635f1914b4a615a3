//! The sound device. It is opened at the first sound, on a thread of its own, and stopped between
//! sounds, so that it delays nothing and costs nothing at rest.

#[cfg_attr(windows, path = "wasapi.rs")]
#[cfg_attr(not(windows), path = "miniaudio.rs")]
mod device;
mod mixer;

use std::collections::HashMap;
use std::error::Error;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Duration;

use device::Device;
use gridplay_app::Sound;
use mixer::{Mixer, Voice};

/// The device stops after this long without a new sound. Every sound is shorter.
const LINGER: Duration = Duration::from_secs(4);

#[derive(Default)]
pub struct Speaker(Option<Sender<(Sound, f32)>>);

impl Speaker {
    pub fn play(&mut self, sound: Sound, volume: f32) {
        let sender = self.0.get_or_insert_with(|| {
            let (sender, sounds) = channel();
            thread::spawn(move || serve(&sounds).ok());
            sender
        });
        // Without a device the thread has ended, and the game is silent.
        sender.send((sound, volume)).ok();
    }
}

fn serve(sounds: &Receiver<(Sound, f32)>) -> Result<(), Box<dyn Error>> {
    let (voices, mixer) = Mixer::new();
    let mut device = Device::open(mixer)?;
    let mut made: HashMap<Sound, Arc<[f32]>> = HashMap::new();
    let mut start = |(sound, volume): (Sound, f32)| {
        let samples = made.entry(sound).or_insert_with(|| sound.samples().into()).clone();
        voices.send(Voice::new(samples, volume)).ok();
    };
    for first in sounds {
        start(first);
        device.start()?;
        while let Ok(next) = sounds.recv_timeout(LINGER) {
            start(next);
        }
        device.stop()?;
    }
    Ok(())
}
