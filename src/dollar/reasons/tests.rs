//! Reasons are held to brute force, and their words to examples.

use proptest::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::dollar::coach::{length, values_after};
use crate::dollar::testing::{board, draft, limited_boards, seeded, small_boards};
use crate::dollar::{Limits, exhaustive};
use crate::seed::Dice;
use crate::words::Language;

/// Par and every win at par, if that is short.
fn shortest_wins(board: &Board) -> Option<(u64, Vec<Vec<i64>>)> {
    (0..=7).map(|par| (par, exhaustive::wins(board, par))).find(|(_, wins)| !wins.is_empty())
}

/// Whether `win` goes on from `tallies` with no move taken back.
fn goes_through(win: &[i64], tallies: &[i64]) -> bool {
    win.iter().zip(tallies).all(|(&end, &now)| (end.min(0)..=end.max(0)).contains(&now))
}

/// Walks a random win in a random order, and checks each reason on the way.
fn assert_sound(board: &Board, seed: u64) {
    let Some((par, wins)) = shortest_wins(board) else { return };
    let mut dice = Dice::new("reasons", "", seed);
    let (walked, mut tallies) = (dice.pick(&wins), vec![0; board.people().len()]);
    while length(&tallies) < par {
        if let Some(step) = next_step(board, &tallies, par) {
            let open = || wins.iter().filter(|win| goes_through(win, &tallies));
            let has = |win: &[i64], made: Move| (win[made.person] - tallies[made.person]) * made.gives > 0;
            assert!(open().all(|win| has(win, step.made)), "{step:?}");
            for dead_end in step.dead_ends() {
                assert!(step.helps().contains(&dead_end.moves[0]) && !open().any(|win| has(win, dead_end.moves[0])));
                let mut ghosts = tallies.clone();
                dead_end.moves.iter().for_each(|made| ghosts[made.person] += made.gives);
                assert!(dead_end.all_stuck().iter().all(|&stuck| values_after(board, &ghosts)[stuck] < 0));
            }
            assert!(step.helps().contains(&step.made));
            assert!(step.debtors().iter().all(|&debtor| values_after(board, &tallies)[debtor] < 0));
            for words in Language::ALL.map(|language| language.speak(|| step.in_words(board))) {
                assert!(words.width() <= words::ROOM + 15 && !words.contains(['{', '\n']), "{words}");
            }
        }
        let person = *dice.pick(&Vec::from_iter((0..tallies.len()).filter(|&at| tallies[at] != walked[at])));
        tallies[person] += walked[person].signum();
    }
    assert_eq!(next_step(board, &tallies, par), None);
    let chain = chain(board, par);
    assert!(!chain.is_complete || (wins.len(), chain.steps.len() as u64) == (1, par));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_step_is_in_every_win_at_par_under_limits(board in limited_boards(7, 3), seed: u64) {
        assert_sound(&board, seed);
    }

    #[test]
    fn every_step_is_in_every_win_at_par_without_limits(board in small_boards(7, 3), seed: u64) {
        assert_sound(&board, seed);
    }

    #[test]
    fn a_wrong_par_is_no_panic(board in limited_boards(6, 4), par in 0..12u64) {
        let chain = chain(&board, par);
        chain.steps.iter().for_each(|step| drop(step.in_words(&board)));
        prop_assert!(chain.steps.len() as u64 <= par);
    }
}

/// Ann, Bo, Cy and so on.
fn town(values: &[i64], edges: &[(u32, u32)], limits: &[(usize, Limits)]) -> Board {
    let mut draft = draft(values, edges);
    for (person, name) in draft.people.iter_mut().zip(["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]) {
        person.name = Some(name.into());
    }
    limits.iter().for_each(|&(person, limits)| draft.people[person].limits = limits);
    draft.try_into().unwrap()
}

fn first_reason(board: &Board) -> (Kind, String) {
    let step = chain(board, shortest_wins(board).unwrap().0).steps.remove(0);
    (step.kind, step.in_words(board))
}

#[test]
fn an_only_way_names_the_limits_that_make_it_so() {
    let board = town(&[-1, 1, 1], &[(0, 1), (0, 2)], &[(0, Limits::NEVER_TAKES), (1, Limits::PADLOCK)]);
    let words = "Ann owes $1, but is too proud to take. Bo is padlocked, so Cy must give.";
    assert_eq!(first_reason(&board), (Kind::OnlyWay, words.into()));
}

#[test]
fn a_dead_end_says_who_is_stuck() {
    let board = town(&[-2, 0, 2], &[(0, 1), (0, 2)], &[(0, Limits::PADLOCK)]);
    let words =
        "If Bo gave, Bo would owe $1 that no neighbour could pay. That leaves one way to pay Ann: Cy must give.";
    assert_eq!(first_reason(&board), (Kind::DeadEnd, words.into()));
    let dead_ends = next_step(&board, &[0; 3], 2).unwrap().dead_ends();
    assert_eq!(Vec::from_iter(dead_ends.into_iter().map(|end| (end.moves, end.stuck))), [(vec![Move::give(1)], 1)]);
}

#[test]
fn counting_reaches_a_board_without_limits() {
    let ring = [(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (5, 0)];
    let words = "Ann and Di share no helper, and Di needs 1 of the 2 moves left. \
        One give can't bring Ann $2, so Ann must take.";
    assert_eq!(first_reason(&town(&[-2, 2, 2, -2, 2, 2], &ring, &[])), (Kind::Counting, words.into()));
}

#[test]
fn two_shortest_wins_leave_no_reason() {
    assert_eq!(chain(&board(&[-1, 1], &[(0, 1)]), 1), Chain::default());
    assert!(chain(&board(&[0], &[]), 0).is_complete);
    assert_eq!(chain(&board(&[-1], &[]), 1), Chain::default());
}

#[test]
fn the_work_is_bounded_on_the_largest_boards() {
    let hubs = Vec::from_iter((10..1000).flat_map(|person| (0..10).map(move |hub| (hub, person))));
    let ring = Vec::from_iter((0..1000).map(|person| (person, (person + 1) % 1000)));
    for (edges, debtors, par) in [(&hubs, 8, 2), (&hubs, 900, 50), (&ring, 90, 90), (&hubs, 1, 1)] {
        let board = board(&Vec::from_iter((0..1000).map(|at| if at < debtors { -1 } else { 1000 })), edges);
        let mut position = Position::new(&board, &[0; 1000], par).unwrap();
        position.next_step(Kind::WhatIf);
        assert!(position.work() < 3_000_000, "{}", position.work());
    }
    assert_eq!(next_step(&board(&[-1_000_000, 1_000_000], &[(0, 1)]), &[0, 0], 1_000_000), None);
}

#[test]
fn naive_play_obeys_limits_and_may_never_win() {
    let path = [(0, 1), (1, 2)];
    assert_eq!(naive_moves(&town(&[2, -2, 1], &path, &[])), Some(1));
    assert_eq!(naive_moves(&town(&[2, -2, 1], &path, &[(1, Limits::PADLOCK)])), Some(2));
    assert_eq!(naive_moves(&town(&[0, -2, 1], &path, &[])), None);
}
