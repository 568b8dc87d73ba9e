//! What every generated board promises.

use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::dollar::greedy::debtors_take;
use crate::dollar::solver::{Verdict, solve};
use crate::dollar::testing::{crossings, nearest_edge, nearest_people, seeded};

#[test]
fn bad_recipes_are_refused_by_name() {
    let refusal = |people, density, slack| {
        generate(&Recipe { people, density, slack, layout: Layout::Planar }, "", 0).unwrap_err().to_string()
    };
    assert!(refusal(1, 0.5, 0).contains("from 2 to 1,000 people"));
    assert!(refusal(1001, 0.5, 0).contains("not 1,001"));
    assert!(refusal(5, f32::NAN, 0).contains("density"));
    assert!(refusal(8, 0.5, i64::MIN).contains("as low as −6"));
    assert!(refusal(8, 0.5, i64::MAX).contains("limit of 900,000"));
}

#[test]
fn the_extremes_of_slack_work() {
    for (people, slack) in [(2, 0), (3, -1), (4, -2), (5, -3), (8, -6), (60, -58), (2, MAX_SLACK), (30, MAX_SLACK)] {
        let board = generate(&Recipe { people, density: 0.0, slack, layout: Layout::Planar }, "edge", 0).unwrap();
        assert_eq!(board.bank() - board.genus(), slack);
        assert!(board.values().iter().any(|&value| value < 0));
    }
}

#[test]
fn the_seed_decides_the_puzzle_and_the_layout_only_draws_it() {
    let puzzle = |layout, seed, index| {
        let board = generate(&Recipe { layout, ..Recipe::default() }, seed, index).unwrap();
        (board.values(), board.edges().to_vec())
    };
    assert_eq!(puzzle(Layout::Planar, "a", 0), puzzle(Layout::Shell, "a", 0));
    assert_ne!(puzzle(Layout::Planar, "a", 0), puzzle(Layout::Planar, "a", 1));
    assert_ne!(puzzle(Layout::Planar, "a", 0), puzzle(Layout::Planar, "b", 0));
}

#[test]
fn par_rises_with_the_presets() {
    let median_par = |preset: Preset| {
        let mut pars = [0, 1, 2, 3, 4].map(|index| {
            let board = generate(&preset.recipe(), "presets", index).unwrap();
            let Verdict::Winnable(win) = solve(&board, &board.values(), Duration::from_secs(60)) else { panic!() };
            win.moves()
        });
        pars.sort_unstable();
        pars[2]
    };
    let pars = Preset::ALL.map(median_par);
    assert!(pars[0] >= 3 && pars.is_sorted_by(|a, b| a < b), "{pars:?}");
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn boards_are_winnable_with_a_debtor_and_no_crossings(
        people in 3..30usize, density in 0.0..=1.0f32, slack in -1..20i64, seed in ".*",
    ) {
        let board = generate(&Recipe { people, density, slack, layout: Layout::Planar }, &seed, 0).unwrap();
        prop_assert_eq!((board.people().len(), board.bank() - board.genus()), (people, slack));
        prop_assert!(board.values().iter().any(|&value| value < 0));
        prop_assert!(debtors_take(&board, &board.values()).is_some());
        prop_assert_eq!(crossings(board.draft()), 0);
        prop_assert!(nearest_people(board.draft()) >= layout::SPACING);
        prop_assert!(nearest_edge(board.draft()) >= layout::CLEARANCE);
    }
}
