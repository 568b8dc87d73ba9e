//! Shows why a position can't be won, by Dhar's burning algorithm.
//!
//! Count each person's gives minus takes in a supposed win, and call those with the highest count its top givers.
//! Along an edge, a top giver gains nothing from another top giver and loses a dollar or more to anybody else. So
//! whoever has fewer dollars than edges to people who are not top givers can't be one either. Once the debt is
//! gathered on one person, that rules out everybody, unless the position can be won.

use std::time::Duration;

use super::gather::{gathered, waves};
use crate::dollar::Board;
use crate::dollar::solver::{Verdict, solve};
use crate::text::{counted, grouped};

/// Beyond this, several waves of the fire share a step.
const MOST_FIRE_STEPS: usize = 12;
/// Beyond this, people are counted instead of named.
const MOST_NAMES: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProofStep {
    pub values: Vec<i64>,
    /// The person on whom the debt is gathered, and where the fire starts.
    pub source: usize,
    /// Everybody on fire, `lit` included.
    pub burnt: Vec<bool>,
    /// Those who have just caught fire.
    pub lit: Vec<usize>,
    pub title: &'static str,
    pub sentence: String,
}

/// The steps of the proof, or none if the position can be won.
pub fn why_unwinnable(board: &Board, values: &[i64]) -> Vec<ProofStep> {
    let source = (0..values.len()).min_by_key(|&person| values[person]).unwrap_or(0);
    let mut story = Story { values: values.to_vec(), source, burnt: vec![false; values.len()], steps: Vec::new() };
    let bank: i64 = values.iter().sum();
    if bank < 0 {
        story.tell(
            "Add up the money",
            &[],
            format!("Add up everybody's money: BANK is {}. Moves only pass dollars around.", dollars(bank)),
        );
        story.tell(
            "Somebody must owe",
            &[],
            "So the total stays below zero, and somebody is always in debt. It can't be won.".into(),
        );
        return story.steps;
    }
    if solve(board, values, Duration::ZERO) != Verdict::Unwinnable {
        return Vec::new();
    }
    let Some(gathered) = gathered(board, values, source) else {
        story.tell("Let the debtors take", &[], "This board is too large to burn step by step. When its debtors keep taking, everybody ends up having to take.".into());
        story.tell(
            "There is no win",
            &[],
            "If there were a win, that would find it while somebody had still not moved. So it can't be won.".into(),
        );
        return story.steps;
    };

    let debtor = names(board, &[source]);
    if gathered == values {
        story.tell(
            "The debt is in one place",
            &[],
            format!("All the debt is on {debtor}, and nobody can send more money that way."),
        );
    } else {
        story.tell(
            "Gather the debt",
            &[],
            format!("Any move can be undone, so moves never spoil a win. Let's gather the debt on {debtor}."),
        );
        story.values = gathered;
        let owed = dollars(-story.values[source]);
        story.tell(
            "The debt is gathered",
            &[],
            format!("Now nobody else is in debt, all spare money has been sent, and {debtor} owes {owed}."),
        );
    }
    story.tell(
        "Imagine a win",
        &[],
        "Imagine a win from here. Count each person's gives minus takes: whoever has the most is a top giver.".into(),
    );
    story.tell(
        "What a top giver pays",
        &[],
        "No neighbour gives more than a top giver does. So a top giver gains nothing, and loses at least $1 along \
         each edge to somebody who isn't one."
            .into(),
    );
    story.tell(
        "Light the fire",
        &[source],
        format!("To get out of debt, {debtor} must gain, so isn't a top giver. Fire marks those who can't be."),
    );

    let waves = waves(board, &story.values, source);
    let waves_a_step = waves.len().div_ceil(MOST_FIRE_STEPS).max(1);
    for waves in waves.chunks(waves_a_step) {
        let mut lit = waves.concat();
        lit.sort_unstable();
        let sentence = match lit[..] {
            [person] => format!(
                "The fire reaches {}, who has {} but {} to the fire: too poor to be a top giver.",
                names(board, &lit),
                dollars(story.values[person]),
                counted(edges_to_fire(board, &story.burnt, person), "edge", "edges"),
            ),
            _ => format!(
                "The fire reaches {}: each{} has fewer dollars than edges to the fire.",
                names(board, &lit),
                if waves.len() > 1 { " in turn" } else { "" },
            ),
        };
        story.tell("The fire spreads", &lit, sentence);
    }
    story.tell(
        "There is no win",
        &[],
        "Everybody is on fire, so nobody can be a top giver. But in any win, somebody has the most. \
         So there is no win: this board can't be won."
            .into(),
    );
    story.steps
}

struct Story {
    values: Vec<i64>,
    source: usize,
    burnt: Vec<bool>,
    steps: Vec<ProofStep>,
}

impl Story {
    fn tell(&mut self, title: &'static str, lit: &[usize], sentence: String) {
        lit.iter().for_each(|&person| self.burnt[person] = true);
        let (values, burnt) = (self.values.clone(), self.burnt.clone());
        self.steps.push(ProofStep { values, source: self.source, burnt, lit: lit.to_vec(), title, sentence });
    }
}

fn edges_to_fire(board: &Board, burnt: &[bool], person: usize) -> i64 {
    board.neighbours(person).iter().filter(|&&(next, _)| burnt[next]).map(|&(_, edges)| edges).sum()
}

fn dollars(amount: i64) -> String {
    format!("{}${}", if amount < 0 { "−" } else { "" }, grouped(amount.unsigned_abs()))
}

/// "person 4", "Ann and Bo", "people 1, 2 and 5", "12 more people".
fn names(board: &Board, people: &[usize]) -> String {
    let labels: Vec<String> = people.iter().map(|&person| board.people()[person].label()).collect();
    let is_named = people.iter().any(|&person| board.people()[person].name.is_some());
    let (one, many) = if is_named { ("", "") } else { ("person ", "people ") };
    match labels.as_slice() {
        [only] => format!("{one}{only}"),
        [rest @ .., last] if labels.len() <= MOST_NAMES => format!("{many}{} and {last}", rest.join(", ")),
        _ => format!("{} more people", labels.len()),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::dollar::greedy::debtors_take;
    use crate::dollar::testing::{board, seeded, small_boards};

    fn proof(board: &Board) -> Vec<ProofStep> {
        why_unwinnable(board, &board.values())
    }

    #[test]
    fn the_fire_goes_round_a_triangle() {
        let steps = proof(&board(&[1, -1, 0], &[(0, 1), (1, 2), (2, 0)]));
        let lit: Vec<_> = steps.iter().flat_map(|step| step.lit.clone()).collect();
        assert_eq!(lit, [1, 2, 0]);
        assert!(steps[5].sentence.contains("person 0, who has $1 but 2 edges to the fire"));
        assert!(steps[6].sentence.ends_with("can't be won."));
    }

    #[test]
    fn a_bank_below_zero_needs_no_fire() {
        assert!(proof(&board(&[1, -3], &[(0, 1)]))[0].sentence.contains("BANK is −$2"));
    }

    #[test]
    fn a_long_ring_with_huge_values_takes_few_steps() {
        let ring: Vec<_> = (0..200).map(|person| (person, (person + 1) % 200)).collect();
        let mut values = [0; 200];
        (values[0], values[77]) = (-999_999, 999_999);
        let steps = proof(&board(&values, &ring));
        assert!((6..=MOST_FIRE_STEPS + 6).contains(&steps.len()));
        assert_eq!(steps.last().unwrap().burnt, [true; 200]);
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn exactly_the_unwinnable_boards_burn_down(board in small_boards(7, 3), bank in 0..2i64) {
            let mut values = board.values();
            values[0] += bank - board.bank();
            let steps = why_unwinnable(&board, &values);
            prop_assert_eq!(steps.is_empty(), debtors_take(&board, &values).is_some());
            for [before, step] in steps.array_windows() {
                for &person in &step.lit {
                    prop_assert!(step.values[person] < edges_to_fire(&board, &before.burnt, person));
                }
            }
            if let Some(last) = steps.last() {
                prop_assert!(!last.burnt.contains(&false));
                // Moves lead from one position to the other if their difference can be played to all zeros.
                let difference: Vec<i64> = values.iter().zip(&last.values).map(|(from, to)| from - to).collect();
                prop_assert!(difference.iter().sum::<i64>() == 0 && debtors_take(&board, &difference).is_some());
            }
        }
    }
}
