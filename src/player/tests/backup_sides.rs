//! A restore between two devices that have each worked on the same ladder or case.

use super::*;
use crate::millionaire::Ladder;
use crate::player::exchange::case;

/// What the first device has once it has loaded a backup of the second.
fn restored(work: impl Fn(usize, &mut Profile)) -> Profile {
    let machines = [0, 1].map(|side| {
        let machine = Machine::default();
        let mut profile = machine.run();
        work(side, &mut profile);
        profile.flush();
        machine
    });
    machines[0].load(&machines[1].backup());
    machines[0].run()
}

#[test]
fn each_rung_is_the_one_climbed_with_less_help() {
    let answer = |ladder: &Ladder, side: usize| ladder.clone().climb(&ladder.rung().clue.word).unwrap().others[side];
    let profile = restored(|side, profile| {
        let mut attempt = millionaire::Attempt::open(None, profile);
        attempt.apply(millionaire::Command::Switch(millionaire::Tab::Ladder), profile).ok();
        for rung in 0..3 + side {
            if rung == 1 + side {
                attempt.apply(millionaire::Command::Hint, profile).unwrap();
            }
            let word = answer(attempt.ladder().unwrap(), side);
            play_word(&mut attempt, word, profile);
        }
    });
    let ladder = profile.rounds.ladders.latest().unwrap();
    assert_eq!((ladder.height(), ladder.unaided()), (4, 4));
    assert_eq!(ladder.rungs()[0].word.as_deref(), Some(answer(&Ladder::new(1), 0)));
}

#[test]
fn a_case_gets_the_notes_of_both() {
    use case::Command::{Choose, Swap, Tick};
    let mut profile = restored(|side, profile| {
        let mut attempt = case::Attempt::open(None, profile);
        for command in [[Tick(0), Swap(0, 2)], [Tick(1), Choose(1)]][side] {
            attempt.apply(command, profile).unwrap();
        }
    });
    let attempt = case::Attempt::open(None, &mut profile);
    let notes = attempt.notes();
    assert_eq!((attempt.holders(), &notes.ticked, notes.theory.concat()), (vec![2, 1, 0], &[0, 1].into(), vec![1]));
}
