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
}

impl Pace {
    /// Asks for more frames. Anything that animates calls this on every frame.
    pub fn wake(&mut self) {
        self.frames_wanted = self.frames_wanted.max(SETTLING_FRAMES);
    }

    /// Asks for a frame within that many seconds. Call it on every frame until the wait is over.
    pub fn wake_in(&mut self, seconds: f32) {
        self.sleep = self.sleep.min(seconds.max(0.01));
    }
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Pace { step: 0.0, frames_wanted: 10, sleep: LONGEST_SLEEP, slept: false });
    app.init_resource::<WinitSettings>();
    app.add_systems(First, read_clock.before(TimeSystems));
    app.add_systems(PreUpdate, measure_step).add_systems(Last, choose_sleep);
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
    pace.frames_wanted = pace.frames_wanted.saturating_sub(1);
    pace.slept = pace.frames_wanted == 0;
    if !pace.slept {
        redraw.write(RequestRedraw);
    }
    let sleep = std::mem::replace(&mut pace.sleep, LONGEST_SLEEP);
    let mode = UpdateMode::reactive_low_power(Duration::from_secs_f32(sleep));
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
