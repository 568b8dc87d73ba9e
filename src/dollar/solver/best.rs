//! The shortest win and the highest lower bound so far, kept where the caller can read them between slices.

use super::position::{Position, length};
use super::work_meter::WorkMeter;
use super::{Solution, Verdict, order};
use crate::dollar::sliced::Report;

pub type SharedVerdict = Report<Option<Verdict>>;

pub struct Best<'a> {
    position: &'a Position,
    meter: &'a WorkMeter,
    verdict: SharedVerdict,
    solution: Solution,
    moves: u64,
}

impl<'a> Best<'a> {
    /// Starts from any lawful win.
    pub async fn new(position: &'a Position, meter: &'a WorkMeter, verdict: SharedVerdict, mut win: Vec<i128>) -> Self {
        position.centre_lawfully(&mut win);
        // No game reaches a position that needs more moves than can be counted. Given one, go part of the way.
        let stretches = win.iter().map(|gives| gives.abs()).sum::<i128>() / i128::from(i64::MAX) + 1;
        let script = win.iter().map(|gives| (gives / stretches) as i64).collect();
        let solution = Solution { script: Vec::new(), lower_bound: 0 };
        let mut best = Self { position, meter, verdict, solution, moves: u64::MAX };
        best.offer(script).await;
        if stretches == 1 {
            // A move brings nobody more dollars than they have edges.
            let debts = position.values.iter().zip(&position.degrees).filter(|&(&value, _)| value < 0);
            let takes = debts.map(|(value, degree)| value.unsigned_abs().div_ceil(degree.unsigned_abs()));
            best.raise_bound(takes.max().unwrap_or(0));
        }
        best
    }

    pub fn script(&self) -> &[i64] {
        &self.solution.script
    }

    pub fn moves(&self) -> u64 {
        self.moves
    }

    pub fn is_proven(&self) -> bool {
        self.solution.lower_bound == self.moves
    }

    /// Keeps a winning script if, made lawful by a shift, it is the shortest yet.
    pub async fn offer(&mut self, mut script: Vec<i64>) {
        if !self.position.centre_lawfully(&mut script) || length(&script) >= self.moves {
            return;
        }
        // A game ends with its last debt, so drop whatever would be played after that.
        loop {
            let mut played = vec![0; script.len()];
            let moves = order::until_won(self.position, &script);
            moves.iter().for_each(|made| played[made.person] += made.gives);
            self.meter.spend(order::MOST_STEPS.min(moves.len() * self.position.steps_per_pass())).await;
            if played == script {
                break;
            }
            script = played;
        }
        self.moves = length(&script);
        self.solution.script = script;
        self.publish();
    }

    /// Notes that no win is shorter than both `bound` and the best one.
    pub fn raise_bound(&mut self, bound: u64) {
        if bound.min(self.moves) > self.solution.lower_bound {
            self.solution.lower_bound = bound.min(self.moves);
            self.publish();
        }
    }

    /// Notes that no win is shorter than the best one.
    pub fn prove(&mut self) {
        self.raise_bound(self.moves);
    }

    fn publish(&self) {
        self.verdict.write(Some(Verdict::Winnable(self.solution.clone())));
    }
}
