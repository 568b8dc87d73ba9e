//! What holds on every screen.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use strum::VariantArray;

use super::rig::Rig;
use crate::app::shell::{Mode, Place};
use crate::dollar::campaign;
use crate::dollar::pack::tests::two_boards;
use crate::dollar::testing::insurance_level;

/// A way to each mode: a key on the menu, or else a place.
fn way_to(mode: Mode) -> (Option<&'static str>, Place) {
    match mode {
        Mode::Menu => (None, Place::Menu),
        Mode::Game => (Some("e"), Place::level(campaign::find("scales").unwrap())),
        Mode::Campaign => (Some("c"), Place::Campaign(None)),
        Mode::Open => (Some("o"), Place::Open),
        Mode::Sandbox => (Some("s"), Place::Sandbox(None)),
        Mode::Daily => (Some("d"), Place::Daily),
        Mode::Millionaire => (Some("m"), Place::Millionaire(None)),
        Mode::Exchange => (Some("g"), Place::Exchange(None)),
        Mode::Options => (Some("p"), Place::Options),
        Mode::Credits => (Some("a"), Place::Credits),
        Mode::Insurance => (None, Place::Insurance(insurance_level(3))),
        Mode::Case => (None, Place::Cases),
        Mode::Packs => (Some("k"), Place::Packs),
        Mode::Pack => (None, Place::Pack(two_boards())),
        Mode::Results => (None, Place::Results(two_boards())),
        Mode::Ending => (None, Place::Ending),
    }
}

pub(super) fn place_of(mode: Mode) -> Place {
    way_to(mode).1
}

pub(super) fn on_every_screen(rig: &mut Rig, mut check: impl FnMut(&mut Rig)) {
    for &mode in Mode::VARIANTS {
        let (key, place) = way_to(mode);
        // A game is seen both ways: in Endless, and as a level with limits.
        for key in key.map(Some).into_iter().chain((key.is_none() || mode == Mode::Game).then_some(None)) {
            match key {
                Some(key) => rig.keys(key),
                None => rig.go(place.clone()),
            }
            assert_eq!(rig.mode(), mode);
            check(rig);
            if mode != Mode::Menu {
                rig.press("Back");
            }
            rig.keys("Esc");
            assert_eq!(rig.mode(), Mode::Menu);
        }
    }
}

#[test]
fn every_screen_has_help_and_the_console() {
    on_every_screen(&mut Rig::new(), |rig| {
        let mode = rig.mode();
        for (key, words) in [("F1", "Everywhere"), ("`", "Close the console")] {
            rig.keys(key);
            rig.assert_shows(words);
            rig.keys("Esc");
            assert!(!rig.shows(words) && rig.mode() == mode);
        }
    });
}

#[test]
fn on_a_phone_every_button_fits_a_finger_and_the_screen() {
    for (width, height) in [(390, 844), (844, 390)] {
        let mut rig = Rig::new();
        rig.resize(width, height);
        rig.settle();
        on_every_screen(&mut rig, |rig| {
            for (label, rect, _) in rig.widgets().into_iter().filter(|(_, _, is_button)| *is_button) {
                assert!(rect.size().min_element() >= 43.9, "{label} is {} in {:?}", rect.size(), rig.mode());
                assert!(rect.min.x >= 0.0 && rect.max.x <= width as f32, "{label} is cut off in {:?}", rig.mode());
            }
        });
    }
}

#[test]
fn every_screen_falls_asleep_when_left_alone() {
    on_every_screen(&mut Rig::new(), |rig| {
        rig.leave_alone();
        let mut cursor = rig.resource::<Messages<RequestRedraw>>().get_cursor_current();
        rig.frames(1);
        assert_eq!(cursor.read(rig.resource()).count(), 0, "{:?} keeps redrawing", rig.mode());
    });
}

#[test]
fn tab_and_return_press_a_button_and_nothing_else() {
    let mut rig = Rig::new();
    rig.keys("Tab Tab Return");
    assert_eq!(rig.mode(), Mode::Campaign);
}

#[test]
fn back_retraces_the_way_there() {
    let mut rig = Rig::new();
    rig.keys("o 4 Return e");
    let way_back = [(); 3].map(|()| {
        rig.press("Back");
        rig.mode()
    });
    assert_eq!(way_back, [Mode::Game, Mode::Open, Mode::Menu]);
}

#[test]
fn a_dialogs_main_button_is_in_view_on_a_phone_on_its_side() {
    for (keys, button) in [("s g", "Generate"), ("s f", "Draw it"), ("g n", "Start"), ("o 1 i", "Play")] {
        let mut rig = Rig::new();
        rig.resize(844, 390);
        rig.keys(keys);
        let bottoms: Vec<f32> =
            rig.widgets().into_iter().filter(|(label, ..)| label == button).map(|(_, rect, _)| rect.max.y).collect();
        assert!(!bottoms.is_empty() && bottoms.iter().all(|&bottom| bottom <= 390.0), "{button} is at {bottoms:?}");
    }
}

#[test]
fn a_finger_scrolling_over_a_slider_leaves_it_alone_and_gets_help_for_fingers() {
    let mut rig = Rig::new();
    rig.keys("p");
    let (at, volume) = (rig.find("Volume"), rig.profile().options.volume);
    rig.swipe(at + Vec2::new(60.0, 12.0), at + Vec2::new(66.0, -90.0));
    assert_eq!(rig.profile().options.volume, volume);
    rig.keys("Esc Return");
    rig.double_tap("Help");
    assert!(rig.shows("Swipe down") && !rig.shows("Right-click"));
}

#[test]
fn back_from_a_level_returns_to_its_stop_on_the_road() {
    let mut rig = Rig::new();
    rig.keys("c PageDown PageDown Return Esc");
    rig.assert_shows("Chapter 3 of ");
}
