//! Shows why a position can't be won, by the campaign's test: debtors keep taking until everybody has taken.
//!
//! Everybody taking once changes nothing, so any win can be made by takes alone, with somebody never moving. A debtor
//! must take in such a win too, so the test never gets ahead of it. If everybody has had to take, there is none.

mod under_limits;

use std::collections::VecDeque;
use std::time::Duration;

use super::{Focus, Picture, describe, net_moves, script_moves};
use crate::dollar::solver::{Verdict, solve};
use crate::dollar::{Board, Move};
use crate::words::{Localised, Phrase, say};

/// Beyond this, several takes share a step.
const MOST_TAKING_STEPS: usize = 16;
const MOST_TAKES: usize = 500_000;

/// The steps of the proof, or none if the position can be won.
pub fn why_unwinnable(board: &Board, values: &[i64]) -> Vec<Picture> {
    let unlimited = board.without_limits();
    let mut telling =
        Telling { board, values: values.to_vec(), has_taken: vec![false; values.len()], steps: Vec::new() };
    let bank: i64 = values.iter().sum();
    if bank < 0 {
        telling.tell(Phrase("proof-bank-title"), || say!("proof-bank", owed = bank.unsigned_abs()));
        telling.tell(Phrase("proof-no-win-title"), || say!("proof-bank-no-win"));
        return telling.steps;
    }
    if solve(board, values, Duration::ZERO) != Verdict::Unwinnable {
        return Vec::new();
    }
    if board.has_limits() {
        if solve(&unlimited, values, Duration::ZERO) != Verdict::Unwinnable {
            telling.blame_limits();
            return telling.steps;
        }
        telling.tell(Phrase("limit-proof-blameless-title"), || say!("limit-proof-blameless"));
        telling.board = &unlimited;
    }
    telling.tell(Phrase("proof-test-title"), || say!("proof-test"));
    match takes_until_all_have(board, values).or_else(|| telling.shrink_sums()) {
        Some(takes) => telling.take_in_steps(&takes),
        None => telling.tell(Phrase("proof-too-long-title"), || say!("proof-too-long")),
    }
    telling.tell(Phrase("proof-still-title"), || say!("proof-still"));
    telling.tell(Phrase("proof-forced-title"), || say!("proof-forced"));
    telling.tell(Phrase("proof-no-win-title"), || say!("proof-no-win"));
    telling.steps
}

/// `None` if that takes too many turns. The position must have no win.
fn takes_until_all_have(board: &Board, values: &[i64]) -> Option<Vec<Move>> {
    let (mut has_taken, mut still) = (vec![false; values.len()], values.len());
    let takes = takes_until(board, values.to_vec(), |made| {
        still -= usize::from(!std::mem::replace(&mut has_taken[made.person], true));
        still == 0
    });
    (still == 0).then_some(takes)
}

/// Debtors take until `is_enough` says so, no debtor is left, or there have been too many turns.
fn takes_until(board: &Board, mut values: Vec<i64>, mut is_enough: impl FnMut(Move) -> bool) -> Vec<Move> {
    let mut takes = Vec::new();
    let mut debtors: VecDeque<usize> = (0..values.len()).filter(|&person| values[person] < 0).collect();
    while let Some(person) = debtors.pop_front() {
        let made = Move { person, gives: values[person].div_euclid(board.degree(person).max(1)) };
        let ruined =
            board.neighbours(person).iter().filter(|&&(next, edges)| (0..-edges * made.gives).contains(&values[next]));
        debtors.extend(ruined.map(|&(next, _)| next));
        board.apply(&mut values, made);
        takes.push(made);
        if is_enough(made) || takes.len() == MOST_TAKES {
            break;
        }
    }
    takes
}

struct Telling<'a> {
    board: &'a Board,
    values: Vec<i64>,
    has_taken: Vec<bool>,
    steps: Vec<Picture>,
}

impl Telling<'_> {
    fn tell(&mut self, title: Phrase, sentence: impl Fn() -> String) {
        self.push(&[], Localised::new(|| title.say()), Localised::new(sentence));
    }

    fn push(&mut self, moves: &[Move], title: Localised, sentence: Localised) {
        let takers = (0..self.values.len()).filter(|&person| self.has_taken[person]).collect();
        let (values, moves) = (self.values.clone(), net_moves(self.values.len(), moves.iter().copied()));
        self.steps.push(Picture { values, moves, focus: Focus::Marked(takers), title, words: sentence });
    }

    fn take_in_steps(&mut self, takes: &[Move]) {
        takes.chunks(takes.len().div_ceil(MOST_TAKING_STEPS).max(1)).for_each(|takes| self.take(takes));
    }

    fn take(&mut self, takes: &[Move]) {
        for &made in takes {
            self.board.apply(&mut self.values, made);
            self.has_taken[made.person] = true;
        }
        let left = self.has_taken.iter().filter(|&&has_taken| !has_taken).count();
        let title = Localised::new(|| match takes {
            &[only] => describe(self.board, only),
            _ => say!("proof-takes", takes = takes.iter().map(|made| made.times()).fold(0, u64::saturating_add)),
        });
        let sentence = Localised::new(|| match self.board.has_limits() {
            true => say!("limit-proof-taken", what = title),
            false => say!("proof-taken", what = title, left),
        });
        self.push(takes, title, sentence);
    }

    /// Plays on to a position with small sums, from which the test is short, and returns that test.
    fn shrink_sums(&mut self) -> Option<Vec<Move>> {
        // With a loan that lifts BANK to GENUS there is a win. Without the loan, its moves leave one small debt.
        let mut lent = self.values.clone();
        lent[0] += self.board.genus() - self.values.iter().sum::<i64>();
        let Verdict::Winnable(win) = solve(self.board, &lent, Duration::ZERO) else { return None };
        let moves = script_moves(&win.script);
        moves.iter().for_each(|&made| self.board.apply(&mut self.values, made));
        self.push(
            &moves,
            Localised::new(|| say!("proof-shrink-title")),
            Localised::new(|| say!("proof-shrink", moves = win.moves())),
        );
        takes_until_all_have(self.board, &self.values)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::dollar::greedy::debtors_take;
    use crate::dollar::testing::{board, seeded, small_boards};

    fn proof(board: &Board) -> Vec<Picture> {
        why_unwinnable(board, &board.values())
    }

    #[test]
    fn the_debt_goes_round_a_triangle() {
        let steps = proof(&board(&[1, -1, 0], &[(0, 1), (1, 2), (2, 0)]));
        assert_eq!(steps.iter().flat_map(|step| step.moves.clone()).collect::<Vec<_>>(), [1, 2, 0].map(Move::take));
        assert_eq!(&*steps[2].words, "Cleo takes. One person has not had to take yet.");
        assert!(steps[6].words.ends_with("can't be won."));
    }

    #[test]
    fn a_bank_below_zero_needs_no_test() {
        assert!(proof(&board(&[1, -3], &[(0, 1)]))[0].words.contains("BANK is −$2"));
    }

    #[test]
    fn a_long_ring_with_huge_values_takes_few_steps() {
        let ring: Vec<_> = (0..200).map(|person| (person, (person + 1) % 200)).collect();
        let mut values = [0; 200];
        (values[0], values[77]) = (-999_999, 999_999);
        let steps = proof(&board(&values, &ring));
        assert!((6..=MOST_TAKING_STEPS + 5).contains(&steps.len()));
        assert_eq!(steps.last().unwrap().focus, Focus::Marked((0..200).collect()));
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn on_just_the_unwinnable_boards_only_debtors_take_and_all_do(board in small_boards(7, 3), bank in 0..2i64) {
            let mut values = board.values();
            values[0] += bank - board.bank();
            let steps = why_unwinnable(&board, &values);
            prop_assert_eq!(steps.is_empty(), debtors_take(&board, &values).is_some());
            for step in &steps {
                let mut left = super::super::tallies(values.len(), step.moves.iter().copied());
                while let Some(debtor) = (0..left.len()).find(|&person| left[person] < 0 && values[person] < 0) {
                    left[debtor] += 1;
                    board.apply(&mut values, Move::take(debtor));
                }
                prop_assert!(left.iter().all(|&gives| gives == 0));
                prop_assert_eq!(&step.values, &values);
            }
            prop_assert!(steps.last().is_none_or(|last| last.focus == Focus::Marked((0..values.len()).collect())));
        }
    }
}
