//! Lets the window sleep whenever nothing is moving.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};

/// Enough for a click to reach a panel, its action to be applied, and the result to be laid out and drawn.
const SETTLING_FRAMES: u8 = 4;
const LONGEST_SLEEP: f32 = 60.0;

#[derive(Resource)]
pub struct Pace {
    /// Seconds that animations should advance by in this frame. It leaves out time spent asleep.
    pub step: f32,
    frames_wanted: u8,
    sleep: f32,
    slept: bool,
    /// Whether work off the frame was awaited in this frame, and in the one before.
    awaited: [bool; 2],
}

impl Pace {
    /// Asks for more frames. Anything that animates calls this on every frame.
    pub fn wake(&mut self) {
        self.frames_wanted = self.frames_wanted.max(SETTLING_FRAMES);
    }

    /// Call it on every frame while a job is under way. A browser's jobs run on the frames themselves.
    pub fn await_work(&mut self) {
        self.awaited[0] = true;
        if cfg!(target_arch = "wasm32") { self.wake() } else { self.wake_in(0.04) }
    }

    #[cfg(test)]
    pub fn has_just_awaited_work(&self) -> bool {
        self.awaited[1]
    }

    /// Asks for a frame within that many seconds. Call it on every frame until the wait is over.
    pub fn wake_in(&mut self, seconds: f32) {
        self.sleep = self.sleep.min(seconds.max(0.01));
    }
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Pace { step: 0.0, frames_wanted: 10, sleep: LONGEST_SLEEP, slept: false, awaited: [false; 2] });
    app.init_resource::<WinitSettings>();
    app.add_systems(First, read_clock.before(TimeSystems));
    app.add_systems(PreUpdate, measure_step).add_systems(Last, choose_sleep.after(super::saving::Saving));
}

/// Bevy takes a frame's time from the end of the one before. A sleep would then seem to come after the press that
/// ended it, and egui would take that press for a long one instead of a click.
fn read_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    if !matches!(*strategy, TimeUpdateStrategy::ManualDuration(_)) {
        *strategy = TimeUpdateStrategy::ManualInstant(bevy::platform::time::Instant::now());
    }
}

fn measure_step(time: Res<Time<Real>>, mut pace: ResMut<Pace>) {
    pace.step = time.delta_secs().min(if pace.slept { 1.0 / 60.0 } else { 0.25 });
}

fn choose_sleep(mut pace: ResMut<Pace>, mut settings: ResMut<WinitSettings>, mut redraw: MessageWriter<RequestRedraw>) {
    if pace.awaited == [false, true] {
        pace.wake();
    }
    pace.awaited = [false, pace.awaited[0]];
    pace.frames_wanted = pace.frames_wanted.saturating_sub(1);
    pace.slept = pace.frames_wanted == 0;
    if !pace.slept {
        redraw.write(RequestRedraw);
    }
    let sleep = std::mem::replace(&mut pace.sleep, LONGEST_SLEEP);
    let mode = UpdateMode::reactive_low_power(Duration::from_secs_f32(sleep));
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
