//! Following a known solution move by move, without solving again.

use crate::dollar::Move;
use crate::dollar::solver::Solution;

impl Solution {
    /// What is left of it after `made`, if that is one of its moves.
    pub fn after(&self, made: Move) -> Option<Self> {
        let planned = *self.script.get(made.person)?;
        (planned.signum() == made.gives.signum() && planned.unsigned_abs() >= made.times()).then(|| {
            let mut script = self.script.clone();
            script[made.person] -= made.gives;
            Self { script, lower_bound: self.lower_bound.saturating_sub(made.times()) }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_its_own_moves_keep_a_solution() {
        let solution = Solution { script: vec![2, 0, -1], lower_bound: 3 };
        assert_eq!(solution.after(Move::give(0)), Some(Solution { script: vec![1, 0, -1], lower_bound: 2 }));
        for other in [Move::take(0), Move::give(1), Move { person: 2, gives: -2 }] {
            assert_eq!(solution.after(other), None);
        }
    }
}
