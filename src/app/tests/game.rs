//! Moves, wins, records and solving.

use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::rig::Rig;
use crate::app::board::{Connection, View};
use crate::app::shell::Mode;
use crate::app::theme::Palette;
use crate::dollar::Help;
use crate::dollar::testing::board;
use crate::player::testing::{FIRST_OWN, path};
use crate::store::Storage;

#[test]
fn every_way_of_moving_makes_one_move() {
    let mut rig = Rig::playing(board(&[0, -50, 0], &[(0, 1), (1, 2), (1, 2)]));
    let at = rig.person(0);
    let gives: [&dyn Fn(&mut Rig); 5] = [
        &|rig| rig.wheel(at, 1),
        &|rig| rig.drag(at, at + Vec2::new(4.0, 4.0)),
        &|rig| rig.drag(at, at - Vec2::Y * 60.0),
        &|rig| rig.swipe(at, at - Vec2::Y * 60.0),
        &|rig| rig.keys("0 Up"),
    ];
    let takes: [&dyn Fn(&mut Rig); 5] = [
        &|rig| rig.wheel(at, -1),
        &|rig| rig.drag_with(MouseButton::Right, at, at),
        &|rig| rig.drag(at, at + Vec2::Y * 60.0),
        &|rig| rig.swipe(at, at + Vec2::Y * 60.0),
        &|rig| rig.keys("Down"),
    ];
    for (give, take) in gives.into_iter().zip(takes) {
        give(&mut rig);
        assert_eq!(rig.values(), [-1, -49, 0]);
        take(&mut rig);
        assert_eq!(rig.values(), [0, -50, 0]);
    }
    rig.assert_shows("MOVES 10");
    let world = rig.app.world_mut();
    assert_eq!(world.query::<&Connection>().iter(world).count(), 3);
}

#[test]
fn a_trackpad_flick_is_one_move() {
    let mut rig = Rig::playing(path());
    for tick in 0..30 {
        rig.scroll(rig.person(2), MouseScrollUnit::Pixel, 60.0 * 0.9f32.powi(tick));
        rig.frames(1);
    }
    assert_eq!(rig.session().moves(), 1);
}

#[test]
fn a_pinch_zooms_and_moves_nobody() {
    let mut rig = Rig::playing(path());
    let (a, b) = (rig.person(1), rig.person(2));
    rig.touch(0, TouchPhase::Started, a);
    rig.touch(1, TouchPhase::Started, b);
    rig.touch(0, TouchPhase::Moved, a + (a - b) / 5.0);
    rig.touch(1, TouchPhase::Ended, b);
    rig.touch(0, TouchPhase::Ended, a);
    assert!(rig.resource::<View>().is_zoomed() && rig.session().moves() == 0);
}

#[test]
fn a_typed_index_shows_can_be_edited_and_stays_for_repeats() {
    let mut rig = Rig::playing(path());
    rig.keys("2 7");
    rig.assert_shows("There is no person 27");
    rig.keys("Backspace");
    rig.assert_shows("Cleo");
    rig.burst("Up Up Up Up Up Up 1 Down");
    rig.frames(1);
    assert_eq!(rig.values(), [4, 5, -7], "every key of a burst acts, in its own frame");
}

#[test]
fn undo_redo_and_restart() {
    let mut rig = Rig::playing(path());
    rig.press("Undo");
    rig.assert_shows("No move has been made yet");
    rig.keys("0 Up Up z");
    assert_eq!(rig.values(), [4, -2, 0]);
    rig.resize(1180, 720);
    ["More", "Restart"].into_iter().for_each(|label| rig.press(label));
    assert_eq!(rig.values(), [5, -3, 0]);
    rig.keys("y Ctrl+y");
    assert_eq!(rig.values(), [3, -1, 0]);
}

#[test]
fn a_win_turns_the_outline_green_and_save_keeps_its_moves() {
    let mut rig = Rig::playing(path());
    assert_eq!(rig.outline(), Palette::default().orange);
    assert!(!rig.shows("Best"));
    rig.until_shown("Par 3");
    rig.wheel(rig.person(0), 3);
    assert_eq!(rig.outline(), Palette::default().good);
    assert!(rig.library().entry(FIRST_OWN).is_none());
    rig.keys("Ctrl+s Ctrl+s");
    let saved = rig.library().load(FIRST_OWN).unwrap();
    assert_eq!((saved.plays.len(), saved.best()), (1, Some(3)));
}

#[test]
fn a_win_in_the_library_is_recorded_at_once_and_only_once() {
    let mut rig = Rig::playing(path());
    rig.keys("Ctrl+s 2 Up Down 0 Up Up Up");
    assert_eq!(rig.library().entry(FIRST_OWN).map(|entry| (entry.solved, entry.best)), Some((1, Some(5))));
    rig.keys("z y z Up Ctrl+s");
    assert_eq!(rig.library().entry(FIRST_OWN).unwrap().solved, 1);
    rig.keys("r Up Up Up");
    rig.assert_shows("a new best");

    let mut rig = rig.restart();
    rig.keys("o 1 3 Return");
    rig.assert_shows("Best 3");
}

#[test]
fn return_solves_from_where_the_player_is_and_undo_takes_it_back() {
    let mut rig = Rig::playing(path());
    rig.keys("Ctrl+s 0 Down Return");
    rig.until_shown("Solved for you in 5 moves");
    rig.assert_shows("Abe gives 4 times");
    let saved = rig.library().load(FIRST_OWN).unwrap();
    assert_eq!((saved.best(), saved.plays[0].help), (None, Help::Solver));
    rig.keys("z");
    assert_eq!((rig.session().moves(), rig.session().help()), (1, Help::Hinted));
}

#[test]
fn closing_mid_game_resumes_it_with_its_history() {
    let mut rig = Rig::playing(path());
    rig.keys("0 Up 2 Down Down z");
    let mut rig = rig.restart();
    assert_eq!((rig.mode(), rig.values()), (Mode::Game, vec![4, -3, 1]));
    rig.keys("y");
    assert_eq!(rig.session().moves(), 3);
    rig.keys("z z z Esc");

    let mut rig = rig.restart();
    assert!(!rig.shows("Continue"), "no move is in sight");
    let rig = Rig::start(rig.machine, Some((crate::dollar::Game::new("Test", path()), None)));
    assert_eq!((rig.session().moves(), rig.session().can_redo()), (0, true));
}

#[test]
fn a_saved_win_is_not_recorded_again_after_a_kill() {
    let mut rig = Rig::playing(path());
    rig.keys("0 Up Up Up");
    let mut rig = rig.restart();
    let left_unsaved = rig.machine.disk.read("unfinished.ron").unwrap().unwrap();
    rig.keys("Ctrl+s");
    rig.close();
    rig.machine.disk.write("unfinished.ron", &left_unsaved).unwrap();
    assert_eq!(Rig::start(rig.machine, None).library().entry(FIRST_OWN).unwrap().solved, 1);
}

#[test]
fn two_running_copies_keep_each_others_unfinished_games() {
    let mut first = Rig::new();
    let mut second = Rig::start(first.machine.clone(), None);
    first.keys("o 4 Return 0 Up");
    second.keys("o 5 Return 0 Up Up");
    first.close();
    let mut rig = second.restart();
    assert_eq!(rig.session().moves(), 2);
    rig.keys("Esc o 4 Return");
    assert_eq!(rig.session().moves(), 1);
}
