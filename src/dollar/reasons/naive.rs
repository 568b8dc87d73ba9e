//! Play with no thought, against which a puzzle is measured.

use std::collections::HashSet;

use super::Position;
use crate::dollar::{Board, Move};

/// The moves in which naive play wins, if it does. It always makes the lawful move that leaves the least debt.
#[cfg(test)]
pub fn naive_moves(board: &Board) -> Option<u64> {
    const MOST_MOVES: u64 = 200;
    let (mut values, mut tallies) = (board.values(), vec![0; board.people().len()]);
    for moves in 0..=MOST_MOVES {
        if values.iter().all(|&value| value >= 0) {
            return Some(moves);
        }
        let is_lawful = |made: &Move| board.people()[made.person].limits.allows(tallies[made.person] + made.gives);
        let made = single_moves(board).filter(is_lawful).min_by_key(|&made| debt_added(board, &values, made))?;
        board.apply(&mut values, made);
        tallies[made.person] += made.gives;
    }
    None
}

impl Position<'_> {
    /// Whether naive play could make the known win, with luck wherever moves tie.
    pub fn is_naive(&mut self) -> bool {
        self.leads_naively(&mut HashSet::new())
    }

    fn leads_naively(&mut self, seen: &mut HashSet<Vec<i64>>) -> bool {
        if self.moves_left == 0 || !seen.insert(self.tallies.clone()) {
            return self.moves_left == 0;
        }
        self.spend(4 * self.board.edges().len());
        let lawful = single_moves(self.board).filter(|&made| self.times_left(made) > 0);
        let lawful: Vec<_> = lawful.map(|made| (debt_added(self.board, &self.values, made), made)).collect();
        let least = lawful.iter().map(|&(added, _)| added).min();
        lawful.into_iter().any(|(added, made)| {
            Some(added) == least
                && self.is_to_come(made) == Some(true)
                && self.trying(made, |after| after.leads_naively(seen))
        })
    }
}

fn single_moves(board: &Board) -> impl Iterator<Item = Move> {
    (0..board.people().len()).flat_map(|person| [Move::give(person), Move::take(person)])
}

fn debt_added(board: &Board, values: &[i64], made: Move) -> i64 {
    let added = |person: usize, dollars: i64| values[person].min(0) - (values[person] + dollars).min(0);
    let others: i64 = board.neighbours(made.person).iter().map(|&(next, roads)| added(next, roads * made.gives)).sum();
    others + added(made.person, -board.degree(made.person) * made.gives)
}
