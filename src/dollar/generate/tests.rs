//! What every generated board promises.

use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::dollar::greedy::debtors_take;
use crate::dollar::reasons::{Kind, chain, naive_moves};
use crate::dollar::solver::{Verdict, solve};
use crate::dollar::testing::{crossings, nearest_edge, nearest_people, par, seeded};

#[test]
fn bad_recipes_are_refused_by_name() {
    let refusal = |people, density, slack| {
        generate(&Recipe { people, density, slack, ..Recipe::default() }, "", 0).unwrap_err().to_string()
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
        let board = generate(&Recipe { people, density: 0.0, slack, ..Recipe::default() }, "edge", 0).unwrap();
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

#[test]
fn reasoned_boards_have_few_limits_and_one_shortest_win_of_their_grade() {
    for (grade, index) in Reasoned::ALL.into_iter().flat_map(|grade| (0..5).map(move |index| (grade, index))) {
        let (people, slack) = (grade.usual_people() - 1 + index as usize % 3, index as i64 % 3 - 1);
        let recipe = Recipe { people, slack, reasoned: Some(grade), ..Recipe::default() };
        let board = generate(&recipe, "reasoned", index).unwrap();
        let par = par(&board).unwrap();
        let chain = chain(&board, par);
        assert_eq!((chain.is_complete, chain.hardest()), (true, Some(grade.hardest())));
        assert!(grade == Reasoned::Easy || naive_moves(&board) != Some(par));
        assert!((1..=4).contains(&board.people().iter().filter(|one| !one.limits.is_none()).count()));
        assert_eq!((board.people().len(), board.bank() - board.genus(), crossings(board.draft())), (people, slack, 0));
        let redrawn = generate(&Recipe { layout: Layout::Circle, ..recipe }, "reasoned", index).unwrap();
        assert!(redrawn.same_puzzle(&board) && redrawn != board);
    }
}

#[test]
fn a_range_of_par_is_kept_with_and_without_reasons() {
    for (range, reasoned) in [("1", None), ("4-6", None), ("20", None), ("3", Some(Reasoned::Medium))] {
        let pars: Pars = range.parse().unwrap();
        for index in 0..4 {
            let board = generate(&Recipe { par: Some(pars), reasoned, ..Recipe::default() }, "par", index).unwrap();
            assert!((pars.least..=pars.most).contains(&par(&board).unwrap()), "{range}");
        }
    }
    for bad in ["", "0", "0-3", "6-4", "-3", "4-", "1-1001", "four", "1-2-3"] {
        assert!(bad.parse::<Pars>().is_err(), "{bad}");
    }
}

#[test]
fn what_cannot_be_reasoned_out_is_refused() {
    let hard = Recipe { reasoned: Some(Reasoned::Hard), ..Recipe::default() };
    let recipes = [
        (Recipe { people: 31, ..hard }, "at most 30 people"),
        (Recipe { par: "31".parse().ok(), ..hard }, "a par of at most 30"),
        (Recipe { people: 1, ..hard }, "from 2 to"),
        (Recipe { par: "1".parse().ok(), ..hard }, "no such board"),
    ];
    for (recipe, refusal) in recipes {
        assert!(generate(&recipe, "", 0).unwrap_err().to_string().contains(refusal), "{refusal}");
    }
}

#[test]
fn composing_keeps_the_drawing_and_can_do_without_limits() {
    let drawing = generate(&Recipe { people: 7, ..Recipe::default() }, "plain", 0).unwrap();
    let wanted = Wanted {
        hardest: Kind::Counting..=Kind::WhatIf,
        par: 4..=5,
        bank: drawing.genus(),
        limits: &[],
        limited: 0..=0,
        defeats_naive_play: true,
    };
    let found = compose(&drawing, &wanted, &mut Dice::new("test", "", 0), 5_000_000).unwrap();
    assert!(found.is_as_wanted && !found.board.has_limits());
    assert_eq!(found.chain, chain(&found.board, par(&found.board).unwrap()));
    assert_eq!(with_values(&found.board, drawing.values()).unwrap(), drawing);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn boards_are_winnable_with_a_debtor_and_no_crossings(
        people in 3..30usize, density in 0.0..=1.0f32, slack in -1..20i64, seed in ".*",
    ) {
        let board = generate(&Recipe { people, density, slack, ..Recipe::default() }, &seed, 0).unwrap();
        prop_assert_eq!((board.people().len(), board.bank() - board.genus()), (people, slack));
        prop_assert!(board.values().iter().any(|&value| value < 0));
        prop_assert!(debtors_take(&board, &board.values()).is_some());
        prop_assert_eq!(crossings(board.draft()), 0);
        prop_assert!(nearest_people(board.draft()) >= layout::SPACING);
        prop_assert!(nearest_edge(board.draft()) >= layout::CLEARANCE);
    }
}

fn doodle(text: &str) -> Board {
    crate::dollar::sketch::listing::read(text, &Draft::default()).unwrap().try_into().unwrap()
}

const HOUSE: &str = "0-1-2-3-0\n2-4-3\n1-5-6-2";

#[test]
fn a_deal_has_the_par_grade_and_limits_asked_for_and_keeps_the_drawing() {
    let drawn = doodle(&format!("{HOUSE}\n4 = 0 takes 0"));
    let limits = |board: &Board| Vec::from_iter(board.people().iter().map(|person| person.limits));
    for way in [DealtLimits::Kept, DealtLimits::Lifted, DealtLimits::Chosen] {
        // Without limits to block the other ways, several moves are seldom each the only way.
        for grade in Reasoned::ALL.into_iter().skip(usize::from(way != DealtLimits::Chosen)) {
            let deal = Deal { par: Some(Pars { least: 3, most: 6 }), grade: Some(grade), limits: way };
            let dealt = Dealer::new(&drawn, deal, "seed").finish().unwrap();
            let (board, par) = (&dealt.board, par(&dealt.board).unwrap());
            let chain = chain(board, par);
            assert!(dealt.is_as_asked && chain.is_complete && (3..=6).contains(&par), "{deal:?}");
            assert_eq!(chain.hardest(), Some(grade.hardest()));
            assert_eq!((board.edges(), layout::spots(board.draft())), (drawn.edges(), layout::spots(drawn.draft())));
            assert_eq!(board.has_limits(), way != DealtLimits::Lifted);
            assert!(way != DealtLimits::Kept || limits(board) == limits(&drawn));
        }
    }
}

#[test]
fn a_deal_that_cannot_be_had_is_the_nearest_or_none() {
    let hard = Deal { grade: Some(Reasoned::Hard), ..Deal::default() };
    let nearest = Dealer::new(&doodle("0-1"), hard, "seed").finish().unwrap();
    assert!(!nearest.is_as_asked && par(&nearest.board) > Some(0));
    let locked = doodle("0-1\n0 = 0 padlock\n1 = 0 padlock");
    assert_eq!(Dealer::new(&locked, Deal::default(), "seed").finish(), Err(GenerateError::NoDeal));
}
