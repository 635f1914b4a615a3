//! The sound device on Windows, through cpal, since miniaudio's bindings do not compile with MinGW.

use std::error::Error;
use std::sync::{Arc, Mutex};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Stream, StreamConfig};
use gridplay_app::Sound;

use super::mixer::Mixer;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub struct Device {
    mixer: Arc<Mutex<Mixer>>,
    stream: Option<Stream>,
}

impl Device {
    pub fn open(mixer: Mixer) -> Result<Self> {
        Ok(Self { mixer: Arc::new(Mutex::new(mixer)), stream: None })
    }

    /// Each start makes a new stream, since the old one fails once its headphones are unplugged.
    pub fn start(&mut self) -> Result<()> {
        let device = cpal::default_host().default_output_device().ok_or("no sound device")?;
        let format = StreamConfig {
            channels: 1,
            sample_rate: Sound::RATE,
            buffer_size: BufferSize::Default,
        };
        let mixer = self.mixer.clone();
        let fill = move |output: &mut [f32], _: &_| {
            if let Ok(mut mixer) = mixer.lock() {
                mixer.fill(output);
            }
        };
        Ok(self.stream.insert(device.build_output_stream(format, fill, drop, None)?).play()?)
    }

    pub fn stop(&mut self) -> Result<()> {
        self.stream = None;
        Ok(())
    }
}
