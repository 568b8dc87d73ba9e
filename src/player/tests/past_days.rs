//! Past days' puzzles show their results, and leave the streaks alone.

use jiff::civil::Date;

use super::dollar::win;
use super::side_games::answer_rightly;
use super::*;
use crate::daily::{self, Kind};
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
