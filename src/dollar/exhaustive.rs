//! Finds wins by trying every script. Only for small boards.

use super::{Board, Move};

/// Every lawful winning script of at most `most_moves`.
pub fn wins(board: &Board, most_moves: u64) -> Vec<Vec<i64>> {
    let mut search = Search { board, values: board.values(), script: Vec::new(), wins: Vec::new() };
    search.go_on(most_moves as i64);
    search.wins
}

struct Search<'a> {
    board: &'a Board,
    values: Vec<i64>,
    /// Of the people who have been decided so far.
    script: Vec<i64>,
    wins: Vec<Vec<i64>>,
}

impl Search<'_> {
    fn go_on(&mut self, moves_left: i64) {
        if (0..self.values.len()).any(|person| self.is_past_help(person, moves_left)) {
            return;
        }
        let person = self.script.len();
        let Some(limits) = self.board.people().get(person).map(|person| person.limits) else {
            return self.wins.push(self.script.clone());
        };
        for gives in (-moves_left..=moves_left).filter(|&gives| limits.allows(gives)) {
            self.board.apply(&mut self.values, Move { person, gives });
            self.script.push(gives);
            self.go_on(moves_left - gives.abs());
            self.script.pop();
            self.board.apply(&mut self.values, Move { person, gives: -gives });
        }
    }

    /// Whether they would stay in debt even if every move that is left were the best one for them.
    fn is_past_help(&self, person: usize, moves_left: i64) -> bool {
        let best_gain = || {
            let sources = self.board.neighbours(person).iter().copied().chain([(person, self.board.degree(person))]);
            sources.filter(|&(mover, _)| mover >= self.script.len()).map(|(_, gain)| gain).max().unwrap_or(0)
        };
        self.values[person] < 0 && self.values[person] + moves_left * best_gain() < 0
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::dollar::testing::{limited_boards, seeded};

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn pruning_loses_no_win(board in limited_boards(4, 4), most in 0..5u64) {
            let people = board.people().len() as u32;
            let scripts = (0..9i64.pow(people)).map(|code| (0..people).rev().map(|at| code / 9i64.pow(at) % 9 - 4).collect());
            let is_win = |script: &Vec<i64>| {
                let mut values = board.values();
                script.iter().enumerate().for_each(|(person, &gives)| board.apply(&mut values, Move { person, gives }));
                values.iter().all(|&value| value >= 0)
                    && script.iter().zip(board.people()).all(|(&gives, person)| person.limits.allows(gives))
                    && script.iter().map(|gives| gives.unsigned_abs()).sum::<u64>() <= most
            };
            prop_assert_eq!(wins(&board, most), scripts.filter(is_win).collect::<Vec<_>>());
        }
    }
}
