//! Where Tab goes, and where the focus is left.

use std::collections::HashSet;

use bevy_egui::egui::accesskit::Action;

use super::everywhere::on_every_screen;
use super::rig::Rig;
use crate::app::input::access::Outline;
use crate::app::shell::{Mode, Speech};
use crate::player::testing::path;

#[test]
fn tab_reaches_every_control_on_every_screen() {
    on_every_screen(&mut Rig::new(), |rig| {
        let controls =
            rig.resource::<Outline>().entries.iter().filter(|entry| entry.node.supports_action(Action::Click));
        let widgets = controls.filter(|entry| entry.node.position_in_set().is_none());
        let mut left: HashSet<_> = widgets.map(|entry| (entry.id, entry.name().to_owned())).collect();
        for _ in 0..left.len() + 30 {
            rig.burst("Tab");
            rig.frames(3);
            left.retain(|(id, _)| Some(*id) != rig.resource::<Outline>().focus);
            if left.is_empty() {
                break;
            }
        }
        assert!(left.is_empty(), "Tab misses {left:?} in {:?}", rig.mode());
        rig.click(bevy::math::Vec2::splat(2.0));
    });
}

#[test]
fn tab_goes_in_reading_order_and_the_board_is_one_stop() {
    let mut rig = Rig::playing(path());
    let stops = [(); 7].map(|()| {
        rig.keys("Tab");
        rig.focused().split([' ', ',']).next().unwrap().to_owned()
    });
    assert_eq!(stops, ["Back", "GENUS", "BANK", "MOVES", "Help", "Abe", "Undo"]);
    rig.keys("Shift+Tab Right");
    assert!(rig.focused().starts_with("Bea"));
    rig.keys("Shift+Tab");
    assert_eq!(rig.focused(), "Help");
}

#[test]
fn return_and_space_work_what_has_the_focus_and_do_not_solve() {
    let mut rig = Rig::playing(path());
    rig.tab_to("Abe");
    rig.keys("Return Space");
    assert_eq!(rig.values(), [3, -1, 0]);
    rig.tab_to("Undo");
    rig.keys("Return");
    assert_eq!(rig.values(), [4, -2, 0]);
}

#[test]
fn the_focus_stays_within_a_dialog_and_returns_after_it() {
    let mut rig = Rig::new();
    rig.keys("g");
    rig.tab_to("More");
    rig.keys("Return");
    rig.tab_to("New puzzle");
    rig.keys("Return");
    assert_eq!(rig.read()[..3], ["New puzzle", "New puzzle", "Close"]);
    assert!(!rig.read().contains(&"Back".into()));
    rig.keys("Shift+Tab");
    assert_eq!(rig.focused(), "Start");
    rig.keys("Tab");
    assert_eq!(rig.focused(), "Close");
    rig.keys("Esc Tab Shift+Tab");
    assert_eq!((rig.focused().as_str(), rig.mode()), ("More", Mode::Exchange));
}

#[test]
fn a_menu_takes_the_focus_and_gives_it_back() {
    let mut rig = Rig::playing(path());
    rig.tab_to("More");
    rig.keys("Return");
    let first = rig.focused();
    assert_ne!(first, "More");
    rig.keys("Tab");
    rig.tab_to(&first);
    rig.keys("Esc");
    assert_eq!(rig.focused(), "More");
    rig.keys("` `");
    assert_eq!(rig.focused(), "More");
}

#[test]
fn a_button_that_goes_leaves_the_focus_to_its_successor_but_not_an_echo() {
    let mut rig = Rig::new();
    rig.keys("g a 5 3 1 2 4");
    rig.tab_to("Check");
    rig.keys("Return");
    assert_eq!(rig.focused(), "Solve a case");
    rig.burst("Return");
    rig.settle();
    rig.assert_shows("2 of 5 were misplaced");
    rig.keys("Return");
    assert!(!rig.shows("misplaced"));
}

#[test]
fn without_a_reader_there_is_no_tree_until_tab_needs_one() {
    let mut rig = Rig::new();
    rig.app.world_mut().resource_mut::<Speech>().has_reader = false;
    rig.keys("o Esc");
    assert!(rig.labels().is_empty() && rig.read().is_empty());
    rig.keys("Tab Tab Return");
    assert_eq!(rig.mode(), Mode::Campaign);
    rig.click(bevy::math::Vec2::splat(2.0));
    assert!(rig.labels().is_empty());
}

#[test]
fn keys_go_along_roads_and_to_the_next_debtor() {
    let mut rig = Rig::playing(path());
    for (key, person) in [("d", 1), ("j", 0), ("k", 2), ("k", 0), ("j", 1), ("j", 2), ("b", 1), ("b", 0), ("d", 1)] {
        rig.keys(key);
        assert!(rig.focused().starts_with(["Abe", "Bea", "Cleo"][person]), "{key} went to {}", rig.focused());
    }
    rig.keys("b");
    rig.assert_shows("There is no way back");
    rig.keys("Down F1");
    assert_eq!(rig.values(), [4, -1, -1]);
    rig.assert_shows("Go along a road");
}
