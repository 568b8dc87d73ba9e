//! Local search: a random walk among winning scripts, which finds short ones long before they can be proven.

use super::best::Best;
use super::lowering::Lowering;
use super::position::{Position, length};
use crate::seed::Dice;

/// The walk gets one step of work in this many.
const ONE_STEP_IN: u64 = 8;

pub struct LocalSearch {
    dice: Dice,
    script: Vec<i64>,
    /// The best length when the walk last looked. It starts again from any shorter win that is found elsewhere.
    best_seen: u64,
    steps: u64,
}

impl LocalSearch {
    pub fn new() -> Self {
        Self { dice: Dice::new("solver", "", 0), script: Vec::new(), best_seen: u64::MAX, steps: 0 }
    }

    /// Walks until it has had its share of the work done so far.
    pub async fn catch_up(&mut self, lowering: &mut Lowering<'_>, best: &mut Best<'_>) {
        if best.moves() < self.best_seen {
            best.script().clone_into(&mut self.script);
        }
        while self.steps < lowering.meter.steps() / ONE_STEP_IN {
            let before = lowering.meter.steps();
            let mut next = self.nudged(lowering.position);
            lowering.settle(&mut next, |_| false).await;
            if lowering.position.centre_lawfully(&mut next) && length(&next) <= length(&self.script) {
                self.script.clone_from(&next);
                best.offer(next).await;
            }
            self.steps += lowering.meter.steps() - before + 4 * self.script.len() as u64;
        }
        self.best_seen = best.moves();
    }

    /// The script with one more give or take for a patch of people, and maybe one take less for all who take.
    fn nudged(&mut self, position: &Position) -> Vec<i64> {
        let mut script = self.script.clone();
        if self.dice.below(2) == 0 {
            script.iter_mut().for_each(|gives| *gives += i64::from(*gives < 0));
        }
        let change = *self.dice.pick(&[1, -1]);
        // Mostly small, and at most a third of the board.
        let size = (0..3).fold(script.len() / 3, |most, _| self.dice.below(most + 1)) + 1;
        let patch = position.outward_from(self.dice.below(script.len())).take(size);
        patch.for_each(|(_, person)| script[person] += change);
        position.clamp(&mut script);
        script
    }
}
