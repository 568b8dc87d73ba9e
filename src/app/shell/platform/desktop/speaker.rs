//! The loudspeaker, held only while sounds play: an open stream keeps a PC awake, and ignores a change of headphones.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use rodio::DeviceSinkBuilder;
use rodio::buffer::SamplesBuffer;

/// Longer than any sound.
const IDLE: Duration = Duration::from_secs(4);

/// Opening a device takes longer than a frame, so a thread does it.
static SPEAKER: LazyLock<Sender<SamplesBuffer>> = LazyLock::new(|| {
    let (speaker, sounds) = channel();
    std::thread::spawn(move || play_all(&sounds));
    speaker
});

pub fn play(samples: Vec<f32>, rate: u32) {
    if let Some(rate) = NonZero::new(rate) {
        _ = SPEAKER.send(SamplesBuffer::new(NonZero::<u16>::MIN, rate, samples));
    }
}

fn play_all(sounds: &Receiver<SamplesBuffer>) {
    for first in sounds {
        let mut sink = has_device().then(DeviceSinkBuilder::open_default_sink).and_then(Result::ok);
        // With no device, the sounds are dropped, so that it is not tried again for each.
        for sound in std::iter::once(first).chain(std::iter::from_fn(|| sounds.recv_timeout(IDLE).ok())) {
            if let Some(sink) = &mut sink {
                sink.log_on_drop(false);
                sink.mixer().add(sound);
            }
        }
    }
}

/// Without a device, ALSA prints pages of complaints.
fn has_device() -> bool {
    let runtime = std::env::var_os("XDG_RUNTIME_DIR").map(PathBuf::from);
    let has_server =
        runtime.is_some_and(|folder| ["pulse", "pipewire-0"].iter().any(|name| folder.join(name).exists()));
    let has_card = Path::new("/proc/asound/card0").exists() || Path::new("/dev/snd/by-path").exists();
    cfg!(not(target_os = "linux")) || has_card || has_server || std::env::var_os("PULSE_SERVER").is_some()
}
