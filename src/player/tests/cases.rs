//! What the cases of Goods Exchange record and keep.

use jiff::civil::date;

use super::*;
use crate::daily::{self, Kind, Outcome};
use crate::exchange::case::{GRADED, Question, Verdict};
use crate::player::exchange::case::{Attempt, Command, Event, Refusal};

pub fn solve(attempt: &mut Attempt, profile: &mut Profile) -> Event {
    for (blank, at) in attempt.case().answer().into_iter().zip(attempt.case().hidden().to_vec()) {
        attempt.apply(Command::Choose(at), profile).unwrap();
        if attempt.case().question() != Question::FalseStep {
            blank.into_iter().for_each(|person| _ = attempt.apply(Command::Name(person), profile).unwrap());
        }
    }
    attempt.apply(Command::Check, profile).unwrap()
}

/// Of a case that asks for a step.
fn miss(attempt: &mut Attempt, profile: &mut Profile) -> Event {
    let step = usize::from(attempt.case().is_false(0));
    attempt.apply(Command::Choose(step), profile).unwrap();
    attempt.apply(Command::Check, profile).unwrap()
}

#[test]
fn the_graded_cases_lead_to_endless_ones() {
    let machine = Machine::default();
    let mut profile = machine.run();
    let mut attempt = Attempt::open(None, &mut profile);
    for grade in 0..GRADED + 3 {
        assert_eq!(attempt.docket().grade, grade);
        assert_eq!(solve(&mut attempt, &mut profile), Event::Closed(Verdict::Solved));
        attempt.apply(Command::Next, &mut profile).unwrap();
    }
    assert_eq!(machine.restart(profile).puzzles.progress(), "Endless · rank 4");
}

#[test]
fn a_miss_stands_and_brings_another_case_of_its_grade() {
    let mut profile = Machine::default().run();
    let mut attempt = Attempt::open(None, &mut profile);
    let refusals = [Command::Check, Command::Next].map(|command| attempt.refusal(command));
    assert_eq!(refusals, [Refusal::NoStepChosen, Refusal::StillOpen].map(Some));
    assert_eq!(miss(&mut attempt, &mut profile), Event::Closed(Verdict::Missed));
    let (mut attempt, first) = (Attempt::open(None, &mut profile), attempt.case().clone());
    for command in [Command::Undo, Command::Choose(0), Command::Check] {
        assert_eq!(attempt.apply(command, &mut profile), Err(Refusal::Closed));
    }
    attempt.apply(Command::Next, &mut profile).unwrap();
    assert!(attempt.docket().grade == 0 && *attempt.case() != first);
}

#[test]
fn notes_survive_a_restart_and_a_hint_survives_undo() {
    let machine = Machine::default();
    let mut profile = machine.run();
    let mut attempt = Attempt::open(None, &mut profile);
    for command in [Command::Swap(0, 2), Command::Tick(1), Command::Tick(0), Command::Hint, Command::Undo] {
        attempt.apply(command, &mut profile).unwrap();
    }
    let mut profile = machine.restart(profile);
    let mut attempt = Attempt::open(None, &mut profile);
    assert_eq!((attempt.holders(), &attempt.notes().ticked), (vec![2, 1, 0], &[1].into()));
    assert_eq!(solve(&mut attempt, &mut profile), Event::Closed(Verdict::Hinted));
}

#[test]
fn an_answer_seen_in_one_copy_earns_nothing_in_another() {
    let machine = Machine::default();
    let mut copies = [machine.run(), machine.run(), machine.run()];
    let [mut missed, mut solved, mut left_open] = copies.each_mut().map(|profile| Attempt::open(None, profile));
    miss(&mut missed, &mut copies[0]);
    solve(&mut solved, &mut copies[1]);
    copies.iter_mut().for_each(Profile::flush);
    assert_eq!(machine.run().puzzles.cases.records.best(0), Some(Verdict::Missed));
    assert_eq!(left_open.follow(&copies[2]), Some(Event::Opened));
    assert!(left_open.notes().closed);
}

#[test]
fn a_daily_case_counts_for_its_day_alone() {
    let machine = Machine::default();
    (0..2).for_each(|_| machine.pass_midnight());
    let (mut profile, wednesday) = (machine.run(), date(2027, 3, 3));
    let mut attempt = Attempt::open(Some(wednesday), &mut profile);
    assert!(profile.has_begun_daily(Kind::Exchange, wednesday));
    solve(&mut attempt, &mut profile);
    assert_eq!(attempt.refusal(Command::Next), Some(Refusal::OnlyCaseToday));
    let profile = machine.restart(profile);
    assert_eq!(profile.dailies.get(Kind::Exchange, wednesday), Some(Outcome::Case(Verdict::Solved)));
    assert_eq!((profile.streak(Kind::Exchange).current, &profile.puzzles.cases.records), (1, &Default::default()));
}

#[test]
fn wednesdays_and_saturdays_are_cases_from_2027() {
    let days = date(2026, 12, 1).series(jiff::Span::new().days(1)).take(41);
    assert_eq!(Vec::from_iter(days.filter(|&day| daily::case(day).is_some())), [2, 6, 9].map(|day| date(2027, 1, day)));
}

#[test]
fn the_easy_grades_can_be_skipped_and_gone_back_to() {
    let mut profile = Machine::default().run();
    let mut attempt = Attempt::open(None, &mut profile);
    let landings =
        std::iter::from_fn(|| attempt.apply(Command::Skip, &mut profile).ok().map(|_| attempt.docket().grade));
    assert_eq!(Vec::from_iter(landings), [8, 14, 19, 24]);
    solve(&mut attempt, &mut profile);
    attempt.apply(Command::Open(2), &mut profile).unwrap();
    assert_eq!((profile.puzzles.cases.records.reached(), profile.puzzles.progress().as_str()), (25, "Case 3 of 30"));
}
