//! Quiet chimes, synthesised as they are needed.

use std::collections::HashMap;
use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{Player, platform};

/// Samples a second.
const RATE: u32 = 22_050;
/// The same sound isn't started again within this many seconds.
const LEAST_GAP: f64 = 0.06;

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Give,
    Take,
    /// A coin lands. Each of a run is a step higher.
    Land(u8),
    DebtCleared,
    /// Something small went as asked: a letter, an edit, an undo.
    Tick,
    Mistake,
    Win,
}

impl Sound {
    /// Each note's start and length in seconds, and its pitch in hertz.
    fn notes(self) -> Vec<(f32, f32, f32)> {
        const PENTATONIC: [f32; 6] = [784.0, 880.0, 1046.5, 1174.7, 1318.5, 1568.0];
        let notes: &[_] = match self {
            Self::Land(step) => &[(0.0, 0.2, PENTATONIC[usize::from(step) % PENTATONIC.len()])],
            Self::DebtCleared => &[(0.0, 0.18, 1046.5), (0.07, 0.3, 1568.0)],
            Self::Give => &[(0.0, 0.1, 523.3), (0.04, 0.12, 659.3)],
            Self::Take => &[(0.0, 0.1, 523.3), (0.04, 0.12, 392.0)],
            Self::Tick => &[(0.0, 0.07, 659.3)],
            Self::Mistake => &[(0.0, 0.18, 246.9), (0.09, 0.26, 207.7)],
            Self::Win => &[(0.1, 0.5, 523.3), (0.2, 0.5, 659.3), (0.3, 0.6, 784.0), (0.42, 1.1, 1046.5)],
        };
        notes.to_vec()
    }

    fn samples(self, volume: f32) -> Vec<f32> {
        let notes = self.notes();
        let end = notes.iter().map(|(start, length, _)| start + length).fold(0.0, f32::max);
        let chime = |time: f32, length: f32, pitch: f32| {
            let envelope = (time / 0.006).clamp(0.0, 1.0) * (1.0 - time / length).max(0.0).powi(3);
            envelope * ((TAU * pitch * time).sin() + 0.2 * (2.0 * TAU * pitch * time).sin())
        };
        let level =
            |time: f32| -> f32 { notes.iter().map(|&(start, length, pitch)| chime(time - start, length, pitch)).sum() };
        let sample = |index| 0.16 * volume * level(index as f32 / RATE as f32);
        (0..=(end * RATE as f32) as u32).map(sample).collect()
    }
}

/// Only the real window adds this, so that tests are silent.
pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, play);
}

fn play(
    mut sounds: MessageReader<Sound>,
    player: Res<Player>,
    time: Res<Time<Real>>,
    mut last_at: Local<HashMap<Sound, f64>>,
) {
    let (now, options) = (time.elapsed_secs_f64(), &player.options);
    for &sound in sounds.read().filter(|_| !options.mute && options.volume > 0.0) {
        if last_at.get(&sound).is_none_or(|then| now - then > LEAST_GAP) {
            last_at.insert(sound, now);
            platform::play(sound.samples(options.volume), RATE);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_quiet_with_no_click_at_either_end() {
        for sound in
            [Sound::Give, Sound::Take, Sound::Land(9), Sound::DebtCleared, Sound::Tick, Sound::Mistake, Sound::Win]
        {
            let heard = sound.samples(1.0);
            let peak = heard.iter().fold(0.0, |peak: f32, level| peak.max(level.abs()));
            assert!((0.05..0.4).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(heard[0].abs() < 0.001 && heard[heard.len() - 1].abs() < 0.001);
        }
    }
}
