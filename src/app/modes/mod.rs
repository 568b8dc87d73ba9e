//! One plugin for each mode. Modes know nothing of each other: they meet in [`super::shell::Place`].

mod campaign;
mod case;
mod credits;
mod daily;
mod ending;
pub mod exchange;
mod game;
mod insurance;
mod menu;
mod millionaire;
mod open;
mod options;
mod packs;
pub mod sandbox;

use bevy::prelude::*;
use strum::VariantArray;

use super::shell::Mode;

pub(super) fn plugin(app: &mut App) {
    for mode in Mode::VARIANTS {
        match mode {
            Mode::Menu => menu::plugin(app),
            Mode::Game => game::plugin(app),
            Mode::Sandbox => sandbox::plugin(app),
            Mode::Open => open::plugin(app),
            Mode::Options => options::plugin(app),
            Mode::Campaign => campaign::plugin(app),
            Mode::Insurance => insurance::plugin(app),
            Mode::Ending => ending::plugin(app),
            Mode::Daily => daily::plugin(app),
            Mode::Millionaire => millionaire::plugin(app),
            Mode::Exchange => exchange::plugin(app),
            Mode::Case => case::plugin(app),
            Mode::Packs => packs::list_plugin(app),
            Mode::Pack => packs::road_plugin(app),
            Mode::Results => packs::results_plugin(app),
            Mode::Credits => credits::plugin(app),
        }
    }
}
