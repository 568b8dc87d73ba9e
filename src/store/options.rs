//! The player's options.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize};

use super::{Document, SortBy};
use crate::dollar::formats::Site;
use crate::dollar::layout::Layout;
use crate::words::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    Dark,
    Light,
}

impl Theme {
    pub const ALL: [Self; 2] = [Self::Dark, Self::Light];
}

impl std::fmt::Display for Theme {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.pad(match self {
            Self::Dark => "dark",
            Self::Light => "light",
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// Show each person's index.
    pub indices: bool,
    /// Show par, and offer a peek at the solver's moves.
    pub best: bool,
    pub sortby: SortBy,
    /// For generated games.
    pub layout: Layout,
    /// Of animations; 1 is normal.
    #[serde(deserialize_with = "speed")]
    pub speed: f32,
    /// Show whether par is still within reach.
    pub reach: bool,
    pub theme: Theme,
    pub colour_blind: bool,
    pub reduced_motion: bool,
    /// Of the interface.
    #[serde(deserialize_with = "scale")]
    pub scale: f32,
    #[serde(deserialize_with = "volume")]
    pub volume: f32,
    pub mute: bool,
    pub fullscreen: bool,
    /// No scenery or faces.
    pub plain: bool,
    /// Shows each person's gives minus takes.
    pub tallies: bool,
    /// `None` follows the system.
    pub language: Option<Language>,
    /// Where links to boards and packs lead.
    pub site: Option<Site>,
}

impl Options {
    pub const SPEEDS: RangeInclusive<f32> = 0.25..=4.0;
    pub const SCALES: RangeInclusive<f32> = 0.75..=2.0;
    pub const VOLUMES: RangeInclusive<f32> = 0.0..=1.0;
}

impl Default for Options {
    fn default() -> Self {
        Self {
            indices: true,
            best: true,
            sortby: SortBy::default(),
            layout: Layout::default(),
            speed: 1.0,
            reach: false,
            theme: Theme::default(),
            colour_blind: false,
            reduced_motion: false,
            scale: 1.0,
            volume: 0.5,
            mute: false,
            fullscreen: false,
            plain: false,
            tallies: true,
            language: None,
            site: None,
        }
    }
}

impl Document for Options {
    const FILE: &str = "options.ron";
    const VERSION: u32 = 1;

    fn merge(&mut self, base: &Self, theirs: &Self) {
        super::merge::fields(self, base, theirs);
    }
}

fn speed<'de, D: Deserializer<'de>>(file: D) -> Result<f32, D::Error> {
    Ok(clamped(f32::deserialize(file)?, &Options::SPEEDS, Options::default().speed))
}

fn scale<'de, D: Deserializer<'de>>(file: D) -> Result<f32, D::Error> {
    Ok(clamped(f32::deserialize(file)?, &Options::SCALES, Options::default().scale))
}

fn volume<'de, D: Deserializer<'de>>(file: D) -> Result<f32, D::Error> {
    Ok(clamped(f32::deserialize(file)?, &Options::VOLUMES, Options::default().volume))
}

fn clamped(number: f32, range: &RangeInclusive<f32>, default: f32) -> f32 {
    if number.is_nan() { default } else { number.clamp(*range.start(), *range.end()) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Store;

    fn load(text: &str) -> Options {
        let store = Store::in_memory();
        store.write(Options::FILE, text).unwrap();
        store.load().unwrap().unwrap()
    }

    #[test]
    fn missing_options_have_defaults_and_wild_ones_are_clamped() {
        let options = load("(version: 1, data: (speed: 900, scale: NaN, volume: -inf))");
        assert_eq!(options, Options { speed: 4.0, volume: 0.0, ..Options::default() });
    }

    #[test]
    fn version_1_is_still_read() {
        let options = load(include_str!("../../tests/fixtures/options-v1.ron"));
        assert_eq!((options.sortby, options.layout, options.theme), (SortBy::Best, Layout::Shell, Theme::Light));
        assert_eq!((options.indices, options.speed, options.fullscreen), (false, 2.0, true));
    }
}
