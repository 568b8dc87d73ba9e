//! With `DOLLAR_GAME_TIMINGS` set, prints the seconds that our own systems take in each frame.
//! The window's benchmark reads it.

use std::io::Write;
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{EguiPreUpdateSet, EguiPrimaryContextPass};
use web_time::Instant;

use super::saving::Saving;
use super::{Draw, Placed, Stage};

#[derive(Resource)]
struct Stopwatch {
    lap_began: Instant,
    ours: Duration,
}

pub fn plugin(app: &mut App) {
    if std::env::var_os("DOLLAR_GAME_TIMINGS").is_none() {
        return;
    }
    app.insert_resource(Stopwatch { lap_began: Instant::now(), ours: Duration::ZERO });
    let gate = (start.after(EguiPreUpdateSet::ProcessInput).before(Stage::Input), stop.after(Stage::Input));
    app.add_systems(PreUpdate, gate);
    app.add_systems(Update, (start.before(Stage::Input), stop.after(Stage::Animate)));
    app.add_systems(PostUpdate, (start.before(Stage::Animate), stop.after(Stage::Animate)).in_set(Placed));
    app.add_systems(EguiPrimaryContextPass, (start.before(Draw::Screen), stop.after(Draw::Finish)));
    app.add_systems(Last, (start.before(Saving), (stop, report).chain().after(Saving)));
}

fn start(mut watch: ResMut<Stopwatch>) {
    watch.lap_began = Instant::now();
}

fn stop(mut watch: ResMut<Stopwatch>) {
    let lap = watch.lap_began.elapsed();
    watch.ours += lap;
}

fn report(mut watch: ResMut<Stopwatch>) {
    let ours = std::mem::take(&mut watch.ours);
    let _ = writeln!(std::io::stderr(), "{:.6}", ours.as_secs_f64());
}
