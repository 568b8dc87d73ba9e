//! The mode of Goods Exchange.

use bevy::prelude::*;

use super::rig::Rig;
use crate::app::modes::exchange::seating::Seating;
use crate::app::shell::Place;
use crate::daily::{self, Kind};
use crate::player::exchange::Attempt;
use crate::player::testing::{DAY, Machine};

fn tray(rig: &Rig, item: usize) -> Vec2 {
    rig.resource::<Seating>().item_place(item, None).unwrap()
}

fn face(rig: &Rig, person: usize) -> Vec2 {
    rig.resource::<Seating>().seat(person).unwrap().face
}

#[test]
fn the_worked_example_is_won_by_drag_click_key_and_typing() {
    let mut rig = Rig::new();
    rig.press("Goods Exchange");
    rig.press("Try it myself");
    rig.press("Check");
    rig.assert_shows("Give everybody an item first");
    rig.pause();
    rig.drag(tray(&rig, 4), face(&rig, 0));
    rig.click(tray(&rig, 2));
    rig.click(face(&rig, 1));

    let mut rig = rig.restart();
    rig.keys("g l Down Down Down 1 t");
    rig.enter("(Sarah, yellow pen), (David, blue watch)");
    rig.keys("Return");
    rig.assert_shows("All 5 are right!");
    assert!(rig.profile().puzzles.records.example_won);
}

#[test]
fn a_wrong_answer_points_to_where_each_item_last_moved() {
    let mut rig = Rig::new();
    rig.keys("g a 5 3 1 2 4 Return");
    rig.assert_shows("2 of 5 were misplaced");
    rig.assert_shows("blue watch: step 3");
    rig.assert_shows("yellow pen: never moved");
}

#[test]
fn steps_are_ticked_off_by_click_and_key_and_stay_ticked() {
    let machine = Machine::default();
    let mut rig = Rig::start(machine.clone(), None);
    rig.keys("g a");
    rig.press("Tick off step 2");
    rig.keys(". . ,");
    rig.restart();
    assert_eq!(Attempt::open(None, &mut machine.run()).sheet().ticked(), &[0, 1].into());
}

#[test]
fn the_memory_variant_shows_one_step_at_a_time() {
    let mut rig = Rig::new();
    rig.keys("g n");
    rig.press("Memory");
    rig.press("Start");
    rig.keys("Return");
    assert!(rig.shows("Step 1 of") && !rig.shows("What happened"));
    rig.keys("1");
    rig.assert_shows("Hear the whole story first");
}

#[test]
fn the_daily_puzzle_counts_for_the_day_and_the_streak() {
    let mut rig = Rig::new();
    rig.keys("d 3");
    let pairs = (1..).zip(daily::exchange(DAY).story().answer()).map(|(person, item)| format!("{person} {}", item + 1));
    rig.paste(&pairs.collect::<Vec<_>>().join(", "));
    rig.keys("Return");
    assert!(rig.profile().dailies.get(Kind::Exchange, DAY).unwrap().is_win());
    assert_eq!(rig.profile().streak(Kind::Exchange).current, 1);
}

#[test]
fn the_rest_can_keep_their_own_and_clearing_can_be_undone() {
    let mut rig = Rig::new();
    rig.keys("g a 5 3 1 Down 2 k x z Return");
    rig.assert_shows("All 5 are right!");
}

#[test]
fn a_long_story_scrolls_by_key_and_the_next_starts_at_its_top() {
    let mut rig = Rig::new();
    let first_step = |rig: &mut Rig| rig.find("What happened").y;
    let start = |rig: &mut Rig| ["More", "New", "Expert", "Start"].into_iter().for_each(|label| rig.press(label));
    rig.keys("g");
    start(&mut rig);
    let top = first_step(&mut rig);
    rig.keys("PageDown");
    assert!(first_step(&mut rig) < top - 100.0);
    start(&mut rig);
    assert_eq!(first_step(&mut rig), top);
}

#[test]
fn a_phone_says_how_many_people_are_out_of_view_and_has_undo() {
    let mut rig = Rig::new();
    rig.keys("g n");
    ["Expert", "Start"].into_iter().for_each(|label| rig.press(label));
    rig.resize(390, 844);
    rig.settle();
    rig.assert_shows("Undo");
    let (cue, before) = (rig.labels().into_iter().find(|label| label.ends_with(" more")).unwrap(), face(&rig, 0));
    rig.press(&cue);
    assert!(face(&rig, 0).y < before.y && !rig.shows(&cue));
}

#[test]
fn only_a_win_that_lengthens_the_streak_speaks_of_it() {
    let mut rig = Rig::new();
    let win = |rig: &mut Rig, day| {
        rig.go(Place::Exchange(Some(day)));
        let pairs = (1..).zip(daily::exchange(day).story().answer()).map(|(who, item)| format!("{who} {}", item + 1));
        rig.paste(&pairs.collect::<Vec<_>>().join(", "));
        rig.keys("Return");
        rig.assert_shows("are right!");
        let speaks = rig.shows("in a row");
        rig.keys("Esc");
        speaks
    };
    assert!(!win(&mut rig, DAY));
    rig.machine.pass_midnight();
    assert!(win(&mut rig, DAY.tomorrow().unwrap()));
    assert!(!win(&mut rig, DAY.yesterday().unwrap()));
}

#[test]
fn in_a_town_that_scrolls_the_last_item_can_be_given_to_the_first_person() {
    let mut rig = Rig::new();
    rig.keys("g n");
    ["Expert", "Start"].into_iter().for_each(|label| rig.press(label));
    rig.resize(360, 560);
    rig.settle();
    let middle = face(&rig, 2);
    rig.wheel(middle, -20);
    rig.click(tray(&rig, 9));
    rig.wheel(middle, 20);
    rig.click(face(&rig, 0));
    let machine = rig.restart().machine;
    assert_eq!(Attempt::open(None, &mut machine.run()).sheet().placed()[0], Some(9));
}

#[test]
fn an_item_given_to_somebody_half_in_view_stays_in_view() {
    let mut rig = Rig::new();
    rig.resize(640, 340);
    rig.press("Goods Exchange");
    rig.press("Try it myself");
    let field = rig.resource::<crate::app::shell::Field>().rect;
    let is_slot_seen = |rig: &Rig| field.contains(rig.resource::<Seating>().seat(1).unwrap().slot);
    assert!(field.contains(face(&rig, 1)) && !is_slot_seen(&rig));
    rig.click((0..5).map(|item| tray(&rig, item)).find(|&at| field.contains(at)).unwrap());
    rig.click(face(&rig, 1));
    assert!(is_slot_seen(&rig));
}
