//! The games that a new library starts with, embedded from saves/.

use super::{Game, formats};

macro_rules! saves {
    ($($name:literal),* $(,)?) => { [$(include_str!(concat!("../../saves/", $name, ".ron"))),*] };
}

const SAVES: [&str; 12] = saves![
    "triangle",
    "compass",
    "mushroom",
    "two-bridges",
    "double-dutch",
    "anchor",
    "paper-boat",
    "fir-tree",
    "window",
    "orion",
    "daisy-chain",
    "observatory",
];

/// Easiest first, each with its par.
pub fn games() -> Vec<Game> {
    SAVES.iter().map(|text| formats::read_saved(text).expect("tests read every embedded game")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dollar::testing::assert_ready_to_ship;

    #[test]
    fn every_starter_has_a_proven_par_above_the_last() {
        let pars: Vec<u64> = games().iter().map(|game| assert_ready_to_ship(game).unwrap()).collect();
        assert!(pars.is_sorted_by(|a, b| a < b), "{pars:?}");
    }

    #[test]
    fn every_file_is_embedded() {
        assert_eq!(std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/saves")).unwrap().count(), SAVES.len());
    }
}
