//! What can appear over any mode: notices, warnings, help, the console, sharing, packs, backups and confetti.

pub mod backup;
mod confetti;
pub mod console;
mod help;
mod importing;
mod notices;
mod packing;
mod receiving;
mod sharing;
mod unsaved;

use bevy::prelude::*;
pub use help::{Guide, add_guide};
pub use packing::Packing;
pub use receiving::is_code;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((notices::plugin, unsaved::plugin, help::plugin, console::plugin));
    app.add_plugins((
        sharing::plugin,
        packing::plugin,
        receiving::plugin,
        importing::plugin,
        backup::plugin,
        confetti::plugin,
    ));
}
