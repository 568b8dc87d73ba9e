//! Past days' puzzles show their results, and leave the streaks alone.

use jiff::civil::Date;

use super::dollar::win;
use super::side_games::answer_rightly;
use super::*;
use crate::daily::{self, Kind, Outcome, Streak};
use crate::exchange::case::Verdict;
use crate::millionaire::Rules;
use crate::player::exchange::{self, case};

fn begin(kind: Kind, day: Date, profile: &mut Profile) {
    match kind {
        Kind::Dollar => _ = open(&Opening::Daily(day), profile),
        Kind::Millionaire => _ = millionaire::Attempt::open(Some(day), profile),
        Kind::Exchange => _ = exchange::Attempt::open(Some(day), profile),
    }
}

fn finish(kind: Kind, day: Date, profile: &mut Profile) {
    match kind {
        Kind::Dollar => win(&mut open(&Opening::Daily(day), profile), profile),
        Kind::Millionaire => {
            let word = daily::tests::common_answers(day)[0];
            play_word(&mut millionaire::Attempt::open(Some(day), profile), word, profile);
        }
        Kind::Exchange => answer_rightly(&mut exchange::Attempt::open(Some(day), profile), profile),
    }
    assert!(profile.dailies.get(kind, day).unwrap().is_win());
}

#[test]
fn only_a_puzzle_begun_on_its_day_and_finished_by_the_next_counts() {
    // Whether it is begun on its day, the midnights until it is finished, and the best streak after that.
    for (is_begun, midnights, best) in [(true, 1, 1), (false, 1, 0), (true, 2, 0), (false, 9, 0)] {
        for kind in Kind::ALL {
            let machine = Machine::default();
            let mut profile = machine.run();
            if is_begun {
                begin(kind, DAY, &mut profile);
            }
            (0..midnights).for_each(|_| machine.pass_midnight());
            begin(kind, DAY, &mut profile);
            let mut profile = machine.restart(profile);
            assert_eq!(profile.daily_in_hand(kind).is_some(), best == 1);
            finish(kind, DAY, &mut profile);
            let kept = machine.restart(profile);
            assert_eq!((kept.streak(kind).best, kept.dailies.get(kind, DAY).is_some()), (best, true), "{kind:?}");
        }
    }
}

#[test]
fn opening_a_missed_day_does_not_revive_the_streak() {
    for kind in Kind::ALL {
        let machine = Machine::default();
        let mut profile = machine.run();
        finish(kind, DAY, &mut profile);
        (0..2).for_each(|_| machine.pass_midnight());
        begin(kind, DAY.tomorrow().unwrap(), &mut profile);
        assert_eq!(
            (profile.streak(kind).current, matches!(profile.up_next(), Some(crate::player::dollar::UpNext::InHand(_)))),
            (0, false)
        );
    }
}

#[test]
fn yesterdays_case_counts_only_if_it_was_begun_then() {
    let wednesday = jiff::civil::date(2027, 3, 3);
    for is_begun in [false, true] {
        let machine = Machine::default();
        let mut profile = machine.run();
        (0..2).for_each(|_| machine.pass_midnight());
        if is_begun {
            case::Attempt::open(Some(wednesday), &mut profile);
        }
        machine.pass_midnight();
        super::cases::solve(&mut case::Attempt::open(Some(wednesday), &mut profile), &mut profile);
        assert!(profile.dailies.get(Kind::Exchange, wednesday).is_some());
        assert_eq!(profile.streak(Kind::Exchange).current, usize::from(is_begun));
    }
}

#[test]
fn two_copies_keep_each_others_past_days() {
    let machine = Machine::default();
    let (mut first, mut second, before) = (machine.run(), machine.run(), DAY.yesterday().unwrap());
    finish(Kind::Dollar, before, &mut first);
    begin(Kind::Millionaire, before, &mut second);
    first.flush();
    let kept = machine.restart(second);
    assert!(kept.dailies.get(Kind::Dollar, before).is_some() && kept.daily_in_hand(Kind::Millionaire).is_none());
}

#[test]
fn a_day_left_open_counts_only_once_it_is_won_and_no_best_falls() {
    for kind in [Kind::Dollar, Kind::Millionaire] {
        let machine = Machine::default();
        let mut profile = machine.run();
        for play in [finish, finish, finish, begin, finish] {
            machine.pass_midnight();
            play(kind, profile.today(), &mut profile);
        }
        let (fifth, neglected) = (profile.today(), profile.dailies.clone());
        assert_eq!(profile.streak(kind), Streak { current: 1, best: 3, if_finished: Some(5) });
        assert!(!profile.dailies.share(kind, fifth).unwrap().contains("in a row"));
        let next_day = neglected.streak(kind, fifth.tomorrow().unwrap(), None);
        assert_eq!(next_day, Streak { current: 1, best: 3, if_finished: None });

        finish(kind, fifth.yesterday().unwrap(), &mut profile);
        assert_eq!(profile.streak(kind), Streak { current: 5, best: 5, if_finished: None });
        assert!(profile.dailies.share(kind, fifth).unwrap().ends_with("5 days in a row"));
    }
}

#[test]
fn ordinary_rounds_never_push_out_a_daily() {
    let mut profile = Machine::default().run();
    finish(Kind::Millionaire, DAY, &mut profile);
    let mut attempt = millionaire::Attempt::open(None, &mut profile);
    for seed in 0..70 {
        let rules = Rules { seed: Some(seed.to_string()), ..Rules::CLASSIC };
        attempt.apply(millionaire::Command::Play(rules), &mut profile).unwrap();
    }
    assert!(millionaire::Attempt::open(Some(DAY), &mut profile).is_won());
}

#[test]
fn a_finished_daily_whose_working_is_gone_opens_finished_with_its_result() {
    let (mut profile, wednesday) = (Machine::default().run(), jiff::civil::date(2027, 3, 3));
    let results = [
        (DAY, Outcome::Millionaire { won: true, guesses: 2, hints: 0 }),
        (DAY, Outcome::Exchange { wrong: 2, items: 4 }),
        (wednesday, Outcome::Case(Verdict::Missed)),
    ];
    results.into_iter().for_each(|(day, outcome)| profile.record_daily(day, outcome));
    for _ in 0..2 {
        let round = millionaire::Attempt::open(Some(DAY), &mut profile);
        let story = exchange::Attempt::open(Some(DAY), &mut profile);
        let case = case::Attempt::open(Some(wednesday), &mut profile);
        assert_eq!([round.recalled(), story.recalled(), case.recalled()], results.map(|(_, outcome)| Some(outcome)));
        assert!(round.is_over() && story.shows_truth() && !story.is_marked());
        assert_eq!(case.verdict(), Some(Verdict::Missed));
    }
}
