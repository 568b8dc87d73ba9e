//! Millionaire's mode.

use super::rig::Rig;
use crate::app::shell::Mode;
use crate::app::theme::Palette;
use crate::daily::Kind;
use crate::player::testing::DAY;

#[test]
fn a_classic_round_resumes_and_is_won() {
    let mut rig = Rig::new();
    rig.press("Millionaire");
    rig.press("Classic");
    rig.assert_shows("one rare word");
    rig.assert_shows("CAT is 3 × 1 × 20 = 60");
    ["C", "A", "T"].into_iter().for_each(|key| rig.press(key));
    assert!(rig.labels().contains(&"CAT = 60".to_owned()));
    rig.press("Play the word");
    rig.enter("  CURING ");
    rig.assert_shows("2² × 3⁶ × 7³  ·  188 over");

    let mut rig = rig.restart();
    rig.keys("m");
    rig.assert_shows("curing 1,000,188");
    rig.enter("typey");
    rig.assert_shows("You are a millionaire!");
    rig.assert_shows("1 win, 1 without a hint");
    assert_eq!(rig.outline(), Palette::default().good);
}

#[test]
fn a_refused_word_costs_no_guess() {
    let mut rig = Rig::new();
    rig.keys("m Right");
    rig.enter("cat");
    for (word, named) in [("c7t", "7"), ("café", "é"), ("cat", "already"), ("qqq", "dictionary")] {
        rig.enter(word);
        rig.assert_shows(named);
        rig.keys("Esc");
    }
    rig.enter("typey");
    assert_eq!(
        rig.labels().iter().filter(|label| ["cat 60", "c7t", "qqq"].iter().any(|word| label.starts_with(word))).count(),
        1
    );
}

#[test]
fn each_kind_of_round_keeps_its_own_guesses() {
    let mut rig = Rig::new();
    rig.keys("m");
    rig.press("Score Attack");
    rig.enter("strawberry");
    rig.assert_shows("the limit is 6");
    rig.keys("Esc");
    rig.enter("trusty");
    rig.assert_shows("Among common words, your best ranks");
    rig.press("Any");
    rig.enter("strawberry");
    rig.assert_shows("12,742,920,000");
    rig.press("Shuffled");
    rig.press("Seed");
    rig.enter("kite");
    rig.keys("/");
    rig.assert_shows("6 letters");
    rig.enter("merely");
    rig.assert_shows("illionaire");
    rig.keys("Left");
    rig.assert_shows("strawberry");
}

#[test]
fn giving_up_the_daily_round_reveals_answers_and_is_recorded() {
    let mut rig = Rig::new();
    rig.keys("d 2 Ctrl+g");
    rig.press("Show the answers");
    rig.assert_shows("Best common words");
    rig.keys("Return");
    assert_eq!(rig.mode(), Mode::Daily);
    assert_eq!(rig.profile().dailies.get(Kind::Millionaire, DAY).map(|outcome| outcome.is_win()), Some(false));
    rig.keys("Esc m");
    rig.assert_shows("3 × 1 × 20");
}

#[test]
fn a_revealed_word_says_why_it_does_not_count() {
    let mut rig = Rig::new();
    rig.keys("m Right Ctrl+g");
    assert!(!rig.shows("typey"));
    rig.press("Show the answers");
    rig.keys("Return");
    rig.enter("typey");
    rig.assert_shows("this win isn't counted");
    assert_eq!(rig.profile().rounds.records.wins(), 0);
}

#[test]
fn a_newcomer_climbs_the_ladder_and_is_told_what_is_still_wanted() {
    let mut rig = Rig::new();
    rig.keys("m");
    rig.assert_shows("rung 1 of 10");
    rig.keys("c");
    rig.assert_shows("Still wanted: 2 × 2 × 5");
    rig.keys("g");
    rig.assert_shows("G doesn't divide the 20 that was left");
    rig.keys("Return");
    rig.assert_shows("CG is worth 21, not 60");
    rig.keys("Esc");
    rig.enter("cat");
    rig.assert_shows("CAT makes 60! So do ACT");

    let mut rig = rig.restart();
    rig.assert_shows("rung 2 of 10");
    rig.keys("m /");
    rig.assert_shows("One answer is");
    for _ in 1..10 {
        let word = rig.profile().rounds.ladders.latest().unwrap().rung().clue.word.clone();
        rig.enter(&word);
    }
    rig.assert_shows("You are a millionaire! 9 of 10 rungs took no hint");
    rig.pause();
    rig.keys("Return");
    rig.assert_shows("letter values of its own");
    rig.assert_shows("1 ladder climbed");
}

#[test]
fn a_shuffled_round_goes_on_until_every_common_word_is_found() {
    let mut rig = Rig::new();
    rig.keys("m Left");
    rig.press("Seed");
    rig.enter("daily 2026-12-25");
    rig.enter("chases");
    rig.assert_shows("2 more common words are exact");
    rig.pause();
    rig.keys("Return /");
    rig.assert_shows("A _ _ _ _");
    rig.enter("annas");
    rig.assert_shows("ANNAS is a bonus word");
    rig.enter("ashes");
    rig.assert_shows("Tycoon · 2 of 3");
    rig.enter("cashes");
    rig.assert_shows("You are a billionaire");
    rig.assert_shows("3 exact words in one round");
    rig.keys("Ctrl+g");
    rig.press("Show the answers");
    rig.assert_shows("(CANCANS)");
}

#[test]
fn two_thumbs_that_overlap_type_every_letter_once() {
    use bevy::input::touch::TouchPhase::{Ended, Started};
    let mut rig = Rig::new();
    rig.keys("m Right");
    let [b, o, k] = ["B", "O", "K"].map(|key| rig.find(key));
    for (thumb, phase, at) in [(0, Started, b), (1, Started, o), (0, Ended, b), (1, Ended, o)] {
        rig.touch(thumb, phase, at);
    }
    for (thumb, phase, at) in [(2, Started, o), (3, Started, k), (3, Ended, k), (2, Ended, o)] {
        rig.touch(thumb, phase, at);
    }
    rig.keys("Return");
    rig.assert_shows("book 4,950");
}

#[test]
fn the_way_back_to_the_teaching_ladder_is_in_plain_sight() {
    let mut rig = Rig::new();
    rig.keys("m");
    rig.enter("cat");
    rig.keys("PageDown");
    rig.assert_shows("letter values of its own");
    rig.press("Previous ladder");
    rig.assert_shows("rung 2 of 10");
}
