//! What moves the rating of Endless, and what doesn't.

use super::dollar::win;
use super::*;
use crate::dollar::campaign;
use crate::dollar::endless::rating::{FIRST, Mark};
use crate::dollar::endless::shape;
use crate::player::dollar::Onward;
use crate::store::{Document, Storage};

fn latest(profile: &Profile) -> Opening {
    profile.opening_of(profile.unfinished.latest_first().next().unwrap())
}

fn mark(attempt: &Attempt, profile: &Profile) -> Option<Mark> {
    let Origin::Endless(id) = *attempt.origin() else { panic!("not a board of Endless") };
    profile.endless.step(id).map(|step| step.mark)
}

/// It doesn't win, as no par is below 2.
pub fn lawful_move(attempt: &Attempt) -> Command {
    (0..).flat_map(|person| [take(person), give(person)]).find(|&it| attempt.refusal(it).is_none()).unwrap()
}

fn begin(profile: &mut Profile) -> Attempt {
    let mut attempt = open(&Opening::Endless, profile);
    let first = lawful_move(&attempt);
    play(&mut attempt, &[first], profile);
    attempt
}

#[test]
fn par_raises_the_rating_and_the_boards_follow_it_in_ever_new_shapes() {
    let machine = Machine::default();
    let (mut profile, mut last, mut shapes) = (machine.run(), 0, Vec::new());
    for _ in 0..14 {
        let mut attempt = open(&Opening::Endless, &mut profile);
        assert!(!shapes.iter().rev().take(10).any(|&seen| seen == shape(attempt.board())));
        shapes.push(shape(attempt.board()));
        win(&mut attempt, &mut profile);
        assert_eq!(attempt.onward(&profile), Onward::Game(Opening::Endless));
        let Origin::Endless(id) = *attempt.origin() else { panic!() };
        last = profile.endless.step(id).unwrap().grade.difficulty;
    }
    let ratings = machine.restart(profile).endless.ratings();
    assert!(ratings.len() == 15 && ratings.is_sorted_by(|a, b| a < b) && last > 1100, "{ratings:?}");
}

#[test]
fn leaving_costs_nothing_and_brings_back_the_same_board_and_moves() {
    let machine = Machine::default();
    let mut profile = machine.run();
    let left = begin(&mut profile);
    let mut profile = machine.restart(profile);
    assert_eq!(open(&Opening::Endless, &mut profile).session(), left.session());
    let mut continued = open(&latest(&profile), &mut profile);
    assert_eq!((continued.session(), profile.endless.ratings()), (left.session(), vec![FIRST]));
    play(&mut continued, &[Command::Undo], &mut profile);
    win(&mut continued, &mut profile);
    assert_eq!((mark(&continued, &profile), profile.unfinished.latest_first().count()), (Some(Mark::Par), 0));
}

#[test]
fn the_solver_is_a_loss_from_its_first_sight_and_keeps_the_players_moves() {
    let machine = Machine::default();
    let mut profile = machine.run();
    let mut attempt = begin(&mut profile);
    attempt.apply(Command::Solve, &mut profile).unwrap();
    while !attempt.activity().has_steps() {
        attempt.tick(0.0, &mut profile);
    }
    let mut profile = machine.restart(profile);
    let fallen = profile.endless.rating();
    let mut again = open(&latest(&profile), &mut profile);
    assert_eq!((again.session().moves(), fallen < FIRST), (1, true));
    for _ in 0..2 {
        play(&mut again, &[Command::Restart], &mut profile);
        win(&mut again, &mut profile);
    }
    assert_eq!((mark(&again, &profile), profile.endless.ratings()), (Some(Mark::Solver), vec![FIRST, fallen]));
}

#[test]
fn help_counts_on_a_copy_of_the_board_too() {
    for (asked, expected) in
        [(Command::Hint, Mark::Helped), (Command::Peek, Mark::Helped), (Command::Solve, Mark::Solver)]
    {
        let mut profile = Machine::default().run();
        let mut attempt = open(&Opening::Endless, &mut profile);
        play(&mut open(&outside(attempt.board().clone()), &mut profile), &[asked], &mut profile);
        win(&mut attempt, &mut profile);
        assert_eq!((mark(&attempt, &profile), profile.endless.rating() < FIRST), (Some(expected), true));
    }
}

#[test]
fn a_plan_that_plays_itself_out_is_the_players_own() {
    let mut profile = Machine::default().run();
    let mut attempt = open(&Opening::Endless, &mut profile);
    play(&mut attempt, &[Command::Plan], &mut profile);
    win(&mut attempt, &mut profile);
    assert_eq!(mark(&attempt, &profile), None);
    play(&mut attempt, &[Command::PlayPlan], &mut profile);
    assert_eq!(mark(&attempt, &profile), Some(Mark::Par));
}

#[test]
fn the_par_light_stays_dark_and_costs_nothing() {
    let mut profile = Machine::default().run();
    profile.options.reach = true;
    let mut attempt = begin(&mut profile);
    assert!(
        !attempt.has_par_light(&profile)
            && !open(&outside(attempt.board().clone()), &mut profile).has_par_light(&profile)
    );
    play(&mut attempt, &[Command::Undo], &mut profile);
    win(&mut attempt, &mut profile);
    assert_eq!(mark(&attempt, &profile), Some(Mark::Par));
}

#[test]
fn two_copies_keep_every_board_and_the_first_result_of_each() {
    let machine = Machine::default();
    let (mut first, mut second) = (machine.run(), machine.run());
    let ours = Attempt::open(&Opening::Endless, &mut first).unwrap();
    let mut theirs = Attempt::open(&Opening::Endless, &mut second).unwrap();
    first.flush();
    win(&mut theirs, &mut second);
    let mut again = open(&Opening::Endless, &mut second);
    assert_eq!(again.origin(), ours.origin());

    // Neither copy hears of the other's result until both have one.
    machine.disk.set_full(true);
    play(&mut again, &[Command::Solve], &mut second);
    win(&mut open(&Opening::Endless, &mut first), &mut first);
    let mut merged = first.endless.clone();
    merged.merge(&Default::default(), &second.endless);
    machine.disk.set_full(false);
    for profile in [&mut first, &mut second] {
        profile.catch_up();
        profile.flush();
    }
    let kept = machine.run();
    assert_eq!([&theirs, &ours].map(|attempt| mark(attempt, &kept)), [Some(Mark::Par), Some(Mark::Solver)]);
    assert_eq!((kept.endless.played(), &*kept.endless), (2, &merged));
}

fn finish_levels(count: usize, profile: &mut Profile) {
    campaign::levels().take(count).for_each(|level| profile.campaign.record(level, 1, 3));
}

#[test]
fn the_campaign_sets_the_first_rating_once_and_the_earlier_history_keeps_its_own() {
    let machine = Machine::default();
    let (mut veteran, mut graduate) = (machine.run(), machine.another().run());
    win(&mut open(&Opening::Endless, &mut veteran), &mut veteran);
    let ratings = veteran.endless.ratings();
    for profile in [&mut veteran, &mut graduate] {
        finish_levels(20, profile);
        open(&Opening::Endless, profile);
        finish_levels(30, profile);
    }
    assert_eq!(veteran.endless.ratings(), ratings);
    let first = graduate.endless.rating();
    win(&mut open(&Opening::Endless, &mut graduate), &mut graduate);
    assert!(first > 800 && graduate.endless.ratings()[0] == first);
    graduate.endless.merge(&Default::default(), &veteran.endless);
    assert_eq!((&graduate.endless.ratings()[..2], graduate.endless.played()), (&ratings[..], 2));
}

fn with_file(text: &str) -> Machine {
    let machine = Machine::default();
    machine.disk.write("endless.ron", text).unwrap();
    machine
}

#[test]
fn version_1_keeps_its_rating_and_what_its_waiting_board_is_worth() {
    let machine = with_file(include_str!("../../../tests/fixtures/endless/v1.ron"));
    let mut profile = machine.run();
    finish_levels(30, &mut profile);
    assert_eq!(profile.endless.ratings(), [600, 707, 827, 875, 1097]);
    let mut attempt = open(&Opening::Endless, &mut profile);
    assert_eq!(attempt.board().values(), [2, -2]);
    win(&mut attempt, &mut profile);
    let profile = machine.restart(profile);
    assert_eq!(profile.endless.ratings(), [600, 707, 827, 875, 1097, 1241]);
    assert_eq!(profile.endless.step(50).unwrap().grade.lesson(), "The shortest win here has 2 moves.");
    assert!(machine.disk.read("endless.ron").unwrap().unwrap().contains("version: 2,"));
}

#[test]
fn version_2_keeps_its_first_rating_and_its_limits() {
    let mut profile = with_file(include_str!("../../../tests/fixtures/endless/v2.ron")).run();
    assert_eq!(profile.endless.ratings(), [880, 1040, 892]);
    assert!(open(&Opening::Endless, &mut profile).board().has_limits());
}
