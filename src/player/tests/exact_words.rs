//! The Ladder and Find them all, as they are kept.

use super::*;
use crate::daily::Kind;
use crate::millionaire::{Clue, Goal, RUNGS, Rules};
use crate::player::millionaire::{Attempt, Command, Tab};
use crate::store::Storage;

fn climb(attempt: &mut Attempt, rungs: usize, profile: &mut Profile) {
    for _ in 0..rungs {
        let word = attempt.ladder().unwrap().rung().clue.word.clone();
        play_word(attempt, &word, profile);
    }
}

/// Its common exact words are ASHES, CASHES and CHASES.
fn shuffled(profile: &mut Profile) -> Attempt {
    let mut attempt = Attempt::open(None, profile);
    attempt
        .apply(Command::Play(Rules { goal: Goal::Million, seed: Some("daily 2026-12-25".into()) }), profile)
        .unwrap();
    attempt
}

#[test]
fn a_newcomer_starts_on_the_ladder_and_later_returns_to_what_was_played_last() {
    let machine = Machine::default();
    let mut profile = machine.run();
    Attempt::open(Some(DAY), &mut profile);
    for (opened, left) in
        [(Tab::Ladder, Tab::ScoreAttack), (Tab::ScoreAttack, Tab::Ladder), (Tab::Ladder, Tab::Classic)]
    {
        let mut attempt = Attempt::open(None, &mut profile);
        assert_eq!(attempt.tab(), opened);
        assert!(opened != Tab::ScoreAttack || attempt.round().rules().goal.max_letters() == Some(6));
        attempt.apply(Command::Switch(left), &mut profile).unwrap();
        profile = machine.restart(profile);
    }
}

#[test]
fn two_copies_climb_one_ladder_and_its_win_counts_once() {
    let machine = Machine::default();
    let (mut one, mut two) = (machine.run(), machine.run());
    let (mut first, mut second) = (Attempt::open(None, &mut one), Attempt::open(None, &mut two));
    climb(&mut first, 3, &mut one);
    second.apply(Command::Hint, &mut two).unwrap();
    one.flush();
    two.flush();
    second.follow(&two);
    climb(&mut second, RUNGS - 3, &mut two);
    second.apply(Command::NewRound, &mut two).unwrap();
    two.flush();
    climb(&mut first, 1, &mut one);
    let profile = machine.restart(one);
    let ladders = &profile.rounds.ladders;
    assert_eq!((ladders.wins(), ladders.most_unaided()), (1, Some(RUNGS - 1)));
    assert_eq!(ladders.latest().map(|ladder| (ladder.number(), ladder.height())), Some((2, 0)));
}

#[test]
fn two_copies_pool_the_words_that_they_find() {
    let machine = Machine::default();
    let (mut one, mut two) = (machine.run(), machine.run());
    for (profile, words) in [(&mut one, ["ashes", "annas"]), (&mut two, ["chases", "cashes"])] {
        let mut attempt = shuffled(profile);
        words.into_iter().for_each(|word| play_word(&mut attempt, word, profile));
        profile.flush();
    }
    let mut profile = machine.run();
    let attempt = shuffled(&mut profile);
    assert!(attempt.is_won() && attempt.is_done() && !attempt.is_over());
    assert_eq!(attempt.hunt().unwrap().bonus().collect::<Vec<_>>(), ["annas"]);
    assert_eq!(profile.rounds.records.get(attempt.round().rules()).unwrap().most_found, 2);
}

#[test]
fn going_on_changes_neither_the_days_result_nor_the_wins() {
    let mut profile = Machine::default().run();
    let mut attempt = Attempt::open(Some(DAY), &mut profile);
    let mut peek = attempt.round().clone();
    peek.give_up();
    play_word(&mut attempt, &peek.answers().unwrap().common[0].word, &mut profile);
    let result = profile.dailies.get(Kind::Millionaire, DAY).map(|outcome| (outcome.is_win(), outcome.summary()));
    for command in [Command::Hint, Command::GiveUp] {
        _ = attempt.apply(command, &mut profile);
    }
    assert!(attempt.is_over() && attempt.is_won() && result.as_ref().is_some_and(|(is_win, _)| *is_win));
    assert_eq!(
        profile.dailies.get(Kind::Millionaire, DAY).map(|outcome| (outcome.is_win(), outcome.summary())),
        result
    );
    assert_eq!(profile.rounds.records.wins(), 1);
}

#[test]
fn a_saved_ladder_and_search_open_as_they_were() {
    let machine = Machine::default();
    machine.disk.write("millionaire.ron", include_str!("../../../tests/fixtures/window-v2/millionaire.ron")).unwrap();
    let mut profile = machine.run();
    let mut attempt = shuffled(&mut profile);
    assert_eq!(attempt.hunt().unwrap().left().map(Clue::blanks).collect::<Vec<_>>(), ["A _ _ _ _", "_ _ _ _ _ _"]);
    attempt.apply(Command::Switch(Tab::Ladder), &mut profile).unwrap();
    play_word(&mut attempt, "spa", &mut profile);
    assert_eq!((attempt.ladder().unwrap().rung().target(), profile.rounds.ladders.most_unaided()), (400, Some(9)));
}

#[test]
fn a_new_round_only_puts_a_search_aside() {
    let machine = Machine::default();
    let mut profile = machine.run();
    let mut attempt = shuffled(&mut profile);
    ["chases", "ashes"].into_iter().for_each(|word| play_word(&mut attempt, word, &mut profile));
    (0..2).for_each(|_| _ = attempt.apply(Command::NewRound, &mut profile).unwrap());
    let mut profile = machine.restart(profile);
    let mut attempt = Attempt::open(None, &mut profile);
    attempt.apply(Command::GoBack, &mut profile).unwrap();
    assert_eq!(attempt.hunt().unwrap().common_found(), 2);
}

#[test]
fn every_unfinished_ladder_waits_as_it_was_left_in_either_copy() {
    let machine = Machine::default();
    let (mut one, mut two) = (machine.run(), machine.run());
    climb(&mut Attempt::open(None, &mut one), 3, &mut one);
    let mut attempt = Attempt::open(None, &mut two);
    attempt.apply(Command::NewRound, &mut two).unwrap();
    climb(&mut attempt, 1, &mut two);
    one.flush();
    let mut profile = machine.restart(two);
    for (command, wanted) in [(Command::GoBack, (1, 3)), (Command::NewRound, (2, 1))] {
        Attempt::open(None, &mut profile).apply(command, &mut profile).unwrap();
        profile = machine.restart(profile);
        assert_eq!(profile.rounds.ladders.latest().map(|ladder| (ladder.number(), ladder.height())), Some(wanted));
    }
}
