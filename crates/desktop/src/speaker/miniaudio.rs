//! The sound device through miniaudio, which loads the system's libraries at run time.

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::mixer::Mixer;

pub struct Device(maudio::device::Device<f32>);

impl Device {
    pub fn open(mut mixer: Mixer) -> MaResult<Self> {
        const _: () = assert!(gridplay_app::Sound::RATE == 48_000);
        quietly(|| {
            DeviceBuilder::playback()
                .f32()
                .playback_channels(1)
                .sample_rate(SampleRate::Sr48000)
                .with_callback(move |_, output| mixer.fill(output))
                .map(Self)
        })
    }

    pub fn start(&mut self) -> MaResult<()> {
        self.0.device_start()
    }

    pub fn stop(&mut self) -> MaResult<()> {
        self.0.device_stop()
    }
}

/// ALSA reports each card that it fails to find straight to stderr.
#[cfg(target_os = "linux")]
fn quietly<T>(work: impl FnOnce() -> T) -> T {
    use rustix::stdio::{dup2_stderr, stderr};
    let (Ok(kept), Ok(null)) = (stderr().try_clone_to_owned(), std::fs::File::create("/dev/null"))
    else {
        return work();
    };
    dup2_stderr(null).ok();
    let result = work();
    dup2_stderr(kept).ok();
    result
}

#[cfg(not(target_os = "linux"))]
fn quietly<T>(work: impl FnOnce() -> T) -> T {
    work()
}
