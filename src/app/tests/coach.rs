//! Hints, the par light, proofs, the campaign and the daily puzzles.

use super::rig::{Clipboard, Rig};
use crate::app::shell::{Mode, Place, Playing};
use crate::daily::Kind;
use crate::dollar::testing::board;
use crate::dollar::{Help, Par, campaign};
use crate::player::dollar::Opening;
use crate::player::testing::{FIRST_OWN, path};

/// Wins by hints alone.
fn follow_hints(rig: &mut Rig) {
    while !rig.session().is_won() {
        rig.keys("h");
        rig.until("the hint", |rig| !rig.resource::<Playing>().is_thinking());
    }
}

#[test]
fn hints_win_in_the_fewest_moves_that_remain_and_are_marked() {
    let mut rig = Rig::playing(path());
    rig.keys("Ctrl+s 0 Down h");
    rig.until_shown("put par out of reach");
    rig.press("Hint from here");
    follow_hints(&mut rig);
    rig.assert_shows("with hints");
    let saved = rig.library().load(FIRST_OWN).unwrap();
    assert_eq!((saved.plays[0].length(), saved.plays[0].help), (5, Help::Hinted));
    rig.keys("r h");
    rig.until_shown("Look at Bea, who owes $3");
    rig.keys("0 Up Up Up");
    assert_eq!(rig.library().entry(FIRST_OWN).map(|entry| (entry.best, entry.stars)), Some((Some(3), Some(2))));
    assert_eq!(saved.par, Some(Par::Moves { moves: 3, proven: true }));
}

#[test]
fn the_light_says_whether_par_is_in_reach() {
    let mut rig = Rig::playing(path());
    rig.keys("`");
    rig.enter("set reach on");
    rig.keys("Esc 0 Up");
    rig.until_shown("Par 3 in reach");
    rig.keys("Down");
    rig.until_shown("Par 3 out of reach");
    rig.keys("`");
    rig.enter("set best off");
    rig.until_shown("Par out of reach");
}

#[test]
fn return_shows_why_a_board_cannot_be_won() {
    let mut rig = Rig::playing(board(&[1, -1, 0], &[(0, 1), (1, 2), (2, 0)]));
    rig.keys("Return");
    rig.until_shown("Let the debtors take");
    rig.keys("End Esc");
    assert_eq!((rig.values(), rig.session().moves()), (vec![1, -1, 0], 0));
}

#[test]
fn a_newcomer_wins_the_first_levels_by_following_the_tutorial() {
    let mut rig = Rig::new();
    rig.press("Start playing");
    for level in campaign::levels().take(3) {
        rig.assert_shows(&level.game.name);
        follow_hints(&mut rig);
        rig.keys("Space");
    }
    assert_eq!(rig.mode(), Mode::Campaign, "a chapter ends on the road");
    let mut rig = rig.restart();
    assert_eq!(rig.profile().campaign.totals().finished, 3);
    rig.press("Continue");
    rig.assert_shows(&campaign::levels().nth(3).unwrap().game.name);
}

#[test]
fn the_answer_that_a_level_cannot_be_won_is_judged() {
    let riddles = || campaign::levels().filter(|level| level.kind == campaign::Kind::Riddle);
    let mut rig = Rig::new();
    for is_winnable in [true, false] {
        let level = riddles().find(|level| level.par.is_some() == is_winnable).unwrap();
        rig.go(Place::Game(Opening::level(level)));
        assert!(!rig.shows("Par ") && !rig.shows("Can't be won"), "par would give it away");
        rig.press("It can't be won");
        rig.assert_shows("costs a star");
        rig.press("It can't be won");
        rig.until_shown(if is_winnable { "This one can be won" } else { "Prove it!" });
        assert_eq!(rig.profile().campaign.stars(level), 0);
    }
}

#[test]
fn a_daily_begun_before_midnight_is_finished_after_it_and_copied_from_its_card() {
    let mut rig = Rig::new();
    rig.keys("d 1 0 Up Esc Esc");
    rig.machine.pass_midnight();
    rig.settle();
    rig.press("Finish yesterday's");
    assert_eq!(rig.session().moves(), 1);
    follow_hints(&mut rig);
    rig.press("Copy result");
    assert!(rig.resource::<Clipboard>().copied.contains("daily 2027-03-01"));
    rig.keys("Space");
    assert_eq!(rig.mode(), Mode::Daily);
    assert_eq!(rig.restart().profile().streak(Kind::Dollar).current, 1);
}

#[test]
fn a_closed_proof_opens_again() {
    let mut rig = Rig::new();
    rig.go(Place::Game(Opening::level(campaign::levels().find(|level| level.par.is_none()).unwrap())));
    rig.keys("x x");
    rig.until_shown("Prove it!");
    rig.press("Prove it for me");
    rig.until_shown("Right! Here is why");
    rig.keys("Esc");
    rig.press("See the proof");
    rig.until_shown("Right! Here is why");
    rig.keys("Esc Esc c Left");
    rig.assert_shows("it can't be paid");
}

#[test]
fn genus_and_bank_are_on_every_board() {
    let mut rig = Rig::new();
    for id in ["two-friends", "bell"] {
        rig.go(Place::level(campaign::find(id).unwrap()));
        assert!(rig.shows("GENUS") && rig.shows("BANK"));
    }
}

#[test]
fn extras_are_played_from_the_road() {
    let (mut rig, level) = (Rig::new(), campaign::levels().find(|level| level.chapter().is_extra).unwrap());
    rig.go(Place::Campaign(Some(level.chapter().index)));
    rig.assert_shows("Off the road");
    rig.keys("Return");
    follow_hints(&mut rig);
    assert_eq!(rig.profile().campaign.totals().stars, 2);
}
