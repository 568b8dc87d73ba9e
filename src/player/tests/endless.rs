//! What moves the rating of Endless, and what doesn't.

use super::dollar::win;
use super::*;
use crate::dollar::endless::rating::{FIRST, Mark};
use crate::player::dollar::Onward;
use crate::store::Document;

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
fn par_raises_the_rating_until_the_boards_defeat_the_recipe() {
    let machine = Machine::default();
    let (mut profile, mut last) = (machine.run(), 0);
    for _ in 0..14 {
        let mut attempt = open(&Opening::Endless, &mut profile);
        win(&mut attempt, &mut profile);
        assert_eq!(attempt.onward(&profile), Onward::Game(Opening::Endless));
        let Origin::Endless(id) = *attempt.origin() else { panic!() };
        last = profile.endless.step(id).unwrap().grade.difficulty();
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
