//! The simplest strategy: debtors keep taking. It wins whenever anything does, though seldom in the fewest moves.
//! It knows nothing of limits.

use std::collections::VecDeque;

use super::{Board, Move};

/// The script that wins by it, or `None` if the position can't be won. Slow on long boards with huge values.
pub fn debtors_take(board: &Board, values: &[i64]) -> Option<Vec<i64>> {
    let (mut values, mut script) = (values.to_vec(), vec![0; values.len()]);
    let mut unmoved = values.len();
    let mut waiting: VecDeque<usize> = (0..values.len()).collect();
    while let Some(person) = waiting.pop_front() {
        if values[person] >= 0 {
            continue;
        }
        unmoved -= usize::from(script[person] == 0);
        // Everybody taking once changes nothing, so a win never needs it.
        if unmoved == 0 {
            return None;
        }
        let gives = values[person].div_euclid(board.degree(person));
        board.apply(&mut values, Move { person, gives });
        script[person] += gives;
        waiting.extend(board.neighbours(person).iter().map(|&(next, _)| next).filter(|&next| values[next] < 0));
    }
    Some(script)
}

/// The moves in the shortest script that differs from this one only by everybody moving alike.
pub fn shortest_shift(script: &[i64]) -> u64 {
    let mut sorted = script.to_vec();
    sorted.sort_unstable();
    sorted.iter().map(|gives| gives.abs_diff(sorted[sorted.len() / 2])).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dollar::testing::board;

    #[test]
    fn taking_decides_a_triangle() {
        let triangle = board(&[0; 3], &[(0, 1), (1, 2), (2, 0)]);
        assert_eq!(debtors_take(&triangle, &[2, -1, -1]), Some(vec![0, -1, -1]));
        assert_eq!(debtors_take(&triangle, &[1, -1, 0]), None);
        assert_eq!(shortest_shift(&[0, -1, -1]), 1);
    }
}
