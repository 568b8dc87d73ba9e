//! The proof for a position that has wins, none of them lawful.
//!
//! Everybody gives some number of times, or as often as they may, and then debtors take. A lawful win could be shifted
//! down until nobody gives more than that number, and the test never gets below a win. So once all who could have given
//! more have had to take, no win has a higher tally anywhere, and one tally that is too low settles it.

use super::{MOST_TAKES, Telling, takes_until};
use crate::dollar::coach::who;
use crate::dollar::{Board, Move};
use crate::words::{Localised, Phrase, say};

/// More than any board within the limits needs, and too few to overflow.
const MOST_DOUBLINGS: u32 = 42;

struct Test {
    /// How often everybody gives at first, if they may.
    round: i64,
    gives: Vec<Move>,
    takes: Vec<Move>,
    /// The first who had to take more than they may, with the takes of their tally by then.
    overdrawn: (usize, u64),
}

impl Telling<'_> {
    pub(super) fn blame_limits(&mut self) {
        let board = self.board;
        if let Some((person, owed)) = past_help(board, &self.values) {
            let sentence = Localised::new(|| say!("limit-proof-past-help", who = who(board, person), owed));
            self.push(&[], Localised::new(|| say!("limit-proof-past-help-title")), sentence);
            return self.tell(Phrase("proof-no-win-title"), || say!("limit-proof-stuck", who = who(board, person)));
        }
        self.tell(Phrase("proof-test-title"), || say!("limit-proof-test"));
        let Some(Test { round, gives, takes, overdrawn: (person, needed) }) = shortest_test(board, &self.values) else {
            return self.tell(Phrase("proof-no-win-title"), || say!("limit-proof-too-long"));
        };
        if !gives.is_empty() {
            gives.iter().for_each(|&made| board.apply(&mut self.values, made));
            let title = Localised::new(|| say!("limit-proof-round-title"));
            self.push(&gives, title, Localised::new(|| say!("limit-proof-round", times = round)));
        }
        self.take_in_steps(&takes);
        self.tell(Phrase("proof-forced-title"), || say!("limit-proof-forced"));
        let most = board.people()[person].limits.takes.unwrap_or_default();
        self.tell(Phrase("proof-no-win-title"), || say!("limit-proof-no-win", who = who(board, person), needed, most));
    }
}

/// Somebody whom all their own takes and all their neighbours' gives would leave in debt, with that debt.
fn past_help(board: &Board, values: &[i64]) -> Option<(usize, u64)> {
    let limits = |person: usize| board.people()[person].limits;
    (0..values.len()).find_map(|person| {
        let help = board.neighbours(person).iter().map(|&(neighbour, edges)| {
            Some(i128::from(edges) * (i128::from(limits(neighbour).gives?) + i128::from(limits(person).takes?)))
        });
        let best = i128::from(values[person]) + help.sum::<Option<i128>>()?;
        (best < 0).then_some((person, best.unsigned_abs() as u64))
    })
}

/// `None` if it takes too many turns.
fn shortest_test(board: &Board, values: &[i64]) -> Option<Test> {
    let allowed: Vec<_> = board.people().iter().map(|person| person.limits.range()).collect();
    for round in (0..8).chain((3..MOST_DOUBLINGS).map(|power| 1 << power)) {
        let mut tallies: Vec<i64> = allowed.iter().map(|allowed| round.min(*allowed.end())).collect();
        let gives = tallies.iter().enumerate().map(|(person, &gives)| Move { person, gives });
        let (gives, mut values) = (Vec::from_iter(gives.filter(|made| made.gives > 0)), values.to_vec());
        gives.iter().for_each(|&made| board.apply(&mut values, made));
        let could_give_more = |person: usize| *allowed[person].end() > round;
        let (mut waiting, mut overdrawn) = ((0..values.len()).filter(|&one| could_give_more(one)).count(), None);
        let takes = takes_until(board, values, |Move { person, gives }| {
            waiting -= usize::from(could_give_more(person) && tallies[person] == round);
            tallies[person] = tallies[person].saturating_add(gives);
            if !allowed[person].contains(&tallies[person]) {
                overdrawn.get_or_insert((person, tallies[person].unsigned_abs()));
            }
            waiting == 0 && overdrawn.is_some()
        });
        match overdrawn.filter(|_| waiting == 0) {
            Some(overdrawn) => return Some(Test { round, gives, takes, overdrawn }),
            None if takes.len() == MOST_TAKES => break,
            None => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::dollar::Limits;
    use crate::dollar::coach::proof::why_unwinnable;
    use crate::dollar::testing::{board, limited_boards, par, seeded};

    fn told(values: &[i64], edges: &[(u32, u32)], limits: [Limits; 3]) -> Vec<String> {
        let board = board(values, edges).with_limits(limits);
        why_unwinnable(&board, values).iter().map(|step| step.words.to_string()).collect()
    }

    #[test]
    fn each_kind_of_proof_is_told() {
        let (path, free, proud) = ([(0, 1), (1, 2)], Limits::NONE, Limits::NEVER_TAKES);
        assert!(told(&[-1, 0, 9], &path, [proud, Limits::NEVER_GIVES, free])[0].ends_with("would still owe $1."));
        let chain = told(&[-1, 0, 9], &path, [proud, free, Limits::ONE_MOVE]);
        assert_eq!(chain[1], "Everybody gives once, unless a limit forbids it.");
        assert!(chain.last().unwrap().starts_with("In all, Abe must take once, but may not."));
        let triangle = told(&[1, -1, 0], &[(0, 1), (1, 2), (2, 0)], [proud; 3]);
        assert!(triangle[0].contains("even without") && triangle.last().unwrap().starts_with("Everybody had to take"));
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn the_test_ends_on_just_the_boards_with_no_lawful_win(board in limited_boards(6, 4)) {
            let (values, has_win) = (board.values(), par(&board).is_some());
            prop_assert_eq!(why_unwinnable(&board, &values).is_empty(), has_win);
            prop_assert!(!has_win || past_help(&board, &values).is_none());
            if par(&board.without_limits()).is_some() {
                prop_assert_eq!(shortest_test(&board, &values).is_none(), has_win);
            }
        }
    }
}
