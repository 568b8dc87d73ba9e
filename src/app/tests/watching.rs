//! Solutions in beats, their timeline and their whole picture; reviews; and a board that is calm to read.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::rig::Rig;
use crate::app::board::{Coin, OnField};
use crate::app::shell::Place;
use crate::app::theme::Lettering;
use crate::dollar::testing::board;
use crate::dollar::{Board, campaign};
use crate::player::dollar::Opening;
use crate::player::testing::path;

/// Two triangles and a bridge. The money has to cross it too often for reasons to be told.
fn dumbbell() -> Board {
    board(&[9, 9, 9, -9, -9, -9], &[(0, 1), (1, 2), (2, 0), (2, 3), (3, 4), (4, 5), (5, 3)])
}

fn solving(board: Board) -> Rig {
    let mut rig = Rig::playing(board);
    rig.burst("Return");
    rig.until_shown("Timeline");
    rig.keys("Right Left");
    rig
}

/// Each coin's road, and whom it goes to.
fn coins(rig: &mut Rig) -> Vec<((usize, usize), usize)> {
    let world = rig.app.world_mut();
    let mut coins = Vec::from_iter(world.query::<&Coin>().iter(world).map(|coin| (coin.along.ends, coin.to)));
    coins.sort_unstable();
    coins.dedup();
    coins
}

fn on_the_field(rig: &mut Rig) -> Vec<String> {
    let world = rig.app.world_mut();
    let mut texts = world.query::<(&Lettering, &Visibility)>();
    let shown = texts.iter(world).filter(|(_, visibility)| **visibility != Visibility::Hidden);
    shown.map(|(lettering, _)| lettering.words.clone()).collect()
}

fn arrows(rig: &mut Rig) -> Vec<String> {
    let mut arrows = Vec::from_iter(on_the_field(rig).into_iter().filter(|words| words.starts_with('$')));
    arrows.sort();
    arrows
}

#[test]
fn a_group_moves_as_one_and_coins_cross_only_its_border_both_ways() {
    let mut rig = solving(dumbbell());
    while !rig.shows("crosses the bridge") {
        rig.frames(30);
        rig.keys("Right");
    }
    assert_eq!((coins(&mut rig), rig.resource::<OnField>().staging.group.len()), (vec![((2, 3), 3)], 3));
    rig.frames(30);
    rig.keys("Left");
    assert_eq!(coins(&mut rig), [((2, 3), 2)]);
}

#[test]
fn the_timeline_is_dragged_to_the_whole_picture_and_back() {
    let mut rig = solving(dumbbell());
    let middle = rig.find("Timeline");
    rig.drag(middle, middle + Vec2::X * 400.0);
    rig.assert_shows("Solved for you");
    assert_eq!(arrows(&mut rig), ["$27", "$9", "$9", "$9", "$9"]);
    rig.drag(middle, middle - Vec2::X * 400.0);
    assert_eq!((rig.session().moves(), arrows(&mut rig).len()), (0, 0));
    rig.keys("Space Space End");
    assert!(rig.session().is_won());
}

#[test]
fn with_reduced_motion_arrows_stand_for_the_coins() {
    let mut rig = solving(dumbbell());
    rig.app.world_mut().resource_mut::<crate::app::shell::Player>().options.reduced_motion = true;
    rig.frames(30);
    rig.keys("Right");
    assert!(coins(&mut rig).is_empty() && !arrows(&mut rig).is_empty());
}

#[test]
fn a_reason_is_read_before_its_move_and_lights_the_names_in_it() {
    let mut rig = solving(path());
    rig.keys("Right");
    rig.assert_shows("Abe must give");
    assert_eq!(rig.session().moves(), 0);
    assert!(rig.resource::<OnField>().staging.named.contains(&0));
    rig.keys("Right");
    assert_eq!(rig.session().moves(), 1);
}

#[test]
fn a_script_of_millions_of_moves_plays_in_half_a_minute() {
    let edges: Vec<_> = (0..39).map(|person| (person, person + 1)).collect();
    let mut values = [0; 40];
    (values[0], values[39]) = (1_000_000, -1_000_000);
    let mut rig = solving(board(&values, &edges));
    rig.keys("s Space");
    rig.frames(600);
    assert!(rig.session().is_won() && rig.session().moves() > 1_000_000);
}

#[test]
fn a_review_sets_both_wins_side_by_side_and_blames_only_what_differs() {
    let mut rig = Rig::playing(board(&[5, -1, 0, 0], &[(0, 1), (1, 2), (2, 3)]));
    rig.keys("2 Down 3 Down 0 Up Up v");
    rig.until("both wins", |rig| rig.values().len() == 8);
    assert_eq!(rig.values(), [3, 0, 1, 0, 4, 0, 0, 0]);
    assert_eq!(arrows(&mut rig), ["$1", "$1", "$2"]);
    rig.click(rig.person(6));
    rig.assert_shows("This is a review");
    rig.keys("Left");
    rig.assert_shows("In the shortest win, Abe gives only once");
    rig.keys("Left");
    rig.assert_shows("Abe gives, as in the shortest win");
    rig.keys("Left");
    rig.assert_shows("In the shortest win, Dee sits still");
    rig.keys("c");
    rig.until_shown("Abe must give");
    rig.keys("c Left Left Left t");
    assert_eq!((rig.values().len(), rig.session().moves()), (4, 1));
}

#[test]
fn a_preview_changes_the_money_for_a_moment_but_never_hides_what_a_move_did() {
    let mut rig = Rig::playing(path());
    let shows = |rig: &mut Rig, value: &str| on_the_field(rig).iter().any(|words| words == value);
    rig.point(rig.person(0));
    rig.frames(3);
    assert!(shows(&mut rig, "−2") && !shows(&mut rig, "−3"));
    rig.frames(40);
    assert!(shows(&mut rig, "−3"));
    rig.click(rig.person(0));
    rig.frames(15);
    assert!(shows(&mut rig, "−2") && !shows(&mut rig, "−1"));
}

#[test]
fn a_board_that_opens_under_the_pointer_shows_its_own_money() {
    let (mut rig, level) = (Rig::new(), Place::level(campaign::find("lily").unwrap()));
    rig.go(level.clone());
    rig.frames(20);
    let (untouched, on_somebody) = (on_the_field(&mut rig), rig.person(1));
    rig.keys("Esc");
    rig.point(on_somebody);
    rig.go(level);
    rig.frames(5);
    assert_eq!(BTreeSet::from_iter(on_the_field(&mut rig)), BTreeSet::from_iter(untouched));
}

#[test]
fn at_most_five_buttons_show_while_playing() {
    let mut rig = Rig::new();
    let levels = ["two-friends", "bell", "tent", "mask"].map(|id| Opening::level(campaign::find(id).unwrap()));
    for opening in levels.into_iter().chain([Opening::Endless, Opening::Number(4)]) {
        rig.go(Place::Game(opening));
        let row = rig.find("More").y;
        let bar = rig.widgets().into_iter().filter(|(_, rect, _)| (rect.center().y - row).abs() < 2.0);
        let labels = Vec::from_iter(bar.map(|(label, ..)| label));
        assert!(labels.len() <= 5, "{labels:?}");
    }
}
