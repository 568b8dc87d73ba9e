//! One look for Bevy and egui: a palette, type, scenery, the cast, and shared widgets.

mod art;
mod badge;
mod bar;
mod blending;
mod button;
pub mod cast;
mod chart;
pub mod controls;
mod dialog;
pub mod echo;
mod fit;
pub mod fonts;
mod icons;
mod lettering;
mod palette;
pub mod reading;
pub mod road;
mod scene;
mod scenery;
mod screen;
pub mod shapes;
mod slide;
pub mod story;
mod style;
mod system_fonts;
mod thumbnail;
mod typecase;
mod typesetting;
pub mod widgets;

pub use art::Pictures;
pub use badge::{Author, Badge};
pub use bar::Bar;
use bevy::prelude::*;
pub use button::{Button, button_grid, take_refusal};
pub use chart::chart;
pub use dialog::{Answer, Dialog};
pub use fit::Fit;
pub use icons::fonts::regular as icon;
pub use lettering::Lettering;
#[cfg(test)]
pub use lettering::Typeset;
pub use palette::{Palette, to_bevy};
pub use scene::Scene;
pub use screen::{Corner, Form, Margins, Screen};
pub use thumbnail::thumbnail;

pub const GAP: f32 = 8.0;
pub const PAD: f32 = 14.0;
pub const ROUND: u8 = 11;
/// How far the edge of a button, tile or card shows below it.
pub const EDGE: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Palette>().init_resource::<shapes::Shapes>();
    app.add_plugins((art::plugin, blending::plugin, echo::plugin, scenery::plugin, slide::plugin, style::plugin));
    app.add_plugins((fonts::plugin, lettering::plugin, system_fonts::plugin, typesetting::plugin));
}

/// A value that one part of egui's pass leaves for another, or for the next frame. There is one of each type.
fn noted<T: Clone + Default + Send + Sync + 'static>(ctx: &bevy_egui::egui::Context) -> T {
    ctx.data(|data| data.get_temp(bevy_egui::egui::Id::NULL)).unwrap_or_default()
}

fn note<T: Clone + Send + Sync + 'static>(ctx: &bevy_egui::egui::Context, value: T) {
    ctx.data_mut(|data| data.insert_temp(bevy_egui::egui::Id::NULL, value));
}
