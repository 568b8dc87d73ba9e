//! Tallies, groups, plans, and the fire.

use super::*;
use crate::dollar::{Help, campaign};
use crate::player::dollar::{Activity, Refusal};

fn barbell() -> Board {
    board(&[2, 2, 2, -3, 0], &[(0, 1), (1, 2), (2, 0), (2, 3), (3, 4)])
}

#[test]
fn a_group_moves_at_one_move_each_and_is_undone_as_one() {
    let mut profile = Machine::default().run();
    let mut attempt = open(&outside(barbell()), &mut profile);
    play(&mut attempt, &[Command::Group], &mut profile);
    assert_eq!(attempt.apply(Command::MoveGroup(1), &mut profile), Err(Refusal::EmptyGroup));
    play(&mut attempt, &[0, 1, 4, 2, 4].map(Command::Choose), &mut profile);
    play(&mut attempt, &[Command::MoveGroup(1); 2], &mut profile);
    assert_eq!((attempt.session().moves(), attempt.shown_values()), (6, &[2, 2, 0, -1, 0][..]));
    assert_eq!(attempt.shown_tallies(), [2, 2, 2, 0, 0]);
    for (command, moves) in
        [(Command::Undo, 3), (Command::Undo, 0), (Command::Redo, 3), (give(0), 4), (Command::Undo, 3)]
    {
        play(&mut attempt, &[command], &mut profile);
        assert_eq!(attempt.session().moves(), moves);
    }
}

#[test]
fn in_a_plan_an_opposite_move_cancels_and_playing_it_out_is_an_unaided_win() {
    let machine = Machine::default();
    let mut profile = machine.run();
    let mut attempt = open(&outside(path()), &mut profile);
    play(
        &mut attempt,
        &[Command::Save, take(2), Command::Plan, give(2), give(0), give(0), give(0), give(0)],
        &mut profile,
    );
    assert!(attempt.plan().is_some_and(|plan| plan.wins() && plan.moves() == 4) && !attempt.is_done());
    assert_eq!(attempt.apply(Command::Hint, &mut profile), Err(Refusal::InPlan));

    let mut profile = machine.restart(profile);
    let mut attempt = open(&outside(path()), &mut profile);
    play(&mut attempt, &[take(0), Command::Restart, Command::Undo, Command::PlayPlan], &mut profile);
    assert_eq!((attempt.session().moves(), attempt.help(), attempt.stars()), (3, Help::Unaided, Some(3)));
    assert!(attempt.plan().is_none() && machine.library().entry(FIRST_OWN).unwrap().best == Some(3));
}

#[test]
fn undo_brings_back_the_moves_that_a_plan_replaced_and_so_does_cutting_it_short() {
    let machine = Machine::default();
    let mut profile = machine.run();
    let mut attempt = open(&outside(path()), &mut profile);
    play(&mut attempt, &[take(2), take(2)], &mut profile);
    let before = attempt.session().clone();
    play(&mut attempt, &[Command::Plan, give(2), give(2), give(0), give(0), give(0)], &mut profile);
    attempt.apply(Command::PlayPlan, &mut profile).unwrap();
    profile.flush();
    assert_eq!(open(&outside(path()), &mut machine.run()).session(), &before);
    play(&mut attempt, &[Command::Close], &mut profile);
    assert_eq!(attempt.session(), &before);
    play(&mut attempt, &[Command::PlayPlan, Command::Undo], &mut profile);
    assert_eq!(attempt.session(), &before);
    play(&mut attempt, &[Command::Redo], &mut profile);
    assert_eq!(attempt.stars(), Some(3));
}

#[test]
fn dropping_a_plan_leaves_the_game_as_it_was() {
    let mut profile = Machine::default().run();
    let mut attempt = open(&outside(path()), &mut profile);
    play(&mut attempt, &[give(0), Command::Plan, take(1), Command::Plan], &mut profile);
    assert_eq!((attempt.session().moves(), attempt.shown_values()), (1, &[4, -2, 0][..]));
}

/// Makes up to that many wrong guesses on the way, and returns how many there was a chance for.
pub fn spread_fire(attempt: &mut Attempt, slips: usize, profile: &mut Profile) -> usize {
    let pick = |attempt: &Attempt, rightly: bool| {
        let Activity::Spreading(fire) = attempt.activity() else { return None };
        let mut unburnt = (0..fire.values.len()).filter(|person| !fire.burning.contains(person));
        unburnt.find(|&person| fire.would_catch(attempt.board(), person) == rightly)
    };
    let mut slips_left = slips;
    while let Some(right) = pick(attempt, true) {
        if let Some(wrong) = pick(attempt, false).filter(|_| slips_left > 0) {
            // Twice, as a double click would.
            play(attempt, &[Command::Burn(wrong); 2], profile);
            slips_left -= 1;
        }
        play(attempt, &[Command::Burn(right)], profile);
    }
    slips - slips_left
}

#[test]
fn only_spreading_the_fire_earns_three_stars_for_a_no() {
    let mut lost_by_slips = 0;
    for level in campaign::levels().filter(|level| level.par.is_none() && !level.chapter().is_extra) {
        for slips in [Some(0), Some(1), Some(2), None] {
            let mut profile = Machine::default().run();
            let mut attempt = open(&Opening::level(level), &mut profile);
            play(&mut attempt, &[Command::Claim], &mut profile);
            assert_eq!(profile.campaign.stars(level), 0, "a bare guess");
            let made = slips.map(|slips| spread_fire(&mut attempt, slips, &mut profile));
            if made.is_none() {
                play(&mut attempt, &[Command::ShowProof], &mut profile);
            }
            lost_by_slips += usize::from(made == Some(2));
            assert_eq!(
                profile.campaign.stars(level),
                if matches!(made, Some(0 | 1)) { 3 } else { 2 },
                "{} with {made:?} slips",
                level.id
            );
        }
    }
    assert!(lost_by_slips > 0);
}
