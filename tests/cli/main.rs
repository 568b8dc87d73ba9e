//! The command line, tested through the built program.

mod backup;
#[cfg(all(feature = "gui", target_os = "linux"))]
#[path = "../support/desktop.rs"]
mod desktop;
mod exchange;
mod graph;
mod levels;
mod library;
mod marking;
mod millionaire;
mod pack;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod snapshots;
mod solve;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod window;
mod worksheet;
