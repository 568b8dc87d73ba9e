//! A second tap or Return never acts on what the first one brought up.

use super::rig::Rig;
use crate::app::shell::{Mode, Playing};
use crate::daily::Kind;
use crate::player::dollar::Activity;
use crate::player::testing::{DAY, path};

fn is_left_to_the_player(rig: &Rig) -> bool {
    matches!(rig.resource::<Playing>().activity(), Activity::Playing) && rig.session().moves() == 0
}

#[test]
fn return_twice_opens_a_level_and_does_not_solve_it() {
    for way_there in ["Return", "c Return", "o 4 Return"] {
        let mut rig = Rig::new();
        rig.keys(way_there);
        rig.burst("Return");
        rig.settle();
        assert!(rig.mode() == Mode::Game && is_left_to_the_player(&rig), "{way_there}");
        rig.keys("Return");
        assert!(!is_left_to_the_player(&rig), "a Return that is meant still solves");
    }
}

#[test]
fn return_after_an_index_does_not_solve() {
    let mut rig = Rig::playing(path());
    rig.keys("0 Return");
    assert!(is_left_to_the_player(&rig));
    rig.assert_shows("Return is for solving");
}

#[test]
fn a_key_that_follows_straight_on_return_reaches_the_game() {
    let mut rig = Rig::new();
    rig.keys("o 4");
    for keys in ["Return", "0", "Up"] {
        rig.burst(keys);
        rig.frames(1);
    }
    assert_eq!(rig.session().moves(), 1);
}

#[test]
fn a_double_tap_on_check_stays_on_the_result() {
    let mut rig = Rig::new();
    rig.keys("g a 5 3 1 2 4");
    rig.double_tap("Check");
    rig.assert_shows("2 of 5 were misplaced");
}

#[test]
fn a_double_tap_tells_one_step_of_a_story_to_remember() {
    let mut rig = Rig::new();
    rig.keys("g n");
    ["Memory", "Start"].into_iter().for_each(|label| rig.press(label));
    rig.double_tap("Next step");
    rig.assert_shows("Step 1 of");
}

#[test]
fn neither_a_double_tap_nor_a_return_gives_up_the_day() {
    for (width, height) in [(1000, 700), (390, 844)] {
        let mut rig = Rig::new();
        rig.resize(width, height);
        rig.keys("d 2");
        rig.press("More");
        rig.double_tap("Give up");
        rig.assert_shows("Give up this round?");
        rig.keys("Return");
        assert!(rig.profile().dailies.get(Kind::Millionaire, DAY).is_none());
    }
}

#[test]
fn two_quick_taps_on_undo_take_back_two_moves() {
    let mut rig = Rig::playing(path());
    rig.keys("2 Up Up Up");
    rig.double_tap("Undo");
    assert_eq!(rig.session().moves(), 1);
}

#[test]
fn the_return_that_was_meant_for_continue_does_not_solve_a_resumed_game() {
    let mut rig = Rig::playing(path());
    rig.keys("2 Up");
    let mut rig = rig.restart();
    rig.keys("Return");
    assert!(matches!(rig.resource::<Playing>().activity(), Activity::Playing));
    rig.keys("Return");
    rig.until_shown("Solved for you");
}

#[test]
fn a_double_tap_spends_one_hint_and_adds_one_person() {
    let mut rig = Rig::new();
    rig.keys("m Right");
    rig.double_tap("Hint");
    assert!(rig.shows("6 letters. Later hints lead to the exact word") && !rig.shows("It uses"));
    rig.keys("Esc s");
    rig.double_tap_at(bevy::math::Vec2::new(500.0, 300.0));
    assert_eq!(rig.values(), [0]);
}

#[test]
fn a_second_tap_on_the_return_key_leaves_the_words_result_in_view() {
    let mut rig = Rig::new();
    rig.keys("m c a t");
    rig.double_tap("Play the word");
    assert!(!rig.shows("Type a word first"));
}
